#include "pilot/route.h"

#include "view/foresight.h"

#include <string.h>

enum { WIDEST_BERTH = 4, WIDEST_SWATH = 5, STEPS_A_BLADE = 2 };

/* In the order in which they are tried. */
typedef enum { ROUND_ALL, OVER_HAZARDS, THROUGH_LAIRS, THROUGH_THE_DARK } Way;

/* The known floor, with the cells to keep out of as CELL_TAKEN, and those to make for. */
typedef struct {
    Map map;
    Cell cells[PLAY_MAX_CELLS];
    bool goals[PLAY_MAX_CELLS];
    const bool *wanted; /* Unless NULL, the other things are walked round, so as to leave them. */
} Chart;

/* Fire is foreseen only in view, so most ground needs no asking about. */
static void bar_hazards(Chart *chart, const View *view)
{
    FOR_EACH_GROUND (index, view->ground, map_area(&chart->map))
        if (((view->cells[index] & CELL_HAZARD) | (view->sight[index] & SIGHT_VISIBLE)) != 0 &&
            foresee_hazard(view, map_point(&chart->map, index)))
            chart->cells[index] |= CELL_TAKEN;
}

static void chart_begin(Chart *chart, const View *view, Way way)
{
    chart->wanted = NULL;
    chart->map = map_of(view->size, chart->cells);
    memcpy(chart->cells, view->cells, (size_t)map_area(&chart->map));
    memset(chart->goals, false, (size_t)map_area(&chart->map));
    for (int i = 0; i < view->monster_count; i++)
        *map_cell(&chart->map, view->monsters[i].at) &= (Cell)~CELL_TAKEN;
    for (int i = 0; way < THROUGH_LAIRS && i < view->lair_count; i++)
        map_add(&chart->map, view->lairs[i].box, CELL_TAKEN);
    if (way == ROUND_ALL)
        bar_hazards(chart, view);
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

bool loot_is_free(const SeenLoot *loot)
{
    return !loot->dropped && !loot_is_on_show(loot) && loot->item.class != CLASS_PRIZE;
}

static bool is_clutter(const View *view, const Chart *chart, Point p)
{
    const SeenLoot *loot = chart->wanted != NULL ? view_loot_at(view, p) : NULL;
    return loot != NULL && loot_is_free(loot) && !chart->wanted[loot - view->loot];
}

/* The way is planned without monsters, which come and go from view and would make it swing to
 * and fro. Only one in the very next cell is walked round, at the cost of one step at most: the
 * first step of a longer detour could lead away from the goal, and the next plan would undo it. */
static void sidestep(const View *view, Chart *chart, int length, Point *step)
{
    if (length <= 1 || !(view_has(view, *step, CELL_TAKEN) || is_clutter(view, chart, *step)))
        return;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (is_clutter(view, chart, loot->at) && !*goal_at(chart, loot->at))
            *map_cell(&chart->map, loot->at) |= CELL_TAKEN;
    for (int i = 0; i < view->monster_count; i++)
        if (!*goal_at(chart, view->monsters[i].at))
            *map_cell(&chart->map, view->monsters[i].at) |= CELL_TAKEN;
    plan(view, chart, length + 1, step);
}

static void mark_frontier(const View *view, bool *restrict goals)
{
    const Sight *restrict known = view->sight;
    const int width = view->size.width;
    const int end = width * (view->size.height - 1);
    /* With no branch, so that the compiler can do many cells at once. */
    for (int index = width; index < end; index++)
        goals[index] = (known[index - 1] == 0) | (known[index + 1] == 0) |
                       (known[index - width] == 0) | (known[index + width] == 0);
}

/* Open, but not to the hero. */
static bool is_barred(Cell cell)
{
    return (cell & CELL_OPEN) != 0 && (cell & (CELL_NO_FOOTING | CELL_TAKEN)) != 0;
}

/* An unknown corner matters only between two cells that are barred: else the way
 * there leads through one of those, which is on the frontier itself. */
static void mark_corners_at(const View *view, Chart *chart, Point p)
{
    const Map *map = &chart->map;
    for (int side = -1; side <= 1; side += 2) {
        const Point other = {p.x + side, p.y + 1};
        const Point ends[] = {{other.x, p.y}, {p.x, other.y}};
        for (int end = 0; end < 2; end++)
            if (is_barred(*map_cell(map, other)) && !view_knows(view, ends[1 - end]))
                *goal_at(chart, ends[end]) = true;
    }
}

/* Only ground and lairs bar a cell. */
static void mark_corners(const View *view, Chart *chart)
{
    FOR_EACH_GROUND (index, view->ground, map_area(&chart->map))
        if (is_barred(chart->cells[index]))
            mark_corners_at(view, chart, map_point(&chart->map, index));
    for (int i = 0; i < view->lair_count; i++)
        FOR_EACH_POINT (p, view->lairs[i].box)
            if (is_barred(*map_cell(&chart->map, p)))
                mark_corners_at(view, chart, p);
}

/* In steps: how much less a cell of tall grass is worth, for showing little when it is trodden. */
static int dullness(const View *view, Point p)
{
    const Ground *ground = view_ground(view, p);
    if ((ground->flags & CELL_OPAQUE) == 0 || &view->content->grounds[ground->trodden] == ground ||
        view_loot_at(view, p) != NULL)
        return 0;
    const Rect near = rect_around(p, 1);
    int unknown = 0;
    FOR_EACH_POINT (cell, near)
        unknown += !view_knows(view, cell);
    return STEPS_A_BLADE * max_int(0, WIDEST_SWATH - unknown);
}

/* Plans for the goal that is best for its distance, and keeps no other, so that a meadow is crossed
 * in wide swaths. A step toward it makes it better by as much as any other, so the choice does not
 * swing. */
static int plan_for_best_goal(const View *view, Chart *chart, Point *step)
{
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    const Map *map = &chart->map;
    int best =
        flood_from(&flood, map, view->hero.at, (FloodRules){CELL_TAKEN, .goals = chart->goals});
    if (best == UNREACHED)
        return UNREACHED;
    int least = steps[best] + dullness(view, map_point(map, best));
    if (least > steps[best])
        flood_from(&flood, map, view->hero.at, (FloodRules){CELL_TAKEN, .max_steps = least});
    for (const int32_t *index = order; index < order + flood.count; index++) {
        if (!chart->goals[*index])
            continue;
        const int cost = steps[*index] + dullness(view, map_point(map, *index));
        if (cost < least) {
            least = cost;
            best = *index;
        }
    }
    memset(chart->goals, false, (size_t)map_area(map));
    chart->goals[best] = true;
    *step = flood_first_step(&flood, map, view->hero.at, map_point(map, best));
    return steps[best];
}

int route_explore_for(const View *view, const bool *wanted, bool over_hazards, Point *step)
{
    Chart chart;
    chart_begin(&chart, view, over_hazards ? OVER_HAZARDS : ROUND_ALL);
    chart.wanted = wanted;
    mark_frontier(view, chart.goals);
    mark_corners(view, &chart);
    for (int i = 0; i < view->loot_count; i++)
        *goal_at(&chart, view->loot[i].at) |= wanted[i];
    *goal_at(&chart, view->hero.at) = false;
    const int length = plan_for_best_goal(view, &chart, step);
    sidestep(view, &chart, length, step);
    return length;
}

int route_explore(const View *view, Point *step)
{
    bool wanted[MAX_LOOT];
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        wanted[loot - view->loot] = loot_is_free(loot) && loot->fits;
    return route_explore_for(view, wanted, false, step);
}

static void open_the_unknown(const View *view, const Map *map)
{
    const Rect inside = rect_grown(map_bounds(map), -1);
    FOR_EACH_POINT (p, inside)
        if (!view_knows(view, p))
            *map_cell(map, p) |= CELL_OPEN;
}

static int try_ways(const View *view, Point destination, Way last, Point *step)
{
    if (!view_has(view, destination, CELL_OPEN))
        return UNREACHED;
    const Lair *lair = view_lair_at(view, destination);
    int length = UNREACHED;
    for (Way way = ROUND_ALL; way <= last && length == UNREACHED; way++) {
        Chart chart;
        chart_begin(&chart, view, way);
        /* Whoever means to enter a lair gains nothing by walking round it first. */
        const Rect den = lair != NULL ? lair->box : (Rect){0};
        FOR_EACH_POINT (p, den)
            if (way > ROUND_ALL || !foresee_hazard(view, p))
                *map_cell(&chart.map, p) &= (Cell)~CELL_TAKEN;
        if (way == THROUGH_THE_DARK)
            open_the_unknown(view, &chart.map);
        *map_cell(&chart.map, destination) = CELL_OPEN;
        *goal_at(&chart, destination) = true;
        length = plan(view, &chart, 0, step);
        sidestep(view, &chart, length, step);
    }
    return length;
}

int route_to(const View *view, Point destination, Point *step)
{
    /* A lit cell may be in view across the dark. The torch shows each step before it is taken. */
    const Way last = view_sees(view, destination) ? THROUGH_THE_DARK : THROUGH_LAIRS;
    return try_ways(view, destination, last, step);
}

int route_surely_to(const View *view, Point destination, Point *step)
{
    return try_ways(view, destination, THROUGH_LAIRS, step);
}

int route_escape(const View *view, Point destination, Point *step)
{
    Chart chart;
    chart_begin(&chart, view, ROUND_ALL);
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
