/* stairwell runs, stairwell scores and stairwell bot --record */
#include "store/scores.h"
#include "support/runs.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#define FIXTURES "\"$SOURCE\"/tests/fixtures/"

static void set_up(void)
{
    scratch_enter();
    output_of("mkdir -p data/stairwell/runs data/stairwell/finished");
}

TEST(with_nothing_to_list_they_say_so_and_write_nothing)
{
    scratch_enter();
    assert_string_equal(output_of("stairwell runs"), "No runs yet. 'stairwell' starts one.\n");
    assert_string_equal(output_of("stairwell scores"),
                        "No scores yet. 'stairwell' starts a run.\n");
    assert_string_equal(
        output_of("stairwell runs --format json; stairwell scores --format json; ls"), "");
}

TEST(runs_lists_the_latest_first)
{
    set_up();
    output_of("cd data/stairwell && head -12 " FIXTURES "run-1.jsonl >runs/迷宮.jsonl && "
              "cp " FIXTURES "run-1-drawn.jsonl finished/drawn.jsonl && "
              "cp " FIXTURES "run-1.jsonl finished/won.jsonl && "
              "touch -t 200101010000 runs/* && touch -t 200201010000 finished/drawn.jsonl");
    assert_string_equal(output_of("stairwell runs"), "Id     Kind  Seed  Floor  Turns  Outcome\n"
                                                     "won    bot   79       20    773  won\n"
                                                     "drawn  bot   Été       1     26  won\n"
                                                     "迷宮   bot   79       18     10  playing\n");
    assert_string_equal(output_of("stairwell runs --limit 1"),
                        "Id    Kind  Seed  Floor  Turns  Outcome\n"
                        "won   bot   79       20    773  won\n"
                        "迷宮  bot   79       18     10  playing\n"
                        "... and 1 more; --limit 0 shows all.\n");
    assert_string_equal(
        output_of("stairwell runs --format json | tail -1 | sed \"s,$XDG_DATA_HOME,DATA,\""),
        "{\"id\":\"迷宮\",\"path\":\"DATA/stairwell/runs/迷宮.jsonl\",\"seed\":\"79\",\"floor\":18,"
        "\"turns\":10,\"outcome\":\"playing\",\"kind\":\"bot\",\"damaged\":false}\n");
}

TEST(runs_hides_no_damaged_file_and_prints_no_name_raw)
{
#ifdef __APPLE__
    skip(); /* Its file system refuses a name that is not UTF-8. */
#endif
    set_up();
    output_of("cd data/stairwell/runs && echo hello >junk.jsonl && "
              "head -200 " FIXTURES
              "run-1.jsonl | sed 9s/turn/tern/ >\"$(printf 'a\\033\\377').jsonl\"");
    const Result text = shell("stairwell runs");
    assert_int_equal(text.status, 0);
    assert_contains(text.out, "a??  bot   79       18      6  playing (damaged)\n");
    assert_contains(text.err, "junk.jsonl: it is not a run file");
    const Result json = shell("stairwell runs --format json");
    assert_contains(json.out, "{\"id\":\"a??\",");
    assert_contains(json.out,
                    "\"turns\":6,\"outcome\":\"playing\",\"kind\":\"bot\",\"damaged\":true}");
    assert_contains(json.err, "junk.jsonl");
}

static void add_bests(const char *seed, const char *drawing, int floors)
{
    Choice choice = choice_of(seed, 1, NULL, drawing);
    for (int depth = 1; depth <= floors; depth++) {
        int before = 0;
        assert_true(bests_add(&choice, &(Arrival){depth, {"hp=9"}}, 500, &before));
        assert_true(bests_add(&choice, &(Arrival){depth, {"hp=9"}}, 20 * depth, &before));
    }
    choice_free(&choice);
}

TEST(scores_shows_each_kind_of_run_apart)
{
    set_up();
    output_of("sed '1!G;h;$!d' " FIXTURES "scores-1.jsonl >data/stairwell/scores.jsonl");
    add_bests("1", "@.>", 1);
    output_of("touch -t 200101010000 data/stairwell/bests/*");
    add_bests("7", NULL, 6);
    assert_string_equal(output_of("stairwell scores"),
                        "Real runs\n"
                        "#  Score  Floor  Turns  Seed  Date        Outcome\n"
                        "1  16108     20   4575  2     2027-01-02  won\n"
                        "2   8418     20   4201  7     2027-01-02  died: drake\n"
                        "3    146      2    301  迷宮  2027-01-02  gave up (assisted)\n"
                        "\n"
                        "Daily runs\n"
                        "#  Score  Floor  Turns  Seed        Date        Outcome\n"
                        "1   3357     12   2260  2027-01-02  2027-01-02  died: skeleton\n"
                        "\n"
                        "Practice\n"
                        "#  Score  Floor  Turns  Seed  Date        Outcome\n"
                        "1  13096  18-20    773  79    2027-01-02  won\n"
                        "\n"
                        "Runs on changed data or floors\n"
                        "#  Score  Floor  Turns  Seed  Date        Outcome\n"
                        "1      0      1      4  1     2027-01-02  won\n"
                        "\n"
                        "Fewest turns to clear a floor (floor: turns)\n"
                        "Seed 7             1: 20    2: 40   3: 60   4: 80   5: 100\n"
                        "                   6: 120\n"
                        "Seed 1 (changed)   1: 20\n");
    assert_string_equal(output_of("stairwell scores real --limit 1 | tail -n +3"),
                        "1  16108     20   4575  2     2027-01-02  won\n"
                        "... and 2 more; --limit 0 shows all.\n");
    output_of("stairwell scores --format json | cmp - " FIXTURES "scores-1.jsonl");
    char floors[256];
    snprintf(floors, sizeof floors,
             "{\"seed\":\"7\",\"floor\":6,\"turns\":120,\"custom\":false,\"dungeon\":%d,\"hero\":"
             "\"hp=9\"}\n"
             "{\"seed\":\"1\",\"floor\":1,\"turns\":20,\"custom\":true,\"dungeon\":%d,\"hero\":"
             "\"hp=9\"}\n",
             DUNGEON_NUMBER, DUNGEON_NUMBER);
    assert_string_equal(output_of("stairwell scores floors --format json | tail -2"), floors);
}

TEST(scores_tells_what_the_hero_was)
{
    set_up();
    output_of("sed -n '1s/}$/,\"level\":9,\"weapon\":\"axe+2\",\"armour\":null,"
              "\"relics\":[\"spur\",\"drum\"]}/p' " FIXTURES
              "scores-1.jsonl >data/stairwell/scores.jsonl");
    assert_contains(output_of("stairwell scores"),
                    "1  16108     20   4575  2     2027-01-02  won\n"
                    "                                          level 9, axe+2\n"
                    "                                          spur, drum\n");
    output_of("stairwell scores --format json | cmp - data/stairwell/scores.jsonl");
}

TEST(scores_reports_bad_lines_and_prints_no_text_raw)
{
    set_up();
    output_of("(printf '\\357\\273\\277'; sed '1s/^/x/; s/drake/\\\\u001b[2J/; s/$/\r/' " FIXTURES
              "scores-1.jsonl) >data/stairwell/scores.jsonl");
    const Result result = shell("stairwell scores");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "1   8418     20   4201  7     2027-01-02  died: ?[2J\n");
    assert_contains(result.err, "scores.jsonl: left out line 1: damaged");
    assert_int_equal(truncate("data/stairwell/scores.jsonl", (off_t)65 * 1024 * 1024), 0);
    assert_refused(shell("stairwell scores"), 1, "too large; the limit is 65536 KiB");
}

TEST(wrong_usage_is_refused)
{
    scratch_enter();
    assert_refused(shell("stairwell runs --format svg"), 2, "text, json");
    assert_refused(shell("stairwell runs --limit -1"), 2, "--limit must be");
    assert_refused(shell("stairwell scores best"), 2, "real, daily, practice, custom, floors");
    assert_refused(shell("stairwell bot --count 2 --record run"), 2, "a single run");
    assert_string_equal(output_of("ls"), "");
}

TEST(the_bot_records_the_run_that_it_reports)
{
    scratch_enter();
    const char *report = output_of("stairwell bot --seed 5 --floor 19 --format json --record run");
    assert_string_equal(report, output_of("stairwell bot --seed 5 --floor 19 --format json"));
    assert_string_equal(output_of("ls"), "run\n");

    Recording recording;
    RunSummary summary;
    Error error;
    assert_true(run_file_read("run", NULL, &recording, &error) &&
                recording_check(&recording, &error));
    assert_true(run_summarise("run", &summary, &error));
    assert_int_equal(summary.kind, RUN_BOT);
    char wanted[128];
    snprintf(wanted, sizeof wanted, "\"outcome\":\"%s\",\"floor\":%d,\"turns\":%d,",
             ENDING_NAMES[summary.ending], summary.depth, summary.turn);
    assert_contains(report, wanted);
    recording_free(&recording);
}

TEST(the_bot_replaces_only_a_recording_of_its_own)
{
    scratch_enter();
    output_of("stairwell bot --floor 19 --record run && stairwell bot --floor 20 --record run && "
              "stairwell bot --floor 20 --record fresh && cmp run fresh");
    const Path real = saved_run("3", 5);
    output_of("cp '%s' real; echo notes >notes", real.at);
    assert_refused(shell("stairwell bot --floor 20 --record real"), 1,
                   "not a recording of the bot");
    assert_refused(shell("stairwell bot --floor 20 --record notes"), 1,
                   "not a recording of the bot");
    assert_string_equal(output_of("cmp real '%s' && cat notes", real.at), "notes\n");
    assert_refused(shell("stairwell bot --floor 20 --record no/run"), 1,
                   text_fill("no/run: {text}", (Blanks){.text = strerror(ENOENT)}).at);
    assert_refused(shell("ulimit -f 1; stairwell bot --floor 20 --record big"), 1, strerror(EFBIG));

    output_of("head -3 fresh >run");
    Run *run = resume_run("run");
    assert_refused(shell("stairwell bot --floor 20 --record run"), 1, "in use by another process");
    run_close(run);
}

TEST(a_floor_is_listed_once_and_then_its_heroes)
{
    set_up();
    add_bests("7", NULL, 2);
    Choice choice = choice_of("7", 1, NULL, NULL);
    int before = 0;
    assert_true(bests_add(&choice, &(Arrival){2, {"hp=90 \033[2J"}}, 15, &before));
    choice_free(&choice);
    assert_string_equal(output_of("stairwell scores floors"),
                        "Fewest turns to clear a floor (floor: turns)\n"
                        "Seed 7   1: 20   2: 15\n"
                        "\n"
                        "Seed 7, floor 2, by hero\n"
                        "    40  hp=9\n"
                        "    15  hp=90 ?[2J\n");
}

RUN_TESTS(cmocka_unit_test(with_nothing_to_list_they_say_so_and_write_nothing),
          cmocka_unit_test(runs_lists_the_latest_first),
          cmocka_unit_test(runs_hides_no_damaged_file_and_prints_no_name_raw),
          cmocka_unit_test(scores_shows_each_kind_of_run_apart),
          cmocka_unit_test(scores_tells_what_the_hero_was),
          cmocka_unit_test(scores_reports_bad_lines_and_prints_no_text_raw),
          cmocka_unit_test(wrong_usage_is_refused),
          cmocka_unit_test(the_bot_records_the_run_that_it_reports),
          cmocka_unit_test(the_bot_replaces_only_a_recording_of_its_own),
          cmocka_unit_test(a_floor_is_listed_once_and_then_its_heroes))
