/* The one monster that the fight key goes for, and that the screen gives the odds against. */
#pragma once

#include "view/foresight.h"

typedef struct {
    const SeenCreature *monster; /* NULL if there is none. */
    bool has_way;
    bool is_apart; /* Neither can get at the other. */
    Point step;    /* The first of that way, which is the monster's cell if it is in reach. */
} Target;

/* Awake monsters come first, and of those in reach the weakest that it is safe to strike. The
 * sleepers of a lair are left alone. */
Target target_of(const View *view);

typedef struct {
    const SeenCreature *monster; /* NULL if there is none. */
    int turns;
} Killer;

/* Of the monsters that are awake and can get at the hero, the one that can kill soonest, if that is
 * sooner than `target` can. */
Killer deadlier_than(const View *view, const SeenCreature *target);
