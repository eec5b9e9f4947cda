/* The whole program without its window: tests press keys, and read the state or the picture. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "app/app.h"

typedef struct Rig {
    Host host;
    Setup setup;
    App app;
    Input input;
    DrawList list;
    char folder[64]; /* for this test's files; removed with the rig */
    char tuning[PATH_SIZE];
} Rig;

Rig *rig_new(void);
void rig_free(Rig *rig);

/* Writes a file in the rig's folder. */
void rig_write(const Rig *rig, const char *name, const char *text);

/* Writes the rig's tuning file, which the scenes then use. */
void rig_tune(Rig *rig, const char *text);

/* As if this option of a scene had been given; a flag takes 1. */
void rig_give(Rig *rig, const char *name, uint64_t number);

void rig_start(Rig *rig, const char *scene);
void *rig_state(const Rig *rig);

void rig_run(Rig *rig, int32_t frames);
void rig_press(Rig *rig, Key key);
void rig_click(Rig *rig, Vec at);
void rig_drag(Rig *rig, Vec from, Vec to);

/* Clicks the last text on the screen that contains this. */
void rig_click_text(Rig *rig, const char *text);

/* Is this text, or a line that contains it, on the screen? */
bool rig_shows(Rig *rig, const char *text);

#endif
