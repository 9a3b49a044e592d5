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

void shrug_off_fire(const Talent *talent, Fighter *fighter)
{
    (void)talent;
    fighter->fireproof = true;
}

static void trail_fire(Turn *turn, const Moment *moment)
{
    kindle(turn, &(Cells){{moment->at}, 1}, FLAME_FUELLED);
}

static void sow(Turn *turn, const Moment *moment)
{
    const GroundId grass = turn->content->grass;
    const GroundId behind = ground_at(turn, moment->at)->first;
    if (behind == PLAIN_GROUND || behind == turn->content->grounds[grass].trodden)
        set_ground(turn, moment->at, grass);
    keep_watch(turn);
}

static void worst_sowing(const Talent *talent, Menace *menace)
{
    (void)talent;
    menace->sows = true;
}

const Ability WAYS[] = {
    {"pack", FOR_MONSTERS, .power = 3, .placing = PLACED_IN_A_PACK, .roles[ROLE_PACK] = true},
    {"guards", FOR_MONSTERS, .placing = PLACED_ON_GUARD, .roles[ROLE_GUARD] = true},
    {"shuns_corridors", FOR_MONSTERS, .shuns = map_is_corridor},
    {"erratic", FOR_MONSTERS, .chance = 50, .act = flit},
    {"flies", FOR_MONSTERS, .roles[ROLE_FLIER] = true},
    {"trails_fire", FOR_MONSTERS, .roles[ROLE_FIREBRAND] = true, .shape = shrug_off_fire,
     .on[ON_STEP] = trail_fire, .flame = FLAME_BRIEF},
    {"sows", FOR_MONSTERS | FOR_ARMOUR, .on[ON_STEP] = sow, .worst = worst_sowing},
    {0},
};
