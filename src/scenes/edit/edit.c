#include "scenes/edit/edit.h"

#include "core/path.h"

#include <stdlib.h>
#include <string.h>

const Button EDIT_BUTTONS[EDIT_BUTTON_COUNT] = {
    {{428, 4, 101, 22}, 'h', {{"Hitbox", "当たり判定"}}},
    {{531, 4, 101, 22}, 'd', {{"Draw rect", "描画範囲"}}},
    {{428, 34, 46, 22}, '7', {{"Player", "自機"}}},
    {{476, 34, 58, 22}, '8', {{"Shot", "ショット"}}},
    {{536, 34, 46, 22}, '9', {{"Enemy", "敵"}}},
    {{584, 34, 48, 22}, '0', {{"Bullet", "敵弾"}}},
    {{428, 356, 204, 22}, 'f', {{"Fit to the opaque pixels", "不透明な部分に合わせる"}}},
    {{428, 382, 101, 22}, WITH_CTRL('z'), {{"Undo", "元に戻す"}}},
    {{531, 382, 101, 22}, WITH_CTRL('y'), {{"Redo", "やり直し"}}},
    {{428, 408, 101, 22}, WITH_CTRL('s'), {{"Save", "保存"}}},
    {{531, 408, 101, 22}, KEY_ENTER, {{"Save and play", "保存して遊ぶ"}}},
};

const Button QUIT_BUTTONS[QUIT_BUTTON_COUNT] = {
    {{140, 244, 116, 26}, 'y', {{"Y  Save", "Y  保存する"}}},
    {{262, 244, 116, 26}, 'n', {{"N  Don't save", "N  保存しない"}}},
    {{384, 244, 116, 26}, KEY_ESCAPE, {{"Esc  Cancel", "Esc  キャンセル"}}},
};

static Body *edited_body(Editor *editor) {
    return &editor->draft.values.rules.bodies[editor->role];
}

static void complain(Editor *editor, Phrase what) {
    message_introduce(&editor->notice.message, what);
    notice_show(&editor->notice, true);
}

static void frame_object(Editor *editor) {
    const Area a = figure_bounds(&edited_body(editor)->draw);
    const Area b = figure_bounds(&edited_body(editor)->hitbox);
    const Vec corners[] = {
        {a.x, a.y}, {a.x + a.width, a.y + a.height}, {b.x, b.y}, {b.x + b.width, b.y + b.height}};
    camera_frame(&editor->bench.camera, area_around(corners, COUNT_OF(corners), 0), 66);
}

static void load_image(Editor *editor, const Setup *setup) {
    const Tuning *values = &editor->draft.values;
    Message error;
    char path[PATH_SIZE];
    free(editor->image.pixels);
    editor->image = (Image){0};
    memcpy(editor->image_name, values->images[editor->role], IMAGE_NAME_SIZE);
    if (!tuning_file_image_path(&editor->file, setup, values, editor->role, path, &error) ||
        !setup->host->load_image(path, &editor->image, &error)) {
        editor->image_problem = error;
    } else {
        message_clear(&editor->image_problem);
    }
}

static void update_shown(Editor *editor, const Setup *setup, bool image_changed) {
    const Body *body = edited_body(editor);
    image_changed |= strcmp(editor->image_name, editor->draft.values.images[editor->role]) != 0;
    if (image_changed) {
        load_image(editor, setup);
    }
    if (image_changed || !figure_equals(&editor->figures[PART_HITBOX], &body->hitbox) ||
        !figure_equals(&editor->figures[PART_DRAWN], &body->draw)) {
        editor->figures[PART_HITBOX] = body->hitbox;
        editor->figures[PART_DRAWN] = body->draw;
        editor->coverage =
            measure_coverage(&editor->image, figure_bounds(&body->draw), &body->hitbox);
    }
}

/* Float sums leave digits such as 1.3800001, which nobody wants in their file. */
static Figure tidied(Figure figure, const Figure *before) {
    const bool has_changed = !figure_equals(&figure, before);
    for (size_t i = 0; i < figure.count && has_changed; i++) {
        figure.numbers[i] = (float)snapped(figure.numbers[i], 0.001);
    }
    return figure;
}

/* Only what the file could hold, so that saving never writes a file that will not load. */
static void take_figures(Editor *editor, Figure hitbox, Figure drawn) {
    Body *body = edited_body(editor);
    hitbox = tidied(hitbox, &body->hitbox);
    drawn = tidied(drawn, &body->draw);
    if (hit_validate(figure_shape(&hitbox)) == HIT_VALID &&
        tuning_allows_figure(&hitbox, VALUE_SHAPE) && tuning_allows_figure(&drawn, VALUE_RECT)) {
        body->hitbox = hitbox;
        body->draw = drawn;
    }
}

static void tell(Editor *editor, Phrase phrase, bool is_error) {
    message_set(&editor->notice.message, phrase);
    notice_show(&editor->notice, is_error);
}

static void fit(Editor *editor) {
    const Body *body = edited_body(editor);
    const Area drawn = figure_bounds(&body->draw);
    Figure hitbox = body->hitbox;
    editor->bench.selected = PART_HITBOX;
    if (!fit_hitbox(&editor->image, drawn, &hitbox)) {
        tell(
            editor,
            (Phrase){{"There are no opaque pixels to fit to.", "画像に不透明な部分がありません。"}},
            true);
        return;
    }
    take_figures(editor, hitbox, body->draw);
    if (measure_coverage(&editor->image, drawn, &body->draw).empty == 0) {
        tell(editor,
             (Phrase){{"The image has no transparency, so the hitbox holds all of it.",
                       "画像に透明な部分がないため、全体に合わせました。"}},
             false);
    }
}

static Figure scaled(Figure figure, double factor) {
    const size_t lengths = figure.kind == FIGURE_BOX ? 4 : figure.count; /* not the angle */
    for (size_t i = 0; i < lengths; i++) {
        figure.numbers[i] = (float)snapped(figure.numbers[i] * factor, 0.01);
    }
    return figure;
}

static void scale_object(Editor *editor, double factor) {
    const Body *body = edited_body(editor);
    take_figures(editor, scaled(body->hitbox, factor), scaled(body->draw, factor));
}

/* Relative if it lies in or below the tuning file's folder, so that the folder can be moved. */
static const char *name_for_file(const Editor *editor, const Host *host, const char *absolute) {
    char tuning[PATH_SIZE];
    char folder[PATH_SIZE];
    Message unused;
    path_beside(tuning, editor->file.path, ".", &unused);
    host->absolute_path(tuning, folder);
    const size_t length = strlen(folder);
    const bool is_below = strncmp(absolute, folder, length) == 0 && absolute[length] == '/';
    return is_below ? &absolute[length + 1] : absolute;
}

/* What is visible of a new image is centred and as large as before, however wide its margins. */
static Figure draw_rect_for(const Editor *editor, const Image *image) {
    const Area old = opaque_bounds(&editor->image, figure_bounds(&editor->figures[PART_DRAWN]));
    const Area visible = opaque_bounds(image, (Area){0, 0, image->width, image->height});
    const Vec center = area_center(visible);
    const double wanted = ceil(fmax(old.width, old.height)) / fmax(visible.width, visible.height);
    const double largest = (double)TUNING_MAX_COORDINATE / fmax(image->width, image->height);
    return scaled(figure_rect((Area){-center.x, -center.y, image->width, image->height}),
                  fmin(wanted, largest));
}

static void use_dropped_image(Editor *editor, const Host *host, const char *dropped) {
    char path[PATH_SIZE];
    Image image = {0};
    Tuning values = editor->draft.values;
    host->absolute_path(dropped, path);
    if (!host->load_image(dropped, &image, &editor->notice.message) ||
        !field_parse(image_field(editor->role), slice_of(name_for_file(editor, host, path)),
                     &values, &editor->notice.message)) {
        complain(editor, (Phrase){{"Cannot use the image", "この画像は使えません"}});
    } else {
        editor->draft.values = values;
        take_figures(editor, edited_body(editor)->hitbox, draw_rect_for(editor, &image));
        frame_object(editor);
        tell(
            editor,
            (Phrase){
                {"F fits the hitbox to this image. [ and ] change its size in the game.",
                 "F で当たり判定をこの画像に合わせます。[ と ] でゲーム内の大きさを変えられます。"}},
            false);
    }
    free(image.pixels);
}

static bool save(Editor *editor, const Host *host) {
    Draft *draft = &editor->draft;
    const bool is_needed = draft_is_modified(draft) || host->file_stamp(editor->file.path) == 0;
    if (is_needed && !tuning_file_save(&editor->file, host, &draft->base, &draft->values,
                                       &editor->notice.message)) {
        complain(editor, (Phrase){{"Not saved", "保存できませんでした"}});
        return false;
    }
    draft->base = draft->values;
    MESSAGE_FORMAT(&editor->notice.message, "Saved: %s", "保存しました: %s", editor->file.path);
    notice_show(&editor->notice, false);
    return true;
}

/* An undone change may belong to another object, which should then be the one on show. */
static void step_history(Editor *editor, bool forward) {
    const Tuning before = editor->draft.values;
    (forward ? draft_redo : draft_undo)(&editor->draft);
    const Tuning *after = &editor->draft.values;
    for (Role role = PLAYER; role < ROLE_COUNT; role++) {
        const Body *old = &before.rules.bodies[role];
        if (!figure_equals(&old->hitbox, &after->rules.bodies[role].hitbox) ||
            !figure_equals(&old->draw, &after->rules.bodies[role].draw) ||
            !field_equals(image_field(role), &before, after)) {
            editor->role = role;
        }
    }
}

static Request handle_key(Editor *editor, Key key, const Tick *tick) {
    static const char role_keys[] = "7890";
    const char *role_key = key != KEY_NONE && key < KEY_LEFT ? strchr(role_keys, (char)key) : NULL;
    if (role_key != NULL) {
        editor->role = (Role)(role_key - role_keys);
    } else if (key == 'h' || key == 'd' || (key >= '1' && key <= '6')) {
        editor->bench.selected = key == 'd' ? PART_DRAWN : PART_HITBOX;
    } else if (key == 'f') {
        fit(editor);
    } else if (key == '[' || key == ']') {
        scale_object(editor, key == ']' ? 1.25 : 0.8);
    } else if (key == 'v') {
        frame_object(editor);
    } else if (key == 'r') {
        editor->draft.base = editor->draft.values = editor->file.tuning;
    } else if (key == WITH_CTRL('z') || key == WITH_CTRL('y')) {
        step_history(editor, key == WITH_CTRL('y') || tick->input->shift);
    } else if (key == WITH_CTRL('s') || key == KEY_ENTER) {
        const bool plays = save(editor, tick->setup->host) && key == KEY_ENTER;
        return (Request){.open_scene = plays ? "shooter" : NULL};
    }
    return (Request){0};
}

static Request answer_quit_question(Editor *editor, const Tick *tick) {
    const Key pressed = key_or_button(tick->input, QUIT_BUTTONS, QUIT_BUTTON_COUNT);
    const Key key = pressed == KEY_ENTER ? 'y' : pressed;
    editor->asks_to_quit = key != 'y' && key != 'n' && key != KEY_ESCAPE;
    return (Request){.quit = key == 'n' || (key == 'y' && save(editor, tick->setup->host))};
}

static Request edit(Editor *editor, const Tick *tick) {
    const Input *input = tick->input;
    const Key key = workbench_key(input, EDIT_BUTTONS, EDIT_BUTTON_COUNT);
    const Role role = editor->role;
    Request request = {0};
    if (editor->bench.held.kind == HANDLE_NONE) {
        request = handle_key(editor, key, tick);
    }
    if (editor->role != role) {
        frame_object(editor);
    }
    if (input->dropped) {
        editor->bench.held.kind = HANDLE_NONE;
        use_dropped_image(editor, tick->setup->host, input->text);
    }

    Figure figures[2] = {
        [PART_HITBOX] = edited_body(editor)->hitbox, [PART_DRAWN] = edited_body(editor)->draw};
    workbench_step(&editor->bench, figures, input, key);
    take_figures(editor, figures[PART_HITBOX], figures[PART_DRAWN]);
    if (editor->bench.held.kind == HANDLE_NONE) {
        draft_commit(&editor->draft);
    }
    return request;
}

static Status start(void *state, const Setup *setup, Message *error) {
    Editor *editor = state;
    if (!tuning_file_open(&editor->file, setup, error)) {
        return STATUS_BAD_INPUT;
    }
    draft_start(&editor->draft, &editor->file.tuning);
    editor->role = ENEMY;
    editor->bench = (Workbench){.camera.view = {0, TOOLBAR_HEIGHT, EDIT_PANEL_LEFT,
                                                SCREEN_HEIGHT - TOOLBAR_HEIGHT - HINT_HEIGHT},
                                .stays_rect[PART_DRAWN] = true,
                                .snaps = true};
    frame_object(editor);
    update_shown(editor, setup, true);
    return STATUS_OK;
}

static Request step(void *state, const Tick *tick) {
    Editor *editor = state;
    notice_step(&editor->notice, tick->input);
    const bool reloaded = tuning_file_refresh(&editor->file, tick->setup);
    if (reloaded) {
        draft_follow(&editor->draft, &editor->file.tuning);
    }

    Request request = {0};
    if (editor->asks_to_quit) {
        request = answer_quit_question(editor, tick);
    } else if (tick->is_closing) {
        editor->asks_to_quit = true;
    } else {
        request = edit(editor, tick);
    }
    update_shown(editor, tick->setup, reloaded || tick->input->dropped);
    return request;
}

static void stop(void *state) {
    Editor *editor = state;
    free(editor->image.pixels);
    tuning_file_close(&editor->file);
}

static bool has_unsaved_work(const void *state) {
    const Editor *editor = state;
    return draft_is_modified(&editor->draft);
}

static const KeyHelp KEYS[] = {
    WORKBENCH_KEYS,
    {{{"7, 8, 9, 0", "7, 8, 9, 0"}}, {{"Player, shot, enemy, bullet", "自機・ショット・敵・敵弾"}}},
    {{{"H, D", "H, D"}},
     {{"Select the hitbox or the draw rectangle", "当たり判定・描画範囲を選ぶ"}}},
    {{{"F", "F"}}, {{"Fit the hitbox to the opaque pixels", "当たり判定を不透明な部分に合わせる"}}},
    {{{"[, ]", "[, ]"}}, {{"Shrink or enlarge the whole object", "全体を縮小・拡大"}}},
    {{{"Ctrl+Z, Ctrl+Y", "Ctrl+Z, Ctrl+Y"}}, {{"Undo, redo", "元に戻す・やり直し"}}},
    {{{"Ctrl+S", "Ctrl+S"}}, {{"Save", "保存"}}},
    {{{"Enter", "Enter"}}, {{"Save and play", "保存して遊ぶ"}}},
};

const Scene edit_scene = {
    .name = "edit",
    .argument = ARGUMENT_TUNING,
    .summary = {{"Fit a hitbox to your own sprite", "自分の画像に当たり判定を合わせる"}},
    .hint = {{"Drop an image here   F fit   Ctrl+S save",
              "画像をドロップ   F 合わせる   Ctrl+S 保存"}},
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .state_size = sizeof(Editor),
    .start = start,
    .step = step,
    .draw = edit_draw,
    .stop = stop,
    .has_unsaved_work = has_unsaved_work,
};
