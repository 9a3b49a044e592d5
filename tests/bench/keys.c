/* The slowest key in each of several situations. */
#include "bench.h"
#include "process.h"
#include "recordings.h"
#include "scratch.h"
#include "store/shelf.h"
#include "table.h"
#include "watch.h"

#include <string.h>

/* Longer than a frame of an animation, and than the wait for what may follow an Escape. */
enum { QUIET_MS = 45, ROUNDS = 3 };

typedef struct {
    const char *work, *command, *keys;
    const Recording *recording; /* Unless NULL, it is in run.jsonl as far as entry `last`. */
    int last;
    const char *drawing; /* Unless NULL, it is in the file "drawing". */
    bool still;          /* Whether animation is turned off. */
} Situation;

static void turn_animation_off(void)
{
    const Path path = config_path();
    make_folders_for(path.at);
    scratch_write(path.at, "[display]\nanimation = no\n");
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
        if (situation.drawing != NULL)
            scratch_write("drawing", situation.drawing);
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

/* Both keys wait. One key, repeated, would be taken for held and ignored. */
static const char WAITS[] = ".5.5.5.5.5";

/* Trodden grass from wall to wall, alight in many places. The hero watches from a bare corner. */
static void time_burning(Size size)
{
    enum { BARE = 3, FIRE_EVERY = 12 };
    const Rect inside = {0, 0, size.width - 2, size.height - 2};
    const int stride = inside.w + 1;
    const size_t length = (size_t)stride * (size_t)inside.h;
    char *drawing = memset(allocate(length + 1, 1), '\n', length);
    FOR_EACH_POINT (p, inside) {
        const bool burns = p.x % FIRE_EVERY == 0 && p.y % FIRE_EVERY == 0;
        drawing[p.y * stride + p.x] = (char)(max_int(p.x, p.y) < BARE ? '.' : burns ? '^' : '\'');
    }
    drawing[0] = '@';
    drawing[1] = '>';
    const Text work = formatted("Turns on a burning floor of %dx%d", size.width, size.height);
    time_keys((Situation){work.at, "stairwell --map drawing", WAITS, .drawing = drawing});
    free(drawing);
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

    Recording house = recording_of_house();
    time_keys((Situation){"Turns in a woken monster house", RESUME, WAITS, &house,
                          .last = recording_last(&house)});
    recording_free(&house);

    time_burning((Size){SCREEN_MAP_WIDTH, SCREEN_MAP_HEIGHT});
    time_burning((Size){PLAY_MAX_WIDTH, PLAY_MAX_HEIGHT});
    time_exploring("60x20", false);
    time_exploring("200x60", false);
    time_exploring("200x60", true);
}
