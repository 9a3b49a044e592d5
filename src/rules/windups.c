/* Tricks that mark their cells a turn ahead. Their power is a percentage of the monster's blow. */
#include "abilities.h"

enum { QUAKE_RANGE = 4, BREATH_RANGE = AREA_LINE_LENGTH - 1 };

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
     .warning = {TONE_WARNING, "The {monster} winds up a great blow!"},
     .telling = {TONE_PLAIN, "The {monster} smashes down, and staggers."}},
    {"breathes", FOR_MONSTERS, .power = 200, .chance = 100,
     .roles = {[ROLE_FIREBRAND] = true, [ROLE_FLUSHER] = true}, .act = breathe,
     .worst = worst_breath, .area = AREA_LINE, .flame = FLAME_BRIEF,
     .warning = {TONE_WARNING, "The {monster} draws a deep breath!"},
     .telling = {TONE_PLAIN, "The {monster} breathes fire, and gasps."}},
    {"quakes", FOR_MONSTERS, .power = 200, .chance = 100, .roles[ROLE_FLUSHER] = true, .act = quake,
     .worst = worst_quake, .area = AREA_CROSS,
     .warning = {TONE_WARNING, "The {monster} rears up, and the ground cracks!"},
     .telling = {TONE_PLAIN, "The {monster} breaks the ground, and staggers."}},
    {"explodes", FOR_MONSTERS, .chance = 100, .act = wind_up_beside,
     .on = {[ON_RELEASE] = give_way, [ON_DEATH] = strike_area}, .worst = worst_burst,
     .area = AREA_RING, .flame = FLAME_BRIEF, .warning = {TONE_WARNING, "The {monster} swells!"},
     .telling = {TONE_PLAIN, "The {monster} bursts."}},
    {0},
};
