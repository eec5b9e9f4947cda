/* A program written against release 1.0. It calls every function, and reads every member. */
#include <hitlab/collision.h>

#include <stdio.h>

#define PRINT_SIZE(Type) printf("%s %zu\n", #Type, sizeof(Type))

static void print_rect(HitRect rect) {
    printf("rect %.4g %.4g %.4g %.4g\n", rect.left, rect.top, rect.right, rect.bottom);
}

static void print_vec(const char *name, HitVec v) {
    printf(" %s=%.4g,%.4g", name, v.x, v.y);
}

static void print_contact(HitContact contact) {
    printf("contact hit=%d depth=%.4g gap=%.4g", contact.hit, contact.depth, contact.gap);
    print_vec("normal", contact.normal);
    print_vec("on_a", contact.on_a);
    print_vec("on_b", contact.on_b);
    print_vec("point", contact.point);
    puts("");
}

static void print_sweep(HitSweep sweep) {
    printf("sweep hit=%d started=%d time=%.4g", sweep.hit, sweep.started_overlapped, sweep.time);
    print_vec("normal", sweep.normal);
    print_vec("point", sweep.point);
    puts("");
}

static void print_sizes(void) {
    PRINT_SIZE(HitVec);
    PRINT_SIZE(HitCircle);
    PRINT_SIZE(HitRect);
    PRINT_SIZE(HitCapsule);
    PRINT_SIZE(HitPolygon);
    PRINT_SIZE(HitShape);
    PRINT_SIZE(HitPlacement);
    PRINT_SIZE(HitContact);
    PRINT_SIZE(HitSweep);
    PRINT_SIZE(HitLayers);
    PRINT_SIZE(HitPair);
    printf("HitSet %zu pointers\n", sizeof(HitSet) / sizeof(void *));
    printf("kinds %d %d %d %d %d\n", HIT_POINT, HIT_CIRCLE, HIT_RECT, HIT_CAPSULE, HIT_POLYGON);
    printf("validity %d %d %d %d %d %d\n", HIT_VALID, HIT_NOT_FINITE, HIT_NEGATIVE_SIZE,
           HIT_BAD_VERTEX_COUNT, HIT_NOT_CONVEX, HIT_BAD_KIND);
    printf("status %d %d %d %d\n", HIT_OK, HIT_NO_ROOM, HIT_NO_MEMORY, HIT_TOO_MANY);
    printf("limits %d %d\n", HIT_MAX_VERTICES, HIT_MAX_COUNT);
}

static void ask_about_two(void) {
    const HitVec corners[] = {{0, 0}, {40, 0}, {0, 30}, {5, 5}};
    const HitRect tile = hit_rect_moved(hit_rect_centered(0, 0, 16, 16), 8, 8);
    const HitShape shapes[] = {
        hit_shape_point(3, 5),         hit_shape_from_circle(hit_circle(-3, -4, 6)),
        hit_shape_from_rect(tile),     hit_shape_capsule(30, -7, 60, -3, 2),
        hit_shape_polygon(corners, 3), hit_shape_box(71, 23, 30, 10, 30)};
    printf("%d %d", hit_circles(hit_circle(0, 0, 100), hit_circle(280, 0, 180)),
           hit_rects(tile, hit_rect(15, 15, 4, 4)));
    print_vec("center", hit_rect_center(tile));
    printf(" %d %d\n", hit_validate(hit_shape_polygon(corners, 4)),
           hit_validate(hit_shape_rect(0, 0, -1, 1)));
    for (size_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++) {
        const HitShape ball = hit_shape_circle(6, -9, 7);
        printf("kind=%d test=%d ", shapes[i].kind, hit_test(shapes[i], shapes[2]));
        print_rect(hit_bounds(shapes[i]));
        print_contact(hit_contact(ball, shapes[i]));
        print_sweep(hit_sweep(ball, hit_vec(70, 31), shapes[i], hit_vec(-3, 2)));
        print_sweep(hit_ray(hit_vec(-20, -1), hit_vec(110, 29), shapes[i]));
    }
    HitPlacement placement = hit_at(100, 50);
    placement.flip_x = true;
    placement.scale = 2;
    placement.degrees = 90;
    print_rect(hit_place(hit_shape_rect(1, 2, 3, 4), placement).rect);
    print_rect(hit_bounds(hit_place(shapes[2], (HitPlacement){{7, 8}, 0, 0, false, true})));
}

/* The order of pairs is not promised from one release to the next. */
static void print_pairs(HitFound found, const HitPair *pairs) {
    uint64_t seen = 0;
    for (size_t i = 0; i < found.stored && found.status == HIT_OK; i++) {
        seen |= UINT64_C(1) << (pairs[i].a * 8 + pairs[i].b);
    }
    printf("status=%d stored=%zu count=%llu pairs=%llx\n", found.status, found.stored,
           (unsigned long long)found.count, (unsigned long long)seen);
}

static void ask_about_many(void) {
    const HitCircle circles[] = {{0, 0, 5}, {8, 0, 5}, {18, 0, 5}, {4, 3, 1}};
    const HitShape shapes[] = {hit_shape_rect(-9, -1, 8, 2), hit_shape_circle(14, 0, 2)};
    const HitLayers layers[] = {{1, 2}, {2, 1}, {1, 1}, {1, 1}};
    uint32_t indices[4];
    const HitFound found = hit_find_circles(shapes[1], circles, 4, indices, 4);
    printf("found %zu: %u %u\n", found.stored, (unsigned)indices[0], (unsigned)indices[1]);

    HitFinder *finder = hit_finder_new();
    HitPair pairs[8];
    const HitSet plain = hit_set_of_circles(circles, 4);
    const HitSet by_hand = {circles, shapes, layers, 4};
    print_pairs(hit_find_pairs(finder, plain, pairs, 8), pairs);
    print_pairs(hit_find_pairs(finder, plain, pairs, 1), pairs);
    print_pairs(hit_find_pairs(finder, by_hand, pairs, 8), pairs);
    print_pairs(hit_find_pairs_between(finder, plain, hit_set_of_shapes(shapes, 2), pairs, 8),
                pairs);
    print_pairs(hit_find_pairs(NULL, plain, pairs, 8), pairs);
    hit_finder_free(finder);
}

int main(void) {
    print_sizes();
    ask_about_two();
    ask_about_many();
    return 0;
}
