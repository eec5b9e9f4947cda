#include "app/app.h"

#include <stdlib.h>

static void close_stage(App *app, size_t index) {
    Stage *stage = &app->stages[index];
    if (stage->state != NULL && scene_at(index)->stop != NULL) {
        scene_at(index)->stop(stage->state);
    }
    free(stage->state);
    stage->state = NULL;
}

static Status open_scene(App *app, size_t index, Message *error) {
    const Scene *scene = scene_at(index);
    Stage *stage = &app->stages[index];
    if (stage->state == NULL) {
        *stage = (Stage){.state = calloc(1, scene->state_size), .explain = scene->starts_explained};
        if (stage->state == NULL) {
            message_set(error, OUT_OF_MEMORY);
            return STATUS_FAILED;
        }
        const Status status = scene->start(stage->state, app->setup, error);
        if (status != STATUS_OK) {
            close_stage(app, index);
            return status;
        }
    }
    app->current = index;
    return STATUS_OK;
}

static bool switch_to(App *app, size_t index) {
    const bool opened = open_scene(app, index, &app->notice.message) == STATUS_OK;
    if (!opened) {
        notice_show(&app->notice, true);
    }
    return opened;
}

/* Skips scenes that will not open. At worst it comes back to the current one. */
static void cycle(App *app, bool backward) {
    const size_t stride = backward ? scene_count() - 1 : 1;
    size_t index = app->current;
    do {
        index = (index + stride) % scene_count();
    } while (!switch_to(app, index));
}

static bool show_unsaved_work(App *app) {
    for (size_t i = 0; i < scene_count(); i++) {
        const void *state = app->stages[i].state;
        const Scene *scene = scene_at(i);
        if (state != NULL && scene->has_unsaved_work != NULL && scene->has_unsaved_work(state)) {
            app->current = i;
            app->shows_help = false;
            return true;
        }
    }
    return false;
}

static void handle_shared_keys(App *app, const Input *input) {
    Stage *stage = &app->stages[app->current];
    if (input->key == KEY_TAB) {
        cycle(app, input->shift);
    } else if (input->key == KEY_F1) {
        app->shows_help = !app->shows_help;
    } else if (input->key == 'l') {
        app->language = app->language == ENGLISH ? JAPANESE : ENGLISH;
    } else if (input->key == 'e') {
        stage->explain = !stage->explain;
    } else if (input->key == ' ') {
        stage->is_paused = !stage->is_paused;
    } else if (input->key == '.') {
        stage->is_paused = true;
    }
}

static void grant(App *app, Request request) {
    Stage *stage = &app->stages[app->current];
    stage->is_paused = stage->is_paused || request.pause;
    stage->explain = stage->explain != request.toggle_explanation;
    app->is_done = request.quit;
    if (request.open_scene != NULL && switch_to(app, scene_index(request.open_scene))) {
        app->stages[app->current].is_paused = false;
    }
}

Status app_start(App *app, const Setup *setup, size_t scene, Language language, Message *error) {
    *app = (App){.setup = setup, .language = language};
    return open_scene(app, scene, error);
}

void app_step(App *app, const Input *input) {
    const bool is_closing = input->close || input->key == KEY_ESCAPE;
    if (is_closing && !show_unsaved_work(app)) {
        app->is_done = true;
        return;
    }
    notice_step(&app->notice, input);
    handle_shared_keys(app, input);

    const size_t index = app->current;
    const Stage *stage = &app->stages[index];
    const Tick tick = {.setup = app->setup,
                       .input = input,
                       .advance = !stage->is_paused || input->key == '.',
                       .is_closing = is_closing};
    grant(app, scene_at(index)->step(stage->state, &tick));
    if (input->dropped && app->current != index) { /* the scene passed the file on to another */
        grant(app, scene_at(app->current)->step(app->stages[app->current].state, &tick));
    }
}

void app_stop(App *app) {
    for (size_t i = 0; i < scene_count(); i++) {
        close_stage(app, i);
    }
}
