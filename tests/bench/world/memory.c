/* What a world takes from the heap, by glibc's own count. */
#include "world.h"

#include <hitlab/world.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAP_SIDE = 256 };

static double heap_bytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)heap.uordblks + (double)heap.hblkhd;
}

bool run_world_memory(const Row *row) {
    Level *level = level_new();
    const double at_first = heap_bytes();
    HitWorld *world = hit_world_new();
    bool added = true;
    for (size_t i = 0; i < BODY_COUNT; i++) {
        const Thing *thing = &level->bodies[i];
        added &= hit_world_add(world, hit_body(thing->shape, thing->position)) != 0;
    }
    const double with_bodies = heap_bytes();
    const HitBody block = hit_body(hit_shape_rect(0, 0, 1, 1), hit_vec(0, 0));
    added &= hit_world_add_tiles(world, (HitTiles){.columns = MAP_SIDE,
                                                   .rows = MAP_SIDE,
                                                   .tile_size = {1, 1},
                                                   .kinds = &block,
                                                   .kind_count = 1}) != 0;
    const double with_tiles = heap_bytes();
    printf("workload=%s bytes_a_body=%.1f bytes_a_tile=%.2f\n", row->name,
           (with_bodies - at_first) / BODY_COUNT,
           (with_tiles - with_bodies) / (MAP_SIDE * MAP_SIDE));
    hit_world_free(world);
    free(level);
    return added;
}
