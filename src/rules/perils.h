/* What the ground can do to a hero who stands and fights a monster: the ground that the monster can
 * put them on, and the plates that it can set off beside them. */
#pragma once

#include "ordeal.h"

/* Damage is after armour. */
typedef struct {
    int brink;         /* Of the worst ground that they can be driven against, each time. */
    int plates, plate; /* What the plates add to the monster's blows: all of them, and the worst. */
    int heat;          /* Of the worst ground that hurts as a turn ends, */
    int heat_turns;    /* and how long such ground lasts. */
    bool tinder;       /* They can be on ground that burns. */
    Flame flame;       /* Of the plates. */
} Perils;

/* A plate that the monster only walks on costs it a `blow`. */
Perils perils_of(const Ordeal *ordeal, const Creature *monster, const Menace *menace, int blow);
