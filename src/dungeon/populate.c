/* The prize and the loose items, and the order in which a floor is filled. */
#include "dungeon/loot.h"
#include "pieces.h"
#include "sites.h"
#include "supply.h"

enum { LEAST_CELLS_EACH = 50 }; /* Bounds the things on a floor too large to play. */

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
        supply_add_guard(supply, content->guardian, best, prize);
    } else {
        supply_add_item(supply, prize, pick_far_cell(floor, (Rect){0}, rng));
        if (content->guardian != NO_SPECIES && find_cell(floor, suits_monster, rng, &at))
            supply_add_monster(supply, content->guardian, at, true);
    }
    observe(&supply->builder->observer, STEP_PRIZE, rect_around(floor->items.at[0].at, 0), 0);
}

static void scatter(Supply *supply, Item item, Rng *rng)
{
    Point at;
    if (find_cell(supply->floor, suits_item, rng, &at))
        supply_add_item(supply, item, at);
}

/* A floor of N times the planned size takes as long as N floors, so it gets the food of N. */
static void place_extra_food(Supply *supply, Rng *rng)
{
    const Content *content = supply->builder->content;
    for (int extra = supply_count(supply, (Range){1, 1}, rng) - 1; extra > 0; extra--) {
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
    for (int count = supply_count(supply, plan->items, rng); count > 0; count--)
        scatter(supply, supply_draw_item(supply, rng), rng);
    for (int count = supply_count(supply, plan->gold, rng); count > 0; count--)
        scatter(supply, loot_item(content, content->gold, supply->floor->depth, rng), rng);
    place_extra_food(supply, rng);
    observe(&supply->builder->observer, STEP_ITEMS, (Rect){0}, supply->floor->items.count);
}

static bool may_be_guarded(const Content *content, KindId id, int depth)
{
    int weights[MAX_KINDS];
    loot_treasure_weights(content, depth, weights);
    if (weights[id] == 0 || !content->deal.is_on)
        return false;
    for (SpeciesId guard = 1; guard < content->species_end; guard++)
        if (species_guards(&content->species[guard]) && may_place_species(content, guard, depth))
            return true;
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
