#include "rules/odds.h"

enum {
    LEAST_CHANCE = 5,
    MOST_ARMOUR = 75,
    ARMOUR_PER_BONUS = 4,
    ACCURACY_PER_BONUS = 2,
    VEILED_EVASION = 30,
    AFRAID_ACCURACY = 25,
    UNBALANCED_ACCURACY = 20, /* Lost in throwing what is not made for it. */
    ITEM_PERCENT_PER_LEVEL = 8,
};

/* Rounds to the nearest, but never takes the last point away. */
static Range scaled(Range damage, int percent)
{
    return (Range){max_int(damage.min > 0, (damage.min * percent + 50) / 100),
                   max_int(damage.max > 0, (damage.max * percent + 50) / 100)};
}

Range item_damage(const ItemKind *kind, int level)
{
    return scaled(kind->damage, 100 + ITEM_PERCENT_PER_LEVEL * (level - 1));
}

Range weapon_damage(const ItemKind *kind, int bonus)
{
    return (Range){max_int(1, kind->damage.min + bonus), max_int(1, kind->damage.max + bonus)};
}

int weapon_accuracy(const ItemKind *kind, int bonus)
{
    return kind->accuracy + ACCURACY_PER_BONUS * bonus;
}

int armour_percent(const ItemKind *kind, int bonus)
{
    return clamp(kind->armour + ARMOUR_PER_BONUS * bonus, 0, MOST_ARMOUR);
}

Range windup_damage(const Species *species, const Fighter *fighter)
{
    return species->trick == TRICK_EXPLODES ? fighter->damage
                                            : scaled(fighter->damage, species->power);
}

int worn_slot(const Game *game, const Content *content, ItemClass class)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *item = &game->hero.pack[slot];
        if (item->worn && content->kinds[item->kind].class == class)
            return slot;
    }
    return -1;
}

static int hero_accuracy(const Game *game, const Content *content)
{
    return content->hero.accuracy + content->hero.accuracy_per_level * (game->hero.level - 1);
}

static Fighter hero_fighter(const Game *game, const Content *content)
{
    Fighter fighter = {.damage = content->hero.damage,
                       .accuracy = hero_accuracy(game, content),
                       .ambush = 2,
                       .speed = 100};
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *item = &game->hero.pack[slot];
        const ItemKind *kind = &content->kinds[item->kind];
        if (!item->worn)
            continue;
        fighter.evasion += kind->evasion;
        if (kind->class == CLASS_ARMOUR) {
            fighter.armour = armour_percent(kind, item->bonus);
            continue;
        }
        fighter.damage = weapon_damage(kind, item->bonus);
        fighter.accuracy += weapon_accuracy(kind, item->bonus);
        if (kind->trait == TRAIT_STAB)
            fighter.ambush = min_int(kind->power, 10);
    }
    const int strength = game->hero.level / content->hero.levels_per_damage;
    fighter.damage.min += strength;
    fighter.damage.max += strength;
    return fighter;
}

Fighter fighter_of(const Game *game, const Content *content, const Creature *creature)
{
    const Species *species = &content->species[creature->species];
    Fighter fighter = creature->species == NO_SPECIES
                          ? hero_fighter(game, content)
                          : (Fighter){.damage = species->damage,
                                      .accuracy = species->accuracy,
                                      .ambush = 1,
                                      .evasion = species->evasion,
                                      .armour = species->armour,
                                      .asleep = creature->mood == MOOD_ASLEEP,
                                      .speed = species->speed};
    fighter.helpless = fighter.asleep || creature_is(creature, CONDITION_STUNNED);
    if (creature_is(creature, CONDITION_MIGHTY))
        fighter.damage = scaled(fighter.damage, 200);
    if (creature_is(creature, CONDITION_SHIELDED))
        fighter.armour += (100 - fighter.armour) / 2;
    if (creature_is(creature, CONDITION_VEILED))
        fighter.evasion += VEILED_EVASION;
    if (creature_is(creature, CONDITION_AFRAID))
        fighter.accuracy -= AFRAID_ACCURACY;
    if (creature_is(creature, CONDITION_HASTED))
        fighter.speed *= 2;
    if (creature_is(creature, CONDITION_SLOWED))
        fighter.speed = divide_up(fighter.speed, 2);
    return fighter;
}

Fighter fighter_throwing(const Game *game, const Content *content, const Item *item)
{
    const ItemKind *kind = &content->kinds[item->kind];
    Fighter fighter = {.damage = {1, 1}, .accuracy = hero_accuracy(game, content), .ambush = 1};
    if (kind->class == CLASS_MISSILE) {
        fighter.damage = item_damage(kind, game->hero.level);
        fighter.accuracy += kind->accuracy;
        return fighter;
    }
    if (kind->class == CLASS_WEAPON)
        fighter.damage = weapon_damage(kind, item->bonus);
    fighter.accuracy -= UNBALANCED_ACCURACY;
    return fighter;
}

Odds odds_sure(Range damage, const Fighter *defender)
{
    return (Odds){100, scaled(damage, 100 - defender->armour)};
}

Odds odds_of(const Fighter *attacker, const Fighter *defender)
{
    const int factor = defender->asleep ? attacker->ambush : 1;
    Odds odds = odds_sure(scaled(attacker->damage, 100 * factor), defender);
    if (!defender->helpless)
        odds.chance = clamp(attacker->accuracy - defender->evasion, LEAST_CHANCE, 100);
    return odds;
}
