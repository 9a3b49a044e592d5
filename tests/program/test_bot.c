/* stairwell bot, as a user calls it. */
#include "content/content.h"
#include "support/json_lines.h"
#include "support/program.h"
#include "support/test.h"

#include <jansson.h>
#include <stdio.h>

enum { RUNS = 12, FIRST_SEED = 40 };

static json_t *runs_of(const char *options)
{
    return json_lines(output_of("stairwell bot --format json %s", options));
}

typedef struct {
    const char *seed, *outcome;
    int floor, turns;
    json_t *cause, *relics, *kills;
} Line;

static Line line_at(json_t *runs, int index)
{
    Line line;
    assert_int_equal(json_unpack(json_array_get(runs, (size_t)index), "{ss ss si si so so so !}",
                                 "seed", &line.seed, "outcome", &line.outcome, "floor", &line.floor,
                                 "turns", &line.turns, "cause", &line.cause, "relics", &line.relics,
                                 "kills", &line.kills),
                     0);
    return line;
}

TEST(json_is_a_line_for_each_seed_and_the_text_sums_it_up)
{
    json_t *runs = runs_of("--seed 40 --count 12");
    assert_int_equal(json_array_size(runs), RUNS);
    const char *summary = output_of("stairwell bot --seed 40 --count 12 | tr -s ' '");
    char expected[100];
    int wins = 0;
    int died_on[LAST_DEPTH + 1] = {0};
    for (int i = 0; i < RUNS; i++) {
        const Line line = line_at(runs, i);
        snprintf(expected, sizeof expected, "%d", FIRST_SEED + i);
        assert_string_equal(line.seed, expected);
        assert_true(line.turns > 0);
        const bool won = json_is_null(line.cause);
        assert_string_equal(line.outcome, won ? "won" : "died");
        assert_between(line.floor, won ? LAST_DEPTH : 1, LAST_DEPTH);
        wins += won;
        died_on[line.floor] += !won;
        if (!won) {
            snprintf(expected, sizeof expected, "\n%s ", json_string_value(line.cause));
            assert_contains(summary, expected);
        }
    }
    snprintf(expected, sizeof expected,
             "12 careful runs from seed 40: %d won (%.1f%%), %d died, 0 stuck\n", wins,
             100.0 * wins / (double)RUNS, RUNS - wins);
    assert_contains(summary, expected);
    for (int depth = 1, alive = RUNS; depth <= LAST_DEPTH && alive > 0; alive -= died_on[depth++]) {
        snprintf(expected, sizeof expected, "\n %d %d %.1f%% %d ", depth, alive,
                 100.0 * (alive - died_on[depth]) / alive, died_on[depth]);
        assert_contains(summary, expected);
    }
    json_decref(runs);
}

static bool holds(const json_t *relics, const json_t *relic)
{
    bool found = false;
    for (size_t i = 0; i < json_array_size(relics); i++)
        found |= json_equal(json_array_get(relics, i), relic) != 0;
    return found;
}

TEST(the_text_sums_up_the_relics_and_kills_of_the_json)
{
    json_t *runs = runs_of("--seed 40 --count 12");
    const json_t *relic = json_array_get(line_at(runs, 0).relics, 0);
    int kills[4] = {0};
    int holders = 0;
    int winners = 0;
    for (int i = 0; i < RUNS; i++) {
        const Line line = line_at(runs, i);
        int by[4];
        assert_int_equal(json_unpack(line.kills, "{si si si si !}", "blow", &by[0], "item", &by[1],
                                     "ground", &by[2], "monster", &by[3]),
                         0);
        for (int way = 0; way < 4; way++)
            kills[way] += by[way];
        holders += holds(line.relics, relic);
        winners += holds(line.relics, relic) && json_is_null(line.cause);
        if (json_is_null(line.cause))
            assert_int_equal(json_array_size(line.relics), 5);
    }
    const char *summary = output_of("stairwell bot --seed 40 --count 12 | tr -s ' '");
    const double all = kills[0] + kills[1] + kills[2] + kills[3];
    char expected[100];
    snprintf(expected, sizeof expected,
             "Kills by blow %.1f%%, item %.1f%%, ground %.1f%%, monster %.1f%%.\n",
             100.0 * kills[0] / all, 100.0 * kills[1] / all, 100.0 * kills[2] / all,
             100.0 * kills[3] / all);
    assert_contains(summary, expected);
    snprintf(expected, sizeof expected, "\n%s %d %.1f%%\n", json_string_value(relic), holders,
             100.0 * winners / holders);
    assert_contains(summary, expected);
    json_decref(runs);
}

TEST(a_seed_plays_the_same_alone_or_among_others)
{
    assert_string_equal(output_of("stairwell bot --format json --count 3 | tail -n 1"),
                        output_of("stairwell bot --format json --seed 3"));
}

TEST(threads_do_not_change_the_runs)
{
    const char *const command = "stairwell bot --seed Moria --floor 17 --count 20";
    assert_string_equal(output_of("%s --jobs 5", command), output_of("%s --jobs 1", command));
    assert_string_equal(output_of("%s --format json --jobs 3", command),
                        output_of("%s --format json --jobs 1", command));
    assert_string_equal(
        output_of("stairwell bot --format json --count 10000000 --jobs 2 | head -n 1"),
        output_of("stairwell bot --format json"));
}

TEST(the_style_and_the_floor_are_heeded)
{
    assert_string_not_equal(output_of("stairwell bot --format json --style reckless"),
                            output_of("stairwell bot --format json --style careful"));
    write_file("den.txt", "@.r.>\n");
    assert_contains(output_of("stairwell bot --map den.txt --style expert"), "1 expert run from");
    assert_contains(output_of("stairwell bot --floor 19 --style reckless --count 3 | tr -s ' '"),
                    "Share\n 19 3 ");
}

TEST(a_drawn_floor_is_won_at_its_stairs)
{
    scratch_enter();
    write_file("walk.txt", "@...>\n");
    assert_string_equal(
        output_of("stairwell bot --map walk.txt --format json"),
        "{\"seed\":\"1\",\"outcome\":\"won\",\"floor\":1,\"turns\":5,\"cause\":null,"
        "\"relics\":[],\"kills\":{\"blow\":0,\"item\":0,\"ground\":0,\"monster\":0}}\n");
}

TEST(wrong_options_are_refused)
{
    assert_refused(shell("stairwell bot --style timid"), 2, "careful");
    assert_refused(shell("stairwell bot --format svg"), 2, "json");
    assert_refused(shell("stairwell bot --count 0"), 2, "--count");
    assert_refused(shell("stairwell bot --size 201x60"), 2, "200x60");
}

TEST(causes_that_share_an_id_share_a_row)
{
    scratch_enter();
    write_file("den.txt", "@Z.>\n");
    output_of("mkdir mod");
    write_file("mod/monsters.ini",
               "[poison]\nglyph = Z\nhp = 999\ndamage = 1-3\nxp = 1\naccuracy = 200\n"
               "trick = inflicts\ncondition = poisoned\n");
    assert_contains(output_of("stairwell bot --data mod --map den.txt --count 20 | tr -s ' '"),
                    "Share\npoison 20 100.0% ");
}

RUN_TESTS(cmocka_unit_test(json_is_a_line_for_each_seed_and_the_text_sums_it_up),
          cmocka_unit_test(the_text_sums_up_the_relics_and_kills_of_the_json),
          cmocka_unit_test(a_seed_plays_the_same_alone_or_among_others),
          cmocka_unit_test(threads_do_not_change_the_runs),
          cmocka_unit_test(the_style_and_the_floor_are_heeded),
          cmocka_unit_test(a_drawn_floor_is_won_at_its_stairs),
          cmocka_unit_test(wrong_options_are_refused),
          cmocka_unit_test(causes_that_share_an_id_share_a_row))
