#ifndef APP_SCENE_TABLE_H
#define APP_SCENE_TABLE_H

#include "ui/scene.h"

enum { MAX_SCENES = 16 };

size_t scene_count(void);
const Scene *scene_at(size_t index);

/* scene_count() if there is none of that name. */
size_t scene_index(const char *name);

#endif
