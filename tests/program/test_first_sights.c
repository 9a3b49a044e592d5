/* What a new player meets: hints, the mouse, and the first shrine. */
#include "support/stage.h"

#include <stdio.h>

static void click_at(Point at)
{
    char report[64];
    snprintf(report, sizeof report, ESC "[<0;%d;%dM", at.x + 1, at.y + 1);
    screen_type(report);
}

static void stage_with_hints(const char *drawing)
{
    stage_floor(drawing);
    output_of("rm \"$(find . -name config.ini)\"");
}

TEST(hints_come_one_at_a_time_and_once_for_a_player)
{
    stage_with_hints("#@.!....>#\n");
    screen_play(DRAWN);
    AWAIT(shows("mouse") && shows("yubn"));
    assert_false(says(SAY_FIRST_ITEM));
    screen_type(".");
    AWAIT(says(SAY_FIRST_ITEM));
    assert_false(shows("is the stairs"));
    screen_leave("Q");

    screen_play(DRAWN);
    AWAIT(shows("is the stairs"));
    assert_false(shows("mouse") || says(SAY_FIRST_ITEM));
    screen_leave("Q");
}

TEST(hints_that_cannot_be_kept_are_no_error)
{
    stage_with_hints("#@.!....>#\n");
    screen_play(DRAWN);
    screen_leave("Q");
    output_of("file=$(find . -name hints) && rm \"$file\" && mkdir \"$file\"");
    screen_play(DRAWN);
    AWAIT(shows("mouse"));
    screen_type(".");
    AWAIT(says(SAY_FIRST_ITEM));
    screen_leave("Q");
}

TEST(a_click_on_a_far_monster_approaches_it_in_a_frame_that_is_centred)
{
    stage_floor("#@...........z>#\n");
    screen_play(DRAWN);
    screen_resize((Size){200, 60});
    AWAIT(place_of("Floor 1  HP").x > 30 && place_of("? help").y < 50 && cursor_is_on("@"));
    const Point before = cursor();
    click_at(place_of("z>"));
    AWAIT(turn() > 0 && cursor_is_on("@") && cursor().x > before.x);
    screen_leave("Q");
}

TEST(the_first_shrine_is_stopped_for_and_a_click_takes_nothing)
{
    stage_floor(ROOM);
    screen_play("--seed 303");
    screen_type("o");
    AWAIT(says(SAY_STOP_SHRINE) && says(SAY_DO_TAKE));
    const int before = turn();
    click_at(cursor());
    screen_settle();
    assert_int_equal(turn(), before);
    screen_type("gi&");
    AWAIT(says(SAY_RELICS_TITLE) && shows(": ") && turn() == -1);
    screen_leave("Q");
}

TEST(the_welcome_tells_of_the_mouse_even_where_exploring_would_be_refused)
{
    stage_with_hints("#@..r...>#\n");
    screen_play(DRAWN);
    AWAIT(shows("mouse") && shows("diagonals"));
    assert_false(shows("to explore"));
    screen_leave("Q");
}

RUN_TESTS(cmocka_unit_test(the_welcome_tells_of_the_mouse_even_where_exploring_would_be_refused),
          cmocka_unit_test(hints_come_one_at_a_time_and_once_for_a_player),
          cmocka_unit_test(hints_that_cannot_be_kept_are_no_error),
          cmocka_unit_test(a_click_on_a_far_monster_approaches_it_in_a_frame_that_is_centred),
          cmocka_unit_test(the_first_shrine_is_stopped_for_and_a_click_takes_nothing))
