#include "scenes/swarm/swarm.h"
#include "support/rig.h"
#include "support/testing.h"

TEST(every_pattern_agrees_with_testing_every_pair) {
    Rig *rig = rig_new();
    rig_give(rig, "--count", 3001);
    rig_start(rig, "swarm");
    const Swarm *swarm = rig_state(rig);
    for (Pattern pattern = SPIRALS; pattern < PATTERN_COUNT; pattern++) {
        assert_int_equal(swarm->pattern, pattern);
        rig_press(rig, 'c');
        assert_true(rig_shows(rig, "Heading for")); /* it did not do it all in one frame */
        rig_run(rig, 5);
        assert_int_equal(swarm->comparison.tests, 3001 * 1500);
        assert_int_equal(swarm->comparison.pairs, swarm->comparison.finder_pairs);
        assert_true(swarm->comparison.pairs > 0);
        rig_press(rig, 'c');
        rig_press(rig, 'n');
    }
    rig_free(rig);
}

TEST(the_comparison_agrees_with_the_collision_time_on_screen) {
    Rig *rig = rig_new();
    rig_give(rig, "--count", 100);
    rig_start(rig, "swarm");
    Swarm *swarm = rig_state(rig);
    rig_press(rig, 'c');
    swarm->comparison.seconds = 0.5;
    swarm->collision_seconds = 0.002;
    assert_true(rig_shows(rig, "2.00 ms"));
    assert_true(rig_shows(rig, "500 ms: 250 times as long"));
    swarm->collision_seconds = 0.2;
    assert_true(rig_shows(rig, "500 ms: 2.5 times as long"));
    rig_free(rig);
}

TEST(the_count_steps_from_100_to_200000) {
    Rig *rig = rig_new();
    rig_give(rig, "--count", 150);
    rig_start(rig, "swarm");
    const Swarm *swarm = rig_state(rig);
    rig_press(rig, KEY_DOWN);
    rig_press(rig, KEY_DOWN);
    assert_int_equal(swarm->count, 100);
    for (int32_t i = 0; i < 11; i++) {
        rig_press(rig, KEY_UP);
    }
    assert_int_equal(swarm->count, 200000);
    assert_int_equal(swarm->found.status, HIT_OK);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_agrees_with_testing_every_pair),
        cmocka_unit_test(the_comparison_agrees_with_the_collision_time_on_screen),
        cmocka_unit_test(the_count_steps_from_100_to_200000),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
