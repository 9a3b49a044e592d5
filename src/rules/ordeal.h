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
    int moves, moved;     /* How often and how far they may have been moved, */
    Landing landing;      /* and on to what. */
    int blasted;          /* What plates have added to the blows. Each goes off once. */
    bool foe_stays;       /* Beside them, so that it neither pulls them nor treads on anything. */
    int fire_distance;    /* As the ordeal began. */
    bool alight;          /* A fire may have spread to them, or been lit. */
    int heat, heat_turns; /* Of ground that hurt already, and that they may be on. */
} Ordeal;

/* What one monster can take in one turn, after armour. */
typedef struct {
    Menace menace;
    int actions;
    int blow, release, parting, retort;
} Round;

Ordeal ordeal_of(const Game *game, const Content *content);

const Ground *ordeal_ground(const Ordeal *ordeal, Point p);

int after_armour(const Ordeal *ordeal, int damage);

/* How many turns will end with this ground hurting whoever is on it. */
int turns_alight(const Content *content, const Ground *ground);

/* Whether it does what its tricks say, and neither staggers nor flees. */
bool has_wits(const Creature *monster);

/* How many a monster gets on the ordeal's turn. */
int actions_of(const Ordeal *ordeal, const Creature *monster, int hero_speed);

/* Lets a monster light fires, move the hero and set off plates, in actions that could each have
 * been a `blow`. Returns the most that one move can take by driving the hero against the ground. */
int meddle_with_ground(Ordeal *ordeal, const Creature *monster, const Menace *menace, int actions,
                       int blow);

/* Of each of `count` monsters like this one, that have `actions` in which to strike. */
Round play_round(Ordeal *ordeal, const Creature *monster, int actions, int count);

/* What poison, hunger and fire take on the ordeal's turn. */
int toll_of_time(const Ordeal *ordeal);
