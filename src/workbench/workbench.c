#include "workbench/workbench.h"

enum { TURN_KNOB_DISTANCE = 20, SMALLEST_NEW_FIGURE = 40, DRAG_THRESHOLD = 2 };
static const double ZOOM_STEP = 1.25;

/* In the order of FigureKind, and then the snap switch. */
static const Button BUTTONS[] = {
    {{MARGIN, 4, 44, 22}, '1', {{"Point", "点"}}},
    {{54, 4, 48, 22}, '2', {{"Circle", "円"}}},
    {{104, 4, 44, 22}, '3', {{"Rect", "矩形"}}},
    {{150, 4, 58, 22}, '4', {{"Capsule", "カプセル"}}},
    {{210, 4, 58, 22}, '5', {{"Box", "回転矩形"}}},
    {{270, 4, 54, 22}, '6', {{"Polygon", "多角形"}}},
    {{326, 4, 56, 22}, 'g', {{"Snap", "スナップ"}}},
};

Key workbench_key(const Input *input, const Button *buttons, size_t count) {
    const Key own = key_or_button(input, BUTTONS, COUNT_OF(BUTTONS));
    return own != KEY_NONE ? own : key_or_button(input, buttons, count);
}

double workbench_grid(const Workbench *bench) {
    return bench->snaps ? 1 : pow(10, floor(log10(1 / bench->camera.zoom)));
}

static Handles selected_handles(const Workbench *bench, const Figure figures[2]) {
    const double distance = bench->stays_rect[bench->selected] ? 0 : TURN_KNOB_DISTANCE;
    return handles_of(&figures[bench->selected], distance / bench->camera.zoom);
}

/* The centre competes too, or a tiny figure would be all knobs and could not be moved. */
static Handle knob_under(const Workbench *bench, const Figure figures[2], Vec pointer) {
    const Handles handles = selected_handles(bench, figures);
    const Vec center = area_center(figure_bounds(&figures[bench->selected]));
    double nearest = fmin(KNOB_REACH / bench->camera.zoom, vec_length(vec_sub(pointer, center)));
    Handle found = {.kind = HANDLE_NONE};
    for (size_t i = 0; i < handles.count; i++) {
        const double distance = vec_length(vec_sub(pointer, handles.items[i].at));
        if (distance <= nearest) {
            nearest = distance;
            found = handles.items[i];
        }
    }
    return found;
}

static bool is_under(const Workbench *bench, const Figure *figure, Vec pointer) {
    const float reach = (float)(KNOB_REACH / 2.0 / bench->camera.zoom);
    return hit_test(figure_shape(figure),
                    hit_shape_circle((float)pointer.x, (float)pointer.y, reach));
}

static double size_of(const Figure *figure) {
    const Area bounds = figure_bounds(figure);
    return bounds.width * bounds.height;
}

/* Where both lie under the pointer the smaller wins, since it may be wholly inside the other. */
static void grab(Workbench *bench, const Figure figures[2], Vec pointer) {
    bench->held = knob_under(bench, figures, pointer);
    if (bench->held.kind == HANDLE_NONE) {
        const Figure *current = &figures[bench->selected];
        const Figure *other = &figures[1 - bench->selected];
        const bool is_on_current = is_under(bench, current, pointer);
        const bool is_on_other = is_under(bench, other, pointer);
        if (is_on_other && (!is_on_current || size_of(other) < size_of(current))) {
            bench->selected = 1 - bench->selected;
        }
        bench->is_panning = !is_on_current && !is_on_other;
        bench->held = (Handle){bench->is_panning ? HANDLE_NONE : HANDLE_BODY, 0,
                               vec_from(figures[bench->selected].points[0])};
    }
    bench->original = figures[bench->selected];
    bench->grabbed_at = pointer;
    bench->has_moved = false;
}

static Figure dragged(Workbench *bench, Vec pointer) {
    const Vec travel = vec_sub(pointer, bench->grabbed_at);
    bench->has_moved |= vec_length(travel) * bench->camera.zoom >= DRAG_THRESHOLD;
    return bench->has_moved ? figure_dragged(bench->original, bench->held,
                                             vec_add(bench->held.at, travel), workbench_grid(bench))
                            : bench->original;
}

static Figure with_kind(Workbench *bench, const Figure *figure, FigureKind kind) {
    KindChange *change = &bench->kind_changes[bench->selected];
    if (!figure_equals(figure, &change->result)) {
        change->source = *figure;
    }
    const double min_size = SMALLEST_NEW_FIGURE / bench->camera.zoom;
    change->result = kind == change->source.kind
                         ? change->source
                         : figure_as_kind(&change->source, kind, min_size, workbench_grid(bench));
    return change->result;
}

static Figure changed_by_key(Workbench *bench, Figure figure, Key key, bool shift) {
    const double grid = workbench_grid(bench);
    const Vec nudge = {(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_DOWN) - (key == KEY_UP)};
    if (nudge.x != 0 || nudge.y != 0) {
        const Vec place =
            vec_add(vec_from(figure.points[0]), vec_scale(nudge, shift ? 10 * grid : grid));
        return figure_moved_to(figure, place);
    }
    const FigureKind kind = (FigureKind)(key - '1');
    if (key >= '1' && kind < FIGURE_KIND_COUNT && kind != figure.kind &&
        !bench->stays_rect[bench->selected]) {
        return with_kind(bench, &figure, kind);
    }
    return figure;
}

static void steer_camera(Workbench *bench, const Input *input, Key key) {
    Camera *camera = &bench->camera;
    if (bench->is_panning) {
        const Vec travel = vec_sub(input->pointer, bench->last_pointer);
        camera->center = vec_sub(camera->center, vec_scale(travel, 1 / camera->zoom));
    }
    bench->last_pointer = input->pointer;
    if (input->wheel != 0) {
        camera_zoom(camera, input->pointer, pow(ZOOM_STEP, input->wheel));
    }
    /* Plus is Shift and '=' on an American keyboard, Shift and ';' on a Japanese one. */
    if (key == '+' || key == '=' || key == ';' || key == '-') {
        camera_zoom(camera, area_center(camera->view), key == '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    }
}

void workbench_step(Workbench *bench, Figure figures[2], const Input *input, Key key) {
    bench->snaps ^= key == 'g';
    steer_camera(bench, input, key);
    const Vec pointer = camera_to_world(&bench->camera, input->pointer);
    if (input->clicked && area_contains(bench->camera.view, input->pointer)) {
        grab(bench, figures, pointer);
    }

    Figure *figure = &figures[bench->selected];
    const Figure wanted = bench->held.kind != HANDLE_NONE
                              ? dragged(bench, pointer)
                              : changed_by_key(bench, *figure, key, input->shift);
    if (hit_validate(figure_shape(&wanted)) == HIT_VALID) {
        *figure = wanted;
    }
    if (!input->left_down) {
        bench->held.kind = HANDLE_NONE;
        bench->is_panning = input->pan_down;
    }
}

void draw_knobs(DrawList *list, const Workbench *bench, const Figure figures[2], Color color) {
    const Handles handles = selected_handles(bench, figures);
    for (size_t i = 0; i < handles.count; i++) {
        const Vec at = camera_to_screen(&bench->camera, handles.items[i].at);
        if (handles.items[i].kind == HANDLE_TURN) {
            draw_circle(list, at, 6.5, fill(COLOR_BACKDROP));
            draw_circle(list, at, 4.5, stroke(color, 2));
        } else {
            draw_area(list, (Area){at.x - 4.5, at.y - 4.5, 9, 9}, 1, fill(COLOR_BACKDROP));
            draw_area(list, (Area){at.x - 3.5, at.y - 3.5, 7, 7}, 1, fill(color));
        }
    }
}

void draw_toolbar(DrawList *list, const Workbench *bench, const Figure figures[2],
                  Language language) {
    draw_area(list, (Area){0, 0, SCREEN_WIDTH, TOOLBAR_HEIGHT}, 0, fill(COLOR_BACKDROP));
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        const bool is_on =
            i < FIGURE_KIND_COUNT ? i == figures[bench->selected].kind : bench->snaps;
        draw_button(list, &BUTTONS[i], language, is_on);
    }
}
