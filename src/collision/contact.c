#include "measure.h"

typedef struct Average {
    Point sum;
    int32_t count;
} Average;

/* Adds the ends of the part of a segment that lies inside `polygon`, which has edges. */
static void add_part_inside(Average *average, Point from, Point to, const DoublePolygon *polygon) {
    double enter = 0;
    double leave = 1;
    bool has_edge = false;
    for (int32_t i = 0; i < polygon->count; i++) {
        const Point edge =
            point_sub(polygon->vertices[(i + 1) % polygon->count], polygon->vertices[i]);
        const Point inward = {-edge.y, edge.x};
        const double start = point_dot(point_sub(from, polygon->vertices[i]), inward);
        const double end = point_dot(point_sub(to, polygon->vertices[i]), inward);
        has_edge |= edge.x != 0 || edge.y != 0;
        if (start < 0 && end < 0) {
            return;
        }
        enter = start < 0 ? max_double(enter, start / (start - end)) : enter;
        leave = end < 0 ? min_double(leave, start / (start - end)) : leave;
    }
    if (has_edge && enter <= leave + ROUNDING_BOUND) {
        average->sum = point_add(average->sum, point_between(from, to, (enter + leave) / 2));
        average->count++;
    }
}

/* A polygon with no area has only its two sides, not its ends, so it cannot do the clipping. */
static bool has_area(const DoublePolygon *polygon, double noise) {
    const Separation self = hitlab_separation(polygon, polygon);
    return self.distance + 2 * polygon->radius < -noise;
}

static void add_edges_inside(Average *average, const DoublePolygon *edges,
                             const DoublePolygon *polygon) {
    for (int32_t i = 0; i < edges->count; i++) {
        add_part_inside(average, edges->vertices[i], edges->vertices[(i + 1) % edges->count],
                        polygon);
    }
}

/* The cores penetrate. An average of points that are in both is in both, since both are convex. */
static Point point_in_both_cores(const DoublePolygon *a, const DoublePolygon *b, Point otherwise) {
    const double noise = hitlab_noise(a, b);
    Average average = {{0, 0}, 0};
    if (has_area(b, noise) || !has_area(a, noise)) {
        add_edges_inside(&average, a, b);
    }
    if (has_area(a, noise)) {
        add_edges_inside(&average, b, a);
    }
    return average.count > 0 ? point_scale(average.sum, 1.0 / average.count) : otherwise;
}

static Point point_in_both(const DoublePolygon *a, const DoublePolygon *b, Separation separation,
                           PointPair facing) {
    const double range = a->radius + b->radius;
    /* Each radius takes its share of the way between the cores. */
    const double share = range > 0 ? a->radius / range : 0.5;
    const Point between_cores = point_between(facing.on_a, facing.on_b, share);
    const bool cores_penetrate = separation.distance + range < -hitlab_noise(a, b);
    return cores_penetrate ? point_in_both_cores(a, b, between_cores) : between_cores;
}

/* The exact verdict says this length is above zero, even if rounding does not. */
static float positive_length(double length) {
    return to_finite_float(max_double(length, FLT_MIN));
}

HitContact hitlab_polygons_contact(const RoundedPolygon *a, const RoundedPolygon *b) {
    const Sign sign = hitlab_gap_sign(a, b);
    const DoublePolygon double_a = hitlab_in_double(a, MAKE(Point){0, 0});
    const DoublePolygon double_b = hitlab_in_double(b, MAKE(Point){0, 0});
    const Separation separation = hitlab_separation(&double_a, &double_b);
    const PointPair facing = hitlab_facing_points(&double_a, &double_b, separation.normal);
    const Point point = sign == NEGATIVE ? point_in_both(&double_a, &double_b, separation, facing)
                                         : point_between(facing.on_a, facing.on_b, 0.5);
    return MAKE(HitContact){sign == NEGATIVE,
                            sign == NEGATIVE ? positive_length(-separation.distance) : 0,
                            sign == POSITIVE ? positive_length(separation.distance) : 0,
                            point_rounded(separation.normal),
                            point_rounded(point),
                            point_rounded(facing.on_a),
                            point_rounded(facing.on_b)};
}

HitContact hit_contact(HitShape a, HitShape b) {
    RoundedPolygon polygon_a;
    RoundedPolygon polygon_b;
    if (hitlab_unpack(&a, &polygon_a) != HIT_VALID || hitlab_unpack(&b, &polygon_b) != HIT_VALID) {
        return MAKE(HitContact){false, 0, FLT_MAX, {0, 0}, {0, 0}, {0, 0}, {0, 0}};
    }
    return hitlab_polygons_contact(&polygon_a, &polygon_b);
}
