/* What the world told the game: contacts with their normals, and the guard's line of sight. */
#include "scenes/stage/stage.h"

#include "ui/diagram.h"

enum { NORMAL_LENGTH = 30 };

static void draw_contacts(const Platformer *game, DrawList *list) {
    for (size_t i = 0; i < game->moved.touches.stored; i++) {
        const HitCast *touch = &game->touches[i];
        const Vec point = vec_from(touch->point);
        if (!touch->sensor && hit_world_has(game->world, touch->id)) {
            draw_contour(list, contour_of(hit_world_shape(game->world, touch->id)),
                         stroke(COLOR_GREEN, 1));
            draw_arrow(list, point,
                       vec_add(point, vec_scale(vec_from(touch->normal), NORMAL_LENGTH)),
                       COLOR_GREEN);
            draw_circle(list, point, 2.5, fill(COLOR_YELLOW));
        }
    }
}

static void draw_sight(const Platformer *game, Language language, DrawList *list) {
    const Color color = game->is_seen ? COLOR_RED : faded(COLOR_YELLOW, 0.7);
    const Vec hero = vec_from(hit_rect_center(hit_world_shape(game->world, game->hero.id).rect));
    draw_line(list, vec_from(game->sight_end), hero, 1, faded(color, 0.15));
    draw_line(list, vec_from(game->eye), vec_from(game->sight_end), 1.5, color);
    draw_circle(list, vec_from(game->sight_end), 2.5, fill(color));
    draw_text(list, vec_from(cell_corner(33, 1.7F)), centered_text(TEXT_SMALL, color), "%s",
              game->is_seen ? SAY(language, "Sees the hero", "主人公が見える")
                            : SAY(language, "Sight is blocked", "視線がさえぎられている"));
}

void stage_draw_overlay(const Platformer *game, Language language, DrawList *list) {
    draw_sight(game, language, list);
    draw_contacts(game, list);
}
