#include "pilot/route.h"

#include <string.h>

enum { WIDEST_BERTH = 4 };

/* The known floor, with the cells to keep out of as CELL_TAKEN. */
static Map chart(const View *view, Cell cells[PLAY_MAX_CELLS], bool avoid_lairs)
{
    const Map map = {view->size.width, view->size.height, cells};
    memcpy(cells, view->cells, (size_t)map_area(&map));
    for (int i = 0; i < view->monster_count; i++)
        *map_cell(&map, view->monsters[i].at) &= (Cell)~CELL_TAKEN;
    for (int i = 0; avoid_lairs && i < view->lair_count; i++)
        map_add(&map, view->lairs[i].box, CELL_TAKEN);
    return map;
}

/* The way is planned without monsters, which come and go from view and would make it swing to
 * and fro. Only one in the very next cell is walked round, at the cost of one step at most: the
 * first step of a longer detour could lead away from the goal, and the next plan would undo it. */
static int follow(const View *view, const Map *map, Point *step)
{
    const Point hero = view->hero.at;
    const int length = flood_path(map, hero, (FloodRules){CELL_TAKEN, CELL_GOAL, 0}, step);
    if (length <= 1 || !view_has(view, *step, CELL_TAKEN))
        return length;
    for (int i = 0; i < view->monster_count; i++)
        if (!map_has(map, view->monsters[i].at, CELL_GOAL))
            *map_cell(map, view->monsters[i].at) |= CELL_TAKEN;
    flood_path(map, hero, (FloodRules){CELL_TAKEN, CELL_GOAL, length + 1}, step);
    return length;
}

/* All open cells are joined by orthogonal steps, so unknown corners hide nothing. */
static void mark_frontier(const View *view, Cell *restrict cells)
{
    const Cell *restrict known = view->cells;
    const int width = view->size.width;
    for (int index = width; index < width * (view->size.height - 1); index++) {
        const Cell around =
            known[index - 1] & known[index + 1] & known[index - width] & known[index + width];
        cells[index] |= (around & CELL_SEEN) != 0 ? 0 : CELL_GOAL;
    }
}

int route_explore(const View *view, Point *step)
{
    Cell cells[PLAY_MAX_CELLS];
    const Map map = chart(view, cells, true);
    mark_frontier(view, cells);
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (!loot->dropped && loot->item.class != CLASS_PRIZE &&
            view_has_room_for(view, &loot->item))
            *map_cell(&map, loot->at) |= CELL_GOAL;
    *map_cell(&map, view->hero.at) &= (Cell)~CELL_GOAL;
    return follow(view, &map, step);
}

static void open_the_unknown(const Map *map)
{
    const Rect inside = rect_grown(map_bounds(map), -1);
    FOR_EACH_POINT (p, inside)
        if (!map_has(map, p, CELL_SEEN))
            *map_cell(map, p) |= CELL_OPEN;
}

/* In the order in which they are tried. */
enum { ROUND_LAIRS, THROUGH_LAIRS, THROUGH_THE_DARK };

static int try_ways(const View *view, Point destination, int last, Point *step)
{
    if (!view_has(view, destination, CELL_OPEN))
        return UNREACHED;
    const Lair *lair = view_lair_at(view, destination);
    int length = UNREACHED;
    for (int way = ROUND_LAIRS; way <= last && length == UNREACHED; way++) {
        Cell cells[PLAY_MAX_CELLS];
        const Map map = chart(view, cells, way == ROUND_LAIRS);
        /* Whoever means to enter a lair gains nothing by walking round it first. */
        if (lair != NULL)
            map_remove(&map, lair->box, CELL_TAKEN);
        if (way == THROUGH_THE_DARK)
            open_the_unknown(&map);
        *map_cell(&map, destination) = CELL_OPEN | CELL_GOAL;
        length = follow(view, &map, step);
    }
    return length;
}

int route_to(const View *view, Point destination, Point *step)
{
    /* A lit cell may be in view across the dark. The torch shows each step before it is taken. */
    const int last = view_has(view, destination, CELL_VISIBLE) ? THROUGH_THE_DARK : THROUGH_LAIRS;
    return try_ways(view, destination, last, step);
}

int route_surely_to(const View *view, Point destination, Point *step)
{
    return try_ways(view, destination, THROUGH_LAIRS, step);
}

int route_escape(const View *view, Point destination, Point *step)
{
    Cell cells[PLAY_MAX_CELLS];
    const Map map = chart(view, cells, true);
    for (int i = 0; i < view->monster_count; i++) {
        const SeenCreature *monster = &view->monsters[i];
        const int berth = clamp(point_distance(monster->at, view->hero.at) / 2, 1, WIDEST_BERTH);
        const Rect near = rect_around(monster->at, view_is_threat(monster) ? berth : 0);
        FOR_EACH_POINT (p, near)
            if (map_has(&map, p, CELL_OPEN) &&
                (berth > 1 || point_equal(p, monster->at) || map_can_step(&map, monster->at, p)))
                *map_cell(&map, p) |= CELL_TAKEN;
    }
    *map_cell(&map, destination) |= CELL_GOAL;
    return flood_path(&map, view->hero.at, (FloodRules){CELL_TAKEN, CELL_GOAL, 0}, step);
}

int route_to_any(const View *view, bool (*wanted)(const View *view, Point p, const void *context),
                 const void *context, Point *step)
{
    Cell cells[PLAY_MAX_CELLS];
    const Map map = chart(view, cells, true);
    const Rect bounds = map_bounds(&map);
    FOR_EACH_POINT (p, bounds)
        if (map_has(&map, p, CELL_OPEN) && wanted(view, p, context))
            *map_cell(&map, p) |= CELL_GOAL;
    return follow(view, &map, step);
}
