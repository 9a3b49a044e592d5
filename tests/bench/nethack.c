/* Launching, walking and waiting, beside NetHack. One player plays all the games, so the hints that
 * come once are soon over. */
#include "base/numbers.h"
#include "bench.h"
#include "process.h"
#include "scratch.h"
#include "table.h"
#include "watch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NETHACK_FOLDER "/usr/lib/games/nethack"

/* It asks nothing, tells no story and has no pet to move. Like Stairwell, it shows the turn. */
#define NETHACK_OPTIONS                                                            \
    "name:bench,role:valkyrie,race:human,gender:female,align:lawful,pettype:none," \
    "!legacy,!news,!mail,color,time"

enum { GAMES = 31, MOVES = 31, QUIET_MS = 2, IDLE_SECONDS = 2 };

typedef enum { LAUNCH_CPU, MOVE_CPU, MOVE_BYTES, MEMORY, FIGURE_COUNT } Figure;

typedef struct {
    double of[FIGURE_COUNT][GAMES];
} Samples;

static Watch start_stairwell(void)
{
    return watch_start("stairwell new", QUIET_MS);
}

/* On floor 1 a monster often wakes and joins in. Here nothing else moves. */
static Watch start_in_empty_room(void)
{
    scratch_write("room", "........\n....@...\n........\n.......>\n");
    return watch_start("stairwell --map room", QUIET_MS);
}

/* With -d it keeps its locks and levels in that folder, and none in the system's. */
static Watch start_nethack(void)
{
    static const char *const FILES[] = {"perm", "record", "logfile", "xlogfile"};
    char folder[] = "nethack-XXXXXX";
    if (mkdtemp(folder) == NULL || chdir(folder) != 0 ||
        symlink(NETHACK_FOLDER "/nhdat", "nhdat") != 0 || mkdir("save", 0700) != 0)
        die("cannot make a playground: %s", strerror(errno));
    for (int i = 0; i < COUNT_OF(FILES); i++)
        close(creat(FILES[i], 0600));
    if (chdir("..") != 0)
        die("cannot leave the playground: %s", strerror(errno));
    setenv("NETHACKOPTIONS", NETHACK_OPTIONS, 1);
    return watch_start(formatted(NETHACK_FOLDER "/nethack-console -d $HOME/%s", folder).at,
                       QUIET_MS);
}

/* Paces up and down the first room. Monsters and walls get in the way as they will. */
static void sample_game(Watch watch, int game, Samples *samples)
{
    double cpu[MOVES];
    double bytes[MOVES];
    samples->of[LAUNCH_CPU][game] = watch.cpu;
    watch_press(&watch, ' '); /* NetHack's greeting sometimes ends in a --More--. */
    for (int move = 0; move < MOVES; move++) {
        const Reaction reaction = watch_press(&watch, move % 2 == 0 ? 'h' : 'l');
        cpu[move] = reaction.cpu;
        bytes[move] = reaction.bytes;
    }
    samples->of[MOVE_CPU][game] = median(cpu, MOVES);
    samples->of[MOVE_BYTES][game] = median(bytes, MOVES);
    samples->of[MEMORY][game] = watch_resident_memory();
    pty_kill();
}

static void count_wake_ups(void)
{
    Watch watch = start_stairwell();
    watch_press(&watch, '.');
    const double before = watch_wake_ups();
    sleep(IDLE_SECONDS);
    table_add((Row){UNIT_COUNT, watch_wake_ups() - before, .goal = GOAL_AT_MOST, .target = 0},
              "Wake-ups in %d s of waiting", IDLE_SECONDS);
    pty_kill();
}

void bench_nethack(void)
{
    static const struct {
        const char *work;
        Unit unit;
        double target;
    } FIGURES[FIGURE_COUNT] = {
        [LAUNCH_CPU] = {"From launch to the first map", UNIT_SECONDS, 1},
        [MOVE_CPU] = {"A move, saving included", UNIT_SECONDS, 1.5},
        [MOVE_BYTES] = {"Sent for a move", UNIT_BYTES, 2},
        [MEMORY] = {"Resident memory", UNIT_BYTES, 0.8},
    };
    Samples ours;
    Samples alone;
    Samples others;
    for (int game = 0; game < GAMES; game++) {
        sample_game(start_stairwell(), game, &ours);
        sample_game(start_in_empty_room(), game, &alone);
        sample_game(start_nethack(), game, &others);
    }
    for (int i = 0; i < FIGURE_COUNT; i++) {
        Row row = {FIGURES[i].unit, median(ours.of[i], GAMES),
                   "NetHack",       median(others.of[i], GAMES),
                   GOAL_AT_MOST,    FIGURES[i].target};
        /* What a fight or a shrine sends is for the player to read. */
        row.goal = i == MOVE_BYTES ? GOAL_NONE : GOAL_AT_MOST;
        table_add(row, "%s", FIGURES[i].work);
        row.goal = GOAL_AT_MOST;
        row.ours = median(alone.of[i], GAMES);
        if (i == MOVE_CPU || i == MOVE_BYTES)
            table_add(row, "The same, in an empty lit room");
    }
    count_wake_ups();
}
