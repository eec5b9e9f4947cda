#include "scenes/circles/circles.h"

#include "ui/widgets.h"

static const Color PURE_RED = {255, 0, 0, 255};
static const Color PURE_CYAN = {0, 255, 255, 255};
static const Area LABEL_BOUNDS = {2, 20, SCREEN_WIDTH - 4, SCREEN_HEIGHT - 20 - BAR_HEIGHT};

static Vec center_of(HitCircle circle) {
    return vec(circle.x, circle.y);
}

/* The range is laid beside the line between the centres, so the eye can compare the two. */
static void draw_range(DrawList *list, Vec a, Vec b, double range) {
    const Vec along = vec_unit(vec_sub(b, a));
    const double away_from_corner = along.x * along.y >= 0 ? 1 : -1;
    const Vec aside = vec_rotate(vec(0, away_from_corner), along);
    const Vec from = vec_add(a, vec_scale(aside, 7));
    const Vec to = vec_add(from, vec_scale(along, range));
    draw_edged_line(list, from, to, COLOR_ORANGE);
    const Vec shift = {aside.x * 30, aside.y * 17};
    draw_label_along(list, vec_add(from, shift), vec_add(to, shift), LABEL_BOUNDS, COLOR_ORANGE,
                     "range");
}

static double distance_to_area(Vec point, Area area) {
    const Vec nearest = {clamp(point.x, area.x, area.x + area.width),
                         clamp(point.y, area.y, area.y + area.height)};
    return vec_length(vec_sub(point, nearest));
}

/* The corner of the screen that is furthest from the lines and their labels. */
static Area place_for_numbers(Vec a, Vec b, double range) {
    const Vec size = {236, 124};
    const Vec corner = {b.x, a.y};
    const Vec tip = vec_add(a, vec_scale(vec_unit(vec_sub(b, a)), range));
    const Vec marks[] = {a,
                         b,
                         corner,
                         tip,
                         vec_between(a, b, 0.5),
                         vec_between(a, tip, 0.5),
                         vec_between(a, corner, 0.5),
                         vec_between(corner, b, 0.5)};
    Area best = {0};
    double most_room = -1;
    for (int32_t i = 0; i < 4; i++) {
        const Area panel = {i % 2 == 0 ? MARGIN : SCREEN_WIDTH - MARGIN - size.x,
                            i < 2 ? 24 : SCREEN_HEIGHT - 24 - size.y, size.x, size.y};
        double room = INFINITY;
        for (size_t j = 0; j < COUNT_OF(marks); j++) {
            room = fmin(room, distance_to_area(marks[j], panel));
        }
        best = room > most_room ? panel : best;
        most_room = fmax(room, most_room);
    }
    return best;
}

static void draw_explanation(const Circles *circles, Language language, DrawList *list) {
    const Vec a = center_of(circles->red);
    const Vec b = center_of(circles->cyan);
    const double x = fabs(a.x - b.x);
    const double y = fabs(a.y - b.y);
    const double range = circles->red.radius + circles->cyan.radius;
    draw_triangle_of_centers(list, a, b, LABEL_BOUNDS);
    draw_range(list, a, b, range);

    const Area panel = place_for_numbers(a, b, range);
    const double left = panel.x + 10;
    draw_panel(list, panel);
    draw_text(list, vec(left, panel.y + 8), left_text(TEXT_NORMAL, COLOR_GREEN), "x = %.0f", x);
    draw_text(list, vec(left + 84, panel.y + 8), left_text(TEXT_NORMAL, COLOR_VIOLET), "y = %.0f",
              y);
    draw_text(list, vec(left, panel.y + 26), left_text(TEXT_NORMAL, COLOR_ORANGE),
              "range = %.0f + %.0f = %.0f", circles->red.radius, circles->cyan.radius, range);
    const TextStyle plain = left_text(TEXT_LARGE, COLOR_TEXT);
    draw_text(list, vec(left, panel.y + 54), plain, "x² + y² < range²");
    draw_text(list, vec(left, panel.y + 76), plain, "%.0f + %.0f < %.0f", x * x, y * y,
              range * range);
    draw_text(list, vec(left, panel.y + 100), left_text(TEXT_NORMAL, COLOR_YELLOW),
              "%.0f < %.0f %s", x * x + y * y, range * range,
              circles->touching ? SAY(language, "is true", "は成り立つ")
                                : SAY(language, "is false", "は成り立たない"));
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
