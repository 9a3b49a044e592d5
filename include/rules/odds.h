/* The arithmetic of a fight. The rules roll against these odds, and the screen shows them. */
#pragma once

#include "rules/game.h"

/* A creature's numbers, with gear, abilities and conditions counted in. */
struct Fighter {
    Range damage;
    int accuracy;
    int ambush; /* Multiplies the damage to a sleeper. */
    int evasion;
    int armour; /* The percentage of damage that it stops. */
    bool asleep, helpless;
    bool pinned;          /* Stunned or held, */
    bool preys_on_pinned; /* which to this attacker is as good as asleep. */
    int speed;
    bool stealthy, rustproof;
    bool fireproof; /* No ground scorches it. */
    int healing;    /* Multiplies what time heals. */

    int shove_cells;
    bool shoves_behind; /* Over the shoulder. */
    bool vaults;        /* Over one cell that has no footing, or is alight. */
    int return_chance;  /* That what is thrown to strike comes back. */
};

/* The abilities that a creature has at present: a monster's tricks, or the traits of what the hero
 * wears and of their relics. */
typedef struct {
    const Talent *at[(2 + MAX_RELICS) * MAX_TALENTS];
    int count;
} Borne;

/* The chance of a hit in a hundred; its damage is then any in the range with equal chance. */
typedef struct {
    int chance;
    Range damage;
} Odds;

void talents_of(const Hero *hero, const Content *content, const Creature *creature, Borne *borne);

Fighter fighter_of(const Hero *hero, const Content *content, const Creature *creature);

/* Actions in a hundred turns of a hero who is neither hasted nor slowed. */
int speed_of(const Content *content, const Creature *creature);

/* The hero as an attacker who throws this item. */
Fighter fighter_throwing(const Hero *hero, const Content *content, const Item *item);

/* Of throwing or zapping an item at a defender. False if it does something other than damage. */
bool odds_of_launch(const Hero *hero, const Content *content, const Item *item,
                    const Fighter *defender, Odds *odds);

static inline bool is_ambush(const Fighter *attacker, const Fighter *defender)
{
    return attacker->ambush > 1 &&
           (defender->asleep || (defender->pinned && attacker->preys_on_pinned));
}

Odds odds_of(const Fighter *attacker, const Fighter *defender);

/* For damage that cannot be dodged. */
Odds odds_sure(Range damage, const Fighter *defender);

/* The damage of a wind-up's release, before armour. */
Range windup_damage(const Talent *trick, Range blow);

/* What poison takes each turn. */
int poison_damage(const Creature *creature);

/* What starving takes on this turn. */
int hunger_damage(const Creature *hero, int turn);

/* The damage of a missile or an effect, which grows with the hero's level. */
Range item_damage(const ItemKind *kind, int level);

/* The damage of ground or its trap, which grows with the depth. */
Range ground_damage(const Ground *ground, int depth);

/* To each of the two that a shove knocks together. */
Range shove_damage(int level);

/* What a weapon adds up to with its bonus. */
Range weapon_damage(const ItemKind *kind, int bonus);
int weapon_accuracy(const ItemKind *kind, int bonus);

int armour_percent(const ItemKind *kind, int bonus);

/* The pack slot of the worn weapon or armour, or -1. */
int worn_slot(const Hero *hero, const Content *content, ItemClass class);

/* How much of `amount` every `period` turns falls on this turn. It needs no running total. */
static inline int share_of_turn(int turn, int amount, int period)
{
    const int64_t now = turn;
    return amount == period ? 1 : (int)((now + 1) * amount / period - now * amount / period);
}
