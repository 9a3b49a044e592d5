/* Line of sight and distance maps, beside libtcod's on the same floors, with their ground, from the
 * same cells. */
#include "bench.h"
#include "map/sight.h"
#include "measure.h"
#include "sample.h"
#include "table.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>

/* There are too many cells for the processor to learn the branches of each by heart. */
enum { FLOORS = 50, EYES = 100, ORIGINS = 4, ROUNDS = 15, FIRST_SEED = 7001 };

typedef struct {
    const char *name, *layout;
    Size size;
} Landscape;

static const Landscape LANDSCAPES[] = {
    {"Rooms", "bsp", {60, 20}},
    {"Rooms", "bsp", {200, 60}},
    {"Caves", "cave", {60, 20}},
    {"Caves", "cave", {200, 60}},
};

/* One floor in both forms. */
typedef struct {
    Floor floor;
    TCOD_Map *peer;
    TCOD_Dijkstra *dijkstra;
    Point cells[EYES];
} Twin;

typedef struct {
    Twin *twins;
    int cell_count;
    int range; /* 0 for unlimited. */
    void (*work)(Twin *twin, Point cell, int range);
} Job;

static Twin *make_twins(const Landscape *landscape)
{
    Twin *twins = allocate(FLOORS, sizeof *twins);
    Rng rng = {FIRST_SEED};
    for (Twin *twin = twins; twin < twins + FLOORS; twin++) {
        const int number = (int)(twin - twins);
        twin->floor = sample_floor(landscape->layout, landscape->size,
                                   (uint64_t)number + FIRST_SEED, 1 + number % LAST_DEPTH);
        const Map *map = &twin->floor.map;
        twin->peer = TCOD_map_new(map->width, map->height);
        FOR_EACH_POINT (p, map_bounds(map)) {
            const Cell cell = *map_cell(map, p);
            TCOD_map_set_properties(twin->peer, p.x, p.y, cell_is_clear(cell, CELL_OPAQUE),
                                    cell_is_clear(cell, CELL_NO_FOOTING));
        }
        /* Diagonals cost what other steps do, as in the game. That is also its fastest. */
        twin->dijkstra = TCOD_dijkstra_new(twin->peer, 1);
        const Flood *flood = &twin->floor.flood;
        for (int i = 0; i < EYES; i++)
            twin->cells[i] = map_point(map, flood->order[rng_below(&rng, flood->count)]);
    }
    return twins;
}

static void free_twins(Twin *twins)
{
    for (int i = 0; i < FLOORS; i++) {
        TCOD_dijkstra_delete(twins[i].dijkstra);
        TCOD_map_delete(twins[i].peer);
        floor_free(&twins[i].floor);
    }
    free(twins);
}

static double sample_job(const void *context)
{
    const Job *job = context;
    const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < FLOORS; i++)
        for (int cell = 0; cell < job->cell_count; cell++)
            job->work(&job->twins[i], job->twins[i].cells[cell], job->range);
    return (seconds_on(CLOCK_THREAD_CPUTIME_ID) - start) / (FLOORS * job->cell_count);
}

static Row race(Job ours, void (*peer_work)(Twin *, Point, int), const char *peer, double target)
{
    Job others = ours;
    others.work = peer_work;
    const Pair times =
        measure_pair(ROUNDS, (Probe){sample_job, &ours}, (Probe){sample_job, &others});
    return (Row){UNIT_SECONDS, times.ours, peer, times.others, GOAL_FASTER, target};
}

/* libtcod forgets the last view each time, so this does too. */
static void look(Twin *twin, Point eye, int range)
{
    map_clear(&twin->floor.map, CELL_LIT);
    sight_cast(&twin->floor.map, eye, range > 0 ? range : SIGHT_UNLIMITED, twin->floor.map.cells,
               CELL_LIT);
}

static void peer_look(Twin *twin, Point eye, int range)
{
    TCOD_map_compute_fov(twin->peer, eye.x, eye.y, range, true, FOV_SHADOW);
}

void bench_sight(void)
{
    static const int RANGES[] = {8, 0};
    Row mean = {UNIT_SECONDS, 1, "`FOV_SHADOW`", 1, GOAL_FASTER, 3};
    const double weight = 1.0 / (COUNT_OF(LANDSCAPES) * COUNT_OF(RANGES));
    for (int i = 0; i < COUNT_OF(LANDSCAPES); i++) {
        const Landscape *landscape = &LANDSCAPES[i];
        Twin *twins = make_twins(landscape);
        for (int j = 0; j < COUNT_OF(RANGES); j++) {
            const Row row = race((Job){twins, EYES, RANGES[j], look}, peer_look, mean.other, 2);
            table_add(row, "%s, %dx%d, %s", landscape->name, landscape->size.width,
                      landscape->size.height, RANGES[j] > 0 ? "range 8" : "unlimited");
            mean.ours *= pow(row.ours, weight);
            mean.others *= pow(row.others, weight);
        }
        free_twins(twins);
    }
    table_add(mean, "Geometric mean");
}

static void flood(Twin *twin, Point origin, int range)
{
    flood_from(&twin->floor.flood, &twin->floor.map, origin, (FloodRules){.max_steps = range});
}

static void peer_flood(Twin *twin, Point origin, int range)
{
    (void)range;
    TCOD_dijkstra_compute(twin->dijkstra, origin.x, origin.y);
}

void bench_distances(void)
{
    for (int i = 0; i < COUNT_OF(LANDSCAPES); i++) {
        const Landscape *landscape = &LANDSCAPES[i];
        Twin *twins = make_twins(landscape);
        table_add(race((Job){twins, ORIGINS, 0, flood}, peer_flood, "`TCOD_dijkstra_compute`", 5),
                  "%s, %dx%d", landscape->name, landscape->size.width, landscape->size.height);
        free_twins(twins);
    }
}
