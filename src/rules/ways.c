/* Tricks of how a monster is placed, and how it gets about. */
#include "abilities.h"

static bool flit(Turn *turn, const Moment *moment)
{
    Point to;
    if (creature_is(moment->self, CONDITION_HELD) || !free_neighbour(turn, moment->self, &to))
        return false;
    move_creature(turn, moment->self, to, MOVE_WALKS);
    return true;
}

const Ability WAYS[] = {
    {"pack", FOR_MONSTERS, .power = 3, .placing = PLACED_IN_A_PACK, .roles[ROLE_PACK] = true},
    {"guards", FOR_MONSTERS, .placing = PLACED_ON_GUARD, .roles[ROLE_GUARD] = true},
    {"shuns_corridors", FOR_MONSTERS, .shuns = map_is_corridor},
    {"erratic", FOR_MONSTERS, .chance = 50, .act = flit},
    {0},
};
