/* What 0.1.0 printed, and mods written by its manual. That program made all of fixtures/0.1.0. */
#include "support/runs.h"

#include <jansson.h>
#include <stdio.h>

#define OLD "\"$SOURCE\"/tests/fixtures/0.1.0/"

/* Whether `now` is `old`, but for keys that its objects have gained. */
static bool keeps(json_t *now, json_t *old)
{
    bool kept =
        json_typeof(now) == json_typeof(old) && json_array_size(now) == json_array_size(old);
    for (size_t i = 0; kept && i < json_array_size(old); i++)
        kept = keeps(json_array_get(now, i), json_array_get(old, i));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(old, key, value)
    {
        kept = kept && json_object_get(now, key) != NULL && keeps(json_object_get(now, key), value);
    }
    return kept && (json_is_object(old) || json_is_array(old) || json_equal(now, old));
}

static void assert_lines_kept(const char *now, const char *old)
{
    assert_string_not_equal(old, "");
    for (; *old != '\0'; old = strchr(old, '\n') + 1, now = strchr(now, '\n') + 1) {
        json_t *lines[] = {json_loads(now, JSON_DISABLE_EOF_CHECK, NULL),
                           json_loads(old, JSON_DISABLE_EOF_CHECK, NULL)};
        if (lines[0] == NULL || !keeps(lines[0], lines[1]))
            fail_msg("%.60s... is now %.*s", old, (int)strcspn(now, "\n"), now);
        json_decref(lines[0]);
        json_decref(lines[1]);
    }
    assert_string_equal(now, "");
}

TEST(its_data_folder_is_listed_and_replayed_and_left_as_it_was)
{
    scratch_enter();
    output_of("mkdir -p data && cp -R " OLD "home data/stairwell");
    assert_lines_kept(output_of("stairwell runs --format json | LC_ALL=C sort"),
                      output_of("LC_ALL=C sort " OLD "runs.jsonl"));
    assert_lines_kept(output_of("stairwell scores --format json | sort"),
                      output_of("sed 's/\"format\":1,//' " OLD "home/scores.jsonl | sort"));
    assert_lines_kept(output_of("stairwell scores floors --format json | sort"),
                      output_of("cat " OLD "home/bests/* | sed 's/\"custom\":[a-z]*,//' | sort"));
    output_of("set -e; for run in data/stairwell/*/*-*.jsonl; do "
              "stairwell replay --print $run | grep Floor; done");
    output_of("rm -rf data/stairwell/scouted && diff -r " OLD "home data/stairwell");
}

TEST(its_settings_are_kept)
{
    scratch_enter();
    output_of("mkdir -p config/stairwell && cp " OLD "config.ini config/stairwell");
    const char *settings = output_of("stairwell config");
    assert_contains(settings, "\ntheme = light\n");
    assert_contains(settings, "\nhints = no\n");
    assert_contains(settings, "\npreset = wasd\n");
}

TEST(its_data_gives_its_floors_under_the_same_keys)
{
    assert_lines_kept(output_of("n=0; while [ $((n += 1)) -le 20 ]; do stairwell map --data " OLD
                                "data --seed $n --floor $n --format json; done"),
                      output_of("cat " OLD "floors.jsonl"));
}

TEST(with_its_data_its_recordings_play_the_same)
{
    output_of("stairwell replay --check --data " OLD "data " OLD "bot.jsonl");
    output_of("stairwell replay --check --data " OLD "data " OLD
              "home/practice/20270104-162339.jsonl");
    output_of("stairwell replay --check " OLD "../run-1-drawn.jsonl");
    output_of("stairwell replay --check " OLD "home/practice/20270104-162338-3.jsonl");
}

TEST(each_layout_digs_the_same_walls)
{
    assert_string_equal(
        output_of("while read -r sum options; do echo $(stairwell map --seed 1 --count 10 "
                  "--bare $options | cksum | cut -d' ' -f1) $options; done <" OLD "walls.txt"),
        output_of("cat " OLD "walls.txt"));
}

static void assert_mod_plays(void)
{
    assert_contains(output_of("stairwell bot --data mod --seed 1 --format json"), "\"outcome\"");
    output_of("stairwell bot --data mod --seed 1 --floor 20");
}

TEST(each_of_its_files_plays_alone_and_only_floors_move_a_wall)
{
    static const char WALLS[] =
        "for n in 1 5 10 15 20; do stairwell map --seed 1 --count 5 --floor $n --bare";
    const char *const files[] = {"monsters.ini", "items.ini", "floors.ini", "*"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        scratch_enter();
        output_of("mkdir mod && cp " OLD "data/%s mod", files[i]);
        assert_mod_plays();
        if (i < 2)
            assert_string_equal(output_of("%s --data mod; done", WALLS),
                                output_of("%s; done", WALLS));
    }
}

TEST(the_frog_of_its_manual_turns_up)
{
    scratch_enter();
    output_of("mkdir mod && for file in monsters.ini items.ini; do cat " OLD "data/$file " OLD
              "frog/$file >mod/$file; done");
    assert_string_not_equal(
        output_of("stairwell search --data mod --limit 1 'floor=1 monster=frog item=roots'"), "");
    assert_mod_plays();
}

TEST(a_monster_may_have_any_glyph_that_it_could_and_wins_in_a_drawing)
{
    scratch_enter();
    output_of("mkdir mod");
    for (int glyph = '!'; glyph <= '~'; glyph++) {
        if (strchr("!#$%&()*+,./>?@[", glyph) != NULL)
            continue;
        char text[128];
        const char quote = glyph == '"' ? '\'' : '"';
        snprintf(text, sizeof text, "[eel]\nglyph = %c%c%c\nhp = 1\ndamage = 1\n", quote, glyph,
                 quote);
        write_file("mod/monsters.ini", text);
        snprintf(text, sizeof text, "@.%c.>\n", glyph);
        Choice choice = choice_of("1", 1, "mod", text);
        Run *run = run_start(&choice, RUN_CUSTOM);
        assert_int_equal(run->game.creature_count, 2);
        run_close(run);
    }
}

RUN_TESTS(cmocka_unit_test(its_data_folder_is_listed_and_replayed_and_left_as_it_was),
          cmocka_unit_test(its_settings_are_kept),
          cmocka_unit_test(its_data_gives_its_floors_under_the_same_keys),
          cmocka_unit_test(with_its_data_its_recordings_play_the_same),
          cmocka_unit_test(each_layout_digs_the_same_walls),
          cmocka_unit_test(each_of_its_files_plays_alone_and_only_floors_move_a_wall),
          cmocka_unit_test(the_frog_of_its_manual_turns_up),
          cmocka_unit_test(a_monster_may_have_any_glyph_that_it_could_and_wins_in_a_drawing))
