/* How far and which way. The best normal is square to an edge, or joins the two nearest corners. */
#include "pair.h"

/* The corner or edge that leads in some direction, and its stretch across that direction. */
typedef struct LeadingFace {
    double height, low, high;
} LeadingFace;

Separation hitlab_widest_side(const ShapePair *pair) {
    const PairSides *sides = &pair->sides;
    assert(sides->twins > 0);
    Duo squares[2 * MAX_TWINS]; /* of the true gaps, with their signs: that needs no roots */
    int32_t i = 0;
    do {
        const Duo weights = twin_dot(sides->normals[i], sides->normals[i]);
        const Duo square = duo_div(duo_mul(sides->gaps[i], duo_abs(sides->gaps[i])),
                                   duo_add(weights, duo_both(NEARLY_ZERO)));
        squares[i] = duo_choose(duo_less(duo_both(0), weights), square, duo_both(-INFINITY));
    } while (++i < sides->twins);
    const int32_t place = place_of_most(squares, sides->twins);
    const Duo normal = twin_half(&sides->normals[place >> 1], place);
    const double length = duo_length(normal);
    if (length == 0) {
        return MAKE(Separation){duo(0, -1), -INFINITY}; /* any way is out, so go up */
    }
    const double gap = duo_half(&sides->gaps[place >> 1], place);
    return MAKE(Separation){duo_div(normal, duo_both(length)), gap / length};
}

/* Minus the squared distances from two points to the nearest corner. */
static inline Duo nearness(Twin points, const Outline *outline) {
    Duo least = duo_both(INFINITY);
    for (int32_t i = 0; i < outline->twins; i++) {
        const Twin straight = twin_sub(outline->corners[i], points);
        const Twin crossed = twin_sub(twin_swap(outline->corners[i]), points);
        least = duo_min(least, duo_min(twin_dot(straight, straight), twin_dot(crossed, crossed)));
    }
    return duo_negate(least);
}

static inline Duo corner_with_most(const Outline *outline, const Duo *values) {
    return outline_corner(outline, place_of_most(values, outline->twins));
}

static inline Duo corner_nearest_to_outline(const Outline *own, const Outline *other) {
    if (own->count == 1) {
        return outline_corner(own, 0);
    }
    Duo values[MAX_TWINS];
    int32_t i = 0;
    do {
        values[i] = nearness(own->corners[i], other);
    } while (++i < own->twins);
    return corner_with_most(own, values);
}

static inline Duo corner_nearest_to_point(const Outline *own, Duo point) {
    Duo values[MAX_TWINS];
    int32_t i = 0;
    do {
        const Twin way = twin_sub(own->corners[i], twin_both(point));
        values[i] = duo_negate(twin_dot(way, way));
    } while (++i < own->twins);
    return corner_with_most(own, values);
}

CornerPair hitlab_nearest_corners(const ShapePair *pair) {
    const Duo on_a = corner_nearest_to_outline(&pair->a, &pair->b);
    return MAKE(CornerPair){on_a, corner_nearest_to_point(&pair->b, on_a)};
}

Separation hitlab_side_or_corners(const ShapePair *pair, Separation side, CornerPair corners) {
    const Duo between = duo_sub(corners.on_a, corners.on_b);
    const double length = duo_length(between);
    /* Where two sharp corners meet, a game wants an edge's normal, not one made of rounding. */
    const bool needs_side = pair->range == 0 && side.distance > -INFINITY;
    if (length <= (needs_side ? pair_noise(pair) : 0)) {
        return side;
    }
    const double gap =
        -outline_height(&pair->a, duo_negate(between)) - outline_height(&pair->b, between);
    const Duo distance = duo_both(gap / length);
    const DuoFlags is_better = duo_less(duo_both(side.distance), distance);
    return MAKE(Separation){duo_choose(is_better, duo_div(between, duo_both(length)), side.normal),
                            duo_x(duo_max(distance, duo_both(side.distance)))};
}

static inline LeadingFace leading_face(const Outline *outline, Duo direction, Duo across,
                                       double noise) {
    const double height = outline_height(outline, direction);
    Duo low = duo_both(INFINITY);
    Duo high = duo_both(-INFINITY);
    for (int32_t i = 0; i < outline->twins; i++) {
        const Duo heights = twin_dot(outline->corners[i], twin_both(direction));
        const Duo places = twin_dot(outline->corners[i], twin_both(across));
        const Duo if_behind =
            duo_if(duo_less(heights, duo_both(height - noise)), duo_both(INFINITY));
        low = duo_min(low, duo_add(places, if_behind));
        high = duo_max(high, duo_sub(places, if_behind));
    }
    return MAKE(LeadingFace){height, duo_least(low), duo_most(high)};
}

static ALWAYS_INLINE Facing facing_within(const ShapePair *pair, Duo normal, double noise,
                                          double *overlap) {
    const Duo across = duo_turned(normal);
    const LeadingFace a = leading_face(&pair->a, duo_negate(normal), across, noise);
    const LeadingFace b = leading_face(&pair->b, normal, across, noise);
    const double low = max_double(a.low, b.low);
    const double high = min_double(a.high, b.high);
    const Duo middle = duo_scale(across, (low + high) / 2);
    *overlap = high - low;
    return MAKE(Facing){normal, duo_sub(middle, duo_scale(normal, a.height)),
                        duo_add(middle, duo_scale(normal, b.height)), -a.height - b.height};
}

bool hitlab_faces_meet(const ShapePair *pair, Duo normal, Facing *facing) {
    double overlap = 0;
    *facing = facing_within(pair, normal, pair_noise(pair), &overlap);
    return overlap >= -pair_noise(pair);
}

/* Of two edges that are all but parallel, rounding may have picked the wrong one's normal. Then
 * only one end of the other seems to lead, and a coarser look finds the rest of it. */
Facing hitlab_facing(const ShapePair *pair, Duo normal) {
    Facing facing;
    double overlap = 0;
    return hitlab_faces_meet(pair, normal, &facing)
               ? facing
               : facing_within(pair, normal, pair->size * FINER_THAN_FLOAT, &overlap);
}
