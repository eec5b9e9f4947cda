#include "support/rig.h"

#include "base/path.h"
#include "cli/options.h"
#include "platform/files.h"
#include "platform/system.h"
#include "support/testing.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#define FOLDER_START "/tmp/hitlab-test-"

/* Random input must not write outside a rig's folder, nor depend on what else the disk holds. */
static bool is_in_a_rig(const char *path) {
    return strncmp(path, FOLDER_START, strlen(FOLDER_START)) == 0 && strstr(path, "..") == NULL;
}

static bool replace_own_file(const char *path, Bytes bytes, Message *error) {
    errno = EACCES;
    return is_in_a_rig(path) ? file_replace(path, bytes, error) : file_error(path, error);
}

static bool list_own_folder(const char *path, VisitName visit, void *context) {
    return is_in_a_rig(path) && SYSTEM_HOST.list_folder(path, visit, context);
}

Rig *rig_new(void) {
    Rig *rig = calloc(1, sizeof *rig);
    if (rig == NULL) {
        abort();
    }
    rig->host = SYSTEM_HOST;
    rig->host.replace_file = replace_own_file;
    rig->host.list_folder = list_own_folder;
    rig->setup = (Setup){.host = &rig->host, .seed = 1, .assets = PROJECT_ROOT "/assets"};
    snprintf(rig->folder, sizeof rig->folder, FOLDER_START "XXXXXX");
    assert_non_null(mkdtemp(rig->folder));
    snprintf(rig->tuning, sizeof rig->tuning, "%s/tuning.ini", rig->folder);
    return rig;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void rig_free(Rig *rig) {
    app_stop(&rig->app);
    nftw(rig->folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(rig);
}

void rig_write(const Rig *rig, const char *name, const char *text) {
    char path[PATH_SIZE];
    Message error;
    const Bytes bytes = {strdup(text), strlen(text)};
    assert_true(path_join(path, rig->folder, name, &error));
    /* A new file gets a new stamp, however coarse the file system's clock is. */
    assert_true(file_replace(path, bytes, &error));
    free(bytes.data);
}

void rig_tune(Rig *rig, const char *text) {
    rig_write(rig, "tuning.ini", text);
    rig->setup.tuning = rig->tuning;
}

void rig_give(Rig *rig, const char *name, uint64_t number) {
    size_t index = 0;
    while (strcmp(option_at(index)->name, name) != 0) {
        index++;
    }
    setup_give(&rig->setup, (OptionValue){option_at(index), "", number});
}

void rig_start(Rig *rig, const char *scene) {
    Message error;
    if (app_start(&rig->app, &rig->setup, scene_index(scene), ENGLISH, &error) != STATUS_OK) {
        fail_msg("%s", error.in[ENGLISH]);
    }
}

void *rig_state(const Rig *rig) {
    return rig->app.slots[rig->app.current].state;
}

void rig_run(Rig *rig, int32_t frames) {
    for (int32_t i = 0; i < frames; i++) {
        app_step(&rig->app, &rig->input);
        input_forget_presses(&rig->input);
    }
}

void rig_press(Rig *rig, Key key) {
    rig->input.key = key;
    rig_run(rig, 1);
}

void rig_drag(Rig *rig, Vec from, Vec to) {
    rig->input.pointer = from;
    rig->input.has_pointer = rig->input.clicked = rig->input.left_down = true;
    rig_run(rig, 1);
    rig->input.pointer = to;
    rig_run(rig, 1);
    rig->input.left_down = false;
    rig_run(rig, 1);
}

void rig_click(Rig *rig, Vec at) {
    rig_drag(rig, at, at);
}

static const DrawCommand *last_text_with(Rig *rig, const char *text) {
    const DrawCommand *found = NULL;
    app_draw(&rig->app, &rig->list);
    for (size_t i = 0; i < rig->list.command_count; i++) {
        const DrawCommand *command = &rig->list.commands[i];
        if (command->kind == DRAW_TEXT &&
            strstr(&rig->list.letters[command->first], text) != NULL) {
            found = command;
        }
    }
    return found;
}

void rig_click_text(Rig *rig, const char *text) {
    const DrawCommand *command = last_text_with(rig, text);
    if (command == NULL) {
        fail_msg("\"%s\" is not on the screen", text);
        return;
    }
    rig_click(rig, area_center(command->area));
}

bool rig_shows(Rig *rig, const char *text) {
    return last_text_with(rig, text) != NULL;
}
