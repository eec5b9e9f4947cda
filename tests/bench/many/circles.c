/* Circles, against Chipmunk2D, a plain loop, or our own time in the uniform scene. */
#include "many.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    TRIAL_FRAMES = 3,
    FINALISTS = INDEX_KINDS + 1,
    FIRST_TRIAL_COUNT = 10000,
    SECOND_TRIAL_COUNT = 100000,
    MAX_SETTINGS = 64
};

static size_t find_pairs(void *finder, const Crowd *crowd, HitPair *pairs) {
    HitSet first = hit_set_of_circles(crowd->circles, crowd->second_set);
    first.layers = crowd->layers;
    const HitSet second =
        hit_set_of_circles(&crowd->circles[first.count], crowd->count - first.count);
    const size_t room = PAIRS_PER_CIRCLE * crowd->count;
    return second.count > 0 ? hit_find_pairs_between(finder, first, second, pairs, room).stored
                            : hit_find_pairs(finder, first, pairs, room).stored;
}

static void free_finder(void *finder) {
    hit_finder_free(finder);
}

Method our_pairs(void) {
    return (Method){"ours", hit_finder_new(), find_pairs, free_finder, NULL};
}

static const HitCircle PLAYER = {1000, 1000, 20};

size_t indices_as_pairs(const uint32_t *indices, size_t count, HitPair *pairs) {
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (HitPair){0, indices[i]};
    }
    return count;
}

static size_t find_ours_for_one(void *indices, const Crowd *crowd, HitPair *pairs) {
    const HitFound found = hit_find_circles(hit_shape_from_circle(PLAYER), crowd->circles,
                                            crowd->count, indices, crowd->count);
    return indices_as_pairs(indices, found.stored, pairs);
}

static size_t find_plain_for_one(void *indices, const Crowd *crowd, HitPair *pairs) {
    return indices_as_pairs(
        indices, plain_one_against_all(PLAYER, crowd->circles, crowd->count, indices), pairs);
}

/* Both circle tests are called through a pointer, on the same pairs. */
static size_t test_singly(bool (*volatile test)(HitCircle, HitCircle), const Crowd *crowd,
                          HitPair *pairs) {
    size_t count = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        for (uint32_t j = 0; j < 100; j++) {
            if (test(crowd->circles[i], crowd->circles[j])) {
                pairs[count++] = (HitPair){i, j};
            }
        }
    }
    return count;
}

static size_t test_ours_singly(void *state, const Crowd *crowd, HitPair *pairs) {
    (void)state;
    return test_singly(hit_circles, crowd, pairs);
}

static size_t test_plain_singly(void *state, const Crowd *crowd, HitPair *pairs) {
    (void)state;
    return test_singly(plain_circles, crowd, pairs);
}

static Method our_method(const Crowd *crowd) {
    if (crowd->layout == ONE_AGAINST_ALL) {
        return (Method){"ours", allocate(crowd->count, sizeof(uint32_t)), find_ours_for_one, free,
                        NULL};
    }
    return crowd->layout == SINGLE_TESTS ? (Method){"ours", NULL, test_ours_singly, free, NULL}
                                         : our_pairs();
}

static Method peer_method(Crowd *crowd, size_t setting) {
    if (crowd->layout == ONE_AGAINST_ALL) {
        return (Method){"plain-loop", allocate(crowd->count, sizeof(uint32_t)), find_plain_for_one,
                        free, NULL};
    }
    crowd_go_to(crowd, 0);
    return crowd->layout == SINGLE_TESTS
               ? (Method){"plain-formula", NULL, test_plain_singly, free, NULL}
               : chipmunk_method(crowd, setting);
}

/* A short run on at most `most` circles for each setting whose time is not yet infinite. */
static void run_trials(const Crowd *crowd, size_t most, size_t settings,
                       double trials[MAX_SETTINGS]) {
    Crowd sample = crowd_new(crowd->layout, crowd->count < most ? crowd->count : most);
    double best = INFINITY;
    for (size_t i = 0; i < settings; i++) {
        if (trials[i] < INFINITY) {
            trials[i] =
                measure_method(&sample, peer_method(&sample, i), TRIAL_FRAMES, best).milliseconds;
            best = fmin(best, trials[i]);
        }
    }
    crowd_free(&sample);
}

/* Only those far behind the best of their kind: larger cells catch up once the caches are full. */
static void drop_hopeless(size_t settings, double trials[MAX_SETTINGS]) {
    for (size_t i = 0; i < settings; i++) {
        for (size_t j = 0; j < settings; j++) {
            if (chipmunk_index_kind(i) == chipmunk_index_kind(j) && trials[i] > 1.6 * trials[j]) {
                trials[i] = INFINITY;
            }
        }
    }
}

/* The best setting of each kind of index, then the best of the rest. Trials are noisy and kinds
 * scale differently, so the fastest few alone could leave out the real winner. */
static void choose_finalists(const Crowd *crowd, size_t finalists[FINALISTS]) {
    const size_t settings = chipmunk_setting_count(crowd);
    double trials[MAX_SETTINGS] = {0};
    run_trials(crowd, FIRST_TRIAL_COUNT, settings, trials);
    drop_hopeless(settings, trials);
    run_trials(crowd, SECOND_TRIAL_COUNT, settings, trials);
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
static void race(Crowd *crowd, Result *ours, Result *peer) {
    size_t finalists[FINALISTS] = {0};
    if (crowd->layout != ONE_AGAINST_ALL && crowd->layout != SINGLE_TESTS) {
        choose_finalists(crowd, finalists);
    }
    /* Short runs are repeated more, so that both sides meet the machine at its quietest. */
    const double end = cpu_milliseconds() + MIN_MILLISECONDS;
    for (size_t round = 0; round < FINALISTS || cpu_milliseconds() < end; round++) {
        const size_t best = finalists[round % FINALISTS];
        keep_faster(ours, measure_method(crowd, our_method(crowd), FRAMES, INFINITY));
        keep_faster(peer,
                    measure_method(crowd, peer_method(crowd, best), FRAMES, peer->milliseconds));
    }
}

static void race_against_uniform(Crowd *crowd, Result *ours, Result *peer) {
    Crowd uniform = crowd_new(UNIFORM, crowd->count);
    for (const double end = cpu_milliseconds() + MIN_MILLISECONDS; cpu_milliseconds() < end;) {
        keep_faster(ours, measure_method(crowd, our_pairs(), FRAMES, INFINITY));
        keep_faster(peer, measure_method(&uniform, our_pairs(), FRAMES, INFINITY));
    }
    snprintf(peer->name, sizeof peer->name, "ours-uniform");
    crowd_free(&uniform);
}

bool run_circles(const Row *row) {
    Crowd crowd = crowd_new((Layout)row->variant, row->count);
    Result ours = {.milliseconds = INFINITY};
    Result peer = ours;
    const bool is_awkward = (Layout)row->variant >= WITH_GIANT;
    (is_awkward ? race_against_uniform : race)(&crowd, &ours, &peer);
    print_race(row, &ours, &peer);
    putchar('\n');
    crowd_free(&crowd);
    return is_awkward || ours.signature == peer.signature || disagree(row, "pairs");
}
