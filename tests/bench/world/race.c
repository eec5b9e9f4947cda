/* The libraries take turns at the same work, and each one's median turn counts. */
#include "world.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { KEEPERS = 3, TURNS = 31, FRAMES_A_TURN = 32 };

typedef struct Entry {
    Keeper keeper;
    void *state;
    Answers answers;
    Step steps[MOVER_COUNT];
    uint64_t signatures[QUESTION_COUNT]; /* of what each question found in the latest turn */
    double nanoseconds[TURNS];           /* a question, or a mover's step and question */
    size_t differences;
} Entry;

static size_t questions_in(Race race) {
    return race == RACE_CHURN ? MOVER_COUNT : QUESTION_COUNT;
}

static double time_once(Entry *entry, Race race) {
    entry->answers.count = 0;
    const double start = cpu_milliseconds();
    if (race == RACE_CHURN) {
        entry->keeper.churn(entry->state, entry->steps, &entry->answers);
    } else {
        (race == RACE_RAYS ? entry->keeper.cast_rays : entry->keeper.find)(entry->state,
                                                                           &entry->answers);
    }
    return (cpu_milliseconds() - start) * 1e6 / (double)questions_in(race);
}

static void sign_answers(Entry *entry, Race race) {
    const Keeper *keeper = &entry->keeper;
    for (size_t i = 0, at = 0; i < questions_in(race); i++) {
        entry->signatures[i] = 0;
        for (; at < entry->answers.ends[i]; at++) {
            const uint64_t found = entry->answers.found[at];
            Random index = {keeper->body_index ? keeper->body_index(entry->state, found) : found};
            entry->signatures[i] += random_bits(&index);
        }
    }
}

static void take_turn(Entry *entry, Race race, uint32_t turn) {
    const uint32_t frames = race == RACE_CHURN ? FRAMES_A_TURN : 1;
    for (uint32_t frame = 0; frame < frames; frame++) {
        next_steps(entry->steps, turn * frames + frame);
        entry->nanoseconds[turn] += time_once(entry, race) / frames;
    }
    sign_answers(entry, race);
}

/* The peers have tolerances, so a few close calls may go the other way. */
static bool report(const Row *row, Entry *entries) {
    double times[KEEPERS];
    for (size_t i = 0; i < KEEPERS; i++) {
        times[i] = median(entries[i].nanoseconds, TURNS);
    }
    const size_t best = times[2] < times[1] ? 2 : 1;
    const size_t other = KEEPERS - best;
    const size_t questions = questions_in((Race)row->variant);
    const size_t differences = entries[1].differences + entries[2].differences;
    printf("workload=%s ours_ns=%.1f peer=%s peer_ns=%.1f ratio=%.2f %s_ns=%.1f found_each=%.2f "
           "differing=%zu/%zu\n",
           row->name, times[0], entries[best].keeper.name, times[best], times[best] / times[0],
           entries[other].keeper.name, times[other], entries->answers.count / (double)questions,
           differences, 2 * questions * TURNS);
    return differences <= questions * TURNS / 1000 || disagree(row, "answers");
}

bool run_world_race(const Row *row) {
    const Race race = (Race)row->variant;
    const Keeper keepers[KEEPERS] = {world_hitlab(), world_box2d(), world_chipmunk()};
    Level *level = level_new();
    Entry *entries = allocate(KEEPERS, sizeof *entries);
    for (size_t i = 0; i < KEEPERS; i++) {
        entries[i].keeper = keepers[i];
        entries[i].state = keepers[i].build(level);
        first_steps(level, entries[i].steps);
    }
    for (uint32_t turn = 0; turn < TURNS; turn++) {
        for (Entry *entry = entries; entry < entries + KEEPERS; entry++) {
            take_turn(entry, race, turn);
            for (size_t i = 0; i < questions_in(race); i++) {
                entry->differences += entry->signatures[i] != entries->signatures[i];
            }
        }
    }
    const bool agree = report(row, entries);
    for (size_t i = 0; i < KEEPERS; i++) {
        keepers[i].release(entries[i].state);
    }
    free(entries);
    free(level);
    return agree;
}
