/* Sorting by cell puts the neighbours in each row side by side in memory, ready for the lanes. */
#include "finder.h"

enum { DIGIT_BITS = 11, DIGIT_VALUES = 1 << DIGIT_BITS };

/* Cells are a little larger than needed, so that rounding cannot part two shapes that touch. */
static const double CELL_MARGIN = 1 + 0x1p-16;

static Grid lay_out(const Group *group) {
    /* Very flat cells would make other groups' shapes span too many rows. */
    const double thinnest = larger(larger(group->reach.x, group->reach.y) / 16, FLT_MIN);
    const double width = 2 * larger(group->reach.x, thinnest) / NEIGHBOR_COLUMNS;
    const double height = 2 * larger(group->reach.y, thinnest);
    Grid grid = {.columns_per_unit = 1 / (width * CELL_MARGIN),
                 .rows_per_unit = 1 / (height * CELL_MARGIN)};
    grid.first_column = grid_column(&grid, group->centers.left) - NEIGHBOR_COLUMNS;
    grid.first_row = grid_row(&grid, group->centers.top);
    grid.column_count = grid_column(&grid, group->centers.right) + 1 + NEIGHBOR_COLUMNS;
    grid.row_count = grid_row(&grid, group->centers.bottom) + 1;
    return grid;
}

/* Turns counts into the sum of all before each, starting from `first`. */
static void accumulate(uint32_t *counts, size_t size, uint32_t first) {
    for (size_t i = 0; i < size; i++) {
        const uint32_t count = counts[i];
        counts[i] = first;
        first += count;
    }
}

/* A counting sort. Placing a cell's shapes moves its entry on to where the next cell starts, so
 * counting one entry late leaves exactly the table of starts. */
static void sort_with_table(HitFinder *finder, const HitCircle *circles, const Group *group,
                            uint32_t *table, size_t table_size) {
    const Grid grid = group->grid;
    const uint32_t end = group->first + group->count;
    const uint32_t *members = finder->members;
    uint64_t *cells = finder->spare_cells;
    uint32_t *ids = finder->ids;
    uint32_t *next_in_cell = table + 1;
    memset(table, 0, table_size * sizeof *table);
    for (uint32_t i = group->first; i < end; i++) {
        cells[i] = grid_cell(&grid, circles[members[i]].x, circles[members[i]].y);
    }
    for (uint32_t i = group->first; i < end; i++) {
        next_in_cell[cells[i]]++;
    }
    accumulate(table, table_size, group->first);
    for (uint32_t i = group->first; i < end; i++) {
        ids[next_in_cell[cells[i]]++] = members[i];
    }
}

/* A radix sort, whose time does not depend on how many cells are empty. */
static void sort_without_table(HitFinder *finder, const HitCircle *circles, const Group *group,
                               uint64_t cell_count) {
    uint32_t passes = 1;
    while (passes * DIGIT_BITS < 64 && cell_count >> (passes * DIGIT_BITS) != 0) {
        passes++;
    }
    /* The passes go back and forth between two arrays, and must end in the first. */
    uint64_t *cells[2] = {&finder->cells[group->first], &finder->spare_cells[group->first]};
    uint32_t *ids[2] = {&finder->ids[group->first], &finder->members[group->first]};
    const uint32_t count = group->count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t id = ids[1][i];
        cells[passes % 2][i] = grid_cell(&group->grid, circles[id].x, circles[id].y);
        ids[passes % 2][i] = id;
    }
    for (uint32_t pass = 0; pass < passes; pass++) {
        const uint32_t from = (passes - pass) % 2;
        const uint32_t shift = pass * DIGIT_BITS;
        uint32_t next[DIGIT_VALUES] = {0};
        for (uint32_t i = 0; i < count; i++) {
            next[(cells[from][i] >> shift) % DIGIT_VALUES]++;
        }
        accumulate(next, DIGIT_VALUES, 0);
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t place = next[(cells[from][i] >> shift) % DIGIT_VALUES]++;
            cells[1 - from][place] = cells[from][i];
            ids[1 - from][place] = ids[from][i];
        }
    }
}

size_t hitlab_build_grid(HitFinder *finder, const Side *side, Group *group, uint32_t *table) {
    group->grid = lay_out(group);
    /* One more row, for the last one's shapes to look into. */
    const uint64_t cell_count =
        (uint64_t)group->grid.column_count * (uint64_t)(group->grid.row_count + 1);
    const bool has_table = cell_count < (uint64_t)group->count * CELLS_PER_SHAPE + SPARE_CELLS;
    if (has_table) {
        group->grid.starts = table;
        sort_with_table(finder, side->circles, group, table, (size_t)cell_count + 1);
    } else {
        sort_without_table(finder, side->circles, group, cell_count);
    }

    const Columns columns = finder->columns;
    for (uint32_t i = group->first; i < group->first + group->count; i++) {
        const HitCircle circle = side->circles[finder->ids[i]];
        columns.x[i] = circle.x;
        columns.y[i] = circle.y;
        columns.radius[i] = circle.radius;
    }
    return has_table ? (size_t)cell_count + 1 : 0;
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
