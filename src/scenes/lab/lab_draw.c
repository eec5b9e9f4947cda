/* The shapes and their motion. The numbers below them are in panel_draw.c. */
#include "scenes/lab/lab.h"

static Vec on_screen(const Lab *lab, HitVec point) {
    return camera_to_screen(&lab->bench.camera, vec_from(point));
}

static void draw_grid(const Camera *camera, DrawList *list) {
    const double spacing = pow(10, ceil(log10(16 / camera->zoom))) * camera->zoom;
    const Vec origin = camera_to_screen(camera, vec(0, 0));
    const Color color = faded(COLOR_EDGE, 0.35);
    for (int32_t i = 0; i * spacing <= SCREEN_WIDTH + spacing; i++) {
        const double x = floor(fmod(origin.x, spacing) + i * spacing) + 0.5;
        const double y = floor(fmod(origin.y, spacing) + i * spacing) + 0.5;
        draw_line(list, vec(x, 0), vec(x, LAB_PANEL_TOP), 1, color);
        draw_line(list, vec(0, y), vec(SCREEN_WIDTH, y), 1, color);
    }
}

/* On the screen, after this share of its move. */
static Contour contour_when(const Lab *lab, size_t side, double time) {
    Contour contour = contour_of(lab->shapes[side]);
    for (size_t i = 0; i < contour.count; i++) {
        contour.points[i] =
            vec_add(contour.points[i], vec_scale(vec_from(lab->pair.moves[side]), time));
    }
    return camera_contour(&lab->bench.camera, contour);
}

static void draw_motion(const Lab *lab, size_t side, DrawList *list) {
    const Camera *camera = &lab->bench.camera;
    const Vec move = vec_from(lab->pair.moves[side]);
    const Vec center = area_center(figure_bounds(&lab->pair.figures[side]));
    const Contour swept =
        camera_contour(camera, contour_swept(contour_of(lab->shapes[side]), move));
    draw_contour(list, swept, fill(faded(lab_color(side), 0.14)));
    draw_contour(list, contour_when(lab, side, 1), stroke(faded(lab_color(side), 0.6), 1));
    const Vec tip = camera_to_screen(camera, vec_add(center, move));
    const double room_for_knob = side == lab->bench.selected ? KNOB_REACH : 0;
    draw_arrow(list, camera_to_screen(camera, center),
               vec_sub(tip, vec_scale(vec_unit(move), room_for_knob)), COLOR_ORANGE);
    if (lab->sweep.hit) {
        draw_contour(list, contour_when(lab, side, lab->sweep.time), stroke(COLOR_YELLOW, 1.5));
    }
}

static void draw_shape(const Lab *lab, size_t side, bool shows_bounds, DrawList *list) {
    const Contour contour = contour_when(lab, side, 0);
    const Area bounds = area_around(contour.points, contour.count, contour.radius);
    if (shows_bounds) {
        draw_area(list, bounds, 0, stroke(faded(COLOR_DIM, 0.55), 1));
    }
    draw_contour(list, contour, glow(faded(lab_color(side), 0.3)));
    draw_contour(list, contour, stroke(lab_color(side), 1.5));
    const Vec name = side == 0 ? vec(bounds.x - 10, bounds.y - 17)
                               : vec(bounds.x + bounds.width + 10, bounds.y - 17);
    draw_text(list, name, centered_text(TEXT_NORMAL, lab_color(side)), side == 0 ? "A" : "B");
}

static bool are_circles(const Lab *lab) {
    return lab->shapes[0].kind == HIT_CIRCLE && lab->shapes[1].kind == HIT_CIRCLE;
}

static void draw_contact(const Lab *lab, bool explain, DrawList *list) {
    const Vec on_a = on_screen(lab, lab->contact.on_a);
    const Vec on_b = on_screen(lab, lab->contact.on_b);
    if (explain && are_circles(lab) && !lab_is_moving(lab)) {
        draw_triangle_of_centers(list, on_screen(lab, lab->pair.figures[0].points[0]),
                                 on_screen(lab, lab->pair.figures[1].points[0]),
                                 lab->bench.camera.view);
    }
    if (lab->contact.hit) {
        draw_arrow(list, on_a, on_b, COLOR_YELLOW);
    } else if (!lab_is_moving(lab)) {
        draw_line(list, on_a, on_b, 1.5, COLOR_YELLOW);
        draw_circle(list, on_a, 3, fill(COLOR_YELLOW));
        draw_circle(list, on_b, 3, fill(COLOR_YELLOW));
    } else if (lab->sweep.hit) {
        draw_circle(list, on_screen(lab, lab->sweep.point), 3, fill(COLOR_YELLOW));
    }
}

static void draw_motion_knob(const Lab *lab, DrawList *list) {
    const Vec at = lab_motion_knob(lab);
    const Vec diamond[] = {{at.x - 5, at.y}, {at.x, at.y - 5}, {at.x + 5, at.y}, {at.x, at.y + 5}};
    draw_convex(list, diamond, COUNT_OF(diamond), 2, fill(COLOR_BACKDROP));
    draw_convex(list, diamond, COUNT_OF(diamond), 0.5, fill(COLOR_ORANGE));
}

static void draw_top(const Lab *lab, Language language, DrawList *list) {
    const size_t side = lab->bench.selected;
    const Vec caption = {MARGIN, TOOLBAR_HEIGHT + 3};
    draw_area(list, (Area){0, 0, SCREEN_WIDTH, lab->bench.camera.view.y}, 0, fill(COLOR_BACKDROP));
    draw_toolbar(list, &lab->bench, lab->pair.figures, language);
    for (size_t i = 0; i < LAB_BUTTON_COUNT; i++) {
        const bool is_on = i == side || (LAB_BUTTONS[i].key == 'm' && lab->pair.has_move[side]);
        draw_button(list, &LAB_BUTTONS[i], language, is_on);
    }
    if (lab->tour_index < TOUR_LENGTH) {
        draw_text(list, caption, left_text(TEXT_SMALL, COLOR_TEXT), "%zu/%d  %s",
                  lab->tour_index + 1, TOUR_LENGTH, TOUR[lab->tour_index].sentence.in[language]);
    } else {
        draw_text(list, caption, left_text(TEXT_SMALL, COLOR_DIM),
                  SAY(language, "Your own case. Ctrl+C copies it; V brings it back into view.",
                      "入力されたケースです。Ctrl+C でコピー、V で全体を表示します。"));
    }
}

void lab_draw(const void *state, View view, DrawList *list) {
    const Lab *lab = state;
    draw_grid(&lab->bench.camera, list);
    for (size_t side = 0; side < 2; side++) {
        draw_shape(lab, side, view.explain && !are_circles(lab), list);
    }
    for (size_t side = 0; side < 2; side++) {
        if (lab->pair.has_move[side]) {
            draw_motion(lab, side, list);
        }
    }
    draw_contact(lab, view.explain, list);
    draw_knobs(list, &lab->bench, lab->pair.figures, lab_color(lab->bench.selected));
    draw_motion_knob(lab, list);

    draw_top(lab, view.language, list);
    lab_draw_panel(lab, view, list);
    draw_notice(list, &lab->notice, (Area){MARGIN, 0, ABOVE_HINTS.width, LAB_PANEL_TOP - 4},
                view.language);
}
