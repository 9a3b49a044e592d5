/* What every whole floor keeps to. */
#include "base/hash.h"
#include "dungeon/query.h"
#include "support/builtin.h"

#include <inttypes.h>
#include <stdio.h>

enum { SEEDS = 40 };

typedef void Check(const Dungeon *dungeon, Floor *floor);

/* Runs a check on each depth of a number of seeds. */
static void check_dungeons(Check *check)
{
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Dungeon dungeon = {.seed = seed, .content = content};
        for (int depth = 1; depth <= LAST_DEPTH; depth++) {
            dungeon_build(&dungeon, depth, STAGE_WHOLE, (Observer){0}, &floor);
            check(&dungeon, &floor);
        }
    }
    floor_free(&floor);
    free(content);
}

static void check_ends(const Dungeon *dungeon, Floor *floor)
{
    (void)dungeon;
    const Map *map = &floor->map;
    flood_from(&floor->flood, map, floor->start, (FloodRules){0});
    assert_int_equal(floor->walk, floor->flood.steps[map_index(map, floor->stairs)]);
    /* As the walls have it: a rift may make a long way to some other room. */
    flood_from(&floor->flood, map, floor->start, (FloodRules){.flies = true});
    int farthest = 0;
    for (int i = 0; i < floor->flood.count; i++)
        if (floor->rooms.count == 0 || (map->cells[floor->flood.order[i]] & CELL_ROOM) != 0)
            farthest = floor->flood.steps[floor->flood.order[i]];
    assert_true(2 * floor->walk > farthest);
    for (int i = 0; i < floor->rooms.count && floor->rooms.count > 1; i++)
        assert_false(rect_holds(floor->rooms.at[i].box, floor->start) &&
                     rect_holds(floor->rooms.at[i].box, floor->stairs));
}

TEST(start_and_stairs_are_in_different_rooms_and_well_apart)
{
    check_dungeons(check_ends);
}

static void take_cell(const Floor *floor, Point at)
{
    assert_int_equal(*map_cell(&floor->map, at) & (CELL_OPEN | CELL_TAKEN), CELL_OPEN);
    *map_cell(&floor->map, at) |= CELL_TAKEN;
}

static void check_things(const Dungeon *dungeon, Floor *floor)
{
    take_cell(floor, floor->start);
    take_cell(floor, floor->stairs);
    for (int i = 0; i < floor->monsters.count; i++) {
        take_cell(floor, floor->monsters.at[i].at);
        const FloorMonster *monster = &floor->monsters.at[i];
        assert_true(point_distance(monster->at, floor->start) >= (monster->asleep ? 4 : 8));
    }
    int prizes = 0;
    for (int i = 0; i < floor->monsters.count; i++)
        prizes += floor->monsters.at[i].carried.kind == dungeon->content->prize;
    for (int i = 0; i < floor->items.count; i++) {
        take_cell(floor, floor->items.at[i].at);
        prizes += floor->items.at[i].item.kind == dungeon->content->prize;
    }
    assert_int_equal(prizes, floor->depth == LAST_DEPTH);
}

TEST(things_have_cells_of_their_own_and_monsters_keep_their_distance)
{
    check_dungeons(check_things);
}

TEST(the_smallest_last_floors_have_the_prize)
{
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    for (int i = 0; i < layout_count(); i++) {
        const Layout *layout = layout_at(i);
        const int side = max_int(LEAST_ROOM_SIDE, layout->least_room_side);
        const Range sides = {side, side};
        const Size least = layout->min_size(sides);
        for (int seed = 0; seed < 300; seed++) {
            const Size size = {least.width + seed % 4, least.height + seed % 3};
            const Dungeon dungeon = {
                (uint64_t)seed, content, {.layout = layout, .size = size, .room_size = sides}};
            Error error;
            assert_true(dungeon_check(&dungeon, (Range){LAST_DEPTH, LAST_DEPTH}, &error));
            dungeon_build(&dungeon, LAST_DEPTH, STAGE_WHOLE, (Observer){0}, &floor);
            check_things(&dungeon, &floor);
        }
    }
    floor_free(&floor);
    free(content);
}

static int houses;

static void check_house(const Dungeon *dungeon, Floor *floor)
{
    const Map *map = &floor->map;
    for (int i = 0; i < floor->lairs.count; i++) {
        if (!floor->lairs.at[i].house)
            continue;
        houses++;
        assert_true(dungeon_wants_house(dungeon, floor->depth));
        const Rect box = floor->lairs.at[i].box;
        assert_false(rect_holds(box, floor->start) || rect_holds(box, floor->stairs));
        map_remove(map, box, CELL_OPEN);
        flood_from(&floor->flood, map, floor->start, (FloodRules){0});
        assert_int_equal(floor->flood.count, map_count(map, map_bounds(map), CELL_OPEN) -
                                                 map_count(map, map_bounds(map), CELL_NO_FOOTING));
    }
}

TEST(a_house_is_never_on_the_only_way)
{
    check_dungeons(check_house);
    assert_true(houses > 0);
}

TEST(other_monsters_move_no_wall_and_no_stairs)
{
    Content *contents[] = {
        content_with_monsters(NULL),
        content_with_monsters("[ox]\nglyph = o\nhp = 9\ndamage = 1\ntrick = pack\n")};
    Floor floors[2] = {{0}};
    for (int seed = 0; seed < 5 * LAST_DEPTH; seed++) {
        for (int i = 0; i < 2; i++)
            dungeon_build(&(Dungeon){.seed = (uint64_t)seed, .content = contents[i]},
                          1 + seed % LAST_DEPTH, STAGE_WHOLE, (Observer){0}, &floors[i]);
        assert_memory_equal(floors[0].map.cells, floors[1].map.cells,
                            (size_t)map_area(&floors[0].map));
        assert_point(floors[0].start, floors[1].start.x, floors[1].start.y);
        assert_point(floors[0].stairs, floors[1].stairs.x, floors[1].stairs.y);
    }
    for (int i = 0; i < 2; i++) {
        floor_free(&floors[i]);
        free(contents[i]);
    }
}

static void assert_searched(const Dungeon *dungeon, int depth, const char *term, const char *id)
{
    static Query query;
    query.content = dungeon->content;
    query.clause_count = 0;
    char text[64];
    Error error;
    snprintf(text, sizeof text, "%s=%s", term, id);
    assert_true(query_add(&query, text, &error));
    assert_true((query.clauses[0].depths & depth_bit(depth)) != 0);
}

static void check_searched(const Dungeon *dungeon, Floor *floor)
{
    const Content *content = dungeon->content;
    for (int i = 0; i < floor->monsters.count; i++)
        assert_searched(dungeon, floor->depth, "monster",
                        content->species[floor->monsters.at[i].species].id);
    for (int i = 0; i < floor->items.count; i++)
        assert_searched(dungeon, floor->depth, "item",
                        content->kinds[floor->items.at[i].item.kind].id);
}

TEST(search_rules_out_no_depth_that_has_the_thing)
{
    check_dungeons(check_searched);
}

/* As text, so that the sum depends on no byte order and on no place in a data file. */
static uint64_t hash_thing(uint64_t hash, const char *id, Point at, int first, int second)
{
    char text[128];
    const int length =
        snprintf(text, sizeof text, "%s %d,%d %d %d;", id, at.x, at.y, first, second);
    return hash_bytes(hash, text, (size_t)length);
}

static uint64_t hash_floor(uint64_t hash, const Content *content, const Floor *floor)
{
    for (int i = 0; i < map_area(&floor->map); i++)
        hash = hash_bytes(hash, &(Cell){floor->map.cells[i] & (CELL_OPEN | CELL_LIT)}, 1);
    for (int i = 0; i < map_area(&floor->map); i++)
        if (floor->ground[i] != PLAIN_GROUND)
            hash = hash_thing(hash, content->grounds[floor->ground[i]].state_id,
                              map_point(&floor->map, i), 0, 0);
    hash = hash_thing(hash, "ends", floor->start, floor->stairs.x, floor->stairs.y);
    for (int i = 0; i < floor->monsters.count; i++) {
        const FloorMonster monster = floor->monsters.at[i];
        hash = hash_thing(hash, content->species[monster.species].id, monster.at, monster.asleep,
                          monster.carried.bonus);
    }
    for (int i = 0; i < floor->items.count; i++) {
        const Item item = floor->items.at[i].item;
        hash = hash_thing(hash, content->kinds[item.kind].id, floor->items.at[i].at,
                          item.count + item.charges, item.bonus + floor->items.at[i].price);
    }
    return hash;
}

/* If this fails, seeds hold other things than they did. A release that means to change them raises
 * DUNGEON_NUMBER, pins a new sum for it, and says so in the changelog. */
TEST(seeds_hold_what_their_dungeon_number_stands_for)
{
    static const char *const SUMS[] = {[2] = "3f303a52124d9065"};
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    uint64_t hash = HASH_START;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        for (int depth = 1; depth <= LAST_DEPTH; depth++) {
            dungeon_build(&(Dungeon){.seed = seed, .content = content}, depth, STAGE_WHOLE,
                          (Observer){0}, &floor);
            hash = hash_floor(hash, content, &floor);
        }
    }
    floor_free(&floor);
    free(content);
    char sum[17];
    snprintf(sum, sizeof sum, "%016" PRIx64, hash);
    assert_string_equal(sum, SUMS[DUNGEON_NUMBER]);
}

RUN_TESTS(cmocka_unit_test(seeds_hold_what_their_dungeon_number_stands_for),
          cmocka_unit_test(start_and_stairs_are_in_different_rooms_and_well_apart),
          cmocka_unit_test(things_have_cells_of_their_own_and_monsters_keep_their_distance),
          cmocka_unit_test(the_smallest_last_floors_have_the_prize),
          cmocka_unit_test(a_house_is_never_on_the_only_way),
          cmocka_unit_test(other_monsters_move_no_wall_and_no_stairs),
          cmocka_unit_test(search_rules_out_no_depth_that_has_the_thing))
