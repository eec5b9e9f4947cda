/* One shape against an array of circles. */
#include "lanes.h"

enum { MASKS_AT_ONCE = 256, CIRCLES_AT_ONCE = MASKS_AT_ONCE * LANES };

HitFound hitlab_find_circles(const Lanes *lanes, const HitShape *shape, const HitCircle *circles,
                             size_t count, uint32_t *indices, size_t capacity) {
    if (count > HIT_MAX_COUNT) {
        return (HitFound){.status = HIT_TOO_MANY};
    }
    const HitRect box = hit_bounds(*shape);
    uint64_t total = 0;
    for (size_t start = 0; start < count; start += CIRCLES_AT_ONCE) {
        const size_t size = count - start < CIRCLES_AT_ONCE ? count - start : CIRCLES_AT_ONCE;
        uint8_t masks[MASKS_AT_ONCE + 8];
        lanes->filter_circles(&box, &circles[start], masks, size / LANES);
        memset(&masks[size / LANES], 0, 8);
        masks[size / LANES] = (uint8_t)((1U << size % LANES) - 1); /* the last few go unfiltered */

        for (size_t first = 0; first < size; first += 64) {
            for (uint64_t word = mask_word(&masks[first / LANES]); word != 0; word &= word - 1) {
                const size_t index = start + first + lowest_set_bit(word);
                const bool hit = shape->kind == HIT_CIRCLE
                                     ? hit_circles(shape->circle, circles[index])
                                     : hit_test(*shape, hit_shape_from_circle(circles[index]));
                if (hit && total < capacity) {
                    indices[total] = (uint32_t)index;
                }
                total += hit;
            }
        }
    }
    return found(total, capacity);
}

HitFound hit_find_circles(HitShape shape, const HitCircle *circles, size_t count, uint32_t *indices,
                          size_t capacity) {
    return hitlab_find_circles(hitlab_lanes_best(), &shape, circles, count, indices, capacity);
}
