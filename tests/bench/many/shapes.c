/* Other shapes in the places of the uniform scene's circles, each of about its circle's area. */
#include "many.h"

#include "base/geometry.h"
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct Scene {
    Mix mix;
    HitFinder *finder;
    HitShape *shapes;
    HitRect *rects;
    uint32_t *indices;
} Scene;

static HitShape polygon_on(HitCircle circle, int32_t count, double turn) {
    HitVec vertices[HIT_MAX_VERTICES];
    for (int32_t i = 0; i < count; i++) {
        const Vec way = vec_scale(vec_direction(turn + (double)i / count), circle.radius * 1.2);
        vertices[i] = hit_vec(circle.x + (float)way.x, circle.y + (float)way.y);
    }
    return hit_shape_polygon(vertices, count);
}

static HitShape shape_for(Random *random, Mix mix, HitCircle c) {
    enum { POLYGONS = ALL_KINDS, CIRCLES, POINTS };
    const double turn = random_between(random, 0, 1);
    const float aspect = (float)random_between(random, 0.7, 1.4);
    const float width = 1.77F * c.radius * aspect;
    const float height = 1.77F * c.radius / aspect;
    const Vec half = vec_scale(vec_direction(turn), c.radius * 0.9);
    switch (mix == ALL_KINDS ? RECTS_AS_SHAPES + random_up_to(random, POINTS - RECTS_AS_SHAPES)
                             : mix) {
    case TURNED_BOXES:
        return hit_shape_box(c.x, c.y, width, height, (float)(turn * 360));
    case CAPSULES:
        return hit_shape_capsule(c.x - (float)half.x, c.y - (float)half.y, c.x + (float)half.x,
                                 c.y + (float)half.y, c.radius * 0.58F);
    case POLYGONS:
        return polygon_on(c, 3 + (int32_t)random_up_to(random, HIT_MAX_VERTICES - 3), turn);
    case CIRCLES:
        return hit_shape_from_circle(c);
    case POINTS:
        return hit_shape_point(c.x, c.y);
    default:
        return hit_shape_from_rect(hit_rect_centered(c.x, c.y, width, height));
    }
}

static void place_shapes(void *state, const Crowd *crowd) {
    Scene *scene = state;
    Random random = {2};
    for (size_t i = 0; i < crowd->count; i++) {
        const HitShape shape = shape_for(&random, scene->mix, crowd->circles[i]);
        if (scene->mix == RECTS) {
            scene->rects[i] = shape.rect;
        } else {
            scene->shapes[i] = shape;
        }
    }
}

static void free_scene(void *state) {
    Scene *scene = state;
    hit_finder_free(scene->finder);
    free(scene->shapes);
    free(scene->rects);
    free(scene->indices);
    free(scene);
}

static Method scene_method(const Row *row, Method method) {
    Scene *scene = allocate(1, sizeof *scene);
    *scene = (Scene){(Mix)row->variant, hit_finder_new(), allocate(row->count, sizeof(HitShape)),
                     allocate(row->count, sizeof(HitRect)), allocate(row->count, sizeof(uint32_t))};
    method.state = scene;
    method.prepare = place_shapes;
    method.release = free_scene;
    return method;
}

static size_t find_shape_pairs(void *state, const Crowd *crowd, HitPair *pairs) {
    const Scene *scene = state;
    const HitSet set = scene->mix == RECTS ? hit_set_of_rects(scene->rects, crowd->count)
                                           : hit_set_of_shapes(scene->shapes, crowd->count);
    return hit_find_pairs(scene->finder, set, pairs, PAIRS_PER_CIRCLE * crowd->count).stored;
}

static HitShape shape_at(const Scene *scene, uint32_t id) {
    return scene->mix == RECTS ? hit_shape_from_rect(scene->rects[id]) : scene->shapes[id];
}

/* The check: hit_test on each two shapes whose circles hit once they are grown to hold them. */
static size_t test_shape_pairs(void *state, const Crowd *crowd, HitPair *pairs) {
    const Scene *scene = state;
    HitCircle *grown = allocate(crowd->count, sizeof *grown);
    for (size_t i = 0; i < crowd->count; i++) {
        grown[i] = crowd->circles[i];
        grown[i].radius *= 1.5F;
    }
    const HitFound found = hit_find_pairs(scene->finder, hit_set_of_circles(grown, crowd->count),
                                          pairs, PAIRS_PER_CIRCLE * crowd->count);
    free(grown);
    size_t count = 0;
    for (size_t i = 0; i < found.stored; i++) {
        pairs[count] = pairs[i];
        count += hit_test(shape_at(scene, pairs[i].a), shape_at(scene, pairs[i].b));
    }
    return count;
}

bool run_shapes(const Row *row) {
    Crowd crowd = crowd_new(UNIFORM, row->count);
    Result ours = {.milliseconds = INFINITY};
    Result circles = ours;
    for (const double end = cpu_milliseconds() + MIN_MILLISECONDS; cpu_milliseconds() < end;) {
        const Method method = scene_method(row, (Method){"ours", .find = find_shape_pairs});
        keep_faster(&ours, measure_method(&crowd, method, FRAMES, INFINITY));
        keep_faster(&circles, measure_method(&crowd, our_pairs(), FRAMES, INFINITY));
    }
    snprintf(circles.name, sizeof circles.name, "ours-uniform");
    print_race(row, &ours, &circles);
    printf(" over_circles=%.2f\n", ours.milliseconds / circles.milliseconds);
    const Result check = measure_method(
        &crowd, scene_method(row, (Method){"check", .find = test_shape_pairs}), FRAMES, INFINITY);
    crowd_free(&crowd);
    return ours.signature == check.signature || disagree(row, "pairs");
}

static const HitRect PLAYER = {980, 980, 1020, 1020};

static size_t find_rects(void *state, const Crowd *crowd, HitPair *pairs) {
    const Scene *scene = state;
    const HitFound found = hit_find_rects(hit_shape_from_rect(PLAYER), scene->rects, crowd->count,
                                          scene->indices, crowd->count);
    return indices_as_pairs(scene->indices, found.stored, pairs);
}

static size_t find_rects_plainly(void *state, const Crowd *crowd, HitPair *pairs) {
    const Scene *scene = state;
    return indices_as_pairs(
        scene->indices, plain_one_against_rects(PLAYER, scene->rects, crowd->count, scene->indices),
        pairs);
}

bool run_one_against_rects(const Row *row) {
    Crowd crowd = crowd_new(UNIFORM, row->count);
    Result ours = {.milliseconds = INFINITY};
    Result peer = ours;
    for (const double end = cpu_milliseconds() + MIN_MILLISECONDS; cpu_milliseconds() < end;) {
        keep_faster(&ours,
                    measure_method(&crowd, scene_method(row, (Method){"ours", .find = find_rects}),
                                   FRAMES, INFINITY));
        keep_faster(&peer, measure_method(&crowd,
                                          scene_method(row, (Method){"plain-loop",
                                                                     .find = find_rects_plainly}),
                                          FRAMES, INFINITY));
    }
    print_race(row, &ours, &peer);
    putchar('\n');
    crowd_free(&crowd);
    return ours.signature == peer.signature || disagree(row, "pairs");
}
