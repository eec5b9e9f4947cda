/* The three sizes of every sprite, and the shapes that the game tested. */
#include "scenes/shooter/shooter.h"

#include "ui/widgets.h"

static void draw_outlines(const Shooter *shooter, Role role, const Actor *actor, DrawList *list) {
    const Game *game = shown_game(shooter);
    const Image *image = &shooter->file.images[role];
    const Area drawn = draw_area_of(game, role, actor);
    const Vec middle = area_center(drawn);
    const Area unscaled = {middle.x - image->width / 2.0, middle.y - image->height / 2.0,
                           image->width, image->height};
    draw_area(list, unscaled, 0, stroke(faded(COLOR_IMAGE, 0.7), 1));
    draw_area(list, drawn, 0, stroke(COLOR_DRAWN, 1));

    if (game->is_swept || role == SHOT) {
        const Contour before = contour_of(hitbox_at(game, role, actor->previous));
        const Contour tested =
            game->is_swept ? contour_swept(before, vec_from(actor->move)) : before;
        draw_contour(list, tested, fill(faded(COLOR_HITBOX, 0.25)));
    }
    draw_contour(list, contour_of(hitbox_at(game, role, actor->position)),
                 stroke(COLOR_HITBOX, 1.5));
    if (role == PLAYER) {
        draw_contour(list, contour_of(graze_at(game, actor->position)), stroke(COLOR_YELLOW, 1));
    }
    draw_cross(list, vec_from(actor->position), COLOR_WHITE);
}

static void draw_hit_marks(const Game *game, DrawList *list) {
    for (const Impact *impact = game->impacts; impact < game->impacts + MAX_IMPACTS; impact++) {
        if (impact->kind == IMPACT_ENEMY || impact->kind == IMPACT_PLAYER) {
            draw_contour(list, contour_of(impact->shapes[0]), stroke(COLOR_RED, 2));
            draw_contour(list, contour_of(impact->shapes[1]), stroke(COLOR_RED, 2));
            draw_circle(list, vec_from(impact->point), 3, fill(COLOR_RED));
        }
    }
}

static void draw_size(DrawList *list, Vec at, Color color, Area area) {
    draw_text(list, at, centered_text(TEXT_SMALL, color), "%.4gx%.4g", round(area.width * 10) / 10,
              round(area.height * 10) / 10);
}

static void draw_legend(const Shooter *shooter, Language language, DrawList *list) {
    const Game *game = shown_game(shooter);
    /* It keeps out of the player's way. */
    const double left = game->player.position.x < 290 ? SCREEN_WIDTH - MARGIN - 272 : MARGIN;
    const Area panel = {left, HINTS_TOP - 112, 272, 108};
    const double image_x = left + 92;
    const double drawn_x = left + 162;
    const double hitbox_x = left + 232;
    double y = panel.y + 7;
    draw_panel(list, panel);
    draw_text(list, vec(image_x, y), centered_text(TEXT_SMALL, COLOR_IMAGE),
              SAY(language, "Image", "画像"));
    draw_text(list, vec(drawn_x, y), centered_text(TEXT_SMALL, COLOR_DRAWN),
              SAY(language, "Draw rect", "描画範囲"));
    draw_text(list, vec(hitbox_x, y), centered_text(TEXT_SMALL, COLOR_HITBOX),
              SAY(language, "Hitbox", "当たり判定"));
    for (Role role = PLAYER; role < ROLE_COUNT; role++) {
        const Image *image = &shooter->file.images[role];
        y += 16;
        draw_text(list, vec(left + 8, y), left_text(TEXT_SMALL, COLOR_TEXT), "%s",
                  role_name(role).in[language]);
        draw_size(list, vec(image_x, y), COLOR_IMAGE, (Area){0, 0, image->width, image->height});
        draw_size(list, vec(drawn_x, y), COLOR_DRAWN,
                  figure_bounds(&game->rules.bodies[role].draw));
        draw_size(list, vec(hitbox_x, y), COLOR_HITBOX,
                  figure_bounds(&game->rules.bodies[role].hitbox));
    }
    y += 17;
    draw_text(list, vec(image_x, y), centered_text(TEXT_SMALL, COLOR_WHITE),
              SAY(language, "+ Centre", "+ 中心"));
    draw_text(list, vec(drawn_x, y), centered_text(TEXT_SMALL, COLOR_YELLOW),
              SAY(language, "○ Graze", "○ かすり"));
    draw_text(list, vec(hitbox_x, y), centered_text(TEXT_SMALL, COLOR_RED),
              SAY(language, "● Hit", "● 命中"));
}

void shooter_draw_overlay(const Shooter *shooter, Language language, DrawList *list) {
    draw_each_actor(shooter, draw_outlines, list);
    draw_hit_marks(shown_game(shooter), list);
    if (message_is_empty(&shooter->file.problem)) { /* or the error needs its place */
        draw_legend(shooter, language, list);
    }
}
