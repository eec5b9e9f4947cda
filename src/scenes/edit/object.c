/* What can be done to the object on show. Keys, saving and quitting are in edit.c. */
#include "scenes/edit/edit.h"

#include "base/path.h"

#include <stdlib.h>
#include <string.h>

void editor_complain(Editor *editor, Phrase what) {
    message_introduce(&editor->notice.message, what);
    notice_show(&editor->notice, true);
}

void editor_frame_object(Editor *editor) {
    const Area a = figure_bounds(&edited_body(editor)->draw);
    const Area b = figure_bounds(&edited_body(editor)->hitbox);
    const Vec corners[] = {
        {a.x, a.y}, {a.x + a.width, a.y + a.height}, {b.x, b.y}, {b.x + b.width, b.y + b.height}};
    camera_frame(&editor->bench.camera, area_around(corners, COUNT_OF(corners), 0), 66);
}

static void load_image(Editor *editor, const Setup *setup) {
    const Tuning *values = &editor->draft.values;
    Message error;
    char path[PATH_SIZE];
    free(editor->image.pixels);
    editor->image = (Image){0};
    memcpy(editor->image_name, values->images[editor->role], IMAGE_NAME_SIZE);
    if (!tuning_file_image_path(&editor->file, setup, values, editor->role, path, &error) ||
        !setup->host->load_image(path, &editor->image, &error)) {
        editor->image_problem = error;
    } else {
        message_clear(&editor->image_problem);
    }
}

void editor_update_shown(Editor *editor, const Setup *setup, bool image_changed) {
    const Body *body = edited_body(editor);
    image_changed |= strcmp(editor->image_name, editor->draft.values.images[editor->role]) != 0;
    if (image_changed) {
        load_image(editor, setup);
    }
    if (image_changed || !figure_equals(&editor->figures[PART_HITBOX], &body->hitbox) ||
        !figure_equals(&editor->figures[PART_DRAWN], &body->draw)) {
        editor->figures[PART_HITBOX] = body->hitbox;
        editor->figures[PART_DRAWN] = body->draw;
        editor->coverage =
            measure_coverage(&editor->image, figure_bounds(&body->draw), &body->hitbox);
    }
}

/* Float sums leave digits such as 1.3800001, which nobody wants in their file. */
static Figure tidied(Figure figure, const Figure *before) {
    const bool has_changed = !figure_equals(&figure, before);
    for (size_t i = 0; i < figure.count && has_changed; i++) {
        figure.numbers[i] = (float)snapped(figure.numbers[i], 0.001);
    }
    return figure;
}

void editor_take_figures(Editor *editor, Figure hitbox, Figure drawn) {
    Body *body = edited_body(editor);
    hitbox = tidied(hitbox, &body->hitbox);
    drawn = tidied(drawn, &body->draw);
    if (hit_validate(figure_shape(&hitbox)) == HIT_VALID &&
        tuning_allows_figure(&hitbox, VALUE_SHAPE) && tuning_allows_figure(&drawn, VALUE_RECT)) {
        body->hitbox = hitbox;
        body->draw = drawn;
    }
}

static void tell(Editor *editor, Phrase phrase, bool is_error) {
    message_set(&editor->notice.message, phrase);
    notice_show(&editor->notice, is_error);
}

void editor_fit(Editor *editor) {
    const Body *body = edited_body(editor);
    const Area drawn = figure_bounds(&body->draw);
    Figure hitbox = body->hitbox;
    editor->bench.selected = PART_HITBOX;
    if (!fit_hitbox(&editor->image, drawn, &hitbox)) {
        tell(
            editor,
            (Phrase){{"There are no opaque pixels to fit to.", "画像に不透明な部分がありません。"}},
            true);
        return;
    }
    editor_take_figures(editor, hitbox, body->draw);
    if (measure_coverage(&editor->image, drawn, &body->draw).empty == 0) {
        tell(editor,
             (Phrase){{"The image has no transparency, so the hitbox holds all of it.",
                       "画像に透明な部分がないため、全体に合わせました。"}},
             false);
    }
}

static Figure scaled(Figure figure, double factor) {
    const size_t lengths = figure.kind == FIGURE_BOX ? 4 : figure.count; /* not the angle */
    for (size_t i = 0; i < lengths; i++) {
        figure.numbers[i] = (float)snapped(figure.numbers[i] * factor, 0.01);
    }
    return figure;
}

void editor_scale_object(Editor *editor, double factor) {
    const Body *body = edited_body(editor);
    editor_take_figures(editor, scaled(body->hitbox, factor), scaled(body->draw, factor));
}

/* Relative if it lies in or below the tuning file's folder, so that the folder can be moved. */
static const char *name_for_file(const Editor *editor, const Host *host, const char *absolute) {
    char tuning[PATH_SIZE];
    char folder[PATH_SIZE];
    Message unused;
    path_beside(tuning, editor->file.path, ".", &unused);
    host->absolute_path(tuning, folder);
    const size_t length = strlen(folder);
    const bool is_below = strncmp(absolute, folder, length) == 0 && absolute[length] == '/';
    return is_below ? &absolute[length + 1] : absolute;
}

/* What is visible of a new image is centred and as large as before, however wide its margins. */
static Figure draw_rect_for(const Editor *editor, const Image *image) {
    const Area old = opaque_bounds(&editor->image, figure_bounds(&editor->figures[PART_DRAWN]));
    const Area visible = opaque_bounds(image, (Area){0, 0, image->width, image->height});
    const Vec center = area_center(visible);
    const double wanted = ceil(fmax(old.width, old.height)) / fmax(visible.width, visible.height);
    const double largest = (double)TUNING_MAX_COORDINATE / fmax(image->width, image->height);
    return scaled(figure_rect((Area){-center.x, -center.y, image->width, image->height}),
                  fmin(wanted, largest));
}

void editor_use_image(Editor *editor, const Host *host, const char *dropped) {
    char path[PATH_SIZE];
    Image image = {0};
    Tuning values = editor->draft.values;
    host->absolute_path(dropped, path);
    if (!host->load_image(dropped, &image, &editor->notice.message) ||
        !field_parse(image_field(editor->role), slice_of(name_for_file(editor, host, path)),
                     &values, &editor->notice.message)) {
        editor_complain(editor, (Phrase){{"Cannot use the image", "この画像は使えません"}});
    } else {
        editor->draft.values = values;
        editor_take_figures(editor, edited_body(editor)->hitbox, draw_rect_for(editor, &image));
        editor_frame_object(editor);
        tell(
            editor,
            (Phrase){
                {"F fits the hitbox to this image. [ and ] change its size in the game.",
                 "F で当たり判定をこの画像に合わせます。[ と ] でゲーム内の大きさを変えられます。"}},
            false);
    }
    free(image.pixels);
}
