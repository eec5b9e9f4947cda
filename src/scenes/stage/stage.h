/* A platformer of one screen, with everything that hitlab/world.h can do. */
#ifndef SCENES_STAGE_H
#define SCENES_STAGE_H

#include "scenes/stage/game.h"
#include "ui/scene.h"

typedef struct Stage {
    Platformer game;
    bool hides_overlay;
} Stage;

/* The level lies between the readout and the hints. Its units are the screen's. */
void stage_draw(const void *state, View view, DrawList *list);
void stage_draw_overlay(const Platformer *game, Language language, DrawList *list);

extern const Scene stage_scene;

#endif
