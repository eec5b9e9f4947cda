#include "many.h"

#include "base/geometry.h"
#include "base/random.h"

#include <stdlib.h>

/* Circles of radius 2 to 6 with this much room each make about 1.25 pairs a circle. */
static const double AREA_EACH = 84;

enum { EMITTERS = 4, STREAMS = 24 };

static Vec anywhere(Random *random, double width, double height) {
    const double x = random_between(random, 0, width);
    return vec(x, random_between(random, 0, height));
}

/* Each emitter fires streams in all directions. Nearly all of the plane stays empty. */
static Vec in_a_stream(Random *random, size_t count, Vec *velocity) {
    const double length = (double)count / (EMITTERS * STREAMS) * 6.4;
    const uint32_t emitter = random_up_to(random, EMITTERS - 1);
    const Vec way = vec_direction((random_up_to(random, STREAMS - 1) + emitter * 0.3) / STREAMS);
    const Vec origin = vec_scale(vec_direction((double)emitter / EMITTERS), length / 2);
    const Vec along = vec_add(anywhere(random, length, 4), vec(30, -2));
    *velocity = vec_scale(way, random_between(random, 2, 4));
    return vec_add(origin, vec_rotate(along, way));
}

static Vec position_of(Random *random, const Crowd *crowd, size_t index, Vec *velocity) {
    const double side = sqrt((double)crowd->count * AREA_EACH);
    const double along_line = random_between(random, 0, (double)crowd->count * 6.4);
    switch (crowd->layout) {
    case MIXED:
        return anywhere(random, side * 1.85, side * 1.85);
    case CLUSTERED:
        return in_a_stream(random, crowd->count, velocity);
    case SHOTS:
        return anywhere(random, 640, 480);
    case ISLANDS:
        return vec_add(anywhere(random, side / 4, side / 4),
                       vec_scale(vec_direction((double)(index % 16) / 16), 1e6));
    case ON_A_ROW:
        velocity->y = 0;
        return vec(along_line, 0);
    case ON_A_COLUMN:
        velocity->x = 0;
        return vec(0, along_line);
    case ON_A_DIAGONAL:
        velocity->y = velocity->x;
        return vec(along_line * 0.7, along_line * 0.7);
    case ALL_SIZES:
        return anywhere(random, side * 8, side * 8);
    case HEAP_OF_LAYERS:
        return anywhere(random, 40, 40);
    case HEAPS_OF_TEAMS:
        return vec_add(anywhere(random, 40, 40),
                       vec_scale(vec_direction((double)(index % 32) / 32), 1000));
    default:
        return anywhere(random, side, side);
    }
}

static double radius_of(Random *random, const Crowd *crowd, size_t index) {
    const double radius = random_between(random, 2, 6);
    if (crowd->layout == MIXED && index % 100 == 0) {
        return radius * 20;
    }
    if (crowd->layout == ALL_SIZES) {
        return exp2(random_between(random, -10, 7));
    }
    if (crowd->layout == WITH_INVALID && index % 10 == 0) {
        return index % 20 == 0 ? NAN : -1;
    }
    return index >= crowd->second_set ? radius * 3 : radius;
}

static HitLayers *new_layers(Random *random, Layout layout, size_t count) {
    HitLayers *layers = allocate(count, sizeof *layers);
    for (size_t i = 0; i < count; i++) {
        const uint32_t team = 1U << i % 32;
        layers[i] = layout == HEAPS_OF_TEAMS
                        ? (HitLayers){team, ~team}
                        : (HitLayers){1 + random_up_to(random, 4094), 1U << (16 + i % 16)};
    }
    layers[0] = (HitLayers){UINT32_MAX, UINT32_MAX};
    return layers;
}

Crowd crowd_new(Layout layout, size_t count) {
    Crowd crowd = {.layout = layout,
                   .count = count,
                   .second_set = layout == SHOTS ? count * 4 / 5 : count,
                   .start = allocate(count, sizeof(HitCircle)),
                   .velocities = allocate(count, sizeof(HitVec)),
                   .circles = allocate(count, sizeof(HitCircle))};
    Random random = {1};
    for (size_t i = 0; i < count; i++) {
        Vec velocity = vec_sub(anywhere(&random, 4, 4), vec(2, 2));
        const Vec position = position_of(&random, &crowd, i, &velocity);
        crowd.start[i] =
            hit_circle((float)position.x, (float)position.y, (float)radius_of(&random, &crowd, i));
        crowd.velocities[i] = hit_vec((float)velocity.x, (float)velocity.y);
    }
    if (layout == WITH_GIANT) {
        crowd.start[0].radius = (float)sqrt((double)count * AREA_EACH) / 2;
    } else if (layout == WITH_OUTLIER) {
        crowd.start[0] = hit_circle(-1e30F, 1e20F, 4);
    } else if (layout == HEAP_OF_LAYERS || layout == HEAPS_OF_TEAMS) {
        crowd.layers = new_layers(&random, layout, count);
    }
    return crowd;
}

void crowd_go_to(Crowd *crowd, int32_t frame) {
    for (size_t i = 0; i < crowd->count; i++) {
        crowd->circles[i] = crowd->start[i];
        crowd->circles[i].x += crowd->velocities[i].x * (float)frame;
        crowd->circles[i].y += crowd->velocities[i].y * (float)frame;
    }
}

void crowd_free(Crowd *crowd) {
    free(crowd->start);
    free(crowd->layers);
    free(crowd->velocities);
    free(crowd->circles);
}
