#include "map/flood.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum { NO_CORNER = UINT8_MAX };

typedef struct {
    Cell *waiting; /* By cell index: CELL_OPEN if it may be entered and is not yet in `order`. */
    int32_t *order;
    ptrdiff_t count;
} Front;

/* Queues a waiting cell if `corners` has CELL_OPEN. No processor can guess which cells those are,
 * so there is no branch: every cell is written past the end of the queue, and few are counted. */
static inline void reach(Front *front, ptrdiff_t index, Cell corners)
{
    static_assert(CELL_OPEN == 1, "it is added to the count");
    front->order[front->count] = (int32_t)index;
    front->count += front->waiting[index] & corners;
    front->waiting[index] &= (Cell)~corners;
}

static inline void reach_neighbours(Front *front, const Map *map, ptrdiff_t index)
{
    const ptrdiff_t above = index - map->width;
    const ptrdiff_t below = index + map->width;
    const Cell west = map->cells[index - 1];
    const Cell east = map->cells[index + 1];
    const Cell north = map->cells[above];
    const Cell south = map->cells[below];
    reach(front, index - 1, NO_CORNER);
    reach(front, index + 1, NO_CORNER);
    reach(front, above, NO_CORNER);
    reach(front, above - 1, north & west);
    reach(front, above + 1, north & east);
    reach(front, below, NO_CORNER);
    reach(front, below - 1, south & west);
    reach(front, below + 1, south & east);
}

static Cell obstacles_of(FloodRules rules)
{
    return rules.avoid | (rules.flies ? 0 : CELL_NO_FOOTING);
}

static Front front_at(const Map *map, Point origin, FloodRules rules, int32_t *order)
{
    const int area = map_area(map);
    const Cell *cells = map->cells;
    const Cell avoid = obstacles_of(rules);
    Cell *waiting = reallocate(NULL, (size_t)area, sizeof *waiting);
    for (int i = 0; i < area; i++)
        waiting[i] = cell_is_clear(cells[i], avoid);
    waiting[map_index(map, rules.goal)] = *map_cell(map, rules.goal) & CELL_OPEN;
    order[0] = map_index(map, origin);
    waiting[order[0]] = 0;
    return (Front){waiting, order, 1};
}

int flood_from(Flood *flood, const Map *map, Point origin, FloodRules rules)
{
    /* Copies, which the compiler need not read again after each byte that is written. */
    const Map grid = *map;
    int32_t *const steps_to = flood->steps;
    static_assert(UNREACHED == -1, "memset writes it byte by byte");
    memset(steps_to, 0xff, (size_t)map_area(map) * sizeof *steps_to);

    Front front = front_at(map, origin, rules, flood->order);
    const int max_steps = rules.max_steps != 0 ? rules.max_steps : INT32_MAX;
    const int wanted = map_index(map, rules.goal);
    int goal = UNREACHED;
    int steps = 0;
    ptrdiff_t reached = 0;
    ptrdiff_t farther = 1; /* Where in the queue the cells one step farther begin. */
    while (reached < front.count) {
        steps += reached == farther;
        farther = reached == farther ? front.count : farther;
        const int index = front.order[reached++];
        steps_to[index] = steps;
        if (index == wanted || (rules.goals != NULL && rules.goals[index])) {
            goal = index;
            break;
        }
        if (steps < max_steps)
            reach_neighbours(&front, &grid, index);
    }
    free(front.waiting);
    flood->count = (int)reached;
    return goal;
}

Point flood_first_step(const Flood *flood, const Map *map, Point origin, Point to)
{
    /* Walks back. Of equally short ways, the one nearest the origin looks straightest. */
    for (int steps = flood->steps[map_index(map, to)]; steps > 1; steps--) {
        Point best = to;
        int least = INT32_MAX;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point back = point_step(to, (Direction)direction);
            if (flood->steps[map_index(map, back)] == steps - 1 &&
                point_distance_squared(back, origin) < least && map_can_reach(map, to, back)) {
                best = back;
                least = point_distance_squared(back, origin);
            }
        }
        to = best;
    }
    return to;
}

Point flood_step_back(const Flood *flood, const Map *map, Point at, Cell avoid)
{
    const int steps = flood->steps[map_index(map, at)];
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point back = point_step(at, (Direction)direction);
        if (flood->steps[map_index(map, back)] == steps - 1 &&
            cell_is_clear(*map_cell(map, back), avoid) && map_can_reach(map, at, back))
            return back;
    }
    return at;
}

bool flood_leads_back(const Flood *flood, const Map *map, Point from, Cell avoid)
{
    while (flood->steps[map_index(map, from)] > 0) {
        const Point back = flood_step_back(flood, map, from, avoid);
        if (point_equal(back, from))
            break;
        from = back;
    }
    return flood->steps[map_index(map, from)] == 0;
}

/* Most walks in a fight have nothing in their way, and need no flood. This walks back as
 * flood_first_step does, taking each cell to be as many steps away as on an empty floor. If it
 * gets home then that was so, and the step is the one that a flood would give. */
static bool find_straight_way(const Map *map, Point origin, FloodRules rules, Point *step)
{
    const Cell obstacles = obstacles_of(rules);
    Point to = rules.goal;
    for (int steps = point_distance(origin, to); steps > 1; steps--) {
        *step = to;
        int least = INT32_MAX;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point back = point_step(*step, (Direction)direction);
            if (point_distance(back, origin) == steps - 1 &&
                point_distance_squared(back, origin) < least &&
                cell_is_clear(*map_cell(map, back), obstacles) && map_can_reach(map, *step, back)) {
                to = back;
                least = point_distance_squared(back, origin);
            }
        }
        if (least == INT32_MAX)
            return false;
    }
    *step = to;
    return map_can_reach(map, origin, to);
}

int flood_path(const Map *map, Point origin, FloodRules rules, Point *step)
{
    assert(map_area(map) <= PLAY_MAX_CELLS);
    const int distance = point_distance(origin, rules.goal);
    Point straight;
    if (rules.goals == NULL && map_has(map, rules.goal, CELL_OPEN) &&
        (rules.max_steps == 0 || distance <= rules.max_steps) &&
        find_straight_way(map, origin, rules, &straight)) {
        *step = straight;
        return distance;
    }
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    const int goal = flood_from(&flood, map, origin, rules);
    if (goal == UNREACHED)
        return UNREACHED;
    *step = flood_first_step(&flood, map, origin, map_point(map, goal));
    return steps[goal];
}
