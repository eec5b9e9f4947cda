#include "rounded_polygon.h"

/* Convex means that no edge has vertices on both sides, and that all edges agree on the side. */
static HitValidity make_clockwise(RoundedPolygon *polygon) {
    bool has_clockwise = false;
    bool has_counterclockwise = false;
    for (int32_t i = 0; i < polygon->count; i++) {
        const Arrow edge = polygon_edge(polygon, i);
        for (int32_t j = i + 2; j < i + polygon->count; j++) {
            const HitVec other = polygon->vertices[j < polygon->count ? j : j - polygon->count];
            const Sign side = turn_sign(edge, MAKE(Arrow){edge.tail, other});
            has_clockwise |= side == POSITIVE;
            has_counterclockwise |= side == NEGATIVE;
        }
    }
    for (int32_t i = 0, j = polygon->count - 1; has_counterclockwise && i < j; i++, j--) {
        const HitVec held = polygon->vertices[i];
        polygon->vertices[i] = polygon->vertices[j];
        polygon->vertices[j] = held;
    }
    return has_clockwise && has_counterclockwise ? HIT_NOT_CONVEX : HIT_VALID;
}

static HitValidity copy_vertices(const HitShape *shape, RoundedPolygon *polygon) {
    HitVec *vertices = polygon->vertices;
    polygon->radius = 0;
    switch (shape->kind) {
    case HIT_POINT:
        polygon->count = 1;
        vertices[0] = shape->point;
        return HIT_VALID;
    case HIT_CIRCLE:
        polygon->count = 1;
        polygon->radius = shape->circle.radius;
        vertices[0] = MAKE(HitVec){shape->circle.x, shape->circle.y};
        return HIT_VALID;
    case HIT_CAPSULE:
        polygon->count = 2;
        polygon->radius = shape->capsule.radius;
        vertices[0] = shape->capsule.start;
        vertices[1] = shape->capsule.end;
        return HIT_VALID;
    case HIT_RECT:
        polygon->count = 4;
        vertices[0] = MAKE(HitVec){shape->rect.left, shape->rect.top};
        vertices[1] = MAKE(HitVec){shape->rect.right, shape->rect.top};
        vertices[2] = MAKE(HitVec){shape->rect.right, shape->rect.bottom};
        vertices[3] = MAKE(HitVec){shape->rect.left, shape->rect.bottom};
        return HIT_VALID;
    case HIT_POLYGON:
        polygon->count = shape->polygon.count;
        if (polygon->count < 3 || polygon->count > HIT_MAX_VERTICES) {
            return HIT_BAD_VERTEX_COUNT;
        }
        for (int32_t i = 0; i < polygon->count; i++) {
            vertices[i] = shape->polygon.vertices[i];
        }
        return HIT_VALID;
    }
    return HIT_BAD_KIND;
}

HitValidity hitlab_unpack(const HitShape *shape, RoundedPolygon *polygon) {
    const HitValidity validity = copy_vertices(shape, polygon);
    if (validity != HIT_VALID) {
        return validity;
    }
    bool all_finite = is_finite(polygon->radius);
    for (int32_t i = 0; i < polygon->count; i++) {
        all_finite &= is_finite_vec(polygon->vertices[i]);
    }
    if (!all_finite) {
        return HIT_NOT_FINITE;
    }
    const HitRect *rect = &shape->rect;
    if (polygon->radius < 0 ||
        (shape->kind == HIT_RECT && (rect->right < rect->left || rect->bottom < rect->top))) {
        return HIT_NEGATIVE_SIZE;
    }
    return shape->kind == HIT_POLYGON ? make_clockwise(polygon) : HIT_VALID;
}

/* Not less than a + b, unless that is past the largest float. */
static float sum_rounded_up(float a, float b) {
    const float sum = a + b;
    /* Subtracting the larger term is exact, so this sees even a term that rounding swallowed. */
    const bool is_short = fabsf(a) > fabsf(b) ? sum - a < b : sum - b < a;
    return to_finite_float(is_short ? nextafterf(sum, INFINITY) : sum);
}

static HitRect bounds_of_vertices(const RoundedPolygon *polygon) {
    HitVec low = polygon->vertices[0];
    HitVec high = low;
    for (int32_t i = 1; i < polygon->count; i++) {
        const HitVec vertex = polygon->vertices[i];
        low = MAKE(HitVec){min_float(low.x, vertex.x), min_float(low.y, vertex.y)};
        high = MAKE(HitVec){max_float(high.x, vertex.x), max_float(high.y, vertex.y)};
    }
    return MAKE(HitRect){low.x, low.y, high.x, high.y};
}

HitRect hitlab_polygon_bounds(const RoundedPolygon *polygon) {
    const HitRect box = bounds_of_vertices(polygon);
    return MAKE(HitRect){0 - sum_rounded_up(-box.left, polygon->radius),
                         0 - sum_rounded_up(-box.top, polygon->radius),
                         sum_rounded_up(box.right, polygon->radius),
                         sum_rounded_up(box.bottom, polygon->radius)};
}

/* Rounding keeps order, so if one rounded side is strictly larger, so is the exact one. */
bool hitlab_bounds_are_apart(const HitShape *a, const HitShape *b) {
    RoundedPolygon polygon_a;
    RoundedPolygon polygon_b;
    if (copy_vertices(a, &polygon_a) != HIT_VALID || copy_vertices(b, &polygon_b) != HIT_VALID) {
        return false;
    }
    const HitRect p = bounds_of_vertices(&polygon_a);
    const HitRect q = bounds_of_vertices(&polygon_b);
    const double range = (double)polygon_a.radius + polygon_b.radius;
    return (double)p.left - q.right > range || (double)q.left - p.right > range ||
           (double)p.top - q.bottom > range || (double)q.top - p.bottom > range;
}
