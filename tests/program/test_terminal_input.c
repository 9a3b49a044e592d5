/* Keys, pastes and the mouse, as terminals really send them. */
#include "base/numbers.h"
#include "support/stage.h"

#include <poll.h>
#include <stdio.h>

#define HALL_ROW "#.............#\n"
#define FIVE(row) row row row row row
#define HALL "#>............#\n" FIVE(HALL_ROW) "#......@......#\n" FIVE(HALL_ROW) HALL_ROW

static void start_under(const char *term)
{
    screen_start(term, "stairwell " DRAWN);
    AWAIT(turn() == 0 && cursor_is_on("@"));
}

/* Each row has the keys for north, south, east, west, north-east, south-west, north-west and
 * south-east, so that the hero ends where they began. */
typedef const char *const Compass[8];

static void assert_keys_move(Compass keys, int cells, int turns)
{
    static const Point STEPS[] = {{0, -1}, {0, 1},  {1, 0},   {-1, 0},
                                  {1, -1}, {-1, 1}, {-1, -1}, {1, 1}};
    for (int i = 0; i < COUNT_OF(STEPS) && keys[i] != NULL; i++) {
        const Point next = {cursor().x + cells * STEPS[i].x, cursor().y + cells * STEPS[i].y};
        const int next_turn = turn() + turns;
        screen_type(keys[i]);
        AWAIT(point_equal(cursor(), next) && turn() == next_turn);
    }
}

TEST(the_usual_forms_of_each_key_work_under_any_term)
{
    static Compass MOVES[] = {
        {"k", "j", "l", "h", "u", "b", "y", "n"},
        {"8", "2", "6", "4", "9", "1", "7", "3"},
        {ESC "[A", ESC "[B", ESC "[C", ESC "[D", ESC "[5~", ESC "[F", ESC "[H", ESC "[6~"},
        {ESC "OA", ESC "OB", ESC "OC", ESC "OD", ESC "[5~", ESC "OF", ESC "OH", ESC "[6~"},
        {ESC "Ox", ESC "Or", ESC "Ov", ESC "Ot", ESC "Oy", ESC "Oq", ESC "Ow", ESC "Os"},
        {"k", "j", "l", "h", "u", ESC "[4~", ESC "[1~", "n"},
        {"k", "j", "l", "h", "u", ESC "[8~", ESC "[7~", "n"}};
    static Compass RUNS[] = {
        {"K", "J", "L", "H", "U", "B", "Y", "N"},
        {ESC "[1;2A", ESC "[1;2B", ESC "[1;2C", ESC "[1;2D", ESC "[5;2~", ESC "[1;2F", ESC "[1;2H",
         ESC "[6;2~"},
        {ESC "[a", ESC "[b", ESC "[c", ESC "[d", ESC "[5$", ESC "[8$", ESC "[7$", ESC "[6$"}};
    stage_floor(HALL);
    for (int term = 0; term < TERM_COUNT; term++) {
        start_under(TERMS[term]);
        for (int i = 0; i < COUNT_OF(MOVES); i++)
            assert_keys_move(MOVES[i], 1, 1);
        const int before = turn();
        screen_type(".5" ESC "Ou" ESC "[E" ESC "OE" ESC "[G" ESC "On"
                    "x");
        AWAIT(says(SAY_DO_TRAVEL) && turn() == before + 7 && cursor_is_on("@"));
        /* In looking, a running key leaps five cells. */
        for (int i = 0; i < COUNT_OF(RUNS); i++)
            assert_keys_move(RUNS[i], 5, 0);
        screen_leave("Q");
    }
}

TEST(function_keys_can_be_bound_under_any_term)
{
    stage_floor(HALL);
    stage_settings("[keys]\nnorth = F1 Insert\nsouth = F4 Delete\neast = F5 F6\nwest = F10 F12");
    for (int term = 0; term < TERM_COUNT; term++) {
        start_under(TERMS[term]);
        assert_keys_move((Compass){ESC "OP", ESC "OS", ESC "[15~", ESC "[21~"}, 1, 1);
        assert_keys_move((Compass){ESC "[11~", ESC "[14~", ESC "[17~", ESC "[24~"}, 1, 1);
        assert_keys_move((Compass){ESC "[[A", ESC "[[D", ESC "[[E", ESC "[24~"}, 1, 1);
        assert_keys_move((Compass){ESC "[2~", ESC "[3~"}, 1, 1);
        screen_leave("Q");
    }
}

TEST(an_unknown_sequence_is_swallowed_whole)
{
    static const char *const UNKNOWN[] = {ESC "[1;5C",
                                          ESC "[1;3A",
                                          ESC "[15;2~",
                                          ESC "[99y",
                                          ESC "[?62;22c",
                                          ESC "[12;40R",
                                          ESC "[I" ESC "[O",
                                          ESC "[108;5u",
                                          ESC "O5k",
                                          ESC "Oz",
                                          ESC "[?2004;1$y",
                                          ESC "[23$" ESC "[I",
                                          ESC "[201~",
                                          ESC "[<35;9;9M",
                                          ESC "[<0;9;9m",
                                          ESC "[M#ll",
                                          ESC "l",
                                          ESC ESC "[C",
                                          ESC "\t",
                                          ESC "]11;rgb:1111/2222/3333\a",
                                          ESC "P>|term 3.3" ESC "\\"};
    stage_floor(HALL);
    for (int term = 0; term < TERM_COUNT; term++) {
        start_under(TERMS[term]);
        for (int i = 0; i < COUNT_OF(UNKNOWN); i++) {
            screen_type(UNKNOWN[i]);
            screen_settle();
            if (turn() != 0 || says(SAY_KEY_UNBOUND) || says(SAY_STOP_NO_FOE))
                fail_msg("%s leaks under %s:\n%s", UNKNOWN[i] + 1, TERMS[term], screen_text());
        }
        screen_leave("Q");
    }
}

/* A busy machine can make any one try slow, but nothing can make a long delay quick. */
TEST(escape_does_not_wait)
{
    stage_floor(ROOM);
    screen_play(DRAWN);
    int64_t delay = PATIENCE_MS;
    for (const int64_t start = milliseconds_now(); delay >= 100;) {
        assert_true(milliseconds_now() - start < PATIENCE_MS);
        screen_type("?");
        AWAIT(turn() < 0);
        const int64_t pressed = milliseconds_now();
        screen_type(ESC);
        AWAIT(turn() == 0);
        delay = milliseconds_now() - pressed;
    }
    screen_leave("Q");
}

TEST(escdelay_lets_a_slow_link_split_a_key)
{
    stage_floor(ROOM);
    screen_start(TERMS[0], "ESCDELAY=%d stairwell " DRAWN, PATIENCE_MS);
    AWAIT(turn() == 0);
    screen_type(ESC);
    poll(NULL, 0, 150);
    screen_type("[C");
    AWAIT(shows("#.@.......>#"));
    screen_leave("Q");
}

TEST(ctrl_s_does_not_freeze_the_screen)
{
    stage_floor(ROOM);
    screen_play(DRAWN);
    screen_type("\023l");
    AWAIT(turn() == 1);
    screen_leave("Q");
}

static bool help_shows(const char *key, Phrase job)
{
    const Text words = words_of(job);
    const char *found = strstr(screen_text(), key);
    return found != NULL && strncmp(found + strlen(key) + strspn(found + strlen(key), " "),
                                    words.at, strlen(words.at)) == 0;
}

TEST(keys_can_be_rebound_and_help_shows_those_in_force)
{
    stage_floor(HALL);
    stage_settings("[keys]\npreset = wasd\nwait = Ctrl-W\nleave = F2");
    start_under(TERMS[0]);
    assert_keys_move((Compass){"w", "s", "d", "a", "e", "z", "q", "c"}, 1, 1);
    assert_keys_move((Compass){ESC "[A", ESC "[B", "6", "4"}, 1, 1);
    screen_type("hjk.\027");
    screen_settle();
    assert_int_equal(turn(), 13);
    screen_type("?");
    AWAIT(help_shows("F2", SAY_HELP_LEAVE) && shows("Ctrl-W") && place_of("q  ").x >= 0 &&
          !shows("y k u"));
    screen_leave(ESC "OQ");
}

TEST(other_alphabets_get_a_hint_and_take_no_turn)
{
    stage_floor(HALL);
    for (int term = 0; term < TERM_COUNT; term++) {
        screen_start(TERMS[term], "LC_ALL=C stairwell " DRAWN);
        AWAIT(turn() == 0);
        screen_type("日本語ｌдé😀\xec\x9b");
        screen_settle();
        AWAIT(says(SAY_KEY_FOREIGN) && turn() == 0);
        screen_leave("Q");
    }
}

TEST(a_paste_takes_no_turn_and_chooses_nothing)
{
    stage_floor(HALL);
    for (int term = 0; term < TERM_COUNT; term++) {
        start_under(TERMS[term]);
        screen_type(ESC "[200~lll\r" ESC "[C\003Q>Rgy日本" ESC "[201~");
        AWAIT(says(SAY_KEY_PASTED));
        screen_type("Rg" ESC "[200~y" ESC "[201~n");
        screen_settle();
        assert_int_equal(turn(), 0);
        screen_leave("Q");
    }
}

TEST(a_long_paste_is_skipped_to_its_end)
{
    static char text[20000];
    memset(text, 'l', sizeof text);
    stage_floor(ROOM);
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_await_game();
    pty_type(ESC "[200~");
    pty_send(text, sizeof text);
    pty_type(ESC "[201~.Q");
    assert_int_equal(pty_finish(), 0);
    assert_int_equal(saved_turn(), 1);
}

TEST(ctrl_c_leaves_a_paste_that_has_lost_its_end)
{
    stage_floor(ROOM);
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_await_game();
    pty_type("." ESC "[200~lll\003");
    assert_int_equal(pty_finish(), 0);
    assert_int_equal(saved_turn(), 1);
}

/* The rat comes into view from the foot of the corridor, on the third step. */
#define AMBUSH "#@#\n#.#\n#.#\n#..........r>#\n#.#\n#.#\n#.#\n#.#\n"

TEST(a_held_key_stops_when_a_monster_appears_and_acts_after_a_pause)
{
    stage_floor(AMBUSH);
    screen_play(DRAWN);
    screen_type("jjjjjjj");
    screen_settle();
    assert_between(turn(), 2, 3);
    const int stopped = turn();
    screen_type("j");
    AWAIT(turn() == stopped + 1);
    screen_leave("Q");

    screen_play(DRAWN);
    screen_type("jjjjjjj");
    AWAIT(turn() == stopped);
    for (int presses = 0; turn() == stopped; presses++) {
        assert_true(presses < 100);
        poll(NULL, 0, 200);
        screen_type("j");
        screen_begin_wait();
    }
    screen_leave("Q");
}

TEST(keys_that_queue_up_behind_a_stalled_terminal_are_still_a_held_key)
{
    stage_floor(AMBUSH);
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_go_to(&SCREENS[0]);
    pty_type("jj\f");
    pty_await("Turn 3");
    pty_await(words_of(SAY_DO_HELP).at);
    pty_stall(true);
    pty_type("jjjjj");
    poll(NULL, 0, 300);
    pty_stall(false);
    pty_type("Q");
    assert_int_equal(pty_finish(), 0);
    assert_int_equal(saved_turn(), 4);
}

TEST(a_held_key_stops_when_health_runs_low)
{
    char waits[200] = "";
    memset(waits, '.', sizeof waits - 1);
    stage_floor("#@r>#\n");
    output_of("mkdir mod; awk '1; $0 == \"[rat]\" { print \"asleep = 0\" }' "
              "\"$SOURCE/data/monsters.ini\" >mod/monsters.ini");
    screen_play(DRAWN " --data mod");
    screen_type(waits);
    screen_type("x");
    AWAIT(says(SAY_DO_TRAVEL) && says(SAY_STATUS_LOW));
    screen_leave("Q");
    assert_contains(expect_runs(1), "\"outcome\":\"playing\"");
}

enum { LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };

/* A press and its release, in the SGR form or the old X10 one. */
static void click(bool sgr, int button, Point at)
{
    char report[64];
    assert_true(at.x >= 0);
    const int x = at.x + 1;
    const int y = at.y + 1;
    if (sgr)
        snprintf(report, sizeof report, ESC "[<%d;%d;%dM" ESC "[<%d;%d;%dm", button, x, y, button,
                 x, y);
    else
        snprintf(report, sizeof report, ESC "[M%c%c%c" ESC "[M#%c%c", ' ' + button, ' ' + x,
                 ' ' + y, ' ' + x, ' ' + y);
    screen_type(report);
}

static Point place_of_phrase(Phrase id)
{
    const Text words = words_of(id);
    return place_of(words.at);
}

static void click_phrase(bool sgr, Phrase id)
{
    AWAIT(says(id));
    click(sgr, LEFT, place_of_phrase(id));
}

TEST(the_mouse_alone_travels_picks_from_lists_looks_and_descends)
{
    stage_floor("#@..>#\n#....#\n");
    for (int i = 0; i < 2 * TERM_COUNT; i++) {
        const bool sgr = i < TERM_COUNT;
        start_under(TERMS[i % TERM_COUNT]);
        const Point stairs = {cursor().x + 3, cursor().y};
        click(sgr, RIGHT, stairs);
        AWAIT(says(SAY_DO_TRAVEL) && cursor_is_on(">") && turn() == 0);
        click_phrase(sgr, SAY_DO_BACK);
        click_phrase(sgr, SAY_DO_PACK);
        AWAIT(says(SAY_PACK_TITLE) && cursor_is_on("a "));
        click(sgr, WHEEL_DOWN, stairs);
        AWAIT(cursor_is_on("b "));
        click(sgr, LEFT, place_of("c  ("));
        click_phrase(sgr, SAY_MENU_DROP);
        AWAIT(turn() == 1);
        click(sgr, LEFT, stairs);
        AWAIT(turn() == 4 && point_equal(cursor(), stairs));
        click(sgr, LEFT, stairs);
        AWAIT(says(SAY_DO_FLOOR_AGAIN));
        click_phrase(sgr, SAY_DO_LEAVE);
        screen_leave("");
        assert_true(says(SAY_END_CLEARED));
    }
}

/* Column 95 is the byte of Backspace, and those after it are not ASCII. */
TEST(an_old_style_click_reaches_every_column)
{
    stage_floor("#@" FIVE(FIVE(".......")) FIVE("....") ">#\n");
    for (int term = 0; term < TERM_COUNT; term++) {
        screen_start(TERMS[term], "until [ \"$(stty size)\" = '24 223' ]; do sleep 0.01; done; "
                                  "stairwell " DRAWN);
        screen_resize((Size){223, 24});
        AWAIT(turn() == 0 && cursor_is_on("@"));
        const Point hero = cursor();
        assert_between(hero.x, 0, 93);
        for (Point at = hero; ++at.x < hero.x + 195;) {
            click(false, RIGHT, at);
            AWAIT(point_equal(cursor(), at));
            screen_type("x");
            AWAIT(point_equal(cursor(), hero));
        }
        screen_leave("Q");
    }
}

TEST(a_click_attacks)
{
    stage_floor("#@r.>#\n");
    start_under(TERMS[0]);
    const Point rat = {cursor().x + 1, cursor().y};
    while (shows("#@r")) {
        const int next = turn() + 1;
        click(true, LEFT, rat);
        AWAIT(turn() == next);
    }
    screen_leave("Rgy"
                 "Q");
    assert_contains(output_of("cat data/stairwell/finished/*"), "\"kills\":1");
}

TEST(the_last_key_pressed_stops_a_walk_that_a_click_began)
{
    stage_floor(ROOM);
    start_under(TERMS[0]);
    screen_type(".");
    AWAIT(turn() == 1);
    char click_and_key[32];
    snprintf(click_and_key, sizeof click_and_key, ESC "[<0;%d;%dM.", cursor().x + 9,
             cursor().y + 1);
    screen_type(click_and_key);
    AWAIT(turn() > 1 && (says(SAY_STOP_KEY) || turn() >= 9));
    assert_true(says(SAY_STOP_KEY));
    screen_leave("Q");
}

TEST(the_wheel_scrolls_past_messages)
{
    stage_floor(ROOM);
    screen_play(DRAWN);
    screen_type("!" FIVE("~`~`~`"));
    click(true, WHEEL_UP, cursor());
    AWAIT(says(SAY_MESSAGES_TITLE) && !shows(": ! "));
    for (int i = 0; i < 5; i++)
        click(true, WHEEL_UP, cursor());
    AWAIT(shows(": ! "));
    screen_leave("Q");
}

TEST(the_mouse_can_be_turned_off)
{
    stage_floor(ROOM);
    stage_settings("mouse = no");
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_await_game();
    pty_type(ESC "[<0;3;4M.Q");
    assert_int_equal(pty_finish(), 0);
    assert_lacks(pty_output(), ESC "[?1000h");
    assert_int_equal(saved_turn(), 1);
}

TEST(travel_stops_for_a_monster_and_says_so)
{
    stage_floor(AMBUSH);
    screen_play(DRAWN);
    screen_type("J");
    AWAIT(says(SAY_STOP_MONSTER) && shows("rat") && turn() <= 3);
    screen_leave("Q");
}

TEST(travel_stops_for_any_key_which_does_nothing_else)
{
    stage_floor("#@" FIVE("..........") ">#\n");
    screen_play(DRAWN);
    screen_type(">i");
    AWAIT(says(SAY_STOP_KEY) && !says(SAY_PACK_TITLE) && shows(".>#"));
    screen_leave("Q");
}

TEST(the_bottom_line_offers_no_action_while_a_key_would_only_stop_a_walk)
{
    stage_floor("#@" FIVE("..") ">#\n");
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_await_game();
    pty_type(">");
    pty_await("other key stops");
    pty_await("go down");
    pty_type("Q");
    assert_int_equal(pty_finish(), 0);
}

TEST(help_stays_on_the_bottom_line_while_a_dart_flies)
{
    stage_floor("@....>\n......\n......\n......\n....h.\n");
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_await_game();
    pty_type("t\r");
    pty_await("fire");
    pty_type("\r");
    pty_await("help");
    pty_await("\\");
    pty_type("Q");
    assert_int_equal(pty_finish(), 0);
}

TEST(exploring_ends_and_says_so)
{
    stage_floor("#@>.#\n###.#\n#...#\n");
    screen_play(DRAWN);
    screen_type("o");
    AWAIT(says(SAY_STOP_EXPLORED) && turn() > 0 && cursor_is_on("@"));
    screen_leave("Q");
}

RUN_TESTS(cmocka_unit_test(the_usual_forms_of_each_key_work_under_any_term),
          cmocka_unit_test(function_keys_can_be_bound_under_any_term),
          cmocka_unit_test(an_unknown_sequence_is_swallowed_whole),
          cmocka_unit_test(escape_does_not_wait),
          cmocka_unit_test(escdelay_lets_a_slow_link_split_a_key),
          cmocka_unit_test(ctrl_s_does_not_freeze_the_screen),
          cmocka_unit_test(keys_can_be_rebound_and_help_shows_those_in_force),
          cmocka_unit_test(other_alphabets_get_a_hint_and_take_no_turn),
          cmocka_unit_test(a_paste_takes_no_turn_and_chooses_nothing),
          cmocka_unit_test(a_long_paste_is_skipped_to_its_end),
          cmocka_unit_test(ctrl_c_leaves_a_paste_that_has_lost_its_end),
          cmocka_unit_test(a_held_key_stops_when_a_monster_appears_and_acts_after_a_pause),
          cmocka_unit_test(keys_that_queue_up_behind_a_stalled_terminal_are_still_a_held_key),
          cmocka_unit_test(a_held_key_stops_when_health_runs_low),
          cmocka_unit_test(the_mouse_alone_travels_picks_from_lists_looks_and_descends),
          cmocka_unit_test(an_old_style_click_reaches_every_column),
          cmocka_unit_test(a_click_attacks),
          cmocka_unit_test(the_last_key_pressed_stops_a_walk_that_a_click_began),
          cmocka_unit_test(the_wheel_scrolls_past_messages),
          cmocka_unit_test(the_mouse_can_be_turned_off),
          cmocka_unit_test(travel_stops_for_a_monster_and_says_so),
          cmocka_unit_test(travel_stops_for_any_key_which_does_nothing_else),
          cmocka_unit_test(the_bottom_line_offers_no_action_while_a_key_would_only_stop_a_walk),
          cmocka_unit_test(exploring_ends_and_says_so),
          cmocka_unit_test(help_stays_on_the_bottom_line_while_a_dart_flies))
