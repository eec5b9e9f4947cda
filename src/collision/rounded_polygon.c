#include "duo.h"
#include "unpack.h"

/* Which way a polygon winds, if it plainly turns the same way at every vertex and goes round once.
 * A turn is the difference of two products that are within 3u of the truth, so its sign is right
 * once it is beyond 6u of either. A NaN or an infinity makes some turn fail both comparisons. */
static Sign plain_winding(const RoundedPolygon *polygon) {
    const HitVec *vertices = polygon->vertices;
    Duo corner = duo_at(&vertices[polygon->count - 1]);
    Duo edge = duo_sub(corner, duo_at(&vertices[polygon->count - 2]));
    DuoFlags turns = duo_less(duo_both(0), duo_both(1)); /* all clockwise, all counterclockwise */
    Duo reversals = duo_both(0);
    for (int32_t i = 0; i < polygon->count; i++) {
        const Duo next_corner = duo_at(&vertices[i]);
        const Duo next_edge = duo_sub(next_corner, corner);
        const Duo products = duo_mul(edge, duo_swap(next_edge));
        const Duo doubt = duo_scale(duo_abs(products), ROUNDING_BOUND);
        turns = duo_and(turns, duo_less(doubt, duo_sub(products, duo_swap(products))));
        reversals = duo_add(reversals, duo_if(duo_and(duo_less(edge, duo_both(0)),
                                                      duo_at_most(duo_both(0), next_edge)),
                                              duo_both(1)));
        corner = next_corner;
        edge = next_edge;
    }
    const uint32_t ways = duo_x(reversals) == 1 ? duo_bits(turns) : 0;
    return (Sign)((ways == 1) - (ways == 2));
}

/* Convex means that no edge has vertices on both sides, and that all edges agree on the side. */
static HitValidity exact_winding(const RoundedPolygon *polygon, Sign *winding) {
    for (int32_t i = 0; i < polygon->count; i++) {
        if (!is_finite_vec(polygon->vertices[i])) {
            return HIT_NOT_FINITE;
        }
    }
    for (int32_t i = 0; i < polygon->count; i++) {
        const Arrow edge = polygon_edge(polygon, i);
        for (int32_t j = i + 2; j < i + polygon->count; j++) {
            const HitVec other = polygon->vertices[j < polygon->count ? j : j - polygon->count];
            const Sign side = turn_sign(edge, MAKE(Arrow){edge.tail, other});
            if (side * *winding < 0) {
                return HIT_NOT_CONVEX;
            }
            *winding = side == ZERO ? *winding : side;
        }
    }
    return HIT_VALID;
}

HitValidity hitlab_check_polygon(RoundedPolygon *polygon) {
    assert(polygon->count >= 3 && polygon->count <= HIT_MAX_VERTICES);
    Sign winding = plain_winding(polygon);
    const HitValidity validity = winding == ZERO ? exact_winding(polygon, &winding) : HIT_VALID;
    for (int32_t i = 0, j = polygon->count - 1; winding == NEGATIVE && i < j; i++, j--) {
        const HitVec held = polygon->vertices[i];
        polygon->vertices[i] = polygon->vertices[j];
        polygon->vertices[j] = held;
    }
    return validity;
}

HitValidity hitlab_unpack(const HitShape *shape, RoundedPolygon *polygon) {
    if (!copy_core(shape, polygon)) {
        return shape->kind == HIT_POLYGON ? HIT_BAD_VERTEX_COUNT : HIT_BAD_KIND;
    }
    return check_core(shape, polygon);
}

/* Not less than a + b, unless that is past the largest float. */
static float sum_rounded_up(float a, float b) {
    const float sum = a + b;
    /* Subtracting the larger term is exact, so this sees even a term that rounding swallowed. */
    const bool is_short = fabsf(a) > fabsf(b) ? sum - a < b : sum - b < a;
    return to_finite_float(is_short ? nextafterf(sum, INFINITY) : sum);
}

HitRect hitlab_core_bounds(const RoundedPolygon *polygon) {
    HitVec low = polygon->vertices[0];
    HitVec high = low;
    for (int32_t i = 1; i < polygon->count; i++) {
        const HitVec vertex = polygon->vertices[i];
        low = MAKE(HitVec){min_float(low.x, vertex.x), min_float(low.y, vertex.y)};
        high = MAKE(HitVec){max_float(high.x, vertex.x), max_float(high.y, vertex.y)};
    }
    return MAKE(HitRect){low.x, low.y, high.x, high.y};
}

HitRect hitlab_polygon_bounds(const RoundedPolygon *polygon) {
    const HitRect box = hitlab_core_bounds(polygon);
    return MAKE(HitRect){0 - sum_rounded_up(-box.left, polygon->radius),
                         0 - sum_rounded_up(-box.top, polygon->radius),
                         sum_rounded_up(box.right, polygon->radius),
                         sum_rounded_up(box.bottom, polygon->radius)};
}
