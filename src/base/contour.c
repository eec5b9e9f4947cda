#include "base/contour.h"

Contour contour_of(HitShape shape) {
    const HitRect rect = shape.rect;
    Contour contour = {.count = 1};
    switch (shape.kind) {
    case HIT_POINT:
        contour.points[0] = vec_from(shape.point);
        break;
    case HIT_CIRCLE:
        contour = (Contour){{{shape.circle.x, shape.circle.y}}, 1, shape.circle.radius};
        break;
    case HIT_RECT:
        contour = (Contour){{{rect.left, rect.top},
                             {rect.right, rect.top},
                             {rect.right, rect.bottom},
                             {rect.left, rect.bottom}},
                            4,
                            0};
        break;
    case HIT_CAPSULE:
        contour = (Contour){
            {vec_from(shape.capsule.start), vec_from(shape.capsule.end)}, 2, shape.capsule.radius};
        break;
    case HIT_POLYGON:
        contour.count = (size_t)shape.polygon.count;
        for (size_t i = 0; i < contour.count; i++) {
            contour.points[i] = vec_from(shape.polygon.vertices[i]);
        }
        break;
    }
    return contour;
}

Contour contour_swept(Contour contour, Vec move) {
    for (size_t i = 0; i < contour.count; i++) {
        contour.points[contour.count + i] = vec_add(contour.points[i], move);
    }
    contour.count = convex_hull(contour.points, 2 * contour.count);
    return contour;
}
