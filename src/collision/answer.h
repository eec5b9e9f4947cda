/* The last steps of every contact and sweep, whichever way it was worked out. */
#ifndef HITLAB_ANSWER_H
#define HITLAB_ANSWER_H

#include "duo.h"
#include "signs.h"

static const HitContact INVALID_CONTACT = {false, 0, FLT_MAX, {0, 0}, {0, 0}, {0, 0}, {0, 0}};
static const HitSweep SWEEP_MISS = {false, false, 1, {0, 0}, {0, 0}};

/* A share of the largest coordinate that is lost anyway when a result is rounded to float. */
#define FINER_THAN_FLOAT 0x1p-26

/* Dividing by a speed below this share of the lengths involved makes rounding show in a time. */
#define GRAZING 0x1p-20

/* How two cores face each other. The normal has length 1 and points from b toward a. */
typedef struct Facing {
    Duo normal;
    Duo on_a, on_b;
    double distance; /* negative for a depth */
} Facing;

/* When moving shapes first touch, and where on the core of b. */
typedef struct Impact {
    Duo normal;
    Duo on_b;
    double time;
} Impact;

static inline Duo duo_along(Arrow arrow) {
    return duo_sub(duo_from(arrow.head), duo_from(arrow.tail));
}

/* `sign` is the exact verdict, and the lengths are made to agree with it. The point is right unless
 * the cores themselves penetrate. */
static ALWAYS_INLINE HitContact contact_from(Sign sign, Facing cores, double radius_a,
                                             double radius_b) {
    const double range = radius_a + radius_b;
    const Duo on_a = duo_sub(cores.on_a, duo_scale(cores.normal, radius_a));
    const Duo on_b = duo_add(cores.on_b, duo_scale(cores.normal, radius_b));
    const Duo lengths = duo(range - cores.distance, cores.distance - range);
    const DuoFlags is_due = duo_less(duo(sign, -sign), duo_both(0));
    const HitVec depth_and_gap = duo_rounded(duo_if(is_due, duo_max(lengths, duo_both(FLT_MIN))));
    /* Halfway for a miss. For a hit, each radius takes its share of the overlap. */
    const double lean =
        duo_x(duo_if(is_due, duo_both((radius_a - radius_b) / (range + NEARLY_ZERO))));
    const Duo point = duo_add(on_a, duo_scale(duo_sub(on_b, on_a), (1 + lean) / 2));
    return MAKE(HitContact){sign == NEGATIVE,         depth_and_gap.x,    depth_and_gap.y,
                            duo_to_vec(cores.normal), duo_rounded(point), duo_rounded(on_a),
                            duo_rounded(on_b)};
}

static ALWAYS_INLINE HitSweep sweep_from(Impact impact, double radius_b, HitVec move_b) {
    const Duo time = duo_clamp(duo_both(impact.time), duo_both(0), duo_both(1));
    const Duo on_b = duo_add(impact.on_b, duo_scale(impact.normal, radius_b));
    const Duo point = duo_add(on_b, duo_mul(duo_from(move_b), time));
    const float below_one = duo_to_vec(duo_min(time, duo_both(1 - FLT_EPSILON / 2))).x;
    return MAKE(HitSweep){true, false, below_one, duo_to_vec(impact.normal), duo_rounded(point)};
}

static inline HitSweep sweep_from_overlap(HitContact contact) {
    return MAKE(HitSweep){true, true, 0, contact.normal, contact.point};
}

/* A corner of a moves until it is `range` from a corner of b, or as near to that as it gets. */
static ALWAYS_INLINE Impact impact_of_corners(Duo on_a, Duo on_b, Duo motion, double range) {
    const Duo between = duo_sub(on_b, on_a);
    const double squared_range = product(range, range);
    const double squared_length = duo_dot(motion, motion);
    const double ahead = duo_dot(motion, between);
    const double beside = duo_cross(motion, between);
    const double room = product(squared_range, squared_length) - product(beside, beside);
    /* Shapes that touch from the start get a time of 0, not one made of rounding. */
    const bool starts_apart = duo_dot(between, between) > squared_range * (1 + ROUNDING_BOUND);
    if (room <= 0) { /* they only graze */
        const Duo normal =
            duo_div(duo_turned(motion), duo_both(copysign(duo_length(motion), -beside)));
        return MAKE(Impact){normal, on_b, starts_apart ? ahead / squared_length : 0};
    }
    const double short_by = duo_x(duo_sqrt(duo_both(room)));
    const Duo inward = duo_add(duo_scale(motion, short_by), duo_scale(duo_turned(motion), beside));
    return MAKE(Impact){duo_scale(inward, -1 / (squared_length * range)), on_b,
                        starts_apart ? product(ahead - short_by, 1 / squared_length) : 0};
}

#endif
