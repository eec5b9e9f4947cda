/* Putting a body's or a tile's shape where it is, with the very floats that hit_place gives. */
#include "store.h"

static HitVec placed_vertex(float x, float y, Point start, HitVec origin) {
    return MAKE(HitVec){nearest_float((start.x + x) + origin.x),
                        nearest_float((start.y + y) + origin.y)};
}

static bool is_further_left(HitVec a, HitVec b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

/* 1 if it surely turns clockwise at every vertex and goes round once, -1 if counterclockwise. */
static int32_t strict_winding(const RoundedPolygon *core) {
    int32_t turns = 0;
    int32_t leftmost = 0;
    HitVec before = core->vertices[core->count - 2];
    HitVec vertex = core->vertices[core->count - 1];
    for (int32_t i = 0; i < core->count; i++) {
        const HitVec after = core->vertices[i];
        const Point in = point_sub(point_from(vertex), point_from(before));
        const Point out = point_sub(point_from(after), point_from(vertex));
        const double turn = point_cross(in, out);
        const double doubt = product(fabs(product(in.x, out.y)), ROUNDING_BOUND);
        turns += (turn > doubt) - (turn < -doubt);
        leftmost += is_further_left(vertex, before) && is_further_left(vertex, after);
        before = vertex;
        vertex = after;
    }
    return leftmost == 1 ? turns / core->count : 0;
}

/* Rounding can dent a side, and a valid polygon may repeat its vertices. */
static void make_strictly_convex(RoundedPolygon *core) {
    const int32_t winding = strict_winding(core);
    for (int32_t i = 0, j = core->count - 1; winding < 0 && i < j; i++, j--) {
        const HitVec held = core->vertices[i];
        core->vertices[i] = core->vertices[j];
        core->vertices[j] = held;
    }
    if (winding == 0) {
        const HitShape hull = hit_shape_hull(core->vertices, (size_t)core->count);
        hitlab_unpack(&hull, core);
    }
}

static void place_box(HitRect local, Point start, HitVec origin, Placed *placed) {
    const HitVec low = placed_vertex(local.left, local.top, start, origin);
    const HitVec high = placed_vertex(local.right, local.bottom, start, origin);
    placed->box = MAKE(HitRect){low.x, low.y, high.x, high.y};
    placed->core.vertices[0] = low;
    placed->core.vertices[1] = MAKE(HitVec){high.x, low.y};
    placed->core.vertices[2] = high;
    placed->core.vertices[3] = MAKE(HitVec){low.x, high.y};
    placed->core.count = 4;
}

static void place_round(float x, float y, Point start, HitVec origin, Placed *placed) {
    const HitVec center = placed_vertex(x, y, start, origin);
    placed->box = MAKE(HitRect){center.x, center.y, center.x, center.y};
    placed->core.vertices[0] = center;
    placed->core.count = 1;
}

static void place_vertices(const HitVec *local, int32_t count, Point start, HitVec origin,
                           Placed *placed) {
    placed->box = MAKE(HitRect){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int32_t i = 0; i < count; i++) {
        const HitVec vertex = placed_vertex(local[i].x, local[i].y, start, origin);
        placed->core.vertices[i] = vertex;
        placed->box =
            rects_joined(placed->box, MAKE(HitRect){vertex.x, vertex.y, vertex.x, vertex.y});
    }
    placed->core.count = count;
    if (count > 2) {
        make_strictly_convex(&placed->core);
    }
}

void hitlab_place(const HitShape *local, Point start, HitVec origin, Placed *placed) {
    placed->is_box = local->kind == HIT_RECT;
    placed->core.radius = 0;
    if (local->kind == HIT_RECT) {
        place_box(local->rect, start, origin, placed);
    } else if (local->kind == HIT_CIRCLE) {
        place_round(local->circle.x, local->circle.y, start, origin, placed);
        placed->core.radius = local->circle.radius;
    } else if (local->kind == HIT_POINT) {
        place_round(local->point.x, local->point.y, start, origin, placed);
    } else if (local->kind == HIT_CAPSULE) {
        const HitVec ends[2] = {local->capsule.start, local->capsule.end};
        place_vertices(ends, 2, start, origin, placed);
        placed->core.radius = local->capsule.radius;
    } else {
        place_vertices(local->polygon.vertices, local->polygon.count, start, origin, placed);
    }
}

bool hitlab_placed_is_finite(const Placed *placed) {
    const HitRect box = placed->box;
    return is_finite(box.left) && is_finite(box.top) && is_finite(box.right) &&
           is_finite(box.bottom);
}

HitRect hitlab_placed_bounds(const Placed *placed) {
    if (placed->core.radius == 0) {
        return placed->box;
    }
    const HitRect around = rect_around(placed_area(placed));
    return MAKE(HitRect){max_float(around.left, -FLT_MAX), max_float(around.top, -FLT_MAX),
                         min_float(around.right, FLT_MAX), min_float(around.bottom, FLT_MAX)};
}

bool hitlab_placed_hit(const Placed *a, const Placed *b) {
    if (a->is_box && b->is_box) {
        return a->box.left < b->box.right && b->box.left < a->box.right &&
               a->box.top < b->box.bottom && b->box.top < a->box.bottom;
    }
    return hitlab_polygons_hit(&a->core, &b->core, NO_MOTION);
}
