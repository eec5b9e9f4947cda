/* The game, with its tuning file and the last ten seconds around it. */
#ifndef SCENES_SHOOTER_H
#define SCENES_SHOOTER_H

#include "formats/tuning_file.h"
#include "scenes/shooter/game.h"
#include "ui/scene.h"

enum { HISTORY_SIZE = 10 * FRAMES_PER_SECOND + 1 };

typedef struct Shooter {
    TuningFile file;
    int32_t reload_notice; /* frames left to say that the file was read again */
    size_t newest, history_count;
    size_t frames_back;         /* from the newest frame to the one shown */
    Game history[HISTORY_SIZE]; /* a ring, with the game after each frame */
} Shooter;

static inline const Game *shown_game(const Shooter *shooter) {
    return &shooter
                ->history[(shooter->newest + HISTORY_SIZE - shooter->frames_back) % HISTORY_SIZE];
}

typedef void DrawActor(const Shooter *shooter, Role role, const Actor *actor, DrawList *list);

/* Every living actor, from back to front. */
void draw_each_actor(const Shooter *shooter, DrawActor *draw, DrawList *list);

/* The actor's draw rectangle on the screen. */
Area draw_area_of(const Game *game, Role role, const Actor *actor);

void shooter_draw(const void *state, View view, DrawList *list);
void shooter_draw_overlay(const Shooter *shooter, Language language, DrawList *list);

extern const Scene shooter_scene;

#endif
