/* hit_contact for any two rounded polygons. */
#include "pair.h"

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
    const Twin first = twin_both(twin_half(outline->corners[0], 0));
    Duo area = duo_both(0);
    Duo length = duo_both(0);
    for (int32_t i = 0; i < outline->twins; i++) {
        const Twin way = twin_sub(outline->corners[i], first);
        area = duo_add(area, twin_cross(way, outline->edges[i]));
        length = duo_max(length, duo_max(duo_abs(way.x), duo_abs(way.y)));
    }
    return duo_total(area) > duo_most(length) * noise;
}

/* The cores penetrate. An average of points that are in both is in both, since both are convex. */
static HitVec point_in_both_cores(const ShapePair *pair, HitVec otherwise) {
    if (pair->a.count == 1 || pair->b.count == 1) {
        return duo_rounded(twin_half((pair->a.count == 1 ? &pair->a : &pair->b)->corners[0], 0));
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
    return count > 0 ? duo_rounded(duo_div(sum, duo_both(count))) : otherwise;
}

HitContact hitlab_pair_contact(const RoundedPolygon *a, const RoundedPolygon *b) {
    ShapePair pair;
    hitlab_lay_out(&pair, a, b);
    Separation separation = hitlab_widest_side(&pair);
    const Sign estimate = hitlab_estimate_at_rest(&pair);
    const Sign sign = estimate == ZERO ? hitlab_gap_sign(a, b) : estimate;
    const bool cores_penetrate = sign == NEGATIVE && separation.distance < -pair_noise(&pair) &&
                                 separation.distance > -INFINITY;
    if (!cores_penetrate) {
        separation = hitlab_side_or_corners(&pair, separation, hitlab_nearest_corners(&pair));
    }
    double overlap = 0;
    HitContact contact =
        contact_from(sign, hitlab_facing(&pair, separation.normal, &overlap), a->radius, b->radius);
    if (cores_penetrate) {
        contact.point = point_in_both_cores(&pair, contact.point);
    }
    return contact;
}
