#include "core.h"

/* Convex means that no edge has vertices on both sides, and that all edges agree on the side. */
static HitValidity make_clockwise(Core *core) {
    bool has_clockwise = false;
    bool has_counterclockwise = false;
    for (int32_t i = 0; i < core->count; i++) {
        const Arrow edge = core_edge(core, i);
        for (int32_t j = i + 2; j < i + core->count; j++) {
            const HitVec other = core->vertices[j < core->count ? j : j - core->count];
            const Sign side = hitlab_cross_sign(&edge, &(Offset){{edge.tail, other}, NO_MOTION});
            has_clockwise |= side == POSITIVE;
            has_counterclockwise |= side == NEGATIVE;
        }
    }
    for (int32_t i = 0, j = core->count - 1; has_counterclockwise && i < j; i++, j--) {
        const HitVec held = core->vertices[i];
        core->vertices[i] = core->vertices[j];
        core->vertices[j] = held;
    }
    return has_clockwise && has_counterclockwise ? HIT_NOT_CONVEX : HIT_VALID;
}

static HitValidity unpack(const HitShape *shape, Core *core) {
    HitVec *vertices = core->vertices;
    core->radius = 0;
    switch (shape->kind) {
    case HIT_POINT:
        core->count = 1;
        vertices[0] = shape->point;
        return HIT_VALID;
    case HIT_CIRCLE:
        core->count = 1;
        core->radius = shape->circle.radius;
        vertices[0] = (HitVec){shape->circle.x, shape->circle.y};
        return HIT_VALID;
    case HIT_CAPSULE:
        core->count = 2;
        core->radius = shape->capsule.radius;
        vertices[0] = shape->capsule.start;
        vertices[1] = shape->capsule.end;
        return HIT_VALID;
    case HIT_RECT:
        core->count = 4;
        vertices[0] = (HitVec){shape->rect.left, shape->rect.top};
        vertices[1] = (HitVec){shape->rect.right, shape->rect.top};
        vertices[2] = (HitVec){shape->rect.right, shape->rect.bottom};
        vertices[3] = (HitVec){shape->rect.left, shape->rect.bottom};
        return HIT_VALID;
    case HIT_POLYGON:
        core->count = shape->polygon.count;
        if (core->count < 3 || core->count > HIT_MAX_VERTICES) {
            return HIT_BAD_VERTEX_COUNT;
        }
        for (int32_t i = 0; i < core->count; i++) {
            vertices[i] = shape->polygon.vertices[i];
        }
        return HIT_VALID;
    }
    return HIT_BAD_KIND;
}

HitValidity hitlab_core(const HitShape *shape, Core *core) {
    const HitValidity validity = unpack(shape, core);
    if (validity != HIT_VALID) {
        return validity;
    }
    bool all_finite = is_finite(core->radius);
    for (int32_t i = 0; i < core->count; i++) {
        all_finite &= is_finite_vec(core->vertices[i]);
    }
    if (!all_finite) {
        return HIT_NOT_FINITE;
    }
    const HitRect *rect = &shape->rect;
    if (core->radius < 0 ||
        (shape->kind == HIT_RECT && (rect->right < rect->left || rect->bottom < rect->top))) {
        return HIT_NEGATIVE_SIZE;
    }
    return shape->kind == HIT_POLYGON ? make_clockwise(core) : HIT_VALID;
}

/* Not less than a + b, unless that is past the largest float. */
static float sum_rounded_up(float a, float b) {
    const float sum = a + b;
    /* Subtracting the larger term is exact, so this sees even a term that rounding swallowed. */
    const bool is_short = fabsf(a) > fabsf(b) ? sum - a < b : sum - b < a;
    return to_finite_float(is_short ? nextafterf(sum, INFINITY) : sum);
}

static HitRect bounds_of_vertices(const Core *core) {
    HitVec low = core->vertices[0];
    HitVec high = low;
    for (int32_t i = 1; i < core->count; i++) {
        const HitVec vertex = core->vertices[i];
        low = (HitVec){least(low.x, vertex.x), least(low.y, vertex.y)};
        high = (HitVec){most(high.x, vertex.x), most(high.y, vertex.y)};
    }
    return (HitRect){low.x, low.y, high.x, high.y};
}

HitRect hitlab_core_bounds(const Core *core) {
    const HitRect box = bounds_of_vertices(core);
    return (HitRect){
        0 - sum_rounded_up(-box.left, core->radius), 0 - sum_rounded_up(-box.top, core->radius),
        sum_rounded_up(box.right, core->radius), sum_rounded_up(box.bottom, core->radius)};
}

/* Rounding keeps order, so if one rounded side is strictly larger, so is the exact one. */
bool hitlab_bounds_are_apart(const HitShape *a, const HitShape *b) {
    Core core_a;
    Core core_b;
    if (unpack(a, &core_a) != HIT_VALID || unpack(b, &core_b) != HIT_VALID) {
        return false;
    }
    const HitRect p = bounds_of_vertices(&core_a);
    const HitRect q = bounds_of_vertices(&core_b);
    const double range = (double)core_a.radius + core_b.radius;
    return (double)p.left - q.right > range || (double)q.left - p.right > range ||
           (double)p.top - q.bottom > range || (double)q.top - p.bottom > range;
}
