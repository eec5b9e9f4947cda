/* hitlab-bench [WORKLOAD...]: see tests/README.md for the method. */
#include "bench.h"

#include "base/base.h"

#include <stdio.h>
#include <string.h>

static Suite (*const SUITES[])(void) = {
    many_suite,
#ifdef BENCH_HAS_BOX2D
    pairs_suite,
    world_suite,
#endif
};

static const Row *find_row(const char *name) {
    for (size_t i = 0; i < COUNT_OF(SUITES); i++) {
        const Suite suite = SUITES[i]();
        for (size_t j = 0; j < suite.count; j++) {
            if (strcmp(suite.rows[j].name, name) == 0) {
                return &suite.rows[j];
            }
        }
    }
    return NULL;
}

static void report_unknown(const char *name) {
    fprintf(stderr, "hitlab-bench: unknown workload '%s'; there are:\n", name);
    for (size_t i = 0; i < COUNT_OF(SUITES); i++) {
        const Suite suite = SUITES[i]();
        for (size_t j = 0; j < suite.count; j++) {
            fprintf(stderr, "  %s\n", suite.rows[j].name);
        }
    }
}

static bool run(const Row *row) {
    const bool succeeded = row->run(row);
    fflush(stdout);
    return succeeded;
}

static bool run_all(void) {
    bool succeeded = true;
    for (size_t i = 0; i < COUNT_OF(SUITES); i++) {
        const Suite suite = SUITES[i]();
        for (size_t j = 0; j < suite.count - suite.slow_count; j++) {
            succeeded &= run(&suite.rows[j]);
        }
    }
    return succeeded;
}

int main(int argc, char *argv[]) {
    for (int i = 1; i < argc; i++) {
        if (find_row(argv[i]) == NULL) {
            report_unknown(argv[i]);
            return STATUS_BAD_INPUT;
        }
    }
#ifndef BENCH_HAS_BOX2D
    fputs("hitlab-bench: for all rows, build with Box2D 2.4 (libbox2d-dev) and C++\n", stderr);
#endif
    bool succeeded = argc > 1 || run_all();
    for (int i = 1; i < argc; i++) {
        succeeded &= run(find_row(argv[i]));
    }
    return succeeded ? STATUS_OK : STATUS_FAILED;
}
