#include "app/scene_table.h"

#include <string.h>

/* One line for each folder of src/scenes, in Tab's order. The first is the default. */
/* clang-format off */
#define EACH_SCENE(ROW) \
    ROW(circles_scene) \
    ROW(shooter_scene) \
    ROW(edit_scene) \
    ROW(lab_scene) \
    ROW(swarm_scene) \
    ROW(stage_scene)
/* clang-format on */

#define DECLARE(scene) extern const Scene scene;
#define ADDRESS(scene) &(scene),

EACH_SCENE(DECLARE)
static const Scene *const SCENES[] = {EACH_SCENE(ADDRESS) NULL};
enum { SCENE_COUNT = COUNT_OF(SCENES) - 1 };
_Static_assert((int)SCENE_COUNT <= (int)MAX_SCENES, "raise MAX_SCENES");

size_t scene_count(void) {
    return SCENE_COUNT;
}

const Scene *scene_at(size_t index) {
    return SCENES[index];
}

size_t scene_index(const char *name) {
    size_t index = 0;
    while (index < SCENE_COUNT && strcmp(SCENES[index]->name, name) != 0) {
        index++;
    }
    return index;
}
