/* Searching a tile map. It works in cells: the area becomes the range of cells whose tiles could
 * meet it, and a path is followed one column or row at a time. */
#include "visit.h"

typedef struct CellRange {
    int32_t first, last;
} CellRange;

/* One axis of that range, as it moves. */
typedef struct CellAxis {
    double low, high, motion;
    int32_t count;
} CellAxis;

static CellRange cells_between(double low, double high, int32_t count) {
    const double first = min_double(max_double(low, 0), count);
    const int32_t whole = (int32_t)first;
    return MAKE(CellRange){whole + (whole < first),
                           high < 0 ? -1 : (int32_t)min_double(high, count - 1)};
}

static CellRange cells_during(CellAxis axis, double from, double to) {
    const double a = axis.motion * from;
    const double b = axis.motion * to;
    return cells_between(axis.low + min_double(a, b), axis.high + max_double(a, b), axis.count);
}

static void visit_cells(Visit *visit, const TileMap *map, CellRange columns, CellRange rows) {
    const HitBody *whole = &visit->world->slots[map->slot].body;
    for (int32_t row = rows.first; row <= rows.last; row++) {
        for (int32_t column = columns.first; column <= columns.last; column++) {
            const int32_t index = row * map->columns + column;
            if (map->cells[index] == 0) {
                continue;
            }
            Piece piece;
            piece.id = map->id + 1 + (HitId)index;
            piece.body = &map->kinds[map->cells[index] - 1];
            piece.layers.is = piece.body->layers.is & whole->layers.is;
            piece.layers.hits = piece.body->layers.hits & whole->layers.hits;
            if ((piece.layers.is & visit->layers) != 0 && piece.id != visit->skip) {
                hitlab_place(&piece.body->shape, tile_start(map, piece.body, column, row),
                             whole->position, &piece.placed);
                visit->meet(visit, &piece);
            }
        }
    }
}

static void visit_strips(Visit *visit, const TileMap *map, CellAxis x, CellAxis y) {
    const bool by_columns = fabs(x.motion) >= fabs(y.motion);
    const CellAxis along = by_columns ? x : y;
    const CellAxis across = by_columns ? y : x;
    const CellRange strips = cells_during(along, 0, 1);
    const double pace = 1 / along.motion;
    for (int32_t i = 0; i <= strips.last - strips.first; i++) {
        const int32_t strip = along.motion > 0 ? strips.first + i : strips.last - i;
        const double a = (strip - along.high) * pace;
        const double b = (strip - along.low) * pace;
        const double until = min_double(visit->until * (1 + 0x1p-20) + FLT_MIN, 1);
        const double enter = max_double(min_double(a, b), 0);
        if (enter > until) {
            return;
        }
        const CellRange one = {strip, strip};
        const CellRange crossed = cells_during(across, enter, min_double(max_double(a, b), until));
        visit_cells(visit, map, by_columns ? one : crossed, by_columns ? crossed : one);
    }
}

void hitlab_visit_tiles(Visit *visit, const TileMap *map, Area area, Point motion) {
    if (map->id == visit->skip) {
        return;
    }
    const Point origin = point_from(visit->world->slots[map->slot].body.position);
    /* Rounding may have put a tile's edge this far from where its cell says it is. */
    const double size = longer_side(origin) + longer_side(area_extent(map->reach)) +
                        max_double(map->tile_size.x * map->columns, map->tile_size.y * map->rows);
    const Area wide = area_grown(area, size * 0x1p-23 + longer_side(area_extent(area)) * 0x1p-46);
    const Point low = point_sub(point_sub(wide.low, origin), map->reach.high);
    const Point high = point_sub(point_sub(wide.high, origin), map->reach.low);
    const Point scale = map->tiles_per_unit;
    const CellAxis x = {low.x * scale.x, high.x * scale.x, motion.x * scale.x, map->columns};
    const CellAxis y = {low.y * scale.y, high.y * scale.y, motion.y * scale.y, map->rows};
    if (fabs(x.motion) < 1 && fabs(y.motion) < 1) {
        visit_cells(visit, map, cells_during(x, 0, 1), cells_during(y, 0, 1));
    } else {
        visit_strips(visit, map, x, y);
    }
}
