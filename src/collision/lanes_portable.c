#include "lanes_outlines.h"

static bool portable_probe_circles(const Columns *columns, const Probe *probes, uint8_t *masks,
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

static void portable_probe_boxes(const Columns *columns, const Probe *probes, uint8_t *masks,
                                 size_t count) {
    for (size_t i = 0; i < count; i++) {
        const size_t a = probes[i].query;
        uint32_t overlaps = 0;
        for (uint32_t lane = 0; masks[i] >> lane != 0; lane++) {
            const size_t b = probes[i].first + lane;
            overlaps |= (uint32_t)((columns->x[a] < columns->right[b]) &
                                   (columns->x[b] < columns->right[a]) &
                                   (columns->y[a] < columns->bottom[b]) &
                                   (columns->y[b] < columns->bottom[a]))
                        << lane;
        }
        masks[i] &= (uint8_t)overlaps;
    }
}

static void portable_filter_rects(const HitRect *box, const HitRect *rects, uint8_t *masks,
                                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t mask = 0;
        for (uint32_t lane = 0; lane < LANES; lane++) {
            const HitRect rect = rects[i * LANES + lane];
            mask |= (uint32_t)((rect.left <= box->right) & (rect.top <= box->bottom) &
                               (box->left <= rect.right) & (box->top <= rect.bottom))
                    << lane;
        }
        masks[i] = (uint8_t)mask;
    }
}

static void portable_judge_outlines(const Outlines *a, const Outlines *b, int32_t verdicts[LANES]) {
    judge_in_lanes(a, b, verdicts);
}

const Lanes *hitlab_lanes_portable(void) {
    static const Lanes lanes = {"portable",
                                portable_probe_circles,
                                portable_probe_boxes,
                                portable_filter_circles,
                                portable_filter_rects,
                                portable_judge_outlines};
    return &lanes;
}

const Lanes *hitlab_lanes_best(void) {
    const Lanes *lanes = hitlab_lanes_avx2();
    lanes = lanes != NULL ? lanes : hitlab_lanes_sse2();
    return lanes != NULL ? lanes : hitlab_lanes_portable();
}
