/* The test of verdict.c in plain double, which is trusted wherever it is not a close call.
 *
 * Let S be the pair's size plus the motion's largest coordinate. The coordinates of a corner are
 * then exact and at most S, and those of an edge are at most 2S and within u of the truth.
 *
 * A side's gap is the difference of two dot products of a corner and an edge. Each is at most 4S^2
 * and takes three roundings, so is within 12u S^2. Subtracting adds 8u S^2, and a motion's part
 * 16u S^2: under 48u S^2 in all.
 *
 * The way from a point to a segment is within 9u S in each coordinate. (An error in how far along
 * the segment it lands adds only its own square to the squared distance.) Where the distance is
 * near the range, which is at most S, that puts its square within 28u S^2 and the range's within
 * 3u S^2. A square that underflows loses far less, since S^2 is at least 2^-298.
 *
 * So every value here has the right sign once it is beyond S^2 * ROUNDING_BOUND = 128u S^2. */
#include "pair.h"

/* The least squared distances from an outline's corners to two segments that begin at `starts`. */
static inline Duo corners_to_segments(const Outline *outline, Twin starts,
                                      const Segments *segments) {
    Duo least = squared_distances(twin_sub(outline->corners[0], starts), segments);
    if (outline->count == 1) {
        return least;
    }
    least = duo_min(least,
                    squared_distances(twin_sub(twin_swap(outline->corners[0]), starts), segments));
    for (int32_t i = 1; i < outline->twins; i++) {
        const Twin corners = outline->corners[i];
        least = duo_min(least, squared_distances(twin_sub(corners, starts), segments));
        least = duo_min(least, squared_distances(twin_sub(twin_swap(corners), starts), segments));
    }
    return least;
}

static inline Duo corners_to_edges(const Outline *corners, const Outline *edges,
                                   Duo shift_of_edges) {
    Duo least = duo_both(INFINITY);
    for (int32_t i = 0; i < edges->twins && edges->count > 1; i++) {
        const Segments segments = segments_along(edges->edges[i]);
        const Twin starts = twin_add(edges->corners[i], twin_both(shift_of_edges));
        least = duo_min(least, corners_to_segments(corners, starts, &segments));
    }
    return least;
}

static double squared_distance_of_outlines(const ShapePair *pair, Duo shift_of_a) {
    return duo_least(duo_min(corners_to_edges(&pair->a, &pair->b, duo_negate(shift_of_a)),
                             corners_to_edges(&pair->b, &pair->a, shift_of_a)));
}

static double squared_distance_on_the_way(const ShapePair *pair, Duo motion) {
    const Segments paths = segments_along(twin_both(motion));
    Duo least = duo_both(INFINITY);
    for (int32_t i = 0; i < pair->a.twins; i++) {
        least = duo_min(least, corners_to_segments(&pair->b, pair->a.corners[i], &paths));
    }
    return duo_least(least);
}

Sign hitlab_estimate_cores(const ShapePair *pair) {
    Duo widest = pair->sides.gaps[0];
    for (int32_t i = 1; i < pair->sides.twins; i++) {
        widest = duo_max(widest, pair->sides.gaps[i]);
    }
    return sure_sign(duo_most(widest), pair->size * pair->size * ROUNDING_BOUND);
}

Sign hitlab_estimate_at_rest(const ShapePair *pair) {
    const Sign cores = hitlab_estimate_cores(pair);
    if (pair->range == 0) {
        return cores;
    }
    const double excess =
        squared_distance_of_outlines(pair, duo_both(0)) - pair->range * pair->range;
    return min_sign(cores, sure_sign(excess, pair->size * pair->size * ROUNDING_BOUND));
}

/* The lowest of the corners along a direction, and minus the highest. */
static inline Duo outline_span(const Outline *outline, Twin direction) {
    Duo low = twin_dot(outline->corners[0], direction);
    Duo high = low;
    for (int32_t i = 1; i < outline->twins; i++) {
        const Duo heights = twin_dot(outline->corners[i], direction);
        low = duo_min(low, heights);
        high = duo_max(high, heights);
    }
    return duo(duo_least(low), -duo_most(high));
}

/* The widest gap that stays open all the way: along a side, or square to the motion. */
static inline double widest_lasting_gap(const ShapePair *pair, Duo motion) {
    const Twin across = twin_both(duo_turned(motion));
    Duo widest = duo_add(outline_span(&pair->a, across), duo_swap(outline_span(&pair->b, across)));
    for (int32_t i = 0; i < pair->sides.twins; i++) {
        const Duo change = twin_dot(pair->sides.normals[i], twin_both(motion));
        widest = duo_max(widest, duo_add(pair->sides.gaps[i], duo_min(change, duo_both(0))));
    }
    return duo_most(widest);
}

Sign hitlab_estimate_moving(const ShapePair *pair, Duo motion) {
    const double size = pair->size + duo_most(duo_abs(motion));
    const double doubt = size * size * ROUNDING_BOUND;
    const Sign cores = sure_sign(widest_lasting_gap(pair, motion), doubt);
    if (pair->range == 0 || cores == NEGATIVE) {
        return cores;
    }
    const double squared_range = pair->range * pair->range;
    const Sign on_the_way =
        sure_sign(squared_distance_on_the_way(pair, motion) - squared_range, doubt);
    if (on_the_way == NEGATIVE) {
        return NEGATIVE;
    }
    const double at_the_ends = min_double(squared_distance_of_outlines(pair, duo_both(0)),
                                          squared_distance_of_outlines(pair, motion));
    return min_sign(min_sign(cores, on_the_way), sure_sign(at_the_ends - squared_range, doubt));
}
