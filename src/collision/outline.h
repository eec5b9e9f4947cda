/* A polygon laid out in double, so that two vertices or edges go at a time. */
#ifndef HITLAB_OUTLINE_H
#define HITLAB_OUTLINE_H

#include "duo.h"
#include "rounded_polygon.h"

enum { MAX_TWINS = HIT_MAX_VERTICES / 2 };

/* Each edge starts at the corner in the same place. An odd count is made up with the first again.
 */
typedef struct Outline {
    Twin corners[MAX_TWINS];
    Twin edges[MAX_TWINS];
    Duo size; /* the largest x and y, without signs */
    const RoundedPolygon *polygon;
    int32_t twins;
    int32_t count;
} Outline;

static ALWAYS_INLINE void trace_outline(Outline *outline, const RoundedPolygon *polygon) {
    const int32_t count = polygon->count;
    assert(count >= 1 && count <= HIT_MAX_VERTICES);
    const int32_t last = (count - 1) >> 1;
    const Duo start = duo_at(&polygon->vertices[0]);
    Duo first = start;
    Duo size = duo_both(0);
    for (int32_t i = 0; i < last; i++) {
        const Duo second = duo_at(&polygon->vertices[2 * i + 1]);
        const Duo third = duo_at(&polygon->vertices[2 * i + 2]);
        outline->corners[i] = twin(first, second);
        outline->edges[i] = twin(duo_sub(second, first), duo_sub(third, second));
        size = duo_max(size, duo_max(duo_abs(first), duo_abs(second)));
        first = third;
    }
    const bool is_odd = (count & 1) != 0;
    const Duo second = is_odd ? start : duo_at(&polygon->vertices[count - 1]);
    const Duo third = is_odd && count > 1 ? duo_at(&polygon->vertices[1]) : start;
    outline->corners[last] = twin(first, second);
    outline->edges[last] = twin(duo_sub(second, first), duo_sub(third, second));
    outline->size = duo_max(size, duo_max(duo_abs(first), duo_abs(second)));
    outline->polygon = polygon;
    outline->twins = last + 1;
    outline->count = count;
}

static inline Duo outline_corner(const Outline *outline, int32_t place) {
    return twin_half(&outline->corners[place >> 1], place);
}

/* How far it reaches along a direction, times that direction's length. */
static inline double outline_height(const Outline *outline, Duo direction) {
    Duo height = twin_dot(outline->corners[0], twin_both(direction));
    for (int32_t i = 1; i < outline->twins; i++) {
        height = duo_max(height, twin_dot(outline->corners[i], twin_both(direction)));
    }
    return duo_most(height);
}

/* Two segments from the origin. */
typedef struct Segments {
    Twin along;
    Duo per_square; /* 1 over the squared length */
} Segments;

static inline Segments segments_along(Twin along) {
    return MAKE(Segments){
        along, duo_div(duo_both(1), duo_add(twin_dot(along, along), duo_both(NEARLY_ZERO)))};
}

/* How far along each segment its nearest point is, from 0 to 1. */
static inline Duo nearest_shares(Twin points, const Segments *segments) {
    return duo_clamp(duo_mul(twin_dot(points, segments->along), segments->per_square), duo_both(0),
                     duo_both(1));
}

static inline Duo squared_distances(Twin points, const Segments *segments) {
    const Twin way =
        twin_sub(points, twin_scale(segments->along, nearest_shares(points, segments)));
    return twin_dot(way, way);
}

/* The place of the first largest among `twins` duos. */
static inline int32_t place_of_most(const Duo *values, int32_t twins) {
    Duo most = values[0];
    Duo places = duo(0, 1);
    Duo here = places;
    for (int32_t i = 1; i < twins; i++) {
        here = duo_add(here, duo_both(2));
        places = duo_max(places, duo_if(duo_less(most, values[i]), here));
        most = duo_max(most, values[i]);
    }
    const Duo if_beaten = duo_if(duo_less(most, duo_swap(most)), duo_both(2 * HIT_MAX_VERTICES));
    return (int32_t)duo_least(duo_add(places, if_beaten));
}

#endif
