/* Questions about the shapes and images on the screen, as rig_shows asks about its text. */
#ifndef SUPPORT_MARKS_H
#define SUPPORT_MARKS_H

#include "support/rig.h"
#include "ui/theme.h"

/* How many lines or shapes of this colour, at any opacity, paint some of the area. */
size_t marks_in(Rig *rig, Color color, Area area);
size_t images_in(Rig *rig, Area area);

static inline bool has_mark_at(Rig *rig, Color color, Vec point) {
    return marks_in(rig, color, (Area){point.x - 1, point.y - 1, 2, 2}) > 0;
}

/* Where the last text that contains this stands. Fails the test if there is none. */
Area area_of_text(Rig *rig, const char *text);

#endif
