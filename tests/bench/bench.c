#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double cpu_milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (memory == NULL) {
        fputs("hitlab-bench: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

bool disagree(const Row *row, const char *results) {
    fprintf(stderr, "hitlab-bench: %s: the %s differ from the peer's\n", row->name, results);
    return false;
}
