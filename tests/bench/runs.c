/* Long runs, and many runs. */
#include "bench.h"
#include "process.h"
#include "recordings.h"
#include "scratch.h"
#include "store/scores.h"
#include "table.h"
#include "watch.h"

#include <errno.h>
#include <jansson.h>
#include <string.h>
#include <unistd.h>

enum { ROUNDS = 9, LAUNCH_ROUNDS = 51, QUIET_MS = 2, MANY = 5000 };

static double sample_launch(const void *command)
{
    Watch watch = watch_start(command, QUIET_MS);
    pty_kill();
    return watch.cpu;
}

static void time_opening(const Recording *recording, const char *name, double limit)
{
    const int last = recording_last(recording) - 1;
    recording_write(recording, last, "./run.jsonl");
    Row row = {UNIT_SECONDS, .goal = GOAL_AT_MOST, .target = limit};
    row.ours = measure(ROUNDS, (Probe){sample_launch, "stairwell resume ./run.jsonl"});
    table_add(row, "Resuming %s, at turn %d", name, last);
    const Text replay = formatted("stairwell replay ./run.jsonl --turn %d",
                                  min_int(recording_remotest(recording), last));
    row.ours = measure(ROUNDS, (Probe){sample_launch, replay.at});
    table_add(row, "Opening its replay at the costliest turn");
}

static void time_commands(const Recording *recording, const char *name)
{
    enum { SLOW_ROUNDS = 3 };
    static const char *const FORMATS[] = {"summary", "cast"};
    const int turns = recording_last(recording);
    recording_write(recording, turns, "./run.jsonl");
    const Probe retry = {sample_launch, "stairwell retry ./run.jsonl"};
    table_add((Row){UNIT_SECONDS, .ours = measure(ROUNDS, retry)}, "`retry` of %s, %d turns", name,
              turns);
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        const Text command = formatted("stairwell replay ./run.jsonl --format %s", FORMATS[i]);
        table_add((Row){UNIT_SECONDS, .ours = measure(SLOW_ROUNDS, cpu_of(command.at))},
                  "Its `replay --format %s`", FORMATS[i]);
    }
}

/* A review looks only at the last turns, so a late death shows what the file's length adds. */
static void time_death(Range turns, const char *name)
{
    uint64_t seed = 0;
    Recording death = recording_of_death(&seed);
    while (!range_holds(turns, recording_last(&death))) {
        recording_free(&death);
        death = recording_of_death(&seed);
    }
    time_commands(&death, name);
    table_add((Row){UNIT_SECONDS, .ours = measure(ROUNDS, cpu_of("stairwell review ./run.jsonl"))},
              "Its `review`");
    recording_free(&death);
}

void bench_runs(void)
{
    time_death((Range){0, 1500}, "an early death");
    time_death((Range){3000, MAX_TALLY}, "a late death");
    Recording won = recording_of_win();
    time_commands(&won, "a win");
    recording_free(&won);
}

void bench_saves(void)
{
    Recording won = recording_of_win();
    const int turns = recording_last(&won);
    table_add((Row){UNIT_BYTES, (double)won.length, .goal = GOAL_AT_MOST, .target = 2e6},
              "The file of a run won in %d turns", turns);
    recording_write(&won, turns, "./run.jsonl");
    const double seconds = measure(ROUNDS, cpu_of("stairwell replay --check ./run.jsonl"));
    table_add((Row){UNIT_PER_SECOND, turns / seconds, .goal = GOAL_AT_LEAST, .target = 40000},
              "Turns of `replay --check`");
    time_opening(&won, "it", 0.025);
    recording_free(&won);

    Recording longer = recording_of_length(10 * turns);
    time_opening(&longer, "a run ten times as long", 0.1);
    recording_free(&longer);
}

/* Each is a name for the same file of a won run, and has a score of its own. */
static void shelve_finished_runs(int count)
{
    Recording won = recording_of_win();
    const Path original = shelf_path(SHELF_FINISHED, "run-0");
    recording_write(&won, recording_last(&won), original.at);
    recording_free(&won);
    FILE *scores = fopen(data_path("scores.jsonl").at, "w");
    for (int i = 0; i < count; i++) {
        Score score = {.seed = seed_from_number((uint64_t)i),
                       .ending = ENDING_WON,
                       .first_depth = 1,
                       .depth = LAST_DEPTH,
                       .turns = 5000 + i % 997,
                       .points = i * 7919 % 10007,
                       .date = "2026-01-01"};
        snprintf(score.id.at, sizeof score.id.at, "run-%d", i);
        if (scores == NULL ||
            (i > 0 && link(original.at, shelf_path(SHELF_FINISHED, score.id.at).at) != 0))
            die("cannot shelve a run: %s", strerror(errno));
        json_t *json = score_json(&score);
        json_dumpf(json, scores, JSON_COMPACT);
        fputc('\n', scores);
        json_decref(json);
    }
    fclose(scores);
}

/* A player's folder, and a way to measure a command there. */
typedef struct {
    const char *folder;
    Probe probe;
} Visit;

static void use_folder(const char *folder)
{
    setenv("XDG_DATA_HOME", formatted("%s/%s", getenv("HOME"), folder).at, 1);
}

static double sample_visit(const void *context)
{
    const Visit *visit = context;
    use_folder(visit->folder);
    return visit->probe.sample(visit->probe.context);
}

static Row beside(const char *folder, int rounds, Probe probe, double target)
{
    const Pair times = measure_pair(rounds, (Probe){sample_visit, &(Visit){"many", probe}},
                                    (Probe){sample_visit, &(Visit){folder, probe}});
    return (Row){UNIT_SECONDS, times.ours, folder, times.others, GOAL_AT_MOST, target};
}

void bench_shelves(void)
{
    static const char *const LISTINGS[] = {"runs", "runs --format json", "scores",
                                           "scores --format json"};
    use_folder("many");
    shelve_finished_runs(MANY);
    use_folder("a tenth");
    shelve_finished_runs(MANY / 10);
    /* The allowance is for noise. */
    table_add(beside("none", LAUNCH_ROUNDS, (Probe){sample_launch, "stairwell"}, 1.05),
              "From launch to the first map");
    for (int i = 0; i < COUNT_OF(LISTINGS); i++) {
        const Text command = formatted("stairwell %s", LISTINGS[i]);
        table_add(beside("a tenth", ROUNDS, cpu_of(command.at), 10), "`%s`", LISTINGS[i]);
    }
}
