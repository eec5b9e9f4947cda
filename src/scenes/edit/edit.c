#include "scenes/edit/edit.h"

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

static bool save(Editor *editor, const Host *host) {
    Draft *draft = &editor->draft;
    const bool is_needed = draft_is_modified(draft) || host->file_stamp(editor->file.path) == 0;
    if (is_needed && !tuning_file_save(&editor->file, host, &draft->base, &draft->values,
                                       &editor->notice.message)) {
        editor_complain(editor, (Phrase){{"Not saved", "保存できませんでした"}});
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
        editor_fit(editor);
    } else if (key == '[' || key == ']') {
        editor_scale_object(editor, key == ']' ? 1.25 : 0.8);
    } else if (key == 'v') {
        editor_frame_object(editor);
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
        editor_frame_object(editor);
    }
    if (input->drop.count > 0) {
        editor->bench.held.kind = HANDLE_NONE;
        editor_use_image(editor, tick->setup->host, input->drop.paths[0]);
    }

    Figure figures[2] = {
        [PART_HITBOX] = edited_body(editor)->hitbox, [PART_DRAWN] = edited_body(editor)->draw};
    workbench_step(&editor->bench, figures, input, key);
    editor_take_figures(editor, figures[PART_HITBOX], figures[PART_DRAWN]);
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
                                                SCREEN_HEIGHT - TOOLBAR_HEIGHT - BAR_HEIGHT},
                                .stays_rect[PART_DRAWN] = true,
                                .snaps = true};
    editor_frame_object(editor);
    editor_update_shown(editor, setup, true);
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
    editor_update_shown(editor, tick->setup, reloaded || tick->input->drop.count > 0);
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

static Focus focus(const void *state) {
    const Editor *editor = state;
    return (Focus){.is_taken = editor->asks_to_quit};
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
    .title = {{"Editor", "編集"}},
    .is_timeless = true,
    .takes_drops = true,
    .focus = focus,
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .state_size = sizeof(Editor),
    .start = start,
    .step = step,
    .draw = edit_draw,
    .stop = stop,
    .has_unsaved_work = has_unsaved_work,
};
