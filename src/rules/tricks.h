/* A trick is a few small functions that the rules call at set moments. */
#pragma once

#include "turn.h"

/* Any may be NULL. */
typedef struct {
    /* Offered each action while it hunts a hero whom it sees. True if that used the action. */
    bool (*act)(Turn *turn, Creature *monster);
    /* After its blow has landed. */
    void (*has_hit)(Turn *turn, Creature *monster, int damage);
    /* After it has survived the hero's blow. */
    void (*was_struck)(Turn *turn, Creature *monster);
    /* With a copy of what it was. */
    void (*died)(Turn *turn, const Creature *monster);
    void (*each_turn)(Turn *turn, Creature *monster);
} TrickHooks;

const TrickHooks *tricks_of(const Turn *turn, const Creature *monster);

/* Rolls the species' chance, for `act` and `has_hit`. A confused monster forgets its trick. */
bool can_use_trick(Turn *turn, const Creature *monster);

/* windup.c */

void wind_up(Turn *turn, Creature *monster, Windup windup);
void release_windup(Turn *turn, Creature *monster);
/* Hits the cells of a wind-up, for a monster that may be dead by now. */
void strike_cells(Turn *turn, const Creature *monster, Windup windup);
