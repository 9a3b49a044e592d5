#include "map/flood.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const Cell *cells;
    int32_t *steps, *order;
    int count;
    Cell mask; /* A cell may be entered if CELL_OPEN is all that it has of these. */
} Front;

static inline void reach(Front *front, int index, int steps)
{
    if (front->steps[index] == UNREACHED && (front->cells[index] & front->mask) == CELL_OPEN) {
        front->steps[index] = steps;
        front->order[front->count++] = index;
    }
}

/* Reaches the cell above or below `index`, and the diagonals beside it that pass no corner. */
static inline void reach_row(Front *front, int index, int row_offset, int steps)
{
    const int middle = index + row_offset;
    if ((front->cells[middle] & CELL_OPEN) == 0)
        return;
    reach(front, middle, steps);
    if ((front->cells[index - 1] & CELL_OPEN) != 0)
        reach(front, middle - 1, steps);
    if ((front->cells[index + 1] & CELL_OPEN) != 0)
        reach(front, middle + 1, steps);
}

int flood_from(Flood *flood, const Map *map, Point origin, FloodRules rules)
{
    const int width = map->width;
    Front front = {map->cells, flood->steps, flood->order, 1, (Cell)(CELL_OPEN | rules.avoid)};
    static_assert(UNREACHED == -1, "memset writes it byte by byte");
    memset(front.steps, 0xff, (size_t)map_area(map) * sizeof *front.steps);
    front.order[0] = map_index(map, origin);
    front.steps[front.order[0]] = 0;

    int goal = UNREACHED;
    for (int next = 0; next < front.count; next++) {
        const int index = front.order[next];
        if ((front.cells[index] & rules.goal) != 0) {
            goal = index;
            break;
        }
        const int steps = front.steps[index] + 1;
        if (rules.max_steps != 0 && steps > rules.max_steps)
            continue;
        reach(&front, index - 1, steps);
        reach(&front, index + 1, steps);
        reach_row(&front, index, -width, steps);
        reach_row(&front, index, width, steps);
    }
    flood->count = front.count;
    return goal;
}

Point flood_first_step(const Flood *flood, const Map *map, Point origin, Point to)
{
    /* Walks back. Of equally short ways, the one that stays nearest the origin looks straightest.
     */
    for (int steps = flood->steps[map_index(map, to)]; steps > 1; steps--) {
        Point best = to;
        int least = INT32_MAX;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point back = point_step(to, (Direction)direction);
            if (flood->steps[map_index(map, back)] == steps - 1 &&
                point_distance_squared(back, origin) < least && map_can_step(map, to, back)) {
                best = back;
                least = point_distance_squared(back, origin);
            }
        }
        to = best;
    }
    return to;
}

int flood_path(const Map *map, Point origin, FloodRules rules, Point *step)
{
    assert(map_area(map) <= PLAY_MAX_CELLS);
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    const int goal = flood_from(&flood, map, origin, rules);
    if (goal == UNREACHED)
        return UNREACHED;
    *step = flood_first_step(&flood, map, origin, map_point(map, goal));
    return steps[goal];
}
