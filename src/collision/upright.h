/* Points, circles and rectangles are all an upright box grown by a radius. So is the difference of
 * any two of them, which gives every question about them a closed form. */
#ifndef HITLAB_UPRIGHT_H
#define HITLAB_UPRIGHT_H

#include "round.h"

typedef struct Upright {
    Duo low, high;
    double radius;
} Upright;

static inline bool is_upright(const RoundedPolygon *polygon) {
    const HitVec *v = polygon->vertices;
    return polygon->count == 1 ||
           (polygon->count == 4 && v[0].y == v[1].y && v[1].x == v[2].x && v[2].y == v[3].y &&
            v[3].x == v[0].x && v[0].x <= v[2].x && v[0].y <= v[2].y);
}

static inline Upright upright_of_polygon(const RoundedPolygon *polygon) {
    return MAKE(Upright){duo_from(polygon->vertices[0]),
                         duo_from(polygon->vertices[polygon->count / 2]), polygon->radius};
}

/* Between the boxes, along x and y; negative where they overlap. The signs are exact. */
static inline Duo upright_gaps(const Upright *a, const Upright *b) {
    return duo_max(duo_sub(a->low, b->high), duo_sub(b->low, a->high));
}

/* Exact: negative for a hit, zero where edges only meet, positive where there is a gap. */
static inline Sign upright_sign(const Upright *a, const Upright *b) {
    const Duo gaps = upright_gaps(a, b);
    const double range = a->radius + b->radius;
    if (range == 0) {
        return sign_of(duo_most(gaps));
    }
    const Sign sign = estimate_distance_sign(duo_above_zero(gaps), range);
    if (sign != ZERO) {
        return sign;
    }
    const Duo on_a = duo_clamp(b->low, a->low, a->high);
    return hitlab_discs_sign(on_a, duo_clamp(on_a, b->low, b->high), a->radius, b->radius);
}

/* Chooses the axis with the larger value, for a normal with the signs of `way`. In a tie the order
 * is up, right, down, left, as along the edges of a rectangle: a floor comes first. */
static inline DuoFlags leading_axis(Duo values, Duo way) {
    const DuoFlags larger = duo_less(duo_swap(values), values);
    if (duo_any(larger)) {
        return larger;
    }
    return duo_less(duo_both(0), duo_least(way) < 0 ? duo(0, 1) : duo(1, 0));
}

/* The middle of the stretch that two boxes share, on each axis. */
static inline Duo upright_middle(const Upright *a, const Upright *b) {
    return duo_scale(duo_add(duo_max(a->low, b->low), duo_min(a->high, b->high)), 0.5);
}

/* The box's point that leads in a direction; `middle` on an axis where all of a side does. */
static inline Duo upright_leader(const Upright *box, Duo direction, Duo middle) {
    return duo_choose(duo_less(duo_both(0), direction), box->high,
                      duo_choose(duo_less(direction, duo_both(0)), box->low, middle));
}

HitContact hitlab_upright_contact(const Upright *a, const Upright *b);

/* These two need a motion that has a length. */
bool hitlab_upright_passes_through(const Upright *a, const Upright *b, Arrow motion);
HitSweep hitlab_upright_sweep(const Upright *a, const Upright *b, Arrow motion);

#endif
