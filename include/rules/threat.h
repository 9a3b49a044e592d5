/* The worst that monsters can do to a hero who stands and fights. No figure here is ever too
 * hopeful, whatever the dice. Give these the game that the hero knows: see view/imagine.h. */
#pragma once

#include "rules/odds.h"

/* The ground that a monster can put the hero on. Each takes in those before it. */
typedef enum { LANDING_NONE, LANDING_WATER, LANDING_ITS_PLACE, LANDING_ANYWHERE } Landing;

/* All that one monster can do, before armour. The `worst` hook of each of its tricks adds to it. */
struct Menace {
    Range blow;           /* Each action. */
    int slam;             /* What may come with each blow. */
    int release;          /* Of a wind-up. */
    int parting;          /* To its neighbours, as it dies. */
    int retort;           /* To whoever strikes it. */
    bool always_winds_up; /* In place of a blow, while it has its wits. */

    /* Cells from which it strikes, marks and pulls, and by which it pushes. */
    int range, marks, pulls, pushes;
    int dry_range; /* Its `range` against a hero who is out of the water. */
    Landing landing;
    bool moves_by_blow; /* It moves the hero with a blow, and not in place of one. */
    bool leaps;         /* It moves and strikes in one action. */
    bool sows;          /* It leaves ground that burns. */

    bool inflicts[CONDITION_COUNT];
    Flame flame;
    bool rages; /* It may turn mighty. */
    bool hurts_friends;
    bool corrodes;
    int eats; /* Turns of food, with each blow. */

    bool multiplies; /* When it is struck. */
    SpeciesId servant;
    int servants;
};

enum { THREAT_HORIZON = 99 };

Menace menace_of(const Game *game, const Content *content, const Creature *monster);

/* Whether it can take any health at all. */
bool menace_can_hurt(const Menace *menace);

/* The fewest of the player's turns in which this monster can kill, up to THREAT_HORIZON. It counts
 * the poison, hunger and fire at work and the ground that it can bring to bear, and takes the
 * monster to be awake and in reach. */
int threat_turns_to_kill(const Game *game, const Content *content, const Creature *monster);

/* The most health that the hero can lose by waiting this turn, to all causes together. */
int threat_this_turn(const Game *game, const Content *content);

/* The health that a hero who ends this turn on a cell loses to the wind-ups that mark it. */
Range threat_of_marks(const Game *game, const Content *content, Point p);

/* Whether the monster has any way to get at a hero who stays on a cell. */
bool threat_can_get_at(const Game *game, const Content *content, const Creature *monster, Point p);
