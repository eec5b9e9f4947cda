#include "upright.h"

Sign hitlab_discs_sign(Duo a, Duo b, double radius_a, double radius_b) {
    const Offset between = {{duo_to_vec(b), duo_to_vec(a)}, NO_MOTION};
    return hitlab_point_sign(&between, MAKE(Range){(float)radius_a, (float)radius_b});
}

static inline Facing boxes_apart(const Upright *a, const Upright *b) {
    const Duo between =
        duo_sub(duo_above_zero(duo_sub(a->low, b->high)), duo_above_zero(duo_sub(b->low, a->high)));
    const Duo middle = upright_middle(a, b);
    const double distance = duo_length(between);
    return MAKE(Facing){duo_div(between, duo_both(distance)), duo_clamp(middle, a->low, a->high),
                        duo_clamp(middle, b->low, b->high), distance};
}

static ALWAYS_INLINE Facing boxes_together(const Upright *a, const Upright *b) {
    const Duo beyond = duo_sub(a->low, b->high);
    const Duo before = duo_sub(b->low, a->high);
    const Duo gaps = duo_max(beyond, before);
    /* Ties go by b's sides. If it is only a point, they go by a's, which face the other way. */
    const bool goes_by_a =
        duo_all(duo_at_most(b->high, b->low)) && duo_any(duo_less(a->low, a->high));
    const Duo in_a_tie = goes_by_a ? duo(-1, 1) : duo(1, -1);
    const Duo way = duo_choose(duo_less(before, beyond), duo_both(1),
                               duo_choose(duo_less(beyond, before), duo_both(-1), in_a_tie));
    const Duo normal = duo_if(leading_axis(gaps, goes_by_a ? duo_negate(way) : way), way);
    const Duo middle = upright_middle(a, b);
    return MAKE(Facing){normal, upright_leader(a, duo_negate(normal), middle),
                        upright_leader(b, normal, middle), duo_most(gaps)};
}

/* How many of the two boxes have their side there. One with no area holds no side of the other. */
static inline Duo sides_within(const Upright *a, const Upright *b, Duo a_within_b) {
    const Duo zero = duo_both(0);
    const Duo a_holds = duo_both(duo_all(duo_less(a->low, a->high)));
    const Duo b_holds = duo_both(duo_all(duo_less(b->low, b->high)));
    return duo_add(duo_if(duo_at_most(zero, a_within_b), b_holds),
                   duo_if(duo_at_most(a_within_b, zero), a_holds));
}

/* As for any polygons: the average of the middles of the sides' parts inside the other box. */
static inline Duo point_in_both_boxes(const Upright *a, const Upright *b) {
    const Duo low = duo_max(a->low, b->low);
    const Duo high = duo_min(a->high, b->high);
    const Duo at_low = sides_within(a, b, duo_sub(a->low, b->low));
    const Duo at_high = sides_within(a, b, duo_sub(b->high, a->high));
    const Duo count = duo_both(duo_total(duo_add(at_low, at_high)) + NEARLY_ZERO);
    const Duo lean = duo_mul(duo_div(duo_sub(at_high, at_low), count), duo_sub(high, low));
    return duo_scale(duo_add(duo_add(low, high), lean), 0.5);
}

HitContact hitlab_upright_contact(const Upright *a, const Upright *b) {
    const double gap = duo_most(upright_gaps(a, b));
    if (gap >= 0) {
        return contact_from(upright_sign(a, b), gap > 0 ? boxes_apart(a, b) : boxes_together(a, b),
                            a->radius, b->radius);
    }
    HitContact contact = contact_from(NEGATIVE, boxes_together(a, b), a->radius, b->radius);
    contact.point = duo_rounded(point_in_both_boxes(a, b));
    return contact;
}
