/* What the bot takes at a shrine, and buys in a shop. */
#include "bot_parts.h"

enum { AMPLE_FOOD = 1500 };

static bool fetch(const View *view, const SeenLoot *loot, Command *command)
{
    return point_equal(loot->at, view->hero.at)
               ? propose(command, (Command){.kind = COMMAND_PICK_UP})
               : bot_head_for(view, loot->at, command);
}

/* It owes nothing to which relic this is, so the bot's runs compare relics fairly. It stays the
 * same while the hero walks there. */
static uint64_t lot_of(const View *view, const SeenLoot *offer)
{
    const Map map = view_map(view);
    Rng lots = {(uint64_t)view->arrival_turn << 32 | (uint64_t)map_index(&map, offer->at)};
    return rng_next(&lots);
}

bool bot_take_relic(const View *view, Command *command)
{
    const SeenLoot *drawn = NULL;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (loot->offer && (drawn == NULL || lot_of(view, loot) > lot_of(view, drawn)))
            drawn = loot;
    return drawn != NULL && fetch(view, drawn, command);
}

static int worth_to_buy(const Bot *bot, const View *view, const SeenLoot *ware)
{
    const bool needless = ware->item.class == CLASS_FOOD && bot_food_supply(view) >= AMPLE_FOOD;
    return ware->price > view->gold || needless ? 0 : bot_worth(bot, view, &ware->item);
}

bool bot_shop(const Bot *bot, const View *view, Command *command)
{
    const SeenLoot *best = NULL;
    int most = 0;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++) {
        const int worth = loot->price > 0 ? worth_to_buy(bot, view, loot) : 0;
        if (worth > most) {
            most = worth;
            best = loot;
        }
    }
    if (best == NULL)
        return false;
    /* What is dropped on the ware would be picked up again with it. */
    return best->fits
               ? fetch(view, best, command)
               : !point_equal(best->at, view->hero.at) && bot_drop_for(bot, view, most, command);
}
