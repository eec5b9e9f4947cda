#include "ui/diagram.h"

#include "ui/text_layout.h"

static Area label_area(Vec center, Area bounds, const char *text) {
    const double width = text_width(text, TEXT_NORMAL) + 8;
    const double height = TEXT_NORMAL + 4;
    return (Area){clamp(center.x - width / 2, bounds.x, bounds.x + bounds.width - width),
                  clamp(center.y - height / 2, bounds.y, bounds.y + bounds.height - height), width,
                  height};
}

void draw_label(DrawList *list, Vec center, Area bounds, Color color, const char *text) {
    const Area tag = label_area(center, bounds, text);
    draw_area(list, tag, 4, fill(COLOR_PANEL));
    draw_text(list, vec(tag.x + 4, tag.y + 1), left_text(TEXT_NORMAL, color), "%s", text);
}

static bool covers_text(const DrawList *list, Area area) {
    for (size_t i = 0; i < list->command_count; i++) {
        const Area text = list->commands[i].area;
        if (list->commands[i].kind == DRAW_TEXT && area.x < text.x + text.width + 4 &&
            text.x - 4 < area.x + area.width && area.y < text.y + text.height + 3 &&
            text.y - 1 < area.y + area.height) {
            return true;
        }
    }
    return false;
}

void draw_label_along(DrawList *list, Vec from, Vec to, Area bounds, Color color,
                      const char *text) {
    static const double shares[] = {0.5, 0.65, 0.35, 0.8, 0.2, 0.95, 0.05};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const Vec center = vec_between(from, to, shares[i]);
        if (!covers_text(list, label_area(center, bounds, text))) {
            draw_label(list, center, bounds, color, text);
            return;
        }
    }
}

void draw_edged_line(DrawList *list, Vec from, Vec to, Color color) {
    draw_line(list, from, to, 4, faded(COLOR_BLACK, 0.8));
    draw_line(list, from, to, 2, color);
}

void draw_arrow(DrawList *list, Vec from, Vec to, Color color) {
    const Vec along = vec_unit(vec_sub(to, from));
    const double head = fmin(10, vec_length(vec_sub(to, from)));
    const Vec tip[] = {to, vec_add(to, vec_rotate(vec(-head, head * 0.4), along)),
                       vec_add(to, vec_rotate(vec(-head, -head * 0.4), along))};
    draw_line(list, from, vec_sub(to, vec_scale(along, head)), 2, color);
    draw_convex(list, tip, COUNT_OF(tip), 0, fill(color));
}

void draw_cross(DrawList *list, Vec center, Color color) {
    draw_line(list, vec(center.x - 3, center.y), vec(center.x + 3, center.y), 1.5, color);
    draw_line(list, vec(center.x, center.y - 3), vec(center.x, center.y + 3), 1.5, color);
}

void draw_triangle_of_centers(DrawList *list, Vec a, Vec b, Area bounds) {
    const double shortest_labelled = 24;
    const Vec corner = {b.x, a.y};
    draw_edged_line(list, a, corner, COLOR_GREEN);
    draw_edged_line(list, corner, b, COLOR_VIOLET);
    draw_edged_line(list, a, b, COLOR_WHITE);
    if (fabs(b.x - a.x) >= shortest_labelled) {
        const double y = a.y + (b.y >= a.y ? -13 : 13);
        draw_label_along(list, vec(a.x, y), vec(b.x, y), bounds, COLOR_GREEN, "x");
    }
    if (fabs(b.y - a.y) >= shortest_labelled) {
        const double x = b.x + (b.x >= a.x ? 12 : -12);
        draw_label_along(list, vec(x, a.y), vec(x, b.y), bounds, COLOR_VIOLET, "y");
    }
}
