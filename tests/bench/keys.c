/* The slowest key in each of several situations. */
#include "bench.h"
#include "process.h"
#include "recordings.h"
#include "scratch.h"
#include "store/shelf.h"
#include "table.h"
#include "watch.h"

#include <stdio.h>
#include <string.h>

/* Longer than a frame of an animation, and than the wait for what may follow an Escape. */
enum { QUIET_MS = 45, ROUNDS = 3 };

typedef struct {
    const char *work, *command, *keys;
    const Recording *recording; /* Unless NULL, it is in run.jsonl as far as entry `last`. */
    int last;
    bool still; /* Whether animation is turned off. */
} Situation;

static void turn_animation_off(void)
{
    const Path path = config_path();
    make_folders_for(path.at);
    FILE *file = fopen(path.at, "w");
    if (file == NULL || fputs("[display]\nanimation = no\n", file) < 0 || fclose(file) != 0)
        die("cannot write %s", path.at);
}

/* Each key's cost is its median over a few games that go the same way. Returns their sum. */
static double time_keys(Situation situation)
{
    const size_t count = strlen(situation.keys);
    double(*samples)[ROUNDS] = allocate(count, sizeof *samples);
    for (int round = 0; round < ROUNDS; round++) {
        scratch_enter();
        if (situation.recording != NULL)
            recording_write(situation.recording, situation.last, "./run.jsonl");
        if (situation.still)
            turn_animation_off();
        Watch watch = watch_start(situation.command, QUIET_MS);
        for (size_t i = 0; i < count; i++)
            samples[i][round] = watch_press(&watch, situation.keys[i]).cpu;
        pty_kill();
    }
    Row slowest = {UNIT_SECONDS, .goal = GOAL_AT_MOST, .target = 0.005};
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const double cpu = median(samples[i], ROUNDS);
        slowest.ours = cpu > slowest.ours ? cpu : slowest.ours;
        sum += cpu;
    }
    table_add(slowest, "%s: the slowest of %zu", situation.work, count);
    free(samples);
    return sum;
}

static int turns_of_latest_run(void)
{
    Path path;
    RunSummary summary;
    Error error;
    if (!shelf_resolve(NULL, SHELF_FINISHED, &path, &error) ||
        !run_summarise(path.at, &summary, &error))
        die("%s", error.text);
    return summary.turn;
}

static void time_exploring(const char *size, bool still)
{
    const Text work =
        formatted("Explore and fight at %s%s", size, still ? ", without animation" : "");
    const Text command = formatted("stairwell --seed 9001 --layout bsp --size %s", size);
    const double cpu = time_keys((Situation){.work = work.at,
                                             .command = command.at,
                                             .still = still,
                                             .keys = "o\t\t\to\t\t\to\t\t\to\t\t\to"});
    const int turns = turns_of_latest_run();
    table_add((Row){UNIT_SECONDS, .ours = cpu / turns}, "The same, for each of its %d turns",
              turns);
}

void bench_keys(void)
{
    static const char RESUME[] = "stairwell resume ./run.jsonl";
    Recording won = recording_of_win();
    const int last = recording_last(&won);
    time_keys((Situation){"Screens and menus late in a run", RESUME,
                          "i\033x\033?\033m\033R\033t\033v\033", &won, .last = last - 1});
    time_keys((Situation){"Taking the stairs, and a turn there", RESUME, ">.", &won,
                          .last = recording_arrival(&won, last) - 1});
    const Text replay =
        formatted("stairwell replay ./run.jsonl --turn %d", recording_remotest(&won));
    time_keys((Situation){"Stepping and seeking in a replay", replay.at, "hhllkj<<>>r", &won,
                          .last = last});
    recording_free(&won);

    /* Both keys wait. One key, repeated, would be taken for held and ignored. */
    Recording house = recording_of_house();
    time_keys((Situation){"Turns in a woken monster house", RESUME, ".5.5.5.5.5", &house,
                          .last = recording_last(&house)});
    recording_free(&house);

    time_exploring("60x20", false);
    time_exploring("200x60", false);
    time_exploring("200x60", true);
}
