/* make install, the manual and the completions. */
#include "base/numbers.h"
#include "settings/settings.h"
#include "support/runs.h"

#include <stdio.h>

#define SHARE "\"the stage/opt/game/share\""

/* Takes the program under test as it is, whatever it was built with. */
static void make(const char *goal)
{
    output_of("program=$(command -v stairwell); umask 077; "
              "${GNU_MAKE:-make} -C \"$SOURCE\" %s -o \"$program\" BUILD=\"${program%%/*}\" "
              "PREFIX=/opt/game DESTDIR=\"$PWD/the stage\"",
              goal);
}

/* Installs it, and returns the manual's source with its escapes undone. */
static const char *manual(void)
{
    scratch_enter();
    make("install");
    return output_of("sed -e 's/\\\\-/-/g; s/\\\\(aq/'\\''/g; s/\\\\&//; s/\\\\f.//g' " SHARE
                     "/man/man6/stairwell.6 | tee manual");
}

TEST(uninstall_takes_away_all_that_install_put_there)
{
    scratch_enter();
    make("install");
    output_of("cd " SHARE " && diff -r stairwell/data \"$SOURCE/data\" && ls man/man6/stairwell.6 "
              "bash-completion/completions/stairwell zsh/site-functions/_stairwell "
              "fish/vendor_completions.d/stairwell.fish doc/stairwell/modding.md");
    assert_string_equal(output_of("find 'the stage' ! -perm -o=r"), "");
    assert_contains(output_of("'the stage/opt/game/bin/stairwell' --version"), VERSION);

    output_of("touch " SHARE "/stairwell/mine");
    make("uninstall");
    assert_string_equal(output_of("find 'the stage' -type f"),
                        "the stage/opt/game/share/stairwell/mine\n");
}

TEST(installed_pages_link_only_to_what_is_installed)
{
    scratch_enter();
    make("install");
    const char *targets =
        output_of("cd " SHARE "/doc/stairwell && cat ./*.md | grep -o ']([^#)][^#)]*' | cut -c3- | "
                  "grep -v '^https:' | sort -u | xargs ls");
    assert_contains(targets, "modding.md\n");
}

TEST(the_manual_has_every_command_option_key_and_variable)
{
    const char *text = manual();
    assert_lacks(text, "@");
    assert_lacks(text, "the stage");
    assert_contains(text, "/opt/game/share/stairwell/data");
    assert_contains(text, ".TP\n--room-size MIN-MAX\nthe sides of rooms");
    assert_string_equal(output_of("sed -n 's/^.SS stairwell \\([a-z][a-z]*\\) .*/\\1/p' manual"),
                        output_of("stairwell --complete '' | sed 1d | cut -f 1"));
    assert_string_equal(
        output_of("sed -n '/^.SH OPTIONS/,/^.SH KEYS/s/^--\\([a-z-]*\\).*/\\1/p' manual | sort"),
        output_of("sed -n 's/.*OPTION_.* = {\"\\([a-z-]*\\)\".*/\\1/p' "
                  "\"$SOURCE/src/cli/arguments.c\" | sort"));
    output_of("for name in $(grep -rhoE 'getenv\\(\"[A-Z_]+' \"$SOURCE/src\" | cut -d '\"' -f 2); "
              "do grep -x \".B $name\" manual || exit; done");

    const Settings settings = settings_default();
    for (int action = ACTION_WAIT; action < ACTION_COUNT; action++) {
        const KeyLabel key = key_label(settings_key(&settings, (Action)action));
        char entry[64];
        snprintf(entry, sizeof entry, ".TP\n.B %s\n", key.at);
        assert_contains(text, entry);
    }
}

TEST(the_examples_of_the_manual_work)
{
    manual();
    const char *output =
        output_of("sed -n '/^.SH EXAMPLES/,$s/^  //p' manual | sed 's,/opt,the stage&,' | sh -e");
    assert_contains(output, "Turn 10");
    output_of("test -f mymod/monsters.ini");
}

static void assert_completes(const char *words, const char *expected)
{
    assert_string_equal(output_of("stairwell --complete %s | cut -f 1 | tr '\\n' ' '", words),
                        expected);
}

TEST(completion_knows_what_may_come_next)
{
    scratch_enter();
    assert_completes("daily -", "nothing --date --data --help ");
    assert_completes("--data map daily ''", "nothing --date --data --help ");
    assert_completes("map --format ''", "nothing text json tiled svg ");
    assert_completes("--seed=1 bot --format=j", "nothing text json ");
    assert_completes("bot --style ''", "nothing careful reckless expert ");
    assert_completes("scores --limit 3 ''", "nothing real daily practice custom floors ");
    assert_completes("scores real ''", "nothing --format --limit --data --help ");
    assert_completes("--map ''", "files ");
    assert_completes("map --data=", "folders ");
    assert_completes("map --unknown=", "nothing ");
}

/* What bash offers for the last of these words, whose end is `part`. */
static const char *bash_offers(const char *setup, const char *words, const char *part)
{
    return output_of("bash -c '%s; . \"$SOURCE/docs/completions/stairwell.bash\"; COMP_WORDS=(%s); "
                     "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _stairwell stairwell %s; "
                     "echo \"${COMPREPLY[@]}\"' 2>&1",
                     setup, words, part);
}

TEST(bash_completes_with_or_without_compopt)
{
    if (shell("command -v bash").status != 0)
        skip();
    assert_string_equal(bash_offers(":", "stairwell map --format = t", "t"), "text tiled\n");
    /* As bash 3.2 has it. */
    assert_string_equal(bash_offers("enable -n compopt", "stairwell map --format=t", "t"),
                        "text tiled\n");
    assert_string_equal(bash_offers("enable -n compopt", "stairwell map --data m", "m"), "\n");
}

TEST(the_release_holds_the_source_and_its_dot_files)
{
    scratch_enter();
    output_of(
        "${GNU_MAKE:-make} -C \"$SOURCE\" dist BUILD=\"$PWD\" && tar -xzf stairwell-*.tar.gz && "
        "cd stairwell-" VERSION " && diff -r src \"$SOURCE/src\" && ls .gitattributes .ci/run");
}

TEST(help_names_every_value_that_is_completed)
{
    output_of("for option in layout shapes format style; do "
              "  for value in $(stairwell --complete map --$option '' | sed 1d); do "
              "    stairwell bot --help | grep -e \"--$option .*$value\" || exit; "
              "done; done");
}

TEST(resume_completes_only_unfinished_runs)
{
    scratch_enter();
    const Path path = saved_run("old mill", 3);
    output_of("cd data/stairwell; mkdir finished; cp %s finished/done.jsonl; "
              "cp %s 'runs/\033[2J.jsonl'; mv %s runs/open.jsonl",
              path.at, path.at, path.at);
    assert_string_equal(output_of("stairwell --complete resume ''"),
                        "files\nopen\treal, seed old mill, floor 1, playing\n");
    assert_contains(output_of("stairwell --complete replay ''"), "\ndone\t");
}

RUN_TESTS(cmocka_unit_test(uninstall_takes_away_all_that_install_put_there),
          cmocka_unit_test(installed_pages_link_only_to_what_is_installed),
          cmocka_unit_test(the_manual_has_every_command_option_key_and_variable),
          cmocka_unit_test(the_examples_of_the_manual_work),
          cmocka_unit_test(completion_knows_what_may_come_next),
          cmocka_unit_test(bash_completes_with_or_without_compopt),
          cmocka_unit_test(the_release_holds_the_source_and_its_dot_files),
          cmocka_unit_test(help_names_every_value_that_is_completed),
          cmocka_unit_test(resume_completes_only_unfinished_runs))
