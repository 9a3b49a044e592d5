#include "supply.h"

#include "dungeon/loot.h"

enum { CALM_DISTANCE = 8 }; /* Any that start nearer to the hero are asleep. */

static bool is_vacant(const Floor *floor, Point p, Cell unfit)
{
    return map_has(&floor->map, p, CELL_OPEN) && !map_has(&floor->map, p, CELL_TAKEN | unfit);
}

bool suits_item(const Floor *floor, Point p)
{
    return is_vacant(floor, p, UNFIT_FOR_ITEMS);
}

bool suits_monster(const Floor *floor, Point p)
{
    return is_vacant(floor, p, UNFIT_FOR_MONSTERS) &&
           point_distance(p, floor->start) >= SAFE_DISTANCE;
}

/* A guard and its treasure lie side by side, with room to walk round them. */
static Rect lair_with_margin(Point guard)
{
    return (Rect){guard.x - 1, guard.y - 1, 4, 3};
}

bool suits_guard(const Floor *floor, Point p)
{
    const Rect margin = lair_with_margin(p);
    FOR_EACH_POINT (near, margin)
        if (!suits_item(floor, near) ||
            floor->flood.steps[map_index(&floor->map, near)] == UNREACHED)
            return false;
    return suits_monster(floor, p);
}

bool try_cell(const Floor *floor, int tries, Rng *rng, Point *p)
{
    *p = map_point(&floor->map, floor->flood.order[rng_below(rng, floor->flood.count)]);
    return floor->rooms.count == 0 || tries >= TRIES || map_has(&floor->map, *p, CELL_ROOM);
}

bool find_cell(const Floor *floor, bool (*suits)(const Floor *, Point), Rng *rng, Point *p)
{
    for (int tries = 0; tries < 2 * TRIES; tries++)
        if (try_cell(floor, tries, rng, p) && suits(floor, *p))
            return true;
    return false;
}

void supply_add_item(Supply *supply, Item item, Point at)
{
    if (supply->floor->items.count == supply->limit)
        return;
    LIST_ADD(&supply->floor->items, (FloorItem){item, .at = at});
    *map_cell(&supply->floor->map, at) |= CELL_TAKEN;
}

void supply_add_monster(Supply *supply, SpeciesId species, Point at, bool asleep)
{
    if (supply->floor->monsters.count == supply->limit)
        return;
    asleep |= point_distance(at, supply->floor->start) < CALM_DISTANCE;
    LIST_ADD(&supply->floor->monsters, (FloorMonster){species, at, .asleep = asleep});
    *map_cell(&supply->floor->map, at) |= CELL_TAKEN;
}

void supply_add_guard(Supply *supply, SpeciesId species, Point at, Item treasure)
{
    Floor *floor = supply->floor;
    supply_add_monster(supply, species, at, true);
    supply_add_item(supply, treasure, point_step(at, EAST));
    LIST_ADD(&floor->lairs, (FloorLair){.box = {at.x, at.y, 2, 1}});
    map_add(&floor->map, lair_with_margin(at), CELL_TAKEN);
}

Item supply_draw_item(const Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    const KindId kind = rng_weighted(rng, supply->kind_weights, content->kind_end);
    return loot_item(content, kind > 0 ? kind : content->gold, supply->floor->depth, rng);
}

int supply_count(const Supply *supply, Range range, Rng *rng)
{
    const Size planned = supply->builder->terrain->size;
    const int64_t count = (int64_t)rng_in(rng, range) * map_area(&supply->floor->map);
    const int area = planned.width * planned.height;
    const int64_t scaled = (count + area / 2) / area;
    return scaled < supply->limit ? (int)scaled : supply->limit;
}
