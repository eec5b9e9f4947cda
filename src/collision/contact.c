/* hit_contact for any two rounded polygons. */
#include "glance.h"
#include "pair.h"

typedef struct Average {
    Twin sum;
    Duo count;
} Average;

/* The parts of two segments that are left, as shares of their lengths. */
typedef struct Clipped {
    Duo enter, leave;
} Clipped;

/* Cuts off what lies outside an edge by more than the slack. If both ends do, `enter` comes out
 * beyond `leave`. */
static inline void clip_by_edges(Clipped *part, Twin from, Twin along, Twin corners, Twin edges,
                                 double slack) {
    Duo start = twin_cross(edges, twin_sub(from, corners));
    if (slack > 0) {
        start = duo_add(start, duo_scale(twin_rough_lengths(edges), slack));
    }
    const Duo fall = twin_cross(along, edges);
    const Duo crossing = duo_div(start, duo_add(fall, duo_both(NEARLY_ZERO)));
    part->enter = duo_max(part->enter, duo_if(duo_less(start, duo_both(0)), crossing));
    part->leave = duo_min(part->leave, duo_choose(duo_less(start, fall), crossing, duo_both(1)));
}

/* Adds the middle of each edge's part that lies inside the other outline. */
static ALWAYS_INLINE void add_edges_inside(Average *average, const Outline *own,
                                           const Outline *other, double slack) {
    for (int32_t i = 0; i < own->twins; i++) {
        const Twin from = own->corners[i];
        const Twin along = own->edges[i];
        Clipped part = {duo_both(0), duo_both(1)};
        for (int32_t j = 0; j < other->twins; j++) {
            clip_by_edges(&part, from, along, other->corners[j], other->edges[j], slack);
            clip_by_edges(&part, from, along, twin_swap(other->corners[j]),
                          twin_swap(other->edges[j]), slack);
        }
        const DuoFlags is_inside = duo_at_most(part.enter, part.leave);
        const Duo weights = duo_if(is_inside, duo(1, 2 * i + 1 < own->count));
        const Duo share = duo_if(is_inside, duo_scale(duo_add(part.enter, part.leave), 0.5));
        average->sum =
            twin_add(average->sum, twin_scale(twin_add(from, twin_scale(along, share)), weights));
        average->count = duo_add(average->count, weights);
    }
}

/* A core with no area has only its two sides, not its ends, so it cannot do the clipping. */
static bool has_area(const Outline *outline, double noise) {
    const Twin first = twin_both(outline_corner(outline, 0));
    Duo area = duo_both(0);
    Duo length = duo_both(0);
    for (int32_t i = 0; i < outline->twins; i++) {
        const Twin way = twin_sub(outline->corners[i], first);
        area = duo_add(area, twin_cross(way, outline->edges[i]));
        length = duo_max(length, duo_max(duo_abs(way.x), duo_abs(way.y)));
    }
    return duo_total(area) > duo_most(length) * noise;
}

/* An average of points that are in both is in both, since both are convex. False if none is found.
 */
static ALWAYS_INLINE bool average_in_both(const ShapePair *pair, double slack, Duo *point) {
    const bool a_has_area = has_area(&pair->a, pair_noise(pair));
    Average average = {twin_both(duo_both(0)), duo_both(0)};
    if (!a_has_area || has_area(&pair->b, pair_noise(pair))) {
        add_edges_inside(&average, &pair->a, &pair->b, slack);
    }
    if (a_has_area) {
        add_edges_inside(&average, &pair->b, &pair->a, slack);
    }
    const double count = duo_total(average.count);
    if (count == 0) {
        return false;
    }
    *point = duo_div(duo(duo_total(average.sum.x), duo_total(average.sum.y)), duo_both(count));
    return true;
}

static inline Duo within_bounds(Duo point, const Outline *outline) {
    const Upright bounds = bounds_of_core(outline->polygon);
    return duo_clamp(point, bounds.low, bounds.high);
}

/* Where the cores share no area, as crossing segments do, rounding can cut off everything; then
 * some slack is needed. Either lets in points far beyond the tip of a needle, whose two edges stay
 * close together there. The bounds bring those back to the tip. */
static Duo point_in_both_cores(const ShapePair *pair, Duo guess) {
    if (pair->a.count == 1 || pair->b.count == 1) {
        return outline_corner(pair->a.count == 1 ? &pair->a : &pair->b, 0);
    }
    Duo point = guess;
    if (!average_in_both(pair, 0, &point)) {
        average_in_both(pair, pair_noise(pair), &point);
    }
    return within_bounds(within_bounds(point, &pair->a), &pair->b);
}

static HitContact contact_of_penetrating_cores(const ShapePair *pair) {
    const Facing cores = hitlab_facing(pair, hitlab_widest_side(pair).normal);
    HitContact contact =
        contact_from(NEGATIVE, cores, pair->a.polygon->radius, pair->b.polygon->radius);
    contact.point = duo_rounded(point_in_both_cores(pair, cores.on_a));
    return contact;
}

/* For leading faces that lie opposite each other, `distance` apart along a normal. The cores are no
 * nearer than that, whatever the normal. Each face is within one noise of its height, and the two
 * are within one more of sharing a place across, so some two points are no further apart than that
 * plus three noises. The normal's length is within 4u of 1 and each height or place within 3u of
 * sqrt(2) * size, so all the rounding adds under 64u * size: half a noise. */
static inline Sign estimate_from_faces(const ShapePair *pair, double distance) {
    return distance < 0 ? ZERO : sure_sign(distance - pair->range, 4 * pair_noise(pair));
}

static NEVER_INLINE HitContact contact_of_outlines(ShapePair *pair) {
    const RoundedPolygon *a = pair->a.polygon;
    const RoundedPolygon *b = pair->b.polygon;
    hitlab_find_sides(pair);
    const Sign cores = hitlab_estimate_cores(pair);
    if (cores == NEGATIVE) {
        return contact_of_penetrating_cores(pair);
    }
    const Separation side = hitlab_widest_side(pair);
    if (cores == ZERO && side.distance < -pair_noise(pair) && side.distance > -INFINITY &&
        hitlab_gap_sign(a, b) == NEGATIVE) {
        return contact_of_penetrating_cores(pair);
    }
    const Separation best = hitlab_side_or_corners(pair, side, hitlab_nearest_corners(pair));
    Facing facing;
    if (!hitlab_faces_meet(pair, best.normal, &facing)) {
        return contact_from(hitlab_gap_sign(a, b), hitlab_facing(pair, best.normal), a->radius,
                            b->radius);
    }
    const Sign estimate = estimate_from_faces(pair, facing.distance);
    return contact_from(estimate == ZERO ? hitlab_gap_sign(a, b) : estimate, facing, a->radius,
                        b->radius);
}

HitContact hitlab_pair_contact(ShapePair *pair) {
    if (pair->a.count > 1 && pair->b.count > 1) {
        return contact_of_outlines(pair);
    }
    const bool disc_is_a = pair->a.count == 1;
    const Disc disc = disc_of_polygon(disc_is_a ? pair->a.polygon : pair->b.polygon);
    const Outline *outline = disc_is_a ? &pair->b : &pair->a;
    EdgeScan scan;
    const Sign sign = scan_edges(&scan, disc, outline);
    if (sign == ZERO || scan.center == ZERO || scan.squared_distance <= scan.doubt) {
        return contact_of_outlines(pair);
    }
    Facing cores = facing_of_scan(&scan, disc, outline);
    /* Right beside a corner, rounding may have picked the wrong one of its edges. */
    if (outline_height(outline, cores.normal) - duo_dot(cores.on_b, cores.normal) >
        duo_most(outline->size) * FINER_THAN_FLOAT) {
        return contact_of_outlines(pair);
    }
    if (!disc_is_a) {
        cores = MAKE(Facing){duo_negate(cores.normal), cores.on_b, cores.on_a, cores.distance};
    }
    HitContact contact =
        contact_from(sign, cores, pair->a.polygon->radius, pair->b.polygon->radius);
    if (scan.center == NEGATIVE) {
        contact.point = duo_to_vec(disc.center);
    }
    return contact;
}
