/* Relics that make more of a shove or a throw. */
#include "abilities.h"

static void ram(const Talent *talent, Fighter *fighter)
{
    fighter->shove_cells = max_int(fighter->shove_cells, talent->power);
}

static void stun_if_slammed(Turn *turn, const Moment *moment)
{
    if (moment->amount > 0 && moment->other->hp > 0)
        afflict(turn, moment->other, CONDITION_STUNNED, moment->talent->turns);
}

static void throw_over(const Talent *talent, Fighter *fighter)
{
    (void)talent;
    fighter->shoves_behind = true;
}

static void stun(Turn *turn, const Moment *moment)
{
    if (moment->other->hp > 0)
        afflict(turn, moment->other, CONDITION_STUNNED, moment->talent->turns);
}

static void brand(Turn *turn, const Moment *moment)
{
    if (moment->other->hp == 0)
        return;
    kindle(turn, &(Cells){{moment->other->at}, 1}, FLAME_FUELLED);
    afflict(turn, moment->other, CONDITION_HELD, moment->talent->turns);
}

static void brace(Turn *turn, const Moment *moment)
{
    afflict(turn, moment->self, CONDITION_SHIELDED, moment->talent->turns);
}

static void come_back(const Talent *talent, Fighter *fighter)
{
    fighter->return_chance = talent->power;
}

static void shower(Turn *turn, const Moment *moment)
{
    const Cells cells = area_cells(&turn->map, AREA_BLAST, moment->at, moment->at);
    const Range damage = {moment->amount, moment->amount};
    for (const Point *p = cells.at; p < cells.at + cells.count; p++) {
        Creature *near = creature_at(turn, *p);
        if (near != NULL && near != moment->other && is_fair_game(turn, near))
            hurt_surely(turn, near, damage, EVENT_HURT, moment->blame);
    }
    if (moment->other->hp > 0)
        afflict(turn, moment->other, CONDITION_SLOWED, moment->talent->turns);
}

/* It costs the shove, or one throw after another would keep a monster stunned for good. */
static void reel_in(Turn *turn, const Moment *moment)
{
    Creature *foe = moment->other;
    const Point next = point_toward(foe->at, moment->self->at);
    if (foe->hp == 0 || species_of(turn, foe)->steadfast || map_has(&turn->map, next, CELL_TAKEN) ||
        !map_can_reach(&turn->map, foe->at, next) || !is_shove_ready(turn))
        return;
    spend_shove(turn);
    tell_ability(turn, moment, foe, (Event){0});
    force_along(turn, foe, next, 1);
    stun(turn, moment);
}

const Ability FEATS[] = {
    {"rams", FOR_RELICS, "It goes {n} cells, and stuns for {m} turns.", .power = 3, .turns = 3,
     .shape = ram, .on[ON_SHOVE] = stun_if_slammed},
    {"flips", FOR_RELICS, "It stuns for {m} turns.", .turns = 2, .shape = throw_over,
     .on[ON_SHOVE] = stun},
    {"brands", FOR_RELICS, "Turns that it holds: {m}.", .turns = 3, .on[ON_SHOVE] = brand},
    {"braces", FOR_RELICS, "Turns that it lasts: {m}.", .turns = 4, .on[ON_SHOVE] = brace},
    {"returns", FOR_RELICS, "It comes back {n}% of the time.", .power = 80, .shape = come_back},
    {"showers", FOR_RELICS, "It slows for {m} turns.", .turns = 4, .on[ON_THROW] = shower},
    {"reels", FOR_RELICS, "It stuns for {m} turns.", .turns = 2, .on[ON_THROW] = reel_in,
     .telling = {TONE_GOOD, .usual = "You reel the {monster} in."}},
    {0},
};
