/* The screen says what is so, and names only keys that work. */
#include "support/stage.h"

#include <stdio.h>

static void play_on(const char *drawing, const char *settings)
{
    stage_floor(drawing);
    stage_settings(settings);
    screen_play(DRAWN);
}

static void play_with_kit(const char *drawing, const char *kit)
{
    char patch[256];
    stage_floor(drawing);
    snprintf(patch, sizeof patch, "[hero]\nhp = 200\n[floor 1]\nkit = %s\n", kit);
    output_of("mkdir mod");
    write_file("mod/floors.patch.ini", patch);
    write_file("mod/items.patch.ini", "[bomb]\nclass = missile\neffect = blast\ndamage = 2\n");
    write_file("mod/monsters.patch.ini", "[drake]\nchance = 100\n");
    screen_play(DRAWN " --data mod");
}

static void wait_until_it_shows(const char *text)
{
    for (int next = 1; !shows(text); next++) {
        assert_true(next < 12);
        screen_type(".");
        AWAIT(turn() == next);
        screen_settle();
    }
}

TEST(a_breath_down_a_dead_end_has_no_safe_step)
{
    play_with_kit("@...D.>\n", "bomb");
    wait_until_it_shows("o safe step: ");
    assert_true(shows(" damage") && !shows("step aside") && !shows("Tab fight"));
    screen_resize((Size){40, 12});
    AWAIT(says(SAY_NO_SAFE_STEP_SHORT) && shows("? help"));
    screen_leave("Q");
}

TEST(the_line_says_when_several_can_kill_together)
{
    play_on("rrr.\nr@r>\nrrr.\n", "");
    wait_until_it_shows("Together");
    assert_true(shows("kills you in "));
    screen_resize((Size){40, 12});
    AWAIT(says(SAY_TOGETHER_SHORT) && shows("? help"));
    screen_leave("Q");
}

TEST(the_line_warns_when_one_monster_can_kill_alone)
{
    play_on("@z.>\n", "");
    wait_until_it_shows(phrase(SAY_DEADLY_TURN));
    assert_true(shows("kills you in 1+"));
    screen_leave("Q");
}

TEST(a_theft_outranks_blows_and_a_cut_shows)
{
    play_with_kit("mrr.\nr@r>\nrrr.\n", "bomb");
    screen_resize((Size){40, 12});
    wait_until_it_shows("steals");
    assert_true(shows("m more messages"));
    screen_leave("Q");
}

TEST(the_odds_are_of_the_monster_that_fight_strikes)
{
    play_on("p....\nr@..>\n", "");
    AWAIT(shows("p puffball: you hit"));
    screen_type("\t");
    AWAIT(turn() == 1 && (shows("You hit the puffball") || shows("You miss the puffball")));
    screen_leave("Q");
}

TEST(advice_names_no_key_that_would_be_refused)
{
    play_on("r#####\n#@...#\n####>#\n", "");
    screen_type("\t");
    AWAIT(says(SAY_STOP_OUT_OF_REACH) && shows("o explore") && !shows("Tab"));
    screen_type("o");
    AWAIT(turn() > 0);
    screen_leave("Q");
}

TEST(advice_names_no_key_that_is_unbound)
{
    play_on("@.r.>\n", "[keys]\nfight = none\nhelp = none\nlook = x F1\nwait = Left");
    screen_type("o~");
    AWAIT(shows("Not with the rat in view.") && shows("~ does nothing."));
    assert_false(shows("Press") || shows("fight") || shows("help"));
    screen_type("x");
    AWAIT(says(SAY_DO_TRAVEL) && !says(SAY_DO_MOVE));
    screen_leave("xQ");
}

TEST(what_is_worn_is_never_thrown_by_enter_alone)
{
    play_on(ROOM, "");
    screen_type("i");
    AWAIT(shows("c  ("));
    screen_type("cdt");
    AWAIT(turn() == 1 && says(SAY_THROW_TITLE) && !says(SAY_DO_CHOOSE));
    screen_type("\r\r\ra");
    AWAIT(says(SAY_DO_FIRE) && turn() == 1);
    screen_leave("\003");
}

TEST(a_throw_shows_its_area_and_takes_a_yes_if_it_catches_the_hero)
{
    play_with_kit(".....\n@r..>\n.....\n", "bomb");
    screen_type("t\r");
    AWAIT(says(SAY_AIM_CATCHES_YOU) && shows("#***..#") && shows("#@r*.>#"));
    screen_type("\r\r\r");
    AWAIT(says(SAY_AIM_CONFIRM) && turn() == 0);
    screen_type("y");
    AWAIT(turn() == 1);
    screen_leave("Q");
}

TEST(one_key_swaps_for_a_thing_that_does_not_fit)
{
    play_with_kit("@.%.>\n", "dagger, dagger, dagger, dagger, dagger, dagger, dagger, dagger, "
                             "dagger, dagger, dagger, dagger");
    screen_type("o");
    AWAIT(shows("You stop for the") && shows("g swap"));
    screen_type("gc");
    AWAIT(turn() == 3 && shows("You drop the dagger. You pick up the"));
    screen_leave("Q");
}

TEST(better_gear_is_pointed_out_once)
{
    play_with_kit("@)..>\n", "bomb");
    screen_type("l");
    AWAIT(says(SAY_BETTER_WEAPON));
    screen_type("ibdgm");
    AWAIT(says(SAY_MESSAGES_TITLE) && shows("3: You pick up"));
    assert_ptr_equal(strstr(screen_text(), "hits harder"), last_of(screen_text(), "hits harder"));
    screen_leave("\003");
}

TEST(ground_is_drawn_and_the_path_of_a_throw_is_no_door)
{
    play_on("~:=_'^.+\n........\n@...r..>\n", "");
    AWAIT(shows("#~:=_*^.+#"));
    screen_type("t\r");
    AWAIT(shows("@---r"));
    screen_leave("\003");
}

TEST(a_good_shove_is_offered_previewed_and_made_by_key_or_mouse)
{
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        play_on(">.@r:\n", "");
        AWAIT(shows("s shove") && says(SAY_STATUS_SHOVE_READY) && shows("kills you in "));
        if (!by_mouse) {
            screen_resize((Size){40, 12});
            AWAIT(shows("r: kills you in ") && shows("s shove  ? help"));
        }
        const Point button = place_of("s shove");
        const Point rat = {cursor().x + 1, cursor().y};
        char click[32];
        snprintf(click, sizeof click, ESC "[<0;%d;%dM", button.x + 1, button.y + 1);
        screen_type(by_mouse ? click : "s");
        AWAIT(shows("Shove the rat east: It falls into the") && turn() == 0);
        snprintf(click, sizeof click, ESC "[<0;%d;%dM", rat.x + 1, rat.y + 1);
        screen_type(by_mouse ? click : "l");
        AWAIT(turn() == 1 && shows("@.:") && says(SAY_STATUS_SHOVE_WAIT));
        screen_type("shQ");
        screen_leave("");
        assert_int_equal(saved_turn(), 1);
    }
}

TEST(advice_is_not_to_fight_what_the_key_would_not_strike)
{
    play_on("@...h.>\n", "");
    screen_type("o");
    AWAIT(shows("Not with the hedgehog in view.") && shows("Press t to throw."));
    assert_false(shows("fight"));
    screen_leave("Q");
}

TEST(the_last_floor_has_a_way_out_and_the_prize_points_to_it)
{
    stage_floor("#&@....>#\n");
    screen_play(DRAWN " --floor 20");
    screen_type("h");
    AWAIT(shows("way out is 6 east") && shows("> to way out"));
    screen_type("o");
    AWAIT(says(SAY_OUT_EXPLORED) && !shows("stairs"));
    screen_type(">");
    AWAIT(says(SAY_OUT_HERE) && shows("> get out") && !shows("stairs"));
    screen_type(">");
    AWAIT(shows("You won"));
    screen_leave("Q");
}

TEST(exploring_the_last_floor_ends_with_what_is_still_needed)
{
    output_of("mkdir mod");
    write_file("mod/floors.patch.ini", "[floor 20]\nmonsters = 0\nitems = 0\ngold = 0\n");
    stage_settings("animation = no");
    screen_play("--seed 1 --floor 20 --layout suite --size 24x12 --data mod");
    const char *const needed = "You still need the First Lantern. Find it";
    for (int presses = 0; !shows(needed); presses++) {
        assert_true(presses < 12);
        const int before = turn();
        screen_type("o");
        AWAIT(turn() > before || shows(needed));
        screen_settle();
    }
    assert_false(shows("> "));
    screen_leave("Q");
}

RUN_TESTS(cmocka_unit_test(the_last_floor_has_a_way_out_and_the_prize_points_to_it),
          cmocka_unit_test(a_breath_down_a_dead_end_has_no_safe_step),
          cmocka_unit_test(the_line_says_when_several_can_kill_together),
          cmocka_unit_test(a_theft_outranks_blows_and_a_cut_shows),
          cmocka_unit_test(the_odds_are_of_the_monster_that_fight_strikes),
          cmocka_unit_test(advice_names_no_key_that_would_be_refused),
          cmocka_unit_test(advice_names_no_key_that_is_unbound),
          cmocka_unit_test(what_is_worn_is_never_thrown_by_enter_alone),
          cmocka_unit_test(a_throw_shows_its_area_and_takes_a_yes_if_it_catches_the_hero),
          cmocka_unit_test(one_key_swaps_for_a_thing_that_does_not_fit),
          cmocka_unit_test(better_gear_is_pointed_out_once),
          cmocka_unit_test(ground_is_drawn_and_the_path_of_a_throw_is_no_door),
          cmocka_unit_test(a_good_shove_is_offered_previewed_and_made_by_key_or_mouse),
          cmocka_unit_test(advice_is_not_to_fight_what_the_key_would_not_strike),
          cmocka_unit_test(exploring_the_last_floor_ends_with_what_is_still_needed),
          cmocka_unit_test(the_line_warns_when_one_monster_can_kill_alone))
