/* Box2D 2.4, with its shapes built beforehand and no skin on its polygons. It has no capsule, so
 * those go through its general distance and cast, which give no depth once the cores cross. */
#include "pairs.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <vector>

namespace {

/* One array for each form, so that a question reads only what it needs. */
struct Shapes {
    HitKind kind = HIT_POINT;
    std::vector<b2CircleShape> circles;
    std::vector<b2PolygonShape> polygons;
    std::vector<b2AABB> boxes;
    std::vector<b2DistanceProxy> proxies;
};

struct Prepared {
    Shapes a, b;
    std::vector<b2Vec2> moves;
    b2Transform identity;
};

b2Vec2 vec_of(HitVec v) {
    return {v.x, v.y};
}

b2PolygonShape polygon_of(const HitShape &shape) {
    const HitRect &rect = shape.rect;
    std::vector<b2Vec2> vertices;
    if (shape.kind == HIT_RECT) {
        vertices = {{rect.left, rect.top},
                    {rect.right, rect.top},
                    {rect.right, rect.bottom},
                    {rect.left, rect.bottom}};
    }
    for (int32_t i = 0; shape.kind == HIT_POLYGON && i < shape.polygon.count; i++) {
        vertices.push_back(vec_of(shape.polygon.vertices[i]));
    }
    b2PolygonShape polygon;
    polygon.Set(vertices.data(), static_cast<int32>(vertices.size()));
    polygon.m_radius = 0;
    return polygon;
}

Shapes shapes_of(const Duel *duels, HitShape Duel::*side) {
    Shapes shapes;
    shapes.kind = (duels->*side).kind;
    shapes.circles.resize(DUEL_COUNT);
    shapes.polygons.resize(DUEL_COUNT);
    shapes.proxies.resize(DUEL_COUNT);
    for (size_t i = 0; i < DUEL_COUNT; i++) {
        const HitShape &shape = duels[i].*side;
        const HitRect box = hit_bounds(shape);
        shapes.boxes.push_back({{box.left, box.top}, {box.right, box.bottom}});
        b2DistanceProxy &proxy = shapes.proxies[i];
        if (shape.kind == HIT_CAPSULE) {
            proxy.m_buffer[0] = vec_of(shape.capsule.start);
            proxy.m_buffer[1] = vec_of(shape.capsule.end);
            proxy.Set(proxy.m_buffer, 2, shape.capsule.radius);
        } else if (shape.kind == HIT_RECT || shape.kind == HIT_POLYGON) {
            shapes.polygons[i] = polygon_of(shape);
            proxy.Set(&shapes.polygons[i], 0);
        } else {
            shapes.circles[i].m_p = vec_of(shape.point);
            shapes.circles[i].m_radius = shape.kind == HIT_CIRCLE ? shape.circle.radius : 0;
            proxy.Set(&shapes.circles[i], 0);
        }
    }
    return shapes;
}

void *prepare(const Duel *duels, Question /*question*/) {
    auto *prepared = new Prepared{shapes_of(duels, &Duel::a), shapes_of(duels, &Duel::b), {}, {}};
    prepared->identity.SetIdentity();
    for (size_t i = 0; i < DUEL_COUNT; i++) {
        prepared->moves.push_back(vec_of(duels[i].move));
    }
    return prepared;
}

bool measure_distance(const Prepared &all, size_t i, double &sum) {
    const b2DistanceInput input = {all.a.proxies[i], all.b.proxies[i], all.identity, all.identity,
                                   false};
    b2SimplexCache cache = {};
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    sum += output.distance;
    return output.distance <= input.proxyA.m_radius + input.proxyB.m_radius;
}

bool collide(const Prepared &all, size_t i, Question question, double &sum) {
    const b2Transform &at = all.identity;
    b2Manifold manifold;
    if (all.b.kind == HIT_CIRCLE) {
        b2CollideCircles(&manifold, &all.b.circles[i], at, &all.a.circles[i], at);
    } else if (all.a.kind == HIT_RECT && question == ASK_TEST) {
        return b2TestOverlap(all.a.boxes[i], all.b.boxes[i]);
    } else if (!b2TestOverlap(all.a.boxes[i], all.b.boxes[i])) {
        return false;
    } else if (all.a.kind == HIT_CAPSULE || all.b.kind == HIT_CAPSULE) {
        return measure_distance(all, i, sum);
    } else if (all.a.kind == HIT_CIRCLE) {
        b2CollidePolygonAndCircle(&manifold, &all.b.polygons[i], at, &all.a.circles[i], at);
    } else {
        b2CollidePolygons(&manifold, &all.b.polygons[i], at, &all.a.polygons[i], at);
    }
    if (question == ASK_CONTACT && manifold.pointCount > 0) {
        b2WorldManifold contact;
        contact.Initialize(&manifold, at, all.b.proxies[i].m_radius, at, all.a.proxies[i].m_radius);
        sum += contact.separations[0] + contact.normal.x;
    }
    return manifold.pointCount > 0;
}

bool cast_shape(const Prepared &all, size_t i, double &sum) {
    const b2ShapeCastInput input = {all.b.proxies[i], all.a.proxies[i], all.identity, all.identity,
                                    all.moves[i]};
    b2ShapeCastOutput output;
    const bool hit = b2ShapeCast(&output, &input);
    sum += output.lambda + output.normal.x;
    return hit;
}

bool cast_ray(const Prepared &all, size_t i, double &sum) {
    const b2Vec2 origin = all.a.circles[i].m_p;
    const b2RayCastInput input = {origin, origin + all.moves[i], 1};
    b2RayCastOutput output = {{0, 0}, 1};
    bool hit = false;
    if (all.b.kind == HIT_CIRCLE) {
        hit = all.b.circles[i].RayCast(&output, input, all.identity, 0);
    } else if (all.b.kind == HIT_RECT) {
        hit = all.b.boxes[i].RayCast(&output, input);
    } else {
        hit = all.b.polygons[i].RayCast(&output, input, all.identity, 0);
    }
    sum += output.fraction + output.normal.x;
    return hit;
}

bool ask(const Prepared &all, size_t i, Question question, double &sum) {
    if (question == ASK_TEST || question == ASK_CONTACT) {
        return collide(all, i, question, sum);
    }
    return question == ASK_RAY && all.b.kind != HIT_CAPSULE ? cast_ray(all, i, sum)
                                                            : cast_shape(all, i, sum);
}

void answer(const void *prepared, Question question, const uint16_t *order, Verdicts *verdicts) {
    const Prepared &all = *static_cast<const Prepared *>(prepared);
    for (size_t i = 0; i < DUEL_COUNT; i++) {
        verdicts->hits[order[i]] = ask(all, order[i], question, verdicts->sum);
    }
}

void release(void *prepared) {
    delete static_cast<Prepared *>(prepared);
}

} // namespace

Contender pairs_box2d() {
    return {"box2d", prepare, answer, release};
}
