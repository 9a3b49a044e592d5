/* Items and monsters. */
#include "dungeon/loot.h"
#include "pieces.h"
#include "sites.h"

enum {
    TRIES = 24,            /* To find a cell for one thing. */
    CALM_DISTANCE = 8,     /* Any that start nearer to the hero are asleep. */
    LEAST_CELLS_EACH = 50, /* Bounds the things on a floor too large to play. */
    HOUSE_CELLS_EACH = 4,
    MAX_HOUSE_MONSTERS = 10,
};

typedef struct {
    const Builder *builder;
    Floor *floor;
    int limit; /* On monsters, and on items. */
    int kind_weights[MAX_KINDS];
    int species_weights[MAX_SPECIES];
    LIST_OF(Point) water; /* Where a swimmer may be placed. */
} Supply;

static bool is_vacant(const Floor *floor, Point p, Cell unfit)
{
    return map_has(&floor->map, p, CELL_OPEN) && !map_has(&floor->map, p, CELL_TAKEN | unfit);
}

static bool is_free(const Floor *floor, Point p)
{
    return is_vacant(floor, p, UNFIT_FOR_ITEMS);
}

static bool suits_monster(const Floor *floor, Point p)
{
    return is_vacant(floor, p, UNFIT_FOR_MONSTERS) &&
           point_distance(p, floor->start) >= SAFE_DISTANCE;
}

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

/* Draws a cell. False if it is outside the rooms, which alone will do for the first tries. */
static bool try_cell(const Floor *floor, int tries, Rng *rng, Point *p)
{
    *p = map_point(&floor->map, floor->flood.order[rng_below(rng, floor->flood.count)]);
    return floor->rooms.count == 0 || tries >= TRIES || map_has(&floor->map, *p, CELL_ROOM);
}

static bool find_cell(const Floor *floor, bool (*suits)(const Floor *, Point), Rng *rng, Point *p)
{
    for (int tries = 0; tries < 2 * TRIES; tries++)
        if (try_cell(floor, tries, rng, p) && suits(floor, *p))
            return true;
    return false;
}

static void add_item(Supply *supply, Item item, Point at)
{
    if (supply->floor->items.count == supply->limit)
        return;
    LIST_ADD(&supply->floor->items, (FloorItem){item, .at = at});
    *map_cell(&supply->floor->map, at) |= CELL_TAKEN;
}

static void add_monster(Supply *supply, SpeciesId species, Point at, bool asleep)
{
    if (supply->floor->monsters.count == supply->limit)
        return;
    asleep |= point_distance(at, supply->floor->start) < CALM_DISTANCE;
    LIST_ADD(&supply->floor->monsters, (FloorMonster){species, at, .asleep = asleep});
    *map_cell(&supply->floor->map, at) |= CELL_TAKEN;
}

/* Gold stands in where the data has no item for this depth. */
static Item random_item(const Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    const KindId kind = rng_weighted(rng, supply->kind_weights, content->kind_end);
    return loot_item(content, kind > 0 ? kind : content->gold, supply->floor->depth, rng);
}

/* The plan's numbers are for the plan's size. */
static int scaled_count(const Supply *supply, Range range, Rng *rng)
{
    const Size planned = supply->builder->terrain->size;
    const int64_t count = (int64_t)rng_in(rng, range) * map_area(&supply->floor->map);
    const int area = planned.width * planned.height;
    const int64_t scaled = (count + area / 2) / area;
    return scaled < supply->limit ? (int)scaled : supply->limit;
}

/* A guard and its treasure lie side by side, with room to walk round them. */
static Rect lair_with_margin(Point guard)
{
    return (Rect){guard.x - 1, guard.y - 1, 4, 3};
}

static bool suits_guard(const Floor *floor, Point p)
{
    const Rect margin = lair_with_margin(p);
    FOR_EACH_POINT (near, margin)
        if (!is_free(floor, near) || floor->flood.steps[map_index(&floor->map, near)] == UNREACHED)
            return false;
    return suits_monster(floor, p);
}

static void add_guard(Supply *supply, SpeciesId species, Point at, Item treasure)
{
    Floor *floor = supply->floor;
    add_monster(supply, species, at, true);
    add_item(supply, treasure, point_step(at, EAST));
    LIST_ADD(&floor->lairs, (FloorLair){.box = {at.x, at.y, 2, 1}});
    map_add(&floor->map, lair_with_margin(at), CELL_TAKEN);
}

/* As far as can be found from both the start and the way out. */
static void place_prize(Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    Floor *floor = supply->floor;
    const Item prize = {.kind = content->prize, .count = 1};
    Point best = {0, 0};
    int farthest = 0;
    Point at;
    for (int tries = 0; tries < TRIES && find_cell(floor, suits_guard, rng, &at); tries++) {
        const int distance =
            min_int(point_distance(at, floor->start), point_distance(at, floor->stairs));
        if (distance > farthest) {
            best = at;
            farthest = distance;
        }
    }
    if (farthest > 0 && content->guardian != NO_SPECIES) {
        add_guard(supply, content->guardian, best, prize);
    } else {
        add_item(supply, prize, pick_far_cell(floor, (Rect){0}, rng));
        if (content->guardian != NO_SPECIES && find_cell(floor, suits_monster, rng, &at))
            add_monster(supply, content->guardian, at, true);
    }
    observe(&supply->builder->observer, STEP_PRIZE, rect_around(floor->items.at[0].at, 0), 0);
}

static void scatter(Supply *supply, Item item, Rng *rng)
{
    Point at;
    if (find_cell(supply->floor, is_free, rng, &at))
        add_item(supply, item, at);
}

/* A floor of N times the planned size takes as long as N floors, so it gets the food of N. */
static void place_extra_food(Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    for (int extra = scaled_count(supply, (Range){1, 1}, rng) - 1; extra > 0; extra--) {
        const ItemList *sure =
            &content->plans[1 + (supply->floor->depth + extra - 1) % LAST_DEPTH].sure;
        for (int i = 0; i < sure->count; i++)
            if (content->kinds[sure->at[i].kind].class == CLASS_FOOD)
                scatter(supply, sure->at[i], rng);
    }
}

static void place_items(Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    const Plan *plan = supply->builder->plan;
    for (int i = 0; i < plan->sure.count; i++)
        scatter(supply, plan->sure.at[i], rng);
    for (int count = scaled_count(supply, plan->items, rng); count > 0; count--)
        scatter(supply, random_item(supply, rng), rng);
    for (int count = scaled_count(supply, plan->gold, rng); count > 0; count--)
        scatter(supply, loot_item(content, content->gold, supply->floor->depth, rng), rng);
    place_extra_food(supply, rng);
    observe(&supply->builder->observer, STEP_ITEMS, (Rect){0}, supply->floor->items.count);
}

static void add_pack(Supply *supply, SpeciesId species, int missing, Point leader, bool asleep,
                     Rng *rng)
{
    const Floor *floor = supply->floor;
    for (int tries = 0; missing > 0 && tries < TRIES; tries++) {
        const Point at = rng_point(rng, rect_around(leader, 2));
        if (suits_monster(floor, at) && is_in_its_element(supply, species, at) &&
            floor->flood.steps[map_index(&floor->map, at)] != UNREACHED) {
            add_monster(supply, species, at, asleep);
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

static bool guards(const Species *species)
{
    return talents_placing(&species->tricks, PLACED_ON_GUARD) != NULL;
}

static void place_group(Supply *supply, SpeciesId id, Rng *rng)
{
    const Content *content = supply->builder->content;
    const Species *species = &content->species[id];
    const Floor *floor = supply->floor;
    const bool asleep = rng_percent(rng, species->asleep);
    Point at;
    if (guards(species)) {
        if (find_cell(floor, suits_guard, rng, &at) && is_in_its_element(supply, id, at)) {
            const Item treasure = content->deal.is_on
                                      ? loot_treasure(content, floor->depth, rng)
                                      : loot_bettered(content, random_item(supply, rng));
            add_guard(supply, id, at, treasure);
        }
    } else if (find_home(supply, species, rng, &at)) {
        const Talent *pack = talents_placing(&species->tricks, PLACED_IN_A_PACK);
        add_monster(supply, id, at, asleep);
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

static void place_monsters(Supply *supply, Rng *rng)
{
    for (int count = scaled_count(supply, supply->builder->plan->monsters, rng); count > 0;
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

static void fill_house(Supply *supply, Rect box, Rng *rng)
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
            !(placed < items ? is_free(floor, at) : is_in_its_element(supply, id, at)))
            continue;
        if (placed < items)
            add_item(supply, random_item(supply, rng), at);
        else if (id != NO_SPECIES && !guards(&content->species[id]))
            add_monster(supply, id, at, true);
        placed++;
    }
    LIST_ADD(&floor->lairs, (FloorLair){box, true});
    observe(&supply->builder->observer, STEP_HOUSE, box, floor->monsters.count);
}

/* The floor's monsters become one kind, the lesser of two, since there will be so many. */
static void make_nest(Supply *supply, Rng *rng)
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

/* Lists the water, if any kind needs it. Without water, the others take the swimmers' turns. */
static void find_water(Supply *supply)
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

static bool may_be_guarded(const Content *content, KindId id, int depth)
{
    int weights[MAX_KINDS];
    loot_treasure_weights(content, depth, weights);
    for (SpeciesId guard = 1; guard < content->species_end && content->deal.is_on; guard++)
        if (guards(&content->species[guard]) && may_place_species(content, guard, depth))
            return weights[id] > 0;
    return false;
}

static bool is_sure(const Content *content, KindId id, int depth)
{
    const ItemList *sure = &content->plans[depth].sure;
    for (int i = 0; i < sure->count; i++)
        if (sure->at[i].kind == id)
            return true;
    return false;
}

bool may_place_kind(const Content *content, KindId id, int depth)
{
    int weights[MAX_KINDS];
    loot_weights(content, depth, weights);
    return weights[id] > 0 || is_sure(content, id, depth) || may_be_guarded(content, id, depth) ||
           shrine_may_offer(content, id, depth) || id == content->gold ||
           (id == content->prize && depth == LAST_DEPTH);
}

bool dungeon_may_hold_kind(const Dungeon *dungeon, KindId id, int depth)
{
    if (dungeon->content->kinds[id].class != CLASS_RELIC || is_sure(dungeon->content, id, depth))
        return true;
    KindId relics[SHRINE_RELICS];
    for (int i = dungeon_shrine_relics(dungeon, depth, relics) - 1; i >= 0; i--)
        if (relics[i] == id)
            return true;
    return false;
}

void populate(const Builder *builder, const Room *house)
{
    const Content *content = builder->content;
    Floor *floor = builder->floor;
    Supply supply = {.builder = builder,
                     .floor = floor,
                     .limit = max_int(PLAY_MAX_THINGS, map_area(&floor->map) / LEAST_CELLS_EACH)};
    loot_weights(content, floor->depth, supply.kind_weights);
    weigh_species(content, builder->dealt, floor->depth, supply.species_weights);

    Rng item_rng = builder_stream(builder, STREAM_ITEMS);
    Rng monster_rng = builder_stream(builder, STREAM_MONSTERS);
    if (content->twists[floor->twist].nest)
        make_nest(&supply, &monster_rng);
    calm_stands(floor);
    if (floor->depth == LAST_DEPTH && !place_prize_bearer(builder))
        place_prize(&supply, &item_rng);
    fill_shrine(builder);
    fill_shop(builder);
    fill_lair(builder);
    find_water(&supply);
    fill_pieces(builder);
    if (house != NULL)
        fill_house(&supply, house->box, &monster_rng);
    place_items(&supply, &item_rng);
    place_monsters(&supply, &monster_rng);
    free(supply.water.at);
}
