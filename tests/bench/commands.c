/* The commands that need no terminal, each as a whole process. */
#include "bench.h"
#include "process.h"
#include "sample.h"
#include "scratch.h"
#include "table.h"

#include <math.h>

enum { FEW_ROUNDS = 3, SLOW_ROUNDS = 5, LAUNCH_ROUNDS = 51 };

typedef struct {
    Size size;
    Size leaf; /* The least for libtcod, chosen to give nearly as many rooms and never more. */
    int count;
    bool seeded; /* Whether libtcod, too, must start each floor from a seed. */
} BspCase;

static const BspCase SMALL_BSP = {{80, 21}, {10, 6}, 300000, false};
static const BspCase LARGE_BSP = {{200, 60}, {10, 6}, 40000, false};

static Text peer_bsp(BspCase bsp)
{
    return formatted("tcod-bsp %d %d %d %d %d %s", bsp.size.width, bsp.size.height, bsp.leaf.width,
                     bsp.leaf.height, bsp.count, bsp.seeded ? "seeded" : "stream");
}

static Row race_bsp(BspCase bsp, int rounds, const char *peer)
{
    const Text ours =
        formatted("stairwell map --bare --layout bsp --size %dx%d --seed 1 --count %d --jobs 1",
                  bsp.size.width, bsp.size.height, bsp.count);
    const Text others = peer_bsp(bsp);
    const Pair times = measure_pair(rounds, cpu_of(ours.at), cpu_of(others.at));
    return (Row){
        UNIT_SECONDS, times.ours / bsp.count, peer, times.others / bsp.count, GOAL_FASTER, 2};
}

static Pair mean_rooms(BspCase bsp)
{
    bsp.count = 500;
    process_run(peer_bsp(bsp).at, "/dev/null");
    double rooms = 0;
    for (int seed = 1; seed <= bsp.count; seed++) {
        Floor floor = sample_floor("bsp", bsp.size, (uint64_t)seed, 1);
        rooms += floor.rooms.count;
        floor_free(&floor);
    }
    return (Pair){rooms / bsp.count, sum_in_file("errors", "Rooms:") / bsp.count};
}

void bench_bsp(void)
{
    const BspCase cases[] = {SMALL_BSP, LARGE_BSP};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BspCase bsp = cases[i];
        const Pair rooms = mean_rooms(bsp);
        const Text work = formatted("%dx%d", bsp.size.width, bsp.size.height);
        table_add((Row){UNIT_COUNT, rooms.ours, "libtcod", .others = rooms.others},
                  "%s, rooms on a floor", work.at);
        table_add(race_bsp(bsp, SLOW_ROUNDS, "libtcod, one stream"), "%s, a floor of `--count %d`",
                  work.at, bsp.count);
        bsp.seeded = true;
        table_add(race_bsp(bsp, SLOW_ROUNDS, "libtcod, a seed a floor"), "The same");
        bsp.count = 1;
        table_add(race_bsp(bsp, LAUNCH_ROUNDS, "libtcod"), "%s, `--count 1`", work.at);
    }
}

/* Whether gold lies on a floor is known only once the whole floor is built. */
static Text search_command(int depth, int count)
{
    return formatted("stairwell search 'floor=%d item=gold' --count %d --limit 0 --jobs 1", depth,
                     count);
}

/* Each depth has its own layouts and passes, so each is timed. */
void bench_search(void)
{
    enum { SEEDS = 2000 };
    BspCase bsp = SMALL_BSP;
    bsp.count /= 5;
    const Text peer = peer_bsp(bsp);
    Pair total = {0, 0};
    double least_ratio = INFINITY;
    int slowest = 0;
    Row rows[LAST_DEPTH + 1];
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        const Text ours = search_command(depth, SEEDS);
        const Pair times = measure_pair(FEW_ROUNDS, cpu_of(ours.at), cpu_of(peer.at));
        rows[depth] =
            (Row){UNIT_PER_SECOND,          SEEDS / times.ours, "libtcod's bare 80x21, one stream",
                  bsp.count / times.others, GOAL_NONE,          0};
        total = (Pair){total.ours + times.ours, total.others + times.others};
        if (times.others / times.ours < least_ratio) {
            least_ratio = times.others / times.ours;
            slowest = depth;
        }
    }
    Row all = rows[1];
    all.goal = GOAL_AT_LEAST;
    all.target = 0.15;
    all.ours = LAST_DEPTH * SEEDS / total.ours;
    all.others = LAST_DEPTH * bsp.count / total.others;
    table_add(all, "Whole floors of all depths, one thread");
    table_add(rows[1], "Depth 1");
    table_add(rows[slowest], "Depth %d, the slowest", slowest);
}

void bench_jobs(void)
{
    static const struct {
        const char *command;
        int count;
    } CASES[] = {
        {"search 'floor=1 item=gold' --limit 0", 20000},
        {"map --bare --layout bsp", 300000},
        {"map", 20000},
        {"map --floor 7 --format json", 10000},
        {"map --layout bsp --size 2000x2000", 8},
        {"bot", 100},
        {"bot --style expert", 8},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const int count = CASES[i].count;
        const Text command = formatted("stairwell %s --seed 1 --count %d", CASES[i].command, count);
        const Text one = formatted("%s --jobs 1", command.at);
        const Text two = formatted("%s --jobs 2", command.at);
        const Pair times = measure_pair(FEW_ROUNDS, wall_time_of(two.at), wall_time_of(one.at));
        table_add((Row){UNIT_PER_SECOND, count / times.ours, "one thread", count / times.others,
                        GOAL_AT_LEAST, 1.8},
                  "Seeds of `%s`", CASES[i].command);
    }
}

void bench_bot(void)
{
    static const char *const STYLES[] = {"careful", "reckless"};
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        const Text command =
            formatted("stairwell bot --count 30 --style %s --format json --jobs 1", STYLES[i]);
        process_run(command.at, "runs");
        const double rate =
            sum_in_file("runs", "\"turns\":") / measure(SLOW_ROUNDS, cpu_of(command.at));
        table_add((Row){UNIT_PER_SECOND, rate, .goal = GOAL_AT_LEAST, .target = 100000},
                  "Turns of `bot --style %s`", STYLES[i]);
    }
    enum { EXPERT_RUNS = 20 };
    const Text expert = formatted("stairwell bot --count %d --style expert --jobs 1", EXPERT_RUNS);
    table_add((Row){UNIT_SECONDS, measure(FEW_ROUNDS, cpu_of(expert.at)) / EXPERT_RUNS,
                    .goal = GOAL_AT_MOST, .target = 0.3},
              "A run of `bot --style expert`, the mean of %d", EXPERT_RUNS);
}

/* The largest floor is set beside smaller ones of the same area in all. It has less help from the
 * cache, but a cost that grew faster than the area would show as far more than that. */
static void time_map(const char *options)
{
    enum { SMALL_COUNT = 2000 };
    const Text small = formatted("stairwell map --seed 9001 %s --size 60x20 --count %d --jobs 1",
                                 options, SMALL_COUNT);
    const Text middling =
        formatted("stairwell map --seed 9001 %s --size 500x500 --count 16 --jobs 1", options);
    const Text large = formatted("stairwell map --seed 9001 %s --size 2000x2000", options);
    table_add((Row){UNIT_SECONDS, .ours = measure(SLOW_ROUNDS, cpu_of(small.at)) / SMALL_COUNT},
              "`%s`, 60x20", options);
    const Pair times = measure_pair(SLOW_ROUNDS, cpu_of(large.at), cpu_of(middling.at));
    table_add((Row){UNIT_SECONDS, times.ours, "16 of 500x500", times.others, GOAL_AT_MOST, 3},
              "`%s`, 2000x2000", options);
}

void bench_layouts(void)
{
    for (int i = 0; i < layout_count(); i++)
        time_map(formatted("--layout %s", layout_at(i)->name).at);
    time_map("--layout bsp --shapes mixed --loops 1000000");
    time_map("--layout suite --room-size 3-3 --loops 1000000");
}

static void time_command(int rounds, const char *arguments)
{
    const Text command = formatted("stairwell %s --seed 9001", arguments);
    table_add((Row){UNIT_SECONDS, .ours = measure(rounds, cpu_of(command.at))}, "`%s`", arguments);
}

void bench_formats(void)
{
    static const char *const FORMATS[] = {"text", "json", "tiled", "svg"};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        time_command(LAUNCH_ROUNDS, formatted("map --format %s", FORMATS[i]).at);
        time_command(SLOW_ROUNDS,
                     formatted("map --format %s --layout bsp --size 2000x2000", FORMATS[i]).at);
    }
    time_command(LAUNCH_ROUNDS, "explain");
    time_command(SLOW_ROUNDS, "explain --layout bsp --size 200x60");
    time_command(SLOW_ROUNDS, "explain --layout maze --size 200x60");
}
