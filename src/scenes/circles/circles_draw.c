#include "scenes/circles/circles.h"

#include "ui/widgets.h"

static const Color PURE_RED = {255, 0, 0, 255};
static const Color PURE_CYAN = {0, 255, 255, 255};

enum { ROW = 17, CODE_HEIGHT = 4 * ROW + 8, CODE_TOP = TABS_TOP - CODE_HEIGHT };
enum { CODE_LEFT = 12, NUMBERS_LEFT = 304, SENTENCE_HEIGHT = 20 };

static const Area ROOM_FOR_LABELS = {2, SENTENCE_HEIGHT, SCREEN_WIDTH - 4,
                                     CODE_TOP - SENTENCE_HEIGHT - 2};

static Vec center_of(HitCircle circle) {
    return vec(circle.x, circle.y);
}

/* Draws a line of C, and returns where its numbers go. */
static Vec draw_statement(DrawList *list, int32_t row, Color color, const char *code) {
    const double y = CODE_TOP + 5 + row * ROW;
    draw_text(list, vec(CODE_LEFT, y), left_text(TEXT_NORMAL, color), "%s", code);
    return vec(NUMBERS_LEFT, y);
}

static void draw_code(const Circles *circles, Language language, DrawList *list) {
    const HitCircle red = circles->red;
    const HitCircle cyan = circles->cyan;
    const float x = red.x - cyan.x;
    const float y = red.y - cyan.y;
    const float range = red.radius + cyan.radius;
    /* The lines of the diagram show through it. */
    draw_area(list, (Area){0, CODE_TOP, SCREEN_WIDTH, CODE_HEIGHT}, 0,
              fill(faded(COLOR_BACKDROP, 0.8)));

    Vec at = draw_statement(list, 0, COLOR_X, "float x = red.x - cyan.x;");
    draw_text(list, at, left_text(TEXT_NORMAL, COLOR_X), "%3.0f - %3.0f = %.0f", red.x, cyan.x, x);
    draw_text(list, vec(SCREEN_WIDTH - CODE_LEFT, at.y + 1), right_text(TEXT_SMALL, COLOR_DIM),
              SAY(language, "Try dragging a circle", "円はドラッグで動かせます"));
    at = draw_statement(list, 1, COLOR_Y, "float y = red.y - cyan.y;");
    draw_text(list, at, left_text(TEXT_NORMAL, COLOR_Y), "%3.0f - %3.0f = %.0f", red.y, cyan.y, y);
    at = draw_statement(list, 2, COLOR_RANGE, "float range = red.radius + cyan.radius;");
    draw_text(list, at, left_text(TEXT_NORMAL, COLOR_RANGE), "%.0f + %.0f = %.0f", red.radius,
              cyan.radius, range);
    at = draw_statement(list, 3, COLOR_TEXT, "if (x * x + y * y < range * range)");
    at.x += draw_text(list, at, left_text(TEXT_NORMAL, COLOR_TEXT), "%.0f + %.0f = %.0f < %.0f  ",
                      x * x, y * y, x * x + y * y, range * range);
    draw_text(list, at, left_text(TEXT_NORMAL, COLOR_YELLOW), "%s",
              truth_word(circles->touching, language));
}

static void draw_explanation(const Circles *circles, Language language, DrawList *list) {
    const Vec apart = vec_sub(center_of(circles->red), center_of(circles->cyan));
    const double distance = vec_length(apart);
    const double range = circles->red.radius + circles->cyan.radius;
    const Ruler ruler = ruler_between(center_of(circles->red), center_of(circles->cyan), range);
    draw_ruler(list, &ruler, true);
    draw_code(circles, language, list);
    label_ruler(list, &ruler, apart, inequality(distance, range, range - distance), ROOM_FOR_LABELS,
                language);
}

void circles_draw(const void *state, View view, DrawList *list) {
    const Circles *circles = state;
    draw_circle(list, center_of(circles->red), circles->red.radius, glow(PURE_RED));
    draw_circle(list, center_of(circles->cyan), circles->cyan.radius, glow(PURE_CYAN));
    if (view.explain) {
        draw_explanation(circles, view.language, list);
    }

    const TextStyle style = left_text(TEXT_LARGE, COLOR_YELLOW);
    if (circles->touching) {
        draw_text(list, vec(0, 0), style,
                  SAY(view.language, "○ Touching!! ○", "○接触しています！！○"));
    } else {
        draw_text(list, vec(300, 0), style,
                  SAY(view.language, "× Not touching. ×", "×接触していません。×"));
    }
}
