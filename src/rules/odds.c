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
    GROUND_PERCENT_PER_FLOOR = 12,
    POISON_TURNS_TO_KILL = 30,
    STARVING_TURNS_TO_KILL = 200,
    HERO_SPEED = 100,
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

Range ground_damage(const Ground *ground, int depth)
{
    return scaled(ground->damage, 100 + GROUND_PERCENT_PER_FLOOR * (depth - 1));
}

Range shove_damage(int level)
{
    return (Range){2 + level / 3, 3 + level / 3};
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

Range windup_damage(const Talent *trick, Range blow)
{
    return trick->power != 0 ? scaled(blow, trick->power) : blow;
}

int poison_damage(const Creature *creature)
{
    return creature_is(creature, CONDITION_POISONED)
               ? divide_up(creature->max_hp, POISON_TURNS_TO_KILL)
               : 0;
}

int hunger_damage(const Creature *hero, int turn)
{
    return share_of_turn(turn, hero->max_hp, STARVING_TURNS_TO_KILL);
}

int worn_slot(const Hero *hero, const Content *content, ItemClass class)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *item = &hero->pack[slot];
        if (item->worn && content->kinds[item->kind].class == class)
            return slot;
    }
    return -1;
}

static void add_talents(Borne *borne, const Talents *talents)
{
    for (int i = 0; i < talents->count; i++)
        borne->at[borne->count++] = &talents->at[i];
}

void talents_of(const Hero *hero, const Content *content, const Creature *creature, Borne *borne)
{
    borne->count = 0;
    add_talents(borne, &content->species[creature->species].tricks);
    for (int slot = 0; creature->species == NO_SPECIES && slot < PACK_SLOTS; slot++)
        if (hero->pack[slot].worn)
            add_talents(borne, &content->kinds[hero->pack[slot].kind].traits);
    for (int i = 0; creature->species == NO_SPECIES && i < MAX_RELICS && hero->relics[i] != NO_KIND;
         i++)
        add_talents(borne, &content->kinds[hero->relics[i]].traits);
}

int speed_of(const Content *content, const Creature *creature)
{
    int speed =
        creature->species == NO_SPECIES ? HERO_SPEED : content->species[creature->species].speed;
    if (creature_is(creature, CONDITION_HASTED))
        speed *= 2;
    return creature_is(creature, CONDITION_SLOWED) ? divide_up(speed, 2) : speed;
}

static int hero_accuracy(const Hero *hero, const Content *content)
{
    return content->hero.accuracy + content->hero.accuracy_per_level * (hero->level - 1);
}

static Fighter hero_fighter(const Hero *hero, const Content *content)
{
    Fighter fighter = {
        .damage = content->hero.damage, .accuracy = hero_accuracy(hero, content), .ambush = 2};
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *item = &hero->pack[slot];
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
    }
    const int strength = hero->level / content->hero.levels_per_damage;
    fighter.damage.min += strength;
    fighter.damage.max += strength;
    return fighter;
}

Fighter fighter_of(const Hero *hero, const Content *content, const Creature *creature)
{
    const Species *species = &content->species[creature->species];
    Fighter fighter = creature->species == NO_SPECIES
                          ? hero_fighter(hero, content)
                          : (Fighter){.damage = species->damage,
                                      .accuracy = species->accuracy,
                                      .ambush = 1,
                                      .evasion = species->evasion,
                                      .armour = species->armour,
                                      .asleep = creature->mood == MOOD_ASLEEP};
    fighter.helpless =
        fighter.asleep || creature_is(creature, CONDITION_STUNNED) || creature->ready_turn != 0;
    fighter.speed = speed_of(content, creature);
    fighter.pinned =
        creature_is(creature, CONDITION_STUNNED) || creature_is(creature, CONDITION_HELD);
    fighter.healing = fighter.shove_cells = 1;
    Borne borne;
    talents_of(hero, content, creature, &borne);
    for (int i = 0; i < borne.count; i++)
        if (borne.at[i]->ability->shape != NULL)
            borne.at[i]->ability->shape(borne.at[i], &fighter);
    if (creature_is(creature, CONDITION_MIGHTY))
        fighter.damage = scaled(fighter.damage, 200);
    if (creature_is(creature, CONDITION_SHIELDED))
        fighter.armour += (100 - fighter.armour) / 2;
    if (creature_is(creature, CONDITION_VEILED))
        fighter.evasion += VEILED_EVASION;
    if (creature_is(creature, CONDITION_AFRAID))
        fighter.accuracy -= AFRAID_ACCURACY;
    return fighter;
}

Fighter fighter_throwing(const Hero *hero, const Content *content, const Item *item)
{
    const ItemKind *kind = &content->kinds[item->kind];
    Fighter fighter = {.damage = {1, 1}, .accuracy = hero_accuracy(hero, content), .ambush = 1};
    if (kind->class == CLASS_MISSILE) {
        fighter.damage = item_damage(kind, hero->level);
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
    const int factor = is_ambush(attacker, defender) ? attacker->ambush : 1;
    Odds odds = odds_sure(scaled(attacker->damage, 100 * factor), defender);
    if (!defender->helpless)
        odds.chance = clamp(attacker->accuracy - defender->evasion, LEAST_CHANCE, 100);
    return odds;
}

bool odds_of_launch(const Hero *hero, const Content *content, const Item *item,
                    const Fighter *defender, Odds *odds)
{
    const ItemKind *kind = &content->kinds[item->kind];
    const Fighter thrower = fighter_throwing(hero, content, item);
    *odds = kind_hits_by_effect(kind) ? odds_sure(item_damage(kind, hero->level), defender)
                                      : odds_of(&thrower, defender);
    return !kind_hits_by_effect(kind) || kind_gist(kind) == GIST_WOUNDS;
}
