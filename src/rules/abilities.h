/* The families of abilities. Each file has the rows of one, each row beside its hooks. */
#pragma once

#include "rules/threat.h"
#include "turn.h"

extern const Ability WAYS[];     /* ways.c: how a monster is placed and gets about. */
extern const Ability ACTIONS[];  /* actions.c: what it does to its prey from afar. */
extern const Ability COMPANY[];  /* company.c: what it does with other monsters. */
extern const Ability WINDUPS[];  /* windups.c: attacks that mark their cells. */
extern const Ability RIDERS[];   /* riders.c: what comes with a blow, given or taken. */
extern const Ability LOSSES[];   /* losses.c: what a blow costs besides health. */
extern const Ability TRAITS[];   /* traits.c: what is at work all the time. */
extern const Ability FOOTWORK[]; /* footwork.c: relics of stepping and standing. */
extern const Ability FEATS[];    /* feats.c: relics of shoving and throwing. */
extern const Ability CARNAGE[];  /* carnage.c: relics of blows and deaths. */
extern const Ability EFFECTS[];  /* effects.c: what is used up. */

/* Within a monster's reach of its prey, and in view: nothing attacks from a cell that is not. */
static inline bool is_in_range(const Turn *turn, const Moment *moment, int range)
{
    return is_visible(turn, moment->self->at) &&
           point_distance(moment->self->at, moment->other->at) <= range;
}

static inline bool is_beside(const Turn *turn, const Moment *moment)
{
    return map_can_reach(&turn->map, moment->self->at, moment->other->at);
}

/* Whether the prey is from 2 to `range` cells away along one of the eight directions, with nobody
 * and no cover between. */
bool has_clear_line(const Turn *turn, const Moment *moment, int range);

/* Whether a relic may strike a creature unasked: it is a monster in view that is already awake. */
static inline bool is_fair_game(const Turn *turn, const Creature *creature)
{
    return creature != turn->hero && creature->mood != MOOD_ASLEEP &&
           is_visible(turn, creature->at);
}

void shrug_off_fire(const Talent *talent, Fighter *fighter);
void stun_those_beside(Turn *turn, const Moment *moment);
