/* The shots scene, with shots that go up to 40 pixels a frame along each axis. */
#include "many.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Volley {
    HitFinder *finder;
    HitVec *moves;
    HitStrike *strikes;
    HitRect *ways;
} Volley;

static size_t find_strikes(void *state, const Crowd *crowd, HitPair *pairs) {
    const Volley *volley = state;
    const size_t shots = crowd->second_set;
    const HitFound found =
        hit_find_strikes(volley->finder, hit_set_of_circles(crowd->circles, shots), volley->moves,
                         hit_set_of_circles(&crowd->circles[shots], crowd->count - shots),
                         &volley->moves[shots], volley->strikes, shots);
    for (size_t i = 0; i < found.stored; i++) {
        pairs[i] = (HitPair){volley->strikes[i].shot, volley->strikes[i].target};
    }
    return found.stored;
}

static HitRect box_around_way(HitCircle circle, HitVec move) {
    const float reach = circle.radius + 0.01F;
    return (HitRect){circle.x + fminf(move.x, 0) - reach, circle.y + fminf(move.y, 0) - reach,
                     circle.x + fmaxf(move.x, 0) + reach, circle.y + fmaxf(move.y, 0) + reach};
}

/* What a careful caller would write: hit_sweep for each two whose ways have boxes that overlap. */
static size_t sweep_in_a_loop(void *state, const Crowd *crowd, HitPair *pairs) {
    const Volley *volley = state;
    const size_t shots = crowd->second_set;
    uint32_t *nearby = allocate(crowd->count, sizeof *nearby);
    for (size_t i = 0; i < crowd->count; i++) {
        volley->ways[i] = box_around_way(crowd->circles[i], volley->moves[i]);
    }
    size_t count = 0;
    for (uint32_t shot = 0; shot < shots; shot++) {
        const size_t found = plain_one_against_rects(volley->ways[shot], &volley->ways[shots],
                                                     crowd->count - shots, nearby);
        float earliest = 1;
        for (size_t i = 0; i < found; i++) {
            const size_t target = shots + nearby[i];
            const HitSweep sweep =
                hit_sweep(hit_shape_from_circle(crowd->circles[shot]), volley->moves[shot],
                          hit_shape_from_circle(crowd->circles[target]), volley->moves[target]);
            if (sweep.time < earliest) {
                earliest = sweep.time;
                pairs[count] = (HitPair){shot, nearby[i]};
            }
        }
        count += earliest < 1;
    }
    free(nearby);
    return count;
}

static void free_volley(void *state) {
    Volley *volley = state;
    hit_finder_free(volley->finder);
    free(volley->moves);
    free(volley->strikes);
    free(volley->ways);
    free(volley);
}

static Result measure_volley(Crowd *crowd, Method method) {
    Volley *volley = allocate(1, sizeof *volley);
    *volley = (Volley){hit_finder_new(), allocate(crowd->count, sizeof(HitVec)),
                       allocate(crowd->count, sizeof(HitStrike)),
                       allocate(crowd->count, sizeof(HitRect))};
    for (size_t i = 0; i < crowd->count; i++) {
        const float speed = i < crowd->second_set ? 20 : 1;
        volley->moves[i] = hit_vec(crowd->velocities[i].x * speed, crowd->velocities[i].y * speed);
    }
    method.state = volley;
    method.release = free_volley;
    return measure_method(crowd, method, FRAMES, INFINITY);
}

bool run_strikes(const Row *row) {
    Crowd crowd = crowd_new((Layout)row->variant, row->count);
    Result ours = {.milliseconds = INFINITY};
    Result peer = ours;
    for (const double end = cpu_milliseconds() + MIN_MILLISECONDS; cpu_milliseconds() < end;) {
        keep_faster(&ours, measure_volley(&crowd, (Method){"ours", .find = find_strikes}));
        keep_faster(&peer, measure_volley(&crowd, (Method){"plain-loop", .find = sweep_in_a_loop}));
    }
    print_race(row, &ours, &peer);
    putchar('\n');
    crowd_free(&crowd);
    return ours.signature == peer.signature || disagree(row, "strikes");
}
