/* Which floors get a monster house, and which room it is. */
#include "builder.h"

static const Range HOUSES_IN_A_RUN = {2, 3};
static const Range HOUSE_AREA = {15, 160};

enum { MAX_ROOMS_TRIED = 16, LEAST_DISTANCE = 3 };

bool dungeon_wants_house(const Dungeon *dungeon, int depth)
{
    const Plan *plans = dungeon->content->plans;
    if (!plans[depth].house)
        return false;
    int depths[LAST_DEPTH];
    int count = 0;
    for (int other = 1; other <= LAST_DEPTH; other++)
        if (plans[other].house)
            depths[count++] = other;

    Rng rng = rng_stream(dungeon->seed, STREAM_HOUSES, 0);
    rng_shuffle(&rng, depths, count);
    const int houses = rng_in(&rng, HOUSES_IN_A_RUN);
    for (int i = 0; i < min_int(houses, count); i++)
        if (depths[i] == depth)
            return true;
    return false;
}

/* Whether the hero can reach every other open cell without entering the box. */
static bool can_be_passed_by(Floor *floor, Rect box, int open_cells)
{
    const Map *map = &floor->map;
    map_add(map, box, CELL_HAZARD);
    flood_from(&floor->flood, map, floor->start, (FloodRules){.avoid = CELL_HAZARD});
    map_remove(map, box, CELL_HAZARD);
    return floor->flood.count + map_count(map, box, CELL_OPEN) == open_cells;
}

const Room *choose_house(const Builder *builder)
{
    Floor *floor = builder->floor;
    const int room_count = floor->rooms.count;
    if (room_count == 0 || !dungeon_wants_house(builder->dungeon, floor->depth))
        return NULL;

    Rng rng = builder_stream(builder, STREAM_HOUSES);
    const int open_cells = floor->flood.count;
    const int first = rng_below(&rng, room_count);
    int tried = 0;
    for (int i = 0; i < room_count && tried < MAX_ROOMS_TRIED; i++) {
        const Room *room = &floor->rooms.at[(first + i) % room_count];
        if (!range_holds(HOUSE_AREA, room->box.w * room->box.h) ||
            rect_holds(rect_grown(room->box, LEAST_DISTANCE - 1), floor->start) ||
            rect_holds(room->box, floor->stairs))
            continue;
        tried++;
        if (can_be_passed_by(floor, room->box, open_cells))
            return room;
    }
    flood_from(&floor->flood, &floor->map, floor->start, (FloodRules){0});
    return NULL;
}
