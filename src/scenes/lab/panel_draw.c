/* The verdict, and the test that decided it, in numbers. */
#include "scenes/lab/lab.h"

#include <stdio.h>

enum { LEFT = 2 * MARGIN, COLUMN = 308, ROW = 16 };

static Vec row(int32_t index) {
    return vec(LEFT, LAB_PANEL_TOP + 30 + index * ROW + (index >= 2 ? 5 : 0));
}

static const char *verdict_word(bool hit, Language language) {
    return hit ? SAY(language, "○ Hit", "○ 当たり") : SAY(language, "× Miss", "× はずれ");
}

static TextStyle verdict_style(bool hit) {
    return left_text(TEXT_LARGE, hit ? COLOR_YELLOW : COLOR_TEXT);
}

static void draw_distance(const HitContact *contact, Vec at, Language language, DrawList *list) {
    const TextStyle style = left_text(TEXT_NORMAL, COLOR_YELLOW);
    if (contact->hit) {
        draw_text(list, at, style,
                  SAY(language, "Depth %.6g: A gets out along (%.3g, %.3g)",
                      "めり込み %.6g: A を (%.3g, %.3g) の向きに押し出す"),
                  contact->depth, contact->normal.x, contact->normal.y);
    } else if (contact->gap > 0) {
        draw_text(list, at, style, SAY(language, "Gap %.6g", "すき間 %.6g"), contact->gap);
    } else {
        draw_text(list, at, style,
                  SAY(language, "Gap 0: edges that only meet are a miss",
                      "すき間 0: 接しているだけでは当たりません"));
    }
}

static void draw_sweep(const Lab *lab, Vec at, Language language, DrawList *list) {
    const double width = draw_text(list, at, verdict_style(lab->sweep.hit),
                                   SAY(language, "Swept: %s", "経路で判定: %s"),
                                   verdict_word(lab->sweep.hit, language));
    if (lab->sweep.hit) {
        draw_text(list, vec(at.x + width + 12, at.y + 1), left_text(TEXT_NORMAL, COLOR_YELLOW),
                  "t = %.4g", lab->sweep.time);
    }
    draw_text(list, vec(at.x + COLUMN, at.y), verdict_style(lab->ends_hit),
              SAY(language, "End position only: %s", "移動後の位置だけ: %s"),
              verdict_word(lab->ends_hit, language));
}

/* The numbers are rounded for reading; the sign between them is the library's exact verdict. */
static void draw_circle_test(const Lab *lab, DrawList *list) {
    const HitCircle a = lab->shapes[0].circle;
    const HitCircle b = lab->shapes[1].circle;
    const double x = fabs((double)a.x - b.x);
    const double y = fabs((double)a.y - b.y);
    const double range = (double)a.radius + b.radius;
    const char *no_hit = lab->contact.gap > 0 ? ">" : "=";
    const char *sign = lab->contact.hit ? "<" : no_hit;
    Vec at = row(0);
    at.x += draw_text(list, at, left_text(TEXT_SMALL, COLOR_GREEN), "x = %.7g   ", x);
    at.x += draw_text(list, at, left_text(TEXT_SMALL, COLOR_VIOLET), "y = %.7g   ", y);
    draw_text(list, at, left_text(TEXT_SMALL, COLOR_ORANGE), "range = %.7g + %.7g = %.7g", a.radius,
              b.radius, range);
    draw_text(list, row(1), left_text(TEXT_SMALL, COLOR_TEXT), "x² + y² = %.9g  %s  range² = %.9g",
              x * x + y * y, sign, range * range);
}

static void draw_rect_test(const Lab *lab, Language language, DrawList *list) {
    const HitRect a = lab->shapes[0].rect;
    const HitRect b = lab->shapes[1].rect;
    const struct {
        Phrase name;
        float low, high;
    } tests[] = {{{{"A left < B right", "A の左 < B の右"}}, a.left, b.right},
                 {{{"B left < A right", "B の左 < A の右"}}, b.left, a.right},
                 {{{"A top < B bottom", "A の上 < B の下"}}, a.top, b.bottom},
                 {{{"B top < A bottom", "B の上 < A の下"}}, b.top, a.bottom}};
    for (int32_t i = 0; i < 4; i++) {
        const bool holds = tests[i].low < tests[i].high;
        char text[128];
        snprintf(text, sizeof text, "%s %s: %s < %s", holds ? "○" : "×", tests[i].name.in[language],
                 format_number(tests[i].low).text, format_number(tests[i].high).text);
        draw_elided(list, vec(LEFT + i % 2 * COLUMN, row(i / 2).y), COLUMN - MARGIN,
                    left_text(TEXT_SMALL, holds ? COLOR_GREEN : COLOR_RED), text);
    }
}

static void draw_points_test(const HitContact *contact, Language language, DrawList *list) {
    const HitVec points[] = {contact->on_a, contact->on_b};
    for (int32_t side = 0; side < 2; side++) {
        draw_text(list, row(side), left_text(TEXT_SMALL, COLOR_TEXT),
                  contact->hit ? SAY(language, "Deepest point of %c: (%.6g, %.6g)",
                                     "%c の最も深い点: (%.6g, %.6g)")
                               : SAY(language, "Nearest point of %c: (%.6g, %.6g)",
                                     "%c の最も近い点: (%.6g, %.6g)"),
                  'A' + side, points[side].x, points[side].y);
    }
}

static void draw_deciding_test(const Lab *lab, Language language, DrawList *list) {
    const HitKind kind =
        lab->shapes[0].kind == lab->shapes[1].kind ? lab->shapes[0].kind : HIT_POINT;
    if (lab_is_moving(lab)) {
        const double width = draw_text(list, row(0), left_text(TEXT_NORMAL, COLOR_DIM),
                                       SAY(language, "At the start:  ", "移動前:  "));
        draw_distance(&lab->contact, vec(LEFT + width, row(0).y), language, list);
    } else if (kind == HIT_CIRCLE) {
        draw_circle_test(lab, list);
    } else if (kind == HIT_RECT) {
        draw_rect_test(lab, language, list);
    } else {
        draw_points_test(&lab->contact, language, list);
    }
}

void lab_draw_panel(const Lab *lab, View view, DrawList *list) {
    draw_area(list, (Area){0, LAB_PANEL_TOP, SCREEN_WIDTH, SCREEN_HEIGHT}, 0, fill(COLOR_BACKDROP));
    draw_panel(list, (Area){MARGIN, LAB_PANEL_TOP + 2, SCREEN_WIDTH - 2 * MARGIN,
                            SCREEN_HEIGHT - BAR_HEIGHT - LAB_PANEL_TOP - 4});
    const Vec headline = {LEFT, LAB_PANEL_TOP + 8};
    if (lab_is_moving(lab)) {
        draw_sweep(lab, headline, view.language, list);
    } else {
        draw_text(list, headline, verdict_style(lab->contact.hit), "%s",
                  verdict_word(lab->contact.hit, view.language));
        draw_distance(&lab->contact, vec(LEFT + 92, headline.y + 1), view.language, list);
    }
    if (view.explain) {
        draw_deciding_test(lab, view.language, list);
    }
    for (size_t side = 0; side < 2; side++) {
        char text[CASE_TEXT_SIZE] = {(char)('A' + side), ':'};
        append_case_side(text, &lab->pair, side);
        draw_elided(list, row(2 + (int32_t)side), SCREEN_WIDTH - 2 * LEFT,
                    left_text(TEXT_SMALL, lab_color(side)), text);
    }
}
