/* bench [GROUP]...
 * Measures Stairwell beside its peers, and prints Markdown tables. `stairwell` and `tcod-bsp` are
 * taken from the PATH. A missed target is a result, not a failure. */
#include "base/numbers.h"
#include "base/text.h"
#include "bench.h"
#include "scratch.h"
#include "table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *title;
    void (*run)(void);
} GROUPS[] = {
    {"bsp", "Bare BSP floors", bench_bsp},
    {"sight", "Line of sight", bench_sight},
    {"distances", "Distance maps", bench_distances},
    {"search", "Search", bench_search},
    {"bot", "The bot", bench_bot},
    {"jobs", "Two threads, by the clock", bench_jobs},
    {"nethack", "On a terminal", bench_nethack},
    {"keys", "Keys", bench_keys},
    {"reviews", "Reviews and hints", bench_reviews},
    {"runs", "Commands on a finished run", bench_runs},
    {"saves", "Run files", bench_saves},
    {"shelves", "With 5,000 finished runs", bench_shelves},
    {"layouts", "Whole floors of each layout", bench_layouts},
    {"formats", "Output formats and `explain`", bench_formats},
};

static int find_group(const char *name)
{
    char known[256] = "";
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        if (strcmp(name, GROUPS[i].name) == 0)
            return i;
        text_list_add(known, sizeof known, GROUPS[i].name);
    }
    die("unknown group '%s'; the groups are %s", name, known);
}

int main(int argc, char *argv[])
{
    bool named[COUNT_OF(GROUPS)] = {false};
    for (int i = 1; i < argc; i++)
        named[find_group(argv[i])] = true;

    text_init();
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        if (argc > 1 && !named[i])
            continue;
        scratch_enter();
        table_begin(GROUPS[i].title);
        GROUPS[i].run();
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
