/* Tricks that mark their cells a turn ahead. Their power is a percentage of the monster's blow. */
#include "abilities.h"

enum { QUAKE_RANGE = 4, CHARGE_RANGE = 5, LOB_RANGE = 6, BREATH_RANGE = AREA_LINE_LENGTH - 1 };

static bool wind_up_beside(Turn *turn, const Moment *moment)
{
    return is_beside(turn, moment) && wind_up(turn, moment);
}

static void worst_release(const Talent *talent, Menace *menace)
{
    menace->release = max_int(menace->release, windup_damage(talent, menace->blow).max);
}

static bool breathe(Turn *turn, const Moment *moment)
{
    return is_in_range(turn, moment, BREATH_RANGE) && wind_up(turn, moment);
}

static void worst_breath(const Talent *talent, Menace *menace)
{
    worst_release(talent, menace);
    menace->marks = max_int(menace->marks, BREATH_RANGE);
}

static bool quake(Turn *turn, const Moment *moment)
{
    return is_in_range(turn, moment, QUAKE_RANGE) && wind_up(turn, moment);
}

static void worst_quake(const Talent *talent, Menace *menace)
{
    worst_release(talent, menace);
    menace->marks = max_int(menace->marks, QUAKE_RANGE);
}

/* Only one that does not burn will start a fire at its own feet. */
static bool lob(Turn *turn, const Moment *moment)
{
    return (!is_beside(turn, moment) || fighter(turn, moment->self).fireproof) &&
           is_in_range(turn, moment, LOB_RANGE) && wind_up(turn, moment);
}

static void worst_lob(const Talent *talent, Menace *menace)
{
    worst_release(talent, menace);
    menace->marks = max_int(menace->marks, LOB_RANGE);
}

static bool lower_head(Turn *turn, const Moment *moment)
{
    const Cells run = area_cells(&turn->map, AREA_RUSH, moment->self->at, moment->other->at);
    return !creature_is(moment->self, CONDITION_HELD) && is_in_range(turn, moment, CHARGE_RANGE) &&
           !is_beside(turn, moment) && cells_hold(&run, moment->other->at) && wind_up(turn, moment);
}

/* It tramples all in its way, and stops on the last free cell or at whatever lies past that. */
static void charge(Turn *turn, const Moment *moment)
{
    Creature *self = moment->self;
    const Point from = self->at;
    const Point aim = self->goal;
    const Cells run = area_cells(&turn->map, AREA_RUSH, from, aim);
    strike_area(turn, moment);
    int last = run.count - 1;
    while (last >= 0 && map_has(&turn->map, run.at[last], CELL_TAKEN))
        last--;
    if (last < 0 || self->hp == 0 || creature_is(self, CONDITION_HELD))
        return;
    const Point end = run.at[last];
    const Point past = {end.x + sign(aim.x - from.x), end.y + sign(aim.y - from.y)};
    move_creature(turn, self, end, MOVE_FORCED);
    if (self->hp == 0 || !point_equal(self->at, end) || last != run.count - 1 ||
        run.count == AREA_LINE_LENGTH || species_of(turn, self)->steadfast)
        return;
    if (map_can_reach(&turn->map, end, past))
        meet_brink(turn, self, past);
    else
        hurt_surely(turn, self, species_of(turn, self)->damage, EVENT_SLAMMED, blame_on(self));
}

static void worst_charge(const Talent *talent, Menace *menace)
{
    worst_release(talent, menace);
    menace->marks = max_int(menace->marks, CHARGE_RANGE);
    menace->leaps = true;
}

/* It bursts as it dies. */
static void give_way(Turn *turn, const Moment *moment)
{
    hurt(turn, moment->self, moment->self->hp, blame_on(moment->self));
}

static void worst_burst(const Talent *talent, Menace *menace)
{
    menace->parting = menace->blow.max;
    menace->always_winds_up |= talent->chance == 100;
}

const Ability WINDUPS[] = {
    {"smashes", FOR_MONSTERS, .power = 200, .chance = 100, .act = wind_up_beside,
     .worst = worst_release, .area = AREA_ARC,
     .warning = {TONE_WARNING, .usual = "The {monster} winds up a great blow!"},
     .telling = {TONE_PLAIN, .usual = "The {monster} smashes down, and staggers."}},
    {"breathes", FOR_MONSTERS, .power = 200, .chance = 100,
     .roles = {[ROLE_FIREBRAND] = true, [ROLE_FLUSHER] = true}, .act = breathe,
     .worst = worst_breath, .area = AREA_LINE, .flame = FLAME_BRIEF,
     .warning = {TONE_WARNING, .usual = "The {monster} draws a deep breath!"},
     .telling = {TONE_PLAIN, .usual = "The {monster} breathes fire, and gasps."}},
    {"quakes", FOR_MONSTERS, .power = 200, .chance = 100, .roles[ROLE_FLUSHER] = true, .act = quake,
     .worst = worst_quake, .area = AREA_CROSS,
     .warning = {TONE_WARNING, .usual = "The {monster} rears up, and the ground cracks!"},
     .telling = {TONE_PLAIN, .usual = "The {monster} breaks the ground, and staggers."}},
    {"whirls", FOR_MONSTERS, .power = 200, .chance = 100, .roles[ROLE_FLUSHER] = true,
     .act = wind_up_beside, .worst = worst_release, .area = AREA_RING,
     .warning = {TONE_WARNING, .usual = "The {monster} begins to spin!"},
     .telling = {TONE_PLAIN, .usual = "The {monster} whirls, and reels."}},
    {"lobs", FOR_MONSTERS, .power = 200, .chance = 100,
     .roles = {[ROLE_SHOOTER] = true, [ROLE_FIREBRAND] = true, [ROLE_FLUSHER] = true}, .act = lob,
     .worst = worst_lob, .area = AREA_SPOT, .flame = FLAME_FUELLED,
     .warning = {TONE_WARNING, .usual = "The {monster} takes aim at your feet!"},
     .telling = {TONE_PLAIN, .usual = "The {monster} lobs a pot of fire."}},
    {"charges", FOR_MONSTERS, "It needs a run-up, and never charges a neighbour.", .power = 200,
     .chance = 100, .roles[ROLE_FLUSHER] = true, .act = lower_head, .on[ON_RELEASE] = charge,
     .worst = worst_charge, .area = AREA_RUSH,
     .warning = {TONE_WARNING, .usual = "The {monster} lowers its head!"},
     .telling = {TONE_PLAIN, .usual = "The {monster} charges."}},
    {"explodes", FOR_MONSTERS, .chance = 100, .act = wind_up_beside,
     .on = {[ON_RELEASE] = give_way, [ON_DEATH] = strike_area}, .worst = worst_burst,
     .area = AREA_RING, .flame = FLAME_BRIEF,
     .warning = {TONE_WARNING, .usual = "The {monster} swells!"},
     .telling = {TONE_PLAIN, .usual = "The {monster} bursts."}},
    {0},
};
