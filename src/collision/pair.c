#include "pair.h"

/* For each of two directions, how far along it the outline begins. */
static inline Duo outline_start(const Outline *outline, Twin directions) {
    const Twin swapped = twin_swap(directions);
    Duo start = twin_dot(outline->corners[0], directions);
    if (outline->count == 1) {
        return start;
    }
    Duo swapped_start = twin_dot(outline->corners[0], swapped);
    for (int32_t i = 1; i < outline->twins; i++) {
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

void hitlab_find_sides(ShapePair *pair) {
    assert(pair->a.count + pair->b.count > 2);
    pair->range = (double)pair->a.polygon->radius + pair->b.polygon->radius;
    pair->size = duo_most(duo_max(pair->a.size, pair->b.size)) + pair->range;
    pair->sides.twins = 0;
    add_sides(&pair->sides, &pair->b, &pair->a, 1);
    add_sides(&pair->sides, &pair->a, &pair->b, -1);
}
