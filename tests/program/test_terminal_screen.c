/* What is drawn: at any size, in any colours and any locale, and no more than is needed. */
#include "base/numbers.h"
#include "base/rng.h"
#include "support/runs.h"
#include "support/stage.h"

#include <stdio.h>

static void resize_and_await_frame(Size size)
{
    pty_resize(size);
    if (!pty_clears_within(PATIENCE_MS))
        fail_msg("no frame at %dx%d:\n%s", size.width, size.height, pty_output());
    pty_forget();
}

/* A soak tries every size up to 100x36. */
TEST(every_screen_lives_through_any_size_and_can_be_left_at_the_least)
{
    static const Size EDGES[] = {{2, 1},   {1, 2},   {39, 12}, {40, 11},  {40, 12}, {79, 23},
                                 {81, 25}, {300, 1}, {1, 150}, {40, 150}, {450, 12}};
    const Rect all = {1, 1, is_soaking() ? 100 : 0, 36};
    Rng rng = {1};
    for (int i = 0; i < SCREEN_COUNT; i++) {
        stage_floor(ROOM);
        pty_start(TERMS[i % TERM_COUNT], "exec stairwell %s", SCREENS[i].arguments);
        pty_go_to(&SCREENS[i]);
        pty_forget();
        for (int j = 0; j < COUNT_OF(EDGES); j++)
            resize_and_await_frame(EDGES[j]);
        for (int height = 1; height < 30; height += 3)
            resize_and_await_frame((Size){rng_between(&rng, 2, 100), height});
        FOR_EACH_POINT (p, all)
            resize_and_await_frame((Size){p.x, p.y});
        resize_and_await_frame((Size){1, 1});
        pty_type(i % 2 == 0 ? "l\rQ" : "l\r\003");
        assert_int_equal(pty_finish(), 0);
        assert_int_equal(saved_turn(), SCREENS[i].turns);
    }
}

TEST(a_window_larger_than_any_screen_is_no_trouble)
{
    static const Size SIZES[] = {{500, 150}, {32768, 24}, {80, 32768}, {65535, 65535}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        stage_floor(ROOM);
        pty_start(TERMS[i % TERM_COUNT], "read go; exec stairwell --seed 1 --size 200x60");
        pty_resize(SIZES[i]);
        pty_type("\n");
        pty_await_game();
        pty_await("Seed");
        resize_and_await_frame((Size){80, 24});
        resize_and_await_frame(SIZES[i]);
        /* Curses measures the window again as it comes back from Ctrl-Z. */
        pty_type("\032");
        pty_await_game();
        pty_type(".Q");
        assert_int_equal(pty_finish(), 0);
        assert_int_equal(saved_turn(), 1);
    }
}

TEST(a_terminal_that_gives_no_size_has_that_of_its_terminfo)
{
    stage_floor(ROOM);
    pty_start("vt100", "read go; LINES=5 COLUMNS=5 exec stairwell " DRAWN);
    pty_resize((Size){0, 0});
    pty_type("\n");
    pty_go_to(&SCREENS[0]);
    pty_type("Q");
    assert_int_equal(pty_finish(), 0);
    assert_int_equal(saved_turn(), 1);
}

TEST(a_small_window_scrolls_and_a_smaller_one_gets_a_notice)
{
    stage_floor("#@.................................................>#\n");
    screen_play(DRAWN);
    screen_resize((Size){40, 12});
    AWAIT(place_of("Floor 1 HP").y == 10 && shows("Seed 1") && !says(SAY_IN_VIEW) && !shows(">#"));
    screen_resize((Size){39, 12});
    AWAIT(says(SAY_TOO_SMALL) && turn() < 0);
    screen_resize((Size){40, 12});
    AWAIT(turn() == 0);
    for (int steps = 1; steps <= 50; steps++) {
        screen_type("l");
        AWAIT(turn() == steps && cursor_is_on("@"));
    }
    assert_true(shows(".@#"));
    screen_leave("Q");
}

TEST(exported_lines_and_columns_are_ignored)
{
    stage_floor(ROOM);
    for (int i = 0; i < TERM_COUNT; i++) {
        screen_start(TERMS[i], "LINES=50 COLUMNS=30 stairwell " DRAWN);
        AWAIT(place_of("Floor 1  HP").y == 22 && says(SAY_IN_VIEW));
        screen_leave("Q");
    }
}

/* Every kind of item and some monsters, then each screen in turn. Returns all that was written. */
static const char *tour(const char *term, const char *environment, const char *settings)
{
    stage_floor("#@.)[%!?/($..>#\n#......rjbkmwO#\n");
    stage_settings(settings);
    pty_start(term, "%s exec stairwell " DRAWN, environment);
    pty_await_game();
    pty_type("?.m.x\t\txi\r" ESC "[D" ESC "[Dt\r" ESC "[<2;1;1Mv.Rgym.r ?.Q");
    assert_int_equal(pty_finish(), 0);
    assert_contains(expect_runs(1), "finished");
    return pty_output();
}

typedef struct {
    bool foreground[256];
    int foregrounds, highest, backgrounds;
} Colours;

/* Takes a parameter of a control sequence, and moves past it. */
static int take_number(char **rest)
{
    const int number = (int)strtol(*rest, rest, 10);
    *rest += **rest == ';';
    return number;
}

static void note_colours(char *rest, Colours *colours)
{
    while (*rest != 'm') {
        const int code = take_number(&rest);
        int colour = code % 10 + (code >= 90 ? 8 : 0);
        if (code == 38 || code == 48) {
            assert_int_equal(take_number(&rest), 5);
            colour = take_number(&rest);
        }
        if ((code >= 30 && code <= 38) || (code >= 90 && code <= 97)) {
            colours->foregrounds += !colours->foreground[colour];
            colours->foreground[colour] = true;
            colours->highest = max_int(colours->highest, colour);
        }
        colours->backgrounds += (code >= 40 && code <= 48) || code >= 100;
    }
}

static Colours colours_in(const char *output)
{
    Colours colours = {0};
    char *copy = strdup(output);
    for (char *rest = copy; (rest = strstr(rest, ESC "[")) != NULL;) {
        rest += 2;
        if (rest[strspn(rest, "0123456789;")] == 'm')
            note_colours(rest, &colours);
    }
    free(copy);
    return colours;
}

TEST(a_theme_paints_its_background_or_else_uses_no_black_or_white)
{
    static const int BLACK_OR_WHITE[] = {0, 7, 8, 15};
    static const char *const THEMES[] = {"theme = dark", "theme = light", "theme = colour-blind"};
    static const struct {
        const char *term;
        Range highest;
    } KINDS[] = {{"xterm-256color", {16, 255}},
                 {"tmux-256color", {16, 255}},
                 {"sixteen", {1, 15}},
                 {"linux", {1, 7}}};
    scratch_enter();
    const char *sixteen =
        output_of("echo 'sixteen|of 16 colours,colors#16,use=xterm-256color,' >entry; "
                  "tic -o terminfo entry && printf TERMINFO=%%s/terminfo \"$PWD\"");
    for (int i = 0; i < COUNT_OF(KINDS) * COUNT_OF(THEMES); i++) {
        const int kind = i % COUNT_OF(KINDS);
        const char *theme = THEMES[i / COUNT_OF(KINDS)];
        const Colours colours = colours_in(tour(KINDS[kind].term, sixteen, theme));
        assert_between(colours.highest, KINDS[kind].highest.min, KINDS[kind].highest.max);
        assert_true(colours.foregrounds >= 4);
        const bool is_rich = colours.highest >= 16;
        const bool paints = is_rich || strstr(theme, "light") == NULL;
        assert_int_equal(colours.backgrounds > 0, paints);
        for (int j = 0; (is_rich || !paints) && j < COUNT_OF(BLACK_OR_WHITE); j++)
            assert_false(colours.foreground[BLACK_OR_WHITE[j]]);
    }
}

TEST(the_linux_console_dims_what_is_faint)
{
    assert_contains(tour("linux", "", ""), ESC "[0;10;2m");
}

static void assert_no_colour(const char *output)
{
    const Colours colours = colours_in(output);
    assert_int_equal(colours.foregrounds + colours.backgrounds, 0);
}

TEST(no_colour_is_sent_when_none_is_wanted)
{
    for (int i = 0; i < TERM_COUNT; i++)
        assert_no_colour(tour(TERMS[i], "NO_COLOR=1", "theme = light"));
    assert_no_colour(tour(TERMS[0], "", "theme = none"));
    assert_no_colour(tour("vt100", "", ""));
    assert_true(colours_in(tour(TERMS[0], "NO_COLOR=", "")).foregrounds > 0);
}

TEST(printing_commands_send_codes_only_to_a_terminal_with_colours)
{
    static const char *const PLAIN[] = {"TERM=dumb", "TERM=vt100",  "TERM=no-such",
                                        "TERM=",     "unset TERM;", "NO_COLOR=1"};
    scratch_enter();
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        pty_start(TERMS[0], "%s stairwell map --seed 1", PLAIN[i]);
        assert_int_equal(pty_finish(), 0);
        assert_contains(pty_output(), "@");
        assert_lacks(pty_output(), ESC);
    }
    pty_start(TERMS[0], "stairwell map --seed 1");
    assert_int_equal(pty_finish(), 0);
    assert_true(colours_in(pty_output()).foregrounds > 0);

    pty_start("dumb", "exec stairwell search 'floor=1 rooms>=999' --count 99999999999");
    pty_await("\r");
    pty_type("\003");
    pty_finish();
    assert_lacks(pty_output(), ESC);
}

static bool is_ascii(const char *text)
{
    while (*text != '\0' && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

TEST(all_is_ascii_unless_unicode_is_set)
{
    for (int i = 0; i < TERM_COUNT; i++) {
        const char *output = tour(TERMS[i], i % 2 == 0 ? "LC_ALL=C" : "LC_ALL=C.UTF-8", "");
        assert_true(is_ascii(output));
        /* Nor does it switch to a terminal's own line-drawing set. */
        assert_lacks(output, ESC "(0");
        assert_lacks(output, "\016");
    }
    assert_false(is_ascii(tour(TERMS[0], "LC_ALL=C.UTF-8", "unicode = yes")));
}

TEST(the_cursor_rests_on_the_hero_or_the_choice)
{
    stage_floor("#@...r.>#\n");
    for (int i = 0; i < TERM_COUNT; i++) {
        screen_start(TERMS[i], "stairwell " DRAWN);
        AWAIT(turn() == 0 && cursor_is_on("@"));
        screen_type("x");
        AWAIT(cursor_is_on("r.>"));
        screen_type("\t");
        AWAIT(cursor_is_on(">#"));
        screen_type("xi");
        AWAIT(cursor_is_on("a  "));
        screen_type("j");
        AWAIT(cursor_is_on("b  "));
        screen_type(ESC "[Dt\r");
        AWAIT(says(SAY_DO_FIRE) && cursor_is_on("r.>"));
        screen_leave("Q");
    }
}

TEST(the_surroundings_are_told_on_request_or_after_each_move)
{
    stage_floor("#@....>#\n#......#\n#..!...#\n");
    screen_play(DRAWN);
    assert_false(shows("east"));
    screen_type("v");
    AWAIT(shows("5 east") && shows("2 south") && shows("potion:"));
    screen_leave("Q");

    stage_floor(ROOM);
    stage_settings("describe = yes");
    screen_play(DRAWN);
    screen_type("l");
    AWAIT(shows("8 east") && cursor_is_on("@"));
    screen_type("l");
    AWAIT(shows("7 east") && cursor_is_on("@"));
    screen_leave("Q");
}

static int count_of(char glyph, const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++)
        count += *text == glyph;
    return count;
}

/* Ctrl-L marks the end of the step's output. */
static const char *output_of_step(const char *key)
{
    static char output[4096];
    pty_forget();
    pty_type(key);
    pty_await("@");
    pty_type("\f");
    assert_true(pty_clears_within(PATIENCE_MS));
    const char *all = pty_output();
    const char *clear = strstr(all, ESC "[H" ESC "[");
    snprintf(output, sizeof output, "%.*s", (int)(clear - all), all);
    pty_await("help");
    return output;
}

enum { TWICE_NETHACKS_STEP = 110 }; /* In bytes; see docs/performance.md. */

TEST(a_step_in_a_lit_room_repaints_no_terrain)
{
    for (int i = 0; i < TERM_COUNT; i++) {
        stage_floor("#.........>#\n#..@.......#\n#..........#\n#..........#\n");
        pty_start(TERMS[i], "exec stairwell " DRAWN);
        pty_await("@");
        pty_await("help");
        output_of_step("l");
        const char *step = output_of_step("j");
        assert_int_equal(count_of('#', step), 0);
        assert_int_equal(count_of('.', step), 1);
        /* The colours that the redraw clears with are no part of the step. */
        const char *redraw = last_of(step, ESC "[38;5;");
        assert_in_range(redraw != NULL ? (size_t)(redraw - step) : strlen(step), 1,
                        TWICE_NETHACKS_STEP);
        pty_type("Q");
        assert_int_equal(pty_finish(), 0);
    }
}

static const char *wake_ups(void)
{
    return output_of("grep -e ^State -e ctxt_switches /proc/%d/status", (int)pty_pid());
}

/* A timer of up to a second would show. A busy machine can only hide one. */
TEST(an_idle_game_never_wakes)
{
    if (access("/proc/self/status", R_OK) != 0)
        skip();
    stage_floor(ROOM);
    pty_start(TERMS[0], "exec stairwell " DRAWN);
    pty_go_to(&SCREENS[0]);
    while (strstr(wake_ups(), "sleeping") == NULL || pty_read(50))
        continue;
    const char *before = wake_ups();
    assert_false(pty_read(1100));
    assert_string_equal(wake_ups(), before);
    pty_type("Q");
    assert_int_equal(pty_finish(), 0);
}

TEST(help_fits_one_screen_with_its_legend)
{
    stage_floor(ROOM);
    screen_play(DRAWN);
    screen_type("?");
    AWAIT(says(SAY_HELP_TITLE) && says(SAY_LEGEND_PRIZE) && says(SAY_DO_BACK));
    assert_false(shows(SAY(DO_MORE, .key = "PgDn").at));
    screen_leave("Q");
}

TEST(an_accent_takes_no_column)
{
    stage_floor(ROOM);
    screen_play("--map floor --seed cafe\u0301s");
    AWAIT(shows("Seed cafe\u0301s\n"));
    screen_leave("Q");
}

TEST(a_japanese_seed_lines_up)
{
    stage_floor(ROOM);
    screen_start(TERMS[1],
                 "LC_ALL=C stairwell --map floor --seed 階段の吹き抜けは長い長い長い名前");
    AWAIT(turn() == 0 && shows("Seed 階段の吹"));
    const int seed_column = place_of("階").x;
    /* The seed shifts by a column as the turn gains a digit, and is cut at the edge. */
    screen_type("lhlhlhlhlh");
    AWAIT(turn() == 10 && shows("Turn 10  Seed 階段の吹") && cursor_is_on("@"));
    assert_point(place_of("階"), seed_column + 1, 22);
    assert_between(place_of("~\n").x, 78, 79);
    const char *before = output_of("cat <<'END'\n%sEND", screen_text());
    screen_type("?");
    AWAIT(turn() < 0);
    screen_type(".\f");
    AWAIT(strcmp(screen_text(), before) == 0);
    /* With no turn there is no run to name, so the seed is printed. */
    screen_leave("RsQ");
    assert_true(shows("'階段の吹き抜けは長い長い長い名前'"));
}

RUN_TESTS(cmocka_unit_test(every_screen_lives_through_any_size_and_can_be_left_at_the_least),
          cmocka_unit_test(a_window_larger_than_any_screen_is_no_trouble),
          cmocka_unit_test(a_terminal_that_gives_no_size_has_that_of_its_terminfo),
          cmocka_unit_test(a_small_window_scrolls_and_a_smaller_one_gets_a_notice),
          cmocka_unit_test(exported_lines_and_columns_are_ignored),
          cmocka_unit_test(a_theme_paints_its_background_or_else_uses_no_black_or_white),
          cmocka_unit_test(no_colour_is_sent_when_none_is_wanted),
          cmocka_unit_test(printing_commands_send_codes_only_to_a_terminal_with_colours),
          cmocka_unit_test(all_is_ascii_unless_unicode_is_set),
          cmocka_unit_test(the_cursor_rests_on_the_hero_or_the_choice),
          cmocka_unit_test(the_surroundings_are_told_on_request_or_after_each_move),
          cmocka_unit_test(a_step_in_a_lit_room_repaints_no_terrain),
          cmocka_unit_test(an_idle_game_never_wakes),
          cmocka_unit_test(help_fits_one_screen_with_its_legend),
          cmocka_unit_test(an_accent_takes_no_column), cmocka_unit_test(a_japanese_seed_lines_up),
          cmocka_unit_test(the_linux_console_dims_what_is_faint))
