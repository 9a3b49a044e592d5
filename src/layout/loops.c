/* --loops: a side of a room that has no way out gets a corridor to whatever lies beyond, straight
 * if it can be and otherwise with one bend. Each side is tried once and each probe stops at the
 * first open cell, so the time stays about linear however many loops are asked for. */
#include "carve.h"
#include "passes.h"

enum { BENDS_TRIED = 4 };

/* A straight run of wall cells that has wall on both hands all the way. */
typedef struct {
    Point last;
    int length;
    bool arrives; /* Whether it ends head-on at a cell that it may open into. */
} Probe;

/* How many cells lie straight ahead before the border, `start` included. */
static int room_ahead(const Map *map, Point start, Direction heading)
{
    const int cells[] = {[NORTH] = start.y,
                         [EAST] = map->width - 1 - start.x,
                         [SOUTH] = map->height - 1 - start.y,
                         [WEST] = start.x};
    return cells[heading];
}

static Probe probe(const Map *map, Point start, Direction heading)
{
    const Point step = point_step((Point){0, 0}, heading);
    const int ahead = map_index(map, step);
    const int aside = map_index(map, (Point){step.y, step.x});
    const int most = room_ahead(map, start, heading);
    const Cell *cell = map_cell(map, start);
    Probe run = {0};
    for (; run.length < most; run.length++, cell += ahead) {
        const Cell flanks = cell[-aside] | cell[aside];
        if (((*cell | flanks) & CELL_OPEN) != 0) {
            /* To meet a corridor in its doorway would be to run along that room's wall. */
            run.arrives =
                (*cell & CELL_OPEN) != 0 && ((*cell & CELL_ROOM) != 0 || (flanks & CELL_ROOM) == 0);
            break;
        }
    }
    run.last = (Point){start.x + (run.length - 1) * step.x, start.y + (run.length - 1) * step.y};
    return run;
}

static void dig_loop(Site *site, Point start, Point bend, Point end)
{
    dig_line(site, start, bend);
    dig_line(site, bend, end);
    observe(&site->observer, STEP_LOOP, rect_spanning(start, end), 0);
}

static bool try_straight(Site *site, Rect wall, Direction heading)
{
    const int length = wall.w * wall.h;
    const int first = rng_below(site->rng, length);
    for (int i = 0; i < length; i++) {
        const Point start = line_point(wall, (first + i) % length);
        const Probe run = probe(&site->map, start, heading);
        if (run.arrives) {
            dig_loop(site, start, start, run.last);
            return true;
        }
    }
    return false;
}

/* The bend is never the first or last cell of the first leg, so it has wall before and behind. */
static bool try_bend(Site *site, Rect wall, Direction heading)
{
    const Point start = rng_point(site->rng, wall);
    const Probe first = probe(&site->map, start, heading);
    if (first.length < 3)
        return false;
    const Point bend =
        line_point(rect_spanning(start, first.last), rng_between(site->rng, 1, first.length - 2));
    for (int quarters = 1; quarters <= 3; quarters += 2) {
        const Direction onward = turned(heading, quarters);
        const Probe second = probe(&site->map, point_step(bend, onward), onward);
        if (second.arrives) {
            dig_loop(site, start, bend, second.last);
            return true;
        }
    }
    return false;
}

static bool try_side(Site *site, Rect room, Direction side)
{
    const Rect wall = room_wall(room, side);
    if (map_count(&site->map, wall, CELL_OPEN) > 0)
        return false;
    bool dug = try_straight(site, wall, side);
    for (int tries = 0; !dug && tries < BENDS_TRIED; tries++)
        dug = try_bend(site, wall, side);
    return dug;
}

void add_loops(Site *site)
{
    int wanted = site->options.loops;
    if (wanted == 0 || site->rooms->count < 2)
        return;
    int untried = site->rooms->count * ORTHOGONAL_COUNT;
    int *sides = numbers_below(untried);
    /* If every side is sure to be tried, going room by room spares a large map its cache misses. */
    const bool tries_all = wanted >= untried;
    for (; wanted > 0 && untried > 0; untried--) {
        const int side = tries_all ? untried - 1 : take_random(site->rng, sides, untried);
        const Rect room = site->rooms->at[side / ORTHOGONAL_COUNT].box;
        if (try_side(site, room, (Direction)(side % ORTHOGONAL_COUNT)))
            wanted--;
    }
    free(sides);
}
