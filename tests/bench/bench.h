/* What the suites of hitlab-bench share. Each folder here is one suite, in C or C++. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `run` measures, prints a line that begins "workload=NAME", and returns false on a failure. */
typedef struct Row {
    const char *name;
    bool (*run)(const struct Row *row);
    int32_t variant; /* these two mean whatever `run` takes them to */
    size_t count;
} Row;

typedef struct Suite {
    const Row *rows;
    size_t count;
    size_t slow_count; /* the last rows, which run only when named */
} Suite;

Suite many_suite(void);
Suite pairs_suite(void);
Suite world_suite(void);

/* The time this thread has run, so that other programs do not count. Reading it takes about as
 * long as a system call. */
double cpu_milliseconds(void);

/* Sorts the values. */
double median(double *values, size_t count);

/* Zeroed, and never NULL: the benchmark ends if memory runs out. */
void *allocate(size_t count, size_t size);

/* Says that the row's `results`, such as "pairs", differ from the peer's. Returns false. */
bool disagree(const Row *row, const char *results);

#ifdef __cplusplus
}
#endif

#endif
