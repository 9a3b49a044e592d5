#include "dungeon/floor.h"

#include <string.h>

static void resize_flood(Flood *flood, int area)
{
    flood->steps = reallocate(flood->steps, (size_t)area, sizeof *flood->steps);
    flood->order = reallocate(flood->order, (size_t)area, sizeof *flood->order);
}

void floor_reset(Floor *floor, int depth, Size size)
{
    const int area = size.width * size.height;
    if (area != map_area(&floor->map)) {
        floor->map.cells = reallocate(floor->map.cells, (size_t)area, sizeof(Cell));
        floor->ground = reallocate(floor->ground, (size_t)area, sizeof(GroundId));
        resize_flood(&floor->flood, area);
        resize_flood(&floor->trial, area);
    }
    memset(floor->ground, PLAIN_GROUND, (size_t)area);
    floor->depth = depth;
    floor->layout = NULL;
    floor->twist = NO_TWIST;
    floor->map.width = size.width;
    floor->map.height = size.height;
    floor->start = floor->stairs = (Point){0, 0};
    floor->walk = 0;
    floor->shrine = floor->shop = floor->boss_lair = (Rect){0};
    floor->boss_ground = PLAIN_GROUND;
    floor->rooms.count = floor->monsters.count = floor->items.count = floor->lairs.count = 0;
    floor->pieces.count = 0;
}

void floor_free(Floor *floor)
{
    free(floor->map.cells);
    free(floor->ground);
    free(floor->flood.steps);
    free(floor->flood.order);
    free(floor->trial.steps);
    free(floor->trial.order);
    free(floor->rooms.at);
    free(floor->monsters.at);
    free(floor->items.at);
    free(floor->lairs.at);
    free(floor->pieces.at);
    *floor = (Floor){0};
}

void floor_set_ground(Floor *floor, const Content *content, Point p, GroundId id)
{
    const int index = map_index(&floor->map, p);
    floor->map.cells[index] &= (Cell)~content->grounds[floor->ground[index]].flags;
    floor->map.cells[index] |= content->grounds[id].flags;
    floor->ground[index] = id;
}

void floor_lay_ground(Floor *floor, const Content *content, Point p, GroundId kind, Rng *rng)
{
    const Ground *ground = &content->grounds[kind];
    const int state = ground->trap.ability != NULL ? rng_below(rng, ground->states) : 0;
    floor_set_ground(floor, content, p, (GroundId)(ground->first + state));
}

bool floor_has_house(const Floor *floor)
{
    for (int i = 0; i < floor->lairs.count; i++)
        if (floor->lairs.at[i].house)
            return true;
    return false;
}

const char *floor_layout_name(const Floor *floor)
{
    return floor->layout != NULL ? floor->layout->name : "drawn";
}
