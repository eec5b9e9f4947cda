/* The editor. */
#ifndef SCENES_EDIT_H
#define SCENES_EDIT_H

#include "scenes/edit/tuning_editor.h"
#include "ui/form.h"

typedef struct Editor {
    Form quit_question;
    TuningEditor tuning;
} Editor;

extern const Scene edit_scene;

#endif
