/* How far and which way, in double. Nothing here decides a verdict. */
#ifndef HITLAB_MEASURE_H
#define HITLAB_MEASURE_H

#include "rounded_polygon.h"

typedef struct Point {
    double x, y;
} Point;

typedef struct DoublePolygon {
    Point vertices[HIT_MAX_VERTICES];
    int32_t count;
    double radius;
} DoublePolygon;

/* Negative distance is depth. The normal has length 1 and points from b toward a. */
typedef struct Separation {
    Point normal;
    double distance;
} Separation;

typedef struct PointPair {
    Point on_a, on_b;
} PointPair;

static inline Point point_add(Point a, Point b) {
    return MAKE(Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b) {
    return MAKE(Point){a.x - b.x, a.y - b.y};
}

static inline Point point_scale(Point point, double factor) {
    return MAKE(Point){product(point.x, factor), product(point.y, factor)};
}

static inline Point point_between(Point from, Point to, double share) {
    return point_add(from, point_scale(point_sub(to, from), share));
}

static inline double point_dot(Point a, Point b) {
    return product(a.x, b.x) + product(a.y, b.y);
}

static inline Point point_from(HitVec v) {
    return MAKE(Point){v.x, v.y};
}

static inline double point_cross(Point a, Point b) {
    return product(a.x, b.y) - product(a.y, b.x);
}

static inline Point point_along(Arrow arrow) {
    return point_sub(point_from(arrow.head), point_from(arrow.tail));
}

static inline HitVec point_rounded(Point point) {
    return MAKE(HitVec){to_finite_float(point.x), to_finite_float(point.y)};
}

DoublePolygon hitlab_in_double(const RoundedPolygon *polygon, Point shift);

/* Lengths below this are rounding noise, for these two polygons. */
double hitlab_noise(const DoublePolygon *a, const DoublePolygon *b);

Separation hitlab_separation_along(const DoublePolygon *a, const DoublePolygon *b, Point normal);

/* Along the best normal: the gap, or the shortest way out. */
Separation hitlab_separation(const DoublePolygon *a, const DoublePolygon *b);

/* The points of the two surfaces that face each other along the normal. */
PointPair hitlab_facing_points(const DoublePolygon *a, const DoublePolygon *b, Point normal);

#endif
