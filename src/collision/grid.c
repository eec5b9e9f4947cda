/* Sorting by cell puts the neighbours in each row side by side in memory, ready for the lanes. */
#include "finder.h"

enum {
    MAX_DIGIT_BITS = 12,
    MAX_CROWDING = 6, /* shapes that share an enlarged cell with each one, on average */
};

/* Cells are a little larger than needed, so that rounding cannot part two shapes that touch. */
static const double CELL_MARGIN = 1 + 0x1p-16;

static Grid smallest_cells(const Group *group) {
    const double thinnest =
        max_double(max_double(group->reach.x, group->reach.y) / MAX_ASPECT, FLT_MIN);
    const double width = 2 * max_double(group->reach.x, thinnest) / NEIGHBOR_COLUMNS;
    const double height = 2 * max_double(group->reach.y, thinnest);
    Grid grid = ZEROS;
    grid.columns_per_unit = 1 / (width * CELL_MARGIN);
    grid.rows_per_unit = 1 / (height * CELL_MARGIN);
    return grid;
}

static void count_lines(Grid *grid, const Group *group) {
    grid->column_count = grid_column(grid, group->centers.right) + 1 + NEIGHBOR_COLUMNS;
    grid->row_count = grid_row(grid, group->centers.bottom) + 1;
}

/* With one more row, for the last one's shapes to look into. */
static uint64_t cell_count(const Grid *grid) {
    return (uint64_t)grid->column_count * (uint64_t)(grid->row_count + 1);
}

/* Returns whether the cells had to grow for the table to fit. */
static bool lay_out_table(Group *group, const uint32_t *table) {
    Grid *grid = &group->grid;
    *grid = smallest_cells(group);
    grid->starts = table;
    grid->left = group->centers.left;
    grid->top = group->centers.top;
    const uint64_t room = (uint64_t)group->count * CELLS_PER_SHAPE + SPARE_CELLS;
    bool has_grown = false;
    for (count_lines(grid, group); cell_count(grid) >= room; count_lines(grid, group)) {
        const double factor = max_double(sqrt((double)cell_count(grid) / (double)room), 1.2);
        grid->columns_per_unit /= factor;
        grid->rows_per_unit /= factor;
        has_grown = true;
    }
    return has_grown;
}

/* Turns counts into the sum of all before each, starting from `first`. */
static void accumulate(uint32_t *counts, size_t size, uint32_t first) {
    for (size_t i = 0; i < size; i++) {
        const uint32_t count = counts[i];
        counts[i] = first;
        first += count;
    }
}

static inline void set_columns(Columns columns, size_t position, const HitCircle *circle) {
    columns.x[position] = circle->x;
    columns.y[position] = circle->y;
    columns.radius[position] = circle->radius;
}

/* A counting sort. False if the table would make cells so large that they are crowded. */
static bool sort_with_table(HitFinder *finder, const HitCircle *circles, Group *group,
                            uint32_t *table) {
    const bool has_grown = lay_out_table(group, table);
    const Grid grid = group->grid;
    const size_t first = group->first;
    const size_t end = first + group->count;
    const uint32_t *members = finder->members;
    uint64_t *unsorted = finder->spare_cells; /* the id in the high half, the cell in the low */
    uint64_t *sorted = finder->cells;
    /* Placing a cell's shapes moves its entry on to where the next cell starts. So counting one
     * entry late leaves exactly the table of starts. */
    uint32_t *next_in_cell = table + 1;
    const size_t table_size = (size_t)cell_count(&grid) + 1;
    memset(table, 0, table_size * sizeof *table);

    uint64_t crowding = 0;
    for (size_t i = first; i < end; i++) {
        const uint64_t id = members[i];
        const int64_t column = (int64_t)((circles[id].x - grid.left) * grid.columns_per_unit);
        const int64_t row = (int64_t)((circles[id].y - grid.top) * grid.rows_per_unit);
        const uint64_t cell = (uint64_t)(row * grid.column_count + column + NEIGHBOR_COLUMNS);
        unsorted[i] = id << 32 | cell;
    }
    for (size_t i = first; i < end; i++) {
        crowding += next_in_cell[(uint32_t)unsorted[i]]++;
    }
    if (has_grown && 2 * crowding > (uint64_t)group->count * MAX_CROWDING) {
        return false;
    }
    accumulate(table, table_size, group->first);
    for (size_t i = first; i < end; i++) {
        const uint64_t entry = unsorted[i];
        sorted[next_in_cell[(uint32_t)entry]++] = entry;
    }
    const Columns columns = finder->columns;
    uint32_t *ids = finder->ids;
    for (size_t i = first; i < end; i++) {
        const uint32_t id = (uint32_t)(sorted[i] >> 32);
        ids[i] = id;
        set_columns(columns, i, &circles[id]);
    }
    return true;
}

static void lay_out_without_table(Group *group) {
    Grid *grid = &group->grid;
    *grid = smallest_cells(group);
    grid->first_column = grid_column(grid, group->centers.left) - NEIGHBOR_COLUMNS;
    grid->first_row = grid_row(grid, group->centers.top);
    count_lines(grid, group);
}

/* A radix sort, whose time does not depend on how many cells are empty. */
static void sort_without_table(HitFinder *finder, const HitCircle *circles, Group *group) {
    lay_out_without_table(group);
    const Grid grid = group->grid;
    const size_t count = group->count;
    uint32_t bits = 1;
    while (cell_count(&grid) >> bits != 0) {
        bits++;
    }
    const uint32_t widest = count < 1000 ? 8 : MAX_DIGIT_BITS;
    const uint32_t passes = (bits + widest - 1) / widest;
    const uint32_t digit_bits = (bits + passes - 1) / passes;
    const uint32_t digit_mask = (1U << digit_bits) - 1;

    /* The passes go back and forth between two arrays, and must end in the first. */
    uint64_t *const cells[2] = {&finder->cells[group->first], &finder->spare_cells[group->first]};
    uint32_t *const ids[2] = {&finder->ids[group->first], &finder->members[group->first]};
    for (size_t i = 0; i < count; i++) {
        const uint32_t id = ids[1][i];
        ids[passes % 2][i] = id;
        cells[passes % 2][i] = (uint64_t)(grid_row(&grid, circles[id].y) * grid.column_count +
                                          grid_column(&grid, circles[id].x));
    }
    for (uint32_t pass = 0; pass < passes; pass++) {
        const uint32_t from = (passes - pass) % 2;
        const uint32_t shift = pass * digit_bits;
        uint32_t next[1 << MAX_DIGIT_BITS];
        memset(next, 0, (digit_mask + (size_t)1) * sizeof *next);
        for (size_t i = 0; i < count; i++) {
            next[cells[from][i] >> shift & digit_mask]++;
        }
        accumulate(next, digit_mask + (size_t)1, 0);
        for (size_t i = 0; i < count; i++) {
            const uint64_t cell = cells[from][i];
            const uint32_t place = next[cell >> shift & digit_mask]++;
            cells[1 - from][place] = cell;
            ids[1 - from][place] = ids[from][i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        set_columns(finder->columns, group->first + i, &circles[ids[0][i]]);
    }
}

size_t hitlab_build_grid(HitFinder *finder, const Side *side, Group *group, uint32_t *table) {
    if (sort_with_table(finder, side->circles, group, table)) {
        return (size_t)cell_count(&group->grid) + 1;
    }
    sort_without_table(finder, side->circles, group);
    return 0;
}

/* Doubles its stride away from the hint until it has passed the answer, then halves the gap. */
uint32_t hitlab_seek(const HitFinder *finder, const Group *group, uint64_t cell, uint32_t hint) {
    const uint64_t *cells = finder->cells;
    const uint32_t end = group->first + group->count;
    uint32_t low = hint;
    uint32_t high = hint;
    for (uint32_t stride = 2; low > group->first && cells[low - 1] >= cell; stride *= 2) {
        high = low - 1;
        low = low - group->first > stride ? low - stride : group->first;
    }
    for (uint32_t stride = 2; high < end && cells[high] < cell; stride *= 2) {
        low = high + 1;
        high = end - high > stride ? high + stride : end;
    }
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (cells[middle] < cell) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
