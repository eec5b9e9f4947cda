/* One grid cannot suit every size: cells that fit the largest shape would each hold crowds of the
 * smallest. So sizes are split into classes, each four times the last. Shapes with different
 * layers are kept apart too, so that a crowd that ignores itself costs nothing. */
#include "finder.h"
#include "rounded_polygon.h"

enum {
    SAMPLES = 16,
    LAYER_KINDS = 12, /* that get groups of their own */
    CLASS_SHIFT = 24, /* in a float's bits, two steps of the exponent: a factor of four */
};

typedef struct Extent {
    HitCircle circle;
    HitVec reach;
} Extent;

typedef struct Sorter {
    Side *side;
    uint32_t anchor; /* the bits of a size that lies on the border between two classes */
    uint32_t class_shift;
    HitLayers kinds[LAYER_KINDS];
    uint32_t kind_count;
    uint32_t last; /* the group of the previous shape, which is usually that of the next */
} Sorter;

static uint32_t bits_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static float rounded_up(double length) {
    return length > 0 ? (float)(length * (1 + 0x1p-22) + 0x1p-149) : 0;
}

/* False for an invalid shape. */
static bool measure(const HitSet *set, uint32_t id, Extent *extent) {
    if (set->circles != NULL || set->shapes[id].kind == HIT_CIRCLE) {
        const HitCircle circle = set->circles != NULL ? set->circles[id] : set->shapes[id].circle;
        *extent = MAKE(Extent){circle, {fabsf(circle.radius), fabsf(circle.radius)}};
        return is_valid_circle(circle);
    }
    RoundedPolygon rounded;
    if (hitlab_unpack(&set->shapes[id], &rounded) != HIT_VALID) {
        return false;
    }
    const HitRect box = hitlab_polygon_bounds(&rounded);
    const HitVec center = hit_rect_center(box);
    const double x = max_double((double)box.right - center.x, (double)center.x - box.left);
    const double y = max_double((double)box.bottom - center.y, (double)center.y - box.top);
    *extent = MAKE(Extent){{center.x, center.y, rounded_up(sqrt(x * x + y * y))},
                           {to_finite_float(rounded_up(x)), to_finite_float(rounded_up(y))}};
    return true;
}

/* A border just above the common sizes keeps them in one class, and a few larger ones out of it. */
static float choose_border(const HitSet *set) {
    float sizes[SAMPLES];
    size_t count = 0;
    const size_t wanted = set->count < SAMPLES ? set->count : (size_t)SAMPLES;
    for (size_t i = 0; i < wanted; i++) {
        Extent extent;
        /* A large prime stride, so that a repeating pattern of sizes is sampled fairly. */
        if (measure(set, (uint32_t)((uint64_t)i * 2654435761U % set->count), &extent)) {
            const float size = max_float(extent.reach.x, extent.reach.y);
            size_t place = count++;
            for (; place > 0 && sizes[place - 1] > size; place--) {
                sizes[place] = sizes[place - 1];
            }
            sizes[place] = size;
        }
    }
    const double common = count > 0 ? sizes[count * 7 / 8] : 0;
    return common > 1e-30 && common < 1e30 ? (float)(common * 1.3) : 1;
}

/* Below 256, and 0 only for a size of 0. */
static uint32_t class_of(const Sorter *sorter, float size, float thinnest) {
    const uint32_t width = 1U << sorter->class_shift;
    const uint32_t bits = bits_of(max_float(size, thinnest)) + width - sorter->anchor % width;
    return size > 0 ? 1 + (bits >> sorter->class_shift) : 0;
}

static uint32_t kind_of(const Sorter *sorter, HitLayers layers) {
    uint32_t kind = 0;
    while (kind < sorter->kind_count &&
           (sorter->kinds[kind].is != layers.is || sorter->kinds[kind].hits != layers.hits)) {
        kind++;
    }
    return kind;
}

static uint32_t key_of(const Sorter *sorter, HitVec reach, HitLayers layers) {
    const float thinnest = max_float(reach.x, reach.y) / MAX_ASPECT;
    return kind_of(sorter, layers) << 16 | class_of(sorter, reach.x, thinnest) << 8 |
           class_of(sorter, reach.y, thinnest);
}

/* Finds the most numerous kinds in one pass (Misra and Gries): a kind with no seat takes a vote
 * from every seated one. Within one set, kinds that hit themselves gain nothing by a seat. */
static void choose_layer_kinds(Sorter *sorter, bool is_only_set) {
    const HitSet *set = sorter->side->set;
    uint32_t votes[LAYER_KINDS] = {0};
    for (size_t i = 0; set->layers != NULL && i < set->count; i++) {
        if (is_only_set && layers_meet(set->layers[i], set->layers[i])) {
            continue;
        }
        const uint32_t kind = kind_of(sorter, set->layers[i]);
        if (kind < LAYER_KINDS) {
            votes[kind] = kind < sorter->kind_count ? votes[kind] + 1 : 1;
            sorter->kinds[kind] = set->layers[i];
            sorter->kind_count += kind == sorter->kind_count;
            continue;
        }
        sorter->kind_count = 0;
        for (uint32_t seat = 0; seat < LAYER_KINDS; seat++) {
            sorter->kinds[sorter->kind_count] = sorter->kinds[seat];
            votes[sorter->kind_count] = votes[seat] - 1;
            sorter->kind_count += votes[sorter->kind_count] > 0;
        }
    }
}

static Group empty_group(uint32_t key, HitLayers layers) {
    const Grid grid = ZEROS;
    const Group group = {0, 0, {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX}, {0, 0}, layers, key, grid};
    return group;
}

/* MAX_GROUPS if it would need one more than there are. */
static uint32_t find_group(Sorter *sorter, uint32_t key) {
    Side *side = sorter->side;
    if (sorter->last < side->group_count && side->groups[sorter->last].key == key) {
        return sorter->last;
    }
    uint32_t index = 0;
    while (index < side->group_count && side->groups[index].key != key) {
        index++;
    }
    if (index == side->group_count && index < MAX_GROUPS) {
        side->groups[side->group_count++] = empty_group(key, MAKE(HitLayers){0, 0});
    }
    sorter->last = index;
    return index;
}

static inline void admit(Group *group, HitCircle circle, HitVec reach) {
    HitRect *centers = &group->centers;
    *centers =
        MAKE(HitRect){min_float(centers->left, circle.x), min_float(centers->top, circle.y),
                      max_float(centers->right, circle.x), max_float(centers->bottom, circle.y)};
    group->reach =
        MAKE(HitVec){max_float(group->reach.x, reach.x), max_float(group->reach.y, reach.y)};
    group->count++;
}

/* The usual case, found in one quick pass: valid circles that all fit one size class.
 * Twelve floats are four circles, and a compiler turns the inner loop into three vectors. */
static bool take_all_circles(Side *side, uint32_t first, uint32_t *members) {
    enum { CIRCLES = 4, FLOATS = 12 };
    const HitSet set = *side->set;
    if (set.count < CIRCLES) {
        return false;
    }
    float low[FLOATS];
    float high[FLOATS];
    float poison[FLOATS] = {0}; /* NaN after any number that is not finite */
    memcpy(low, &set.circles[set.count - CIRCLES], sizeof low);
    memcpy(high, low, sizeof high);
    for (size_t i = 0; i < set.count; i += CIRCLES) {
        float values[FLOATS];
        memcpy(values, &set.circles[i + CIRCLES <= set.count ? i : set.count - CIRCLES],
               sizeof values);
#ifdef __GNUC__
#pragma GCC unroll 1 /* unrolled first, it would stay scalar */
#endif
        for (size_t j = 0; j < FLOATS; j++) {
            low[j] = min_float(low[j], values[j]);
            high[j] = max_float(high[j], values[j]);
            poison[j] += values[j] * 0;
        }
    }
    Group group = empty_group(0, layers_of(&set, 0));
    float smallest = FLT_MAX;
    for (size_t j = 0; j < FLOATS; j += 3) {
        admit(&group, MAKE(HitCircle){low[j], low[j + 1], 0}, MAKE(HitVec){0, 0});
        admit(&group, MAKE(HitCircle){high[j], high[j + 1], 0},
              MAKE(HitVec){high[j + 2], high[j + 2]});
        smallest =
            poison[j] + poison[j + 1] + poison[j + 2] == 0 ? min_float(smallest, low[j + 2]) : -1;
    }
    if (!(smallest > 0 && group.reach.x <= 4 * smallest)) {
        return false;
    }
    group.first = first;
    group.count = (uint32_t)set.count;
    for (uint32_t id = 0; id < group.count; id++) {
        members[id] = id;
    }
    side->groups[side->group_count++] = group;
    return true;
}

/* Failing that, the circles of the common size still get a loop of their own, as the first group.
 * Returns how many are left for the general way, and lists them in `rest`. */
static uint32_t take_common_circles(const Sorter *sorter, uint32_t *members, uint32_t *rest) {
    const HitSet set = *sorter->side->set;
    const uint32_t smallest = sorter->anchor - (1U << CLASS_SHIFT);
    Group group = empty_group(0, layers_of(&set, 0));
    uint32_t rest_count = 0;
    for (uint32_t id = 0; id < set.count; id++) {
        const HitCircle circle = set.circles[id];
        /* NaN, infinity and negative numbers all have bits outside the class. */
        if (bits_of(circle.radius) - smallest < 1U << CLASS_SHIFT &&
            is_finite(circle.x + circle.y)) {
            members[group.count] = id;
            admit(&group, circle, MAKE(HitVec){circle.radius, circle.radius});
        } else {
            rest[rest_count++] = id;
        }
    }
    group.key = UINT32_MAX; /* its members are in place, so no others may join */
    sorter->side->groups[0] = group;
    sorter->side->group_count = group.count > 0;
    return rest_count;
}

/* False if it ran out of groups. */
static bool try_grouping(HitFinder *finder, Sorter *sorter, uint32_t first) {
    Side *side = sorter->side;
    const HitSet *set = side->set;
    const bool is_plain = is_plain_set(set);
    uint32_t *rest = &finder->ids[first];
    side->group_count = 0;
    const uint32_t rest_count = is_plain
                                    ? take_common_circles(sorter, &finder->members[first], rest)
                                    : (uint32_t)set->count;

    uint32_t valid_count = 0;
    for (uint32_t i = 0; i < rest_count; i++) {
        const uint32_t id = is_plain ? rest[i] : i;
        const HitLayers layers = layers_of(set, id);
        Extent extent;
        if (!measure(set, id, &extent)) {
            continue;
        }
        const uint32_t label = find_group(sorter, key_of(sorter, extent.reach, layers));
        if (label == MAX_GROUPS) {
            return false;
        }
        Group *group = &side->groups[label];
        admit(group, extent.circle, extent.reach);
        group->layers =
            MAKE(HitLayers){group->layers.is | layers.is, group->layers.hits | layers.hits};
        finder->bounding_circles[first + id] = extent.circle;
        finder->labels[valid_count] = (uint8_t)label;
        rest[valid_count++] = id;
    }

    uint32_t next[MAX_GROUPS] = {0};
    for (uint32_t i = 0; i < side->group_count; i++) {
        next[i] = side->groups[i].first = first;
        first += side->groups[i].count;
    }
    for (uint32_t i = 0; i < valid_count; i++) {
        finder->members[next[finder->labels[i]]++] = rest[i];
    }
    return true;
}

void hitlab_group(HitFinder *finder, Side *side, const HitSet *set, uint32_t first,
                  bool is_only_set) {
    side->set = set;
    side->circles = set->circles != NULL ? set->circles : &finder->bounding_circles[first];
    side->group_count = 0;
    if (is_plain_set(set) && take_all_circles(side, first, &finder->members[first])) {
        return;
    }
    Sorter sorter = {side, bits_of(choose_border(set)), CLASS_SHIFT, {{0, 0}}, 0, 0};
    choose_layer_kinds(&sorter, is_only_set);
    /* Too many groups: tell fewer layers apart, and after that, fewer sizes. */
    while (!try_grouping(finder, &sorter, first)) {
        sorter.class_shift += sorter.kind_count == 0;
        sorter.kind_count /= 2;
    }
}
