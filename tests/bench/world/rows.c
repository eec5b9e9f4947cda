#include "world.h"

#include "base/base.h"

static const Row ROWS[] = {
    {"world-rays", run_world_race, RACE_RAYS, 0},   {"world-find", run_world_race, RACE_FIND, 0},
    {"world-churn", run_world_race, RACE_CHURN, 0}, {"world-movers", run_world_movers, 0, 0},
    {"world-memory", run_world_memory, 0, 0},
};

Suite world_suite(void) {
    return (Suite){ROWS, COUNT_OF(ROWS), .slow_count = 0};
}
