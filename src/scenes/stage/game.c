#include "scenes/stage/game.h"

#include <math.h>
#include <string.h>

enum { DASH_FRAMES = 4, STEP_HEIGHT = 4 };

/* In pixels a frame. */
static const float GRAVITY = 0.35F;
static const float FASTEST_FALL = 7;
static const float JUMP_SPEED = 6.3F;
static const float WALK_SPEED = 2.1F;
static const float WALK_GRIP = 0.25F; /* the share of the wanted speed that one frame gains */
static const float DASH_SPEED = 28;
static const float SHOT_SPEED = 12;
static const float GUARD_SPEED = 0.5F;

static HitVec center_of(const Platformer *game, HitId id) {
    return hit_rect_center(hit_bounds(hit_world_shape(game->world, id)));
}

static void mark(Platformer *game, MarkKind kind) {
    memmove(&game->marks[1], game->marks, (MAX_MARKS - 1) * sizeof(Mark));
    game->marks[0] = (Mark){kind, center_of(game, game->hero.id), MARK_FRAMES};
    game->totals[kind]++;
}

static Actor add_actor(HitWorld *world, HitShape shape, HitVec position, uint32_t layer) {
    HitBody body = hit_body(shape, position);
    body.layers = (HitLayers){layer, LAYER_LEVEL};
    return (Actor){.id = hit_world_add(world, body), .facing = 1};
}

static HitVec hero_start(void) {
    return cell_corner(15, 23);
}

void platformer_put_hero(Platformer *game, HitVec position) {
    HitBody body = hit_world_get(game->world, game->hero.id);
    body.position = position;
    hit_world_set(game->world, game->hero.id, body);
    game->hero.velocity = hit_vec(0, 0);
    game->moved = (HitMove){.position = position};
}

static void move_platforms(Platformer *game) {
    for (PlatformName name = FERRY; name < PLATFORM_COUNT; name++) {
        const Route *route = &ROUTES[name];
        const float way = game->frame / (uint64_t)route->frames_each_way % 2 == 0 ? 1 : -1;
        HitId crushed = 0;
        hit_world_move_platform(game->world, game->platforms[name],
                                hit_vec(route->speed.x * way, route->speed.y * way), &crushed, 1);
        if (crushed == game->hero.id) {
            mark(game, MARK_CRUSH);
            platformer_put_hero(game, hero_start());
        }
    }
}

static void steer_hero(Platformer *game, Buttons buttons) {
    Actor *hero = &game->hero;
    hero->facing = buttons.walk != 0 ? copysignf(1, buttons.walk) : hero->facing;
    game->dash_frames = buttons.dash ? DASH_FRAMES : game->dash_frames - (game->dash_frames > 0);
    const float speed = fmaxf(-WALK_SPEED, fminf(hero->velocity.x, WALK_SPEED));
    const float walked = speed + (buttons.walk * WALK_SPEED - speed) * WALK_GRIP;
    const bool stands = buttons.walk == 0 && fabsf(walked) < 0.05F;
    hero->velocity.x = game->dash_frames > 0 ? hero->facing * DASH_SPEED : (stands ? 0 : walked);
    hero->velocity.y = buttons.jump && game->moved.on_floor
                           ? -JUMP_SPEED
                           : fminf(hero->velocity.y + GRAVITY, FASTEST_FALL);
}

/* The naive mover's faults are found by asking the world what should have happened. */
static HitMove move_naively(Platformer *game, HitMoveOptions options) {
    const Actor hero = game->hero;
    const HitMove right =
        hit_world_try_move(game->world, hero.id, hero.velocity,
                           (HitMoveOptions){.drop_through = options.drop_through});
    const HitMove moved = naive_move(game->world, hero.id, hero.velocity, options);
    const float further = (moved.position.x - right.position.x) * hero.facing;
    if (right.on_wall && further > HERO_SIZE) {
        mark(game, MARK_TUNNEL);
    } else if (moved.on_wall && !right.on_wall && further < 0) {
        mark(game, MARK_SNAG);
    }
    return moved;
}

static bool clear_tile(Platformer *game, HitId id, int32_t kind) {
    const HitCell cell = hit_world_cell(game->world, id);
    return cell.kind == kind &&
           hit_world_set_tile(game->world, cell.map, cell.column, cell.row, KIND_EMPTY) == HIT_OK;
}

static void move_hero(Platformer *game, Buttons buttons) {
    Actor *hero = &game->hero;
    const HitMoveOptions options = {.drop_through = buttons.drop,
                                    .step_height = STEP_HEIGHT,
                                    .touches = game->touches,
                                    .capacity = MAX_TOUCHES};
    steer_hero(game, buttons);
    game->moved = game->is_naive
                      ? move_naively(game, options)
                      : hit_world_move_with(game->world, hero->id, hero->velocity, options);
    hero->velocity = game->moved.velocity;
    for (size_t i = 0; i < game->moved.touches.stored; i++) {
        game->coins += clear_tile(game, game->touches[i].id, KIND_COIN);
    }
    if (game->moved.started_inside) {
        mark(game, game->moved.stuck ? MARK_NO_WAY_OUT : MARK_WAY_OUT);
    }
    const HitVec corner = cell_corner(0, 0);
    const HitRect level = hit_rect(corner.x, corner.y, COLUMNS * TILE, ROWS * TILE);
    if (game->moved.stuck || !hit_rects(hit_world_shape(game->world, hero->id).rect, level)) {
        platformer_put_hero(game, hero_start());
    }
}

static void move_shot(Platformer *game, bool shoots) {
    Actor *shot = &game->shot;
    if (shoots && shot->id == 0) {
        *shot = add_actor(game->world, hit_shape_circle(0, 0, 2), center_of(game, game->hero.id),
                          LAYER_OTHERS);
        shot->velocity.x = game->hero.facing * SHOT_SPEED;
    }
    if (shot->id == 0) {
        return;
    }
    HitCast touches[MAX_TOUCHES];
    const HitMove moved = hit_world_move_with(
        game->world, shot->id, shot->velocity,
        (HitMoveOptions){
            .response = HIT_STOP, .top_down = true, .touches = touches, .capacity = MAX_TOUCHES});
    for (size_t i = 0; i < moved.touches.stored; i++) {
        clear_tile(game, touches[i].id, KIND_BRICK);
    }
    if (moved.on_wall || moved.stuck || fabsf(moved.position.x) > 2 * COLUMNS * TILE) {
        hit_world_remove(game->world, shot->id);
        shot->id = 0;
    }
}

static void move_ball(Platformer *game) {
    Actor *ball = &game->ball;
    ball->velocity = hit_world_move_with(game->world, ball->id, ball->velocity,
                                         (HitMoveOptions){.response = HIT_BOUNCE, .top_down = true})
                         .velocity;
}

/* The guard turns where a long stride would meet a wall or leave the floor. */
static void move_guard(Platformer *game) {
    Actor *guard = &game->guard;
    const HitMove stride = hit_world_try_move(
        game->world, guard->id, hit_vec(guard->facing * TILE, 0), (HitMoveOptions){0});
    guard->facing *= stride.on_wall || !stride.on_floor ? -1 : 1;
    hit_world_move(game->world, guard->id, hit_vec(guard->facing * GUARD_SPEED, 0));
}

static void look(Platformer *game) {
    const HitVec eye = center_of(game, game->guard.id);
    const HitVec hero = center_of(game, game->hero.id);
    const HitCast seen = hit_world_ray(game->world, eye, hit_vec(hero.x - eye.x, hero.y - eye.y),
                                       LAYER_LEVEL | LAYER_HERO);
    game->eye = eye;
    game->sight_end = seen.id != 0 ? seen.point : hero;
    game->is_seen = seen.id == game->hero.id;
}

bool platformer_start(Platformer *game) {
    HitWorld *world = hit_world_new();
    Platformer fresh = {.world = world, .map = level_add_tiles(world), .is_naive = game->is_naive};
    fresh.hero =
        add_actor(world, hit_shape_rect(0, 0, HERO_SIZE, HERO_SIZE), hero_start(), LAYER_HERO);
    fresh.guard =
        add_actor(world, hit_shape_capsule(0, -6, 0, -18, 6), cell_corner(32.5F, 7), LAYER_OTHERS);
    fresh.ball = add_actor(world, hit_shape_circle(0, 0, 6), cell_corner(4, 4), LAYER_OTHERS);
    fresh.ball.velocity = hit_vec(1.7F, 1.1F);
    bool is_whole =
        fresh.map != 0 && fresh.hero.id != 0 && fresh.guard.id != 0 && fresh.ball.id != 0;
    for (PlatformName name = FERRY; name < PLATFORM_COUNT; name++) {
        fresh.platforms[name] = level_add_platform(world, &ROUTES[name]);
        is_whole &= fresh.platforms[name] != 0;
    }
    hit_world_free(is_whole ? game->world : world);
    if (is_whole) {
        *game = fresh;
        look(game);
    }
    return is_whole;
}

void platformer_step(Platformer *game, Buttons buttons) {
    for (size_t i = 0; i < MAX_MARKS; i++) {
        game->marks[i].frames_left -= game->marks[i].frames_left > 0;
    }
    move_platforms(game);
    move_hero(game, buttons);
    move_shot(game, buttons.shoot);
    move_ball(game);
    move_guard(game);
    look(game);
    game->frame++;
}
