#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert, this stays in an optimised build. */
static inline void insist(bool condition) {
    if (!condition) {
        abort();
    }
}

static inline char *terminated_copy(const uint8_t *data, size_t size) {
    char *copy = calloc(size + 1, 1);
    insist(copy != NULL);
    memcpy(copy, data, size);
    return copy;
}

#endif
