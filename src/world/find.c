/* What a shape overlaps, and what is nearest to it. */
#include "question.h"

/* The lowest ids found so far are kept in the caller's array as a heap, with the highest on top. */
typedef struct Overlaps {
    Placed placed;
    HitId *ids;
    size_t capacity;
    uint64_t count;
} Overlaps;

typedef struct NearestSearch {
    Placed placed;
    HitNearest nearest;
} NearestSearch;

static void sink_id(HitId *heap, size_t count, HitId id) {
    size_t place = 0;
    for (size_t child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= id) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = id;
}

static void keep_id(Overlaps *overlaps, HitId id) {
    HitId *heap = overlaps->ids;
    if (overlaps->count < overlaps->capacity) {
        size_t place = (size_t)overlaps->count;
        for (; place > 0 && heap[(place - 1) / 2] < id; place = (place - 1) / 2) {
            heap[place] = heap[(place - 1) / 2];
        }
        heap[place] = id;
    } else if (overlaps->capacity > 0 && id < heap[0]) {
        sink_id(heap, overlaps->capacity, id);
    }
    overlaps->count++;
}

static void meet_for_overlap(Visit *visit, const Piece *piece) {
    Overlaps *overlaps = (Overlaps *)visit->context;
    bool hits = hitlab_placed_hit(&overlaps->placed, &piece->placed);
    if (!hits && is_bare_point(&overlaps->placed)) {
        const Sealers sealers = sealers_of(visit, piece, true);
        hits = hitlab_is_sealed_in(&sealers, &piece->placed, overlaps->placed.core.vertices[0]);
    }
    if (hits) {
        keep_id(overlaps, piece->id);
    }
}

static HitFound find_overlaps(const HitWorld *world, const HitShape *shape, HitFilter filter,
                              HitId *ids, size_t capacity) {
    Overlaps overlaps;
    const HitStatus status = check_question(world, shape, &overlaps.placed);
    if (status != HIT_OK) {
        return found_nothing(status);
    }
    overlaps.ids = ids;
    overlaps.capacity = ids == NULL ? 0 : capacity;
    overlaps.count = 0;
    Visit visit = visit_for(world, filter.layers, filter.skip, meet_for_overlap, &overlaps);
    hitlab_visit_area(&visit, placed_area(&overlaps.placed));
    const HitFound found = found_of(overlaps.count, overlaps.capacity);
    for (size_t count = found.stored; ids != NULL && count > 1; count--) {
        const HitId last = ids[count - 1];
        ids[count - 1] = ids[0];
        sink_id(ids, count - 1, last);
    }
    return found;
}

HitFound hit_world_find(const HitWorld *world, HitShape shape, uint32_t layers, HitId *ids,
                        size_t capacity) {
    return find_overlaps(world, &shape, filter_of_layers(layers), ids, capacity);
}

HitFound hit_world_find_with(const HitWorld *world, HitShape shape, HitFilter filter, HitId *ids,
                             size_t capacity) {
    return find_overlaps(world, &shape, with_default_layers(filter), ids, capacity);
}

/* A little more than the distance, which was rounded. */
static Area area_within(const Placed *placed, double distance) {
    return area_grown(placed_area(placed), distance * (1 + 0x1p-20));
}

static void meet_for_nearest(Visit *visit, const Piece *piece) {
    NearestSearch *search = (NearestSearch *)visit->context;
    HitNearest *nearest = &search->nearest;
    if (!areas_meet(area_within(&search->placed, nearest->distance), placed_area(&piece->placed))) {
        return;
    }
    const HitContact contact = hitlab_polygons_contact(&search->placed.core, &piece->placed.core);
    if (contact.gap < nearest->distance ||
        (contact.gap == nearest->distance && (nearest->id == 0 || piece->id < nearest->id))) {
        *nearest = MAKE(HitNearest){HIT_OK, piece->id, contact.gap, contact.normal, contact.on_b};
    }
}

/* It looks in ever larger squares, until one holds all that could be nearer than the best. */
static void search_outward(Visit *visit, NearestSearch *search) {
    const Area everything = area_of(hitlab_tree_bounds(&visit->world->tree));
    const Area own = placed_area(&search->placed);
    const double least = max_double(longer_side(area_extent(own)), 1) * 0x1p-10;
    double reach = max_double(longer_side(area_size(own)), least);
    for (;;) {
        reach = min_double(reach, search->nearest.distance);
        hitlab_visit_area(visit, area_within(&search->placed, reach));
        if (search->nearest.distance <= reach || area_holds(area_grown(own, reach), everything)) {
            return;
        }
        reach *= 3;
    }
}

HitNearest hit_world_nearest(const HitWorld *world, HitShape shape, float range, HitFilter filter) {
    NearestSearch search;
    HitNearest none = {check_question(world, &shape, &search.placed), 0, 0, {0, 0}, {0, 0}};
    if (none.status == HIT_OK && !(range >= 0)) {
        none.status = HIT_BAD_NUMBER;
    }
    if (none.status != HIT_OK || tree_is_empty(&world->tree)) {
        return none;
    }
    search.nearest = none;
    search.nearest.distance = range;
    Visit visit = visit_for(world, with_default_layers(filter).layers, filter.skip,
                            meet_for_nearest, &search);
    search_outward(&visit, &search);
    return search.nearest.id == 0 ? none : search.nearest;
}
