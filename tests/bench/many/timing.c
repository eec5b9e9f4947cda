#include "many.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Result measure_method(Crowd *crowd, Method method, int32_t frames, double give_up) {
    HitPair *pairs = allocate(PAIRS_PER_CIRCLE * crowd->count, sizeof *pairs);
    double times[FRAMES + 1];
    Result result = {.milliseconds = 0};
    int32_t frame = 0;
    for (int32_t slow_frames = 0; frame <= frames && slow_frames <= frames / 2; frame++) {
        crowd_go_to(crowd, frame);
        if (method.prepare != NULL) {
            method.prepare(method.state, crowd);
        }
        const double start = cpu_milliseconds();
        result.pair_count = method.find(method.state, crowd, pairs);
        times[frame] = cpu_milliseconds() - start;
        slow_frames += frame > 0 && times[frame] >= give_up;
        for (size_t i = 0; i < result.pair_count; i++) {
            const uint32_t b = pairs[i].b % (uint32_t)crowd->second_set;
            result.signature += random_bits(&(Random){(uint64_t)pairs[i].a << 32 | b});
        }
    }
    result.milliseconds = median(&times[1], (size_t)frame - 1);
    memcpy(result.name, method.name, sizeof result.name);
    method.release(method.state);
    free(pairs);
    return result;
}

void keep_faster(Result *best, Result result) {
    *best = result.milliseconds < best->milliseconds ? result : *best;
}

void print_race(const Row *row, const Result *ours, const Result *peer) {
    printf("workload=%s ours_ms=%.4f peer=%s peer_ms=%.4f ratio=%.2f pairs=%zu", row->name,
           ours->milliseconds, peer->name, peer->milliseconds,
           peer->milliseconds / ours->milliseconds, ours->pair_count);
}
