#include "scenes/edit/edit.h"

#include "base/path.h"
#include "ui/text_layout.h"

enum { SQUARE = 16, TEXT_LEFT = EDIT_PANEL_LEFT + 16, TEXT_WIDTH = 188 };

static void draw_checkerboard(Area view, DrawList *list) {
    const Color dark = {38, 42, 56, 255};
    const Color light = {52, 57, 74, 255};
    draw_area(list, view, 0, fill(dark));
    for (int32_t y = 0; y * SQUARE < view.height; y++) {
        for (int32_t x = y % 2; x * SQUARE < view.width; x += 2) {
            draw_area(list, (Area){view.x + x * SQUARE, view.y + y * SQUARE, SQUARE, SQUARE}, 0,
                      fill(light));
        }
    }
}

static void draw_object(const Editor *editor, DrawList *list) {
    const Camera *camera = &editor->bench.camera;
    const Contour drawn =
        camera_contour(camera, contour_of(figure_shape(&editor->figures[PART_DRAWN])));
    const Contour hitbox =
        camera_contour(camera, contour_of(figure_shape(&editor->figures[PART_HITBOX])));
    if (editor->image.pixels != NULL) {
        draw_image(list, &editor->image, area_around(drawn.points, drawn.count, 0), 1);
    }
    draw_contour(list, drawn, stroke(COLOR_DRAWN, 1.5));
    draw_contour(list, hitbox, fill(faded(COLOR_HITBOX, 0.16)));
    draw_contour(list, hitbox, stroke(faded(COLOR_BLACK, 0.6), 4));
    draw_contour(list, hitbox, stroke(COLOR_HITBOX, 2));
    draw_cross(list, camera_to_screen(camera, vec(0, 0)), COLOR_WHITE);
    draw_knobs(list, &editor->bench, editor->figures,
               editor->bench.selected == PART_HITBOX ? COLOR_HITBOX : COLOR_DRAWN);
}

/* Returns where the next entry goes. */
static double draw_entry(DrawList *list, double top, Color color, const char *title,
                         const char *text) {
    draw_text(list, vec(TEXT_LEFT, top), left_text(TEXT_SMALL, color), "%s", title);
    return top + 22 +
           draw_paragraph(list, vec(TEXT_LEFT, top + 16), TEXT_WIDTH,
                          left_text(TEXT_SMALL, COLOR_TEXT), text);
}

static void draw_share(DrawList *list, double top, Color color, const char *title, double share) {
    draw_text(list, vec(TEXT_LEFT, top), left_text(TEXT_SMALL, COLOR_TEXT), "%s", title);
    draw_text(list, vec(TEXT_LEFT + TEXT_WIDTH, top), right_text(TEXT_SMALL, color), "%.0f%%",
              share * 100);
    draw_area(list, (Area){TEXT_LEFT, top + 17, TEXT_WIDTH, 4}, 0, fill(COLOR_EDGE));
    if (share > 0) {
        draw_area(list, (Area){TEXT_LEFT, top + 17, TEXT_WIDTH * share, 4}, 0, fill(color));
    }
}

static void draw_values(const Editor *editor, Language language, DrawList *list) {
    char text[FIGURE_TEXT_SIZE];
    draw_panel(list, (Area){EDIT_PANEL_LEFT + MARGIN, 60, 204, 292});
    draw_text(list, vec(TEXT_LEFT + TEXT_WIDTH, 68), right_text(TEXT_SMALL, COLOR_IMAGE), "%dx%d",
              (int)editor->image.width, (int)editor->image.height);
    double top = draw_entry(list, 68, COLOR_IMAGE, SAY(language, "Image", "画像"),
                            text_tail(path_name(editor->image_name), TEXT_SMALL, TEXT_WIDTH));
    format_figure(&editor->figures[PART_DRAWN], text);
    top = draw_entry(list, top, COLOR_DRAWN, SAY(language, "Draw rectangle", "描画範囲"), text);
    format_figure(&editor->figures[PART_HITBOX], text);
    draw_entry(list, top, COLOR_HITBOX, SAY(language, "Hitbox", "当たり判定"), text);

    draw_share(list, 292, COLOR_HITBOX,
               SAY(language, "Opaque pixels covered", "不透明部分のカバー率"),
               editor->coverage.covered);
    draw_share(list, 322, COLOR_ORANGE,
               SAY(language, "Empty part of the hitbox", "判定内の透明部分"),
               editor->coverage.empty);
}

static void draw_file_name(const Editor *editor, Language language, DrawList *list) {
    const Vec at = {EDIT_PANEL_LEFT + MARGIN, 440};
    if (draft_is_modified(&editor->draft)) {
        draw_text(list, vec(SCREEN_WIDTH - MARGIN, at.y), right_text(TEXT_SMALL, COLOR_ORANGE),
                  SAY(language, "Unsaved", "未保存"));
    }
    draw_text(list, at, left_text(TEXT_SMALL, COLOR_DIM), "%s",
              text_tail(path_name(editor->file.path), TEXT_SMALL, 154));
}

static void draw_quit_question(Language language, DrawList *list) {
    draw_dialog(list, (Area){124, 188, 392, 98});
    draw_text(
        list, vec(SCREEN_WIDTH / 2.0, 208), centered_text(TEXT_LARGE, COLOR_TEXT),
        SAY(language, "Save your edits before quitting?", "終了する前に変更を保存しますか？"));
    for (size_t i = 0; i < QUIT_BUTTON_COUNT; i++) {
        draw_button(list, &QUIT_BUTTONS[i], language, i == 0);
    }
}

void edit_draw(const void *state, View view, DrawList *list) {
    const Editor *editor = state;
    const Language language = view.language;
    const double bottom = SCREEN_HEIGHT - BAR_HEIGHT;
    draw_checkerboard(editor->bench.camera.view, list);
    draw_object(editor, list);

    draw_area(list, (Area){EDIT_PANEL_LEFT, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, 0,
              fill(COLOR_BACKDROP));
    draw_area(list, (Area){0, bottom, SCREEN_WIDTH, BAR_HEIGHT}, 0, fill(COLOR_BACKDROP));
    draw_toolbar(list, &editor->bench, editor->figures, language);
    for (size_t i = 0; i < EDIT_BUTTON_COUNT; i++) {
        draw_button(list, &EDIT_BUTTONS[i], language,
                    i == editor->bench.selected || i == 2 + (size_t)editor->role);
    }
    draw_values(editor, language, list);
    draw_file_name(editor, language, list);

    const Area banner = {MARGIN, 0, EDIT_PANEL_LEFT - 2 * MARGIN, bottom - MARGIN};
    if (editor->notice.frames_left > 0) {
        draw_notice(list, &editor->notice, banner, language);
    } else if (!message_is_empty(&editor->file.problem)) {
        draw_banner(list, banner, COLOR_RED, editor->file.problem.in[language]);
    } else if (!message_is_empty(&editor->image_problem)) {
        draw_banner(list, banner, COLOR_RED, editor->image_problem.in[language]);
    } else if (view.explain) {
        draw_banner(
            list, banner, COLOR_TEXT,
            SAY(language,
                "The whole image is stretched over the draw rectangle. Only the hitbox is "
                "tested. Both are measured from the object's centre, the cross.",
                "画像全体が描画範囲に合わせて描かれ、当たるかどうかは緑の枠だけで決まります。"
                "どちらも中心（十字）からの位置です。"));
    }
    if (editor->asks_to_quit) {
        draw_quit_question(language, list);
    }
}
