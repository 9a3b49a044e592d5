/* Tricks that a monster plays on its prey from afar. */
#include "abilities.h"

enum { GUST_RANGE = 4 };

static void tell_of_shot(Turn *turn, const Moment *moment)
{
    tell(turn, (Event){.kind = EVENT_MISSILE, .from = moment->self->at, .to = moment->other->at});
}

static bool shoot(Turn *turn, const Moment *moment)
{
    if (!has_clear_line(turn, moment, moment->talent->power))
        return false;
    tell_of_shot(turn, moment);
    strike(turn, &(Strike){moment->self, moment->other, fighter(turn, moment->self), EVENT_SHOOTS,
                           blame_on(moment->self)});
    return true;
}

static void worst_shot(const Talent *talent, Menace *menace)
{
    menace->range = max_int(menace->range, talent->power);
    menace->dry_range = max_int(menace->dry_range, talent->power);
}

static bool pull(Turn *turn, const Moment *moment)
{
    const Point landing = point_toward(moment->self->at, moment->other->at);
    if (!has_clear_line(turn, moment, moment->talent->power) ||
        !map_can_reach(&turn->map, moment->self->at, landing) ||
        map_has(&turn->map, landing, CELL_TAKEN))
        return false;
    tell_of_shot(turn, moment);
    tell_ability(turn, moment, moment->other, (Event){0});
    force_along(turn, moment->other, landing, point_distance(moment->other->at, landing));
    return true;
}

static void worst_pull(const Talent *talent, Menace *menace)
{
    menace->pulls = max_int(menace->pulls, talent->power);
    menace->landing = LANDING_ANYWHERE;
}

/* Half the time that it is beside its prey, it backs off for another shot. */
static bool snipe(Turn *turn, const Moment *moment)
{
    const Point back = point_beyond(moment->other->at, moment->self->at);
    if (!is_beside(turn, moment))
        return shoot(turn, moment);
    if (!may_walk(turn, moment->self, back) || rng_coin(&turn->rng))
        return false;
    move_creature(turn, moment->self, back, MOVE_WALKS);
    return true;
}

static bool reach_over(Turn *turn, const Moment *moment)
{
    const Point middle = point_toward(moment->self->at, moment->other->at);
    if (!point_equal(point_beyond(moment->self->at, middle), moment->other->at) ||
        !map_can_reach(&turn->map, moment->self->at, middle) ||
        !map_can_reach(&turn->map, middle, moment->other->at) || !is_in_range(turn, moment, 2))
        return false;
    strike(turn, &(Strike){moment->self, moment->other, fighter(turn, moment->self), EVENT_HITS,
                           blame_on(moment->self)});
    return true;
}

static void worst_reach(const Talent *talent, Menace *menace)
{
    (void)talent;
    menace->range = max_int(menace->range, 2);
    menace->dry_range = max_int(menace->dry_range, 2);
}

static bool pounce(Turn *turn, const Moment *moment)
{
    Creature *self = moment->self;
    const Point landing = point_toward(moment->other->at, self->at);
    if (creature_is(self, CONDITION_HELD) || !has_clear_line(turn, moment, moment->talent->power) ||
        !map_can_step(&turn->map, moment->other->at, landing) ||
        map_has(&turn->map, landing, CELL_TAKEN))
        return false;
    tell_ability(turn, moment, NULL, (Event){0});
    move_creature(turn, self, landing, MOVE_FORCED);
    if (self->hp > 0 && is_beside(turn, moment))
        attack(turn, self, moment->other);
    return true;
}

static void worst_pounce(const Talent *talent, Menace *menace)
{
    worst_shot(talent, menace);
    menace->leaps = true;
}

static bool hex(Turn *turn, const Moment *moment)
{
    if (creature_is(moment->other, moment->talent->condition) ||
        !has_clear_line(turn, moment, moment->talent->power))
        return false;
    tell_of_shot(turn, moment);
    tell_ability(turn, moment, moment->other, (Event){0});
    afflict(turn, moment->other, moment->talent->condition, moment->talent->turns);
    return true;
}

static void worst_hex(const Talent *talent, Menace *menace)
{
    worst_shot(talent, menace);
    menace->inflicts[talent->condition] = true;
}

static bool gust(Turn *turn, const Moment *moment)
{
    const Point behind =
        point_toward(moment->other->at, point_beyond(moment->self->at, moment->other->at));
    if (!has_clear_line(turn, moment, GUST_RANGE) ||
        !map_can_reach(&turn->map, moment->other->at, behind) ||
        map_has(&turn->map, behind, CELL_TAKEN))
        return false;
    tell_of_shot(turn, moment);
    tell_ability(turn, moment, NULL, (Event){0});
    drive_back(turn, moment->other, moment->self, moment->talent->power);
    return true;
}

static void worst_gust(const Talent *talent, Menace *menace)
{
    menace->pulls = max_int(menace->pulls, GUST_RANGE);
    menace->pushes = max_int(menace->pushes, talent->power);
    menace->landing = LANDING_ANYWHERE;
}

static bool shock(Turn *turn, const Moment *moment)
{
    const Creature self = *moment->self;
    if (!ground_at(turn, moment->other->at)->conducts ||
        !is_in_range(turn, moment, moment->talent->power))
        return false;
    bool in_pool[PLAY_MAX_CELLS];
    mark_pools(turn, &self.at, 1, in_pool);
    if (!is_bathing(turn, moment->other, in_pool))
        return false;
    tell_ability(turn, moment, NULL, (Event){0});
    for (Creature *bather = turn->hero; bather < turn->hero + turn->game->creature_count; bather++)
        if (bather->species != self.species && is_bathing(turn, bather, in_pool))
            hurt_surely(turn, bather, fighter(turn, &self).damage, EVENT_HURT, blame_on(&self));
    return true;
}

static void worst_shock(const Talent *talent, Menace *menace)
{
    menace->range = max_int(menace->range, talent->power);
    menace->hurts_friends = true;
}

const Ability ACTIONS[] = {
    {"shoots", FOR_MONSTERS, "It shoots from up to {n} cells away.", .power = 3, .chance = 100,
     .roles[ROLE_SHOOTER] = true, .act = shoot, .worst = worst_shot},
    {"snipes", FOR_MONSTERS, "It shoots from up to {n} cells away.", .power = 6, .chance = 100,
     .roles[ROLE_SHOOTER] = true, .act = snipe, .worst = worst_shot},
    {"pulls", FOR_MONSTERS, "It pulls from up to {n} cells away.", .power = 3, .chance = 100,
     .roles[ROLE_MOVER] = true, .act = pull, .worst = worst_pull,
     .telling = {TONE_BAD, .usual = "The {monster} drags you in!"}},
    {"reaches", FOR_MONSTERS, .chance = 100, .roles[ROLE_FLUSHER] = true, .act = reach_over,
     .worst = worst_reach},
    {"pounces", FOR_MONSTERS, "It pounces from up to {n} cells away.", .power = 3, .chance = 100,
     .act = pounce, .worst = worst_pounce,
     .telling = {TONE_PLAIN, .usual = "The {monster} pounces."}},
    {"hexes", FOR_MONSTERS, "Its hex reaches {n} cells, and lasts {m} turns.", .power = 5,
     .chance = 100, .turns = 5, .keys = NEEDS_CONDITION, .act = hex, .worst = worst_hex,
     .telling = {TONE_BAD, .usual = "The {monster} hexes you."}},
    {"gusts", FOR_MONSTERS, "It blows you {n} cells back, from up to 4 away.", .power = 2,
     .chance = 50, .roles = {[ROLE_FLIER] = true, [ROLE_MOVER] = true}, .act = gust,
     .worst = worst_gust, .telling = {TONE_WARNING, .usual = "The {monster} beats its wings."}},
    {"shocks", FOR_MONSTERS, "Its shock reaches you from {n} cells away.", .power = 6,
     .chance = 100, .roles[ROLE_SWIMMER] = true, .act = shock, .worst = worst_shock,
     .telling = {TONE_WARNING, .usual = "The {monster} sends lightning through the pool."}},
    {0},
};
