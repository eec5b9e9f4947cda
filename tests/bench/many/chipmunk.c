/* Chipmunk2D's three spatial indexes, used directly, with no physics around them. */
#include "many.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>

enum { TREE, TREE_WITH_VELOCITY, SWEEP, FIRST_HASH, SETTINGS = FIRST_HASH + 7 * 3 };

typedef struct Object {
    const HitCircle *circle;
    const HitVec *velocity;
    uint32_t id;
} Object;

typedef struct Peer {
    cpSpatialIndex *index;
    Object *objects;
    size_t first_indexed, end_indexed; /* with two sets, the other one is looked up one by one */
    HitPair *pairs;
    size_t found, capacity;
} Peer;

static cpBB bounds_of(void *object) {
    const HitCircle circle = *((const Object *)object)->circle;
    return cpBBNewForCircle(cpv(circle.x, circle.y), circle.radius);
}

static cpVect velocity_of(void *object) {
    const HitVec velocity = *((const Object *)object)->velocity;
    return cpv(velocity.x * 60.0, velocity.y * 60.0); /* the tree expects a second's worth */
}

/* In double, as Chipmunk's own circle test is. */
static cpCollisionID test_pair(void *first, void *second, cpCollisionID id, void *data) {
    const Object *a = first;
    const Object *b = second;
    Peer *peer = data;
    const double x = (double)a->circle->x - b->circle->x;
    const double y = (double)a->circle->y - b->circle->y;
    const double range = (double)a->circle->radius + b->circle->radius;
    if (x * x + y * y < range * range && peer->found < peer->capacity) {
        peer->pairs[peer->found++] =
            a->id < b->id ? (HitPair){a->id, b->id} : (HitPair){b->id, a->id};
    }
    return id;
}

static size_t find(void *state, const Crowd *crowd, HitPair *pairs) {
    Peer *peer = state;
    peer->pairs = pairs;
    peer->found = 0;
    if (crowd->second_set == crowd->count) {
        cpSpatialIndexReindexQuery(peer->index, test_pair, peer);
        return peer->found;
    }
    cpSpatialIndexReindex(peer->index);
    for (size_t i = 0; i < crowd->count; i++) {
        if (i < peer->first_indexed || i >= peer->end_indexed) {
            cpSpatialIndexQuery(peer->index, &peer->objects[i], bounds_of(&peer->objects[i]),
                                test_pair, peer);
        }
    }
    return peer->found;
}

static void release(void *state) {
    Peer *peer = state;
    cpSpatialIndexFree(peer->index);
    free(peer->objects);
    free(peer);
}

static cpSpatialIndex *new_index(size_t setting, size_t count, Method *method) {
    static const char *const names[] = {"tree", "tree-with-velocity", "sweep"};
    static const double cell_sizes[] = {8, 12, 16, 24, 32, 48, 72};
    static const size_t cells_each[] = {1, 3, 10};
    if (setting >= FIRST_HASH) {
        const double size = cell_sizes[(setting - FIRST_HASH) / 3];
        const size_t cells = cells_each[(setting - FIRST_HASH) % 3];
        snprintf(method->name, sizeof method->name, "chipmunk-hash-%gpx-%zun", size, cells);
        return cpSpaceHashNew(size, (int)(cells * count), bounds_of, NULL);
    }
    snprintf(method->name, sizeof method->name, "chipmunk-%s", names[setting]);
    if (setting == SWEEP) {
        return cpSweep1DNew(bounds_of, NULL);
    }
    cpSpatialIndex *tree = cpBBTreeNew(bounds_of, NULL);
    if (setting == TREE_WITH_VELOCITY) {
        cpBBTreeSetVelocityFunc(tree, velocity_of);
    }
    return tree;
}

size_t chipmunk_setting_count(const Crowd *crowd) {
    return crowd->second_set < crowd->count ? 2 * SETTINGS : SETTINGS; /* either set indexed */
}

IndexKind chipmunk_index_kind(size_t setting) {
    if (setting % SETTINGS >= FIRST_HASH) {
        return INDEX_HASH;
    }
    return setting % SETTINGS == SWEEP ? INDEX_SWEEP : INDEX_TREE;
}

Method chipmunk_method(const Crowd *crowd, size_t setting) {
    const bool indexes_second = setting >= SETTINGS;
    Peer *peer = allocate(1, sizeof *peer);
    Method method = {.state = peer, .find = find, .release = release};
    *peer = (Peer){.objects = allocate(crowd->count, sizeof(Object)),
                   .first_indexed = indexes_second ? crowd->second_set : 0,
                   .end_indexed = indexes_second ? crowd->count : crowd->second_set,
                   .capacity = PAIRS_PER_CIRCLE * crowd->count};
    peer->index = new_index(setting % SETTINGS, peer->end_indexed - peer->first_indexed, &method);
    for (size_t i = 0; i < crowd->count; i++) {
        peer->objects[i] = (Object){&crowd->circles[i], &crowd->velocities[i], (uint32_t)i};
        if (i >= peer->first_indexed && i < peer->end_indexed) {
            cpSpatialIndexInsert(peer->index, &peer->objects[i], i);
        }
    }
    return method;
}
