/* Going on from the data folder that 0.1.0 left. That program made all of fixtures/0.1.0. */
#include "store/scores.h"
#include "support/runs.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define FIXTURES "\"$SOURCE\"/tests/fixtures/"
#define HOME "data/stairwell/"
#define REAL HOME "runs/20270104-162338.jsonl"
#define CUSTOM HOME "practice/20270104-162338-3.jsonl"
#define TAKEN_OVER HOME "practice/20270104-162339.jsonl"

static const struct {
    const char *path;
    RunKind kind;
    int depth, turn;
} UNFINISHED[] = {
    {REAL, RUN_REAL, 1, 3},
    {HOME "runs/daily-2027-01-02.jsonl", RUN_DAILY, 1, 3},
    {HOME "practice/20270104-162338-2.jsonl", RUN_PRACTICE, 20, 1},
    {CUSTOM, RUN_CUSTOM, 1, 3},
    {TAKEN_OVER, RUN_PRACTICE, 2, 164},
};

static Error error;

static void set_up(void)
{
    scratch_enter();
    output_of("mkdir -p data && cp -R " FIXTURES "0.1.0/home data/stairwell && cp " REAL " old");
}

static void wait_a_turn(Run *run)
{
    assert_int_equal(run_play(run, (Command){.kind = COMMAND_WAIT}), ACCEPTED);
}

static void assert_holds(const char *path, const Run *run)
{
    assert_false(run_is_unsaved(run));
    assert_file_is(path, run->recording.bytes, run->recording.length);
    assert_contains(output_of("head -n 1 %s", path), "\"format\":2,\"dungeon\":1,");
    assert_string_equal(output_of("find . -name '.stairwell-*'"), "");
}

/* Takes the stairs with no walk and no fight, which no change of balance can prevent. */
static void go_down(Run *run)
{
    Game *game = &run->game;
    for (int i = HERO + 1; i < game->creature_count; i++)
        game->creatures[i] = (Creature){0};
    game->creatures[HERO].at = game->stairs;
    game->hero.has_prize = game->last_floor;
    game->locked = false;
    assert_int_equal(run_play(run, (Command){.kind = COMMAND_DESCEND}), ACCEPTED);
}

/* Replaces the first `from` in a run file, and mends its sums. */
static void edit(const char *path, const char *from, const char *to)
{
    const FileBytes file = bytes_of(path);
    forge(path, file.bytes, strstr(file.bytes, from), strlen(from), to);
    free(file.bytes);
}

TEST(each_kind_stays_as_it_is_until_a_turn_and_then_goes_on_to_a_win)
{
    static Game saved;
    set_up();
    for (int i = 0; i < COUNT_OF(UNFINISHED); i++) {
        const char *path = UNFINISHED[i].path;
        output_of("cp %s before", path);
        Run *run = resume_run(path);
        run_sync(run);
        output_of("cmp before %s", path);
        assert_int_equal(run->recording.kind, UNFINISHED[i].kind);
        assert_int_equal(run->game.depth, UNFINISHED[i].depth);
        assert_int_equal(run->game.turn, UNFINISHED[i].turn);
        wait_a_turn(run);
        assert_holds(path, run);
        wait_a_turn(run);
        assert_holds(path, run);
        saved = run->game;
        run_close(run);

        run = resume_run(path);
        assert_same_game(&run->game, &saved);
        assert_int_equal(run->recording.taken_at, NOT_STATED);
        while (run->game.ending == ENDING_NONE)
            go_down(run);
        assert_int_equal(run->game.ending, ENDING_WON);
        assert_true(run->settled && !run->assisted);
        run_close(run);
    }
    assert_string_equal(output_of("stairwell scores --format json | grep -c won"), "6\n");
}

TEST(the_bot_wins_the_last_floor_of_an_old_run_if_it_is_kept_alive)
{
    scratch_enter();
    output_of("head -n 600 " FIXTURES "run-1.jsonl >old");
    Run *run = resume_run("old");
    assert_int_equal(run->game.depth, LAST_DEPTH);
    assert_false(run->game.hero.has_prize);
    for (int turn = 0; turn < 5000 && run->game.ending == ENDING_NONE; turn++) {
        run->game.creatures[HERO].hp = run->game.creatures[HERO].max_hp = MAX_HP;
        play_turns(run, 1);
    }
    assert_int_equal(run->game.ending, ENDING_WON);
    run_close(run);
}

static void limit_files(rlim_t bytes, void (*on_excess)(int))
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, on_excess);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_leaves_the_old_file_whole)
{
    set_up();
    Run *run = resume_run(REAL);
    limit_files(1000, SIG_IGN);
    wait_a_turn(run);
    limit_files(RLIM_INFINITY, SIG_IGN);
    assert_true(run_is_unsaved(run));
    output_of("cmp old " REAL);
    wait_a_turn(run);
    assert_holds(REAL, run);
    run_close(run);
}

static void kill_self(int number)
{
    (void)number;
    raise(SIGKILL);
}

TEST(a_kill_in_the_middle_of_writing_leaves_the_old_file_whole)
{
    set_up();
    const pid_t child = fork();
    if (child == 0) {
        Run *run = resume_run(REAL);
        limit_files(1000, kill_self);
        wait_a_turn(run);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    output_of("cmp old " REAL);
    Run *run = resume_run(REAL);
    wait_a_turn(run);
    assert_holds(REAL, run);
    run_close(run);
}

TEST(a_second_process_is_refused_before_and_after)
{
    set_up();
    Run *run = resume_run(REAL);
    for (int i = 0; i < 2; i++) {
        Flaw flaw = FLAW_NONE;
        assert_null(run_resume(REAL, NULL, &flaw, &error));
        assert_contains(error.text, "another terminal");
        wait_a_turn(run);
    }
    run_close(run);
}

TEST(a_file_from_elsewhere_keeps_its_link_and_its_mode)
{
    set_up();
    output_of("mkdir far && cp old far/run && chmod 640 far/run && ln -s far/run link");
    Run *run = resume_run("link");
    wait_a_turn(run);
    assert_holds("far/run", run);
    struct stat status;
    assert_true(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("link", &status) == 0 && (status.st_mode & 0777) == 0640);
    run_close(run);
}

TEST(mending_and_other_data_leave_the_old_file_and_write_the_new_format)
{
    set_up();
    make_rat_mod("mod", 50);
    Flaw flaw = FLAW_NONE;
    Run *run = run_resume(REAL, "mod", &flaw, &error);
    assert_non_null(run);
    wait_a_turn(run);
    assert_int_equal(run->recording.kind, RUN_CUSTOM);
    assert_int_equal(run->recording.taken_at, 3);
    assert_holds(run->journal.path.at, run);
    run_close(run);
    output_of("cmp old " REAL);

    output_of("sed '5s/turn/tern/' old >bad && cp bad " REAL);
    run = resume_run(REAL);
    assert_contains(last_message(run), "damaged at line 5");
    assert_int_equal(run->recording.kind, RUN_REAL);
    assert_holds(HOME "runs/20270104-162338-mended.jsonl", run);
    run_close(run);
    output_of("cmp bad " REAL);
}

TEST(a_message_counts_the_lines_of_the_old_file)
{
    set_up();
    edit("old", "\"turn\":2,", "\"turn\":2,\"mood\":1,");
    output_of("sed G old >spaced");
    assert_refused(shell("stairwell replay --print spaced"), 1, "spaced: line 7: ");
}

TEST(the_old_mark_and_the_old_daily_still_count)
{
    set_up();
    output_of("mkdir " HOME "scouted && : >" HOME "scouted/20270104-162338");
    Run *run = resume_run(REAL);
    give_up(run);
    assert_true(run->assisted);
    run_close(run);
    Choice choice = choice_of("2027-01-01", 1, NULL, NULL);
    run = run_daily(&choice, &error);
    assert_int_equal(run->recording.kind, RUN_PRACTICE);
    run_close(run);
}

TEST(a_run_of_another_dungeon_keeps_its_number_and_sets_no_best)
{
    set_up();
    edit(REAL, "\"dungeon\":1", "\"dungeon\":99");
    edit(REAL, "\"seed\":\"11\"", "\"seed\":\"12\"");
    Run *run = resume_run(REAL);
    go_down(run);
    Run *branch = run_branch(&run->recording, (Range){0, 1}, &error);
    go_down(branch);
    Run *again = run_restart(&run->recording, false);
    assert_int_equal(branch->recording.dungeon, 99);
    assert_int_equal(again->recording.dungeon, DUNGEON_NUMBER);
    assert_lacks(output_of("stairwell scores floors"), "Seed 12");
    go_down(again);
    assert_contains(output_of("stairwell scores floors"), "Seed 12");
    assert_refused(shell("stairwell replay --check " REAL), 1, "began in dungeon 99");
    run_close(again);
    run_close(branch);
    run_close(run);
}

TEST(old_bests_are_listed_and_count_for_no_other_hero)
{
    set_up();
    assert_contains(output_of("stairwell scores floors"),
                    DUNGEON_NUMBER == 1 ? "Seed 5  " : "Seed 5 (dungeon 1)  ");
    Choice choice = choice_of("5", 1, NULL, NULL);
    int before = -1;
    assert_true(bests_add(&choice, &(Arrival){1, {"hp=9"}}, 100, &before));
    assert_int_equal(before, 0);
    choice_free(&choice);
    assert_contains(output_of("cat " HOME "bests/*"), "\"turns\":164");
}

TEST(stored_data_means_what_it_did_before_and_after_the_upgrade)
{
    set_up();
    /* 0.1.0 took this line whole, and passed over a key that does nothing. */
    edit(CUSTOM, "name = tar frog\\n", "name = 'tis a frog #\\npower = 7\\n");
    edit(CUSTOM, "Its sticky bite slows you.", "Sticky #1");
    for (int i = 0; i < 2; i++) {
        Run *run = resume_run(CUSTOM);
        const Content *content = run->recording.choice.content;
        const Species *frog = &content->species[content_find_species(content, "frog")];
        assert_string_equal(frog->name, "'tis a frog #");
        assert_string_equal(frog->about, "Sticky");
        wait_a_turn(run);
        run_close(run);
    }
}

TEST(every_old_event_gives_a_sentence)
{
    static Game game;
    static Log log;
    set_up();
    static const char ARRIVES[] = "{\"kind\":\"arrives\",\"amount\":1}";
    const FileBytes old = bytes_of("old");
    const char *list = output_of("cat " FIXTURES "0.1.0/events.txt");
    char kind[ID_SIZE];
    int count = 0;
    for (int used = 0; sscanf(list, "%31s%n", kind, &used) == 1; list += used, count++) {
        /* A star marks those that could name a monster. */
        const bool of_hero = kind[0] != '*';
        char event[256];
        snprintf(event, sizeof event, "{\"kind\":\"%s\",%s\"item\":\"dart\",\"amount\":1}",
                 kind + !of_hero, of_hero ? "" : "\"who\":\"rat\",");
        forge("one", old.bytes, strstr(old.bytes, ARRIVES), strlen(ARRIVES), event);
        Recording recording;
        if (!run_file_read("one", NULL, &recording, &error) ||
            !recording_seek(&recording, 0, &game, &log, &error))
            fail_msg("%s: %s", kind, error.text);
        /* This one was only seen. */
        const bool silent = strcmp(kind, "missile") == 0;
        if ((log_count(&log) == 0) != silent)
            fail_msg("%s gives %d messages", kind, log_count(&log));
        if (!silent)
            assert_lacks(log_recent(&log, 0)->text.at, "{");
        recording_free(&recording);
    }
    assert_int_equal(count, 71);
    free(old.bytes);
}

RUN_TESTS(cmocka_unit_test(each_kind_stays_as_it_is_until_a_turn_and_then_goes_on_to_a_win),
          cmocka_unit_test(the_bot_wins_the_last_floor_of_an_old_run_if_it_is_kept_alive),
          cmocka_unit_test(a_full_disk_leaves_the_old_file_whole),
          cmocka_unit_test(a_kill_in_the_middle_of_writing_leaves_the_old_file_whole),
          cmocka_unit_test(a_second_process_is_refused_before_and_after),
          cmocka_unit_test(a_file_from_elsewhere_keeps_its_link_and_its_mode),
          cmocka_unit_test(mending_and_other_data_leave_the_old_file_and_write_the_new_format),
          cmocka_unit_test(a_message_counts_the_lines_of_the_old_file),
          cmocka_unit_test(the_old_mark_and_the_old_daily_still_count),
          cmocka_unit_test(a_run_of_another_dungeon_keeps_its_number_and_sets_no_best),
          cmocka_unit_test(old_bests_are_listed_and_count_for_no_other_hero),
          cmocka_unit_test(stored_data_means_what_it_did_before_and_after_the_upgrade),
          cmocka_unit_test(every_old_event_gives_a_sentence))
