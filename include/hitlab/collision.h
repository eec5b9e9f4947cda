#ifndef HITLAB_COLLISION_H
#define HITLAB_COLLISION_H

#include <stdbool.h>

typedef struct HitCircle {
    float x, y, radius;
} HitCircle;

HitCircle hit_circle(float x, float y, float radius);

/* x*x + y*y < range*range: x and y lie between the centres, range is the sum of the radii. */
bool hit_circles(HitCircle a, HitCircle b);

#endif
