#include "app/app.h"

#include "ui/text_layout.h"
#include "ui/widgets.h"

#include <stdio.h>

static const KeyHelp SHARED_KEYS[] = {
    {{{"E", "E"}}, {{"Explain", "解説"}}},
    {{{"R", "R"}}, {{"Start afresh", "リセット"}}},
    {{{"Space", "Space"}}, {{"Pause", "一時停止"}}},
    {{{".", "."}}, {{"One frame forward", "1フレーム進める"}}},
    {{{"Tab", "Tab"}}, {{"Next scene", "次のシーン"}}},
    {{{"L", "L"}}, {{"日本語", "English"}}},
    {{{"F1", "F1"}}, {{"Close this list", "この一覧を閉じる"}}},
    {{{"F11", "F11"}}, {{"Full screen", "全画面"}}},
    {{{"Esc", "Esc"}}, {{"Quit", "終了"}}},
};

enum { HELP_WIDTH = 540, HELP_ROW = 20, HELP_PADDING = 20 };

static void draw_key(DrawList *list, Vec at, double key_width, KeyHelp help, Language language) {
    draw_text(list, at, left_text(TEXT_NORMAL, COLOR_YELLOW), "%s", help.keys.in[language]);
    draw_text(list, vec(at.x + key_width, at.y), left_text(TEXT_NORMAL, COLOR_TEXT), "%s",
              help.action.in[language]);
}

static void draw_help(const Scene *scene, Language language, DrawList *list) {
    const size_t shared_rows = (COUNT_OF(SHARED_KEYS) + 1) / 2;
    const double height = (double)(scene->key_count + shared_rows) * HELP_ROW + 76;
    const Area panel = {(SCREEN_WIDTH - HELP_WIDTH) / 2.0, (SCREEN_HEIGHT - height) / 2, HELP_WIDTH,
                        height};
    draw_dialog(list, panel);

    Vec at = {panel.x + HELP_PADDING, panel.y + 16};
    draw_text(list, at, left_text(TEXT_LARGE, COLOR_CYAN), "%s: %s", scene->name,
              scene->summary.in[language]);
    at.y += 30;
    for (size_t i = 0; i < scene->key_count; i++) {
        draw_key(list, at, 160, scene->keys[i], language);
        at.y += HELP_ROW;
    }
    draw_line(list, vec(at.x, at.y + 3.5), vec(panel.x + HELP_WIDTH - HELP_PADDING, at.y + 3.5), 1,
              COLOR_EDGE);
    at.y += 14;
    for (size_t i = 0; i < COUNT_OF(SHARED_KEYS); i++) {
        const bool is_left = i % 2 == 0;
        draw_key(list, vec(at.x + (is_left ? 0 : 250), at.y), 60, SHARED_KEYS[i], language);
        at.y += is_left ? 0 : HELP_ROW;
    }
}

/* The dark backing cannot be seen on black, and keeps small letters legible on white. */
static void draw_hint(DrawList *list, double left, Color color, const char *text) {
    const double top = SCREEN_HEIGHT - HINT_HEIGHT;
    draw_area(list, (Area){left, top, text_width(text, TEXT_SMALL) + 8, HINT_HEIGHT}, 0,
              fill(faded(COLOR_BLACK, 0.8)));
    draw_text(list, vec(left + 4, top + 2), left_text(TEXT_SMALL, color), "%s", text);
}

static void draw_hints(const Scene *scene, bool is_paused, Language language, DrawList *list) {
    char hints[256];
    snprintf(hints, sizeof hints, "%s   %s", scene->hint.in[language],
             SAY(language, "Tab next   F1 keys   Esc quit", "Tab 次へ   F1 操作   Esc 終了"));
    draw_hint(list, 0, COLOR_DIM, hints);
    if (is_paused) {
        const char *paused = SAY(language, "Paused", "一時停止");
        draw_hint(list, SCREEN_WIDTH - text_width(paused, TEXT_SMALL) - 8, COLOR_ORANGE, paused);
    }
}

void app_draw(const App *app, DrawList *list) {
    const Scene *scene = scene_at(app->current);
    const Stage *stage = &app->stages[app->current];
    const Language language = app->language;
    draw_clear(list);
    scene->draw(stage->state, (View){language, stage->explain, app->paint_seconds}, list);
    draw_hints(scene, stage->is_paused, language, list);
    draw_notice(list, &app->notice, ABOVE_HINTS, language);
    if (app->shows_help) {
        draw_help(scene, language, list);
    }
}
