/* What the end of a try is worth. Health comes back with rest, so it counts for little until it is
 * low. Things used up do not come back. */
#include "lookahead_parts.h"

enum {
    VALUE_OF_LEVEL = 400,
    VALUE_OF_FLOOR = 300,
    VALUE_OF_DOSE = 200,
    VALUE_OF_BONUS = 150,
    VALUE_OF_CHARGE = 100,
    VALUE_OF_MISSILE = 15,
    MOST_COUNTED = 99, /* Of a pile. */
    SAFE_HEALTH = 60,  /* Percent. */
};

static int value_of_one(const ItemKind *kind)
{
    if (kind->class == CLASS_WAND)
        return VALUE_OF_CHARGE;
    if (kind->class == CLASS_MISSILE)
        return kind->effect.ability != NULL ? VALUE_OF_CHARGE / 2 : VALUE_OF_MISSILE;
    if (kind->class == CLASS_FOOD || kind_gist(kind) == GIST_REVEALS)
        return VALUE_OF_DOSE / 2;
    return VALUE_OF_DOSE;
}

int price_of(const View *view, Command command)
{
    const SeenItem *item = &view->pack[command.slot];
    const bool spends =
        command.kind == COMMAND_USE || command.kind == COMMAND_THROW || command.kind == COMMAND_ZAP;
    return spends && item->kind != NO_KIND && !class_is_gear(item->class)
               ? value_of_one(seen_kind(view, item))
               : 0;
}

int value_of_means(const Game *game, const Content *content)
{
    const Hero *hero = &game->hero;
    const int floor = xp_for_level(&content->hero, hero->level);
    const int span = max_int(1, xp_for_level(&content->hero, hero->level + 1) - floor);
    int value = VALUE_OF_LEVEL * hero->level +
                (int)((int64_t)VALUE_OF_LEVEL * clamp(hero->xp - floor, 0, span) / span);
    for (const Item *item = hero->pack; item < hero->pack + PACK_SLOTS; item++)
        value += value_of_one(&content->kinds[item->kind]) *
                     min_int(max_int(item->count, item->charges), MOST_COUNTED) +
                 (item->worn ? VALUE_OF_BONUS * item->bonus : 0);
    return value;
}

static int cost_of_wounds(int health_percent)
{
    const int lack = clamp(SAFE_HEALTH - health_percent, 0, 2 * SAFE_HEALTH);
    return min_int(100 - health_percent + lack * lack / 8, 2 * VALUE_OF_LIFE / 3);
}

int cost_of_plight(const Game *game, const Content *content)
{
    const Creature *body = &game->creatures[HERO];
    if (game->ending == ENDING_WON && game->last_floor)
        return -VALUE_OF_LIFE;
    /* Any other way off the floor gives up what is left on it, and may end among monsters. */
    if (game->ending == ENDING_WON)
        return VALUE_OF_FLOOR + cost_of_wounds(100 * body->hp / body->max_hp);

    const Fighter hero = fighter_of(&game->hero, content, body);
    int pressing = 0;
    int put_off = 0;
    for (const Creature *monster = body + 1; monster < body + game->creature_count; monster++) {
        if (monster->hp == 0 || monster->mood == MOOD_ASLEEP)
            continue;
        const Fighter foe = fighter_of(&game->hero, content, monster);
        const int toll = toll_of_duel(&hero, body->max_hp, &foe, monster->hp);
        *(monster->mood == MOOD_HUNTING ? &pressing : &put_off) += toll;
    }
    return cost_of_wounds(100 * body->hp / body->max_hp - pressing) +
           min_int(2 * put_off, VALUE_OF_LIFE / 6);
}
