/* Random numbers that are the same on every platform, which rand() is not. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct Random {
    uint64_t state; /* any value is a good seed */
} Random;

uint64_t random_bits(Random *random);

/* A whole number from 0 to `max`, both included, like DxLib's GetRand. */
uint32_t random_up_to(Random *random, uint32_t max);

/* From `low` up to, but not including, `high`. */
double random_between(Random *random, double low, double high);

#endif
