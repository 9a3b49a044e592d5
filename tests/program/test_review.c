/* The review and the hint in the real program. */
#include "support/runs.h"
#include "support/stage.h"

#include <jansson.h>

/* No hero can beat it, and its third blow kills. */
static const char BRUTE[] = "[brute]\nglyph = 9\nhp = 999\ndamage = 10-10\naccuracy = 100\n"
                            "floors = 1-1\nasleep = 0\nxp = 1\n";

/* Waits beside the brute until dead. */
static void die_on(const char *drawing)
{
    stage_floor(drawing);
    output_of("mkdir mod");
    write_file("mod/monsters.patch.ini", BRUTE);
    screen_play(DRAWN " --data mod");
    AWAIT(turn() == 0);
    while (!shows("HP 0/")) {
        const int before = turn();
        screen_type(before % 2 == 0 ? "." : "5");
        AWAIT(turn() > before);
    }
}

TEST(the_end_screen_names_a_way_out_and_a_key_goes_back_to_it)
{
    die_on("#>@9#\n");
    AWAIT(says(SAY_REVIEW_FOUND) && says(SAY_REVIEW_GO_BACK));
    json_t *review = json_loads(output_of("stairwell review --format json"), 0, NULL);
    int when = 0;
    int survived = 0;
    int tries = 0;
    const char *advice = NULL;
    assert_int_equal(json_unpack(review, "{si ss si si}", "turn", &when, "advice", &advice,
                                 "survived", &survived, "tries", &tries),
                     0);
    assert_string_equal(advice, "stepping west");
    assert_between(survived, tries * 3 / 4, tries);
    json_decref(review);
    const Text line = text_of(output_of("stairwell review | tr -d '\\n'"));
    assert_contains(screen_text(), line.at);

    screen_resize((Size){40, 12});
    AWAIT(!shows(line.at) && says(SAY_REVIEW_FOUND) && says(SAY_REVIEW_GO_BACK) && shows("@"));
    screen_resize((Size){80, 24});
    screen_type("t");
    AWAIT(turn() == when && says(SAY_STATUS_PRACTICE) && shows("Try stepping west"));
    screen_type("h>");
    AWAIT(shows("You won"));
    screen_leave("Q");
}

TEST(a_death_with_no_way_out_is_called_so)
{
    die_on("#9@9>#\n");
    AWAIT(says(SAY_REVIEW_NOTHING));
    screen_leave("tQ");
    assert_contains(output_of("stairwell review"), phrase(SAY_REVIEW_NOTHING));
    assert_contains(output_of("stairwell review --format json"), "{\"turn\":null,\"advice\":null,");
}

TEST(only_a_death_has_a_review_and_asking_shows_nothing_of_the_seed)
{
    scratch_enter();
    saved_run("7", 5);
    assert_refused(shell("stairwell review"), 1, "did not end in death");
    assert_refused(shell("stairwell review --format svg"), 2, "--format");
    output_of("test ! -e data/stairwell/scouted");
}

TEST(reviewing_the_bots_death_makes_a_real_run_of_the_seed_assisted)
{
    scratch_enter();
    const Path path = saved_run("7", 5);
    assert_contains(output_of("stairwell bot --seed 7 --style reckless --record run.jsonl "
                              "--format json && stairwell review ./run.jsonl"),
                    "\"died\"");
    Run *run = resume_run(path.at);
    give_up(run);
    assert_true(run->assisted);
    run_close(run);
}

TEST(a_death_in_the_first_release_is_reviewed)
{
    const Text found = words_of(SAY_REVIEW_FOUND);
    assert_contains(output_of("stairwell review \"$SOURCE/tests/fixtures/0.1.0/bot.jsonl\""),
                    found.at);
}

TEST(the_expert_answers_in_practice_alone_and_takes_no_turn)
{
    stage_floor(ROOM);
    screen_play(DRAWN " --floor 1");
    AWAIT(says(SAY_DO_HINT));
    screen_type("a");
    AWAIT(says(SAY_HINT) && turn() == 0);
    screen_leave("Q");
    static const char *const REAL[] = {"--seed 7", "daily"};
    for (int i = 0; i < COUNT_OF(REAL); i++) {
        screen_play("%s", REAL[i]);
        screen_resize((Size){140, 24});
        screen_type("a");
        AWAIT(says(SAY_HINT_REFUSED));
        assert_false(says(SAY_HINT) || says(SAY_DO_HINT));
        screen_leave("Q");
    }
}

RUN_TESTS(cmocka_unit_test(the_end_screen_names_a_way_out_and_a_key_goes_back_to_it),
          cmocka_unit_test(a_death_with_no_way_out_is_called_so),
          cmocka_unit_test(only_a_death_has_a_review_and_asking_shows_nothing_of_the_seed),
          cmocka_unit_test(reviewing_the_bots_death_makes_a_real_run_of_the_seed_assisted),
          cmocka_unit_test(a_death_in_the_first_release_is_reviewed),
          cmocka_unit_test(the_expert_answers_in_practice_alone_and_takes_no_turn))
