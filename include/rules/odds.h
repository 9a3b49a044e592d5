/* The arithmetic of a fight. The rules roll against these odds, and the screen shows them. */
#pragma once

#include "rules/game.h"

/* A creature's numbers, with gear and conditions counted in. */
typedef struct {
    Range damage;
    int accuracy;
    int ambush; /* Multiplies the damage to a sleeper. */
    int evasion;
    int armour; /* The percentage of damage that it stops. */
    bool asleep, helpless;
    int speed;
} Fighter;

/* The chance of a hit in a hundred; its damage is then any in the range with equal chance. */
typedef struct {
    int chance;
    Range damage;
} Odds;

Fighter fighter_of(const Game *game, const Content *content, const Creature *creature);

/* The hero as an attacker who throws this item. */
Fighter fighter_throwing(const Game *game, const Content *content, const Item *item);

Odds odds_of(const Fighter *attacker, const Fighter *defender);

/* For damage that cannot be dodged. */
Odds odds_sure(Range damage, const Fighter *defender);

/* The damage of a wind-up's release, before armour. */
Range windup_damage(const Species *species, const Fighter *fighter);

/* The damage of a missile or an effect, which grows with the hero's level. */
Range item_damage(const ItemKind *kind, int level);

/* What a weapon adds up to with its bonus. */
Range weapon_damage(const ItemKind *kind, int bonus);
int weapon_accuracy(const ItemKind *kind, int bonus);

int armour_percent(const ItemKind *kind, int bonus);

/* The pack slot of the worn weapon or armour, or -1. */
int worn_slot(const Game *game, const Content *content, ItemClass class);
