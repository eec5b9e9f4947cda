#include "ui/widgets.h"

#include "ui/text_layout.h"

Key key_or_button(const Input *input, const Button *buttons, size_t count) {
    for (size_t i = 0; i < count && input->clicked; i++) {
        if (area_contains(buttons[i].area, input->pointer)) {
            return buttons[i].key;
        }
    }
    return input->key;
}

static void draw_framed(DrawList *list, Area area, Color inside, Color frame) {
    draw_area(list, area, 4, fill(inside));
    const Area line = {area.x + 0.5, area.y + 0.5, area.width - 1, area.height - 1};
    draw_area(list, line, 4, stroke(frame, 1));
}

void draw_button(DrawList *list, const Button *button, Language language, bool is_on) {
    draw_framed(list, button->area, is_on ? COLOR_EDGE : COLOR_PANEL,
                is_on ? COLOR_TEXT : COLOR_EDGE);
    const Vec at = vec_sub(area_center(button->area), vec(0, TEXT_SMALL / 2.0));
    draw_text(list, at, centered_text(TEXT_SMALL, is_on ? COLOR_WHITE : COLOR_DIM), "%s",
              button->label.in[language]);
}

void draw_panel(DrawList *list, Area area) {
    draw_framed(list, area, COLOR_PANEL, COLOR_EDGE);
}

double draw_paragraph(DrawList *list, Vec at, double width, TextStyle style, const char *text) {
    double height = 0;
    while (*text != '\0') {
        const size_t length = text_line_length(text, style.size, width);
        if (list != NULL) {
            draw_text(list, vec(at.x, at.y + height), style, "%.*s", (int)length, text);
        }
        text += length;
        height += style.size + 4;
    }
    return height;
}

static void draw_solid_panel(DrawList *list, Area area) {
    draw_area(list, area, 4, fill(COLOR_BACKDROP));
    draw_panel(list, area);
}

void draw_dialog(DrawList *list, Area area) {
    draw_area(list, WHOLE_SCREEN, 0, fill(faded(COLOR_BLACK, 0.7)));
    draw_solid_panel(list, area);
}

void draw_banner(DrawList *list, Area room, Color color, const char *text) {
    const TextStyle style = left_text(TEXT_SMALL, color);
    const double width = room.width - 2 * MARGIN;
    const double height = draw_paragraph(NULL, vec(0, 0), width, style, text) + 10;
    const Area panel = {room.x, room.y + room.height - height, room.width, height};
    draw_solid_panel(list, panel);
    draw_paragraph(list, vec(panel.x + MARGIN, panel.y + 6), width, style, text);
}

void draw_elided(DrawList *list, Vec at, double width, TextStyle style, const char *text) {
    if (text_width(text, style.size) <= width) {
        draw_text(list, at, style, "%s", text);
    } else {
        const size_t length = text_line_length(text, style.size, width - 2 * style.size);
        draw_text(list, at, style, "%.*s...", (int)length, text);
    }
}

void notice_show(Notice *notice, bool is_error) {
    notice->color = is_error ? COLOR_RED : COLOR_GREEN;
    notice->frames_left = (is_error ? 20 : 4) * FRAMES_PER_SECOND;
}

void notice_step(Notice *notice, const Input *input) {
    const bool is_dismissed = input->clicked || (input->key != KEY_NONE && input->key != 'l');
    notice->frames_left = is_dismissed || notice->frames_left == 0 ? 0 : notice->frames_left - 1;
}

void draw_notice(DrawList *list, const Notice *notice, Area room, Language language) {
    if (notice->frames_left > 0) {
        draw_banner(list, room, notice->color, notice->message.in[language]);
    }
}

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
