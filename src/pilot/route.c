#include "pilot/route.h"

#include <string.h>

enum { WIDEST_BERTH = 4 };

/* The known floor, with the cells to keep out of as CELL_TAKEN, and those to make for. */
typedef struct {
    Map map;
    Cell cells[PLAY_MAX_CELLS];
    bool goals[PLAY_MAX_CELLS];
} Chart;

static void chart_begin(Chart *chart, const View *view, bool avoid_lairs)
{
    chart->map = map_of(view->size, chart->cells);
    memcpy(chart->cells, view->cells, (size_t)map_area(&chart->map));
    memset(chart->goals, false, (size_t)map_area(&chart->map));
    for (int i = 0; i < view->monster_count; i++)
        *map_cell(&chart->map, view->monsters[i].at) &= (Cell)~CELL_TAKEN;
    for (int i = 0; avoid_lairs && i < view->lair_count; i++)
        map_add(&chart->map, view->lairs[i].box, CELL_TAKEN);
}

static bool *goal_at(Chart *chart, Point p)
{
    return &chart->goals[map_index(&chart->map, p)];
}

static int plan(const View *view, const Chart *chart, int max_steps, Point *step)
{
    const FloodRules rules = {CELL_TAKEN, .goals = chart->goals, .max_steps = max_steps};
    return flood_path(&chart->map, view->hero.at, rules, step);
}

/* The way is planned without monsters, which come and go from view and would make it swing to
 * and fro. Only one in the very next cell is walked round, at the cost of one step at most: the
 * first step of a longer detour could lead away from the goal, and the next plan would undo it. */
static int follow(const View *view, Chart *chart, Point *step)
{
    const int length = plan(view, chart, 0, step);
    if (length <= 1 || !view_has(view, *step, CELL_TAKEN))
        return length;
    for (int i = 0; i < view->monster_count; i++)
        if (!*goal_at(chart, view->monsters[i].at))
            *map_cell(&chart->map, view->monsters[i].at) |= CELL_TAKEN;
    plan(view, chart, length + 1, step);
    return length;
}

/* All open cells are joined by orthogonal steps, so unknown corners hide nothing. */
static void mark_frontier(const View *view, bool *restrict goals)
{
    const Sight *restrict known = view->sight;
    const int width = view->size.width;
    for (int index = width; index < width * (view->size.height - 1); index++) {
        const Sight around =
            known[index - 1] & known[index + 1] & known[index - width] & known[index + width];
        goals[index] = (around & SIGHT_SEEN) == 0;
    }
}

int route_explore(const View *view, Point *step)
{
    Chart chart;
    chart_begin(&chart, view, true);
    mark_frontier(view, chart.goals);
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (!loot->dropped && loot->item.class != CLASS_PRIZE && loot->fits)
            *goal_at(&chart, loot->at) = true;
    *goal_at(&chart, view->hero.at) = false;
    return follow(view, &chart, step);
}

static void open_the_unknown(const View *view, const Map *map)
{
    const Rect inside = rect_grown(map_bounds(map), -1);
    FOR_EACH_POINT (p, inside)
        if (!view_knows(view, p))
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
        Chart chart;
        chart_begin(&chart, view, way == ROUND_LAIRS);
        /* Whoever means to enter a lair gains nothing by walking round it first. */
        if (lair != NULL)
            map_remove(&chart.map, lair->box, CELL_TAKEN);
        if (way == THROUGH_THE_DARK)
            open_the_unknown(view, &chart.map);
        *map_cell(&chart.map, destination) = CELL_OPEN;
        *goal_at(&chart, destination) = true;
        length = follow(view, &chart, step);
    }
    return length;
}

int route_to(const View *view, Point destination, Point *step)
{
    /* A lit cell may be in view across the dark. The torch shows each step before it is taken. */
    const int last = view_sees(view, destination) ? THROUGH_THE_DARK : THROUGH_LAIRS;
    return try_ways(view, destination, last, step);
}

int route_surely_to(const View *view, Point destination, Point *step)
{
    return try_ways(view, destination, THROUGH_LAIRS, step);
}

int route_escape(const View *view, Point destination, Point *step)
{
    Chart chart;
    chart_begin(&chart, view, true);
    const Map map = chart.map;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenCreature *monster = &view->monsters[i];
        const int berth = clamp(point_distance(monster->at, view->hero.at) / 2, 1, WIDEST_BERTH);
        const Rect near = rect_around(monster->at, view_is_threat(monster) ? berth : 0);
        FOR_EACH_POINT (p, near)
            if (map_has(&map, p, CELL_OPEN) &&
                (berth > 1 || point_equal(p, monster->at) || map_can_reach(&map, monster->at, p)))
                *map_cell(&map, p) |= CELL_TAKEN;
    }
    *goal_at(&chart, destination) = true;
    return plan(view, &chart, 0, step);
}

int route_to_any(const View *view, bool (*wanted)(const View *view, Point p, const void *context),
                 const void *context, Point *step)
{
    Chart chart;
    chart_begin(&chart, view, true);
    const Map map = chart.map;
    const Rect bounds = map_bounds(&map);
    FOR_EACH_POINT (p, bounds)
        if (map_has(&map, p, CELL_OPEN) && wanted(view, p, context))
            *goal_at(&chart, p) = true;
    return follow(view, &chart, step);
}
