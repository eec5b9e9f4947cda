#include "../bench.h"

Suite world_suite(void) {
    return (Suite){.count = 0};
}
