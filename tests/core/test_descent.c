/* The terrain that data/floors.ini gives a run. */
#include "dungeon/choice.h"
#include "rules/play.h"
#include "support/test.h"

static Choice built_in(void)
{
    Choice choice = {0};
    Error error;
    assert_true(choice_load(&choice, ABILITIES, NULL, NULL, &error));
    return choice;
}

TEST(every_floor_fits_the_screen_and_meets_its_bounds)
{
    Choice choice = built_in();
    Dungeon dungeon = choice_dungeon(&choice);
    Floor floor = {0};
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        for (dungeon.seed = 0; dungeon.seed < 200; dungeon.seed++) {
            dungeon_build(&dungeon, depth, STAGE_TERRAIN, (Observer){0}, &floor);
            const Terrain *terrain = dungeon_terrain(&dungeon, depth);
            const Map *map = &floor.map;
            assert_true(map->width <= SCREEN_MAP_WIDTH && map->height <= SCREEN_MAP_HEIGHT);
            assert_between(floor.rooms.count, terrain->rooms.min, terrain->rooms.max);
            assert_between(100 * map_count(map, map_bounds(map), CELL_OPEN) / map_area(map),
                           terrain->open.min, terrain->open.max);
        }
    }
    floor_free(&floor);
    choice_free(&choice);
}

TEST(a_depth_that_wants_a_house_nearly_always_has_a_room_for_one)
{
    enum { WANTED = 500 };
    Choice choice = built_in();
    Dungeon dungeon = choice_dungeon(&choice);
    Floor floor = {0};
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        if (!choice.content->plans[depth].house)
            continue;
        int found = 0;
        for (int wanted = 0; wanted < WANTED; dungeon.seed++) {
            if (!dungeon_wants_house(&dungeon, depth))
                continue;
            dungeon_build(&dungeon, depth, STAGE_WHOLE, (Observer){0}, &floor);
            wanted++;
            found += floor_has_house(&floor);
        }
        assert_between(found, WANTED * 99 / 100, WANTED);
    }
    floor_free(&floor);
    choice_free(&choice);
}

RUN_TESTS(cmocka_unit_test(every_floor_fits_the_screen_and_meets_its_bounds),
          cmocka_unit_test(a_depth_that_wants_a_house_nearly_always_has_a_room_for_one))
