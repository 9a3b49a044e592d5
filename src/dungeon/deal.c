/* What each depth of a run is dealt: its terrain and its twist. A deal runs down from floor 1 on a
 * stream of its own, so a depth knows what came before it without building anything. */
#include "builder.h"

enum { MAX_DEALS = 64, OPENING_FLOORS = 2, FRESH_TWIST_WEIGHT = 8 };

/* Any but one of the layout before, unless there is no other. */
static const Terrain *pick_terrain(const TerrainList *list, const Layout *before, Rng *rng)
{
    int others[MAX_PLAN_TERRAINS];
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        others[count] = i;
        count += list->at[i].layout != before;
    }
    return &list->at[count > 0 ? others[rng_below(rng, count)] : rng_below(rng, list->count)];
}

static bool is_met_again(const Terrain *const *terrains, const Layout *layout)
{
    for (int depth = OPENING_FLOORS + 1; depth <= LAST_DEPTH; depth++)
        if (terrains[depth]->layout == layout)
            return true;
    return false;
}

void deal_terrains(const Dungeon *dungeon, const Terrain *terrains[LAST_DEPTH + 1])
{
    const Content *content = dungeon->content;
    if (!content->deal.is_on) {
        for (int depth = 1; depth <= LAST_DEPTH; depth++)
            terrains[depth] = dungeon_terrain(dungeon, depth);
        return;
    }
    Rng rng = rng_stream(dungeon->seed, STREAM_PLAN, 0);
    bool all_come_back = false;
    for (int deals = 0; deals < MAX_DEALS && !all_come_back; deals++) {
        for (int depth = 1; depth <= LAST_DEPTH; depth++)
            terrains[depth] = pick_terrain(&content->plans[depth].layouts,
                                           depth > 1 ? terrains[depth - 1]->layout : NULL, &rng);
        all_come_back = true;
        for (int depth = 1; depth <= OPENING_FLOORS; depth++)
            all_come_back &= is_met_again(terrains, terrains[depth]->layout);
    }
}

const Terrain *dungeon_terrain(const Dungeon *dungeon, int depth)
{
    if (dungeon->content->deal.is_on) {
        const Terrain *terrains[LAST_DEPTH + 1];
        deal_terrains(dungeon, terrains);
        return terrains[depth];
    }
    Rng rng = rng_stream(dungeon->seed, STREAM_PLAN, (uint64_t)depth);
    return pick_terrain(&dungeon->content->plans[depth].layouts, NULL, &rng);
}

bool may_have_twist(const Content *content, TwistId id, int depth)
{
    const Twist *twist = &content->twists[id];
    if (content->deal.twists == 0 || !range_holds(twist->floors, depth))
        return false;
    for (int ground = 1; ground < content->ground_end; ground++)
        if (twist->mix.weights[ground] > 0 && ground_suits_depth(&content->grounds[ground], depth))
            return true;
    return twist->mix.features.max == 0;
}

TwistId dungeon_twist(const Dungeon *dungeon, int depth)
{
    const Content *content = dungeon->content;
    Rng rng = rng_stream(dungeon->seed, STREAM_TWISTS, 0);
    bool met[MAX_TWISTS] = {false};
    TwistId twist = NO_TWIST;
    for (int above = 1; above <= depth; above++) {
        const TwistId before = twist;
        twist = NO_TWIST;
        if (!rng_percent(&rng, content->deal.twists))
            continue;
        int weights[MAX_TWISTS] = {0};
        for (TwistId id = 1; id < content->twist_end; id++)
            if (id != before && may_have_twist(content, id, above))
                weights[id] = met[id] ? 1 : FRESH_TWIST_WEIGHT;
        twist = max_int(NO_TWIST, rng_weighted(&rng, weights, content->twist_end));
        met[twist] = true;
    }
    return twist;
}
