/* What keeps the circle formula right at the very edge. */
#ifndef HITLAB_CIRCLE_H
#define HITLAB_CIRCLE_H

#include "strict_float.h"

/* Two squares worked out in float can be in the wrong order only if they differ by less than this
 * share of their sum, or by less than FLT_MIN where they underflow. */
#define FLOAT_MARGIN 0x1p-20F

static inline float doubt_about(float a, float b) {
    return (a + b) * FLOAT_MARGIN + FLT_MIN;
}

/* Could rounding have decided which is larger? Also true for NaN and after an overflow. */
static inline bool is_close_call(float a, float b) {
    return !(fabsf(a - b) > doubt_about(a, b));
}

static inline bool is_valid_circle(HitCircle circle) {
    return is_finite(circle.x) && is_finite(circle.y) && is_finite(circle.radius) &&
           circle.radius >= 0;
}

/* The same formula with no rounding. Separate floats stay in registers; structs would not. */
bool hitlab_circles_exactly(float ax, float ay, float a_radius, float bx, float by, float b_radius);

#endif
