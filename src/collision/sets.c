#include "sets.h"

/* HitSet has no room for a third array. In a set of rectangles, `circles` holds this address, which
 * no caller's array can have, and `shapes` holds the rectangles. */
static const HitCircle MARK_OF_RECTS = {0, 0, -0x1.23456p7F};

HitSet hit_set_of_circles(const HitCircle *circles, size_t count) {
    return MAKE(HitSet){circles, NULL, NULL, count};
}

HitSet hit_set_of_rects(const HitRect *rects, size_t count) {
    return MAKE(HitSet){&MARK_OF_RECTS, (const HitShape *)(const void *)rects, NULL, count};
}

HitSet hit_set_of_shapes(const HitShape *shapes, size_t count) {
    return MAKE(HitSet){NULL, shapes, NULL, count};
}

SetView hitlab_view(const HitSet *set) {
    assert(set->count <= HIT_MAX_COUNT);
    SetView view = {NULL, NULL, NULL, set->layers, (uint32_t)set->count};
    if (set->circles == &MARK_OF_RECTS) {
        view.rects = (const HitRect *)(const void *)set->shapes;
    } else if (set->circles != NULL) {
        view.circles = set->circles;
    } else {
        view.shapes = set->shapes;
    }
    return view;
}

void hitlab_unpack_member(const SetView *set, uint32_t id, RoundedPolygon *polygon) {
    assert(id < set->count);
    HitShape made;
    if (set->circles != NULL) {
        made.kind = HIT_CIRCLE;
        made.circle = set->circles[id];
    } else if (set->rects != NULL) {
        made.kind = HIT_RECT;
        made.rect = set->rects[id];
    }
    const HitValidity validity =
        hitlab_unpack(set->shapes != NULL ? &set->shapes[id] : &made, polygon);
    assert(validity == HIT_VALID);
    (void)validity;
}
