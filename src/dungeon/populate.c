/* Items and monsters. */
#include "builder.h"
#include "dungeon/loot.h"

enum {
    TRIES = 24,            /* To find a cell for one thing. */
    CALM_DISTANCE = 8,     /* Any that start nearer to the hero are asleep. */
    SAFE_DISTANCE = 4,     /* No monster starts nearer to the hero. */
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
} Stock;

static bool is_free(const Floor *floor, Point p)
{
    return map_has(&floor->map, p, CELL_OPEN) && !map_has(&floor->map, p, CELL_TAKEN);
}

static bool suits_monster(const Floor *floor, Point p)
{
    return is_free(floor, p) && point_distance(p, floor->start) >= SAFE_DISTANCE;
}

static Point any_cell(const Floor *floor, Rng *rng)
{
    return map_point(&floor->map, floor->flood.order[rng_below(rng, floor->flood.count)]);
}

/* Looks for a free cell, first in rooms alone if there are any. */
static bool find_cell(const Floor *floor, bool (*suits)(const Floor *, Point), Rng *rng, Point *p)
{
    for (int tries = 0; tries < 2 * TRIES; tries++) {
        *p = any_cell(floor, rng);
        const bool anywhere = floor->rooms.count == 0 || tries >= TRIES;
        if ((anywhere || map_has(&floor->map, *p, CELL_ROOM)) && suits(floor, *p))
            return true;
    }
    return false;
}

static void add_item(Stock *stock, Item item, Point at)
{
    if (stock->floor->items.count == stock->limit)
        return;
    LIST_ADD(&stock->floor->items, (FloorItem){item, at});
    *map_cell(&stock->floor->map, at) |= CELL_TAKEN;
}

static void add_monster(Stock *stock, SpeciesId species, Point at, bool asleep)
{
    if (stock->floor->monsters.count == stock->limit)
        return;
    asleep |= point_distance(at, stock->floor->start) < CALM_DISTANCE;
    LIST_ADD(&stock->floor->monsters, (FloorMonster){species, at, asleep});
    *map_cell(&stock->floor->map, at) |= CELL_TAKEN;
}

/* Gold stands in where the data has no item for this depth. */
static Item random_item(const Stock *stock, Rng *rng)
{
    const Content *content = stock->builder->content;
    const KindId kind = rng_weighted(rng, stock->kind_weights, content->kind_end);
    return loot_item(content, kind > 0 ? kind : content->gold, stock->floor->depth, rng);
}

/* The plan's numbers are for the plan's size. */
static int scaled_count(const Stock *stock, Range range, Rng *rng)
{
    const Size planned = stock->builder->plan->size;
    const int64_t count = (int64_t)rng_in(rng, range) * map_area(&stock->floor->map);
    const int area = planned.width * planned.height;
    const int64_t scaled = (count + area / 2) / area;
    return scaled < stock->limit ? (int)scaled : stock->limit;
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

static void add_guard(Stock *stock, SpeciesId species, Point at, Item treasure)
{
    Floor *floor = stock->floor;
    add_monster(stock, species, at, true);
    add_item(stock, treasure, point_step(at, EAST));
    LIST_ADD(&floor->lairs, (FloorLair){.box = {at.x, at.y, 2, 1}});
    map_add(&floor->map, lair_with_margin(at), CELL_TAKEN);
}

/* As far as can be found from both the start and the way out. */
static void place_prize(Stock *stock, Rng *rng)
{
    const Content *content = stock->builder->content;
    Floor *floor = stock->floor;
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
        add_guard(stock, content->guardian, best, prize);
    } else {
        add_item(stock, prize, pick_far_cell(floor, (Rect){0}, rng));
        if (content->guardian != NO_SPECIES && find_cell(floor, suits_monster, rng, &at))
            add_monster(stock, content->guardian, at, true);
    }
    observe(&stock->builder->observer, STEP_PRIZE, rect_around(floor->items.at[0].at, 0), 0);
}

static void scatter(Stock *stock, Item item, Rng *rng)
{
    Point at;
    if (find_cell(stock->floor, is_free, rng, &at))
        add_item(stock, item, at);
}

/* A floor of N times the planned size takes as long as N floors, so it gets the food of N. */
static void place_extra_food(Stock *stock, Rng *rng)
{
    const Content *content = stock->builder->content;
    for (int extra = scaled_count(stock, (Range){1, 1}, rng) - 1; extra > 0; extra--) {
        const ItemList *sure =
            &content->plans[1 + (stock->floor->depth + extra - 1) % LAST_DEPTH].sure;
        for (int i = 0; i < sure->count; i++)
            if (content->kinds[sure->at[i].kind].class == CLASS_FOOD)
                scatter(stock, sure->at[i], rng);
    }
}

static void place_items(Stock *stock, Rng *rng)
{
    const Content *content = stock->builder->content;
    const Plan *plan = stock->builder->plan;
    for (int i = 0; i < plan->sure.count; i++)
        scatter(stock, plan->sure.at[i], rng);
    for (int count = scaled_count(stock, plan->items, rng); count > 0; count--)
        scatter(stock, random_item(stock, rng), rng);
    for (int count = scaled_count(stock, plan->gold, rng); count > 0; count--)
        scatter(stock, loot_item(content, content->gold, stock->floor->depth, rng), rng);
    place_extra_food(stock, rng);
    observe(&stock->builder->observer, STEP_ITEMS, (Rect){0}, stock->floor->items.count);
}

static void add_pack(Stock *stock, SpeciesId species, Point leader, bool asleep, Rng *rng)
{
    const Floor *floor = stock->floor;
    int missing = stock->builder->content->species[species].power - 1;
    for (int tries = 0; missing > 0 && tries < TRIES; tries++) {
        const Point at = rng_point(rng, rect_around(leader, 2));
        if (suits_monster(floor, at) &&
            floor->flood.steps[map_index(&floor->map, at)] != UNREACHED) {
            add_monster(stock, species, at, asleep);
            missing--;
        }
    }
}

static bool suits_large_monster(const Floor *floor, Point p)
{
    return suits_monster(floor, p) && !map_is_corridor(&floor->map, p);
}

static void place_group(Stock *stock, SpeciesId id, Rng *rng)
{
    const Species *species = &stock->builder->content->species[id];
    const Floor *floor = stock->floor;
    const bool asleep = rng_percent(rng, species->asleep);
    Point at;
    if (species->trick == TRICK_GUARDS) {
        if (find_cell(floor, suits_guard, rng, &at)) {
            Item treasure = random_item(stock, rng);
            /* Better than what lies about: finer gear, a fuller wand, or two for one. */
            if (class_is_gear(stock->builder->content->kinds[treasure.kind].class))
                treasure.bonus = min_int(treasure.bonus + 2, MAX_BONUS);
            else if (treasure.charges > 0)
                treasure.charges *= 2;
            else
                treasure.count *= 2;
            add_guard(stock, id, at, treasure);
        }
    } else if (find_cell(floor,
                         species->trick == TRICK_SHUNS_CORRIDORS ? suits_large_monster
                                                                 : suits_monster,
                         rng, &at)) {
        add_monster(stock, id, at, asleep);
        if (species->trick == TRICK_PACK)
            add_pack(stock, id, at, asleep, rng);
    }
}

static SpeciesId random_species(const Stock *stock, Rng *rng)
{
    const SpeciesId id =
        rng_weighted(rng, stock->species_weights, stock->builder->content->species_end);
    return id > 0 ? id : NO_SPECIES;
}

static void place_monsters(Stock *stock, Rng *rng)
{
    for (int count = scaled_count(stock, stock->builder->plan->monsters, rng); count > 0; count--) {
        const SpeciesId id = random_species(stock, rng);
        if (id != NO_SPECIES)
            place_group(stock, id, rng);
    }
    observe(&stock->builder->observer, STEP_MONSTERS, (Rect){0}, stock->floor->monsters.count);
}

static void fill_house(Stock *stock, Rect box, Rng *rng)
{
    Floor *floor = stock->floor;
    const int monsters =
        min_int(map_count(&floor->map, box, CELL_ROOM) / HOUSE_CELLS_EACH + 1, MAX_HOUSE_MONSTERS);
    const int items = monsters / 2 + 2;
    for (int placed = 0, tries = 0; placed < monsters + items && tries < 8 * TRIES; tries++) {
        const Point at = rng_point(rng, box);
        const SpeciesId id = random_species(stock, rng);
        if (!suits_monster(floor, at))
            continue;
        if (placed < items)
            add_item(stock, random_item(stock, rng), at);
        else if (id != NO_SPECIES && stock->builder->content->species[id].trick != TRICK_GUARDS)
            add_monster(stock, id, at, true);
        placed++;
    }
    LIST_ADD(&floor->lairs, (FloorLair){box, true});
    observe(&stock->builder->observer, STEP_HOUSE, box, floor->monsters.count);
}

static int species_weight(const Species *species, int depth)
{
    return range_holds(species->floors, depth) && !species->guardian ? species->weight : 0;
}

bool may_place_species(const Content *content, SpeciesId id, int depth)
{
    return species_weight(&content->species[id], depth) > 0 ||
           (id == content->guardian && depth == LAST_DEPTH);
}

bool may_place_kind(const Content *content, KindId id, int depth)
{
    const ItemList *sure = &content->plans[depth].sure;
    for (int i = 0; i < sure->count; i++)
        if (sure->at[i].kind == id)
            return true;
    int weights[MAX_KINDS];
    loot_weights(content, depth, weights);
    return weights[id] > 0 || id == content->gold || (id == content->prize && depth == LAST_DEPTH);
}

void populate(const Builder *builder, const Room *house)
{
    const Content *content = builder->content;
    Floor *floor = builder->floor;
    Stock stock = {.builder = builder,
                   .floor = floor,
                   .limit = max_int(PLAY_MAX_THINGS, map_area(&floor->map) / LEAST_CELLS_EACH)};
    loot_weights(content, floor->depth, stock.kind_weights);
    for (SpeciesId id = 1; id < content->species_end; id++)
        stock.species_weights[id] = species_weight(&content->species[id], floor->depth);

    Rng item_rng = builder_stream(builder, STREAM_ITEMS);
    Rng monster_rng = builder_stream(builder, STREAM_MONSTERS);
    if (floor->depth == LAST_DEPTH)
        place_prize(&stock, &item_rng);
    if (house != NULL)
        fill_house(&stock, house->box, &monster_rng);
    place_items(&stock, &item_rng);
    place_monsters(&stock, &monster_rng);
}
