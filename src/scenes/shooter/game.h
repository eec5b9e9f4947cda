/* The game itself. It is plain data, so a copy of it is a snapshot to step back to. */
#ifndef SCENES_SHOOTER_GAME_H
#define SCENES_SHOOTER_GAME_H

#include "base/random.h"
#include "formats/tuning.h"
#include "ui/scene.h"

enum { MAX_IMPACTS = 16 };

typedef struct Actor {
    bool is_alive;
    bool has_grazed;
    uint32_t id;     /* counts up for each role, and is never used again */
    int32_t timer;   /* frames until it may fire */
    HitVec position; /* of its centre */
    HitVec previous; /* where this frame's move began */
    HitVec move;
} Actor;

typedef enum ImpactKind {
    IMPACT_NONE,
    IMPACT_ENEMY,
    IMPACT_PLAYER,
    IMPACT_TUNNEL /* a hit that was lost because sweeping is off */
} ImpactKind;

typedef struct Impact {
    ImpactKind kind;
    int32_t age;
    HitShape shapes[2]; /* as they stood when they met */
    HitVec point;
} Impact;

typedef struct Game {
    Rules rules; /* in the snapshot too, so that stepping back shows the shapes tested then */
    bool is_swept, has_fast_shots;
    Random random;
    uint64_t frame;       /* the next one to run */
    uint64_t round_frame; /* the same, since the last restart */
    uint64_t score, grazes;
    int32_t lives, shield_frames, frames_over;
    uint32_t next_ids[ROLE_COUNT];
    uint32_t impact_count;
    Actor player, shots[MAX_SHOTS], enemies[MAX_ENEMIES], bullets[MAX_BULLETS];
    Impact impacts[MAX_IMPACTS];
} Game;

typedef struct Controls {
    Vec direction; /* -1 to 1 each way */
    bool fire;
} Controls;

/* An object's world hitbox: its local one, moved to where it is. */
static inline HitShape hitbox_at(const Game *game, Role role, HitVec position) {
    return hit_place(figure_shape(&game->rules.bodies[role].hitbox),
                     hit_at(position.x, position.y));
}

static inline HitShape graze_at(const Game *game, HitVec position) {
    return hit_place(figure_shape(&game->rules.player.graze), hit_at(position.x, position.y));
}

/* Keeps the rules, the switches, the random numbers and the frame count. */
void game_restart(Game *game);
void game_step(Game *game, Controls controls, const Setup *setup);

/* Scans the pools for hits along this frame's moves, and applies them. */
void game_resolve_hits(Game *game, const Setup *setup);

Controls autopilot(const Game *game);

/* With --trace, prints "frame=N event=" and the rest. */
void game_trace(const Game *game, const Setup *setup, const char *format, ...) PRINTF_LIKE(3);

#endif
