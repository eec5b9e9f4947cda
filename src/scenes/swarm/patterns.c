/* Each pattern is a formula of time, so nothing has to be spawned or removed. Distance from an
 * emitter grows as a square root, which keeps the crowd as thin at the middle as at the rim. */
#include "scenes/swarm/swarm.h"

static const Vec MIDDLE = {SCREEN_WIDTH / 2.0, SCREEN_HEIGHT / 2.0 + 10};
static const double GOLDEN_TURN = 0.3819660112501051;
static const double REACH = 290;

/* One bullet's place in its emitter's share, which is laid out in rows and columns. */
typedef struct Slot {
    double side; /* -1 or 1 */
    double index, total;
    double row, column; /* each from 0 to 1 */
} Slot;

static double fraction(double positive) {
    return positive - (double)(int64_t)positive;
}

static Vec from_emitter(Vec offset, double side, double distance, double turns) {
    return vec_add(vec_add(MIDDLE, vec_scale(offset, side)),
                   vec_scale(vec_direction(turns), distance));
}

static Vec sunflower(Slot slot, double seconds, Vec orbit) {
    const double distance = 0.72 * REACH * sqrt((slot.index + 0.5) / slot.total);
    return from_emitter(vec(orbit.x * 90, orbit.y * 6), slot.side, distance,
                        slot.side * (slot.index * GOLDEN_TURN + seconds * 0.01));
}

static Vec spiral(Slot slot, double seconds) {
    const double age = sqrt(fraction(slot.row + seconds * 0.05));
    /* The columns are bundled into nine arms, with gaps between. */
    const double arm = slot.column - fraction(slot.column * 9) * 0.05;
    return from_emitter(vec(110, 0), slot.side, REACH * age,
                        slot.side * (arm + age * 0.4 - seconds * 0.03));
}

static Vec blossom(Slot slot, double seconds) {
    const double ring = slot.row - fraction(slot.row * 6) * 0.08;
    const double age = sqrt(fraction(ring + seconds * 0.06));
    const double petals = 1 + 0.16 * vec_direction(slot.column * (slot.side > 0 ? 7 : 5)).x;
    return from_emitter(vec(0, 0), slot.side, REACH * age * petals,
                        slot.column + slot.side * (seconds * 0.015 + age * 0.1));
}

static Vec curtain(Slot slot, double seconds) {
    const double fallen = fraction(slot.row + seconds * 0.05);
    const double ribbon = slot.column - fraction(slot.column * 8) * 0.06;
    const double sway = vec_direction(fallen * 1.3 + slot.column * 0.4 - seconds * 0.12).y;
    return vec((ribbon + 0.03) * SCREEN_WIDTH + slot.side * sway * 44,
               fallen * (SCREEN_HEIGHT + 20) - 10);
}

void place_bullets(Pattern pattern, double seconds, HitCircle *bullets, uint32_t count) {
    const uint32_t each = (count + 1) / 2;
    const uint32_t columns = (uint32_t)sqrt(each * (pattern == BLOSSOMS ? 5.0 : 1.0));
    const uint32_t rows = (each + columns - 1) / columns;
    const float radius = (float)(0.2 * sqrt((double)SCREEN_WIDTH * SCREEN_HEIGHT / count));
    const Vec orbit = vec_direction(seconds * 0.02);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = i / 2;
        const uint32_t row = index / columns;
        const Slot slot = {i % 2 == 0 ? -1 : 1, index, each, (row + 0.5) / rows,
                           (index % columns + 0.5) / columns};
        Vec place = {0, 0};
        switch (pattern) {
        case SUNFLOWERS:
            place = sunflower(slot, seconds, orbit);
            break;
        case SPIRALS:
            place = spiral(slot, seconds);
            break;
        case BLOSSOMS:
            place = blossom(slot, seconds);
            break;
        default:
            place = curtain(slot, seconds);
        }
        bullets[i] = (HitCircle){(float)place.x, (float)place.y, radius};
    }
}

Phrase pattern_name(Pattern pattern) {
    static const Phrase names[PATTERN_COUNT] = {[SUNFLOWERS] = {{"Sunflowers", "ひまわり"}},
                                                [SPIRALS] = {{"Spirals", "うず巻き"}},
                                                [BLOSSOMS] = {{"Blossoms", "花"}},
                                                [CURTAINS] = {{"Curtains", "カーテン"}}};
    return names[pattern];
}
