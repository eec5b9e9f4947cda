/* Walks the grids and lists which runs of neighbours to look at. The list is filtered and then
 * confirmed a batch at a time, so each of the three loops stays small and predictable. */
#include "circle.h"
#include "finder.h"

enum { BATCH = 512 };

typedef struct Search {
    const Lanes *lanes;
    const HitFinder *finder;
    const HitSet *query_set, *target_set;
    bool has_two_sides;
    HitPair *pairs;
    size_t capacity;
    uint64_t total;
    Probe probes[BATCH];
    uint8_t masks[BATCH + 8];
} Search;

static HitShape shape_of(const HitSet *set, uint32_t id) {
    return set->circles != NULL ? hit_shape_from_circle(set->circles[id]) : set->shapes[id];
}

static bool are_pair(const Search *search, uint32_t query_id, uint32_t target_id) {
    return layers_meet(layers_of(search->query_set, query_id),
                       layers_of(search->target_set, target_id)) &&
           hit_test(shape_of(search->query_set, query_id), shape_of(search->target_set, target_id));
}

/* hit_circles, for circles known to be valid. */
static inline bool circles_hit(Columns columns, uint32_t a, uint32_t b) {
    const double x = (double)columns.x[a] - columns.x[b];
    const double y = (double)columns.y[a] - columns.y[b];
    const double range = (double)columns.radius[a] + columns.radius[b];
    if (is_close_call(x * x + y * y, range * range)) {
        return hitlab_circles_exactly(columns.x[a], columns.y[a], columns.radius[a], columns.x[b],
                                      columns.y[b], columns.radius[b]);
    }
    return x * x + y * y < range * range;
}

static bool is_plain(const HitSet *set) {
    return set->circles != NULL && set->layers == NULL;
}

static void confirm(Search *search, size_t count) {
    const Columns columns = search->finder->columns;
    const uint32_t *ids = search->finder->ids;
    const bool are_plain = is_plain(search->query_set) && is_plain(search->target_set);
    search->lanes->filter_probes(&columns, search->probes, search->masks, count);
    memset(&search->masks[count], 0, 8);

    /* Positions of the first set come before those of the second, and so must its index. */
    const uint32_t *order = search->has_two_sides ? NULL : ids;
    uint64_t total = search->total;
    for (size_t first = 0; first < count; first += 8) {
        for (uint64_t word = mask_word(&search->masks[first]); word != 0; word &= word - 1) {
            const uint32_t bit = lowest_set_bit(word);
            const Probe probe = search->probes[first + bit / LANES];
            const uint32_t target = probe.first + bit % LANES;
            const uint32_t a = ids[probe.query];
            const uint32_t b = ids[target];
            if (are_plain ? circles_hit(columns, probe.query, target) : are_pair(search, a, b)) {
                const uint32_t front =
                    order != NULL ? (a < b ? a : b) : (probe.query < target ? a : b);
                if (total < search->capacity) {
                    search->pairs[total] = (HitPair){front, a ^ b ^ front};
                }
                total++;
            }
        }
    }
    search->total = total;
}

/* `count` is the size of the batch so far; the new size is returned. */
static inline size_t add_run(Search *search, size_t count, uint32_t query, uint32_t first,
                             uint32_t end) {
    static const uint8_t first_lanes[LANES + 1] = {0, 1, 3, 7, 15, 31, 63, 127, 255};
    do {
        const uint32_t length = end - first < LANES ? end - first : LANES;
        search->probes[count] = (Probe){query, first};
        search->masks[count] = first_lanes[length];
        count += length > 0;
        first += length;
        if (count == BATCH) {
            confirm(search, count);
            count = 0;
        }
    } while (first < end);
    return count;
}

/* The first position from `at` on whose cell is at least `cell`. It is usually a step or two away,
 * and counting four at once saves guessing how many. */
static inline uint32_t advance(const uint64_t *cells, uint32_t at, uint32_t end, uint64_t cell) {
    if (end - at >= 4) {
        at += (uint32_t)((cells[at] < cell) + (cells[at + 1] < cell) + (cells[at + 2] < cell) +
                         (cells[at + 3] < cell));
    }
    while (at < end && cells[at] < cell) {
        at++;
    }
    return at;
}

/* Each shape looks only ahead in its own row and at the row below, so every pair comes up once. */
static void search_within(Search *search, const Group *group) {
    const HitFinder *finder = search->finder;
    const Columns columns = finder->columns;
    const Grid grid = group->grid;
    const uint32_t end = group->first + group->count;
    uint32_t row_end = group->first;
    uint32_t below_first = group->first;
    uint32_t below_end = group->first;
    size_t count = 0;
    for (uint32_t i = group->first; i < end; i++) {
        const uint64_t cell =
            grid.starts != NULL ? grid_cell(&grid, columns.x[i], columns.y[i]) : finder->cells[i];
        const uint64_t below = cell + (uint64_t)grid.column_count;
        if (grid.starts != NULL) {
            row_end = grid.starts[cell + NEIGHBOR_COLUMNS + 1];
            below_first = grid.starts[below - NEIGHBOR_COLUMNS];
            below_end = grid.starts[below + NEIGHBOR_COLUMNS + 1];
        } else {
            row_end = advance(finder->cells, row_end, end, cell + NEIGHBOR_COLUMNS + 1);
            below_first = advance(finder->cells, below_first, end, below - NEIGHBOR_COLUMNS);
            below_end = advance(finder->cells, below_end, end, below + NEIGHBOR_COLUMNS + 1);
        }
        count = add_run(search, count, i, i + 1, row_end);
        count = add_run(search, count, i, below_first, below_end);
    }
    confirm(search, count);
}

typedef struct Span {
    int64_t first, last;
} Span;

static Span clipped(int64_t first, int64_t last, int64_t count) {
    return (Span){first > 0 ? first : 0, last < count - 1 ? last : count - 1};
}

static size_t add_cells(Search *search, size_t count, uint32_t query, const Group *target,
                        Span columns, Span rows, uint32_t *hint) {
    const HitFinder *finder = search->finder;
    const Grid *grid = &target->grid;
    uint32_t end = *hint;
    for (int64_t row = rows.first; row <= rows.last; row++) {
        const uint64_t from = (uint64_t)(row * grid->column_count + columns.first);
        const uint64_t to = (uint64_t)(row * grid->column_count + columns.last + 1);
        if (grid->starts != NULL) {
            count = add_run(search, count, query, grid->starts[from], grid->starts[to]);
            continue;
        }
        const uint32_t first = hitlab_seek(finder, target, from, end);
        *hint = row == rows.first ? first : *hint;
        end = hitlab_seek(finder, target, to, first);
        count = add_run(search, count, query, first, end);
        if (end == target->first + target->count) {
            break;
        }
        /* Empty rows can be countless, so go straight to the next one that holds a shape. */
        if (rows.last - row > 2) {
            const int64_t next_row = (int64_t)(finder->cells[end] / (uint64_t)grid->column_count);
            row = next_row > row ? next_row - 1 : row;
        }
    }
    return count;
}

static void search_across(Search *search, const Group *queries, const Group *target) {
    const Columns circles = search->finder->columns;
    const Grid grid = target->grid;
    uint32_t hint = target->first;
    size_t count = 0;
    for (uint32_t i = queries->first; i < queries->first + queries->count; i++) {
        const double x =
            (smaller(circles.radius[i], queries->reach.x) + target->reach.x) * (1 + ROUNDING_BOUND);
        const double y =
            (smaller(circles.radius[i], queries->reach.y) + target->reach.y) * (1 + ROUNDING_BOUND);
        const Span columns = clipped(grid_column(&grid, circles.x[i] - x),
                                     grid_column(&grid, circles.x[i] + x), grid.column_count);
        const Span rows = clipped(grid_row(&grid, circles.y[i] - y),
                                  grid_row(&grid, circles.y[i] + y), grid.row_count);
        if (columns.first <= columns.last) {
            count = add_cells(search, count, i, target, columns, rows, &hint);
        }
    }
    confirm(search, count);
}

/* Roughly how much work it is to look up every query in the target's grid. */
static double cost_of(const Group *queries, const Group *target) {
    const double rows = 2 + 2 * queries->reach.y * target->grid.rows_per_unit;
    const double per_row = target->grid.starts != NULL ? 1 : 4;
    return queries->count * per_row *
           smaller(rows, smaller((double)target->grid.row_count, target->count));
}

/* Shapes with no width between them can only meet along a line, which is a miss. */
static bool can_hit(const Group *a, const Group *b) {
    return layers_meet(a->layers, b->layers) && (a->reach.x > 0 || b->reach.x > 0) &&
           (a->reach.y > 0 || b->reach.y > 0);
}

uint64_t hitlab_search(const Lanes *lanes, const HitFinder *finder, bool has_two_sides,
                       HitPair *pairs, size_t capacity) {
    const Side *first = &finder->sides[0];
    const Side *second = &finder->sides[has_two_sides ? 1 : 0];
    Search search = {.lanes = lanes,
                     .finder = finder,
                     .has_two_sides = has_two_sides,
                     .pairs = pairs,
                     .capacity = capacity};
    for (uint32_t i = 0; i < first->group_count; i++) {
        for (uint32_t j = has_two_sides ? 0 : i; j < second->group_count; j++) {
            const Group *a = &first->groups[i];
            const Group *b = &second->groups[j];
            const bool a_asks = cost_of(a, b) <= cost_of(b, a);
            search.query_set = a_asks ? first->set : second->set;
            search.target_set = a_asks ? second->set : first->set;
            if (can_hit(a, b) && a == b) {
                search_within(&search, a);
            } else if (can_hit(a, b)) {
                search_across(&search, a_asks ? a : b, a_asks ? b : a);
            }
        }
    }
    return search.total;
}
