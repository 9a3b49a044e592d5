/* --loops: a side of a room that has no way out gets a straight corridor to whatever lies beyond.
 * Each side is tried once and each probe stops at the first open cell, so the time is linear. */
#include "carve.h"
#include "passes.h"

static bool is_flanked_by(const Map *map, Point p, Direction heading, Cell flags)
{
    return map_has(map, point_step(p, turned(heading, 1)), flags) ||
           map_has(map, point_step(p, turned(heading, 3)), flags);
}

/* Finds the last cell of a corridor from `start` that has wall on both hands all the way. */
static bool probe(const Map *map, Point start, Direction heading, Point *end)
{
    const Rect inside = rect_grown(map_bounds(map), -1);
    for (Point p = start; rect_holds(inside, p); p = point_step(p, heading)) {
        if (is_flanked_by(map, p, heading, CELL_OPEN))
            return false;
        const Point next = point_step(p, heading);
        if (map_has(map, next, CELL_OPEN)) {
            *end = p;
            /* To meet a corridor in its doorway would be to run along that room's wall. */
            return map_has(map, next, CELL_ROOM) || !is_flanked_by(map, next, heading, CELL_ROOM);
        }
    }
    return false;
}

static bool dig_loop(Site *site, Rect room, Direction side)
{
    const Rect wall = room_wall(room, side);
    if (map_count(&site->map, wall, CELL_OPEN) > 0)
        return false;
    const int length = wall.w * wall.h;
    const int first = rng_below(site->rng, length);
    for (int i = 0; i < length; i++) {
        const Point start = line_point(wall, (first + i) % length);
        Point end = start;
        if (probe(&site->map, start, side, &end)) {
            dig_line(site, start, end);
            observe(&site->observer, STEP_LOOP, rect_spanning(start, end), 0);
            return true;
        }
    }
    return false;
}

void add_loops(Site *site)
{
    int wanted = site->options.loops;
    if (wanted == 0 || site->rooms->count < 2)
        return;
    int untried = site->rooms->count * ORTHOGONAL_COUNT;
    int *sides = numbers_below(untried);
    while (wanted > 0 && untried > 0) {
        const int side = take_random(site->rng, sides, untried--);
        const Rect room = site->rooms->at[side / ORTHOGONAL_COUNT].box;
        if (dig_loop(site, room, (Direction)(side % ORTHOGONAL_COUNT)))
            wanted--;
    }
    free(sides);
}
