/* Drawn floors, and choosing a dungeon. */
#include "dungeon/choice.h"
#include "rules/play.h"
#include "support/test.h"
#include "view/printout.h"

static bool load(Choice *choice, const char *text, Error *error)
{
    choice->drawing_text = strdup(text);
    return choice_load(choice, ABILITIES, NULL, "f", error);
}

/* The floor's glyphs, with its rows run together. */
static Sheet draw(const char *text, uint64_t seed)
{
    Choice choice = {.seed.value = seed};
    Error error;
    if (!load(&choice, text, &error))
        fail_msg("%s", error.text);
    const Dungeon dungeon = choice_dungeon(&choice);
    Floor floor = {0};
    dungeon_build(&dungeon, 1, STAGE_WHOLE, (Observer){0}, &floor);
    const Sheet sheet = printout_sheet(&(Printout){.content = choice.content, .floor = &floor});
    floor_free(&floor);
    choice_free(&choice);
    return sheet;
}

TEST(the_way_it_is_typed_makes_no_difference)
{
    const char *const ways[] = {
        "######\n#@r!>#\n#.####\n######\n",
        "@r!>\n.",
        "\n \n\t@r!>  \n\t.\t\n\n",
        "  ######\n  #@r!>#\n  #.#\n  ###\n",
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Sheet sheet = draw(ways[i], 1);
        assert_true(sheet.size.width == 6 && sheet.size.height == 4);
        assert_memory_equal(sheet.glyphs, "#######@r!>##.##########", 24);
        sheet_free(&sheet);
    }
}

TEST(what_is_missing_goes_in_the_largest_region)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Sheet sheet = draw("..#r....!", seed);
        const char *row = sheet.glyphs + sheet.size.width;
        assert_memory_equal(row, "#..#r.", 5);
        assert_non_null(memchr(row + 6, GLYPH_HERO, 3)); /* Not beside the rat. */
        assert_non_null(memchr(row + 5, GLYPH_STAIRS, 4));
        sheet_free(&sheet);
    }
}

TEST(ground_is_printed_as_it_was_drawn)
{
    Sheet sheet = draw("@+\"'~_^>\n:=", 1);
    assert_memory_equal(sheet.glyphs + sheet.size.width, "#@+\"'~_^>##:=#", 14);
    sheet_free(&sheet);
}

TEST(what_is_missing_goes_where_the_hero_can_walk)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Sheet sheet = draw("..:.~~.", seed);
        const char *row = sheet.glyphs + sheet.size.width;
        assert_true(memcmp(row, "#..:@~~>", 8) == 0 || memcmp(row, "#..:>~~@", 8) == 0);
        sheet_free(&sheet);
    }
    Sheet past_a_corner = draw("@:\n:>", 1);
    sheet_free(&past_a_corner);
}

TEST(the_seed_picks_traps_and_a_swimmer_is_in_the_water_beside_it)
{
    Choice choice = {0};
    Error error;
    assert_true(load(&choice, "@_^~rr>", &error));
    Content *content = choice.content;
    static const Ability SWIMS = {.roles[ROLE_SWIMMER] = true};
    content->species[content_find_species(content, "rat")].tricks =
        (Talents){{{.ability = &SWIMS}}, 1};
    Floor floor = {0};
    uint64_t traps = 0;
    for (choice.seed.value = 0; choice.seed.value < 40; choice.seed.value++) {
        const Dungeon dungeon = choice_dungeon(&choice);
        dungeon_build(&dungeon, 1, STAGE_WHOLE, (Observer){0}, &floor);
        const GroundId *row = floor.ground + floor.map.width + 1;
        traps |= UINT64_C(1) << (row[1] - content_find_ground(content, "plate"));
        assert_int_equal(row[2], content->fire);
        assert_int_equal(row[4], row[3]);
        assert_int_equal(row[5], PLAIN_GROUND);
    }
    assert_int_equal(traps + 1,
                     1 << content->grounds[content_find_ground(content, "plate")].states);
    floor_free(&floor);
    choice_free(&choice);
}

TEST(a_monster_wins_a_glyph_that_is_also_ground)
{
    Choice choice = {.data.texts[DATA_MONSTERS] =
                         strdup("[snake]\nglyph = :\nhp = 1\ndamage = 1\n")};
    Error error;
    if (!load(&choice, "@:>", &error))
        fail_msg("%s", error.text);
    const Dungeon dungeon = choice_dungeon(&choice);
    Floor floor = {0};
    dungeon_build(&dungeon, 1, STAGE_WHOLE, (Observer){0}, &floor);
    assert_true(floor.monsters.count == 1 && floor.walk == 2);
    floor_free(&floor);
    choice_free(&choice);
}

static void assert_drawing_refused(const char *text, bool for_play, const char *part)
{
    Choice choice = {.for_play = for_play};
    Error error;
    assert_false(load(&choice, text, &error));
    assert_contains(error.text, part);
    choice_free(&choice);
}

TEST(bad_drawings_name_line_and_column)
{
    const char *const cases[][2] = {
        {"\n  @.>\n  .`.\n", "f:3:4: unknown glyph '`'"},
        {"@:>", "f:1:3: the stairs cannot be reached"},
        {"@=.", "f:1:1: no free cell"},
        {"::", "no footing"},
        {"@é>", "f:1:2: unknown glyph 'é'"},
        {"@\033>", "f:1:2: unknown glyph '?'"},
        {"@\t>", "f:1:2: a tab"},
        {"@#\n#>", "f:2:2: the stairs cannot be reached"},
        {"@.@", "f:1:3: a floor has one @ and one >"},
        {"@r#..", "f:1:1: no free cell"},
        {"###", "all wall"},
        {" \n", "empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_drawing_refused(cases[i][0], false, cases[i][1]);
}

TEST(drawings_have_limits)
{
    char text[MAP_MAX_SIDE] = "";
    memset(text, '.', PLAY_MAX_WIDTH - 1);
    assert_drawing_refused(text, true, "201x3 with its walls; the limit is 200x60");
    memset(text, '!', PLAY_MAX_THINGS + 2);
    text[PLAY_MAX_THINGS / 2] = '\n';
    assert_drawing_refused(text, true, "play allows");
    memset(text, '.', MAP_MAX_SIDE - 1);
    assert_drawing_refused(text, false, "the limit is 2000x2000");

    static char crowd[2 * DRAWING_MAX_THINGS];
    for (int i = 0; i < COUNT_OF(crowd) - 1; i++)
        crowd[i] = i % 1000 == 999 ? '\n' : '!';
    assert_drawing_refused(crowd, false, "map allows 100000");
}

TEST(terrain_options_get_one_spelling)
{
    static const char *const CASES[TERRAIN_OPTION_COUNT][3] = {
        [TERRAIN_LAYOUT] = {"Chain", "chain", "moat"},
        [TERRAIN_SIZE] = {"040X20", "40x20", "201x20"},
        [TERRAIN_ROOM_SIZE] = {"5", "5-5", "2-5"},
        [TERRAIN_SHAPES] = {"ROUND", "round", "oval"},
        [TERRAIN_LOOPS] = {"00", "0", "-1"},
    };
    for (int option = 0; option < TERRAIN_OPTION_COUNT; option++) {
        Choice choice = {.for_play = true};
        Error error;
        assert_true(choice_is_standard(&choice));
        assert_false(choice_set_terrain(&choice, (TerrainOption)option, CASES[option][2], &error));
        assert_contains(error.text, CASES[option][2]);
        assert_true(choice_set_terrain(&choice, (TerrainOption)option, CASES[option][0], &error));
        assert_string_equal(choice.terrain[option], CASES[option][1]);
        assert_false(choice_is_standard(&choice));
    }
}

TEST(only_play_needs_every_depth_to_fit)
{
    Choice choice = {.depth = 1, .for_play = true};
    Error error;
    assert_true(choice_load(&choice, ABILITIES, NULL, NULL, &error));
    choice.content->plans[9].layouts.at[0].size = (Size){3, 3};
    assert_false(choice_check(&choice, &error));
    assert_contains(error.text, "floor 9: size 3x3 is too small");
    choice.one_floor = true;
    assert_true(choice_check(&choice, &error));
    choice_free(&choice);
}

RUN_TESTS(cmocka_unit_test(the_way_it_is_typed_makes_no_difference),
          cmocka_unit_test(what_is_missing_goes_in_the_largest_region),
          cmocka_unit_test(ground_is_printed_as_it_was_drawn),
          cmocka_unit_test(what_is_missing_goes_where_the_hero_can_walk),
          cmocka_unit_test(the_seed_picks_traps_and_a_swimmer_is_in_the_water_beside_it),
          cmocka_unit_test(a_monster_wins_a_glyph_that_is_also_ground),
          cmocka_unit_test(bad_drawings_name_line_and_column),
          cmocka_unit_test(drawings_have_limits),
          cmocka_unit_test(terrain_options_get_one_spelling),
          cmocka_unit_test(only_play_needs_every_depth_to_fit))
