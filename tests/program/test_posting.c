/* replay --format summary and --format cast. */
#include "base/text.h"
#include "support/runs.h"
#include "support/stage.h"

#include <jansson.h>
#include <stdio.h>

#define ODD_SEED "'\"\\033[2j {n} %%s 迷宮迷宮迷宮迷宮迷宮迷宮迷宮'"

static void assert_plain_lines_fit(const char *text)
{
    for (const char *end; (end = strchr(text, '\n')) != NULL; text = end + 1) {
        char *line = strndup(text, (size_t)(end - text));
        assert_true(text_is_plain(line));
        assert_between(text_columns(line), 0, 80);
        free(line);
    }
}

TEST(a_summary_tells_the_result_the_hero_and_each_floor)
{
    scratch_enter();
    Run *run = start_run("7", RUN_REAL);
    while (run->game.depth == 1)
        play_turns(run, 1);
    const Text first = SAY(SUMMARY_FLOOR, .n = 1, .m = run->game.turn);
    const Text kills = SAY(SUMMARY_KILLS, .n = run->game.hero.kills);
    const Content *content = run->recording.choice.content;
    KindId relic = 1;
    while (content->kinds[relic].class != CLASS_RELIC)
        relic++;
    run->game.hero.relics[0] = relic;
    const Text worn = SAY(SUMMARY_RELIC, .item = content->kinds[relic].name);
    give_up(run);
    const Text last = text_of(last_message(run));
    run_close(run);

    const char *summary = output_of("stairwell replay --format summary");
    const char *const parts[] = {"You gave up on floor 2.", "\nSeed 7\n", first.at, kills.at,
                                 "\nFloor 2: turns 1,",     worn.at,      last.at,  "@"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_contains(summary, parts[i]);
}

TEST(a_summary_fits_with_a_wide_seed_and_the_largest_floor)
{
    scratch_enter();
    const char *summary =
        output_of("stairwell bot --seed " ODD_SEED " --size 200x60 --style reckless --record run "
                  ">/dev/null; stairwell replay ./run --format summary");
    assert_plain_lines_fit(summary);
    assert_contains(summary, "\"\\033[2j {n} %s 迷宮");
    assert_contains(last_of(summary, phrase(SAY_SUMMARY_MAP)), "@");
}

TEST(a_summary_shows_nothing_unseen)
{
    stage_floor("#@..#####\n###.#.r>#\n###...###\n");
    screen_play(DRAWN);
    screen_leave(".Q");
    const char *summary = output_of("stairwell replay --format summary");
    assert_contains(summary, "Unfinished, on floor 1.");
    const char *map = last_of(summary, phrase(SAY_SUMMARY_MAP));
    assert_contains(map, "#@..#");
    assert_null(strpbrk(map, "r>"));
}

/* Writes the bytes of a cast to a file, and returns how many turns it has. */
static int unpack_cast(const char *cast, const char *path, size_t *most_after_first)
{
    FILE *file = fopen(path, "w");
    int lines = 0;
    double time = -1;
    for (const char *end; (end = strchr(cast, '\n')) != NULL; cast = end + 1, lines++) {
        json_t *line = json_loadb(cast, (size_t)(end - cast), 0, NULL);
        const double before = time;
        const char *kind = NULL;
        const char *bytes = NULL;
        if (lines == 0) {
            assert_int_equal(json_integer_value(json_object_get(line, "version")), 2);
            assert_int_equal(json_integer_value(json_object_get(line, "width")), 80);
            assert_int_equal(json_integer_value(json_object_get(line, "height")), 24);
        } else {
            assert_int_equal(json_unpack(line, "[Fss!]", &time, &kind, &bytes), 0);
            assert_true(time > before && strcmp(kind, "o") == 0);
            fputs(bytes, file);
            if (lines > 1 && strlen(bytes) > *most_after_first)
                *most_after_first = strlen(bytes);
        }
        json_decref(line);
    }
    fclose(file);
    return lines - 2;
}

TEST(a_cast_ends_on_the_screen_that_print_gives)
{
    scratch_enter();
    output_of("stairwell bot --seed " ODD_SEED " --style reckless --record run");
    size_t most = 0;
    unpack_cast(output_of("stairwell replay ./run --format cast"), "bytes", &most);
    output_of("grep -q '38;5;' bytes");
    const char *printed = output_of("stairwell replay ./run --print | sed '$d'");
    screen_start("xterm-256color", "cat bytes; read line");
    AWAIT(shows(printed));
    screen_leave("\r");
}

TEST(a_cast_of_a_floor_has_its_turns_and_sends_only_what_changes)
{
    scratch_enter();
    Run *run = start_run("7", RUN_REAL);
    while (run->game.depth == 1)
        play_turns(run, 1);
    const int arrival = run->game.turn;
    give_up(run);
    run_close(run);
    size_t most = 0;
    assert_int_equal(
        unpack_cast(output_of("stairwell replay --format cast --floor 1"), "bytes", &most),
        arrival);

    stage_floor(ROOM);
    screen_play(DRAWN);
    screen_leave("...Q");
    most = 0;
    assert_int_equal(unpack_cast(output_of("stairwell replay --format cast"), "bytes", &most), 4);
    assert_between(most, 1, 200);
}

TEST(a_format_refuses_options_that_it_would_ignore)
{
    scratch_enter();
    saved_run("7", 5);
    assert_refused(shell("stairwell replay --format json"), 2, "summary, cast");
    assert_refused(shell("stairwell replay --format cast --print"), 2, "--print");
    assert_refused(shell("stairwell replay --format cast --check"), 2, "--check");
    assert_refused(shell("stairwell replay --format summary --floor 1"), 2, "--floor");
    assert_refused(shell("stairwell replay --format summary --turn 1"), 2, "--turn");
}

RUN_TESTS(cmocka_unit_test(a_summary_tells_the_result_the_hero_and_each_floor),
          cmocka_unit_test(a_summary_fits_with_a_wide_seed_and_the_largest_floor),
          cmocka_unit_test(a_summary_shows_nothing_unseen),
          cmocka_unit_test(a_cast_ends_on_the_screen_that_print_gives),
          cmocka_unit_test(a_cast_of_a_floor_has_its_turns_and_sends_only_what_changes),
          cmocka_unit_test(a_format_refuses_options_that_it_would_ignore))
