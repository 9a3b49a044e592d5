#include "pilot/bot.h"

#include "pilot/route.h"

const char *const STYLE_NAMES[] = {"careful", "reckless", NULL};

static int gear_worth(const View *view, const SeenItem *item)
{
    if (item == NULL)
        return 0;
    const ItemKind *kind = &view->content->kinds[item->kind];
    const Range damage = weapon_damage(kind, item->bonus);
    return item->class == CLASS_ARMOUR
               ? armour_percent(kind, item->bonus) + kind->evasion
               : (damage.min + damage.max) * (80 + weapon_accuracy(kind, item->bonus));
}

static bool is_of_use(const Bot *bot, const View *view, const SeenItem *item)
{
    const Effect effect = view->content->kinds[item->kind].effect;
    if (item->count == 0 || item->class > CLASS_SCROLL)
        return false;
    if (class_is_gear(item->class))
        return gear_worth(view, item) > gear_worth(view, view_worn(view, item->class));
    if (item->class == CLASS_FOOD)
        return view->hunger != HUNGER_FED;
    return bot->style == STYLE_CAREFUL &&
           ((item->kind == NO_KIND && view->monster_count == 0) || effect == EFFECT_SHARPEN ||
            effect == EFFECT_HARDEN || (effect == EFFECT_HEAL && view_health_is_low(view)));
}

static Point destination(const View *view)
{
    for (int i = 0; i < view->loot_count; i++)
        if (view->loot[i].item.class == CLASS_PRIZE)
            return view->loot[i].at;
    for (int i = 0; (view->locked || !view->knows_stairs) && i < view->lair_count; i++)
        return rect_centre(view->lairs[i].box);
    return view->stairs;
}

Command bot_choose(Bot *bot, const View *view)
{
    const Map map = view_map(view);
    const Point hero = view->hero.at;
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        if (is_of_use(bot, view, &view->pack[slot]))
            return (Command){.kind = COMMAND_USE, .slot = slot};
    for (int i = 0; i < view->monster_count; i++)
        if (!view->monsters[i].dormant && map_can_step(&map, hero, view->monsters[i].at))
            return command_step(hero, view->monsters[i].at);
    if (view->hero.turns_left[CONDITION_HELD] > 0 ||
        (bot->style == STYLE_CAREFUL && view->hunger == HUNGER_FED &&
         view->hero.hp < view->hero.max_hp * 3 / 4))
        return (Command){.kind = COMMAND_WAIT};
    Point step;
    if (route_explore(view, &step) > 0 || route_to(view, destination(view), &step) > 0)
        return command_step(hero, step);
    return (Command){.kind = COMMAND_DESCEND};
}
