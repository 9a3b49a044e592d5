/* Which floor of a stretch has the shop, what it sells, and for how much. Each shelf is for one
 * need, and takes anything else if the depth has nothing to meet that. */
#include "dungeon/loot.h"
#include "sites.h"

#include <assert.h>

typedef enum { SHELF_CURE, SHELF_GEAR, SHELF_WAND, SHELF_LASTING, SHELF_FIGHT, SHELF_COUNT } Shelf;

static_assert((int)SHELF_COUNT == SHOP_WARES, "a ware on each shelf");

enum {
    WARES_AFFORDED = 2, /* By a stretch's gold, at the usual price. */
    WARE_EDGE = 2,      /* See loot_finest. */
    PRICE_STEP = 5,
};

static int first_of_stretch(int depth)
{
    return depth - (depth - 1) % STRETCH_FLOORS;
}

bool dungeon_has_shop(const Dungeon *dungeon, int depth)
{
    const Plan *plans = dungeon->content->plans;
    if (!plans[depth].shop)
        return false;
    const int first = first_of_stretch(depth);
    int weights[STRETCH_FLOORS];
    for (int i = 0; i < STRETCH_FLOORS; i++)
        weights[i] = plans[first + i].shop;
    Rng rng = rng_stream(dungeon->seed, STREAM_SHOPS, (uint64_t)first);
    return first + rng_weighted(&rng, weights, STRETCH_FLOORS) == depth;
}

/* What the plan scatters at a depth, on average. */
static int usual_gold(const Content *content, int depth)
{
    const Range piles = content->plans[depth].gold;
    const Range coins = content->kinds[content->gold].count;
    return (piles.min + piles.max) * (coins.min + coins.max) * depth / 4;
}

int dungeon_kit_gold(const Dungeon *dungeon, int depth)
{
    int gold = 0;
    for (int above = 1; above <= LAST_DEPTH; above++) {
        const bool has_shop = dungeon_has_shop(dungeon, above);
        if (above < depth)
            gold = has_shop ? 0 : gold + usual_gold(dungeon->content, above);
        else if (has_shop)
            return gold;
    }
    return 0;
}

static int price_of(const Content *content, KindId id, int depth)
{
    int64_t gold = 0;
    for (int i = 0; i < STRETCH_FLOORS; i++)
        gold += usual_gold(content, first_of_stretch(depth) + i);
    const int price = (int)(gold * content->kinds[id].price / USUAL_PRICE / WARES_AFFORDED);
    return PRICE_STEP * max_int(1, (price + PRICE_STEP / 2) / PRICE_STEP);
}

static bool belongs_on(Shelf shelf, const ItemKind *kind)
{
    const Gist gist = kind_gist(kind);
    const bool is_dose = class_is_disguised(kind->class);
    switch (shelf) {
    case SHELF_CURE:
        return is_dose && (gist == GIST_HEALS || gist == GIST_MOVES);
    case SHELF_GEAR:
        return class_is_gear(kind->class);
    case SHELF_WAND:
        return kind->class == CLASS_WAND;
    case SHELF_LASTING:
        return gist == GIST_IMPROVES;
    default:
        return is_dose &&
               (gist == GIST_HEALS || gist == GIST_STRENGTHENS || kind->reach == REACH_VIEW);
    }
}

/* `stock` holds the weights of what is still to be had. Returns none if that is nothing. */
static KindId draw_ware(const Content *content, Shelf shelf, int stock[MAX_KINDS], Rng *rng)
{
    int weights[MAX_KINDS] = {0};
    for (KindId id = 1; id < content->kind_end; id++)
        weights[id] = belongs_on(shelf, &content->kinds[id]) ? stock[id] : 0;
    KindId id = shelf == SHELF_GEAR ? loot_draw_gear(content, weights, rng)
                                    : rng_weighted(rng, weights, content->kind_end);
    if (id <= NO_KIND)
        id = max_int(NO_KIND, rng_weighted(rng, stock, content->kind_end));
    stock[id] = 0;
    return id;
}

void fill_shop(const Builder *builder)
{
    const Content *content = builder->content;
    Floor *floor = builder->floor;
    if (floor->shop.w == 0)
        return;
    int stock[MAX_KINDS];
    loot_weights(content, floor->depth, stock);
    for (KindId id = 1; id < content->kind_end; id++)
        if (content->kinds[id].price == 0)
            stock[id] = 0;
    Rng rng = builder_stream(builder, STREAM_WARES);
    int count = 0;
    for (; count < floor->shop.w * floor->shop.h; count++) {
        const KindId id = draw_ware(content, (Shelf)count, stock, &rng);
        if (id == NO_KIND)
            break;
        LIST_ADD(&floor->items,
                 (FloorItem){.item = loot_finest(content, id, floor->depth, WARE_EDGE),
                             .at = stand_cell(floor->shop, count),
                             .price = price_of(content, id, floor->depth)});
    }
    if (count > 0)
        observe(&builder->observer, STEP_SHOP, floor->shop, count);
}
