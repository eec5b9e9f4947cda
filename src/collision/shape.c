#include "rounded_polygon.h"

HitVec hit_vec(float x, float y) {
    return (HitVec){x, y};
}

HitShape hit_shape_from_circle(HitCircle circle) {
    return (HitShape){.kind = HIT_CIRCLE, .circle = circle};
}

HitShape hit_shape_from_rect(HitRect rect) {
    return (HitShape){.kind = HIT_RECT, .rect = rect};
}

HitShape hit_shape_point(float x, float y) {
    return (HitShape){.kind = HIT_POINT, .point = {x, y}};
}

HitShape hit_shape_circle(float x, float y, float radius) {
    return hit_shape_from_circle(hit_circle(x, y, radius));
}

HitShape hit_shape_rect(float x, float y, float width, float height) {
    return hit_shape_from_rect(hit_rect(x, y, width, height));
}

HitShape hit_shape_capsule(float x1, float y1, float x2, float y2, float radius) {
    return (HitShape){.kind = HIT_CAPSULE, .capsule = {{x1, y1}, {x2, y2}, radius}};
}

HitShape hit_shape_box(float x, float y, float width, float height, float degrees) {
    HitPlacement placement = hit_at(x, y);
    placement.degrees = degrees;
    return hit_place(hit_shape_from_rect(hit_rect_centered(0, 0, width, height)), placement);
}

HitShape hit_shape_polygon(const HitVec *vertices, int32_t count) {
    HitShape shape = {.kind = HIT_POLYGON};
    if (vertices == NULL) {
        return shape;
    }
    shape.polygon.count = count;
    for (int32_t i = 0; i < count && i < HIT_MAX_VERTICES; i++) {
        shape.polygon.vertices[i] = vertices[i];
    }
    return shape;
}

HitValidity hit_validate(HitShape shape) {
    RoundedPolygon rounded;
    return hitlab_unpack(&shape, &rounded);
}

HitRect hit_bounds(HitShape shape) {
    RoundedPolygon rounded;
    return hitlab_unpack(&shape, &rounded) == HIT_VALID ? hitlab_polygon_bounds(&rounded)
                                                        : (HitRect){0};
}
