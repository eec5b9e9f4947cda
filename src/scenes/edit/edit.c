#include "scenes/edit/edit.h"

#include "base/path.h"

static void ask_before_quitting(Editor *editor) {
    Form *form = &editor->quit_question;
    form_open(form,
              (Phrase){{"Save your edits before quitting?", "終了する前に変更を保存しますか？"}},
              (Phrase){{"Y  Save", "Y  保存する"}});
    form_add_answer(form, (Phrase){{"N  Don't save", "N  保存しない"}});
    MESSAGE_FORMAT(&form->note, "Unsaved: %s", "未保存: %s", path_name(editor->tuning.file.path));
}

static Request answer_quit_question(Editor *editor, const Tick *tick) {
    const Answer answer = form_step(&editor->quit_question, tick->input);
    editor->quit_question.is_open = answer == ANSWER_NONE;
    return (Request){
        .quit = answer == ANSWER_SECOND ||
                (answer == ANSWER_FIRST && tuning_editor_save(&editor->tuning, tick->setup->host))};
}

static Status start(void *state, const Setup *setup, Message *error) {
    Editor *editor = state;
    return tuning_editor_open(&editor->tuning, setup, error) ? STATUS_OK : STATUS_BAD_INPUT;
}

static Request step(void *state, const Tick *tick) {
    Editor *editor = state;
    notice_step(&editor->tuning.notice, tick->input);
    tuning_editor_watch(&editor->tuning, tick->setup);
    if (editor->quit_question.is_open) {
        return answer_quit_question(editor, tick);
    }
    if (tick->is_closing) {
        ask_before_quitting(editor);
        return (Request){0};
    }
    return tuning_editor_step(&editor->tuning, tick->setup, tick->input);
}

static void draw(const void *state, View view, DrawList *list) {
    const Editor *editor = state;
    tuning_editor_draw(&editor->tuning, view, list);
    if (editor->quit_question.is_open) {
        draw_form(list, &editor->quit_question, view.language);
    }
}

static void stop(void *state) {
    Editor *editor = state;
    tuning_editor_close(&editor->tuning);
}

static bool has_unsaved_work(const void *state) {
    const Editor *editor = state;
    return tuning_draft_is_modified(&editor->tuning.draft);
}

static Focus focus(const void *state) {
    const Editor *editor = state;
    return form_focus(&editor->quit_question);
}

static const KeyHelp TUNING_KEYS[] = {
    WORKBENCH_KEYS,
    {{{"{7} {8} {9} {0}", "{7} {8} {9} {0}"}},
     {{"Player, shot, enemy, bullet", "自機・ショット・敵・敵弾"}}},
    {{{"{H} {D}", "{H} {D}"}},
     {{"Select the hitbox or the draw rectangle", "命中範囲・表示範囲を選ぶ"}}},
    {{{"{F}", "{F}"}},
     {{"Fit the hitbox to the opaque pixels", "命中範囲を不透明な部分に合わせる"}}},
    {{{"{PageDown} {PageUp} {[} {]}", "{PageDown} {PageUp} {[} {]}"}},
     {{"Make the whole object smaller or larger", "全体を小さく・大きく"}}},
    {{{"{O}", "{O}"}}, {{"Back to the lesson's own values", "教材の値に戻す"}}},
    {{{"{Ctrl+Z} {Ctrl+Y}", "{Ctrl+Z} {Ctrl+Y}"}}, {{"Undo, redo", "元に戻す・やり直し"}}},
    {{{"{Ctrl+S} {Enter}", "{Ctrl+S} {Enter}"}}, {{"Save; save and play", "保存・保存して遊ぶ"}}},
};

const Scene edit_scene = {
    .name = "edit",
    .argument = ARGUMENT_TUNING,
    .summary = {{"Fit hitboxes to your own sprites", "自分の画像に命中範囲を合わせる"}},
    .title = {{"Editor", "編集"}},
    .is_timeless = true,
    .takes_drops = true,
    .focus = focus,
    .keys = TUNING_KEYS,
    .key_count = COUNT_OF(TUNING_KEYS),
    .state_size = sizeof(Editor),
    .start = start,
    .step = step,
    .draw = draw,
    .stop = stop,
    .has_unsaved_work = has_unsaved_work,
};
