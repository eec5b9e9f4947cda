/* hit_sweep for any two rounded polygons. Seen from b, the motion is a ray toward their difference.
 * Pushed out by the range, the sides of that difference fence it in, and the ray passes the last of
 * them either at the difference itself or beside one of its rounded corners. */
#include "pair.h"

typedef struct Crossing {
    Duo normal;
    double time; /* above 0 only if the shapes surely start apart */
} Crossing;

static inline Duo rough_lengths(Twin vectors) {
    return duo_add(duo_abs(vectors.x), duo_abs(vectors.y));
}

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
        const Duo sure = duo_sub(clearance, duo_scale(rough_lengths(normals), pair_noise(pair)));
        sure_times[i] = duo_if(duo_less(duo_both(0), closing),
                               duo_div(sure, duo_add(closing, duo_both(NEARLY_ZERO))));
        fractions[i] = MAKE(Twin){duo_if(duo_less(duo_both(0), sure_times[i]), clearance), closing};
    } while (++i < sides->twins);
    const int32_t place = place_of_most(sure_times, sides->twins);
    const Duo fraction = twin_half(fractions[place / 2], place);
    if (duo_x(fraction) == 0) {
        return MAKE(Crossing){duo(0, -1), 0};
    }
    const Duo normal = twin_half(sides->normals[place / 2], place);
    return MAKE(Crossing){duo_div(normal, duo_both(duo_length(normal))),
                          min_double(duo_x(fraction) / duo_y(fraction), 1)};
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
            duo_at_most(opening, duo_scale(rough_lengths(sides->normals[i]), least_speed));
        sides->gaps[i] = duo_add(sides->gaps[i], duo_scale(opening, time));
        sides->normals[i] = twin_scale(sides->normals[i], duo_if(stays, duo_both(1)));
    }
}

/* They are known to meet, and not to overlap at the start. The pair is used up. */
static Impact find_impact(ShapePair *pair, Duo motion, Crossing crossing) {
    const double noise = pair_noise(pair);
    double overlap = 0;
    if (crossing.time > 0) {
        shift_outline(&pair->a, duo_scale(motion, crossing.time));
        const Facing facing = hitlab_facing(pair, crossing.normal, &overlap);
        if (overlap >= -noise) {
            return MAKE(Impact){facing.normal, facing.on_b, crossing.time};
        }
    }
    advance_sides(&pair->sides, motion, crossing.time);
    const CornerPair corners = hitlab_nearest_corners(pair);
    const Separation side = hitlab_widest_side(pair);
    const Separation best = hitlab_side_or_corners(pair, side, corners);
    if (best.distance - pair->range <= 2 * noise) {
        const Duo normal = duo_dot(best.normal, motion) < 0 || side.distance == -INFINITY
                               ? best.normal
                               : side.normal;
        return MAKE(Impact){normal, hitlab_facing(pair, normal, &overlap).on_b, crossing.time};
    }
    Impact impact = impact_of_corners(corners.on_a, corners.on_b, motion, pair->range);
    impact.time += crossing.time;
    return impact;
}

HitSweep hitlab_pair_sweep(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    const Duo along = duo_along(motion);
    ShapePair pair;
    hitlab_lay_out(&pair, a, b);
    const Sign moving = hitlab_estimate_moving(&pair, along);
    if (moving == POSITIVE || (moving == ZERO && !hitlab_hit_exactly(a, b, motion))) {
        return SWEEP_MISS;
    }
    const Crossing crossing = last_side_crossed(&pair, along);
    const Sign at_rest = crossing.time > 0 ? POSITIVE : hitlab_estimate_at_rest(&pair);
    if (at_rest == NEGATIVE || (at_rest == ZERO && hitlab_hit_exactly(a, b, NO_MOTION))) {
        return sweep_from_overlap(hitlab_pair_contact(a, b));
    }
    return sweep_from(find_impact(&pair, along, crossing), b->radius, motion.tail);
}
