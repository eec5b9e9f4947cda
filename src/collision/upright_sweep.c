/* Seen from a, b is one box grown by both radii, and the motion is a ray from the origin. */
#include "upright.h"

/* That box, mirrored so that the ray runs toward larger x and y. Each number is within u of the
 * truth, so its sign is exact. */
typedef struct Course {
    Duo front, back, speed;
    double range;
} Course;

static inline Course course_of(const Upright *a, const Upright *b, Duo motion) {
    const Duo before = duo_sub(b->low, a->high);
    const Duo beyond = duo_sub(a->low, b->high);
    const DuoFlags is_mirrored = duo_less(motion, duo_both(0));
    return MAKE(Course){duo_choose(is_mirrored, beyond, before),
                        duo_negate(duo_choose(is_mirrored, before, beyond)), duo_abs(motion),
                        a->radius + b->radius};
}

/* With no radius, the ray hits if the box's back is ahead, its front is reached, and the ray comes
 * to the front along each axis before it leaves the back along the other. Each comparison is of two
 * numbers within 3u of the truth, so a doubt of 3u of their sizes would do. Between two zeros there
 * is no doubt, so sliding along a wall is no close call. (Rounding keeps order, so a front that
 * seems reached could be trusted, but for the x87, which may round only one of the two.) */
static inline Sign estimate_sharp_course(const Course *course) {
    const Duo shortfall = duo_sub(course->front, course->speed);
    const Duo reach_doubt = duo_scale(course->speed, ROUNDING_BOUND);
    const Duo arrival = duo_mul(course->front, duo_swap(course->speed));
    const Duo leaving = duo_mul(duo_swap(course->back), course->speed);
    const Duo lateness = duo_sub(arrival, leaving);
    const Duo pass_doubt = duo_scale(duo_abs(leaving), ROUNDING_BOUND);
    if (duo_any(duo_or(
            duo_at_most(course->back, duo_both(0)),
            duo_or(duo_at_most(reach_doubt, shortfall), duo_at_most(pass_doubt, lateness))))) {
        return POSITIVE;
    }
    return duo_all(duo_and(duo_less(shortfall, duo_negate(reach_doubt)),
                           duo_less(lateness, duo_negate(pass_doubt))))
               ? NEGATIVE
               : ZERO;
}

static inline Duo way_to_box(const Course *course, Duo from) {
    return duo_sub(duo_clamp(from, course->front, course->back), from);
}

/* With a radius, the line may pass the two outer corners by that much. In terms of a `size` that no
 * number exceeds, how far beside them it passes is within 20u * size^2. */
static inline Sign estimate_round_course(const Course *course) {
    const Duo speed = course->speed;
    const double size =
        duo_most(duo_max(duo_max(duo_negate(course->front), course->back), speed)) + course->range;
    const Duo lateness =
        duo_sub(duo_mul(course->front, duo_swap(speed)), duo_mul(duo_swap(course->back), speed));
    const double beside = duo_most(lateness) - course->range * duo_length(speed);
    const Sign line = sure_sign(beside, size * size * ROUNDING_BOUND);
    const Twin ways = twin(way_to_box(course, duo_both(0)), way_to_box(course, speed));
    const Sign ends = estimate_ray_ends(ways, speed, course->range, size);
    return line > ends ? line : ends;
}

static RoundedPolygon polygon_of_upright(const Upright *box) {
    const HitVec low = duo_to_vec(box->low);
    const HitVec high = duo_to_vec(box->high);
    const int32_t count = has_length(MAKE(Arrow){low, high}) ? 4 : 1;
    return MAKE(RoundedPolygon){
        {low, {high.x, low.y}, high, {low.x, high.y}}, count, (float)box->radius};
}

static NEVER_INLINE bool uprights_hit_exactly(const Upright *a, const Upright *b,
                                              const Arrow *motion) {
    const RoundedPolygon polygon_a = polygon_of_upright(a);
    const RoundedPolygon polygon_b = polygon_of_upright(b);
    return hitlab_hit_exactly(&polygon_a, &polygon_b, *motion);
}

static ALWAYS_INLINE Sign estimate_course(const Course *course) {
    return course->range == 0 ? estimate_sharp_course(course) : estimate_round_course(course);
}

bool hitlab_upright_passes_through(const Upright *a, const Upright *b, Arrow motion) {
    const Course course = course_of(a, b, duo_along(motion));
    const Sign sign = estimate_course(&course);
    return sign == ZERO ? uprights_hit_exactly(a, b, &motion) : sign == NEGATIVE;
}

/* When the ray reaches the front of the grown box, along each axis. Taking off the range leaves an
 * error in proportion to it, which a very slow approach would make far too late a time. Such a one
 * errs early instead, where the shapes are as near each other as rounding can tell. */
static inline Duo arrival_times(const Course *course) {
    const Duo range = duo_both(course->range);
    const DuoFlags creeps = duo_less(course->speed, duo_scale(range, GRAZING));
    const Duo clearance =
        duo_sub(duo_sub(course->front, range), duo_if(creeps, duo_scale(range, ROUNDING_BOUND)));
    return duo_choose(duo_less(duo_both(0), course->speed),
                      duo_div(clearance, duo_add(course->speed, duo_both(NEARLY_ZERO))),
                      duo_both(-INFINITY));
}

/* The ray enters the grown box through the side that it reaches last. If that is beside one of the
 * rounded corners, it goes on to strike that corner. */
static inline Impact upright_impact(const Upright *a, const Upright *b, const Course *course,
                                    Duo motion) {
    const Duo times = arrival_times(course);
    const Duo way = duo_choose(duo_less(motion, duo_both(0)), duo_both(1), duo_both(-1));
    const bool goes_by_a = duo_all(duo_at_most(b->high, b->low));
    const DuoFlags axis = leading_axis(times, goes_by_a ? duo_negate(way) : way);
    const double time = duo_most(duo_above_zero(times));
    const Duo shift = duo_scale(motion, time);
    const Upright moved = {duo_add(a->low, shift), duo_add(a->high, shift), 0};
    const Duo middle = upright_middle(&moved, b);
    const Duo on_b = duo_clamp(middle, b->low, b->high);
    const Duo overhang = duo_choose(axis, duo_both(0), upright_gaps(&moved, b));
    const double noise = duo_most(duo_add(duo_abs(middle), duo_abs(shift))) * ROUNDING_BOUND;
    if (course->range > noise && duo_most(overhang) > noise) {
        const Duo on_a = duo_clamp(middle, moved.low, moved.high);
        Impact impact = impact_of_corners(on_a, on_b, motion, course->range);
        impact.time += time;
        return impact;
    }
    const Duo normal = duo_if(axis, way);
    return MAKE(Impact){normal, upright_leader(b, normal, on_b), time};
}

HitSweep hitlab_upright_sweep(const Upright *a, const Upright *b, Arrow motion) {
    const Course course = course_of(a, b, duo_along(motion));
    const Sign sign = estimate_course(&course);
    if (sign == POSITIVE || (sign == ZERO && !uprights_hit_exactly(a, b, &motion))) {
        return SWEEP_MISS;
    }
    if (upright_sign(a, b) == NEGATIVE) {
        return sweep_from_overlap(hitlab_upright_contact(a, b));
    }
    return sweep_from(upright_impact(a, b, &course, duo_along(motion)), b->radius, motion.tail);
}
