/* All pairs among many shapes, in three stages:
 *
 *   groups.c  parts the shapes into groups of like size and like layers;
 *   grid.c    sorts each group into a grid whose cells suit that size;
 *   search.c  tests each shape against those in the cells around it.
 *
 * Everything is built afresh on every call, which costs less than keeping it up to date. */
#ifndef HITLAB_FINDER_H
#define HITLAB_FINDER_H

#include "lanes.h"

enum {
    MAX_GROUPS = 96,      /* in one set */
    MAX_ASPECT = 4096,    /* a thinner shape is sorted as if it were this thick */
    CELLS_PER_SHAPE = 6,  /* at most, or the grid keeps no table */
    SPARE_CELLS = 64,     /* for each group */
    NEIGHBOR_COLUMNS = 2, /* a cell is half a shape wide, so neighbours lie this far to each side */
};

/* Cells are numbered row by row, with empty columns at the sides so that rows never run together.
 */
typedef struct Grid {
    double columns_per_unit, rows_per_unit;
    int64_t column_count, row_count;

    /* Most grids start at the top left shape, and keep a table: for each cell, the position of
     * the first shape in it or after it. */
    const uint32_t *starts;
    double left, top;

    /* Crowds far apart would need too large a table. Then `starts` is NULL, lines are counted by
     * grid_line, and cells are found by searching the finder's `cells`. */
    int64_t first_column, first_row;
} Grid;

typedef struct Group {
    uint32_t first, count; /* positions in the finder's arrays */
    HitRect centers;       /* all lie within this */
    HitVec reach;          /* no shape extends further from its centre */
    HitLayers layers;      /* all bits that any of its shapes has */
    uint32_t key;          /* its kind of layers, and its classes of width and height */
    Grid grid;
} Group;

typedef struct Side {
    const HitSet *set;
    const HitCircle *circles; /* the set's own, or one around each of its shapes */
    Group groups[MAX_GROUPS];
    uint32_t group_count;
} Side;

struct HitFinder {
    void *memory; /* holds all the arrays */
    size_t capacity;
    Side sides[2];

    /* By position: group after group, and within one, cell after cell. */
    Columns columns;
    uint32_t *ids;   /* the index in its set */
    uint64_t *cells; /* in a grid with a table, only the low half */

    uint32_t *starts;
    HitCircle *bounding_circles;
    uint32_t *members; /* ids, grouped but not yet sorted */
    uint64_t *spare_cells;
    uint8_t *labels;
};

/* Leaves out invalid shapes. The side's shapes take the positions from `first` on. */
void hitlab_group(HitFinder *finder, Side *side, const HitSet *set, uint32_t first,
                  bool is_only_set);

/* Returns how many entries of `table` it used. */
size_t hitlab_build_grid(HitFinder *finder, const Side *side, Group *group, uint32_t *table);

/* The position of the first shape in this cell or after it; quick if that is near `hint`. */
uint32_t hitlab_seek(const HitFinder *finder, const Group *group, uint64_t cell, uint32_t hint);

/* Returns the number of pairs, of which the first `capacity` are stored. */
uint64_t hitlab_search(const Lanes *lanes, const HitFinder *finder, bool has_two_sides,
                       HitPair *pairs, size_t capacity);

/* A column or row number, from a coordinate measured in cells. It never decreases as that grows.
 * Far out, neighbouring floats are many cells apart, and counting floats keeps the number small
 * without crowding distant shapes into one cell. */
static inline int64_t grid_line(double cells) {
    const double distant = 0x1p29;
    const double distance = fabs(cells);
    if (distance < distant) {
        return (int64_t)(cells + distant);
    }
    const double doubles[2] = {distant, distance};
    int64_t bits[2];
    memcpy(bits, doubles, sizeof bits);
    const int64_t beyond = (int64_t)distant + ((bits[1] - bits[0]) >> 31);
    return (int64_t)distant + (cells < 0 ? -beyond : beyond);
}

/* These two may give a line outside the grid. */
static inline int64_t grid_column(const Grid *grid, double x) {
    const double columns = (x - grid->left) * grid->columns_per_unit;
    return grid->starts != NULL
               ? (int64_t)min_double(max_double(columns, -1), 0x1p31) + NEIGHBOR_COLUMNS
               : grid_line(columns) - grid->first_column;
}

static inline int64_t grid_row(const Grid *grid, double y) {
    const double rows = (y - grid->top) * grid->rows_per_unit;
    return grid->starts != NULL ? (int64_t)min_double(max_double(rows, -1), 0x1p31)
                                : grid_line(rows) - grid->first_row;
}

static inline bool is_plain_set(const HitSet *set) {
    return set->circles != NULL && set->layers == NULL;
}

static inline HitLayers layers_of(const HitSet *set, uint32_t id) {
    return set->layers != NULL ? set->layers[id] : MAKE(HitLayers){UINT32_MAX, UINT32_MAX};
}

static inline bool layers_meet(HitLayers a, HitLayers b) {
    return (a.is & b.hits) != 0 && (b.is & a.hits) != 0;
}

#endif
