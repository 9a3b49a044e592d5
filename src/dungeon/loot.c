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
