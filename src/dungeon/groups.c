/* The monsters that are drawn by lot: alone, in packs, on guard, in a nest or in a house. */
#include "dungeon/loot.h"
#include "supply.h"

enum { HOUSE_CELLS_EACH = 4, MAX_HOUSE_MONSTERS = 10 };

static bool swims(const Species *species)
{
    return talents_play(&species->tricks, ROLE_SWIMMER);
}

static bool is_in_its_element(const Supply *supply, SpeciesId id, Point p)
{
    const Content *content = supply->builder->content;
    const Floor *floor = supply->floor;
    return !swims(&content->species[id]) ||
           content->grounds[floor->ground[map_index(&floor->map, p)]].conducts;
}

static void add_pack(Supply *supply, SpeciesId species, int missing, Point leader, bool asleep,
                     Rng *rng)
{
    const Floor *floor = supply->floor;
    for (int tries = 0; missing > 0 && tries < TRIES; tries++) {
        const Point at = rng_point(rng, rect_around(leader, 2));
        if (suits_monster(floor, at) && is_in_its_element(supply, species, at) &&
            floor->flood.steps[map_index(&floor->map, at)] != UNREACHED) {
            supply_add_monster(supply, species, at, asleep);
            missing--;
        }
    }
}

/* A cell for a monster that it does not shun. */
static bool find_home(const Supply *supply, const Species *species, Rng *rng, Point *p)
{
    const Floor *floor = supply->floor;
    for (int tries = 0; tries < 2 * TRIES; tries++) {
        if (swims(species))
            *p = supply->water.at[rng_below(rng, supply->water.count)];
        else if (!try_cell(floor, tries, rng, p))
            continue;
        if (suits_monster(floor, *p) && !talents_shun(&species->tricks, &floor->map, *p))
            return true;
    }
    return false;
}

static void place_group(Supply *supply, SpeciesId id, Rng *rng)
{
    const Content *content = supply->builder->content;
    const Species *species = &content->species[id];
    const Floor *floor = supply->floor;
    const bool asleep = rng_percent(rng, species->asleep);
    Point at;
    if (species_guards(species)) {
        if (find_cell(floor, suits_guard, rng, &at) && is_in_its_element(supply, id, at)) {
            const Item treasure = content->deal.is_on
                                      ? loot_treasure(content, floor->depth, rng)
                                      : loot_bettered(content, supply_draw_item(supply, rng));
            supply_add_guard(supply, id, at, treasure);
        }
    } else if (find_home(supply, species, rng, &at)) {
        const Talent *pack = talents_placing(&species->tricks, PLACED_IN_A_PACK);
        supply_add_monster(supply, id, at, asleep);
        if (pack != NULL && !content->twists[floor->twist].nest)
            add_pack(supply, id, pack->power - 1, at, asleep, rng);
    }
}

static SpeciesId random_species(const Supply *supply, Rng *rng)
{
    const SpeciesId id =
        rng_weighted(rng, supply->species_weights, supply->builder->content->species_end);
    return id > 0 ? id : NO_SPECIES;
}

void place_monsters(Supply *supply, Rng *rng)
{
    for (int count = supply_count(supply, supply->builder->plan->monsters, rng); count > 0;
         count--) {
        const SpeciesId id = random_species(supply, rng);
        if (id != NO_SPECIES)
            place_group(supply, id, rng);
    }
    observe(&supply->builder->observer, STEP_MONSTERS, (Rect){0}, supply->floor->monsters.count);
}

/* One that makes the doorway a bad place to wait; none if the depth has no such kind. */
static SpeciesId random_flusher(const Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    int weights[MAX_SPECIES];
    for (SpeciesId id = 0; id < content->species_end; id++)
        weights[id] = talents_play(&content->species[id].tricks, ROLE_FLUSHER)
                          ? supply->species_weights[id]
                          : 0;
    return max_int(NO_SPECIES, rng_weighted(rng, weights, content->species_end));
}

void fill_house(Supply *supply, Rect box, Rng *rng)
{
    Floor *floor = supply->floor;
    const int monsters =
        min_int(map_count(&floor->map, box, CELL_ROOM) / HOUSE_CELLS_EACH + 1, MAX_HOUSE_MONSTERS);
    const int items = monsters / 2 + 2;
    const Content *content = supply->builder->content;
    const SpeciesId flusher =
        content->deal.is_on && rng_coin(rng) ? random_flusher(supply, rng) : NO_SPECIES;
    for (int placed = 0, tries = 0; placed < monsters + items && tries < 8 * TRIES; tries++) {
        const Point at = rng_point(rng, box);
        const SpeciesId id =
            placed == items && flusher != NO_SPECIES ? flusher : random_species(supply, rng);
        if (!suits_monster(floor, at) ||
            !(placed < items ? suits_item(floor, at) : is_in_its_element(supply, id, at)))
            continue;
        if (placed < items)
            supply_add_item(supply, supply_draw_item(supply, rng), at);
        else if (id != NO_SPECIES && !species_guards(&content->species[id]))
            supply_add_monster(supply, id, at, true);
        placed++;
    }
    LIST_ADD(&floor->lairs, (FloorLair){box, true});
    observe(&supply->builder->observer, STEP_HOUSE, box, floor->monsters.count);
}

void make_nest(Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    for (SpeciesId id = 1; id < content->species_end; id++)
        if (!species_roams(&content->species[id]))
            supply->species_weights[id] = 0;
    const SpeciesId first = random_species(supply, rng);
    const SpeciesId second = random_species(supply, rng);
    const SpeciesId kind =
        content->species[first].xp <= content->species[second].xp ? first : second;
    for (SpeciesId id = 1; id < content->species_end; id++)
        supply->species_weights[id] = id == kind;
    if (kind == NO_SPECIES)
        supply->floor->twist = NO_TWIST;
}

void find_water(Supply *supply)
{
    const Content *content = supply->builder->content;
    const Floor *floor = supply->floor;
    bool is_listed = false;
    for (SpeciesId id = 1; id < content->species_end; id++) {
        if (supply->species_weights[id] == 0 || !swims(&content->species[id]))
            continue;
        for (int i = 0; i < floor->flood.count && !is_listed; i++) {
            const int index = floor->flood.order[i];
            if (content->grounds[floor->ground[index]].conducts &&
                suits_monster(floor, map_point(&floor->map, index)))
                LIST_ADD(&supply->water, map_point(&floor->map, index));
        }
        is_listed = true;
        if (supply->water.count == 0)
            supply->species_weights[id] = 0;
    }
}
