/* Each question is first worked out in double. Only when the answer is so near zero that rounding
 * could have changed its sign is the same formula worked out again exactly. */
#include "signs.h"

#include "exact.h"

/* `size` is what the value would be if no terms cancelled. Rounding is relative to that. */
typedef struct Estimate {
    double value, size;
} Estimate;

typedef struct EstimateVec {
    Estimate x, y;
} EstimateVec;

static inline Estimate difference(float a, float b) {
    const double value = (double)a - b;
    return (Estimate){value, fabs(value)};
}

static inline Estimate plus(Estimate a, Estimate b) {
    return (Estimate){a.value + b.value, a.size + b.size};
}

static inline Estimate minus(Estimate a, Estimate b) {
    return (Estimate){a.value - b.value, a.size + b.size};
}

static inline Estimate times(Estimate a, Estimate b) {
    return (Estimate){a.value * b.value, a.size * b.size};
}

static inline Estimate dot(EstimateVec a, EstimateVec b) {
    return plus(times(a.x, b.x), times(a.y, b.y));
}

static inline Estimate cross(EstimateVec a, EstimateVec b) {
    return minus(times(a.x, b.y), times(a.y, b.x));
}

static inline EstimateVec estimate_arrow(const Arrow *arrow) {
    return (EstimateVec){difference(arrow->head.x, arrow->tail.x),
                         difference(arrow->head.y, arrow->tail.y)};
}

static inline EstimateVec estimate_offset(const Offset *offset) {
    const EstimateVec still = estimate_arrow(&offset->still);
    const EstimateVec moved = estimate_arrow(&offset->moved);
    return (EstimateVec){plus(still.x, moved.x), plus(still.y, moved.y)};
}

static inline Estimate estimate_squared_range(Range range) {
    const Estimate sum = difference(range.a, -range.b);
    return times(sum, sum);
}

static inline bool is_certain(Estimate estimate) {
    return fabs(estimate.value) >= estimate.size * ROUNDING_BOUND;
}

static inline Sign sign_of(Estimate estimate) {
    return (Sign)((estimate.value > 0) - (estimate.value < 0));
}

typedef struct ExactVec {
    Exact x, y;
} ExactVec;

static ExactVec exact_arrow(const Arrow *arrow) {
    return (ExactVec){
        hitlab_exact_subtract(hitlab_exact(arrow->head.x), hitlab_exact(arrow->tail.x)),
        hitlab_exact_subtract(hitlab_exact(arrow->head.y), hitlab_exact(arrow->tail.y))};
}

static ExactVec exact_offset(const Offset *offset) {
    const ExactVec still = exact_arrow(&offset->still);
    if (!has_length(offset->moved)) {
        return still;
    }
    const ExactVec moved = exact_arrow(&offset->moved);
    return (ExactVec){hitlab_exact_add(still.x, moved.x), hitlab_exact_add(still.y, moved.y)};
}

static Exact exact_dot(ExactVec a, ExactVec b) {
    return hitlab_exact_add(hitlab_exact_multiply(a.x, b.x), hitlab_exact_multiply(a.y, b.y));
}

static Exact exact_cross(ExactVec a, ExactVec b) {
    return hitlab_exact_subtract(hitlab_exact_multiply(a.x, b.y), hitlab_exact_multiply(a.y, b.x));
}

static Exact exact_squared_range(Range range) {
    const Exact sum = hitlab_exact_add(hitlab_exact(range.a), hitlab_exact(range.b));
    return hitlab_exact_multiply(sum, sum);
}

Sign hitlab_cross_sign(const Arrow *direction, const Offset *offset) {
    const Estimate result = cross(estimate_arrow(direction), estimate_offset(offset));
    if (is_certain(result)) {
        return sign_of(result);
    }
    return (Sign)exact_cross(exact_arrow(direction), exact_offset(offset)).sign;
}

Sign hitlab_dot_sign(const Arrow *direction, const Offset *offset) {
    const Estimate result = dot(estimate_arrow(direction), estimate_offset(offset));
    if (is_certain(result)) {
        return sign_of(result);
    }
    return (Sign)exact_dot(exact_arrow(direction), exact_offset(offset)).sign;
}

Sign hitlab_point_sign(const Offset *offset, Range range) {
    const EstimateVec point = estimate_offset(offset);
    const Estimate result = minus(dot(point, point), estimate_squared_range(range));
    if (is_certain(result)) {
        return sign_of(result);
    }
    const ExactVec exact = exact_offset(offset);
    return (Sign)hitlab_exact_subtract(exact_dot(exact, exact), exact_squared_range(range)).sign;
}

/* The distance is cross / length. Squaring both sides avoids the root and the division. */
Sign hitlab_line_sign(const Arrow *direction, const Offset *offset, Range range) {
    const EstimateVec along = estimate_arrow(direction);
    const Estimate area = cross(along, estimate_offset(offset));
    const Estimate result =
        minus(times(area, area), times(estimate_squared_range(range), dot(along, along)));
    if (is_certain(result)) {
        return sign_of(result);
    }
    const ExactVec exact_along = exact_arrow(direction);
    const Exact exact_area = exact_cross(exact_along, exact_offset(offset));
    const Exact limit =
        hitlab_exact_multiply(exact_squared_range(range), exact_dot(exact_along, exact_along));
    return (Sign)hitlab_exact_subtract(hitlab_exact_multiply(exact_area, exact_area), limit).sign;
}
