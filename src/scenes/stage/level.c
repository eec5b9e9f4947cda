#include "scenes/stage/level.h"

/* clang-format off */
static const char MAP[ROWS][COLUMNS + 1] = {
    "########################################",
    "#        #                             #",
    "#        #                             #",
    "#        #                             #",
    "#        #             B               #",
    "#        #   o o o     B      #        #",
    "#L      R#             B      #        #",
    "##########====######################   #",
    "#                                      #",
    "#                                      #",
    "#         ====                         #",
    "#                                      #",
    "#                                      #",
    "#      ====                            #",
    "#  o              o  o                 #",
    "#                            o         #",
    "#######====###            ##########   #",
    "#                                      #",
    "#                                      #",
    "#      ====                            #",
    "#                                      #",
    "#    |                            #    #",
    "#S   |  ====        R#cd          #    #",
    "#T o |             R####cd  123##o#    #",
    "########################################",
};
/* clang-format on */

const Route ROUTES[PLATFORM_COUNT] = {
    [FERRY] = {{14 * TILE, 16 * TILE, 17 * TILE, 16 * TILE + 8}, {0.75F, 0}, 192, false},
    [LIFT] = {{36 * TILE, 23.5F * TILE, 39 * TILE, 23.5F * TILE + 4}, {0, -1}, 264, true},
    [PRESS] = {{28 * TILE, 8 * TILE, 31 * TILE, 10 * TILE}, {0, 1}, 96, false},
};

const Caption CAPTIONS[CAPTION_COUNT] = {
    {5, 1.2, {{"Bounce", "はね返り"}}},
    {23.5, 2.8, {{"Shoot the bricks", "撃つと壊れる"}}},
    {33, 2.8, {{"Guard", "見張り"}}},
    {12.5, 11.2, {{"One-way ledges", "一方通行の床"}}},
    {20, 17.1, {{"Moving floor", "動く床"}}},
    {29.5, 17.1, {{"Press", "プレス機"}}},
    {37.4, 5.6, {{"Lift", "リフト"}}},
    {2.8, 21.2, {{"Steep", "急な坂"}}},
    {5.5, 19.9, {{"Thin wall", "薄い壁"}}},
    {15.5, 21.2, {{"Seams", "継ぎ目"}}},
    {22, 19.4, {{"Slopes", "坂"}}},
    {29, 21.2, {{"Steps", "段差"}}},
    {32.8, 19.6, {{"Exact fit", "ぴったりの穴"}}},
};

static HitBody solid(HitShape shape) {
    HitBody body = hit_body(shape, hit_vec(0, 0));
    body.layers.is = LAYER_LEVEL;
    return body;
}

/* Filled from the bottom of its cell up to these heights. */
static HitBody ground(float left, float right) {
    const HitVec corners[] = {{0, TILE - left}, {TILE, TILE - right}, {TILE, TILE}, {0, TILE}};
    return solid(left == right ? hit_shape_rect(0, TILE - left, TILE, left)
                               : hit_shape_polygon(corners, 4));
}

HitId level_add_tiles(HitWorld *world) {
    HitBody kinds[128] = {
        ['#'] = ground(16, 16),
        [KIND_BRICK] = ground(16, 16),
        ['R'] = ground(0, 16),
        ['L'] = ground(16, 0),
        ['c'] = ground(16, 8),
        ['d'] = ground(8, 0),
        ['1'] = ground(4, 4),
        ['2'] = ground(8, 8),
        ['3'] = ground(12, 12),
        ['S'] = solid(hit_shape_polygon((HitVec[]){{0, 0}, {8, 16}, {0, 16}}, 3)),
        ['T'] = solid(hit_shape_polygon((HitVec[]){{0, 0}, {8, 0}, {16, 16}, {0, 16}}, 4)),
        ['|'] = solid(hit_shape_rect(7, 0, 2, TILE)),
        [KIND_LEDGE] = solid(hit_shape_rect(0, 0, TILE, 4)),
        [KIND_COIN] = solid(hit_shape_circle(8, 8, 4)),
    };
    kinds[KIND_LEDGE].one_way = true;
    kinds[KIND_COIN].sensor = true;
    return hit_world_add_tiles(world, (HitTiles){.cells = MAP,
                                                 .cell_bytes = 1,
                                                 .row_bytes = sizeof MAP[0],
                                                 .columns = COLUMNS,
                                                 .rows = ROWS,
                                                 .tile_size = {TILE, TILE},
                                                 .position = cell_corner(0, 0),
                                                 .kinds = kinds,
                                                 .kind_count = COUNT_OF(kinds)});
}

HitId level_add_platform(HitWorld *world, const Route *route) {
    HitBody body = solid(hit_shape_from_rect(route->start));
    body.position = cell_corner(0, 0);
    body.one_way = route->one_way;
    return hit_world_add(world, body);
}
