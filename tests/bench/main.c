/* hitlab-bench [WORKLOAD...]: see tests/README.md for the method. */
#include "bench.h"

#include "base/base.h"
#include "base/random.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct Workload {
    const char *name;
    Layout layout;
    size_t count;
} Workload;

static const Workload WORKLOADS[] = {
    {"uniform-1k", UNIFORM, 1000},
    {"uniform-10k", UNIFORM, 10000},
    {"uniform-100k", UNIFORM, 100000},
    {"uniform-1m", UNIFORM, 1000000},
    {"mixed-100k", MIXED, 100000},
    {"clustered-100k", CLUSTERED, 100000},
    {"shots-2000x500", SHOTS, 2500},
    {"one-vs-100k", ONE_AGAINST_ALL, 100000},
    {"circle-test", SINGLE_TESTS, 10000},
    {"giant-100k", WITH_GIANT, 100000},
    {"outlier-100k", WITH_OUTLIER, 100000},
    {"islands-100k", ISLANDS, 100000},
    {"row-100k", ON_A_ROW, 100000},
    {"column-100k", ON_A_COLUMN, 100000},
    {"diagonal-100k", ON_A_DIAGONAL, 100000},
    {"invalid-100k", WITH_INVALID, 100000},
    {"all-sizes-100k", ALL_SIZES, 100000},
};

enum {
    FRAMES = 15,
    TRIAL_FRAMES = 3,
    TRIAL_PASSES = 2,
    FINALISTS = INDEX_KINDS + 1,
    MAX_TRIAL_COUNT = 100000,
    MAX_SETTINGS = 64,
    MIN_MILLISECONDS = 3000
};

typedef struct Result {
    char name[48];
    double milliseconds;
    size_t pair_count;  /* in the last frame */
    uint64_t signature; /* of every frame's pairs, in any order */
} Result;

static double now_in_milliseconds(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)(time.tv_sec % 1000000) * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The median frame, after one to warm up. Ends early once the median cannot beat `give_up`. */
static Result measure(World *world, Method method, int32_t frames, double give_up) {
    HitPair *pairs = allocate(PAIRS_PER_CIRCLE * world->count, sizeof *pairs);
    double times[FRAMES + 1];
    Result result = {.milliseconds = 0};
    int32_t frame = 0;
    for (int32_t slow_frames = 0; frame <= frames && slow_frames <= frames / 2; frame++) {
        world_go_to(world, frame);
        const double start = now_in_milliseconds();
        result.pair_count = method.find(method.state, world, pairs);
        times[frame] = now_in_milliseconds() - start;
        slow_frames += frame > 0 && times[frame] >= give_up;
        for (size_t i = 0; i < result.pair_count; i++) {
            const uint32_t b = pairs[i].b % (uint32_t)world->second_set;
            result.signature += random_bits(&(Random){(uint64_t)pairs[i].a << 32 | b});
        }
    }
    qsort(&times[1], (size_t)frame - 1, sizeof *times, compare_doubles);
    result.milliseconds = times[1 + (frame - 1) / 2];
    memcpy(result.name, method.name, sizeof result.name);
    method.release(method.state);
    free(pairs);
    return result;
}

static size_t find_pairs(void *finder, const World *world, HitPair *pairs) {
    const HitSet first = hit_set_of_circles(world->circles, world->second_set);
    const HitSet second =
        hit_set_of_circles(&world->circles[first.count], world->count - first.count);
    const size_t room = PAIRS_PER_CIRCLE * world->count;
    return second.count > 0 ? hit_find_pairs_between(finder, first, second, pairs, room).stored
                            : hit_find_pairs(finder, first, pairs, room).stored;
}

static void free_finder(void *finder) {
    hit_finder_free(finder);
}

static Method our_pairs(void) {
    return (Method){"ours", hit_finder_new(), find_pairs, free_finder};
}

static const HitCircle PLAYER = {1000, 1000, 20};

static size_t as_pairs(const uint32_t *indices, size_t count, HitPair *pairs) {
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (HitPair){0, indices[i]};
    }
    return count;
}

static size_t find_ours_for_one(void *indices, const World *world, HitPair *pairs) {
    const HitFound found = hit_find_circles(hit_shape_from_circle(PLAYER), world->circles,
                                            world->count, indices, world->count);
    return as_pairs(indices, found.stored, pairs);
}

static size_t find_plain_for_one(void *indices, const World *world, HitPair *pairs) {
    return as_pairs(indices, plain_one_against_all(PLAYER, world->circles, world->count, indices),
                    pairs);
}

/* Both circle tests are called through a pointer, on the same pairs. */
static size_t test_singly(bool (*volatile test)(HitCircle, HitCircle), const World *world,
                          HitPair *pairs) {
    size_t count = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        for (uint32_t j = 0; j < 100; j++) {
            if (test(world->circles[i], world->circles[j])) {
                pairs[count++] = (HitPair){i, j};
            }
        }
    }
    return count;
}

static size_t test_ours_singly(void *state, const World *world, HitPair *pairs) {
    (void)state;
    return test_singly(hit_circles, world, pairs);
}

static size_t test_plain_singly(void *state, const World *world, HitPair *pairs) {
    (void)state;
    return test_singly(plain_circles, world, pairs);
}

static Method our_method(const World *world) {
    if (world->layout == ONE_AGAINST_ALL) {
        return (Method){"ours", allocate(world->count, sizeof(uint32_t)), find_ours_for_one, free};
    }
    return world->layout == SINGLE_TESTS ? (Method){"ours", NULL, test_ours_singly, free}
                                         : our_pairs();
}

static Method peer_method(World *world, size_t setting) {
    if (world->layout == ONE_AGAINST_ALL) {
        return (Method){"plain-loop", allocate(world->count, sizeof(uint32_t)), find_plain_for_one,
                        free};
    }
    world_go_to(world, 0);
    return world->layout == SINGLE_TESTS ? (Method){"plain-formula", NULL, test_plain_singly, free}
                                         : chipmunk_method(world, setting);
}

static void keep_faster(Result *best, Result result) {
    *best = result.milliseconds < best->milliseconds ? result : *best;
}

/* Each setting's best time in short trials, on a world that is no larger than it needs to be. */
static void run_trials(const World *world, size_t settings, double trials[MAX_SETTINGS]) {
    World sample =
        world_new(world->layout, world->count < MAX_TRIAL_COUNT ? world->count : MAX_TRIAL_COUNT);
    double best = INFINITY;
    for (size_t pass = 0; pass < TRIAL_PASSES; pass++) {
        for (size_t i = 0; i < settings; i++) {
            const double time =
                measure(&sample, peer_method(&sample, i), TRIAL_FRAMES, 1.3 * best).milliseconds;
            trials[i] = pass == 0 ? time : fmin(trials[i], time);
            best = fmin(best, time);
        }
    }
    world_free(&sample);
}

/* The best setting of each kind of index, then the best of the rest. Trials are noisy and kinds
 * scale differently, so the fastest few alone could leave out the real winner. */
static void choose_finalists(const World *world, size_t finalists[FINALISTS]) {
    const size_t settings = chipmunk_setting_count(world);
    double trials[MAX_SETTINGS] = {0};
    run_trials(world, settings, trials);
    for (size_t place = 0; place < FINALISTS; place++) {
        double best = INFINITY;
        for (size_t i = 0; i < settings; i++) {
            const bool qualifies = place >= INDEX_KINDS || chipmunk_index_kind(i) == place;
            if (qualifies && trials[i] < best) {
                best = trials[i];
                finalists[place] = i;
            }
        }
        trials[finalists[place]] = INFINITY;
    }
}

/* The finalists take turns with ours for the full run. */
static void race(World *world, Result *ours, Result *peer) {
    size_t finalists[FINALISTS] = {0};
    if (world->layout != ONE_AGAINST_ALL && world->layout != SINGLE_TESTS) {
        choose_finalists(world, finalists);
    }
    /* Short runs are repeated more, so that both sides meet the machine at its quietest. */
    const double end = now_in_milliseconds() + MIN_MILLISECONDS;
    for (size_t round = 0; round < FINALISTS || now_in_milliseconds() < end; round++) {
        const size_t best = finalists[round % FINALISTS];
        keep_faster(ours, measure(world, our_method(world), FRAMES, INFINITY));
        keep_faster(peer, measure(world, peer_method(world, best), FRAMES, peer->milliseconds));
    }
}

static void race_against_uniform(World *world, Result *ours, Result *peer) {
    World uniform = world_new(UNIFORM, world->count);
    for (const double end = now_in_milliseconds() + MIN_MILLISECONDS;
         now_in_milliseconds() < end;) {
        keep_faster(ours, measure(world, our_pairs(), FRAMES, INFINITY));
        keep_faster(peer, measure(&uniform, our_pairs(), FRAMES, INFINITY));
    }
    snprintf(peer->name, sizeof peer->name, "ours-uniform");
    world_free(&uniform);
}

static bool run(const Workload *workload) {
    World world = world_new(workload->layout, workload->count);
    Result ours = {.milliseconds = INFINITY};
    Result peer = ours;
    const bool is_awkward = workload->layout >= WITH_GIANT;
    (is_awkward ? race_against_uniform : race)(&world, &ours, &peer);
    printf("workload=%s ours_ms=%.4f peer=%s peer_ms=%.4f ratio=%.2f pairs=%zu\n", workload->name,
           ours.milliseconds, peer.name, peer.milliseconds, peer.milliseconds / ours.milliseconds,
           ours.pair_count);
    fflush(stdout);
    world_free(&world);
    if (!is_awkward && ours.signature != peer.signature) {
        fprintf(stderr, "hitlab-bench: %s: the pairs differ from the peer's\n", workload->name);
        return false;
    }
    return true;
}

static const Workload *find_workload(const char *name) {
    for (size_t i = 0; i < COUNT_OF(WORKLOADS); i++) {
        if (strcmp(WORKLOADS[i].name, name) == 0) {
            return &WORKLOADS[i];
        }
    }
    fprintf(stderr, "hitlab-bench: unknown workload '%s'; there are:\n", name);
    for (size_t i = 0; i < COUNT_OF(WORKLOADS); i++) {
        fprintf(stderr, "  %s\n", WORKLOADS[i].name);
    }
    return NULL;
}

int main(int argc, char *argv[]) {
    for (int i = 1; i < argc; i++) {
        if (find_workload(argv[i]) == NULL) {
            return STATUS_BAD_INPUT;
        }
    }
    bool all_agree = true;
    const size_t count = argc > 1 ? (size_t)argc - 1 : COUNT_OF(WORKLOADS);
    for (size_t i = 0; i < count; i++) {
        all_agree &= run(argc > 1 ? find_workload(argv[i + 1]) : &WORKLOADS[i]);
    }
    return all_agree ? STATUS_OK : STATUS_FAILED;
}
