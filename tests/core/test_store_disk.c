/* Where runs are kept, and what happens when the disk or another process is in the way. */
#include "store/scores.h"
#include "support/runs.h"
#include "support/soak.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Error error;

static int score_count(void)
{
    Scores scores;
    assert_true(scores_read(&scores, &error));
    assert_int_equal(scores.bad_lines, 0);
    free(scores.list.at);
    return scores.list.count;
}

static void assert_saved(const Run *run)
{
    assert_false(run_is_unsaved(run));
    assert_file_is(run->journal.path.at, run->recording.bytes, run->recording.length);
}

static int times_said(const Run *run, const char *words)
{
    int times = 0;
    for (int age = 0; age < log_count(&run->log); age++)
        if (strstr(log_recent(&run->log, age)->text.at, words) != NULL)
            times += log_recent(&run->log, age)->repeats;
    return times;
}

TEST(a_run_with_no_turn_leaves_no_file)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    assert_int_not_equal(run_play(run, (Command){.kind = COMMAND_DESCEND}), ACCEPTED);
    run_sync(run);
    run_close(run);
    assert_string_equal(output_of("find . -mindepth 1"), "");
}

TEST(each_turn_is_in_the_file_when_play_returns)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    for (int turn = 0; turn < 20; turn++) {
        play_turns(run, 1);
        assert_saved(run);
    }
    run_close(run);
}

TEST(another_run_harms_no_unfinished_one_and_the_latest_real_one_is_resumed)
{
    scratch_enter();
    const Path first = saved_run("3", 4);
    saved_run("3", 7);
    Run *resumed = resume_run(first.at);
    play_turns(resumed, 1);
    run_close(resumed);
    /* As if the clock had gone back before that turn. */
    output_of("touch -t 200101010000 '%s'", first.at);
    Run *run = start_run("4", RUN_PRACTICE);
    play_turns(run, 1);
    run_close(run);

    Error skipped;
    for (int turns = 5; turns <= 7; turns += 2) {
        run = run_resume_latest(NULL, &skipped, &error);
        assert_int_equal(run->game.turn, turns);
        give_up(run);
        assert_contains(run->journal.path.at, "/finished/");
        run_close(run);
    }
    assert_null(run_resume_latest(NULL, &skipped, &error));
    assert_string_equal(error.text, "");
}

TEST(of_two_runs_played_side_by_side_the_last_to_move_is_resumed)
{
    scratch_enter();
    Run *const runs[] = {start_run("3", RUN_REAL), start_run("4", RUN_REAL)};
    for (int turn = 0; turn < 5; turn++) {
        play_turns(runs[turn % 2], 1);
        Path latest;
        assert_true(shelf_resolve(NULL, SHELF_REAL, &latest, &error));
        assert_string_equal(latest.at, runs[turn % 2]->journal.path.at);
    }
    run_close(runs[0]);
    run_close(runs[1]);
}

/* Nothing may be printed while it holds, since the test's own output is a file too. */
static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(with_a_full_disk_play_goes_on_and_saving_resumes)
{
    const rlim_t sizes[] = {0, 50, 1000, 3000};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        scratch_enter();
        Run *run = start_run("3", RUN_REAL);
        limit_files(sizes[i]);
        play_turns(run, 40);
        limit_files(RLIM_INFINITY);
        assert_int_equal(run->game.turn, 40);
        assert_true(run_is_unsaved(run));
        assert_int_equal(times_said(run, SAY(SAVING_FAILS, .text = strerror(EFBIG)).at), 1);

        play_turns(run, 1);
        assert_saved(run);
        assert_contains(last_message(run), "being saved again");
        assert_string_equal(output_of("find data/stairwell/runs -type f | grep -c ."), "1\n");
        run_close(run);
    }
}

/* The superuser may write anywhere, and so becomes a user to whom the scratch folder is closed. */
static void close_folders(bool closed)
{
    enum { UNPRIVILEGED = 65534 };
    if (getuid() == 0)
        assert_int_equal(seteuid(closed ? UNPRIVILEGED : 0), 0);
    else
        assert_int_equal(chmod("data", closed ? 0 : S_IRWXU), 0);
}

TEST(with_a_closed_folder_play_goes_on_and_saving_resumes)
{
    for (int turns = 0; turns <= 5; turns += 5) {
        scratch_enter();
        output_of("mkdir data");
        Run *run = turns == 0 ? start_run("3", RUN_REAL) : resume_run(saved_run("3", turns).at);
        close_folders(true);
        play_turns(run, 10);
        run_sync(run);
        close_folders(false);
        assert_true(run_is_unsaved(run));
        assert_int_equal(times_said(run, SAY(SAVING_FAILS, .text = strerror(EACCES)).at), 1);

        run_sync(run);
        assert_saved(run);
        assert_string_equal(output_of("find data/stairwell/runs -type f | grep -c ."), "1\n");
        run_close(run);
    }
}

TEST(a_home_that_cannot_be_written_is_named_as_the_cause)
{
    enum { UNPRIVILEGED = 65534 };
    char home[] = "/tmp/stairwell-home-XXXXXX";
    scratch_enter();
    assert_non_null(mkdtemp(home));
    assert_int_equal(chmod(home, S_IRUSR | S_IXUSR | S_IXGRP | S_IXOTH), 0);
    setenv("HOME", home, 1);
    unsetenv("XDG_DATA_HOME");
    Run *run = start_run("3", RUN_REAL);
    assert_true(getuid() != 0 || seteuid(UNPRIVILEGED) == 0);
    play_turns(run, 1);
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(rmdir(home), 0);
    assert_int_equal(run->journal.trouble, EACCES);
    run_close(run);
}

TEST(a_run_that_ends_unsaved_is_scored_once_when_it_can_be)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    limit_files(0);
    give_up(run);
    limit_files(RLIM_INFINITY);
    assert_int_equal(score_count(), 0);
    run_sync(run);
    run_sync(run);
    assert_saved(run);
    assert_int_equal(score_count(), 1);
    run_close(run);
}

TEST(a_run_that_ended_as_the_process_did_is_scored_once_at_the_next_start)
{
    for (int scored = 0; scored <= 1; scored++) {
        scratch_enter();
        Run *run = start_run("3", RUN_REAL);
        give_up(run);
        run_close(run);
        output_of("cd data/stairwell && mv finished/* runs/ %s",
                  scored ? "" : "&& rm scores.jsonl");
        Error skipped;
        run = run_resume_latest(NULL, &skipped, &error);
        run_activate(run);
        assert_contains(run->journal.path.at, "/finished/");
        assert_int_equal(score_count(), 1);
        run_close(run);
    }
}

TEST(a_run_whose_file_is_removed_gets_a_new_one)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    play_turns(run, 5);
    output_of("rm -r data");
    play_turns(run, 5);
    run_sync(run);
    assert_saved(run);
    run_close(run);
}

TEST(a_run_is_not_saved_past_the_size_that_could_be_opened)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    Recording huge = run->recording;
    huge.length = RUN_FILE_LIMIT + 1;
    assert_false(journal_save(&run->journal, &huge, false));
    assert_true(run_is_unsaved(run));
    run_close(run);
}

static void assert_child_succeeds(pid_t child)
{
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

TEST(two_processes_never_write_one_run)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    for (int resumed = 0; resumed <= 1; resumed++) {
        play_turns(run, 3);
        const Path path = run->journal.path;
        const pid_t child = fork();
        if (child == 0) {
            Error skipped;
            _exit(run_resume_latest(NULL, &skipped, &error) != NULL ||
                  strstr(error.text, "being played in another terminal") == NULL);
        }
        assert_child_succeeds(child);
        assert_saved(run);
        run_close(run);
        run = resume_run(path.at);
    }
    run_close(run);
}

static void finish_together(void)
{
    enum { PROCESSES = 8 };
    scratch_enter();
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    pid_t children[PROCESSES];
    for (int i = 0; i < PROCESSES; i++) {
        children[i] = fork();
        if (children[i] != 0)
            continue;
        Run *run = start_run("3", RUN_REAL);
        close(gate[1]);
        char byte = 0;
        _exit(read(gate[0], &byte, 1) != 0 ||
              run_play(run, (Command){.kind = COMMAND_GIVE_UP}) != ACCEPTED || !run->settled);
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < PROCESSES; i++)
        assert_child_succeeds(children[i]);
    assert_int_equal(score_count(), PROCESSES);
    assert_string_equal(output_of("cd data/stairwell && ls runs && ls finished | grep -c . && "
                                  "cut -d, -f2 scores.jsonl | sort -u | grep -c ."),
                        "8\n8\n");
}

/* Many times, since one must take an id just as another puts a run of that id away. */
TEST(processes_that_finish_together_all_get_their_score)
{
    for (int round = 0; round < soak(10); round++)
        finish_together();
}

RUN_TESTS(cmocka_unit_test(a_run_with_no_turn_leaves_no_file),
          cmocka_unit_test(each_turn_is_in_the_file_when_play_returns),
          cmocka_unit_test(another_run_harms_no_unfinished_one_and_the_latest_real_one_is_resumed),
          cmocka_unit_test(of_two_runs_played_side_by_side_the_last_to_move_is_resumed),
          cmocka_unit_test(with_a_full_disk_play_goes_on_and_saving_resumes),
          cmocka_unit_test(with_a_closed_folder_play_goes_on_and_saving_resumes),
          cmocka_unit_test(a_home_that_cannot_be_written_is_named_as_the_cause),
          cmocka_unit_test(a_run_that_ends_unsaved_is_scored_once_when_it_can_be),
          cmocka_unit_test(a_run_that_ended_as_the_process_did_is_scored_once_at_the_next_start),
          cmocka_unit_test(a_run_whose_file_is_removed_gets_a_new_one),
          cmocka_unit_test(a_run_is_not_saved_past_the_size_that_could_be_opened),
          cmocka_unit_test(two_processes_never_write_one_run),
          cmocka_unit_test(processes_that_finish_together_all_get_their_score))
