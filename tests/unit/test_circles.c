#include "scenes/circles/circles.h"
#include "support/rig.h"
#include "support/testing.h"

static bool same_places(const Circles *a, const Circles *b) {
    return a->red.x == b->red.x && a->red.y == b->red.y && a->cyan.x == b->cyan.x &&
           a->cyan.y == b->cyan.y;
}

TEST(circles_jump_on_every_120th_frame_only) {
    Rig *rig = rig_new();
    rig_start(rig, "circles");
    const Circles *circles = rig_state(rig);
    for (int32_t frame = 0; frame < 500; frame++) {
        const Circles before = *circles;
        rig_run(rig, 1);
        assert_int_equal(!same_places(&before, circles), frame % 120 == 0);
    }
    rig_free(rig);
}

TEST(placements_cover_the_screen_and_follow_the_formula) {
    Rig *rig = rig_new();
    rig_start(rig, "circles");
    const Circles *circles = rig_state(rig);
    const int32_t placements = 400000;
    int32_t touches = 0;
    HitCircle low = {1, 1, 0};
    HitCircle high = {0, 0, 0};
    for (int32_t i = 0; i < placements; i++) {
        rig_press(rig, 'r');
        const int32_t x = (int32_t)(circles->red.x - circles->cyan.x);
        const int32_t y = (int32_t)(circles->red.y - circles->cyan.y);
        assert_int_equal(circles->touching, x * x + y * y < 280 * 280);
        touches += circles->touching;
        low = hit_circle(fminf(low.x, circles->red.x), fminf(low.y, circles->cyan.y), 0);
        high = hit_circle(fmaxf(high.x, circles->red.x), fmaxf(high.y, circles->cyan.y), 0);
    }
    assert_true(low.x == 0 && low.y == 0 && high.x == 640 && high.y == 480);
    assert_near((double)touches / placements, 0.4856, 0.003);
    rig_free(rig);
}

TEST(space_pauses_and_the_dot_steps_one_frame) {
    Rig *rig = rig_new();
    rig_start(rig, "circles");
    const Circles *circles = rig_state(rig);
    rig_run(rig, 5);
    rig_press(rig, ' ');
    rig_run(rig, 200);
    assert_int_equal(circles->frame, 5);
    rig_press(rig, '.');
    rig_run(rig, 200);
    assert_int_equal(circles->frame, 6);
    rig_press(rig, ' ');
    assert_int_equal(circles->frame, 7);
    rig_free(rig);
}

TEST(the_explanation_has_the_live_numbers) {
    Rig *rig = rig_new();
    rig_start(rig, "circles");
    rig_run(rig, 1);
    Circles *circles = rig_state(rig);
    circles->red = hit_circle(100, 100, 100);
    circles->cyan = hit_circle(268, 324, 180);
    rig_press(rig, 'e');
    assert_true(rig_shows(rig, "28224 + 50176 < 78400"));
    assert_true(rig_shows(rig, "78400 < 78400 is false"));
    assert_true(rig_shows(rig, "× Not touching. ×"));
    circles->cyan.x--;
    rig_press(rig, 'l');
    assert_true(rig_shows(rig, "○接触しています！！○"));
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_jump_on_every_120th_frame_only),
        cmocka_unit_test(placements_cover_the_screen_and_follow_the_formula),
        cmocka_unit_test(space_pauses_and_the_dot_steps_one_frame),
        cmocka_unit_test(the_explanation_has_the_live_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
