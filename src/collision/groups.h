/* Working out what a grid must know of a group's shapes. */
#ifndef HITLAB_GROUPS_H
#define HITLAB_GROUPS_H

#include "finder.h"

typedef struct Spread {
    HitVec low, high; /* of the anchors */
    HitVec size;      /* the largest */
} Spread;

static const Spread NO_SPREAD = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}, {0, 0}};

static inline HitVec lower_each(HitVec a, HitVec b) {
    return MAKE(HitVec){min_float(a.x, b.x), min_float(a.y, b.y)};
}

static inline HitVec higher_each(HitVec a, HitVec b) {
    return MAKE(HitVec){max_float(a.x, b.x), max_float(a.y, b.y)};
}

static inline Spread spread_with(Spread spread, Extent extent) {
    return MAKE(Spread){lower_each(spread.low, extent.anchor),
                        higher_each(spread.high, extent.anchor),
                        higher_each(spread.size, extent.size)};
}

/* A size may have been rounded down, or have overflowed. */
static inline double size_limit(float size) {
    return min_double(size, 2.0 * FLT_MAX) * (1 + 0x1p-22);
}

static inline void add_group(Side *side, uint32_t first, uint32_t end, Spread spread) {
    assert(first < end && side->group_count < MAX_GROUPS);
    const Grid none = ZEROS;
    side->groups[side->group_count++] =
        MAKE(Group){first,
                    end - first,
                    {spread.low.x, spread.low.y, spread.high.x, spread.high.y},
                    size_limit(spread.size.x),
                    size_limit(spread.size.y),
                    UINT64_MAX,
                    0,
                    none};
}

/* Makes one group of the side's circles, if they are all valid and of about one size. */
bool hitlab_group_alike(HitFinder *finder, Side *side);

#endif
