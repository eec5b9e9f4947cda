/* What a scene is: plain state, a step that changes it, and a function that draws it. */
#ifndef UI_SCENE_H
#define UI_SCENE_H

#include "base/setup.h"
#include "ui/draw.h"
#include "ui/input.h"

/* A scene is stepped 60 times a second, also while paused, so that it can still be handled. */
typedef struct Tick {
    const Setup *setup;
    const Input *input;
    bool advance;    /* time moves on: not paused, or `.` was pressed */
    bool is_closing; /* the user wants to quit, and this scene has unsaved work */
} Tick;

/* What a step asks of the program around it. */
typedef struct Request {
    const char *open_scene;
    bool pause;
    bool toggle_explanation;
    bool quit;
} Request;

typedef struct View {
    Language language;
    bool explain;         /* E */
    double paint_seconds; /* how long pictures take to reach the window: to show, never to act on */
} View;

typedef struct KeyHelp {
    Phrase keys, action;
} KeyHelp;

typedef enum SceneArgument {
    ARGUMENT_NONE,
    ARGUMENT_CASE,
    ARGUMENT_TUNING,
    ARGUMENT_FILES
} SceneArgument;

typedef struct Scene {
    const char *name;
    SceneArgument argument;
    const Option *options; /* its own; it reads them from the setup by name */
    size_t option_count;
    Phrase summary; /* for --help and F1 */
    Phrase hint;    /* the dim line at the bottom */
    const KeyHelp *keys;
    size_t key_count;
    bool starts_explained;

    size_t state_size; /* the state starts as zeros */
    Status (*start)(void *state, const Setup *setup, Message *error);
    Request (*step)(void *state, const Tick *tick);
    void (*draw)(const void *state, View view, DrawList *list);
    void (*stop)(void *state);                   /* optional; also runs after a failed start */
    bool (*has_unsaved_work)(const void *state); /* optional */
} Scene;

#endif
