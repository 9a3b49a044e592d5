/* The start and the stairs: in different rooms, and well apart. */
#include "builder.h"

#include <string.h>

enum { FAR_PERCENT = 75 };

/* A cell of `box` with this flag. After a few misses it takes the next one in reading order. */
static Point pick_cell(const Map *map, Rect box, Cell flag, Rng *rng)
{
    Point p = rng_point(rng, box);
    for (int tries = 0; tries < 16 && !map_has(map, p, flag); tries++)
        p = rng_point(rng, box);
    while (!map_has(map, p, flag)) {
        p.x = box.x + (p.x - box.x + 1) % box.w;
        if (p.x == box.x)
            p.y = box.y + (p.y - box.y + 1) % box.h;
    }
    return p;
}

static bool is_candidate(const Floor *floor, int index, Rect avoid)
{
    const Cell cell = floor->map.cells[index];
    return cell_is_clear(cell, UNFIT_FOR_ITEMS) && (cell & CELL_TAKEN) == 0 &&
           (floor->rooms.count == 0 || (cell & CELL_ROOM) != 0) &&
           !rect_holds(avoid, map_point(&floor->map, index));
}

Point pick_far_cell(const Floor *floor, Rect avoid, Rng *rng)
{
    const Flood *flood = &floor->flood;
    int last = flood->count - 1;
    while (last > 0 && !is_candidate(floor, flood->order[last], avoid))
        last--;
    const int least_steps = flood->steps[flood->order[last]] * FAR_PERCENT / 100;
    int first = last;
    while (first > 0 && flood->steps[flood->order[first - 1]] >= least_steps)
        first--;
    int choice = rng_between(rng, first, last);
    while (choice < last && !is_candidate(floor, flood->order[choice], avoid))
        choice++;
    return map_point(&floor->map, flood->order[choice]);
}

void place_start_and_stairs(const Builder *builder)
{
    Floor *floor = builder->floor;
    const Map *map = &floor->map;
    Rng rng = builder_stream(builder, STREAM_STAIRS);

    Rect start_room = {0};
    if (floor->rooms.count >= 2) {
        start_room = floor->rooms.at[rng_below(&rng, floor->rooms.count)].box;
        floor->start = pick_cell(map, start_room, CELL_ROOM, &rng);
    } else {
        floor->start = pick_cell(map, rect_grown(map_bounds(map), -1), CELL_OPEN, &rng);
    }
    *map_cell(map, floor->start) |= CELL_TAKEN;
    observe(&builder->observer, STEP_START, rect_around(floor->start, 0), 0);

    flood_from(&floor->flood, map, floor->start, (FloodRules){0});
    floor->stairs = pick_far_cell(floor, start_room, &rng);
    floor->walk = floor->flood.steps[map_index(map, floor->stairs)];
    *map_cell(map, floor->stairs) |= CELL_TAKEN;
    observe(&builder->observer, STEP_STAIRS, rect_around(floor->stairs, 0), floor->walk);
}

void measure_walk(Floor *floor)
{
    const Flood *flood = &floor->flood;
    if (flood->steps[map_index(&floor->map, floor->stairs)] == floor->walk &&
        flood_leads_back(flood, &floor->map, floor->stairs, CELL_NO_FOOTING))
        return;
    const FloodRules rules = {.goal = floor->stairs};
    floor->walk = floor->flood.steps[flood_from(&floor->flood, &floor->map, floor->start, rules)];
}

bool has_safe_way(Floor *floor, Rect lair)
{
    const Map safe = map_like(&floor->map);
    memcpy(safe.cells, floor->map.cells, (size_t)map_area(&safe));
    for (int i = 0; i < floor->lairs.count; i++)
        map_add(&safe, floor->lairs.at[i].box, CELL_HAZARD);
    map_add(&safe, lair, CELL_HAZARD);
    /* It is the stairs that are most often shut in, so a flood from there fails soonest. */
    const FloodRules rules = {.avoid = CELL_HAZARD, .goal = floor->start};
    const bool is_safe =
        flood_leads_back(&floor->flood, &safe, floor->stairs, CELL_HAZARD | CELL_NO_FOOTING) ||
        flood_from(&floor->trial, &safe, floor->stairs, rules) != UNREACHED;
    free(safe.cells);
    return is_safe;
}
