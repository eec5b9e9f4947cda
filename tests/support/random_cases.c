#include "support/random_cases.h"

static float random_number(Random *random, Numbers numbers, int32_t power) {
    const double whole = (double)random_up_to(random, 12) - 6;
    switch (numbers) {
    case NUMBERS_WHOLE:
        return (float)whole;
    case NUMBERS_SCALED:
        return whole == 0 && random_up_to(random, 1) == 0
                   ? (float)ldexp(random_between(random, -1, 1), power - 70)
                   : (float)ldexp(whole, power);
    case NUMBERS_SCREEN:
        return (float)random_between(random, -200, 200);
    default:
        return (float)ldexp(random_between(random, -1, 1), (int)random_up_to(random, 277) - 149);
    }
}

static Figure unchecked_figure(Random *random, FigureKind kind, Numbers numbers, int32_t power) {
    static const size_t counts[] = {2, 3, 4, 5, 5, FIGURE_MAX_NUMBERS};
    Figure figure = {.kind = kind, .count = counts[kind]};
    for (size_t i = 0; i < figure.count; i++) {
        figure.numbers[i] = random_number(random, numbers, power);
    }
    if (kind == FIGURE_POLYGON) {
        Vec points[HIT_MAX_VERTICES];
        const size_t tried = 3 + random_up_to(random, 5);
        for (size_t i = 0; i < tried; i++) {
            points[i] = vec_from(figure.points[i]);
        }
        const size_t size = convex_hull(points, tried);
        const size_t count = size < 3 ? 3 : size;
        const bool is_reversed = random_up_to(random, 1) == 0;
        for (size_t i = 0; i < count; i++) {
            figure.points[i] = vec_rounded(points[is_reversed ? count - 1 - i : i]);
        }
        figure.count = 2 * count;
    } else if (kind == FIGURE_CAPSULE) {
        figure.capsule.radius = random_up_to(random, 3) == 0 ? 0 : fabsf(figure.capsule.radius);
    } else {
        figure.frame.width = fabsf(figure.frame.width);
        figure.frame.height = fabsf(figure.frame.height);
        figure.frame.degrees = (float)random_up_to(random, 48) * 7.5F;
    }
    return figure;
}

static Figure valid_figure(Random *random, FigureKind kind, Numbers numbers, int32_t power) {
    Figure figure;
    do {
        figure = unchecked_figure(random, kind, numbers, power);
    } while (hit_validate(figure_shape(&figure)) != HIT_VALID);
    return figure;
}

Figure random_figure(Random *random, FigureKind kind, Numbers numbers) {
    return valid_figure(random, kind, numbers, 0);
}

Case random_case(Random *random, uint64_t index, Numbers numbers) {
    const int32_t power = (int32_t)random_up_to(random, 272) - 149;
    const uint64_t kinds[] = {index % FIGURE_KIND_COUNT,
                              index / FIGURE_KIND_COUNT % FIGURE_KIND_COUNT};
    const uint64_t movers = index / FIGURE_KIND_COUNT / FIGURE_KIND_COUNT % 4;
    Case pair = {.has_move = {movers >= 2, movers == 3}};
    for (size_t side = 0; side < 2; side++) {
        pair.figures[side] = valid_figure(random, (FigureKind)kinds[side], numbers, power);
        if (pair.has_move[side]) {
            pair.moves[side].x = random_number(random, numbers, power);
            pair.moves[side].y = random_number(random, numbers, power);
        }
    }
    return pair;
}

HitSweep sweep_case(const Case *pair) {
    return hit_sweep(figure_shape(&pair->figures[0]), pair->moves[0],
                     figure_shape(&pair->figures[1]), pair->moves[1]);
}

static Case slid(Case pair, Vec place) {
    pair.figures[0] = figure_moved_to(pair.figures[0], place);
    return pair;
}

void slide_to_boundary(Random *random, Case *pair) {
    const Area a = figure_bounds(&pair->figures[0]);
    const Area b = figure_bounds(&pair->figures[1]);
    const double reach = 2 * (a.width + a.height + b.width + b.height);
    const Vec anchor = vec_sub(vec_from(pair->figures[0].points[0]), area_center(a));
    Vec inside = vec_add(area_center(b), anchor);
    Vec outside = vec_add(inside, vec_scale(vec_direction(random_between(random, 0, 1)), reach));
    Case sides[2] = {slid(*pair, inside), slid(*pair, outside)};
    if (!sweep_case(&sides[0]).hit || sweep_case(&sides[1]).hit) {
        return;
    }
    for (int32_t step = 0; step < 32; step++) {
        const Vec middle = vec_between(inside, outside, 0.5);
        const Case tried = slid(*pair, middle);
        const bool hit = sweep_case(&tried).hit;
        *(hit ? &inside : &outside) = middle;
        sides[hit ? 0 : 1] = tried;
    }
    const Case *chosen = &sides[random_up_to(random, 1)];
    if (hit_validate(figure_shape(&chosen->figures[0])) == HIT_VALID) {
        *pair = *chosen;
    }
}
