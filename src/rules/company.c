/* Tricks that a monster plays with other monsters. */
#include "abilities.h"

enum { CARE_RANGE = 5 };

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

static bool howl(Turn *turn, const Moment *moment)
{
    if (moment->self->summoned > 0 || !is_visible(turn, moment->self->at))
        return false;
    moment->self->summoned = 1;
    tell_ability(turn, moment, NULL, (Event){0});
    raise_alarm(turn, moment->other->at, moment->talent->power);
    return true;
}

/* The player sees both, so they can tell who is behind it. */
static bool is_in_care(const Turn *turn, const Creature *self, const Creature *friend)
{
    return friend != self && is_visible(turn, self->at) && is_visible(turn, friend->at) &&
           point_distance(self->at, friend->at) <= CARE_RANGE;
}

static bool heal_friend(Turn *turn, const Moment *moment)
{
    Creature *patient = NULL;
    int worst = 0;
    FOR_EACH_MONSTER (friend, turn) {
        if (is_in_care(turn, moment->self, friend) && friend->max_hp - friend->hp > worst) {
            patient = friend;
            worst = friend->max_hp - friend->hp;
        }
    }
    if (patient != NULL)
        tell_ability(turn, moment, patient,
                     (Event){.amount = heal(patient, moment->talent->power)});
    return patient != NULL;
}

/* The friend lands as far from the thrower as it can, which in a corridor is behind the prey. */
static bool hurl_friend(Turn *turn, const Moment *moment)
{
    const Creature *self = moment->self;
    Creature *thrown = NULL;
    FOR_EACH_MONSTER (friend, turn)
        if (map_can_reach(&turn->map, self->at, friend->at) &&
            !species_of(turn, friend)->steadfast &&
            point_distance(friend->at, moment->other->at) > 1 && friend->mood == MOOD_HUNTING)
            thrown = friend;
    Point landing = self->at;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point near = point_step(moment->other->at, (Direction)direction);
        if (can_enter(turn, moment->other, near) &&
            point_distance_squared(near, self->at) > point_distance_squared(landing, self->at))
            landing = near;
    }
    if (thrown == NULL || point_equal(landing, self->at) ||
        !is_in_range(turn, moment, moment->talent->power))
        return false;
    tell(turn, (Event){.kind = EVENT_MISSILE, .from = thrown->at, .to = landing});
    tell_ability(turn, moment, thrown, (Event){0});
    thrown->ready_turn = turn->game->turn + 1;
    move_creature(turn, thrown, landing, MOVE_FORCED);
    return true;
}

static void worst_hurl(const Talent *talent, Menace *menace)
{
    menace->marks = max_int(menace->marks, talent->power);
}

static bool brawl(Turn *turn, const Moment *moment)
{
    FOR_EACH_MONSTER (other, turn) {
        if (map_can_reach(&turn->map, moment->self->at, other->at) &&
            !game_is_dormant(turn->game, other)) {
            attack(turn, moment->self, other);
            return true;
        }
    }
    return false;
}

static void worst_brawl(const Talent *talent, Menace *menace)
{
    (void)talent;
    menace->hurts_friends = true;
}

const Ability COMPANY[] = {
    {"summons", FOR_MONSTERS, "It can raise {n} in all.", .power = 3, .chance = 100,
     .keys = NEEDS_SUMMONS, .act = summon, .worst = worst_summons,
     .telling = {TONE_WARNING, .usual = "The {monster} raises a servant."}},
    {"howls", FOR_MONSTERS, "It is heard {n} cells away.", .power = 15, .chance = 100, .act = howl,
     .telling = {TONE_BAD, .usual = "The {monster} howls, and others answer!", .lasting = true}},
    {"heals", FOR_MONSTERS, "It heals {n} at a time.", .power = 8, .chance = 100,
     .act = heal_friend,
     .telling = {TONE_WARNING, .usual = "The {monster} is healed ({n}).",
                 .between = "The {other} heals the {monster} ({n})."}},
    {"hurls", FOR_MONSTERS, "It throws up to {n} cells.", .power = 6, .chance = 100,
     .roles[ROLE_FLUSHER] = true, .act = hurl_friend, .worst = worst_hurl,
     .telling = {TONE_WARNING, .usual = "The {monster} is hurled at you!",
                 .between = "The {other} hurls the {monster} at you!"}},
    {"brawls", FOR_MONSTERS, .chance = 50, .act = brawl, .worst = worst_brawl},
    {0},
};
