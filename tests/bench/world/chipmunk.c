/* Chipmunk2D's cpBBTree alone, with no cpSpace above it. Shapes are built beforehand. For questions
 * alone the tree has tight bounds and is optimized; for churn it has its margins for moving. */
#include "world.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

typedef struct Body {
    cpBB box;
    cpShape *shape;
    cpVect velocity; /* a second */
    bool is_rect;
} Body;

typedef struct State {
    const Level *level;
    cpBody *anchor;
    cpSpatialIndex *still, *moving;
    Body bodies[BODY_COUNT], probes[QUESTION_COUNT];
} State;

typedef struct Search {
    const State *state;
    Answers *answers;
    cpVect from, to;
    const Body *first;
    cpSegmentQueryInfo strike;
} Search;

static cpVect vect_of(HitVec v) {
    return cpv(v.x, v.y);
}

static cpShape *new_shape(cpBody *anchor, const HitShape *shape) {
    if (shape->kind == HIT_CIRCLE) {
        return cpCircleShapeNew(anchor, shape->circle.radius, cpvzero);
    }
    if (shape->kind == HIT_RECT) {
        return cpBoxShapeNew(anchor, 2 * shape->rect.right, 2 * shape->rect.bottom, 0);
    }
    cpVect vertices[HIT_MAX_VERTICES];
    for (int32_t i = 0; i < shape->polygon.count; i++) {
        vertices[i] = vect_of(shape->polygon.vertices[i]);
    }
    return cpPolyShapeNew(anchor, shape->polygon.count, vertices, cpTransformIdentity, 0);
}

static void put(Body *body, HitVec position) {
    body->box = cpShapeUpdate(body->shape, cpTransformTranslate(vect_of(position)));
}

static Body body_of(cpBody *anchor, const Thing *thing) {
    Body body = {.shape = new_shape(anchor, &thing->shape),
                 .is_rect = thing->shape.kind == HIT_RECT};
    put(&body, thing->position);
    return body;
}

static cpBB box_of(void *body) {
    return ((const Body *)body)->box;
}

static cpVect velocity_of(void *body) {
    return ((const Body *)body)->velocity;
}

static void *build(Level *level) {
    State *state = allocate(1, sizeof *state);
    state->level = level;
    state->anchor = cpBodyNewStatic();
    state->still = cpBBTreeNew(box_of, NULL);
    state->moving = cpBBTreeNew(box_of, NULL);
    cpBBTreeSetVelocityFunc(state->moving, velocity_of);
    for (size_t i = 0; i < BODY_COUNT; i++) {
        state->bodies[i] = body_of(state->anchor, &level->bodies[i]);
    }
    for (size_t i = 0; i < BODY_COUNT; i++) {
        cpSpatialIndexInsert(state->still, &state->bodies[i], i);
    }
    for (size_t i = 0; i < BODY_COUNT; i++) {
        cpSpatialIndexInsert(state->moving, &state->bodies[i], i);
    }
    cpBBTreeOptimize(state->still);
    cpBBTreeOptimize(state->moving);
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        state->probes[i] = body_of(state->anchor, &level->probes[i]);
    }
    return state;
}

static cpFloat meet_ray(void *context, void *met, void *unused) {
    (void)unused;
    Search *search = context;
    const Body *body = met;
    cpSegmentQueryInfo strike;
    if (cpShapeSegmentQuery(body->shape, search->from, search->to, 0, &strike) &&
        strike.alpha < search->strike.alpha) {
        search->first = body;
        search->strike = strike;
    }
    return search->strike.alpha;
}

static void cast_rays(void *built, Answers *answers) {
    const State *state = built;
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        const Ray ray = state->level->rays[i];
        Search search = {.from = vect_of(ray.origin),
                         .to = cpvadd(vect_of(ray.origin), vect_of(ray.reach)),
                         .strike.alpha = 1};
        cpSpatialIndexSegmentQuery(state->still, &search, search.from, search.to, 1, meet_ray,
                                   NULL);
        if (search.first != NULL) {
            add_answer(answers, (uint64_t)(search.first - state->bodies));
            answers->sum += search.strike.alpha + search.strike.normal.x;
        }
        answers->ends[i] = answers->count;
    }
}

static cpCollisionID meet_overlap(void *asker, void *met, cpCollisionID id, void *context) {
    const Search *search = context;
    const Body *a = asker;
    const Body *b = met;
    if (a != b && cpBBIntersects(a->box, b->box) &&
        ((a->is_rect && b->is_rect) || cpShapesCollide(a->shape, b->shape).count > 0)) {
        add_answer(search->answers, (uint64_t)(b - search->state->bodies));
    }
    return id;
}

static void find(void *built, Answers *answers) {
    State *state = built;
    Search search = {.state = state, .answers = answers};
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        Body *probe = &state->probes[i];
        cpSpatialIndexQuery(state->still, probe, probe->box, meet_overlap, &search);
        answers->ends[i] = answers->count;
    }
}

static void churn(void *built, const Step *steps, Answers *answers) {
    State *state = built;
    for (size_t i = 0; i < BODY_COUNT; i += MOVER_STRIDE) {
        const Step *step = &steps[i / MOVER_STRIDE];
        Body *body = &state->bodies[i];
        put(body, step->position);
        body->velocity = cpvmult(vect_of(step->velocity), 60);
        if (step->is_reborn) {
            cpSpatialIndexRemove(state->moving, body, i);
            cpSpatialIndexInsert(state->moving, body, i);
        } else {
            cpSpatialIndexReindexObject(state->moving, body, i);
        }
    }
    Search search = {.state = state, .answers = answers};
    for (size_t i = 0; i < MOVER_COUNT; i++) {
        Body *body = &state->bodies[i * MOVER_STRIDE];
        cpSpatialIndexQuery(state->moving, body, body->box, meet_overlap, &search);
        answers->ends[i] = answers->count;
    }
}

static void release(void *built) {
    State *state = built;
    cpSpatialIndexFree(state->still);
    cpSpatialIndexFree(state->moving);
    for (size_t i = 0; i < BODY_COUNT; i++) {
        cpShapeFree(state->bodies[i].shape);
    }
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        cpShapeFree(state->probes[i].shape);
    }
    cpBodyFree(state->anchor);
    free(state);
}

Keeper world_chipmunk(void) {
    return (Keeper){"chipmunk", build, cast_rays, find, churn, NULL, release};
}
