#include "rounded_polygon.h"

typedef struct Transform {
    HitVec offset;
    double scale_x, scale_y; /* negative to flip */
    double cosine, sine;
} Transform;

/* Stops a compiler from fusing a product with the next sum, which would round differently. */
static double product(double a, double b) {
    const volatile double result = a * b;
    return result;
}

static Transform transform_of(HitPlacement placement) {
    const double radians_per_degree = 0.017453292519943295;
    Transform transform = {placement.offset, placement.flip_x ? -placement.scale : placement.scale,
                           placement.flip_y ? -placement.scale : placement.scale, 1, 0};
    if (placement.degrees == 0) {
        return transform;
    }
    /* Whole quarter turns are taken out first, so that they are exact. */
    const double degrees = fmod(placement.degrees, 360);
    const double rest = fmod(degrees, 90);
    transform.cosine = cos(rest * radians_per_degree);
    transform.sine = sin(rest * radians_per_degree);
    for (int32_t quarters = (int32_t)(degrees - rest + 360) / 90; quarters > 0; quarters--) {
        const double cosine = transform.cosine;
        transform.cosine = -transform.sine;
        transform.sine = cosine;
    }
    return transform;
}

static HitVec apply(const Transform *transform, HitVec local) {
    const double x = local.x * transform->scale_x;
    const double y = local.y * transform->scale_y;
    const double turned_x = product(x, transform->cosine) - product(y, transform->sine);
    const double turned_y = product(x, transform->sine) + product(y, transform->cosine);
    return (HitVec){(float)(turned_x + transform->offset.x),
                    (float)(turned_y + transform->offset.y)};
}

/* Seen from `from`, would a string wrapped around the vertices reach `candidate` before `best`? */
static bool wraps_wider(HitVec from, HitVec best, HitVec candidate) {
    const Arrow ahead = {from, candidate};
    const Sign side = hitlab_cross_sign(&ahead, &(Offset){{from, best}, NO_MOTION});
    return side == POSITIVE ||
           (side == ZERO &&
            hitlab_dot_sign(&ahead, &(Offset){{best, candidate}, NO_MOTION}) == POSITIVE);
}

static HitPolygon convex_hull_of(const HitPolygon *polygon) {
    HitVec first = polygon->vertices[0];
    for (int32_t i = 1; i < polygon->count; i++) {
        const HitVec vertex = polygon->vertices[i];
        if (vertex.x < first.x || (vertex.x == first.x && vertex.y < first.y)) {
            first = vertex;
        }
    }
    HitPolygon hull = {.count = 0};
    HitVec next = first;
    do {
        const HitVec from = next;
        hull.vertices[hull.count++] = from;
        for (int32_t i = 0; i < polygon->count; i++) {
            if (wraps_wider(from, next, polygon->vertices[i])) {
                next = polygon->vertices[i];
            }
        }
    } while (has_length((Arrow){first, next}) && hull.count < polygon->count);
    return hull;
}

static HitShape place_polygon(const HitVec *vertices, int32_t count, const Transform *transform) {
    HitShape shape = {.kind = HIT_POLYGON, .polygon = {.count = count}};
    for (int32_t i = 0; i < count; i++) {
        shape.polygon.vertices[i] = apply(transform, vertices[i]);
    }
    /* Rounding can put a dent in a nearly straight side, which would make the shape invalid. */
    if (hit_validate(shape) == HIT_NOT_CONVEX) {
        shape.polygon = convex_hull_of(&shape.polygon);
    }
    return shape;
}

static HitShape place_rect(const RoundedPolygon *rounded, const Transform *transform) {
    if (transform->sine != 0 && transform->cosine != 0) {
        return place_polygon(rounded->vertices, rounded->count, transform);
    }
    const HitVec a = apply(transform, rounded->vertices[0]);
    const HitVec b = apply(transform, rounded->vertices[2]);
    return hit_shape_from_rect(
        (HitRect){fminf(a.x, b.x), fminf(a.y, b.y), fmaxf(a.x, b.x), fmaxf(a.y, b.y)});
}

HitPlacement hit_at(float x, float y) {
    return (HitPlacement){.offset = {x, y}, .scale = 1};
}

HitShape hit_place(HitShape local, HitPlacement placement) {
    RoundedPolygon rounded;
    if (hitlab_unpack(&local, &rounded) != HIT_VALID) {
        return local;
    }
    if (!is_finite_vec(placement.offset) || !is_finite(placement.scale) ||
        !is_finite(placement.degrees)) {
        return hit_shape_point(NAN, NAN);
    }
    if (placement.scale < 0) {
        return hit_shape_circle(placement.offset.x, placement.offset.y, placement.scale);
    }

    const Transform transform = transform_of(placement);
    const HitVec first = apply(&transform, rounded.vertices[0]);
    const float radius = rounded.radius * placement.scale;
    switch (local.kind) {
    case HIT_POINT:
        return hit_shape_point(first.x, first.y);
    case HIT_CIRCLE:
        return hit_shape_circle(first.x, first.y, radius);
    case HIT_CAPSULE:
        local.capsule = (HitCapsule){first, apply(&transform, local.capsule.end), radius};
        return local;
    case HIT_RECT:
        return place_rect(&rounded, &transform);
    case HIT_POLYGON:
        break;
    }
    return place_polygon(local.polygon.vertices, local.polygon.count, &transform);
}
