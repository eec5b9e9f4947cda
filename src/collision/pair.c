#include "pair.h"

/* Returns the largest coordinates. */
static inline Duo trace_outline(Outline *outline, const RoundedPolygon *polygon) {
    const int32_t count = polygon->count;
    assert(count >= 1 && count <= HIT_MAX_VERTICES);
    outline->count = count;
    outline->twins = (count + 1) / 2;
    Duo size = duo_both(0);
    Duo first = duo_at(&polygon->vertices[0]);
    for (int32_t i = 0; i < outline->twins; i++) {
        const int32_t at_second = 2 * i + 1 < count ? 2 * i + 1 : 0;
        const Duo second = duo_at(&polygon->vertices[at_second]);
        const Duo third = duo_at(&polygon->vertices[at_second + 1 < count ? at_second + 1 : 0]);
        outline->corners[i] = twin(first, second);
        outline->edges[i] = twin_sub(twin(second, third), outline->corners[i]);
        size = duo_max(size, duo_max(duo_abs(first), duo_abs(second)));
        first = third;
    }
    return size;
}

/* For each of two directions, how far along it the outline begins. */
static inline Duo outline_start(const Outline *outline, Twin directions) {
    const Twin swapped = twin_swap(directions);
    Duo start = duo_both(INFINITY);
    Duo swapped_start = start;
    for (int32_t i = 0; i < outline->twins; i++) {
        start = duo_min(start, twin_dot(outline->corners[i], directions));
        swapped_start = duo_min(swapped_start, twin_dot(outline->corners[i], swapped));
    }
    return duo_min(start, duo_swap(swapped_start));
}

/* `toward_a` is 1 if the edges are b's, and -1 if they are a's. */
static inline void add_sides(PairSides *sides, const Outline *own, const Outline *other,
                             double toward_a) {
    if (own->count == 1) {
        return;
    }
    const int32_t first = sides->twins;
    for (int32_t i = 0; i < own->twins; i++) {
        const Twin outward = {own->edges[i].y, duo_negate(own->edges[i].x)};
        sides->normals[first + i] = twin_scale(outward, duo_both(toward_a));
        sides->gaps[first + i] =
            duo_sub(outline_start(other, outward), twin_dot(own->corners[i], outward));
    }
    sides->twins = first + own->twins;
}

void hitlab_lay_out(ShapePair *pair, const RoundedPolygon *a, const RoundedPolygon *b) {
    assert(a->count + b->count > 2);
    const Duo size = duo_max(trace_outline(&pair->a, a), trace_outline(&pair->b, b));
    pair->range = (double)a->radius + b->radius;
    pair->size = duo_most(size) + pair->range;
    pair->sides.twins = 0;
    add_sides(&pair->sides, &pair->b, &pair->a, 1);
    add_sides(&pair->sides, &pair->a, &pair->b, -1);
}
