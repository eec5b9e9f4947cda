/* Levels for the mover's tests, at each size and distance that its promises must hold for. */
#ifndef SUPPORT_YARD_H
#define SUPPORT_YARD_H

#include "base/random.h"

#include <hitlab/world.h>

enum { YARD_MAX_SIDE = 40, YARD_MAX_SOLIDS = 400 };

typedef enum Build { BUILD_RECT, BUILD_CIRCLE, BUILD_CAPSULE, BUILD_POLYGON, BUILD_COUNT } Build;

typedef struct Setting {
    float tile, origin;
    Build build;
} Setting;

/* Tiles of 16, 0.1 and 33.3; at 0 and at 100,000; and each build of body. */
enum { SETTING_COUNT = 3 * 2 * BUILD_COUNT };
Setting setting_at(int32_t index);

typedef struct Yard {
    Setting setting;
    HitWorld *world;
    HitId map, hero;
    int32_t solid_count;
    HitShape solids[YARD_MAX_SOLIDS]; /* where they are, for a plain loop to judge by */
} Yard;

#define LEVEL(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The rows end with NULL. # is a full tile, / and L are slopes of 45 degrees, a b rise and c d fall
 * half as steeply, 7 and F hang from a ceiling, | is a wall of no thickness, _ is a quarter high,
 * and = is a one-way ledge, which is not listed among the solids. */
Yard *yard_new(Setting setting, const char *const *rows);
void yard_free(Yard *yard);

/* From here on, places and sizes are in tiles. */
HitVec yard_place(const Yard *yard, double column, double row);
HitVec yard_way(const Yard *yard, double columns, double rows);
HitId yard_add_solid(Yard *yard, HitShape shape, HitVec position);

/* A body of the setting's build, at most `size` across, whose position is its middle. */
HitShape yard_body_shape(const Yard *yard, double size);
void yard_add_hero(Yard *yard, double size, double column, double row);

HitVec hero_position(const Yard *yard);
bool hero_is_inside(const Yard *yard);

/* The step between floats at the far end of the yard. */
double yard_grain(const Yard *yard);

/* HITLAB_CASES if it is set, for a long run or a slow machine. */
int64_t cases_or(int64_t usual);

#define yard_check(yard, condition) yard_check_at(yard, condition, #condition, __LINE__)
void yard_check_at(const Yard *yard, bool holds, const char *what, int line);

#endif
