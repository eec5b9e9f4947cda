#include "finder.h"

#include <stdlib.h>

HitSet hit_set_of_circles(const HitCircle *circles, size_t count) {
    return MAKE(HitSet){circles, NULL, NULL, count};
}

HitSet hit_set_of_shapes(const HitShape *shapes, size_t count) {
    return MAKE(HitSet){NULL, shapes, NULL, count};
}

HitFinder *hit_finder_new(void) {
    return (HitFinder *)calloc(1, sizeof(HitFinder));
}

void hit_finder_free(HitFinder *finder) {
    if (finder != NULL) {
        free(finder->memory);
        free(finder);
    }
}

static void *carve(char **next, size_t count, size_t size) {
    void *array = *next;
    *next += count * size;
    return array;
}

/* The size depends on the number of shapes alone, never on where they are. */
static bool reserve(HitFinder *finder, size_t count) {
    if (finder->memory != NULL && count <= finder->capacity) {
        return true;
    }
    const size_t room = count + count / 8 + LANES; /* so that a growing crowd allocates seldom */
    const size_t spare_cells = (size_t)2 * MAX_GROUPS * SPARE_CELLS;
    const size_t bytes_each = 2 * sizeof(uint64_t) + 2 * sizeof(HitCircle) +
                              (2 + CELLS_PER_SHAPE) * sizeof(uint32_t) + sizeof(uint8_t);
    free(finder->memory); /* first, so that growing never needs room for both */
    /* calloc checks the product for overflow, and leaves no lane to be read uninitialised. */
    char *next = (char *)calloc(room + spare_cells * sizeof(uint32_t) / bytes_each + 1, bytes_each);
    finder->memory = next;
    if (next == NULL) {
        return false;
    }
    finder->capacity = room - LANES;
    finder->cells = (uint64_t *)carve(&next, room, sizeof(uint64_t));
    finder->spare_cells = (uint64_t *)carve(&next, room, sizeof(uint64_t));
    finder->columns.x = (float *)carve(&next, room, sizeof(float));
    finder->columns.y = (float *)carve(&next, room, sizeof(float));
    finder->columns.radius = (float *)carve(&next, room, sizeof(float));
    finder->bounding_circles = (HitCircle *)carve(&next, room, sizeof(HitCircle));
    finder->ids = (uint32_t *)carve(&next, room, sizeof(uint32_t));
    finder->members = (uint32_t *)carve(&next, room, sizeof(uint32_t));
    finder->starts =
        (uint32_t *)carve(&next, room * CELLS_PER_SHAPE + spare_cells, sizeof(uint32_t));
    finder->labels = (uint8_t *)carve(&next, room, sizeof(uint8_t));
    return true;
}

HitFound hitlab_find_pairs(const Lanes *lanes, HitFinder *finder, const HitSet *a, const HitSet *b,
                           HitPair *pairs, size_t capacity) {
    const size_t b_count = b != NULL ? b->count : 0;
    if (a->count > HIT_MAX_COUNT || b_count > HIT_MAX_COUNT) {
        return not_searched(HIT_TOO_MANY);
    }
    if (finder == NULL || !reserve(finder, a->count + b_count)) {
        return not_searched(HIT_NO_MEMORY);
    }
    uint32_t *table = finder->starts;
    for (size_t i = 0; i < (b != NULL ? 2U : 1U); i++) {
        Side *side = &finder->sides[i];
        hitlab_group(finder, side, i == 0 ? a : b, i == 0 ? 0 : (uint32_t)a->count, b == NULL);
        for (uint32_t j = 0; j < side->group_count; j++) {
            table += hitlab_build_grid(finder, side, &side->groups[j], table);
        }
    }
    return found(hitlab_search(lanes, finder, b != NULL, pairs, capacity), capacity);
}

HitFound hit_find_pairs(HitFinder *finder, HitSet set, HitPair *pairs, size_t capacity) {
    return hitlab_find_pairs(hitlab_lanes_best(), finder, &set, NULL, pairs, capacity);
}

HitFound hit_find_pairs_between(HitFinder *finder, HitSet a, HitSet b, HitPair *pairs,
                                size_t capacity) {
    return hitlab_find_pairs(hitlab_lanes_best(), finder, &a, &b, pairs, capacity);
}
