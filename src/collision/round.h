/* Closed forms for a circle, or a point: against another circle, and at rest against anything. */
#ifndef HITLAB_ROUND_H
#define HITLAB_ROUND_H

#include "answer.h"
#include "outline.h"

/* ---- Two circles ---- */

typedef struct Disc {
    Duo center;
    double radius;
} Disc;

static inline Disc disc_of_polygon(const RoundedPolygon *polygon) {
    return MAKE(Disc){duo_at(&polygon->vertices[0]), polygon->radius};
}

/* The distance between two points that are floats, minus the radii, with no rounding. */
Sign hitlab_discs_sign(Duo a, Duo b, double radius_a, double radius_b);

/* Zero for a close call. Nothing cancels before the last step, so the first square is within 4u of
 * the truth and the second within 3u: too little to swap two that differ by more than 7u. */
static inline Sign estimate_distance_sign(Duo between, double range) {
    return sure_sign(duo_dot(between, between) - range * range, range * range * ROUNDING_BOUND);
}

static inline Sign discs_sign(Disc a, Disc b) {
    const Sign sign = estimate_distance_sign(duo_sub(a.center, b.center), a.radius + b.radius);
    return sign == ZERO ? hitlab_discs_sign(a.center, b.center, a.radius, b.radius) : sign;
}

static ALWAYS_INLINE HitContact discs_contact(Disc a, Disc b) {
    const Sign sign = discs_sign(a, b);
    const Duo between = duo_sub(a.center, b.center);
    const double distance = duo_length(between);
    /* With equal centres any way is out, so go up. */
    const Duo normal = distance > 0 ? duo_div(between, duo_both(distance)) : duo(0, -1);
    return contact_from(sign, MAKE(Facing){normal, a.center, b.center, distance}, a.radius,
                        b.radius);
}

/* If the line of a ray goes through a rounded shape, so does the ray, provided that its start is
 * inside or closing in, and its end is inside or drawing away. `ways` lead from the start and the
 * end to the nearest point of the core. With no number larger than `size`, each test adds up at
 * most three products of numbers within 5u * size of the truth, and is within 50u * size^2. */
static inline Sign estimate_ray_ends(Twin ways, Duo ray, double range, double size) {
    const Duo outside = duo_sub(twin_dot(ways, ways), duo_both(range * range));
    const Duo astray = duo_mul(twin_dot(ways, twin_both(ray)), duo(-1, 1));
    return sure_sign(duo_most(duo_min(outside, astray)), size * size * ROUNDING_BOUND);
}

/* For a motion that has a length. The cross product is within 4u of the product of the two lengths,
 * so its square is within 9u of that product's square. Where the call is close, what it is compared
 * with is no larger than that, and within 8u. */
static ALWAYS_INLINE Sign estimate_moving_discs(Disc a, Disc b, Duo motion) {
    const Duo between = duo_sub(b.center, a.center);
    const double range = a.radius + b.radius;
    const double squared_length = duo_dot(motion, motion);
    const double beside = duo_cross(motion, between);
    const double excess = beside * beside - range * range * squared_length;
    const double doubt = duo_dot(between, between) * squared_length * ROUNDING_BOUND;
    if (excess > doubt) {
        return POSITIVE;
    }
    const double size = duo_most(duo_max(duo_abs(between), duo_abs(motion))) + range;
    const Sign ends =
        estimate_ray_ends(twin(between, duo_sub(between, motion)), motion, range, size);
    return ends == NEGATIVE && excess >= -doubt ? ZERO : ends;
}

/* For discs that are known to meet on the way. */
static ALWAYS_INLINE HitSweep discs_strike(Disc a, Disc b, Arrow motion) {
    if (discs_sign(a, b) == NEGATIVE) {
        return sweep_from_overlap(discs_contact(a, b));
    }
    return sweep_from(impact_of_corners(a.center, b.center, duo_along(motion), a.radius + b.radius),
                      b.radius, motion.tail);
}

/* ---- A circle and an outline of two corners or more ---- */

typedef struct EdgeScan {
    Duo nearness[MAX_TWINS]; /* minus the squared distance from the centre to each edge */
    Duo shares[MAX_TWINS];
    double squared_distance;
    double doubt;
    Sign center; /* negative if it is surely inside the core, positive if surely not */
} EdgeScan;

/* The test of filter.c, with the same bound. Zero for a close call. */
static ALWAYS_INLINE Sign scan_edges(EdgeScan *scan, Disc disc, const Outline *outline) {
    const double range = disc.radius + outline->polygon->radius;
    const double size = duo_most(duo_max(outline->size, duo_abs(disc.center))) + range;
    Duo least = duo_both(INFINITY);
    Duo widest = duo_both(-INFINITY);
    int32_t i = 0;
    do {
        const Segments edges = segments_along(outline->edges[i]);
        const Twin center = twin_sub(twin_both(disc.center), outline->corners[i]);
        const Duo squares = squared_distances(center, &edges);
        scan->nearness[i] = duo_negate(squares);
        scan->shares[i] = nearest_shares(center, &edges);
        least = duo_min(least, squares);
        widest = duo_max(widest, twin_cross(center, edges.along));
    } while (++i < outline->twins);
    scan->squared_distance = duo_least(least);
    scan->doubt = size * size * ROUNDING_BOUND;
    scan->center = outline->count == 2 ? POSITIVE : sure_sign(duo_most(widest), scan->doubt);
    return min_sign(scan->center, sure_sign(scan->squared_distance - range * range, scan->doubt));
}

/* With the disc as a. The centre must be clear of the edges, by more than the doubt. */
static ALWAYS_INLINE Facing facing_of_scan(const EdgeScan *scan, Disc disc,
                                           const Outline *outline) {
    const int32_t place = place_of_most(scan->nearness, outline->twins);
    const Duo corner = outline_corner(outline, place);
    const Duo edge = twin_half(&outline->edges[place >> 1], place);
    const Duo share = duo_both(duo_half(&scan->shares[place >> 1], place));
    const Duo nearest = duo_add(corner, duo_mul(edge, share));
    /* Beside an edge, its own direction is better than one between two rounded points. */
    const Duo square_on =
        duo_scale(duo_turned(edge), duo_cross(edge, duo_sub(disc.center, corner)));
    const DuoFlags is_beside = duo_and(duo_less(duo_both(0), share), duo_less(share, duo_both(1)));
    const Duo way = duo_choose(is_beside, square_on, duo_sub(disc.center, nearest));
    const Duo normal = duo_div(duo_scale(way, scan->center), duo_both(duo_length(way)));
    return MAKE(Facing){normal, disc.center, nearest,
                        duo_dot(duo_sub(disc.center, nearest), normal)};
}

#endif
