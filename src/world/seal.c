#include "seal.h"

enum { SEAL_MAX_FANS = 32 };

/* The directions, clockwise from `first` to `last`, in which a shape lies from a point on its edge.
 */
typedef struct SealFan {
    Point first, last;
} SealFan;

typedef struct SealedPoint {
    HitVec point;
    bool among_sensors;
    int32_t count, piece_count;
    SealFan fans[SEAL_MAX_FANS];
} SealedPoint;

/* Where a ray's line touches a shape that lies wholly to one side, in shares of the reach. */
typedef struct Graze {
    int32_t side; /* 0 if there is no such place */
    double from, to;
    int32_t vertex; /* where it begins */
} Graze;

typedef struct SealedRay {
    HitVec origin, reach;
    Graze graze;
    bool among_sensors;
    double time;
} SealedRay;

static Point toward_vertex(const RoundedPolygon *core, int32_t index, HitVec from) {
    return point_sub(point_from(core->vertices[index % core->count]), point_from(from));
}

bool hitlab_is_on_edge(const Placed *placed, HitVec point) {
    if (!areas_meet(placed_area(placed), area_at(point_from(point)))) {
        return false;
    }
    const RoundedPolygon speck = {{point}, 1, 0};
    return placed->is_box || hitlab_polygons_contact(&speck, &placed->core).gap == 0;
}

static SealFan fan_of_rounded(const RoundedPolygon *core, HitVec point) {
    const Point start = toward_vertex(core, 0, point);
    const Point end = toward_vertex(core, 1, point);
    const Point edge = point_sub(end, start);
    Point inward = point_dot(start, edge) >= 0 ? start : end;
    if (point_dot(start, edge) < 0 && point_dot(end, edge) > 0) {
        inward = point_cross(edge, start) > 0 ? tangent_of(edge) : opposite_of(tangent_of(edge));
    }
    return MAKE(SealFan){opposite_of(tangent_of(inward)), tangent_of(inward)};
}

static void add_fan(SealedPoint *seal, SealFan fan) {
    if (seal->count < SEAL_MAX_FANS && !is_origin(fan.first) && !is_origin(fan.last)) {
        seal->fans[seal->count++] = fan;
    }
}

/* Each edge through the point leaves a ray from it: the one ahead begins the fan. */
static void add_fans_of_sharp(SealedPoint *seal, const RoundedPolygon *core) {
    SealFan fan = {{0, 0}, {0, 0}};
    bool has_area = false;
    for (int32_t i = 0; i < core->count; i++) {
        const Point behind = toward_vertex(core, i, seal->point);
        const Point ahead = toward_vertex(core, i + 1, seal->point);
        has_area |= point_cross(behind, ahead) != 0;
        if (point_cross(behind, ahead) == 0 && point_dot(behind, ahead) <= 0) {
            fan.first = is_origin(ahead) ? fan.first : ahead;
            fan.last = is_origin(behind) ? fan.last : behind;
        }
    }
    if (has_area) {
        add_fan(seal, fan);
    } else {
        add_fan(seal, MAKE(SealFan){fan.first, fan.first});
        add_fan(seal, MAKE(SealFan){fan.last, fan.last});
    }
}

static void gather_fans(Visit *visit, const Piece *piece) {
    SealedPoint *seal = (SealedPoint *)visit->context;
    const RoundedPolygon speck = {{seal->point}, 1, 0};
    const RoundedPolygon *core = &piece->placed.core;
    if (piece->body->sensor != seal->among_sensors ||
        !hitlab_is_on_edge(&piece->placed, seal->point) ||
        hitlab_polygons_hit(&speck, core, NO_MOTION)) {
        return;
    }
    if (core->radius > 0) {
        add_fan(seal, fan_of_rounded(core, seal->point));
    } else {
        add_fans_of_sharp(seal, core);
    }
    seal->piece_count++;
}

static bool is_same_way(Point a, Point b) {
    return point_cross(a, b) == 0 && point_dot(a, b) > 0;
}

/* Does the fan go on clockwise past this direction? No fan is wider than half a turn. */
static bool fan_continues(SealFan fan, Point direction) {
    if (is_same_way(fan.first, fan.last)) {
        return false;
    }
    return is_same_way(fan.first, direction) ||
           (point_cross(fan.first, direction) > 0 && point_cross(direction, fan.last) > 0);
}

/* On the outside of a wall, or in the corner of a room, the open directions are all of one piece.
 */
bool hitlab_is_sealed(const HitWorld *world, uint32_t layers, HitId skip, bool among_sensors,
                      HitVec point) {
    SealedPoint seal;
    seal.point = point;
    seal.among_sensors = among_sensors;
    seal.count = seal.piece_count = 0;
    Visit visit = visit_for(world, layers, skip, gather_fans, &seal);
    hitlab_visit_area(&visit, area_at(point_from(point)));
    int32_t openings = 0;
    for (int32_t i = 0; i < seal.count; i++) {
        bool is_open = true;
        for (int32_t j = 0; j < seal.count; j++) {
            is_open &= !fan_continues(seal.fans[j], seal.fans[i].last) &&
                       !(j < i && is_same_way(seal.fans[j].last, seal.fans[i].last));
        }
        openings += is_open;
    }
    return seal.piece_count > 1 && seal.count > 0 && openings != 1;
}

static Graze graze_of(const RoundedPolygon *core, HitVec origin, HitVec reach) {
    const Point way = point_from(reach);
    const double square = point_dot(way, way);
    const double offset = core->radius > 0 ? product(core->radius, sqrt(square)) : 0;
    const double doubt = product(offset, ROUNDING_BOUND);
    Graze graze = {0, INFINITY, -INFINITY, 0};
    int32_t sides = 0;
    for (int32_t i = 0; i < core->count; i++) {
        const Point toward = toward_vertex(core, i, origin);
        const double aside = point_cross(way, toward);
        sides |= (aside + offset > doubt ? 1 : 0) | (aside - offset < -doubt ? 2 : 0);
        if (fabs(fabs(aside) - offset) <= doubt) {
            const double time = point_dot(way, toward) / square;
            graze.vertex = time < graze.from ? i : graze.vertex;
            graze.from = min_double(graze.from, time);
            graze.to = max_double(graze.to, time);
        }
    }
    if (graze.from < 1 && graze.to > 0) {
        graze.side = (sides == 1) - (sides == 2);
    }
    return graze;
}

static void meet_other_side(Visit *visit, const Piece *piece) {
    SealedRay *ray = (SealedRay *)visit->context;
    const Graze other = graze_of(&piece->placed.core, ray->origin, ray->reach);
    const double from = max_double(other.from, ray->graze.from);
    if (piece->body->sensor == ray->among_sensors && other.side == -ray->graze.side &&
        from <= min_double(other.to, ray->graze.to)) {
        ray->time = min_double(ray->time, max_double(from, 0));
    }
}

/* That of the edge which leads the ray into the seam, if there is one. */
static Point normal_at_mouth(const RoundedPolygon *core, const Graze *graze, Point way) {
    if (core->radius == 0) {
        const HitVec mouth = core->vertices[graze->vertex];
        const Point edge =
            toward_vertex(core, graze->vertex + (graze->side > 0 ? core->count - 1 : 1), mouth);
        if (point_cross(way, edge) != 0) {
            const Point normal = unit_toward(tangent_of(edge));
            return point_dot(normal, way) < 0 ? normal : opposite_of(normal);
        }
    }
    return unit_toward(opposite_of(way));
}

HitSweep hitlab_sealed_sweep(const Visit *visit, const Piece *piece, HitVec origin, HitVec reach,
                             bool *along_face) {
    const Point start = point_from(origin);
    const Point way = point_from(reach);
    HitSweep sweep = {false, false, 1, {0, 0}, {0, 0}};
    if (hitlab_is_on_edge(&piece->placed, origin) &&
        hitlab_is_sealed(visit->world, visit->layers, visit->skip, piece->body->sensor, origin)) {
        const Point back = is_origin(way) ? xy(0, -1) : unit_toward(opposite_of(way));
        return MAKE(HitSweep){true, true, 0, point_rounded(back), origin};
    }
    if (is_origin(way)) {
        return sweep;
    }
    SealedRay ray = {origin, reach, graze_of(&piece->placed.core, origin, reach),
                     piece->body->sensor, INFINITY};
    if (ray.graze.side == 0) {
        return sweep;
    }
    const Area stretch =
        area_joined(area_at(point_ahead(start, way, max_double(ray.graze.from, 0))),
                    area_at(point_ahead(start, way, min_double(ray.graze.to, 1))));
    Visit search = visit_for(visit->world, visit->layers, visit->skip, meet_other_side, &ray);
    const double size = longer_side(start) + longer_side(area_extent(stretch));
    hitlab_visit_area(&search, area_grown(stretch, product(size, ROUNDING_BOUND)));
    if (ray.time < 1) {
        *along_face = ray.time > ray.graze.from;
        sweep.hit = true;
        sweep.time = min_float(nearest_float(ray.time), 1 - FLT_EPSILON / 2);
        sweep.normal =
            point_rounded(*along_face ? unit_toward(opposite_of(way))
                                      : normal_at_mouth(&piece->placed.core, &ray.graze, way));
        sweep.point = point_rounded(point_ahead(start, way, ray.time));
    }
    return sweep;
}
