/* What the stage is built of, and where. */
#ifndef SCENES_STAGE_LEVEL_H
#define SCENES_STAGE_LEVEL_H

#include "base/message.h"

#include <hitlab/world.h>

enum { TILE = 16, COLUMNS = 40, ROWS = 25, LEVEL_TOP = 44 };
enum { LAYER_LEVEL = 1, LAYER_HERO = 2, LAYER_OTHERS = 4 };

/* A tile's kind is its letter in the map. These are the ones that the game tells apart. */
enum { KIND_EMPTY = ' ', KIND_BRICK = 'B', KIND_COIN = 'o', KIND_LEDGE = '=' };

typedef enum PlatformName { FERRY, LIFT, PRESS, PLATFORM_COUNT } PlatformName;

/* It goes back and forth. */
typedef struct Route {
    HitRect start;
    HitVec speed;
    int32_t frames_each_way;
    bool one_way;
} Route;

typedef struct Caption {
    double column, row;
    Phrase text;
} Caption;

enum { CAPTION_COUNT = 13 };

extern const Route ROUTES[PLATFORM_COUNT];
extern const Caption CAPTIONS[CAPTION_COUNT];

static inline HitVec cell_corner(float column, float row) {
    return hit_vec(column * TILE, LEVEL_TOP + row * TILE);
}

/* Both give 0 if memory runs out. */
HitId level_add_tiles(HitWorld *world);
HitId level_add_platform(HitWorld *world, const Route *route);

#endif
