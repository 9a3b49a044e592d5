/* The worst turns, played out on copies of the two sides with every roll against the hero. So
 * conditions wear off, armour corrodes and the belly empties just when they would in the game. */
#pragma once

#include "rules/threat.h"

/* The hero, as the worst turns so far have left them. */
typedef struct {
    const Game *game;
    const Content *content;
    int turn;
    Hero hero;
    Creature body;
    Range burning; /* The turns that may end in fire. */
    int moved;     /* How far they may have been moved. */
} Ordeal;

/* What one monster can take in one turn, after armour. */
typedef struct {
    Menace menace;
    int actions;
    int blow, release, parting, retort;
} Round;

Ordeal ordeal_of(const Game *game, const Content *content);

/* How many a monster gets on the ordeal's turn. */
int actions_of(const Ordeal *ordeal, const Creature *monster, int hero_speed);

/* Lets a monster light fires and move the hero. Returns the worst that a move brings. */
int meddle_with_ground(Ordeal *ordeal, const Menace *menace, int actions);

/* Of each of `count` monsters like this one, that have `actions` in which to strike. */
Round play_round(Ordeal *ordeal, const Creature *monster, int actions, int count);

/* What poison, hunger and fire take on the ordeal's turn. */
int toll_of_time(const Ordeal *ordeal);
