#include "../bench.h"

Suite pairs_suite(void) {
    return (Suite){.count = 0};
}
