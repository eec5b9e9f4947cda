/* hitlab_unpack in its two steps, so that a plain miss need not pay for the second. */
#ifndef HITLAB_UNPACK_H
#define HITLAB_UNPACK_H

#include "rounded_polygon.h"

#include <string.h>

/* False if the kind or the count of vertices is bad. */
static inline bool copy_core(const HitShape *shape, RoundedPolygon *polygon) {
    HitVec *vertices = polygon->vertices;
    polygon->radius = 0;
    switch (shape->kind) {
    case HIT_POINT:
        polygon->count = 1;
        vertices[0] = shape->point;
        return true;
    case HIT_CIRCLE:
        polygon->count = 1;
        polygon->radius = shape->circle.radius;
        vertices[0] = MAKE(HitVec){shape->circle.x, shape->circle.y};
        return true;
    case HIT_CAPSULE:
        polygon->count = 2;
        polygon->radius = shape->capsule.radius;
        vertices[0] = shape->capsule.start;
        vertices[1] = shape->capsule.end;
        return true;
    case HIT_RECT:
        polygon->count = 4;
        vertices[0] = MAKE(HitVec){shape->rect.left, shape->rect.top};
        vertices[1] = MAKE(HitVec){shape->rect.right, shape->rect.top};
        vertices[2] = MAKE(HitVec){shape->rect.right, shape->rect.bottom};
        vertices[3] = MAKE(HitVec){shape->rect.left, shape->rect.bottom};
        return true;
    case HIT_POLYGON:
        polygon->count = shape->polygon.count;
        memcpy(vertices, shape->polygon.vertices, sizeof polygon->vertices);
        return polygon->count >= 3 && polygon->count <= HIT_MAX_VERTICES;
    }
    return false;
}

/* Also makes it clockwise. */
HitValidity hitlab_check_polygon(RoundedPolygon *polygon);

/* For the polygon that copy_core made of the shape. */
static inline HitValidity check_core(const HitShape *shape, RoundedPolygon *polygon) {
    if (shape->kind == HIT_POLYGON) {
        return hitlab_check_polygon(polygon);
    }
    /* These two hold all the numbers: a capsule's ends, or opposite corners of a rectangle. */
    const HitVec first = polygon->vertices[0];
    const HitVec last = polygon->vertices[polygon->count / 2];
    if (!is_finite_vec(first) || !is_finite_vec(last) || !is_finite(polygon->radius)) {
        return HIT_NOT_FINITE;
    }
    const bool is_inside_out = shape->kind == HIT_RECT && (last.x < first.x || last.y < first.y);
    return polygon->radius < 0 || is_inside_out ? HIT_NEGATIVE_SIZE : HIT_VALID;
}

#endif
