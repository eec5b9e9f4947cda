/* One object of the tuning file, enlarged, with its draw rectangle and hitbox to drag. */
#ifndef SCENES_EDIT_H
#define SCENES_EDIT_H

#include "formats/tuning_file.h"
#include "scenes/edit/coverage.h"
#include "scenes/edit/draft.h"
#include "ui/scene.h"
#include "workbench/workbench.h"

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

static inline Body *edited_body(Editor *editor) {
    return &editor->draft.values.rules.bodies[editor->role];
}

/* Takes only what the file could hold, so that saving never writes a file that will not load. */
void editor_take_figures(Editor *editor, Figure hitbox, Figure drawn);
void editor_fit(Editor *editor);
void editor_scale_object(Editor *editor, double factor);
void editor_use_image(Editor *editor, const Host *host, const char *dropped);
void editor_frame_object(Editor *editor);
void editor_update_shown(Editor *editor, const Setup *setup, bool image_changed);

/* Shows what failed, in front of the cause that is already in the notice. */
void editor_complain(Editor *editor, Phrase what);

void edit_draw(const void *state, View view, DrawList *list);

extern const Scene edit_scene;

#endif
