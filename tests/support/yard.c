#include "support/yard.h"

#include "support/testing.h"

#include <stdlib.h>

Setting setting_at(int32_t index) {
    static const float TILES[] = {16, 0.1F, 33.3F};
    return (Setting){TILES[index % 3], index / 3 % 2 == 0 ? 0 : 100000,
                     (Build)(index / 6 % BUILD_COUNT)};
}

static HitBody tile_of(HitShape shape) {
    return hit_body(shape, hit_vec(0, 0));
}

static HitBody ground(float tile, float left, float right) {
    const HitVec corners[] = {{0, tile * left}, {tile, tile * right}, {tile, tile}, {0, tile}};
    return tile_of(hit_shape_polygon(corners, 4));
}

static HitId add_map(const Yard *yard, const void *cells) {
    const float tile = yard->setting.tile;
    HitBody kinds[128] = {
        ['#'] = tile_of(hit_shape_rect(0, 0, tile, tile)),
        ['/'] = ground(tile, 1, 0),
        ['L'] = ground(tile, 0, 1),
        ['a'] = ground(tile, 1, 0.5F),
        ['b'] = ground(tile, 0.5F, 0),
        ['c'] = ground(tile, 0, 0.5F),
        ['d'] = ground(tile, 0.5F, 1),
        ['7'] = tile_of(hit_shape_polygon((HitVec[]){{0, 0}, {tile, 0}, {tile, tile}}, 3)),
        ['F'] = tile_of(hit_shape_polygon((HitVec[]){{0, 0}, {tile, 0}, {0, tile}}, 3)),
        ['|'] = tile_of(hit_shape_capsule(0, 0, 0, tile, 0)),
        ['_'] = tile_of(hit_shape_from_rect((HitRect){0, tile * 0.75F, tile, tile})),
        ['='] = tile_of(hit_shape_rect(0, 0, tile, tile / 4)),
    };
    kinds['='].one_way = true;
    return hit_world_add_tiles(yard->world, (HitTiles){.cells = cells,
                                                       .cell_bytes = 1,
                                                       .columns = YARD_MAX_SIDE,
                                                       .rows = YARD_MAX_SIDE,
                                                       .tile_size = {tile, tile},
                                                       .position = yard_place(yard, 0, 0),
                                                       .kinds = kinds,
                                                       .kind_count = 128});
}

static void list_solid(Yard *yard, HitId id) {
    if (id != 0 && !hit_world_get(yard->world, id).one_way) {
        assert_true(yard->solid_count < YARD_MAX_SOLIDS);
        yard->solids[yard->solid_count++] = hit_world_shape(yard->world, id);
    }
}

Yard *yard_new(Setting setting, const char *const *rows) {
    Yard *yard = test_calloc(1, sizeof *yard);
    char cells[YARD_MAX_SIDE][YARD_MAX_SIDE] = {{0}};
    for (size_t row = 0; rows[row] != NULL; row++) {
        assert_true(row < YARD_MAX_SIDE && strlen(rows[row]) <= YARD_MAX_SIDE);
        memcpy(cells[row], rows[row], strlen(rows[row]));
    }
    yard->setting = setting;
    yard->world = hit_world_new();
    yard->map = add_map(yard, cells);
    assert_true(yard->map != 0);
    for (int32_t row = 0; rows[row] != NULL; row++) {
        for (int32_t column = 0; column < YARD_MAX_SIDE; column++) {
            list_solid(yard, hit_world_tile(yard->world, yard->map, column, row));
        }
    }
    return yard;
}

void yard_free(Yard *yard) {
    hit_world_free(yard->world);
    test_free(yard);
}

HitVec yard_place(const Yard *yard, double column, double row) {
    const Setting setting = yard->setting;
    return hit_vec((float)(setting.origin + column * setting.tile),
                   (float)(setting.origin + row * setting.tile));
}

HitVec yard_way(const Yard *yard, double columns, double rows) {
    return hit_vec((float)(columns * yard->setting.tile), (float)(rows * yard->setting.tile));
}

HitId yard_add_solid(Yard *yard, HitShape shape, HitVec position) {
    const HitId id = hit_world_add(yard->world, hit_body(shape, position));
    assert_true(id != 0);
    list_solid(yard, id);
    return id;
}

HitShape yard_body_shape(const Yard *yard, double size) {
    const float half = (float)(size * yard->setting.tile / 2);
    const float narrow = half * 0.625F;
    const HitVec corners[] = {{-narrow, -half}, {narrow, -half}, {half, 0},
                              {narrow, half},   {-narrow, half}, {-half, 0}};
    switch (yard->setting.build) {
    case BUILD_RECT:
        return hit_shape_from_rect((HitRect){-half, -half, half, half});
    case BUILD_CIRCLE:
        return hit_shape_circle(0, 0, half);
    case BUILD_CAPSULE:
        return hit_shape_capsule(0, narrow - half, 0, half - narrow, narrow);
    default:
        return hit_shape_polygon(corners, 6);
    }
}

void yard_add_hero(Yard *yard, double size, double column, double row) {
    yard->hero = hit_world_add(
        yard->world, hit_body(yard_body_shape(yard, size), yard_place(yard, column, row)));
    assert_true(yard->hero != 0);
}

HitVec hero_position(const Yard *yard) {
    return hit_world_get(yard->world, yard->hero).position;
}

bool hero_is_inside(const Yard *yard) {
    const HitShape hero = hit_world_shape(yard->world, yard->hero);
    for (int32_t i = 0; i < yard->solid_count; i++) {
        if (hit_test(hero, yard->solids[i])) {
            return true;
        }
    }
    return false;
}

double yard_grain(const Yard *yard) {
    const float far = yard_place(yard, YARD_MAX_SIDE, 0).x;
    return nextafterf(far, INFINITY) - far;
}

int64_t cases_or(int64_t usual) {
    const char *asked = getenv("HITLAB_CASES");
    return asked != NULL ? strtoll(asked, NULL, 10) : usual;
}

void yard_check_at(const Yard *yard, bool holds, const char *what, int line) {
    if (!holds) {
        const Setting setting = yard->setting;
        const HitVec at = hero_position(yard);
        fail_msg("line %d: %s fails with tiles of %g at %g, build %d, in cell %.6f, %.6f", line,
                 what, setting.tile, setting.origin, (int)setting.build,
                 ((double)at.x - setting.origin) / setting.tile,
                 ((double)at.y - setting.origin) / setting.tile);
    }
}
