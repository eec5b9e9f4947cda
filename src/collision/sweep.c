#include "measure.h"

/* A grazing circle is the slowest case: each step then halves what is left. */
enum { MAX_STEPS = 64 };

static const float JUST_BELOW_ONE = 1 - FLT_EPSILON / 2;

/* A segment has two faces in one place. The one that counts is the one being approached. */
static Point approached_normal(const DoublePolygon *a, const DoublePolygon *b,
                               Separation separation, Point motion) {
    const Separation other = hitlab_separation_along(a, b, point_scale(separation.normal, -1));
    const bool is_tie = other.distance >= separation.distance - hitlab_noise(a, b);
    return is_tie && point_dot(separation.normal, motion) > 0 ? other.normal : separation.normal;
}

/* They are known to meet. Each step closes the gap along the current normal. Convex shapes cannot
 * touch before that gap is closed, so no step goes too far. */
static HitSweep find_first_contact(const RoundedPolygon *polygon_a, const RoundedPolygon *polygon_b,
                                   Arrow moves) {
    const Point motion = point_sub(point_from(moves.head), point_from(moves.tail));
    const DoublePolygon b = hitlab_in_double(polygon_b, MAKE(Point){0, 0});
    DoublePolygon a = hitlab_in_double(polygon_a, MAKE(Point){0, 0});
    const double start_noise = hitlab_noise(&a, &b);
    Separation separation = hitlab_separation(&a, &b);
    Point normal = approached_normal(&a, &b, separation, motion);
    double time = 0;

    for (int32_t step = 0; step < MAX_STEPS && time < 1; step++) {
        const double closing_speed = -point_dot(separation.normal, motion);
        if (separation.distance <= start_noise || closing_speed <= 0) {
            break;
        }
        normal = separation.normal;
        time = min_double(time + separation.distance / closing_speed, 1);
        a = hitlab_in_double(polygon_a, point_scale(motion, time));
        separation = hitlab_separation(&a, &b);
    }
    /* The normal is best known at the end, unless rounding has already taken a beyond b. */
    const Point last = approached_normal(&a, &b, separation, motion);
    normal = point_dot(last, motion) < 0 ? last : normal;

    const PointPair facing = hitlab_facing_points(&a, &b, normal);
    const Point point = point_add(point_between(facing.on_a, facing.on_b, 0.5),
                                  point_scale(point_from(moves.tail), time));
    return MAKE(HitSweep){true, false, (float)min_double(time, JUST_BELOW_ONE),
                          point_rounded(normal), point_rounded(point)};
}

static const HitSweep SWEEP_MISS = {false, false, 1, {0, 0}, {0, 0}};

HitSweep hitlab_polygons_sweep(const RoundedPolygon *a, const RoundedPolygon *b, Arrow motion) {
    if (!hitlab_polygons_hit(a, b, motion)) {
        return SWEEP_MISS;
    }
    if (hitlab_polygons_hit(a, b, NO_MOTION)) {
        const HitContact contact = hitlab_polygons_contact(a, b);
        return MAKE(HitSweep){true, true, 0, contact.normal, contact.point};
    }
    return find_first_contact(a, b, motion);
}

HitSweep hit_sweep(HitShape a, HitVec move_a, HitShape b, HitVec move_b) {
    RoundedPolygon polygon_a;
    RoundedPolygon polygon_b;
    if (hitlab_unpack(&a, &polygon_a) != HIT_VALID || hitlab_unpack(&b, &polygon_b) != HIT_VALID ||
        !is_finite_vec(move_a) || !is_finite_vec(move_b)) {
        return SWEEP_MISS;
    }
    return hitlab_polygons_sweep(&polygon_a, &polygon_b, MAKE(Arrow){move_b, move_a});
}

HitSweep hit_ray(HitVec origin, HitVec reach, HitShape shape) {
    return hit_sweep(hit_shape_point(origin.x, origin.y), reach, shape, MAKE(HitVec){0, 0});
}
