#include "scenes/stage/stage.h"

static Status start(void *state, const Setup *setup, Message *error) {
    (void)setup;
    if (!platformer_start(&((Stage *)state)->game)) {
        message_set(error, OUT_OF_MEMORY);
        return STATUS_FAILED;
    }
    return STATUS_OK;
}

static Buttons read_buttons(const Input *input) {
    const bool *held = input->held;
    const double walk =
        (held[KEY_RIGHT] || held['d']) - (held[KEY_LEFT] || held['a']) + input->stick.x;
    return (Buttons){
        .walk = (float)clamp(walk, -1, 1),
        .jump = input->key == 'z' || held['z'] || held[KEY_UP] || held['w'] || input->fire_button,
        .drop = input->key == KEY_DOWN || held[KEY_DOWN] || held['s'] || input->stick.y > 0.7,
        .dash = input->key == 'c',
        .shoot = input->key == 'x'};
}

static Request step(void *state, const Tick *tick) {
    Stage *stage = state;
    Platformer *game = &stage->game;
    const Input *input = tick->input;
    game->is_naive ^= input->key == 'n';
    stage->hides_overlay ^= input->key == 'h';
    if (input->key == 'r') {
        platformer_start(game);
    }
    if (input->clicked &&
        area_contains((Area){0, LEVEL_TOP, COLUMNS * TILE, ROWS * TILE}, input->pointer)) {
        const Vec corner = vec_sub(input->pointer, vec(HERO_SIZE / 2.0, HERO_SIZE / 2.0));
        platformer_put_hero(game, hit_vec((float)round(corner.x), (float)round(corner.y)));
    }
    if (tick->advance) {
        platformer_step(game, read_buttons(input));
    }
    return (Request){0};
}

static void stop(void *state) {
    const Stage *stage = state;
    hit_world_free(stage->game.world);
}

static const Hint HINTS[] = {
    {KEY_NONE, {{"←→", "←→"}}, {{"walk", "歩く"}}},
    {'z', {{"Z", "Z"}}, {{"jump", "ジャンプ"}}},
    {KEY_DOWN, {{"↓", "↓"}}, {{"drop", "降りる"}}},
    {'x', {{"X", "X"}}, {{"shoot", "撃つ"}}},
    {'c', {{"C", "C"}}, {{"dash", "ダッシュ"}}},
    {'n', {{"N", "N"}}, {{"naive mover", "単純な移動"}}},
    {'h', {{"H", "H"}}, {{"contacts", "接触"}}},
    {KEY_NONE, {{"Click", "クリック"}}, {{"teleport", "ワープ"}}},
};

static const KeyHelp KEYS[] = {
    {{{"{←} {→} or {A} {D}", "{←} {→} か {A} {D}"}},
     {{"Walk; so does a controller's stick", "歩く（ゲームパッドのスティックでも）"}}},
    {{{"{Z}, {↑} or {W}", "{Z}、{↑} か {W}"}},
     {{"Jump; so does a controller's bottom button",
       "ジャンプ（ゲームパッドの下側のボタンでも）"}}},
    {{{"{↓} or {S}", "{↓} か {S}"}}, {{"Drop through a one-way ledge", "一方通行の床から降りる"}}},
    {{{"{X}", "{X}"}},
     {{"Shoot; a brick that is hit leaves the map", "撃つ（当たったレンガはマップから消える）"}}},
    {{{"{C}", "{C}"}}, {{"Dash, 28 pixels a frame", "ダッシュ（1フレームに28ピクセル）"}}},
    {{{"{N}", "{N}"}},
     {{"Switch to the naive mover, and back", "単純な移動処理に切り替える・戻す"}}},
    {{{"{H}", "{H}"}},
     {{"Show or hide contacts, normals and the line of sight",
       "接触点・法線・視線を表示する・隠す"}}},
    {{{"Click", "クリック"}},
     {{"Put the hero there, even inside a wall", "主人公をそこに置く（壁の中でもよい）"}}},
};

const Scene stage_scene = {
    .name = "stage",
    .summary = {{"Walk, jump and look through a level", "ステージを歩く・跳ぶ・見通す"}},
    .title = {{"Stage", "ステージ"}},
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .state_size = sizeof(Stage),
    .start = start,
    .step = step,
    .draw = stage_draw,
    .stop = stop,
};
