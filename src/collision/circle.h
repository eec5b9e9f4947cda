/* What keeps the circle formula right at the very edge. */
#ifndef HITLAB_CIRCLE_H
#define HITLAB_CIRCLE_H

#include "strict_float.h"

/* Could rounding have decided which is larger? Also true for NaN and infinity. */
static inline bool is_close_call(double a, double b) {
    return !(fabs(a - b) > (a + b) * ROUNDING_BOUND);
}

static inline bool is_valid_circle(HitCircle circle) {
    return is_finite(circle.x) && is_finite(circle.y) && is_finite(circle.radius) &&
           circle.radius >= 0;
}

/* The same formula with no rounding. Separate floats stay in registers; structs would not. */
bool hitlab_circles_exactly(float ax, float ay, float a_radius, float bx, float by, float b_radius);

#endif
