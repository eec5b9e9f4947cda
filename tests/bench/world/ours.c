/* Hitlab, through its public calls. A body's user pointer is its thing in the level. */
#include "world.h"

#include <hitlab/world.h>
#include <stdlib.h>

typedef struct Ours {
    Level *level;
    HitWorld *world;
    HitShape probes[QUESTION_COUNT];
    HitId movers[MOVER_COUNT];
} Ours;

static HitBody body_of(Thing *thing, HitVec position) {
    HitBody body = hit_body(thing->shape, position);
    body.user = thing;
    return body;
}

static void *build(Level *level) {
    Ours *ours = allocate(1, sizeof *ours);
    ours->level = level;
    ours->world = hit_world_new();
    for (size_t i = 0; i < BODY_COUNT; i++) {
        Thing *thing = &level->bodies[i];
        const HitId id = hit_world_add(ours->world, body_of(thing, thing->position));
        if (i % MOVER_STRIDE == 0) {
            ours->movers[i / MOVER_STRIDE] = id;
        }
    }
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        const Thing *probe = &level->probes[i];
        ours->probes[i] = hit_place(probe->shape, hit_at(probe->position.x, probe->position.y));
    }
    return ours;
}

static void cast_rays(void *state, Answers *answers) {
    const Ours *ours = state;
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        const Ray ray = ours->level->rays[i];
        const HitCast cast = hit_world_ray(ours->world, ray.origin, ray.reach, HIT_ALL_LAYERS);
        if (cast.id != 0) {
            add_answer(answers, cast.id);
            answers->sum += cast.time + cast.normal.x;
        }
        answers->ends[i] = answers->count;
    }
}

static uint32_t add_overlaps(const Ours *ours, HitShape shape, HitId skip, Answers *answers) {
    const HitFound found =
        hit_world_find_with(ours->world, shape, (HitFilter){.skip = skip},
                            &answers->found[answers->count], MAX_FOUND - answers->count);
    return answers->count += (uint32_t)found.stored;
}

static void find(void *state, Answers *answers) {
    const Ours *ours = state;
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        answers->ends[i] = add_overlaps(ours, ours->probes[i], 0, answers);
    }
}

static void churn(void *state, const Step *steps, Answers *answers) {
    Ours *ours = state;
    for (size_t i = 0; i < MOVER_COUNT; i++) {
        const HitBody body = body_of(&ours->level->bodies[i * MOVER_STRIDE], steps[i].position);
        if (steps[i].is_reborn) {
            hit_world_remove(ours->world, ours->movers[i]);
            ours->movers[i] = hit_world_add(ours->world, body);
        } else {
            hit_world_set(ours->world, ours->movers[i], body);
        }
    }
    for (size_t i = 0; i < MOVER_COUNT; i++) {
        const HitId id = ours->movers[i];
        answers->ends[i] = add_overlaps(ours, hit_world_shape(ours->world, id), id, answers);
    }
}

static size_t body_index(const void *state, uint64_t found) {
    const Ours *ours = state;
    return (size_t)((const Thing *)hit_world_get(ours->world, found).user - ours->level->bodies);
}

static void release(void *state) {
    hit_world_free(((Ours *)state)->world);
    free(state);
}

Keeper world_hitlab(void) {
    return (Keeper){"ours", build, cast_rays, find, churn, body_index, release};
}
