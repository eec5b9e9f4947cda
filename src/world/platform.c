/* Platforms. First the load is found: what stands on the platform or is in its way, and so on for
 * each of those. The load moves as if the platform were not there, a few grains too far. Then the
 * platform moves, and the load is set back against it, so that rounding never leaves a body inside.
 */
#include "mover.h"
#include "visit.h"

typedef struct Load {
    HitId id;
    Point from, motion;
    Point away;      /* from what moves it */
    Point clearance; /* the few grains */
    bool is_spread;  /* what it moves in turn has been found */
    bool touches_platform;
} Load;

/* The first load is the platform itself. */
typedef struct Cargo {
    HitWorld *world;
    bool carries, is_too_big;
    int32_t count;
    Load loads[HIT_MAX_CARRIED + 1];
} Cargo;

typedef struct LoadSearch {
    Cargo *cargo;
    const Load *carrier;
    Mover mover; /* of the carrier */
} LoadSearch;

static const HitBody *body_of_load(const Cargo *cargo, const Load *load) {
    return &cargo->world->slots[(uint32_t)load->id].body;
}

static Placed placed_now(const HitBody *body) {
    Placed placed;
    hitlab_place(&body->shape, xy(0, 0), body->position, &placed);
    return placed;
}

/* Of two things that move one body, the one that moves it further counts. */
static void add_load(LoadSearch *search, const Piece *piece, Point motion, Point away,
                     double leeway) {
    Cargo *cargo = search->cargo;
    int32_t index = 0;
    while (index < cargo->count && cargo->loads[index].id != piece->id) {
        index++;
    }
    if (index > HIT_MAX_CARRIED) {
        cargo->is_too_big = true;
        return;
    }
    Load *load = &cargo->loads[index];
    if (index < cargo->count && (load->is_spread || length_of(motion) <= length_of(load->motion))) {
        return;
    }
    cargo->count += index == cargo->count;
    const Point clearance = point_ahead(search->carrier->clearance, away, leeway);
    *load = MAKE(Load){piece->id, point_from(piece->body->position), motion, away, clearance,
                       false,     search->carrier == cargo->loads};
}

static void add_if_riding(LoadSearch *search, const Obstacle *obstacle) {
    const Mover *mover = &search->mover;
    const Point here = xy(0, 0);
    const Point up = xy(0, -product(leeway_at(mover, here), 16));
    const double time =
        hitlab_meeting_time(obstacle, here, up, noise_at(mover, here) + obstacle->noise);
    if (time > 1) {
        return;
    }
    const Point normal = approach_at(mover, obstacle, point_scale(up, time)).normal;
    const Point motion = search->carrier->motion;
    const double leeway = leeway_along(mover, motion, normal);
    if (normal.y > 0.125 && product(product(-up.y, time), normal.y) <= leeway) {
        const bool stays_level = normal.x == 0 && motion.y == 0;
        add_load(search, &obstacle->piece, motion, xy(0, -1), stays_level ? 0 : leeway / normal.y);
    }
}

static void add_if_pushed(LoadSearch *search, const Obstacle *obstacle) {
    const Mover *mover = &search->mover;
    const Point motion = search->carrier->motion;
    const double time = hitlab_meeting_time(obstacle, xy(0, 0), motion,
                                            noise_at(mover, xy(0, 0)) + obstacle->noise);
    if (time > 1) {
        /* It may end so near that rounding closes the gap. */
        const Approach end = approach_at(mover, obstacle, motion);
        const double leeway = leeway_along(mover, motion, end.normal);
        if (end.gap <= leeway && goes_against(end.normal, motion) && !mover->body->one_way &&
            !is_at_corner(&end)) {
            add_load(search, &obstacle->piece, xy(0, 0), opposite_of(end.normal), leeway);
        }
        return;
    }
    const Point away = opposite_of(approach_at(mover, obstacle, point_scale(motion, time)).normal);
    const Point rest = point_scale(motion, 1 - time);
    if (!mover->body->one_way || away.y < 0) {
        add_load(search, &obstacle->piece,
                 is_square_on(away) ? point_scale(away, point_dot(rest, away)) : rest, away,
                 leeway_along(mover, motion, away));
    }
}

static void consider_load(Visit *visit, const Piece *piece) {
    LoadSearch *search = (LoadSearch *)visit->context;
    const Mover *mover = &search->mover;
    if (!piece->body->movable || piece->body->sensor || is_tile_or_map(piece->id) ||
        !hitlab_mover_meets(mover, piece)) {
        return;
    }
    Obstacle obstacle;
    hitlab_build_obstacle(&mover->placed, piece, 0, &obstacle);
    const Approach start = approach_at(mover, &obstacle, xy(0, 0));
    const bool is_inside = start.gap < -leeway_along(mover, xy(0, 0), start.normal);
    if (is_inside && (mover->body->one_way || search->carrier != search->cargo->loads)) {
        return;
    }
    if (is_inside) {
        add_load(search, piece, xy(0, 0), xy(0, 0), 0);
    } else if (search->cargo->carries) {
        add_if_riding(search, &obstacle);
    }
    add_if_pushed(search, &obstacle);
}

static void spread_load(Cargo *cargo, Load *carrier) {
    const HitBody *body = body_of_load(cargo, carrier);
    const HitMoveOptions options = default_move_options();
    LoadSearch search;
    search.cargo = cargo;
    search.carrier = carrier;
    carrier->is_spread = true;
    hitlab_start_mover(&search.mover, cargo->world, carrier->id, body->position, carrier->motion,
                       &options);
    const double leeway =
        max_double(leeway_at(&search.mover, xy(0, 0)), leeway_at(&search.mover, carrier->motion));
    Visit visit = visit_for(cargo->world, body->layers.hits, carrier->id, consider_load, &search);
    if (!body->sensor) {
        hitlab_visit_path(&visit, area_grown(search.mover.area, leeway), carrier->motion);
    }
}

static bool is_placed_before(const Load *a, const Load *b) {
    return a->from.y != b->from.y ? a->from.y < b->from.y : a->from.x < b->from.x;
}

/* Those that move the furthest go first, as nothing found later can move them further. This leaves
 * every load after the one that moves it. */
static void find_loads(Cargo *cargo) {
    for (int32_t next = 0; next < cargo->count && !cargo->is_too_big; next++) {
        Load *loads = cargo->loads;
        for (int32_t i = next + 1; i < cargo->count; i++) {
            const double lead = length_of(loads[i].motion) - length_of(loads[next].motion);
            if (lead > 0 || (lead == 0 && is_placed_before(&loads[i], &loads[next]))) {
                const Load held = loads[next];
                loads[next] = loads[i];
                loads[i] = held;
            }
        }
        spread_load(cargo, &loads[next]);
    }
}

/* True if it moved. */
static bool shift_load(Cargo *cargo, const Load *load, Point motion, HitResponse response,
                       HitId ignored) {
    const HitVec before = body_of_load(cargo, load)->position;
    HitMoveOptions options = default_move_options();
    options.response = response;
    options.top_down = true;
    Settled settled;
    const HitMove moved = hitlab_move(cargo->world, load->id, ignored, motion, &options, &settled);
    if (moved.status != HIT_OK || moved.stuck) {
        return false;
    }
    hitlab_put_body(cargo->world, load->id, settled.position, &settled.placed);
    return moved.position.x != before.x || moved.position.y != before.y;
}

static Point way_left(const Cargo *cargo, const Load *load) {
    const Point target = point_add(load->from, point_add(load->motion, load->clearance));
    return point_sub(target, point_from(body_of_load(cargo, load)->position));
}

/* Loads block each other, so it goes round until none gets any further. */
static void move_loads(Cargo *cargo) {
    bool has_moved = true;
    for (int32_t round = 0; round < cargo->count && has_moved; round++) {
        has_moved = false;
        for (int32_t i = cargo->count - 1; i > 0; i--) {
            const Load *load = &cargo->loads[i];
            has_moved |=
                shift_load(cargo, load, way_left(cargo, load), HIT_SLIDE, cargo->loads[0].id);
        }
    }
}

/* A body caught by a slanted face, or by the very edge, slips out to the side. */
static bool squeeze_out(Cargo *cargo, const Load *load) {
    const HitMoveOptions options = default_move_options();
    Mover mover;
    hitlab_start_mover(&mover, cargo->world, load->id, body_of_load(cargo, load)->position,
                       xy(0, 0), &options);
    const double reach = min_double(product(length_of(cargo->loads[0].motion), 4),
                                    longer_side(area_size(mover.area)) / 4);
    Point way;
    Contacts contacts;
    Settled settled;
    if (!hitlab_find_way_out(&mover, reach + leeway_at(&mover, xy(0, 0)), &way)) {
        return false;
    }
    hitlab_find_contacts(&mover, way, &contacts);
    if (!hitlab_settle(&mover, &contacts, xy(0, 0), &settled)) {
        return false;
    }
    hitlab_put_body(cargo->world, load->id, settled.position, &settled.placed);
    return true;
}

/* A fast, thin platform can end beyond a body that it could not push along. */
static bool was_run_over(const Cargo *cargo, const Load *load, const Placed *before,
                         const Placed *body) {
    const Point motion = cargo->loads[0].motion;
    const Arrow path = {{0, 0}, {nearest_float(motion.x), nearest_float(motion.y)}};
    const double shortfall = point_dot(way_left(cargo, load), load->away);
    return load->touches_platform && point_dot(load->motion, load->away) > 0 &&
           shortfall > product(length_of(load->clearance), 2) &&
           hitlab_polygons_hit(&before->core, &body->core, path);
}

/* True if it is crushed. */
static bool set_down(Cargo *cargo, const Load *load, const Placed *before, const Placed *after) {
    const Placed body = placed_now(body_of_load(cargo, load));
    const bool can_crush = !body_of_load(cargo, cargo->loads)->one_way;
    if (hitlab_placed_hit(&body, after)) {
        return can_crush && !squeeze_out(cargo, load);
    }
    if (can_crush && was_run_over(cargo, load, before, &body)) {
        return true;
    }
    /* One that was not to move at all goes back no further than it came. */
    const Point here = point_from(body_of_load(cargo, load)->position);
    const Point back =
        is_origin(load->motion) ? point_sub(load->from, here) : point_scale(load->clearance, -2);
    shift_load(cargo, load, back, HIT_STOP, 0);
    return false;
}

static HitFound move_cargo(Cargo *cargo, HitId id, HitVec move, HitId *crushed, size_t capacity) {
    HitBody moved = cargo->world->slots[(uint32_t)id].body;
    const Point from = point_from(moved.position);
    const Placed before = placed_now(&moved);
    moved.position =
        MAKE(HitVec){float_sum(moved.position.x, move.x), float_sum(moved.position.y, move.y)};
    const Placed after = placed_now(&moved);
    if (!is_finite_vec(moved.position) || !hitlab_placed_is_finite(&after)) {
        return found_nothing(HIT_BAD_NUMBER);
    }
    const Point motion = point_sub(point_from(moved.position), from);
    cargo->loads[0] = MAKE(Load){id, from, motion, {0, 0}, {0, 0}, false, false};
    cargo->count = 1;
    find_loads(cargo);
    if (cargo->is_too_big) {
        return found_nothing(HIT_TOO_MANY);
    }
    move_loads(cargo);
    hitlab_put_body(cargo->world, id, moved.position, &after);
    size_t count = 0;
    for (int32_t i = 1; i < cargo->count; i++) {
        if (set_down(cargo, &cargo->loads[i], &before, &after) && count++ < capacity) {
            crushed[count - 1] = cargo->loads[i].id;
        }
    }
    return found_of(count, capacity);
}

static HitFound move_unblocked(HitWorld *world, HitId id, HitVec move, bool carries, HitId *crushed,
                               size_t capacity) {
    if (slot_named(world, id) == NULL) {
        return found_nothing(status_of_unknown_id(world));
    }
    Cargo cargo;
    cargo.world = world;
    cargo.carries = carries;
    cargo.is_too_big = false;
    const uint16_t control = begin_plain_doubles();
    const HitFound found = move_cargo(&cargo, id, move, crushed, crushed == NULL ? 0 : capacity);
    end_plain_doubles(control);
    return found;
}

HitFound hit_world_move_platform(HitWorld *world, HitId id, HitVec move, HitId *crushed,
                                 size_t capacity) {
    return move_unblocked(world, id, move, true, crushed, capacity);
}

HitFound hit_world_push(HitWorld *world, HitId id, HitVec move, HitId *crushed, size_t capacity) {
    return move_unblocked(world, id, move, false, crushed, capacity);
}
