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
    const Terrain *terrains[LAST_DEPTH + 1];
    deal_terrains(dungeon, terrains);
    int depths[LAST_DEPTH];
    int count = 0;
    for (int other = 1; other <= LAST_DEPTH; other++)
        if (plans[other].house && terrains[other]->house)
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

bool is_doorway(const Map *map, Point p)
{
    if (!cell_is_clear(*map_cell(map, p), CELL_ROOM))
        return false;
    const Cell *cell = map_cell(map, p);
    const Cell beside = cell[-1] | cell[1];
    const Cell above_or_below = cell[-map->width] | cell[map->width];
    return ((beside & CELL_OPEN) == 0 && (above_or_below & CELL_ROOM) != 0) ||
           ((above_or_below & CELL_OPEN) == 0 && (beside & CELL_ROOM) != 0);
}

static int count_doorways(const Map *map, Rect box)
{
    const Rect walls = rect_grown(box, 1);
    int count = 0;
    FOR_EACH_POINT (p, walls)
        count += is_doorway(map, p);
    return count;
}

/* The first room from `first` on that is fit for a house, or NULL. */
static const Room *find_house(Floor *floor, int first, int least_doorways, int open_cells)
{
    int tried = 0;
    for (int i = 0; i < floor->rooms.count && tried < MAX_ROOMS_TRIED; i++) {
        const Room *room = &floor->rooms.at[(first + i) % floor->rooms.count];
        if (!range_holds(HOUSE_AREA, room->box.w * room->box.h) ||
            rect_holds(rect_grown(room->box, LEAST_DISTANCE - 1), floor->start) ||
            rect_holds(room->box, floor->stairs) ||
            count_doorways(&floor->map, room->box) < least_doorways)
            continue;
        tried++;
        if (can_be_passed_by(floor, room->box, open_cells))
            return room;
    }
    return NULL;
}

const Room *choose_house(const Builder *builder)
{
    Floor *floor = builder->floor;
    if (floor->rooms.count == 0)
        return NULL;

    Rng rng = builder_stream(builder, STREAM_HOUSES);
    const int open_cells = floor->flood.count;
    const int first = rng_below(&rng, floor->rooms.count);
    const Room *house = NULL;
    /* With a second way out, its monsters come round behind a hero who holds the first. */
    if (builder->content->deal.is_on && rng_coin(&rng))
        house = find_house(floor, first, 2, open_cells);
    if (house == NULL)
        house = find_house(floor, first, 0, open_cells);
    if (house == NULL)
        flood_from(&floor->flood, &floor->map, floor->start, (FloodRules){0});
    return house;
}
