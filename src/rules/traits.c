/* Abilities that are at work all the time. */
#include "abilities.h"

enum { MOST_AMBUSH = 10 };

static void stab(const Talent *talent, Fighter *fighter)
{
    fighter->ambush = min_int(talent->power, MOST_AMBUSH);
}

static void resist_rust(const Talent *talent, Fighter *fighter)
{
    (void)talent;
    fighter->rustproof = true;
}

static void tread_softly(const Talent *talent, Fighter *fighter)
{
    (void)talent;
    fighter->stealthy = true;
}

static void mend(const Talent *talent, Fighter *fighter)
{
    (void)talent;
    fighter->healing = 2;
}

static void regenerate(Turn *turn, const Moment *moment)
{
    (void)turn;
    if (!creature_is(moment->self, CONDITION_POISONED))
        heal(moment->self, moment->talent->power);
}

const Ability TRAITS[] = {
    {"stab", FOR_WEAPONS, .power = 3, .shape = stab},
    {"rustproof", FOR_ARMOUR, .shape = resist_rust},
    {"stealth", FOR_ARMOUR, .shape = tread_softly},
    {"mending", FOR_ARMOUR, .shape = mend},
    {"regenerates", FOR_MONSTERS | FOR_ARMOUR, "It heals {n} a turn, unless poisoned.", .power = 3,
     .on[ON_EVERY_TURN] = regenerate},
    {0},
};
