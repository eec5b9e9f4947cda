/* The library against the oracle. HITLAB_CASES sets how many cases to try. */
#include "base/hash.h"
#include "support/oracle.h"
#include "support/random_cases.h"
#include "support/testing.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(pair, condition) require(pair, condition, #condition)

static void require(const Case *pair, bool holds, const char *what) {
    if (!holds) {
        char text[CASE_TEXT_SIZE];
        format_case(pair, text);
        fail_msg("%s fails for: %s", what, text);
    }
}

static bool is_unit(HitVec v) {
    return fabs(vec_length(vec_from(v)) - 1) < 1e-6;
}

static bool is_finite(HitVec v) {
    return isfinite(v.x) && isfinite(v.y);
}

static void check_still(const Case *pair, HitShape a, HitShape b, Truth truth) {
    const bool hit = truth == TRUTH_HIT;
    const HitContact contact = hit_contact(a, b);
    REQUIRE(pair, hit_test(a, b) == hit && hit_test(b, a) == hit);
    REQUIRE(pair, contact.hit == hit && hit_contact(b, a).hit == hit);
    REQUIRE(pair, hit ? contact.depth > 0 : contact.depth == 0);
    REQUIRE(pair, truth == TRUTH_APART ? contact.gap > 0 : contact.gap == 0);
    REQUIRE(pair, isfinite(contact.depth) && isfinite(contact.gap) && is_unit(contact.normal));
    REQUIRE(pair, is_finite(contact.point) && is_finite(contact.on_a) && is_finite(contact.on_b));
}

static void check_moving(const Case *pair, HitShape a, HitShape b, Truth truth) {
    const bool hit = truth == TRUTH_HIT;
    const HitSweep sweep = sweep_case(pair);
    REQUIRE(pair, sweep.hit == hit && hit_sweep(b, pair->moves[1], a, pair->moves[0]).hit == hit);
    REQUIRE(pair, sweep.started_overlapped == hit_test(a, b));
    REQUIRE(pair, hit ? sweep.time >= 0 && sweep.time < 1 : sweep.time == 1);
    REQUIRE(pair, !hit || (is_unit(sweep.normal) && is_finite(sweep.point)));
}

static Case any_case(Random *random, uint64_t index) {
    if (random_up_to(random, 2) == 0) {
        return close_call_case(random, index, (int32_t)random_up_to(random, 210) - 100);
    }
    const Numbers numbers = (Numbers)random_up_to(random, NUMBERS_COUNT - 1);
    Case pair = random_case(random, index, numbers);
    if (numbers == NUMBERS_SCREEN || random_up_to(random, 3) == 0) {
        slide_to_boundary(random, &pair);
    }
    return pair;
}

static uint64_t hash_answers(uint64_t hash, HitContact contact, HitSweep sweep) {
    const HitVec numbers[] = {{contact.depth, contact.gap},
                              contact.normal,
                              contact.point,
                              contact.on_a,
                              contact.on_b,
                              {sweep.time, 0},
                              sweep.normal,
                              sweep.point};
    return hash_bytes(hash, numbers, sizeof numbers);
}

TEST(every_verdict_matches_the_oracle) {
    const char *wanted = getenv("HITLAB_CASES");
    const uint64_t count = wanted != NULL ? strtoull(wanted, NULL, 10) : 60000;
    Oracle *oracle = oracle_new();
    Random random = {2026};
    uint64_t tally[3] = {0};
    uint64_t digest = HASH_START;
    for (uint64_t i = 0; i < count; i++) {
        const Case pair = any_case(&random, i);
        const HitShape a = figure_shape(&pair.figures[0]);
        const HitShape b = figure_shape(&pair.figures[1]);
        const Truth truth = oracle_judge(oracle, a, pair.moves[0], b, pair.moves[1]);
        check_moving(&pair, a, b, truth);
        if (!pair.has_move[0]) {
            check_still(&pair, a, b, truth);
        }
        tally[truth - TRUTH_HIT]++;
        const Contour contour = contour_of(a);
        digest = hash_bytes(digest, contour.points, contour.count * sizeof(Vec));
        digest = hash_answers(digest, hit_contact(a, b), sweep_case(&pair));
    }
    oracle_free(oracle);
    /* Builds with other compilers and flags must print this same line. */
    printf("cases=%" PRIu64 " hits=%" PRIu64 " edges_meet=%" PRIu64 " apart=%" PRIu64
           " digest=%016" PRIx64 "\n",
           count, tally[0], tally[1], tally[2], digest);
    assert_true(tally[0] > count / 5 && tally[1] > count / 100 && tally[2] > count / 5);
}

/* The middle one of three vertices that are all but in line is a dent if it is inside the others.
 */
TEST(convexity_matches_the_oracle) {
    Oracle *oracle = oracle_new();
    Random random = {11};
    const HitVec still = {0, 0};
    int32_t dents = 0;
    for (int32_t i = 0; i < 4000; i++) {
        const float x = (float)random_up_to(&random, 1 << 20) + 1;
        const float y = (float)random_up_to(&random, 1 << 20) + 1;
        const float way = i % 2 == 0 ? 1 : -1;
        const HitVec middle = {nudge_for(&random, x), nudge_for(&random, y)};
        const HitVec vertices[] = {{3 * x, 3 * y}, {-y * way, x * way}, {-5 * x, -5 * y}, middle};
        const bool is_dent = oracle_judge(oracle, hit_shape_point(middle.x, middle.y), still,
                                          hit_shape_polygon(vertices, 3), still) == TRUTH_HIT;
        assert_int_equal(hit_validate(hit_shape_polygon(vertices, 4)),
                         is_dent ? HIT_NOT_CONVEX : HIT_VALID);
        dents += is_dent;
    }
    oracle_free(oracle);
    assert_in_range(dents, 1500, 2500);
}

static double distance_to(HitVec point, HitShape shape) {
    return hit_contact(hit_shape_point(point.x, point.y), shape).gap;
}

static HitShape moved(HitShape shape, HitVec direction, double distance) {
    return hit_place(shape,
                     hit_at((float)(direction.x * distance), (float)(direction.y * distance)));
}

/* A few rounding steps of a float at the size of the screen. */
static const double SLACK = 2e-4;

static void check_contact(const Case *pair, Random *random) {
    const HitShape a = figure_shape(&pair->figures[0]);
    const HitShape b = figure_shape(&pair->figures[1]);
    const HitContact contact = hit_contact(a, b);
    const double apart = vec_length(vec_sub(vec_from(contact.on_a), vec_from(contact.on_b)));
    REQUIRE(pair, distance_to(contact.on_a, a) < SLACK && distance_to(contact.on_b, b) < SLACK);
    REQUIRE(pair, fabs(apart - contact.gap - contact.depth) < SLACK);
    if (contact.hit) {
        const HitVec any_way = vec_rounded(vec_direction(random_between(random, 0, 1)));
        const double too_little = contact.depth - SLACK;
        REQUIRE(pair, !hit_test(moved(a, contact.normal, contact.depth + SLACK), b));
        REQUIRE(pair, too_little < 0 || hit_test(moved(a, contact.normal, too_little), b));
        REQUIRE(pair, too_little < 0 || hit_test(moved(a, any_way, too_little), b));
        REQUIRE(pair,
                distance_to(contact.point, a) < SLACK && distance_to(contact.point, b) < SLACK);
    }
}

static void check_first_contact(const Case *pair) {
    const HitSweep sweep = sweep_case(pair);
    if (!sweep.hit || sweep.started_overlapped) {
        return;
    }
    const HitShape a = moved(figure_shape(&pair->figures[0]), pair->moves[0], sweep.time);
    const HitShape b = moved(figure_shape(&pair->figures[1]), pair->moves[1], sweep.time);
    const HitContact contact = hit_contact(a, b);
    const Vec motion = vec_sub(vec_from(pair->moves[0]), vec_from(pair->moves[1]));
    REQUIRE(pair, contact.gap < SLACK && contact.depth < SLACK);
    REQUIRE(pair, distance_to(sweep.point, a) < SLACK && distance_to(sweep.point, b) < SLACK);
    REQUIRE(pair, vec_dot(motion, vec_from(sweep.normal)) < SLACK);
    REQUIRE(pair, fabs(hit_contact(moved(a, sweep.normal, 1), b).gap - 1.0) < SLACK);
}

TEST(depth_gap_and_time_mean_what_they_say) {
    Random random = {7};
    for (uint64_t i = 0; i < 60000; i++) {
        const bool is_whole = random_up_to(&random, 1) == 0;
        Case pair = random_case(&random, i, is_whole ? NUMBERS_WHOLE : NUMBERS_SCREEN);
        if (random_up_to(&random, 3) == 0) {
            slide_to_boundary(&random, &pair);
        }
        check_contact(&pair, &random);
        check_first_contact(&pair);
    }
}

TEST(they_mean_it_in_the_closest_calls_too) {
    Random random = {8};
    for (uint64_t i = 0; i < 60000; i++) {
        const Case pair = close_call_case(&random, i, -1);
        check_contact(&pair, &random);
        check_first_contact(&pair);
    }
}

TEST(a_case_survives_being_written_and_read) {
    Random random = {3};
    for (uint64_t i = 0; i < 3000; i++) {
        const Case pair =
            random_case(&random, i, (Numbers)random_up_to(&random, NUMBERS_COUNT - 1));
        char text[CASE_TEXT_SIZE];
        format_case(&pair, text);
        Case read;
        Message error;
        REQUIRE(&pair, parse_case(slice_of(text), &read, &error));
        for (size_t side = 0; side < 2; side++) {
            REQUIRE(&pair, figure_equals(&pair.figures[side], &read.figures[side]));
            REQUIRE(&pair, pair.moves[side].x == read.moves[side].x &&
                               pair.moves[side].y == read.moves[side].y);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_verdict_matches_the_oracle),
        cmocka_unit_test(convexity_matches_the_oracle),
        cmocka_unit_test(depth_gap_and_time_mean_what_they_say),
        cmocka_unit_test(they_mean_it_in_the_closest_calls_too),
        cmocka_unit_test(a_case_survives_being_written_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
