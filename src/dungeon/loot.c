#include "dungeon/loot.h"

void loot_weights(const Content *content, int depth, int weights[MAX_KINDS])
{
    weights[NO_KIND] = 0;
    for (KindId id = 1; id < content->kind_end; id++) {
        const ItemKind *kind = &content->kinds[id];
        const bool found = !class_is_treasure(kind->class);
        weights[id] = found && range_holds(kind->floors, depth) ? kind->weight : 0;
    }
}

Item loot_item(const Content *content, KindId kind, int depth, Rng *rng)
{
    const ItemClass class = content->kinds[kind].class;
    const int count = rng_in(rng, content->kinds[kind].count);
    Item item = {.kind = kind, .count = 1};
    if (class_is_gear(class))
        item.bonus = rng_in(rng, content->plans[depth].bonus);
    else if (class == CLASS_WAND)
        item.charges = count;
    else if (class == CLASS_GOLD)
        item.count = count * depth;
    else if (class != CLASS_PRIZE)
        item.count = count;
    return item;
}

Item loot_bettered(const Content *content, Item item)
{
    if (class_is_gear(content->kinds[item.kind].class))
        item.bonus = min_int(item.bonus + 2, MAX_BONUS);
    else if (item.charges > 0)
        item.charges *= 2;
    else
        item.count *= 2;
    return item;
}

static bool lasts(const ItemKind *kind)
{
    return class_is_gear(kind->class) || kind->class == CLASS_WAND ||
           (kind->effect.ability != NULL && kind->effect.ability->gist == GIST_IMPROVES);
}

KindId loot_draw_gear(const Content *content, const int stock[MAX_KINDS], Rng *rng)
{
    KindId id = NO_KIND;
    for (int shallowest = 2; shallowest >= 1 && id == NO_KIND; shallowest--) {
        int weights[MAX_KINDS] = {0};
        for (KindId other = 1; other < content->kind_end; other++)
            if (class_is_gear(content->kinds[other].class) &&
                content->kinds[other].floors.min >= shallowest)
                weights[other] = stock[other];
        id = max_int(NO_KIND, rng_weighted(rng, weights, content->kind_end));
    }
    return id;
}

Item loot_finest(const Content *content, KindId kind, int depth, int edge)
{
    const ItemClass class = content->kinds[kind].class;
    const int most = content->kinds[kind].count.max;
    Item item = {.kind = kind, .count = 1};
    if (class_is_gear(class))
        item.bonus = min_int(content->plans[depth].bonus.max + edge, MAX_BONUS);
    else if (class == CLASS_WAND)
        item.charges = most + edge;
    else
        item.count = most;
    return item;
}

static int treasure_depth(int depth)
{
    enum { DEEPER = 3 };
    return min_int(depth + DEEPER, LAST_DEPTH);
}

void loot_treasure_weights(const Content *content, int depth, int weights[MAX_KINDS])
{
    loot_weights(content, treasure_depth(depth), weights);
    for (KindId id = 1; id < content->kind_end; id++)
        weights[id] = lasts(&content->kinds[id]) ? weights[id] : 0;
}

Item loot_treasure(const Content *content, int depth, Rng *rng)
{
    enum { DRAWS = 3 };
    int weights[MAX_KINDS];
    loot_treasure_weights(content, depth, weights);
    KindId best = NO_KIND;
    for (int i = 0; i < DRAWS; i++) {
        const KindId id = max_int(NO_KIND, rng_weighted(rng, weights, content->kind_end));
        if (content->kinds[id].floors.min > content->kinds[best].floors.min)
            best = id;
    }
    return loot_bettered(content, loot_item(content, best != NO_KIND ? best : content->gold,
                                            treasure_depth(depth), rng));
}
