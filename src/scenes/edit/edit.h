/* One object of the tuning file, enlarged, with its draw rectangle and hitbox to drag. */
#ifndef SCENES_EDIT_H
#define SCENES_EDIT_H

#include "core/workbench.h"
#include "formats/tuning_file.h"
#include "scenes/edit/draft.h"
#include "scenes/edit/fit.h"

/* The workbench's two figures. */
typedef enum Part { PART_HITBOX, PART_DRAWN } Part;

enum { EDIT_BUTTON_COUNT = 11, QUIT_BUTTON_COUNT = 3, EDIT_PANEL_LEFT = 420 };

extern const Button EDIT_BUTTONS[EDIT_BUTTON_COUNT]; /* first the parts, then the roles */
extern const Button QUIT_BUTTONS[QUIT_BUTTON_COUNT];

typedef struct Editor {
    TuningFile file;
    Role role;
    Workbench bench;
    bool asks_to_quit;
    Notice notice;

    /* What is shown, and what it was made from, to make it again only after a change. */
    Image image; /* no pixels if it would not load */
    Message image_problem;
    char image_name[IMAGE_NAME_SIZE];
    Figure figures[2];
    Coverage coverage;

    Draft draft;
} Editor;

void edit_draw(const void *state, View view, DrawList *list);

extern const Scene edit_scene;

#endif
