#include "circle.h"

HitCircle hit_circle(float x, float y, float radius) {
    const HitCircle circle = {x, y, radius};
    return circle;
}

bool hit_circles(HitCircle a, HitCircle b) {
    const float x = a.x - b.x;
    const float y = a.y - b.y;
    const float range = a.radius + b.radius;

    if (is_close_call(x * x + y * y, range * range) || a.radius < 0 || b.radius < 0) {
        return hitlab_circles_exactly(a.x, a.y, a.radius, b.x, b.y, b.radius);
    }
    return x * x + y * y < range * range;
}
