/* Chipmunk2D, with its shapes built and placed beforehand. It can sweep only a circle. */
#include "pairs.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

typedef struct ChipmunkDuel {
    cpShape *a, *b;
    cpBB box_a, box_b;
    cpVect from, to;
    cpFloat radius;
} ChipmunkDuel;

typedef struct Prepared {
    cpBody *body;
    ChipmunkDuel duels[DUEL_COUNT];
} Prepared;

static cpVect vect_of(HitVec v) {
    return cpv(v.x, v.y);
}

static cpShape *new_shape(cpBody *body, const HitShape *shape) {
    const HitRect rect = shape->rect;
    cpVect vertices[HIT_MAX_VERTICES];
    switch (shape->kind) {
    case HIT_RECT:
        return cpBoxShapeNew2(body, cpBBNew(rect.left, rect.top, rect.right, rect.bottom), 0);
    case HIT_CAPSULE:
        return cpSegmentShapeNew(body, vect_of(shape->capsule.start), vect_of(shape->capsule.end),
                                 shape->capsule.radius);
    case HIT_POLYGON:
        for (int32_t i = 0; i < shape->polygon.count; i++) {
            vertices[i] = vect_of(shape->polygon.vertices[i]);
        }
        return cpPolyShapeNew(body, shape->polygon.count, vertices, cpTransformIdentity, 0);
    default:
        return cpCircleShapeNew(body, shape->kind == HIT_CIRCLE ? shape->circle.radius : 0,
                                vect_of(shape->point));
    }
}

static void *prepare(const Duel *duels, Question question) {
    if (question == ASK_SWEEP && duels->a.kind != HIT_CIRCLE) {
        return NULL;
    }
    Prepared *prepared = allocate(1, sizeof *prepared);
    prepared->body = cpBodyNewStatic();
    for (size_t i = 0; i < DUEL_COUNT; i++) {
        ChipmunkDuel *duel = &prepared->duels[i];
        duel->a = new_shape(prepared->body, &duels[i].a);
        duel->b = new_shape(prepared->body, &duels[i].b);
        duel->box_a = cpShapeCacheBB(duel->a);
        duel->box_b = cpShapeCacheBB(duel->b);
        duel->from = vect_of(duels[i].a.point);
        duel->to = cpvadd(duel->from, vect_of(duels[i].move));
        duel->radius = question == ASK_SWEEP ? duels[i].a.circle.radius : 0;
    }
    return prepared;
}

static bool ask(const ChipmunkDuel *duel, Question question, double *sum) {
    if (question == ASK_SWEEP || question == ASK_RAY) {
        cpSegmentQueryInfo info;
        const bool hit = cpShapeSegmentQuery(duel->b, duel->from, duel->to, duel->radius, &info);
        *sum += info.alpha + info.normal.x;
        return hit;
    }
    if (!cpBBIntersects(duel->box_a, duel->box_b)) {
        return false;
    }
    const cpContactPointSet contacts = cpShapesCollide(duel->a, duel->b);
    *sum += contacts.count > 0 ? contacts.points[0].distance + contacts.normal.x : 0;
    return contacts.count > 0;
}

static void answer(const void *prepared, Question question, const uint16_t *order,
                   Verdicts *verdicts) {
    const ChipmunkDuel *duels = ((const Prepared *)prepared)->duels;
    for (size_t i = 0; i < DUEL_COUNT; i++) {
        verdicts->hits[order[i]] = ask(&duels[order[i]], question, &verdicts->sum);
    }
}

static void release(void *state) {
    Prepared *prepared = state;
    for (size_t i = 0; i < DUEL_COUNT; i++) {
        cpShapeFree(prepared->duels[i].a);
        cpShapeFree(prepared->duels[i].b);
    }
    cpBodyFree(prepared->body);
    free(prepared);
}

Contender pairs_chipmunk(void) {
    return (Contender){"chipmunk", prepare, answer, release};
}
