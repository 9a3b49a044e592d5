/* Tricks that a monster does in place of a step or a blow. */
#include "abilities.h"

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
    menace->pulls = talent->power;
}

static bool summon(Turn *turn, const Moment *moment)
{
    Creature *self = moment->self;
    if (self->summoned >= moment->talent->power || !is_visible(turn, self->at))
        return false;
    Creature *servant = bring_beside(turn, self, moment->talent->summons);
    if (servant == NULL)
        return false;
    self->summoned++;
    servant->summoned = MAX_STACK; /* The summoned summon nobody. */
    tell_ability(turn, moment, NULL, (Event){0});
    return true;
}

static void worst_summons(const Talent *talent, Menace *menace)
{
    menace->servant = talent->summons;
    menace->servants = talent->power;
}

const Ability ACTIONS[] = {
    {"shoots", FOR_MONSTERS, "It shoots from up to {n} cells away.", .power = 3, .chance = 100,
     .roles[ROLE_SHOOTER] = true, .act = shoot, .worst = worst_shot},
    {"pulls", FOR_MONSTERS, "It pulls from up to {n} cells away.", .power = 3, .chance = 100,
     .roles[ROLE_MOVER] = true, .act = pull, .worst = worst_pull,
     .telling = {TONE_BAD, "The {monster} drags you in!"}},
    {"summons", FOR_MONSTERS, "It can raise {n} in all.", .power = 3, .chance = 100,
     .keys = NEEDS_SUMMONS, .act = summon, .worst = worst_summons,
     .telling = {TONE_WARNING, "The {monster} raises a servant."}},
    {0},
};
