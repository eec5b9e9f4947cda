#include "scenes/shooter/shooter.h"

#include "ui/widgets.h"

#include <inttypes.h>
#include <stdio.h>

enum { STAR_COUNT = 70, SPARK_COUNT = 10 };

static void draw_pool(const Shooter *shooter, Role role, const Actor *pool, size_t size,
                      DrawActor *draw, DrawList *list) {
    for (size_t i = 0; i < size; i++) {
        if (pool[i].is_alive) {
            draw(shooter, role, &pool[i], list);
        }
    }
}

void draw_each_actor(const Shooter *shooter, DrawActor *draw, DrawList *list) {
    const Game *game = shown_game(shooter);
    draw_pool(shooter, SHOT, game->shots, MAX_SHOTS, draw, list);
    draw_pool(shooter, ENEMY, game->enemies, MAX_ENEMIES, draw, list);
    draw_pool(shooter, PLAYER, &game->player, 1, draw, list);
    draw_pool(shooter, BULLET, game->bullets, MAX_BULLETS, draw, list);
}

Area draw_area_of(const Game *game, Role role, const Actor *actor) {
    const Figure *local = &game->rules.bodies[role].draw;
    return (Area){actor->position.x + local->frame.x, actor->position.y + local->frame.y,
                  local->frame.width, local->frame.height};
}

static void draw_sprite(const Shooter *shooter, Role role, const Actor *actor, DrawList *list) {
    const Game *game = shown_game(shooter);
    const bool is_blinking = role == PLAYER && game->shield_frames % 16 >= 8;
    draw_image(list, &shooter->file.images[role], draw_area_of(game, role, actor),
               is_blinking ? 0.35 : 1);
}

static void draw_stars(uint64_t frame, DrawList *list) {
    Random sky = {0};
    draw_area(list, WHOLE_SCREEN, 0, fill(COLOR_BACKDROP));
    for (int32_t i = 0; i < STAR_COUNT; i++) {
        const double nearness = random_between(&sky, 0.15, 1);
        const double x = random_between(&sky, 0, SCREEN_WIDTH);
        const double fallen =
            random_between(&sky, 0, SCREEN_HEIGHT) + (double)frame * nearness * 1.4;
        const double y = fmod(fallen, SCREEN_HEIGHT + 8) - 4;
        draw_line(list, vec(x, y), vec(x, y + 3 * nearness), 0.6 + nearness,
                  faded(COLOR_DIM, 0.8 * nearness));
    }
}

static void draw_explosion(const Game *game, const Impact *impact, DrawList *list) {
    const bool is_player = impact->kind == IMPACT_PLAYER;
    const Color color = is_player ? COLOR_CYAN : COLOR_ORANGE;
    const Vec center = vec_from(hit_rect_center(hit_bounds(impact->shapes[is_player ? 0 : 1])));
    const double left = clamp(1 - (double)impact->age / game->rules.effect.frames, 0, 1);
    const double radius = game->rules.effect.radius * (1.05 - left * left * left);
    draw_circle(list, center, game->rules.effect.radius * 0.55 * left * left,
                glow(faded(color, left)));
    draw_circle(list, center, game->rules.effect.radius * 0.35 * left * left,
                glow(faded(COLOR_WHITE, left)));
    draw_circle(list, center, radius, stroke(faded(color, left), 0.5 + 2.5 * left));
    for (int32_t i = 0; i < SPARK_COUNT; i++) {
        const Vec way = vec_direction(i * 0.382 + center.y * 0.01);
        const double reach = radius * (0.9 + 0.25 * (i % 3));
        draw_line(list, vec_add(center, vec_scale(way, reach * (1 - 0.3 * left))),
                  vec_add(center, vec_scale(way, reach)), 1.6, faded(COLOR_WHITE, left));
    }
}

static void draw_impacts(const Game *game, Language language, DrawList *list) {
    for (const Impact *impact = game->impacts; impact < game->impacts + MAX_IMPACTS; impact++) {
        if (impact->kind == IMPACT_TUNNEL) {
            draw_label(list, vec_add(vec_from(impact->point), vec(0, 24)),
                       (Area){0, 44, SCREEN_WIDTH, SCREEN_HEIGHT - 44 - BAR_HEIGHT}, COLOR_RED,
                       SAY(language, "Passed through!", "すり抜け！"));
        } else if (impact->kind != IMPACT_NONE) {
            draw_explosion(game, impact, list);
        }
    }
}

static void draw_score(const Game *game, Language language, DrawList *list) {
    draw_text(list, vec(MARGIN, 6), left_text(TEXT_LARGE, COLOR_TEXT),
              SAY(language, "Score %06" PRIu64, "スコア %06" PRIu64), game->score);
    draw_text(list, vec(MARGIN, 26), left_text(TEXT_SMALL, COLOR_DIM),
              SAY(language, "Graze %" PRIu64, "かすり %" PRIu64), game->grazes);
    draw_text(list, vec(SCREEN_WIDTH - MARGIN, 6), right_text(TEXT_LARGE, COLOR_CYAN),
              SAY(language, "Lives %" PRId32, "残機 %" PRId32), game->lives);
    if (!game->player.is_alive) {
        const double middle = SCREEN_WIDTH / 2.0;
        draw_panel(list, (Area){middle - 140, 180, 280, 96});
        draw_text(list, vec(middle, 196), centered_text(TEXT_HUGE, COLOR_RED),
                  SAY(language, "GAME OVER", "ゲームオーバー"));
        draw_text(list, vec(middle, 244), centered_text(TEXT_NORMAL, COLOR_TEXT),
                  SAY(language, "R or Z to play again", "R か Z でもう一度"));
    }
}

static void draw_status(const Shooter *shooter, Language language, DrawList *list) {
    const Game *game = shown_game(shooter);
    const Vec top = {SCREEN_WIDTH / 2.0, 14};
    if (shooter->frames_back > 0) {
        char text[64];
        snprintf(text, sizeof text, SAY(language, "Frames back: %zu", "%zu フレーム前"),
                 shooter->frames_back);
        draw_label(list, top, WHOLE_SCREEN, COLOR_ORANGE, text);
    } else if (shooter->reload_notice > 0) {
        draw_label(list, top, WHOLE_SCREEN, COLOR_GREEN,
                   SAY(language, "Tuning reloaded", "調整ファイルを読み直しました"));
    }
    const Vec below = {top.x, 34};
    if (!game->is_swept && game->has_fast_shots) {
        draw_label(list, below, WHOLE_SCREEN, COLOR_RED,
                   SAY(language, "Sweeping is off: fast shots tunnel",
                       "経路の判定はオフ: 高速ショットはすり抜けます"));
    } else if (!game->is_swept) {
        draw_label(list, below, WHOLE_SCREEN, COLOR_RED,
                   SAY(language, "Sweeping is off: press F for fast shots",
                       "経路の判定はオフ: F で高速ショットを試せます"));
    } else if (game->has_fast_shots) {
        draw_label(list, below, WHOLE_SCREEN, COLOR_GREEN,
                   SAY(language, "Fast shots are swept: T turns that off",
                       "高速ショットも経路で判定中: T でオフにできます"));
    }
}

void shooter_draw(const void *state, View view, DrawList *list) {
    const Shooter *shooter = state;
    const Game *game = shown_game(shooter);
    draw_stars(game->frame, list);
    draw_each_actor(shooter, draw_sprite, list);
    draw_impacts(game, view.language, list);
    if (view.explain) {
        shooter_draw_overlay(shooter, view.language, list);
    }
    draw_score(game, view.language, list);
    draw_status(shooter, view.language, list);
    if (!message_is_empty(&shooter->file.problem)) {
        draw_banner(list, ABOVE_HINTS, COLOR_RED, shooter->file.problem.in[view.language]);
    }
}
