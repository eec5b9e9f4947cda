/* Box2D 2.4's b2DynamicTree alone, with no b2World above it. Shapes are built beforehand, polygons
 * have no skin, and tight bounds are compared before the cheapest of its tests for each pair. */
#include "world.h"

#include <box2d/box2d.h>

#include <vector>

namespace {

struct Body {
    b2AABB box;
    b2Transform at;
    HitKind kind;
    int32 proxy;
    const b2Shape *shape;
};

struct State {
    const Level *level;
    b2DynamicTree tree;
    std::vector<Body> bodies, probes;
    std::vector<b2CircleShape> circles; /* with room for all from the start, so none moves */
    std::vector<b2PolygonShape> polygons;
};

b2Vec2 vec_of(HitVec v) {
    return {v.x, v.y};
}

const b2Shape *add_shape(State &state, const HitShape &shape) {
    if (shape.kind == HIT_CIRCLE) {
        state.circles.emplace_back();
        state.circles.back().m_radius = shape.circle.radius;
        return &state.circles.back();
    }
    b2PolygonShape polygon;
    if (shape.kind == HIT_RECT) {
        polygon.SetAsBox(shape.rect.right, shape.rect.bottom);
    } else {
        b2Vec2 vertices[HIT_MAX_VERTICES];
        for (int32_t i = 0; i < shape.polygon.count; i++) {
            vertices[i] = vec_of(shape.polygon.vertices[i]);
        }
        polygon.Set(vertices, shape.polygon.count);
    }
    polygon.m_radius = 0;
    state.polygons.push_back(polygon);
    return &state.polygons.back();
}

void put(Body &body, HitVec position) {
    body.at.p = vec_of(position);
    body.shape->ComputeAABB(&body.box, body.at, 0);
}

Body body_of(State &state, const Thing &thing) {
    Body body = {{}, {}, thing.shape.kind, b2_nullNode, add_shape(state, thing.shape)};
    body.at.SetIdentity();
    put(body, thing.position);
    return body;
}

void *build(Level *level) {
    auto *state = new State;
    state->level = level;
    state->circles.reserve(BODY_COUNT + QUESTION_COUNT);
    state->polygons.reserve(BODY_COUNT + QUESTION_COUNT);
    for (const Thing &thing : level->bodies) {
        state->bodies.push_back(body_of(*state, thing));
    }
    for (const Thing &thing : level->probes) {
        state->probes.push_back(body_of(*state, thing));
    }
    for (Body &body : state->bodies) {
        body.proxy = state->tree.CreateProxy(body.box, &body);
    }
    return state;
}

const Body &body_at(const State &state, int32 proxy) {
    return *static_cast<const Body *>(state.tree.GetUserData(proxy));
}

class FirstHit {
  public:
    explicit FirstHit(const State &searched) : state(searched) {
    }

    float RayCastCallback(const b2RayCastInput &input, int32 proxy) {
        const Body &body = body_at(state, proxy);
        b2RayCastOutput output;
        const bool hit = body.kind == HIT_RECT ? body.box.RayCast(&output, input)
                                               : body.shape->RayCast(&output, input, body.at, 0);
        if (!hit) {
            return input.maxFraction;
        }
        first = &body;
        strike = output;
        return output.fraction;
    }

    void add_to(Answers *answers) const {
        if (first != nullptr) {
            add_answer(answers, static_cast<uint64_t>(first - state.bodies.data()));
            answers->sum += strike.fraction + strike.normal.x;
        }
    }

  private:
    const State &state;
    const Body *first = nullptr;
    b2RayCastOutput strike = {};
};

void cast_rays(void *built, Answers *answers) {
    const State &state = *static_cast<State *>(built);
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        const b2Vec2 origin = vec_of(state.level->rays[i].origin);
        FirstHit search(state);
        state.tree.RayCast(&search, {origin, origin + vec_of(state.level->rays[i].reach), 1});
        search.add_to(answers);
        answers->ends[i] = answers->count;
    }
}

/* If only one is a circle, it is b. */
bool shapes_overlap(const Body &a, const Body &b) {
    b2Manifold manifold;
    if (a.kind == HIT_CIRCLE) {
        b2CollideCircles(&manifold, static_cast<const b2CircleShape *>(a.shape), a.at,
                         static_cast<const b2CircleShape *>(b.shape), b.at);
    } else if (b.kind == HIT_CIRCLE) {
        b2CollidePolygonAndCircle(&manifold, static_cast<const b2PolygonShape *>(a.shape), a.at,
                                  static_cast<const b2CircleShape *>(b.shape), b.at);
    } else {
        b2CollidePolygons(&manifold, static_cast<const b2PolygonShape *>(a.shape), a.at,
                          static_cast<const b2PolygonShape *>(b.shape), b.at);
    }
    return manifold.pointCount > 0;
}

bool overlap(const Body &a, const Body &b) {
    if (!b2TestOverlap(a.box, b.box)) {
        return false;
    }
    return (a.kind == HIT_RECT && b.kind == HIT_RECT) ||
           (a.kind == HIT_CIRCLE ? shapes_overlap(b, a) : shapes_overlap(a, b));
}

class Overlaps {
  public:
    Overlaps(const State &searched, const Body &asking, Answers *out)
        : state(searched), asker(asking), answers(out) {
    }

    bool QueryCallback(int32 proxy) {
        const Body &body = body_at(state, proxy);
        if (&body != &asker && overlap(asker, body)) {
            add_answer(answers, static_cast<uint64_t>(&body - state.bodies.data()));
        }
        return true;
    }

  private:
    const State &state;
    const Body &asker;
    Answers *answers;
};

uint32_t add_overlaps(const State &state, const Body &asker, Answers *answers) {
    Overlaps search(state, asker, answers);
    state.tree.Query(&search, asker.box);
    return answers->count;
}

void find(void *built, Answers *answers) {
    const State &state = *static_cast<State *>(built);
    for (size_t i = 0; i < QUESTION_COUNT; i++) {
        answers->ends[i] = add_overlaps(state, state.probes[i], answers);
    }
}

void churn(void *built, const Step *steps, Answers *answers) {
    State &state = *static_cast<State *>(built);
    for (size_t i = 0; i < MOVER_COUNT; i++) {
        Body &body = state.bodies[i * MOVER_STRIDE];
        put(body, steps[i].position);
        if (steps[i].is_reborn) {
            state.tree.DestroyProxy(body.proxy);
            body.proxy = state.tree.CreateProxy(body.box, &body);
        } else {
            state.tree.MoveProxy(body.proxy, body.box, vec_of(steps[i].velocity));
        }
    }
    for (size_t i = 0; i < MOVER_COUNT; i++) {
        answers->ends[i] = add_overlaps(state, state.bodies[i * MOVER_STRIDE], answers);
    }
}

void release(void *built) {
    delete static_cast<State *>(built);
}

} // namespace

Keeper world_box2d() {
    return {"box2d", build, cast_rays, find, churn, nullptr, release};
}
