/* Locks and syncs that fail. This program has a flock and an fsync of its own. */
#include "store/scores.h"
#include "support/runs.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static Error error;
static int lock_error;
static mode_t unsyncable; /* S_IFREG, S_IFDIR or 0. */
static ino_t synced[256];
static int sync_count;

/* As on NFS, an exclusive lock needs a descriptor that is open for writing. */
int flock(int descriptor, int operation) // NOLINT(readability-inconsistent-*)
{
    const bool read_only = (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY;
    errno = (operation & LOCK_EX) != 0 && read_only ? EBADF : lock_error;
    return errno == 0 ? 0 : -1;
}

int fsync(int descriptor) // NOLINT(readability-inconsistent-*)
{
    struct stat status;
    assert_int_equal(fstat(descriptor, &status), 0);
    errno = EIO;
    if ((status.st_mode & S_IFMT) == unsyncable)
        return -1;
    assert_true(sync_count < COUNT_OF(synced));
    synced[sync_count++] = status.st_ino;
    return 0;
}

static void assert_synced(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    for (int i = 0; i < sync_count; i++)
        if (synced[i] == status.st_ino)
            return;
    fail_msg("%s was not synced", path);
}

static void set_up(void)
{
    scratch_enter();
    lock_error = sync_count = 0;
    unsyncable = 0;
}

static void skip_without_fsync(void)
{
#ifdef F_FULLFSYNC
    skip();
#endif
}

static Recording bot_recording(void)
{
    Recording recording;
    Choice choice = choice_of("3", 1, NULL, NULL);
    recording_begin(&recording, &choice, RUN_BOT);
    return recording;
}

TEST(a_run_is_locked_in_the_way_that_nfs_needs)
{
    set_up();
    Run *run = resume_run(saved_run("3", 2).at);
    give_up(run);
    assert_true(run->settled);
    run_close(run);
}

TEST(nothing_is_read_or_written_without_its_lock)
{
    set_up();
    const Path path = saved_run("3", 2);
    Run *run = start_run("4", RUN_REAL);
    give_up(run);
    run_close(run);
    const char *before = output_of("cd data/stairwell && cat scores.jsonl runs/*");
    lock_error = ENOLCK;

    Flaw flaw = FLAW_NONE;
    assert_null(run_resume(path.at, NULL, &flaw, &error));
    assert_contains(error.text, "cannot be locked");
    Scores scores;
    assert_false(scores_read(&scores, &error));
    assert_contains(error.text, "scores.jsonl cannot be locked");
    assert_false(scores_add(&(Score){.seed = seed_from_number(1)}));
    Recording recording = bot_recording();
    assert_false(run_file_write("bot", &recording, &error));
    assert_contains(error.text, "bot cannot be locked");
    recording_free(&recording);

    Choice choice = choice_of("5", 1, NULL, "@>");
    run = run_start(&choice, RUN_REAL);
    run_play(run, command_step(run->game.creatures[HERO].at, run->game.stairs));
    run_play(run, (Command){.kind = COMMAND_DESCEND});
    assert_int_equal(run->journal.trouble, ENOLCK);
    assert_contains(last_message(run), "your bests could not be saved");
    assert_string_equal(output_of("cd data/stairwell && cat scores.jsonl runs/* && ls practice"),
                        before);

    lock_error = 0;
    run_sync(run);
    assert_true(run->settled);
    run_close(run);
}

TEST(every_new_name_is_synced)
{
    skip_without_fsync();
    set_up();
    Run *run = start_run("3", RUN_REAL);
    play_turns(run, 1);
    const char *const made[] = {".", "data", "data/stairwell", "data/stairwell/runs",
                                run->journal.path.at};
    for (int i = 0; i < COUNT_OF(made); i++)
        assert_synced(made[i]);

    sync_count = 0;
    give_up(run);
    assert_synced("data/stairwell/scores.jsonl");
    assert_synced("data/stairwell/finished");
    assert_synced("data/stairwell/runs");
    run_close(run);

    sync_count = 0;
    Recording recording = bot_recording();
    assert_true(run_file_write("bot", &recording, &error));
    assert_synced("bot");
    assert_synced(".");
    unsyncable = S_IFREG;
    assert_false(run_file_write("other", &recording, &error));
    recording_free(&recording);
}

TEST(a_run_is_unsaved_until_its_sync_succeeds_and_is_scored_once)
{
    skip_without_fsync();
    static const mode_t KINDS[] = {S_IFREG, S_IFDIR};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        set_up();
        Run *run = start_run("3", RUN_REAL);
        unsyncable = KINDS[i];
        play_turns(run, 9);
        assert_int_equal(run->journal.trouble, EIO);
        unsyncable = 0;
        play_turns(run, 1);
        assert_false(run_is_unsaved(run));

        unsyncable = KINDS[i];
        give_up(run);
        run_sync(run);
        assert_int_equal(run->journal.trouble, EIO);
        unsyncable = 0;
        run_sync(run);
        assert_true(run->settled && !run->assisted);
        assert_file_is(run->journal.path.at, run->recording.bytes, run->recording.length);
        assert_string_equal(output_of("grep -c . data/stairwell/scores.jsonl"), "1\n");
        run_close(run);
    }
}

RUN_TESTS(cmocka_unit_test(a_run_is_locked_in_the_way_that_nfs_needs),
          cmocka_unit_test(nothing_is_read_or_written_without_its_lock),
          cmocka_unit_test(every_new_name_is_synced),
          cmocka_unit_test(a_run_is_unsaved_until_its_sync_succeeds_and_is_scored_once))
