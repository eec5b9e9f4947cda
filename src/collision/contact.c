/* hit_contact for any two rounded polygons. */
#include "pair.h"
#include "round.h"

typedef struct Average {
    Twin sum;
    Duo count;
} Average;

/* The parts of two segments that are left, as shares of their lengths. */
typedef struct Clipped {
    Duo enter, leave;
} Clipped;

/* Cuts off what lies outside an edge. If both ends do, `enter` comes out beyond `leave`. */
static inline void clip_by_edges(Clipped *part, Twin from, Twin along, Twin corners, Twin edges) {
    const Duo start = twin_cross(edges, twin_sub(from, corners));
    const Duo fall = twin_cross(along, edges);
    const Duo crossing = duo_div(start, duo_add(fall, duo_both(NEARLY_ZERO)));
    part->enter = duo_max(part->enter, duo_if(duo_less(start, duo_both(0)), crossing));
    part->leave = duo_min(part->leave, duo_choose(duo_less(start, fall), crossing, duo_both(1)));
}

/* Adds the middle of each edge's part that lies inside the other outline. */
static void add_edges_inside(Average *average, const Outline *own, const Outline *other) {
    for (int32_t i = 0; i < own->twins; i++) {
        const Twin from = own->corners[i];
        const Twin along = own->edges[i];
        Clipped part = {duo_both(0), duo_both(1)};
        for (int32_t j = 0; j < other->twins; j++) {
            clip_by_edges(&part, from, along, other->corners[j], other->edges[j]);
            clip_by_edges(&part, from, along, twin_swap(other->corners[j]),
                          twin_swap(other->edges[j]));
        }
        const DuoFlags is_inside =
            duo_at_most(part.enter, duo_add(part.leave, duo_both(ROUNDING_BOUND)));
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

/* An average of points that are in both is in both, since both are convex. If rounding leaves none,
 * the point stays as it is. */
static void find_point_in_both_cores(const ShapePair *pair, HitVec *point) {
    if (pair->a.count == 1 || pair->b.count == 1) {
        *point = duo_rounded(outline_corner(pair->a.count == 1 ? &pair->a : &pair->b, 0));
        return;
    }
    const bool a_has_area = has_area(&pair->a, pair_noise(pair));
    Average average = {twin_both(duo_both(0)), duo_both(0)};
    if (!a_has_area || has_area(&pair->b, pair_noise(pair))) {
        add_edges_inside(&average, &pair->a, &pair->b);
    }
    if (a_has_area) {
        add_edges_inside(&average, &pair->b, &pair->a);
    }
    const double count = duo_total(average.count);
    const Duo sum = duo(duo_total(average.sum.x), duo_total(average.sum.y));
    if (count > 0) {
        *point = duo_rounded(duo_div(sum, duo_both(count)));
    }
}

static HitContact contact_of_penetrating_cores(const ShapePair *pair) {
    double overlap = 0;
    const Facing cores = hitlab_facing(pair, hitlab_widest_side(pair).normal, &overlap);
    HitContact contact =
        contact_from(NEGATIVE, cores, pair->a.polygon->radius, pair->b.polygon->radius);
    find_point_in_both_cores(pair, &contact.point);
    return contact;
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
    const Sign estimate = hitlab_estimate_at_rest(pair);
    double overlap = 0;
    return contact_from(estimate == ZERO ? hitlab_gap_sign(a, b) : estimate,
                        hitlab_facing(pair, best.normal, &overlap), a->radius, b->radius);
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
