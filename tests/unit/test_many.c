/* The searches among many shapes, on every CPU path, against testing every pair. */
#include "collision/lanes.h"
#include "support/oracle.h"
#include "support/random_cases.h"
#include "support/testing.h"

#include <stdlib.h>

enum { MAX_COUNT = 400, MAX_PAIRS = MAX_COUNT * MAX_COUNT };

typedef enum Scatter {
    EVEN,
    LATTICE,
    MIXED_SIZES,
    CLUSTERS,
    ONE_LINE,
    OUTLIERS,
    FAR_AWAY,
    ONE_SPOT,
    TINY,
    WILD,
    SCATTER_COUNT
} Scatter;

typedef struct Crowd {
    HitCircle circles[MAX_COUNT];
    HitShape shapes[MAX_COUNT];
    HitLayers layers[MAX_COUNT];
    HitSet set;
} Crowd;

static float between(Random *random, double low, double high) {
    return (float)random_between(random, low, high);
}

static HitCircle random_circle(Random *random, Scatter scatter) {
    HitCircle c = {between(random, 0, 150), 0, 0};
    c.y = between(random, -70, 70);
    c.radius = between(random, 2, 6);
    const uint32_t die = random_up_to(random, 19);
    switch (scatter) {
    case LATTICE:
        return hit_circle(floorf(c.x / 3), floorf(c.y / 3), floorf(c.radius / 2));
    case MIXED_SIZES:
        return hit_circle(c.x, c.y, die == 0 ? 0 : exp2f(between(random, -12, 8)));
    case CLUSTERS:
        return hit_circle(c.x / 5 + (float)(die % 4) * 1e4F, c.y / 5 - (float)(die % 3) * 1e5F,
                          c.radius);
    case ONE_LINE:
        return hit_circle(7, c.x * 20, c.radius);
    case OUTLIERS:
        return hit_circle(die == 0 ? -3e38F : c.x, die == 1 ? 1e20F : c.y,
                          die == 2 ? 3e38F : c.radius);
    case FAR_AWAY: /* where grid lines stop being counted in cells */
        return hit_circle(6 * 0x1p29F + c.x * 50, -1e30F, c.radius);
    case ONE_SPOT:
        return hit_circle(1, 1, die < 17 ? 0 : c.radius);
    case TINY:
        return hit_circle(c.x * 1e-44F, c.y * 1e-44F, c.radius * 1e-44F);
    case WILD:
        return random_figure(random, FIGURE_CIRCLE, NUMBERS_WILD).circle;
    default:
        return c;
    }
}

static HitShape random_shape(Random *random, Scatter scatter, HitCircle place) {
    const FigureKind kind = (FigureKind)random_up_to(random, FIGURE_KIND_COUNT - 1);
    const Figure figure =
        random_figure(random, kind, scatter == WILD ? NUMBERS_WILD : NUMBERS_WHOLE);
    HitPlacement placement = hit_at(place.x, place.y);
    placement.scale = place.radius / 4;
    return scatter == WILD ? figure_shape(&figure) : hit_place(figure_shape(&figure), placement);
}

static void fill_crowd(Crowd *crowd, Random *random, Scatter scatter) {
    static const float invalid[] = {NAN, INFINITY, -INFINITY, -1};
    static const uint32_t layer_bits[] = {0, 0, 3, 255};
    const size_t count = random_up_to(random, random_up_to(random, 5) == 0 ? 9 : MAX_COUNT);
    const bool has_shapes = random_up_to(random, 2) == 0;
    const uint32_t bits = layer_bits[random_up_to(random, 3)];
    for (size_t i = 0; i < count; i++) {
        crowd->circles[i] = random_circle(random, scatter);
        const uint32_t die = random_up_to(random, 199);
        if (die < 8) {
            *(die < 4 ? &crowd->circles[i].radius : &crowd->circles[i].x) = invalid[die % 4];
        }
        crowd->shapes[i] = has_shapes ? random_shape(random, scatter, crowd->circles[i])
                                      : hit_shape_from_circle(crowd->circles[i]);
        crowd->layers[i].is = bits != 0 ? random_up_to(random, bits) : UINT32_MAX;
        crowd->layers[i].hits = bits != 0 ? random_up_to(random, bits) : UINT32_MAX;
    }
    crowd->set = has_shapes ? hit_set_of_shapes(crowd->shapes, count)
                            : hit_set_of_circles(crowd->circles, count);
    crowd->set.layers = bits != 0 ? crowd->layers : NULL;
}

static size_t every_pair(const Crowd *a, const Crowd *b, HitPair *pairs) {
    size_t count = 0;
    for (uint32_t i = 0; i < a->set.count; i++) {
        for (uint32_t j = a == b ? i + 1 : 0; j < b->set.count; j++) {
            if ((a->layers[i].is & b->layers[j].hits) != 0 &&
                (b->layers[j].is & a->layers[i].hits) != 0 &&
                hit_test(a->shapes[i], b->shapes[j])) {
                pairs[count++] = (HitPair){i, j};
            }
        }
    }
    return count;
}

static int compare_pairs(const void *first, const void *second) {
    const HitPair *a = first;
    const HitPair *b = second;
    return a->a != b->a ? (int)a->a - (int)b->a : (int)a->b - (int)b->b;
}

static size_t list_paths(const Lanes *paths[3]) {
    const Lanes *all[] = {hitlab_lanes_portable(), hitlab_lanes_sse2(), hitlab_lanes_avx2()};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i] != NULL) {
            print_message("path: %s\n", all[i]->name);
            paths[count++] = all[i];
        }
    }
    return count;
}

TEST(every_path_finds_every_pair_once_in_the_same_order) {
    const Lanes *paths[3];
    const size_t path_count = list_paths(paths);
    Crowd *crowds = calloc(2, sizeof *crowds);
    HitPair(*lists)[MAX_PAIRS] = calloc(3, sizeof *lists); /* expected, portable, this path */
    HitFinder *finder = hit_finder_new();
    Random random = {11};
    size_t total = 0;
    for (uint32_t round = 0; round < 600; round++) {
        const bool is_between = random_up_to(&random, 1) == 0;
        fill_crowd(&crowds[0], &random, (Scatter)(round % SCATTER_COUNT));
        fill_crowd(&crowds[1], &random, (Scatter)((round + (round % 7 == 0)) % SCATTER_COUNT));
        const size_t count = every_pair(&crowds[0], &crowds[is_between], lists[0]);
        for (size_t i = 0; i < path_count; i++) {
            HitPair *pairs = lists[i == 0 ? 1 : 2];
            const HitFound result =
                hitlab_find_pairs(paths[i], finder, &crowds[0].set,
                                  is_between ? &crowds[1].set : NULL, pairs, MAX_PAIRS);
            assert_int_equal(result.status, HIT_OK);
            assert_int_equal(result.stored, count);
            assert_memory_equal(pairs, lists[1], count * sizeof(HitPair));
        }
        qsort(lists[1], count, sizeof(HitPair), compare_pairs);
        assert_memory_equal(lists[1], lists[0], count * sizeof(HitPair));
        total += count;
    }
    assert_true(total > 100000);
    hit_finder_free(finder);
    free(lists);
    free(crowds);
}

TEST(every_path_finds_the_circles_that_one_shape_hits) {
    enum { MOST = 5000 };
    const Lanes *paths[3];
    const size_t path_count = list_paths(paths);
    uint32_t expected[MOST];
    uint32_t indices[MOST];
    Random random = {12};
    for (uint32_t round = 0; round < 200; round++) {
        const Scatter scatter = (Scatter)(round % SCATTER_COUNT);
        const size_t count = 1 + random_up_to(&random, MOST - 1);
        HitCircle *circles =
            malloc(count * sizeof *circles); /* exact, so a sanitizer sees overruns */
        const HitShape shape = random_shape(&random, scatter, random_circle(&random, scatter));
        size_t hits = 0;
        for (uint32_t i = 0; i < count; i++) {
            circles[i] =
                i % 97 == 1 ? hit_circle(NAN, 0, INFINITY) : random_circle(&random, scatter);
            expected[hits] = i;
            hits += hit_test(shape, hit_shape_from_circle(circles[i]));
        }
        for (size_t i = 0; i < path_count; i++) {
            assert_int_equal(
                hitlab_find_circles(paths[i], &shape, circles, count, indices, MOST).stored, hits);
            assert_memory_equal(indices, expected, hits * sizeof *indices);
        }
        free(circles);
    }
}

/* Around 2^64, one square can overflow while the other, which is really larger, does not. */
TEST(squares_on_the_brink_of_overflow_are_judged_exactly) {
    const Lanes *paths[3];
    const size_t path_count = list_paths(paths);
    HitFinder *finder = hit_finder_new();
    Oracle *oracle = oracle_new();
    Random random = {13};
    for (int32_t round = 0; round < 5000; round++) {
        const Vec far =
            vec_scale(vec_direction(random_between(&random, 0, 1)), 0x1p64 * (1 - 0x1p-24));
        const HitCircle two[] = {{0, 0, 0x1p64F * (1 - 0x1p-24F)},
                                 {(float)far.x, (float)far.y, 0x1p38F}};
        const HitSet set = hit_set_of_circles(two, 2);
        const bool hit = oracle_judge(oracle, hit_shape_from_circle(two[0]), hit_vec(0, 0),
                                      hit_shape_from_circle(two[1]), hit_vec(0, 0)) == TRUTH_HIT;
        assert_int_equal(hit_circles(two[0], two[1]), hit);
        for (size_t i = 0; i < path_count; i++) {
            assert_int_equal(hitlab_find_pairs(paths[i], finder, &set, NULL, NULL, 0).count, hit);
        }
    }
    oracle_free(oracle);
    hit_finder_free(finder);
}

TEST(too_little_room_is_reported_with_the_room_needed) {
    const HitCircle heap[] = {{0, 0, 1}, {0, 0, 1}, {1, 0, 1}, {1, 0, 1}};
    const HitSet set = hit_set_of_circles(heap, 4);
    HitFinder *finder = hit_finder_new();
    HitPair pairs[3] = {{9, 9}, {9, 9}, {9, 9}};
    HitFound result = hit_find_pairs(finder, set, pairs, 2);
    assert_true(result.status == HIT_NO_ROOM && result.stored == 2 && result.count == 6);
    assert_true(pairs[1].a < 4 && pairs[2].a == 9);
    assert_int_equal(hit_find_pairs_between(finder, set, set, NULL, 0).count, 16);
    result = hit_find_circles(hit_shape_point(0, 0), heap, 4, NULL, 0);
    assert_true(result.status == HIT_NO_ROOM && result.count == 2);
    assert_int_equal(hit_find_pairs(finder, hit_set_of_circles(NULL, 0), NULL, 0).status, HIT_OK);
    assert_int_equal(hit_find_pairs(finder, hit_set_of_circles(heap, SIZE_MAX), NULL, 0).status,
                     HIT_TOO_MANY);
    assert_int_equal(hit_find_pairs(NULL, set, NULL, 0).status, HIT_NO_MEMORY);
    hit_finder_free(finder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_finds_every_pair_once_in_the_same_order),
        cmocka_unit_test(every_path_finds_the_circles_that_one_shape_hits),
        cmocka_unit_test(squares_on_the_brink_of_overflow_are_judged_exactly),
        cmocka_unit_test(too_little_room_is_reported_with_the_room_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
