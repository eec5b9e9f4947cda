#include "measure.h"

typedef struct Interval {
    double low, high;
} Interval;

DoublePolygon hitlab_in_double(const RoundedPolygon *polygon, Point shift) {
    DoublePolygon shifted = {{{0, 0}}, polygon->count, polygon->radius};
    for (int32_t i = 0; i < polygon->count; i++) {
        shifted.vertices[i] = point_add(point_from(polygon->vertices[i]), shift);
    }
    return shifted;
}

static double size_of(const DoublePolygon *polygon) {
    double size = polygon->radius;
    for (int32_t i = 0; i < polygon->count; i++) {
        size = max_double(size,
                          max_double(fabs(polygon->vertices[i].x), fabs(polygon->vertices[i].y)));
    }
    return size;
}

double hitlab_noise(const DoublePolygon *a, const DoublePolygon *b) {
    return max_double(size_of(a), size_of(b)) * ROUNDING_BOUND;
}

static Point furthest_vertex(const DoublePolygon *polygon, Point direction) {
    Point best = polygon->vertices[0];
    for (int32_t i = 1; i < polygon->count; i++) {
        if (point_dot(point_sub(polygon->vertices[i], best), direction) > 0) {
            best = polygon->vertices[i];
        }
    }
    return best;
}

Separation hitlab_separation_along(const DoublePolygon *a, const DoublePolygon *b, Point normal) {
    const Point between =
        point_sub(furthest_vertex(a, point_scale(normal, -1)), furthest_vertex(b, normal));
    return MAKE(Separation){normal, point_dot(between, normal) - (a->radius + b->radius)};
}

static void try_direction(Separation *best, const DoublePolygon *a, const DoublePolygon *b,
                          Point direction) {
    const double length = sqrt(point_dot(direction, direction));
    if (length > 0) {
        const Point normal = {direction.x / length, direction.y / length};
        const Separation tried = hitlab_separation_along(a, b, normal);
        if (tried.distance > best->distance) {
            *best = tried;
        }
    }
}

static Point outward_from_edge(const DoublePolygon *polygon, int32_t index) {
    const Point edge =
        point_sub(polygon->vertices[(index + 1) % polygon->count], polygon->vertices[index]);
    return MAKE(Point){edge.y, -edge.x};
}

static Point between_nearest_vertices(const DoublePolygon *a, const DoublePolygon *b) {
    Point nearest = point_sub(a->vertices[0], b->vertices[0]);
    for (int32_t i = 0; i < a->count; i++) {
        for (int32_t j = 0; j < b->count; j++) {
            const Point between = point_sub(a->vertices[i], b->vertices[j]);
            if (point_dot(between, between) < point_dot(nearest, nearest)) {
                nearest = between;
            }
        }
    }
    return nearest;
}

/* The best normal is square to an edge, or joins the two nearest vertices. */
Separation hitlab_separation(const DoublePolygon *a, const DoublePolygon *b) {
    Separation best = {{0, 0}, -INFINITY};
    for (int32_t i = 0; i < b->count; i++) {
        try_direction(&best, a, b, outward_from_edge(b, i));
    }
    for (int32_t i = 0; i < a->count; i++) {
        try_direction(&best, a, b, point_scale(outward_from_edge(a, i), -1));
    }
    /* Where two sharp corners meet, a game wants an edge's normal, not one made of rounding. */
    const Point between = between_nearest_vertices(a, b);
    if (best.distance == -INFINITY || a->radius + b->radius > 0 ||
        sqrt(point_dot(between, between)) > hitlab_noise(a, b)) {
        try_direction(&best, a, b, between);
    }
    if (best.distance == -INFINITY) {
        try_direction(&best, a, b,
                      MAKE(Point){0, -1}); /* equal centres: any way is out, so go up */
    }
    return best;
}

/* The vertex or edge that leads in `direction`, as a stretch along `across`. */
static Interval leading_face(const DoublePolygon *polygon, Point direction, Point across,
                             double noise) {
    const Point leader = furthest_vertex(polygon, direction);
    Interval face = {point_dot(leader, across), point_dot(leader, across)};
    for (int32_t i = 0; i < polygon->count; i++) {
        if (point_dot(point_sub(leader, polygon->vertices[i]), direction) <= noise) {
            face.low = min_double(face.low, point_dot(polygon->vertices[i], across));
            face.high = max_double(face.high, point_dot(polygon->vertices[i], across));
        }
    }
    return face;
}

static Point surface_point(const DoublePolygon *polygon, Point direction, Point across,
                           double position) {
    const Point leader = furthest_vertex(polygon, direction);
    const Point on_core =
        point_add(leader, point_scale(across, position - point_dot(leader, across)));
    return point_add(on_core, point_scale(direction, polygon->radius));
}

PointPair hitlab_facing_points(const DoublePolygon *a, const DoublePolygon *b, Point normal) {
    const Point back = point_scale(normal, -1);
    const Point across = {-normal.y, normal.x};
    const double noise = hitlab_noise(a, b);
    const Interval face_a = leading_face(a, back, across, noise);
    const Interval face_b = leading_face(b, normal, across, noise);
    const double middle =
        (max_double(face_a.low, face_b.low) + min_double(face_a.high, face_b.high)) / 2;
    return MAKE(PointPair){surface_point(a, back, across, middle),
                           surface_point(b, normal, across, middle)};
}
