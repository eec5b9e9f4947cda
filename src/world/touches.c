/* Listing what a move met, from its finished path, for a caller who gave an array. */
#include "mover.h"
#include "visit.h"

typedef struct TouchList {
    Mover *mover;
    const Waypoint *from, *to;
    const Placed *exact; /* the shape to test for overlap, at either end of the path */
    bool wants_corners;
    HitId only; /* if not 0, the one solid to list */
    uint64_t count, met;
    size_t leg_start; /* what was listed before this must keep its place */
} TouchList;

/* The stretch of `core` that leads in `direction`, measured along `across`. */
static Point leading_stretch(const RoundedPolygon *core, Point direction, Point across,
                             double noise, double *front) {
    Point stretch = xy(INFINITY, -INFINITY);
    *front = -INFINITY;
    for (int32_t i = 0; i < core->count; i++) {
        *front = max_double(*front, point_dot(point_from(core->vertices[i]), direction));
    }
    for (int32_t i = 0; i < core->count; i++) {
        const Point vertex = point_from(core->vertices[i]);
        if (point_dot(vertex, direction) >= *front - noise) {
            stretch.x = min_double(stretch.x, point_dot(vertex, across));
            stretch.y = max_double(stretch.y, point_dot(vertex, across));
        }
    }
    *front += core->radius;
    return stretch;
}

/* On the solid's surface, in the middle of where the two face each other. */
static Point touch_point(const Mover *mover, const Obstacle *obstacle, Point shift, Point normal) {
    const Point across = tangent_of(normal);
    const double noise = noise_at(mover, shift) + obstacle->noise;
    const double moved = point_dot(shift, across);
    double front = 0;
    const Point own =
        leading_stretch(&mover->placed.core, opposite_of(normal), across, noise, &front);
    const Point solid =
        leading_stretch(&obstacle->piece.placed.core, normal, across, noise, &front);
    const double middle =
        (max_double(own.x + moved, solid.x) + min_double(own.y + moved, solid.y)) / 2;
    return point_ahead(point_scale(normal, front), across, middle);
}

/* Ties go by place before id, so that the order of adding does not matter. */
static bool is_touched_before(const HitCast *a, const HitCast *b) {
    if (a->time != b->time) {
        return a->time < b->time;
    }
    if (a->point.y != b->point.y) {
        return a->point.y < b->point.y;
    }
    return a->point.x != b->point.x ? a->point.x < b->point.x : a->id < b->id;
}

static void list_touch(TouchList *list, const Obstacle *obstacle, Point shift, double time,
                       Point normal) {
    const Piece *piece = &obstacle->piece;
    HitCast *touches = list->mover->options.touches;
    const size_t capacity = list->mover->options.capacity;
    size_t place = found_of(list->count, capacity).stored;
    list->met++;
    for (size_t i = 0; i < list->leg_start; i++) {
        if (touches[i].id == piece->id) {
            return;
        }
    }
    const HitCast touch = {HIT_OK,
                           piece->id,
                           nearest_float(time),
                           point_rounded(normal),
                           point_rounded(touch_point(list->mover, obstacle, shift, normal)),
                           list->exact == &list->mover->placed,
                           piece->body->sensor,
                           piece->body->user};
    list->count++;
    for (; place > list->leg_start && is_touched_before(&touch, &touches[place - 1]); place--) {
        if (place < capacity) {
            touches[place] = touches[place - 1];
        }
    }
    if (place < capacity) {
        touches[place] = touch;
    }
}

static void begin_leg(TouchList *list, const Waypoint *from, const Waypoint *to) {
    list->from = from;
    list->to = to;
    list->leg_start = found_of(list->count, list->mover->options.capacity).stored;
}

static void cross_sensor(Visit *visit, const Piece *piece) {
    TouchList *list = (TouchList *)visit->context;
    const Mover *mover = list->mover;
    if (!piece->body->sensor || !hitlab_mover_meets(mover, piece)) {
        return;
    }
    Obstacle obstacle;
    hitlab_build_obstacle(&mover->placed, piece, mover->padding, &obstacle);
    const Point from = list->from->at;
    const Point motion = point_sub(list->to->at, from);
    const double noise = noise_at(mover, from) + obstacle.noise;
    double share = NEVER_MEETS;
    if (list->exact != NULL) {
        share = hitlab_placed_hit(list->exact, &piece->placed) ? 0 : NEVER_MEETS;
    } else if (hitlab_approach(&obstacle, from, noise).gap >= -noise - mover->padding) {
        share = hitlab_meeting_time(&obstacle, from, motion, noise);
    }
    if (share <= 1) {
        const Point shift = point_ahead(from, motion, share);
        list_touch(list, &obstacle, shift,
                   list->from->time + product(list->to->time - list->from->time, share),
                   approach_at(mover, &obstacle, shift).normal);
    }
}

static void list_sensors(TouchList *list, const Waypoint *from, const Waypoint *to,
                         const Placed *exact) {
    const Mover *mover = list->mover;
    const Area area = area_sum(mover->area, area_at(from->at));
    Visit visit = visit_for(mover->world, mover->body->layers.hits, mover->id, cross_sensor, list);
    begin_leg(list, from, to);
    list->exact = exact;
    hitlab_visit_path(&visit, area_grown(area, leeway_at(mover, from->at)),
                      point_sub(to->at, from->at));
    list->exact = NULL;
}

static void touch_solid(Mover *mover, const Obstacle *obstacle, void *context) {
    TouchList *list = (TouchList *)context;
    const Waypoint *stop = list->from;
    const Approach approach = approach_at(mover, obstacle, stop->at);
    const bool is_blocker =
        has_normal(&approach, stop->normal) && is_at_corner(&approach) == list->wants_corners &&
        approach.gap <= noise_at(mover, stop->at) + obstacle->noise &&
        (!obstacle->piece.body->one_way || hitlab_is_above(mover, obstacle, &approach, stop->at));
    if (list->only != 0 ? obstacle->piece.id == list->only : is_blocker) {
        list_touch(list, obstacle, stop->at, stop->time, stop->normal);
    }
}

/* A tile that the body meets only corner to corner did not block it, if one beside it did. */
static void list_solids(TouchList *list, const Waypoint *stop) {
    const double leeway = leeway_at(list->mover, stop->at);
    const Area here = area_grown(area_at(stop->at),
                                 list->only != 0 ? footing_reach(list->mover, stop->at) : leeway);
    list->met = 0;
    for (int32_t pass = 0; pass < 2 && list->met == 0; pass++) {
        begin_leg(list, stop, stop);
        list->wants_corners = pass == 1;
        each_obstacle(list->mover, here, touch_solid, list);
    }
}

HitFound hitlab_list_touches(Mover *mover, const Settled *settled, Footing footing) {
    const Waypoint *path = mover->waypoints;
    const Waypoint *last = &path[mover->waypoint_count - 1];
    TouchList list = {mover, NULL, NULL, NULL, false, 0, 0, 0, 0};
    list_sensors(&list, path, path, &mover->placed);
    for (const Waypoint *stop = path + 1; stop <= last; stop++) {
        if (!is_same_point(stop[-1].at, stop->at)) {
            list_sensors(&list, stop - 1, stop, NULL);
        }
        if (!is_origin(stop->normal)) {
            list_solids(&list, stop);
        }
    }
    list_sensors(&list, last, last, &settled->placed);
    if (footing.id != 0) {
        const Waypoint end = {last->at, 1, footing.normal};
        list.only = footing.id;
        list_solids(&list, &end);
    }
    return found_of(list.count, mover->options.capacity);
}
