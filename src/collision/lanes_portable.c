#include "lanes.h"

static bool portable_filter_probes(const Columns *columns, const Probe *probes, uint8_t *masks,
                                   size_t count) {
    bool all_are_sure = true;
    for (size_t i = 0; i < count; i++) {
        const Probe probe = probes[i];
        uint32_t misses = 0;
        for (uint32_t lane = 0; masks[i] >> lane != 0; lane++) {
            const float x = columns->x[probe.first + lane] - columns->x[probe.query];
            const float y = columns->y[probe.first + lane] - columns->y[probe.query];
            const float range = columns->radius[probe.first + lane] + columns->radius[probe.query];
            const bool is_sure = !is_close_call(x * x + y * y, range * range);
            misses |= (uint32_t)(is_sure & (x * x + y * y > range * range)) << lane;
            all_are_sure &= is_sure;
        }
        masks[i] &= (uint8_t)~misses;
    }
    return all_are_sure;
}

/* Rounding a difference never carries it past a float, so this needs no margin. */
static void portable_filter_circles(const HitRect *box, const HitCircle *circles, uint8_t *masks,
                                    size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t mask = 0;
        for (uint32_t lane = 0; lane < LANES; lane++) {
            const HitCircle circle = circles[i * LANES + lane];
            const double x = max_double(box->left - circle.x, circle.x - box->right);
            const double y = max_double(box->top - circle.y, circle.y - box->bottom);
            mask |= (uint32_t)(max_double(x, y) <= circle.radius) << lane;
        }
        masks[i] = (uint8_t)mask;
    }
}

const Lanes *hitlab_lanes_portable(void) {
    static const Lanes lanes = {"portable", portable_filter_probes, portable_filter_circles};
    return &lanes;
}

const Lanes *hitlab_lanes_best(void) {
    const Lanes *lanes = hitlab_lanes_avx2();
    lanes = lanes != NULL ? lanes : hitlab_lanes_sse2();
    return lanes != NULL ? lanes : hitlab_lanes_portable();
}
