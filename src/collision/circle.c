#include <hitlab/collision.h>

HitCircle hit_circle(float x, float y, float radius) {
    return (HitCircle){x, y, radius};
}

bool hit_circles(HitCircle a, HitCircle b) {
    const double x = (double)a.x - b.x;
    const double y = (double)a.y - b.y;
    const double range = (double)a.radius + b.radius;
    return x * x + y * y < range * range;
}
