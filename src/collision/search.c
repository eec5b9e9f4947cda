/* Walks the grids and lists which runs of neighbours to look at. The list is filtered and then
 * confirmed a batch at a time, so each of the three loops stays small and predictable. */
#include "finder.h"

enum { BATCH = 256 };

typedef enum Order { LOWER_ID_FIRST, QUERY_FIRST, TARGET_FIRST } Order;

typedef struct Search {
    const Lanes *lanes;
    const HitFinder *finder;
    const HitSet *query_set, *target_set;
    Order order;
    HitPair *pairs;
    size_t capacity;
    uint64_t total;
    Probe probes[BATCH];
    uint8_t masks[BATCH + 8];
} Search;

static HitShape shape_of(const HitSet *set, uint32_t id) {
    return set->circles != NULL ? hit_shape_from_circle(set->circles[id]) : set->shapes[id];
}

/* Clears the bits of those that the filter let through but that are no pair. */
static void test_one_by_one(Search *search, size_t count, bool are_sure) {
    const uint32_t *ids = search->finder->ids;
    const HitSet *queries = search->query_set;
    const HitSet *targets = search->target_set;
    for (size_t first = 0; first < count; first += 8) {
        for (uint64_t word = mask_word(&search->masks[first]); word != 0;) {
            const uint32_t bit = take_lowest_bit(&word);
            const Probe probe = search->probes[first + bit / LANES];
            const uint32_t a = ids[probe.query];
            const uint32_t b = ids[probe.first + bit % LANES];
            const bool is_pair = layers_meet(layers_of(queries, a), layers_of(targets, b)) &&
                                 (are_sure || hit_test(shape_of(queries, a), shape_of(targets, b)));
            search->masks[first + bit / LANES] ^= (uint8_t)((uint32_t)!is_pair << bit % LANES);
        }
    }
}

/* Lists the query's id and then the target's, for each bit. */
static size_t list_pairs(const Search *search, size_t count, HitPair *pairs) {
    const uint32_t *ids = search->finder->ids;
    HitPair *next = pairs;
    for (size_t first = 0; first < count; first += 8) {
        const Probe *probes = &search->probes[first];
        for (uint64_t word = mask_word(&search->masks[first]); word != 0;) {
            const size_t bit = take_lowest_bit(&word);
            const Probe probe = probes[bit / LANES];
            const HitPair pair = {ids[probe.query], ids[probe.first + bit % LANES]};
            memcpy(next++, &pair, sizeof pair); /* assigned, GCC makes a loop for each member */
        }
    }
    return (size_t)(next - pairs);
}

static void store_pairs(Search *search, const HitPair *pairs, size_t count) {
    const size_t room =
        search->total < search->capacity ? search->capacity - (size_t)search->total : 0;
    const size_t stored = count < room ? count : room;
    const Order order = search->order;
    for (size_t i = 0; i < stored; i++) {
        const HitPair pair = pairs[i];
        const bool stays =
            order == LOWER_ID_FIRST ? (int32_t)pair.a < (int32_t)pair.b : order == QUERY_FIRST;
        search->pairs[search->total + i] =
            MAKE(HitPair){stays ? pair.a : pair.b, stays ? pair.b : pair.a};
    }
    search->total += count;
}

static void confirm(Search *search, size_t count) {
    const HitSet *queries = search->query_set;
    const HitSet *targets = search->target_set;
    const bool are_sure = search->lanes->filter_probes(&search->finder->columns, search->probes,
                                                       search->masks, count) &&
                          queries->circles != NULL && targets->circles != NULL;
    memset(&search->masks[count], 0, 8);
    if (!are_sure || queries->layers != NULL || targets->layers != NULL) {
        test_one_by_one(search, count, are_sure);
    }
    HitPair pairs[BATCH * LANES];
    store_pairs(search, pairs, list_pairs(search, count, pairs));
}

/* The run must not be longer than LANES, and the batch must have room. */
static inline void set_probe(Search *search, size_t index, uint32_t query, uint32_t first,
                             uint32_t length) {
    static const uint8_t first_lanes[LANES + 1] = {0, 1, 3, 7, 15, 31, 63, 127, 255};
    search->probes[index] = MAKE(Probe){query, first};
    search->masks[index] = first_lanes[length];
}

/* `count` is the size of the batch so far; the new size is returned, and leaves room for two. */
static inline size_t add_run(Search *search, size_t count, uint32_t query, uint32_t first,
                             uint32_t end) {
    do {
        const uint32_t length = end - first < LANES ? end - first : (uint32_t)LANES;
        set_probe(search, count, query, first, length);
        count += length > 0;
        first += length;
        if (count >= BATCH - 1) {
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
static void search_within_table(Search *search, const Group *group) {
    const uint64_t *cells = search->finder->cells;
    const uint32_t *row = group->grid.starts;
    const uint32_t *below = row + group->grid.column_count;
    const uint32_t end = group->first + group->count;
    size_t count = 0;
    for (uint32_t i = group->first; i < end; i++) {
        const size_t cell = (uint32_t)cells[i];
        const uint32_t ahead = row[cell + NEIGHBOR_COLUMNS + 1] - (i + 1);
        const uint32_t below_first = below[cell - NEIGHBOR_COLUMNS];
        const uint32_t under = below[cell + NEIGHBOR_COLUMNS + 1] - below_first;
        if (ahead <= LANES && under <= LANES && count < BATCH - 3) { /* nearly always */
            set_probe(search, count++, i, i + 1, ahead);
            set_probe(search, count++, i, below_first, under);
        } else {
            count = add_run(search, count, i, i + 1, i + 1 + ahead);
            count = add_run(search, count, i, below_first, below_first + under);
        }
    }
    confirm(search, count);
}

static void search_within_sorted(Search *search, const Group *group) {
    const uint64_t *cells = search->finder->cells;
    const uint32_t end = group->first + group->count;
    uint32_t row_end = group->first;
    uint32_t below_first = group->first;
    uint32_t below_end = group->first;
    size_t count = 0;
    for (uint32_t i = group->first; i < end; i++) {
        const uint64_t below = cells[i] + (uint64_t)group->grid.column_count;
        row_end = advance(cells, row_end, end, cells[i] + NEIGHBOR_COLUMNS + 1);
        below_first = advance(cells, below_first, end, below - NEIGHBOR_COLUMNS);
        below_end = advance(cells, below_end, end, below + NEIGHBOR_COLUMNS + 1);
        count = add_run(search, count, i, i + 1, row_end);
        count = add_run(search, count, i, below_first, below_end);
    }
    confirm(search, count);
}

typedef struct Span {
    int64_t first, last;
} Span;

static Span clipped(int64_t first, int64_t last, int64_t count) {
    return MAKE(Span){first > 0 ? first : 0, last < count - 1 ? last : count - 1};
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
        const double x = (min_double(circles.radius[i], queries->reach.x) + target->reach.x) *
                         (1 + ROUNDING_BOUND);
        const double y = (min_double(circles.radius[i], queries->reach.y) + target->reach.y) *
                         (1 + ROUNDING_BOUND);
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
           min_double(rows, min_double((double)target->grid.row_count, target->count));
}

/* Shapes with no width between them can only meet along a line, which is a miss. */
static bool can_hit(const Group *a, const Group *b) {
    return layers_meet(a->layers, b->layers) && (a->reach.x > 0 || b->reach.x > 0) &&
           (a->reach.y > 0 || b->reach.y > 0);
}

/* Whichever group finds it cheaper does the asking. */
static void search_groups(Search *search, const Side *first, const Group *a, const Side *second,
                          const Group *b) {
    const bool a_asks = cost_of(a, b) <= cost_of(b, a);
    const Order across_sides = a_asks ? QUERY_FIRST : TARGET_FIRST;
    search->order = first == second ? LOWER_ID_FIRST : across_sides;
    search->query_set = a_asks ? first->set : second->set;
    search->target_set = a_asks ? second->set : first->set;
    if (a != b) {
        search_across(search, a_asks ? a : b, a_asks ? b : a);
    } else if (a->grid.starts != NULL) {
        search_within_table(search, a);
    } else {
        search_within_sorted(search, a);
    }
}

uint64_t hitlab_search(const Lanes *lanes, const HitFinder *finder, bool has_two_sides,
                       HitPair *pairs, size_t capacity) {
    const Side *first = &finder->sides[0];
    const Side *second = &finder->sides[has_two_sides ? 1 : 0];
    Search search = {lanes, finder, NULL, NULL, LOWER_ID_FIRST, pairs, capacity, 0, {{0, 0}}, {0}};
    for (uint32_t i = 0; i < first->group_count; i++) {
        for (uint32_t j = has_two_sides ? 0 : i; j < second->group_count; j++) {
            if (can_hit(&first->groups[i], &second->groups[j])) {
                search_groups(&search, first, &first->groups[i], second, &second->groups[j]);
            }
        }
    }
    return search.total;
}
