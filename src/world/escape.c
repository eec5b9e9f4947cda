/* The shortest way out of solids. The nearest free place lies on the edge of some obstacle. So each
 * edge's line is followed, both ways from its nearest point, until it is clear of them all. */
#include "mover.h"

enum { ESCAPE_REMEMBERED_LINES = 64, ESCAPE_MAX_HOPS = 64, ESCAPE_REFINEMENTS = 6 };

typedef struct EscapeLine {
    Point normal;
    double distance;
} EscapeLine;

typedef struct ExitSearch {
    Point way;
    double length; /* of the way; until one is found, how far to look */
    double reach, deepest;
    bool is_found, is_buried;
    Placed heart; /* a speck in the middle of the body */
    int32_t line_count;
    EscapeLine lines[ESCAPE_REMEMBERED_LINES]; /* tiles share their lines, so few are new */
} ExitSearch;

typedef struct EscapeHop {
    Point from, direction;
    double reach, length;
} EscapeHop;

typedef struct HeartPath {
    const Placed *heart;
    Arrow motion;
    bool is_blocked;
} HeartPath;

static void hop_over(Mover *mover, const Obstacle *obstacle, void *context) {
    EscapeHop *hop = (EscapeHop *)context;
    const double noise = noise_at(mover, hop->from) + obstacle->noise;
    if (obstacle->piece.body->one_way ||
        hitlab_approach(obstacle, hop->from, noise).gap >= -noise) {
        return;
    }
    /* Its far side is where a point coming back from beyond would meet it. */
    const Point beyond = point_ahead(hop->from, hop->direction, hop->reach);
    const Point back = point_scale(hop->direction, -hop->reach);
    const bool is_too_far = hitlab_approach(obstacle, beyond, noise).gap < -noise;
    const double time = is_too_far ? 0 : hitlab_meeting_time(obstacle, beyond, back, noise);
    hop->length = max_double(hop->length, max_double(product(hop->reach, 1 - time), noise));
}

static void block_heart(Mover *mover, const Obstacle *obstacle, void *context) {
    HeartPath *path = (HeartPath *)context;
    (void)mover;
    path->is_blocked |=
        !obstacle->piece.body->one_way &&
        hitlab_polygons_hit(&path->heart->core, &obstacle->piece.placed.core, path->motion);
}

/* A body that is only squeezed must not come out on the far side of a wall. */
static bool goes_through_wall(Mover *mover, const ExitSearch *escape, Point way) {
    HeartPath path = {
        &escape->heart, {{0, 0}, {nearest_float(way.x), nearest_float(way.y)}}, false};
    each_obstacle(mover, area_joined(area_at(xy(0, 0)), area_at(way)), block_heart, &path);
    return path.is_blocked;
}

/* Of ways equally short: up, then left. */
static void offer_way(Mover *mover, ExitSearch *escape, Point way) {
    const double length = length_of(way);
    const Point best = escape->way;
    const bool wins_tie = way.y < best.y || (way.y == best.y && way.x < best.x);
    if ((length < escape->length ||
         (length == escape->length && (!escape->is_found || wins_tie))) &&
        (escape->is_buried || !goes_through_wall(mover, escape, way))) {
        escape->way = way;
        escape->length = length;
        escape->is_found = true;
    }
}

static void follow_line(Mover *mover, ExitSearch *escape, Point from, Point direction) {
    for (int32_t i = 0; i < ESCAPE_MAX_HOPS && length_of(from) <= escape->length; i++) {
        EscapeHop hop = {from, direction, product(escape->reach, 2), 0};
        each_obstacle(mover, area_at(from), hop_over, &hop);
        if (hop.length == 0) {
            offer_way(mover, escape, from);
            return;
        }
        from = point_ahead(from, direction, hop.length);
    }
}

static void try_line(Mover *mover, ExitSearch *escape, Point normal, double distance) {
    if (fabs(distance) > escape->length) {
        return;
    }
    for (int32_t i = 0; i < escape->line_count; i++) {
        if (escape->lines[i].distance == distance &&
            is_same_point(escape->lines[i].normal, normal)) {
            return;
        }
    }
    if (escape->line_count < ESCAPE_REMEMBERED_LINES) {
        escape->lines[escape->line_count++] = MAKE(EscapeLine){normal, distance};
    }
    follow_line(mover, escape, point_scale(normal, distance), tangent_of(normal));
    follow_line(mover, escape, point_scale(normal, distance), opposite_of(tangent_of(normal)));
}

static void try_edges_of(Mover *mover, const Obstacle *obstacle, void *context) {
    ExitSearch *escape = (ExitSearch *)context;
    if (obstacle->piece.body->one_way) {
        return;
    }
    const Approach nearest = approach_at(mover, obstacle, xy(0, 0));
    if (nearest.face < 0) {
        try_line(mover, escape, nearest.normal, -nearest.gap);
    }
    for (int32_t i = 0; i < obstacle->count; i++) {
        const ObstacleFace *face = &obstacle->faces[i];
        try_line(mover, escape, face->normal,
                 point_dot(face->start, face->normal) + obstacle->radius);
    }
    for (int32_t i = 0; i < 4 && obstacle->count <= 2; i++) {
        const Point normal = xy((i == 1) - (i == 3), (i == 2) - (i == 0));
        const Point corner = normal.x + normal.y < 0 ? obstacle->area.low : obstacle->area.high;
        try_line(mover, escape, normal, point_dot(corner, normal) + obstacle->radius);
    }
}

static void measure_burial(Mover *mover, const Obstacle *obstacle, void *context) {
    ExitSearch *escape = (ExitSearch *)context;
    if (!obstacle->piece.body->one_way) {
        escape->deepest = max_double(escape->deepest, -approach_at(mover, obstacle, xy(0, 0)).gap);
        escape->is_buried |= hitlab_placed_hit(&escape->heart, &obstacle->piece.placed);
    }
}

static void place_heart(const Mover *mover, Placed *heart) {
    const RoundedPolygon *core = &mover->placed.core;
    Point sum = xy(0, 0);
    for (int32_t i = 0; i < core->count; i++) {
        sum = point_add(sum, point_from(core->vertices[i]));
    }
    const HitVec grain = point_rounded(grain_at(mover, xy(0, 0)));
    const HitShape speck = hit_shape_from_rect(MAKE(HitRect){-grain.x, -grain.y, grain.x, grain.y});
    hitlab_place(&speck, xy(sum.x / core->count, sum.y / core->count), MAKE(HitVec){0, 0}, heart);
}

/* A curve has no line of its own, so its tangent at the best place so far stands in for it. */
static void refine_along_curves(Mover *mover, ExitSearch *escape) {
    for (int32_t round = 0; round < ESCAPE_REFINEMENTS; round++) {
        Contacts contacts;
        hitlab_find_contacts(mover, escape->way, &contacts);
        for (int32_t i = 0; i < contacts.count; i++) {
            const Approach *approach = &contacts.list[i].approach;
            if (approach->face < 0) {
                try_line(mover, escape, approach->normal, point_dot(contacts.at, approach->normal));
            }
        }
        if (is_same_point(contacts.at, escape->way)) {
            return;
        }
    }
}

bool hitlab_find_way_out(Mover *mover, double reach, Point *way) {
    const Area here = area_at(xy(0, 0));
    ExitSearch escape;
    escape.way = xy(0, 0);
    escape.deepest = 0;
    escape.is_found = escape.is_buried = false;
    escape.line_count = 0;
    place_heart(mover, &escape.heart);
    each_obstacle(mover, here, measure_burial, &escape);
    const double own_size =
        max_double(longer_side(area_size(mover->area)), leeway_at(mover, here.low));
    escape.reach = reach > 0 ? reach : product(max_double(own_size, escape.deepest), 4);
    escape.length = escape.reach;

    /* What it is in usually gives a short way, and then little else is near enough to matter. */
    hitlab_stream_obstacles(mover, here, try_edges_of, &escape);
    hitlab_stream_obstacles(mover, area_grown(here, escape.length), try_edges_of, &escape);
    if (escape.is_found) {
        refine_along_curves(mover, &escape);
    }
    *way = escape.way;
    return escape.is_found;
}
