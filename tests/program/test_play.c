/* Playing the real program, from the first key to the end screen and beyond. */
#include "base/numbers.h"
#include "support/stage.h"

#include <stdio.h>

enum { MAP_TOP = 2, MAP_WIDTH = 60, MAP_HEIGHT = 20 };

typedef struct {
    char at[MAP_HEIGHT * (MAP_WIDTH + 1) + 1];
} Picture;

/* The floor in a text, moved right and down by `shift`. The game leaves out walls that nothing
 * touches, and so this drops all. */
static Picture floor_in(const char *text, Point shift)
{
    Picture picture = {""};
    char *to = picture.at;
    for (int y = min_int(0, shift.y); y < MAP_HEIGHT; y++) {
        const int length = y < shift.y ? 0 : (int)strcspn(text, "\n");
        for (int x = 0; y >= 0 && x <= MAP_WIDTH; x++) {
            const int from = x - shift.x;
            const bool blank = from < 0 || from >= length || text[from] == '#';
            *to++ = (char)(x == MAP_WIDTH ? '\n' : blank ? ' ' : text[from]);
        }
        text += y < shift.y ? 0 : length + (text[length] == '\n');
    }
    return picture;
}

/* Where a printed floor lies in the middle of the map's pane. */
static Point corner_of(const char *map)
{
    int rows = 0;
    for (const char *c = map; *c != '\0'; c++)
        rows += *c == '\n';
    return (Point){(MAP_WIDTH - (int)strcspn(map, "\n")) / 2, (MAP_HEIGHT - rows) / 2};
}

static bool shows_floor(const Picture *floor)
{
    const Picture shown = floor_in(screen_text(), (Point){0, -MAP_TOP});
    return strcmp(shown.at, floor->at) == 0;
}

/* Giving up reveals the floor, and moves nobody. */
static void give_up_and_compare(const Picture *floor)
{
    screen_type("Rgy");
    AWAIT(says(SAY_DO_FLOOR_AGAIN) && shows_floor(floor));
    screen_leave("Q");
}

TEST(a_floor_is_the_same_opened_reached_or_printed)
{
    stage_floor(ROOM);
    const char *map = output_of("stairwell map --seed 42 --floor 3");
    const Picture printed = floor_in(map, corner_of(map));
    screen_play("--seed 42 --floor 3");
    give_up_and_compare(&printed);

    int arrivals[2];
    for (int i = 0; i < 2; i++) {
        output_of("stairwell bot --seed 42 --hero level=9 --style %s --record played",
                  i == 0 ? "careful" : "reckless");
        screen_play("replay played --turn 0");
        screen_type(">>");
        AWAIT(shows("Floor 3  HP"));
        arrivals[i] = turn();
        screen_type("ht");
        AWAIT(shows("Floor 2  HP") && says(SAY_STATUS_PRACTICE));
        screen_type(">");
        give_up_and_compare(&printed);
    }
    assert_int_not_equal(arrivals[0], arrivals[1]);
}

/* Walls and all, row by row. */
static bool shows_map(const char *map)
{
    const char *row = screen_text();
    for (int y = 0; y < MAP_TOP + corner_of(map).y; y++)
        row = strchr(row, '\n') + 1;
    for (; *map != '\0'; map = strchr(map, '\n') + 1, row = strchr(row, '\n') + 1)
        if (strncmp(row + strspn(row, " "), map, strcspn(map, "\n") + 1) != 0)
            return false;
    return true;
}

TEST(the_explain_player_steps_both_ways_and_ends_on_the_floor_that_map_prints)
{
    stage_floor(ROOM);
    const char *map = output_of("stairwell map --seed 42 --floor 5");
    screen_start(TERMS[0], "stairwell explain --seed 42 --floor 5");
    AWAIT(shows("Seed 42"));
    screen_type(ESC "[Hll");
    AWAIT(shows("Step 3 "));
    screen_type("h");
    AWAIT(shows("Step 2 "));
    screen_type(ESC "[F");
    AWAIT(shows_map(map));
    screen_leave("q");
}

static void win_a_drawn_floor(void)
{
    stage_floor("#@$.>#\n");
    screen_play(DRAWN);
    screen_type("lll>");
    AWAIT(says(SAY_DO_FLOOR_AGAIN) && turn() == 4);
}

TEST(a_drawn_floor_is_played_to_its_end)
{
    win_a_drawn_floor();
    screen_type("m");
    AWAIT(says(SAY_STORY_TITLE) && says(SAY_END_CLEARED));
    screen_type(".\r");
    AWAIT(says(SAY_MENU_REPLAY) && !says(SAY_MENU_GIVE_UP));
    screen_leave("Q");
    assert_true(says(SAY_END_CLEARED));
    assert_contains(expect_runs(1), "\"turns\":4,\"outcome\":\"won\"");
}

TEST(the_end_screen_offers_the_floor_the_seed_a_new_seed_and_the_replay)
{
    win_a_drawn_floor();
    screen_type("r");
    AWAIT(says(SAY_DO_REVEAL) && shows(" 4/4"));
    screen_type("qs");
    AWAIT(turn() == 0 && shows("#@$.>#") && shows("Seed 1\n") && !says(SAY_STATUS_PRACTICE));
    screen_type("lll>f");
    AWAIT(turn() == 0 && shows("#@$.>#") && shows("Seed 1\n") && says(SAY_STATUS_PRACTICE));
    screen_type("lll>\rn");
    AWAIT(turn() == 0 && shows("#@$.>#") && !shows("Seed 1\n"));
    screen_leave("Q");
    assert_lacks(expect_runs(3), "playing");
}

TEST(death_names_the_killer)
{
    stage_floor("#W@W>#\n");
    screen_play(DRAWN);
    /* Two keys in turn, since one would be taken for a held key. */
    for (int next = 1; !says(SAY_DO_FLOOR_AGAIN); next++) {
        screen_type(next % 2 == 0 ? "h" : "l");
        AWAIT(turn() == next);
        screen_type("x");
        AWAIT(says(SAY_DO_BACK));
        screen_type("x");
        AWAIT(!says(SAY_DO_BACK) && (says(SAY_DO_FLOOR_AGAIN) || !shows("HP 0/")));
    }
    screen_leave("Q");
    assert_true(says(SAY_END_KILLED));
    assert_contains(output_of("stairwell scores custom --format json"), "warden");
}

TEST(the_pack_is_used_and_things_are_thrown)
{
    stage_floor("#@.......>#\n#.........#\n");
    screen_play(DRAWN);
    screen_type("i");
    AWAIT(says(SAY_PACK_TITLE) && shows("b  % bread"));
    screen_type("bd");
    AWAIT(turn() == 1);
    screen_type("j");
    AWAIT(shows("#%.......>#"));
    screen_type("t\rlll");
    AWAIT(says(SAY_DO_FIRE) && cursor().x == place_of("#%").x + 4);
    screen_type("\r");
    AWAIT(turn() == 3 && shows("#@..(.....#"));
    screen_type("kgi");
    AWAIT(turn() == 5 && says(SAY_PACK_TITLE) && shows("bread"));
    screen_type("au");
    screen_type("i");
    AWAIT(turn() == 6 && says(SAY_PACK_TITLE) && !says(SAY_WORN));
    screen_leave("Q");
}

TEST(aiming_starts_on_the_nearest_threat_though_no_way_leads_to_it)
{
    stage_floor("#k:@.......r>#\n");
    screen_play(DRAWN);
    screen_type("..t\r");
    AWAIT(says(SAY_DO_FIRE) && cursor().x == place_of("k:@").x);
    screen_type("\033");
    screen_leave("Q");
}

TEST(looking_gives_the_odds_and_travels)
{
    stage_floor("#@...r>#\n");
    screen_play(DRAWN);
    screen_type("x");
    AWAIT(shows("r rat") && says(SAY_LOOK_YOUR_BLOW) && turn() == 0);
    screen_leave("Q");

    write_file("floor", ROOM);
    screen_play(DRAWN);
    screen_type("x\t");
    AWAIT(cursor_is_on(">#"));
    screen_type("\r");
    AWAIT(turn() == 9 && shows("#.........@#"));
    screen_leave("Q");
}

RUN_TESTS(
    cmocka_unit_test(a_floor_is_the_same_opened_reached_or_printed),
    cmocka_unit_test(the_explain_player_steps_both_ways_and_ends_on_the_floor_that_map_prints),
    cmocka_unit_test(a_drawn_floor_is_played_to_its_end),
    cmocka_unit_test(the_end_screen_offers_the_floor_the_seed_a_new_seed_and_the_replay),
    cmocka_unit_test(death_names_the_killer),
    cmocka_unit_test(the_pack_is_used_and_things_are_thrown),
    cmocka_unit_test(aiming_starts_on_the_nearest_threat_though_no_way_leads_to_it),
    cmocka_unit_test(looking_gives_the_odds_and_travels))
