/* The rules of the stage. */
#ifndef SCENES_STAGE_GAME_H
#define SCENES_STAGE_GAME_H

#include "scenes/stage/level.h"

enum { HERO_SIZE = TILE, MAX_TOUCHES = 16, MAX_MARKS = 6, MARK_FRAMES = 90 };

typedef struct Buttons {
    float walk; /* -1 to 1 */
    bool jump, drop, dash, shoot;
} Buttons;

typedef struct Actor {
    HitId id; /* 0 for a shot that is not flying */
    HitVec velocity;
    float facing; /* -1 or 1 */
} Actor;

typedef enum MarkKind {
    MARK_SNAG,
    MARK_TUNNEL,
    MARK_CRUSH,
    MARK_WAY_OUT,
    MARK_NO_WAY_OUT,
    MARK_KINDS
} MarkKind;

/* Something happened here, a moment ago. */
typedef struct Mark {
    MarkKind kind;
    HitVec at;
    int32_t frames_left;
} Mark;

typedef struct Platformer {
    HitWorld *world;
    HitId map, platforms[PLATFORM_COUNT];
    Actor hero, guard, ball, shot;
    uint64_t frame;
    bool is_naive;
    int32_t dash_frames, coins;

    HitMove moved; /* the hero's last move, and what it touched */
    HitCast touches[MAX_TOUCHES];
    HitVec eye, sight_end;
    bool is_seen;

    Mark marks[MAX_MARKS]; /* the newest first */
    int32_t totals[MARK_KINDS];
} Platformer;

/* Starts afresh, with the same mover. If memory runs out it gives false, and changes nothing. */
bool platformer_start(Platformer *game);
void platformer_step(Platformer *game, Buttons buttons);
void platformer_put_hero(Platformer *game, HitVec position);

/* The mover that most games start with, for comparison. It takes the same options, and fills
 * their touches. */
HitMove naive_move(HitWorld *world, HitId id, HitVec move, HitMoveOptions options);

#endif
