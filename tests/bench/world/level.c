/* Bodies of 0.5 to 2 metres, strewn over a square so that they cover about an eighth of it. */
#include "world.h"

#include "base/random.h"

#include <hitlab/world.h>
#include <math.h>

enum { SIDE = 320, RAY_LENGTH = 40, FRAMES_A_LIFE = 500 };

static float between(Random *random, double low, double high) {
    return (float)random_between(random, low, high);
}

static HitVec random_vec(Random *random, double low, double high) {
    const float x = between(random, low, high);
    return hit_vec(x, between(random, low, high));
}

static HitShape hexagon(HitVec size) {
    const float x = size.x / 2;
    const float y = size.y / 2;
    const HitVec corners[] = {{-x, 0}, {-x / 2, -y}, {x / 2, -y}, {x, 0}, {x / 2, y}, {-x / 2, y}};
    return hit_shape_polygon(corners, 6);
}

/* Equal shares of circles, rectangles and polygons, which are turned boxes and hexagons. */
static Thing random_thing(Random *random, double smallest, double largest) {
    const HitVec size = random_vec(random, smallest, largest);
    const HitShape rect = hit_shape_rect(-size.x / 2, -size.y / 2, size.x, size.y);
    const HitShape circle = hit_shape_circle(0, 0, size.x / 2);
    HitPlacement turn = hit_at(0, 0);
    turn.degrees = between(random, 1, 89);
    const HitShape shapes[] = {
        circle, circle, rect, rect, hit_place(rect, turn), hit_place(hexagon(size), turn)};
    const HitShape shape = shapes[random_up_to(random, 5)];
    return (Thing){shape, random_vec(random, 0, SIDE)};
}

static Ray random_ray(Random *random, const HitWorld *world) {
    for (;;) {
        const HitVec origin = random_vec(random, 0, SIDE);
        const float angle = between(random, 0, 6.283185307);
        const HitShape around = hit_shape_circle(origin.x, origin.y, 0.01F);
        if (hit_world_find(world, around, HIT_ALL_LAYERS, NULL, 0).count == 0) {
            return (Ray){origin, {RAY_LENGTH * cosf(angle), RAY_LENGTH * sinf(angle)}};
        }
    }
}

Level *level_new(void) {
    Level *level = allocate(1, sizeof *level);
    Random random = {13};
    HitWorld *world = hit_world_new();
    for (size_t i = 0; i < BODY_COUNT; i++) {
        level->bodies[i] = random_thing(&random, 0.5, 2);
        hit_world_add(world, hit_body(level->bodies[i].shape, level->bodies[i].position));
    }
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        level->probes[i] = random_thing(&random, 1, 6);
        level->rays[i] = random_ray(&random, world);
    }
    hit_world_free(world);
    return level;
}

/* Up to 6 metres a second along each axis. */
void first_steps(const Level *level, Step *steps) {
    Random random = {14};
    for (size_t i = 0; i < MOVER_COUNT; i++) {
        steps[i] =
            (Step){level->bodies[i * MOVER_STRIDE].position, random_vec(&random, -0.1, 0.1), false};
    }
}

static void advance(float *position, float *velocity) {
    *velocity = *position + *velocity < 0 || *position + *velocity > SIDE ? -*velocity : *velocity;
    *position += *velocity;
}

void next_steps(Step *steps, uint32_t frame) {
    Random random = {frame};
    for (size_t i = 0; i < MOVER_COUNT; i++) {
        advance(&steps[i].position.x, &steps[i].velocity.x);
        advance(&steps[i].position.y, &steps[i].velocity.y);
        steps[i].is_reborn = (i + frame) % FRAMES_A_LIFE == 0;
        if (steps[i].is_reborn) {
            steps[i].position = random_vec(&random, 0, SIDE);
        }
    }
}
