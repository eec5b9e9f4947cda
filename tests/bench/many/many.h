#ifndef BENCH_MANY_H
#define BENCH_MANY_H

#include "../bench.h"

#include <hitlab/collision.h>

typedef enum Layout {
    UNIFORM,
    MIXED,
    CLUSTERED,
    SHOTS,
    ONE_AGAINST_ALL,
    SINGLE_TESTS,
    /* Awkward scenes, timed against the uniform one of the same size. */
    WITH_GIANT,
    WITH_OUTLIER,
    ISLANDS,
    ON_A_ROW,
    ON_A_COLUMN,
    ON_A_DIAGONAL,
    WITH_INVALID,
    ALL_SIZES,
} Layout;

/* The same layout and count always give the same frames. */
typedef struct Crowd {
    Layout layout;
    size_t count;
    size_t second_set; /* where the enemies begin; `count` if there is only one set */
    HitCircle *start;
    HitVec *velocities;
    HitCircle *circles; /* at the current frame */
} Crowd;

Crowd crowd_new(Layout layout, size_t count);
void crowd_go_to(Crowd *crowd, int32_t frame);
void crowd_free(Crowd *crowd);

/* One way to find the hits of a frame. `find` stores up to PAIRS_PER_CIRCLE for each circle. */
typedef struct Method {
    char name[48];
    void *state;
    size_t (*find)(void *state, const Crowd *crowd, HitPair *pairs);
    void (*release)(void *state);
} Method;

enum { PAIRS_PER_CIRCLE = 4 };

typedef enum IndexKind { INDEX_TREE, INDEX_SWEEP, INDEX_HASH, INDEX_KINDS } IndexKind;

size_t chipmunk_setting_count(const Crowd *crowd);
IndexKind chipmunk_index_kind(size_t setting);
Method chipmunk_method(const Crowd *crowd, size_t setting);

/* The float formula that people paste, in a file of its own, compiled at -O2. */
bool plain_circles(HitCircle a, HitCircle b);
size_t plain_one_against_all(HitCircle one, const HitCircle *circles, size_t count,
                             uint32_t *indices);

#endif
