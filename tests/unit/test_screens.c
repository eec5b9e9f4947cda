/* No text may be cut off, run into other text, or need a letter that the font lacks. */
#include "base/utf8.h"
#include "platform/font.h"
#include "support/rig.h"
#include "support/testing.h"
#include "ui/text_layout.h"

#include <SDL_ttf.h>

static HitRect rect_of(Area area) {
    return hit_rect((float)area.x, (float)area.y, (float)area.width, (float)area.height);
}

static void check_letters(TTF_Font *font, const char *text) {
    for (; *text != '\0'; text += utf8_read(text).size) {
        const uint32_t code = utf8_read(text).code;
        int advance = 0;
        TTF_GlyphMetrics32(font, code, NULL, NULL, NULL, NULL, &advance);
        if (!TTF_GlyphIsProvided32(font, code) || advance != 16 * letter_width(code)) {
            fail_msg("the font has no letter of the expected width at \"%s\"", text);
        }
    }
}

/* A dialog dims the whole screen, so only what is drawn after that counts. */
static size_t first_visible(const DrawList *list) {
    size_t first = 0;
    for (size_t i = 0; i < list->command_count; i++) {
        const DrawCommand *command = &list->commands[i];
        if (command->kind == DRAW_CONVEX && command->count == 4) {
            const Area area = area_around(&list->points[command->first], 4, 0);
            first = area.x == 0 && area.y == 0 && area.width == SCREEN_WIDTH &&
                            area.height == SCREEN_HEIGHT
                        ? i
                        : first;
        }
    }
    return first;
}

static void check_screen(Rig *rig, TTF_Font *font) {
    const DrawList *list = &rig->list;
    app_draw(&rig->app, &rig->list);
    for (size_t i = first_visible(list); i < list->command_count; i++) {
        if (list->commands[i].kind != DRAW_TEXT) {
            continue;
        }
        const char *text = &list->letters[list->commands[i].first];
        const HitRect rect = rect_of(list->commands[i].area);
        check_letters(font, text);
        if (rect.left < 0 || rect.top < 0 || rect.right > SCREEN_WIDTH ||
            rect.bottom > SCREEN_HEIGHT) {
            fail_msg("\"%s\" is cut off", text);
        }
        for (size_t j = i + 1; j < list->command_count; j++) {
            if (list->commands[j].kind == DRAW_TEXT &&
                hit_rects(rect, rect_of(list->commands[j].area))) {
                fail_msg("\"%s\" runs into \"%s\"", text, &list->letters[list->commands[j].first]);
            }
        }
    }
}

static void check_after_each(const char *scene, const char *case_text, const char *keys) {
    assert_int_equal(TTF_Init(), 0);
    TTF_Font *font = TTF_OpenFont(PROJECT_ROOT "/assets/" FONT_FILE, 16);
    for (Language language = ENGLISH; language < LANGUAGE_COUNT; language++) {
        Rig *rig = rig_new();
        rig->setup.case_text = case_text;
        rig_tune(rig, "");
        rig_start(rig, scene);
        rig->app.language = language;
        rig_run(rig, 60);
        for (const char *key = keys; *key != '\0'; key++) {
            rig_press(rig, (Key)*key);
            check_screen(rig, font);
        }
        rig_press(rig, KEY_F1);
        check_screen(rig, font);
        rig_free(rig);
    }
    TTF_CloseFont(font);
    TTF_Quit();
}

TEST(the_circles_are_tidy_wherever_they_land) {
    char keys[1000] = " e";
    memset(&keys[2], 'r', sizeof keys - 3);
    check_after_each("circles", NULL, keys);
}

TEST(the_other_scenes_are_tidy) {
    check_after_each("shooter", NULL, "htft,r");
    check_after_each("edit", NULL, " e6f7f8f9f0fS1\x1b");
    check_after_each("lab", NULL, " nnnnnnnm123456");
    check_after_each(
        "lab",
        "box -1.2345678e-30 -1.2345678e30 1.2345678e30 1.2345678e30 33 vs circle -1.2345678e29 -1.2345678e30 1.2345678e29",
        " m2m3b3");
    check_after_each("swarm", NULL, " ecnnn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_circles_are_tidy_wherever_they_land),
        cmocka_unit_test(the_other_scenes_are_tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
