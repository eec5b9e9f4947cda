/* hit_sweep for any two rounded polygons. Seen from b, the motion is a ray toward their difference.
 * Pushed out by the range, the sides of that difference fence it in, and the ray passes the last of
 * them either at the difference itself or beside one of its rounded corners. */
#include "pair.h"

typedef struct Crossing {
    Duo normal;
    double time;   /* above 0 only if the shapes surely start apart */
    bool is_steep; /* if not, the ray all but grazes the side, and the time errs early */
} Crossing;

/* A side counts only as far as it is clear by more than the noise. As in filter.c, but with the
 * edge's own length in place of 2S, a clearance is within 20u * size * length of the truth. */
static Crossing last_side_crossed(const ShapePair *pair, Duo motion) {
    const PairSides *sides = &pair->sides;
    const Twin backward = twin_both(duo_negate(motion));
    Duo sure_times[2 * MAX_TWINS];
    Twin fractions[2 * MAX_TWINS]; /* clearance over closing speed */
    int32_t i = 0;
    do {
        const Twin normals = sides->normals[i];
        Duo clearance = sides->gaps[i];
        if (pair->range > 0) {
            clearance =
                duo_sub(clearance, duo_scale(duo_sqrt(twin_dot(normals, normals)), pair->range));
        }
        const Duo closing = twin_dot(normals, backward);
        const Duo sure =
            duo_sub(clearance, duo_scale(twin_rough_lengths(normals), pair_noise(pair)));
        sure_times[i] = duo_if(duo_less(duo_both(0), closing),
                               duo_div(sure, duo_add(closing, duo_both(NEARLY_ZERO))));
        fractions[i] = MAKE(Twin){duo_if(duo_less(duo_both(0), sure_times[i]), clearance), closing};
    } while (++i < sides->twins);
    const int32_t place = place_of_most(sure_times, sides->twins);
    const Duo fraction = twin_half(&fractions[place >> 1], place);
    if (duo_x(fraction) == 0) {
        return MAKE(Crossing){duo(0, -1), 0, false};
    }
    const Duo normal = twin_half(&sides->normals[place >> 1], place);
    const double length = duo_length(normal);
    const bool is_steep = duo_y(fraction) > length * duo_most(duo_abs(motion)) * GRAZING;
    const double time =
        is_steep ? duo_x(fraction) / duo_y(fraction) : duo_half(&sure_times[place >> 1], place);
    return MAKE(Crossing){duo_div(normal, duo_both(length)), min_double(time, 1), is_steep};
}

static void shift_outline(Outline *outline, Duo shift) {
    for (int32_t i = 0; i < outline->twins; i++) {
        outline->corners[i] = twin_add(outline->corners[i], twin_both(shift));
    }
}

/* Brings the gaps up to `time`, and drops the sides that a is plainly leaving: a segment has two
 * sides in one place, and the one that counts is the one being approached. */
static void advance_sides(PairSides *sides, Duo motion, double time) {
    const double least_speed = duo_most(duo_abs(motion)) * ROUNDING_BOUND;
    for (int32_t i = 0; i < sides->twins; i++) {
        const Duo opening = twin_dot(sides->normals[i], twin_both(motion));
        const DuoFlags stays =
            duo_at_most(opening, duo_scale(twin_rough_lengths(sides->normals[i]), least_speed));
        sides->gaps[i] = duo_if(stays, duo_add(sides->gaps[i], duo_scale(opening, time)));
        sides->normals[i] = twin_scale(sides->normals[i], duo_if(stays, duo_both(1)));
    }
}

/* From `time` on, where a is not plainly face to face with b. */
static Impact impact_near_a_corner(ShapePair *pair, Duo motion, double time) {
    advance_sides(&pair->sides, motion, time);
    const CornerPair corners = hitlab_nearest_corners(pair);
    const Separation side = hitlab_widest_side(pair);
    const Separation best = hitlab_side_or_corners(pair, side, corners);
    const bool is_sharp = pair->range <= pair_noise(pair) && side.distance > -INFINITY;
    if (best.distance - pair->range <= 2 * pair_noise(pair)) {
        const Duo normal = is_sharp ? side.normal : best.normal;
        return MAKE(Impact){normal, hitlab_facing(pair, normal).on_b, time};
    }
    const Impact impact = impact_of_corners(corners.on_a, corners.on_b, motion, pair->range);
    return MAKE(Impact){is_sharp ? side.normal : impact.normal, impact.on_b, time + impact.time};
}

/* They are known to meet, and not to overlap at the start. */
static Impact find_impact(ShapePair *pair, Duo motion, Crossing crossing) {
    if (crossing.time > 0) {
        shift_outline(&pair->a, duo_scale(motion, crossing.time));
        /* A ray lands where it is. */
        if (pair->a.count == 1 && pair->range == 0 && crossing.is_steep) {
            return MAKE(Impact){crossing.normal, outline_corner(&pair->a, 0), crossing.time};
        }
        Facing facing;
        if (hitlab_faces_meet(pair, crossing.normal, &facing)) {
            return MAKE(Impact){facing.normal, facing.on_b, crossing.time};
        }
    }
    return impact_near_a_corner(pair, motion, crossing.time);
}

HitSweep hitlab_pair_sweep(ShapePair *pair, Arrow motion) {
    const RoundedPolygon *a = pair->a.polygon;
    const RoundedPolygon *b = pair->b.polygon;
    const Duo along = duo_along(motion);
    hitlab_find_sides(pair);
    const Sign moving = hitlab_estimate_moving(pair, along);
    if (moving == POSITIVE || (moving == ZERO && !hitlab_hit_exactly(a, b, motion))) {
        return SWEEP_MISS;
    }
    const Crossing crossing = last_side_crossed(pair, along);
    const Sign at_rest = crossing.time > 0 ? POSITIVE : hitlab_estimate_at_rest(pair);
    if (at_rest == NEGATIVE || (at_rest == ZERO && hitlab_hit_exactly(a, b, NO_MOTION))) {
        return sweep_from_overlap(hitlab_pair_contact(pair));
    }
    return sweep_from(find_impact(pair, along, crossing), b->radius, motion.tail);
}
