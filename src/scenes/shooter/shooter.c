#include "scenes/shooter/shooter.h"

#include "base/hash.h"

static const Option AUTOPLAY = {
    "--autoplay", "", OPTION_FLAG,
    .meaning = {{"shooter: play by itself", "shooter: 自動でプレイする"}}};

static Status start(void *state, const Setup *setup, Message *error) {
    Shooter *shooter = state;
    shooter->file.loads_images = true;
    if (!tuning_file_open(&shooter->file, setup, error)) {
        return STATUS_BAD_INPUT;
    }
    Game *game = &shooter->history[0];
    game->rules = shooter->file.tuning.rules;
    game->random = (Random){setup->seed};
    game->is_swept = true;
    game_restart(game);
    shooter->history_count = 1;
    return STATUS_OK;
}

static double axis(const Input *input, Key less, Key less_too, Key more, Key more_too) {
    return (input->held[more] || input->held[more_too]) -
           (input->held[less] || input->held[less_too]);
}

static Controls read_controls(const Input *input) {
    const double x = axis(input, KEY_LEFT, 'a', KEY_RIGHT, 'd') + input->stick.x;
    const double y = axis(input, KEY_UP, 'w', KEY_DOWN, 's') + input->stick.y;
    return (Controls){{clamp(x, -1, 1), clamp(y, -1, 1)}, input->held['z'] || input->fire_button};
}

static void step_back(Shooter *shooter) {
    shooter->frames_back += shooter->frames_back + 1 < shooter->history_count;
}

/* Stepping forward after stepping back shows what happened then; it does not play it again. */
static void replay_one_frame(Shooter *shooter) {
    shooter->frames_back--;
}

static void play_one_frame(Shooter *shooter, const Tick *tick) {
    /* Playing on from an earlier frame drops the frames after it. */
    const Game *shown = shown_game(shooter);
    shooter->history_count -= shooter->frames_back;
    shooter->history_count += shooter->history_count < HISTORY_SIZE;
    shooter->newest = ((size_t)(shown - shooter->history) + 1) % HISTORY_SIZE;
    shooter->frames_back = 0;

    Game *game = &shooter->history[shooter->newest];
    *game = *shown;
    game->rules = shooter->file.tuning.rules;
    const Controls controls =
        setup_flag(tick->setup, AUTOPLAY.name) ? autopilot(game) : read_controls(tick->input);
    game_step(game, controls, tick->setup);
}

static uint64_t images_checksum(const Shooter *shooter) {
    uint64_t sum = HASH_START;
    for (Role role = PLAYER; role < ROLE_COUNT; role++) {
        sum = hash_numbers(sum, &shooter->file.images[role].checksum, 1);
    }
    return sum;
}

static void follow_file(Shooter *shooter, const Setup *setup) {
    const uint64_t images_before = images_checksum(shooter);
    shooter->reload_notice -= shooter->reload_notice > 0;
    if (!tuning_file_refresh(&shooter->file, setup)) {
        return;
    }
    shooter->history[shooter->newest].rules = shooter->file.tuning.rules;
    shooter->reload_notice = 2 * FRAMES_PER_SECOND;
    /* Snapshots hold no images, so older frames could no longer be shown as they were. */
    if (images_checksum(shooter) != images_before) {
        shooter->history_count = 1;
        shooter->frames_back = 0;
    }
    game_trace(shown_game(shooter), setup, "reload");
}

static Request step(void *state, const Tick *tick) {
    Shooter *shooter = state;
    follow_file(shooter, tick->setup);
    Game *game = &shooter->history[shown_game(shooter) - shooter->history];
    const Key key = tick->input->key;
    if (key == 'r') {
        game->rules = shooter->file.tuning.rules;
        game_restart(game);
        game_trace(game, tick->setup, "restart");
    }
    game->is_swept ^= key == 't';
    game->has_fast_shots ^= key == 'f';

    if (key == ',') {
        step_back(shooter);
    } else if (key == '.' && shooter->frames_back > 0) {
        replay_one_frame(shooter);
    } else if (tick->advance) {
        play_one_frame(shooter, tick);
    }
    return (Request){.pause = key == ',',
                     .toggle_explanation = key == 'h',
                     .open_scene = key == KEY_ENTER ? "edit" : NULL};
}

static void stop(void *state) {
    Shooter *shooter = state;
    tuning_file_close(&shooter->file);
}

static const KeyHelp KEYS[] = {
    {{{"Arrows, WASD, stick", "矢印, WASD, パッド"}}, {{"Move", "移動"}}},
    {{{"Z, button A", "Z, A ボタン"}}, {{"Fire", "ショット"}}},
    {{{"H", "H"}}, {{"Show image, draw rectangle and hitbox", "画像・描画範囲・当たり判定を表示"}}},
    {{{",", ","}}, {{"One frame back, up to ten seconds", "1フレーム戻す（10秒前まで）"}}},
    {{{"T", "T"}}, {{"Sweeping on or off", "移動経路の判定をオン・オフ"}}},
    {{{"F", "F"}},
     {{"Fast shots, which tunnel unless swept", "高速ショット（経路の判定なしではすり抜ける）"}}},
    {{{"Enter", "Enter"}}, {{"Edit the hitboxes", "当たり判定を編集"}}},
};

static const Hint HINTS[] = {
    {KEY_NONE, {{"Arrows", "矢印"}}, {{"move", "移動"}}},
    {KEY_NONE, {{"Z", "Z"}}, {{"fire", "ショット"}}},
    {'h', {{"H", "H"}}, {{"hitboxes", "命中範囲"}}},
    {KEY_ENTER, {{"Enter", "Enter"}}, {{"edit", "編集"}}},
};

const Scene shooter_scene = {
    .name = "shooter",
    .argument = ARGUMENT_TUNING,
    .options = &AUTOPLAY,
    .option_count = 1,
    .summary = {{"Image, draw rectangle and hitbox in a game",
                 "ゲームで見る画像・描画範囲・当たり判定"}},
    .title = {{"Shooter", "シューティング"}},
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .state_size = sizeof(Shooter),
    .start = start,
    .step = step,
    .draw = shooter_draw,
    .stop = stop,
};
