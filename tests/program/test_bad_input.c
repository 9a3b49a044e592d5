/* Whatever stands in place of a file, or in a name, the answer is quick and safe to show. */
#include "base/numbers.h"
#include "support/runs.h"

#include <errno.h>
#include <stdio.h>

/* Each way in for a file: where it lies, and a command that reads it. */
static const struct {
    const char *path, *command;
} INPUTS[] = {
    {"floor", "map --seed 1 --map floor"},     {"run", "replay --print run"},
    {"unfinished", "resume unfinished"},       {"mod/monsters.ini", "map --seed 1 --data mod"},
    {"config/stairwell/config.ini", "config"}, {"data/stairwell/scores.jsonl", "scores"},
};

/* `make` is a command that takes the path last. The inputs are tried side by side, since a pipe is
 * given a moment to get a writer. */
static void assert_each_is_refused(const char *make, const char *reason)
{
    char all[4096] = "mkdir -p mod config/stairwell data/stairwell;";
    scratch_enter();
    for (int i = 0; i < COUNT_OF(INPUTS); i++)
        snprintf(all + strlen(all), sizeof all - strlen(all),
                 "{ %s %s; stairwell %s 2>%d.err; echo $? >%d.status; } &", make, INPUTS[i].path,
                 INPUTS[i].command, i, i);
    assert_string_equal(output_of("%s wait", all), "");
    for (int i = 0; i < COUNT_OF(INPUTS); i++) {
        const Result result = shell("cat %d.err >&2; exit $(cat %d.status)", i, i);
        assert_refused(result, 1, INPUTS[i].path);
        if (strstr(result.err, "is not a file that a run can be saved to") == NULL)
            assert_contains(result.err, reason);
    }
}

TEST(a_folder_is_refused)
{
    assert_each_is_refused("mkdir", strerror(EISDIR));
}

TEST(a_pipe_that_nobody_writes_to_is_refused)
{
    assert_each_is_refused("mkfifo", "nothing was written to this pipe");
}

TEST(a_file_without_an_end_is_refused)
{
    assert_each_is_refused("ln -s /dev/zero", "too large; the limit is");
}

TEST(a_huge_file_is_refused)
{
    assert_each_is_refused("huge() { dd if=/dev/null of=$1 bs=1024 seek=5242880; }; huge",
                           "too large; the limit is");
}

TEST(a_slow_pipe_is_waited_for)
{
    assert_string_equal(
        output_of("{ sleep 0.7; echo '@>'; } | stairwell map --seed 1 --map /dev/stdin"),
        "####\n#@>#\n####\n");
}

/* ESC, BEL, CR, CSI as UTF-8, and CSI as a stray byte. */
#define HOSTILE "x\033]0;t\a\r\302\2332J\233y"

static void assert_is_safe(const char *output)
{
    char *text = strdup(output);
    for (const char *line = strtok(text, "\n"); line != NULL; line = strtok(NULL, "\n"))
        assert_true(text_is_plain(line));
    free(text);
}

static void assert_shows_safely(const char *command)
{
    const Result result = shell("h='" HOSTILE "'; stairwell %s 2>&1", command);
    assert_between(result.status, 0, 2);
    assert_contains(result.out, "]0;t");
    assert_is_safe(result.out);
}

TEST(no_argument_reaches_the_terminal_raw)
{
    static const char *const BEFORE[] = {
        "",         "--",       "resume ",         "replay ",        "scores ",
        "search ",  "runs ",    "search monster=", "search layout=", "bot --record absent/",
        "help ",    "--seed ",  "daily --date ",   "bot --style ",   "map --format ",
        "--map ",   "--data ",  "--layout ",       "--size ",        "--room-size ",
        "--floor ", "--loops ", "--shapes ",       "map --view ",    "search house --count "};
    scratch_enter();
    for (int i = 0; i < COUNT_OF(BEFORE); i++) {
        char command[64];
        snprintf(command, sizeof command, "%s\"$h\"", BEFORE[i]);
        assert_shows_safely(command);
    }
}

TEST(no_name_of_a_run_reaches_the_terminal_raw)
{
    scratch_enter();
    const Path path = saved_run("1", 3);
    output_of("cd data/stairwell/runs; cp %s '" HOSTILE ".jsonl'; mv %s 'c1\302\233.jsonl'; "
              "echo junk >'bad" HOSTILE ".jsonl'",
              path.at, path.at);
    assert_shows_safely("runs");
    assert_shows_safely("runs --format json");
    assert_shows_safely("resume \"bad$h\"");
    assert_shows_safely("replay --check \"bad$h\"");
    assert_contains(output_of("stairwell runs --format json"), "\"id\":\"c1\\u009B\"");
}

TEST(no_text_of_a_file_reaches_the_terminal_raw)
{
    scratch_enter();
    output_of("mkdir -p mod config/stairwell data/stairwell");
    write_file("mod/monsters.ini", "[rat]\nx\033]0;t\302\233 = 1\n");
    assert_shows_safely("map --data mod");
    write_file("config/stairwell/config.ini", "[keys]\nx\033]0;t\302\233 = a\n");
    assert_shows_safely("config");
    write_file("floor", "@.\033>\n");
    const Result drawn = shell("stairwell map --map floor");
    assert_refused(drawn, 1, "floor:1:3");
    assert_is_safe(drawn.err);
    write_file("data/stairwell/scores.jsonl",
               "{\"format\":1,\"id\":\"\\u009b\",\"kind\":\"real\",\"seed\":\"1\",\"outcome\":"
               "\"died\",\"cause\":\"\\u001b]0;t\",\"first_floor\":1,\"floor\":1,\"turns\":1,"
               "\"score\":1,\"assisted\":false,\"date\":\"\\u001b[2J\"}\n");
    assert_shows_safely("scores");
    assert_shows_safely("scores --format json");
}

RUN_TESTS(cmocka_unit_test(a_folder_is_refused),
          cmocka_unit_test(a_pipe_that_nobody_writes_to_is_refused),
          cmocka_unit_test(a_file_without_an_end_is_refused),
          cmocka_unit_test(a_huge_file_is_refused), cmocka_unit_test(a_slow_pipe_is_waited_for),
          cmocka_unit_test(no_argument_reaches_the_terminal_raw),
          cmocka_unit_test(no_name_of_a_run_reaches_the_terminal_raw),
          cmocka_unit_test(no_text_of_a_file_reaches_the_terminal_raw))
