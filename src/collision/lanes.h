/* The two inner loops that look at eight circles at a time, in a version for each kind of CPU.
 * They decide only what rounding cannot change. The rest gets the exact test, so all versions lead
 * to the same results. */
#ifndef HITLAB_LANES_H
#define HITLAB_LANES_H

#include "circle.h"

#include <string.h>
#ifdef _MSC_VER
#include <intrin.h>
#endif

enum { LANES = 8 };

/* Each array can be read LANES past its last circle. */
typedef struct Columns {
    float *x, *y, *radius;
} Columns;

/* Circle `query` against up to LANES circles from `first` on. */
typedef struct Probe {
    uint32_t query, first;
} Probe;

typedef struct Lanes {
    const char *name;
    /* Clears the bit in masks[i] of each circle that surely misses in probes[i].
     * Returns true if all the others surely hit, as they nearly always do. */
    bool (*filter_probes)(const Columns *columns, const Probe *probes, uint8_t *masks,
                          size_t count);
    /* Sets a bit for each of count * LANES circles whose bounding square may reach the box. */
    void (*filter_circles)(const HitRect *box, const HitCircle *circles, uint8_t *masks,
                           size_t count);
} Lanes;

/* NULL where the CPU or the compiler lacks the instructions. */
const Lanes *hitlab_lanes_avx2(void);
const Lanes *hitlab_lanes_sse2(void);
const Lanes *hitlab_lanes_portable(void);
const Lanes *hitlab_lanes_best(void);

/* The public searches, with the version chosen by the caller. `b` is NULL within one set. */
HitFound hitlab_find_circles(const Lanes *lanes, const HitShape *shape, const HitCircle *circles,
                             size_t count, uint32_t *indices, size_t capacity);
HitFound hitlab_find_pairs(const Lanes *lanes, HitFinder *finder, const HitSet *a, const HitSet *b,
                           HitPair *pairs, size_t capacity);

static inline HitFound not_searched(HitStatus why) {
    return MAKE(HitFound){why, 0, 0};
}

static inline HitFound found(uint64_t count, size_t capacity) {
    return count > capacity ? MAKE(HitFound){HIT_NO_ROOM, capacity, count}
                            : MAKE(HitFound){HIT_OK, (size_t)count, count};
}

/* Eight masks as one word. Walking its set bits takes far fewer branches than walking masks. */
static inline uint64_t mask_word(const uint8_t masks[8]) {
    uint64_t word = 0;
    memcpy(&word, masks, sizeof word);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word); /* the first mask belongs in the lowest bits */
#endif
    return word;
}

/* The word must not be 0. */
static inline uint32_t lowest_set_bit(uint64_t word) {
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(word);
#elif defined(_MSC_VER) && defined(_WIN64)
    unsigned long index = 0;
    _BitScanForward64(&index, word);
    return index;
#else
    uint32_t index = 0;
    while ((word >> index & 1) == 0) {
        index++;
    }
    return index;
#endif
}

static inline uint32_t take_lowest_bit(uint64_t *word) {
    const uint32_t bit = lowest_set_bit(*word);
    *word &= *word - 1;
    return bit;
}

#endif
