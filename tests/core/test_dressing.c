/* What dressing keeps to. SOAK=50 checks 100,000 floors that follow the plan. */
#include "dungeon/dungeon.h"
#include "support/builtin.h"
#include "support/soak.h"

static void build(const Dungeon *dungeon, int depth, Floor *floor)
{
    dungeon_build(dungeon, depth, STAGE_WHOLE, (Observer){0}, floor);
}

static const Ground *ground_at(const Content *content, const Floor *floor, Point p)
{
    return &content->grounds[floor->ground[map_index(&floor->map, p)]];
}

static int kinds_of_ground(const Content *content, const Floor *floor)
{
    bool seen[MAX_GROUNDS] = {[PLAIN_GROUND] = true};
    int kinds = 0;
    const int area = map_area(&floor->map);
    for (int i = 0; i < area; i++) {
        const GroundId kind = content->grounds[floor->ground[i]].first;
        kinds += !seen[kind];
        seen[kind] = true;
    }
    return kinds;
}

static void check_cells(const Content *content, Floor *floor)
{
    const Map *map = &floor->map;
    flood_from(&floor->flood, map, floor->start, (FloodRules){0});
    assert_int_equal(floor->walk, floor->flood.steps[map_index(map, floor->stairs)]);
    const int area = map_area(map);
    for (int i = 0; i < area; i++) {
        const Ground *ground = &content->grounds[floor->ground[i]];
        const Cell cell = map->cells[i];
        if ((cell & ~(CELL_OPEN | CELL_ROOM | CELL_LIT)) != ground->flags ||
            (floor->ground[i] != PLAIN_GROUND && (cell & CELL_OPEN) == 0) ||
            cell_is_clear(cell, CELL_NO_FOOTING) != (floor->flood.steps[i] != UNREACHED) ||
            ((cell & (CELL_NO_FOOTING | CELL_HAZARD)) != 0 &&
             point_distance(map_point(map, i), floor->start) <= 2) ||
            (ground->swallows && floor->depth % 5 == 0))
            fail_msg("floor %d is wrong at cell %d", floor->depth, i);
    }
}

static void check_things(const Content *content, const Floor *floor)
{
    const Map *map = &floor->map;
    assert_int_equal(floor->ground[map_index(map, floor->start)], PLAIN_GROUND);
    assert_int_equal(floor->ground[map_index(map, floor->stairs)], PLAIN_GROUND);
    for (int i = 0; i < floor->items.count; i++)
        assert_true(cell_is_clear(*map_cell(map, floor->items.at[i].at), CELL_NO_FOOTING));
    for (int i = 0; i < floor->monsters.count; i++) {
        const Point at = floor->monsters.at[i].at;
        const Talents *tricks = &content->species[floor->monsters.at[i].species].tricks;
        assert_true(talents_play(tricks, ROLE_FLIER) || !map_has(map, at, CELL_NO_FOOTING));
        assert_true(!talents_play(tricks, ROLE_SWIMMER) || ground_at(content, floor, at)->conducts);
    }
}

/* It marks the lairs on the floor. */
static void check_safe_way(Floor *floor)
{
    const Map *map = &floor->map;
    for (int i = 0; i < floor->lairs.count; i++)
        map_add(map, floor->lairs.at[i].box, CELL_HAZARD);
    flood_from(&floor->flood, map, floor->start, (FloodRules){.avoid = CELL_HAZARD});
    assert_int_not_equal(floor->flood.steps[map_index(map, floor->stairs)], UNREACHED);
}

static void check_floor(const Content *content, Floor *floor)
{
    check_cells(content, floor);
    check_things(content, floor);
    check_safe_way(floor);
}

TEST(every_floor_is_sound_and_nine_in_ten_have_two_kinds_of_ground)
{
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    const int floors = soak(2000);
    int varied = 0;
    for (int i = 0; i < floors; i++) {
        build(&(Dungeon){.seed = (uint64_t)i / LAST_DEPTH, .content = content}, 1 + i % LAST_DEPTH,
              &floor);
        varied += kinds_of_ground(content, &floor) >= 2;
        check_floor(content, &floor);
    }
    assert_between(varied, floors / 10 * 9, floors);
    floor_free(&floor);
    free(content);
}

TEST(a_chosen_layout_of_any_size_is_dressed_soundly_and_keeps_its_walls)
{
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    Floor dug = {0};
    Rng rng = {1};
    for (int i = 0; i < soak(160); i++) {
        const Layout *layout = layout_at(i % layout_count());
        Size size = layout->min_size(layout->room_size);
        size.width += rng_below(&rng, i % 3 == 0 ? 4 : 150);
        size.height += rng_below(&rng, i % 3 == 0 ? 4 : 50);
        const Dungeon dungeon = {(uint64_t)i, content, {.layout = layout, .size = size}};
        const int depth = rng_between(&rng, 1, LAST_DEPTH);
        build(&dungeon, depth, &floor);
        dungeon_build(&dungeon, depth, STAGE_TERRAIN, (Observer){0}, &dug);
        for (int cell = 0; cell < map_area(&dug.map); cell++)
            if ((floor.map.cells[cell] & (CELL_OPEN | CELL_ROOM)) != dug.map.cells[cell])
                fail_msg("seed %d moved the wall at cell %d", i, cell);
        check_floor(content, &floor);
    }
    floor_free(&floor);
    floor_free(&dug);
    free(content);
}

TEST(search_sees_the_same_ground_and_walk_as_play)
{
    Content *content = content_with_monsters(NULL);
    Floor whole = {0};
    Floor early = {0};
    for (int i = 0; i < 200; i++) {
        const Dungeon dungeon = {.seed = (uint64_t)i, .content = content};
        build(&dungeon, 1 + i % LAST_DEPTH, &whole);
        dungeon_build(&dungeon, whole.depth, STAGE_STAIRS, (Observer){0}, &early);
        assert_int_equal(whole.walk, early.walk);
        assert_memory_equal(whole.ground, early.ground, (size_t)map_area(&whole.map));
    }
    floor_free(&whole);
    floor_free(&early);
    free(content);
}

/* Its water is an obstacle, in every form, and it lacks all the other kinds. */
TEST(the_built_in_plan_makes_do_with_any_ground)
{
    Error error;
    Content *content = content_with(DATA_GROUND,
                                    "[water]\nglyph = ~\nblocks = walking\n"
                                    "forms = doors, patch, pit, stream, rift, row\n",
                                    &error);
    assert_non_null(content);
    Floor floor = {0};
    int dressed = 0;
    for (int i = 0; i < soak(600); i++) {
        build(&(Dungeon){.seed = (uint64_t)i, .content = content}, 1 + i % LAST_DEPTH, &floor);
        dressed += kinds_of_ground(content, &floor);
        assert_int_not_equal(floor.twist, content_find_twist(content, "overgrown"));
        check_floor(content, &floor);
    }
    assert_true(dressed > soak(300));
    floor_free(&floor);
    free(content);
}

RUN_TESTS(cmocka_unit_test(every_floor_is_sound_and_nine_in_ten_have_two_kinds_of_ground),
          cmocka_unit_test(a_chosen_layout_of_any_size_is_dressed_soundly_and_keeps_its_walls),
          cmocka_unit_test(search_sees_the_same_ground_and_walk_as_play),
          cmocka_unit_test(the_built_in_plan_makes_do_with_any_ground))
