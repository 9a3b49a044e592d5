/* Relics that make something of a step, or of standing still. */
#include "abilities.h"

static Creature *foe_in_reach(const Turn *turn, const Creature *self, Point p)
{
    Creature *foe = map_can_reach(&turn->map, self->at, p) ? creature_at(turn, p) : NULL;
    return foe != NULL && is_fair_game(turn, foe) ? foe : NULL;
}

static void strike_freely(Turn *turn, const Moment *moment, Creature *foe)
{
    tell_ability(turn, moment, foe, (Event){0});
    attack(turn, moment->self, foe);
}

static void lunge(Turn *turn, const Moment *moment)
{
    const Point at = moment->self->at;
    Creature *foe =
        foe_in_reach(turn, moment->self, point_toward(at, point_beyond(moment->at, at)));
    if (foe != NULL)
        strike_freely(turn, moment, foe);
}

static void circle(Turn *turn, const Moment *moment)
{
    Targets targets = {0};
    FOR_EACH_MONSTER (foe, turn)
        if (foe_in_reach(turn, moment->self, foe->at) != NULL &&
            map_can_reach(&turn->map, moment->at, foe->at))
            targets.at[targets.count++] = foe;
    /* A blow may kill the hero, or carry them out of reach of the rest. */
    for (int i = 0; i < targets.count && !is_over(turn); i++)
        if (foe_in_reach(turn, moment->self, targets.at[i]->at) == targets.at[i])
            strike_freely(turn, moment, targets.at[i]);
}

static void riposte(Turn *turn, const Moment *moment)
{
    Fighter avenger = fighter(turn, moment->self);
    avenger.damage = windup_damage(moment->talent, avenger.damage);
    tell_ability(turn, moment, moment->other, (Event){0});
    strike(turn,
           &(Strike){moment->self, moment->other, avenger, EVENT_HITS, blame_on(moment->self)});
}

static void vault(const Talent *talent, Fighter *fighter)
{
    (void)talent;
    fighter->vaults = true;
}

void stun_those_beside(Turn *turn, const Moment *moment)
{
    FOR_EACH_MONSTER (foe, turn)
        if (foe_in_reach(turn, moment->self, foe->at) != NULL)
            afflict(turn, foe, CONDITION_STUNNED, moment->talent->turns);
}

static void land_hard(Turn *turn, const Moment *moment)
{
    if (point_distance(moment->at, moment->self->at) > 1)
        stun_those_beside(turn, moment);
}

static void smoulder(Turn *turn, const Moment *moment)
{
    if (turn->game->hero.hunted && moment->self->hp < moment->self->max_hp)
        kindle(turn, &(Cells){{moment->at}, 1}, FLAME_FUELLED);
}

static bool has_left_a_foe(const Turn *turn, const Moment *moment)
{
    FOR_EACH_MONSTER (foe, turn)
        if (foe->mood == MOOD_HUNTING && map_can_reach(&turn->map, moment->at, foe->at) &&
            point_distance(moment->self->at, foe->at) > 1)
            return true;
    return false;
}

static void lay_trap(Turn *turn, const Moment *moment)
{
    const GroundId trap = turn->content->trap;
    if (trap == PLAIN_GROUND || ground_at(turn, moment->at)->first != PLAIN_GROUND ||
        !is_shove_ready(turn) || !has_left_a_foe(turn, moment))
        return;
    spend_shove(turn);
    set_ground(turn, moment->at, trap);
    tell_ability(turn, moment, NULL, (Event){0});
}

/* A monster that has only just noticed the hero counts, though it has not yet stopped their
 * healing. */
static void gather_strength(Turn *turn, const Moment *moment)
{
    bool hunted = turn->game->hero.hunted;
    FOR_EACH_MONSTER (monster, turn)
        hunted |= monster->mood == MOOD_HUNTING && is_visible(turn, monster->at);
    if (hunted)
        afflict(turn, moment->self, CONDITION_MIGHTY, moment->talent->turns);
}

/* Else one wait would double a free blow and the two after it. Might that lasts longer has another
 * source, and stays. */
static void spend_strength(Turn *turn, const Moment *moment)
{
    if (turn->hero_waits &&
        moment->self->until[CONDITION_MIGHTY] <= turn->game->turn + 1 + moment->talent->turns)
        relieve(turn, moment->self, CONDITION_MIGHTY);
}

static void receive(Turn *turn, const Moment *moment)
{
    if (turn->hero_waits && foe_in_reach(turn, moment->self, moment->other->at) != NULL &&
        !map_can_reach(&turn->map, moment->at, moment->self->at))
        strike_freely(turn, moment, moment->other);
}

/* Were a wounded monster startled too, stepping back between blows would win any fight unhurt. */
static void startle(Turn *turn, const Moment *moment)
{
    if (moment->amount == 0 || moment->other->hp < moment->other->max_hp ||
        point_distance(moment->self->at, moment->other->at) > moment->talent->power)
        return;
    tell_ability(turn, moment, moment->other, (Event){0});
    afflict(turn, moment->other, CONDITION_STUNNED, moment->talent->turns);
}

static void soak(Turn *turn, const Moment *moment)
{
    if (ground_at(turn, moment->self->at)->conducts &&
        !creature_is(moment->self, CONDITION_POISONED))
        heal(moment->self,
             share_of_turn(turn->game->turn, moment->talent->power * moment->self->max_hp, 100));
}

const Ability FOOTWORK[] = {
    {"lunges", FOR_RELICS, .on[ON_STEP] = lunge, .telling = {TONE_GOOD, .usual = "You lunge."}},
    {"circles", FOR_RELICS, .on[ON_STEP] = circle,
     .telling = {TONE_GOOD, .usual = "You cut in passing."}},
    {"ripostes", FOR_RELICS, "It does {n}% of your blow.", .power = 200, .on[ON_DODGE] = riposte,
     .telling = {TONE_GOOD, .usual = "You riposte."}},
    {"vaults", FOR_RELICS, "Landing stuns for {m} turns.", .turns = 2, .shape = vault,
     .on[ON_STEP] = land_hard},
    {"smoulders", FOR_RELICS,
     "Breath and blasts still hurt. Lava does not, but you cannot walk on it.",
     .shape = shrug_off_fire, .on[ON_STEP] = smoulder, .flame = FLAME_BRIEF},
    {"lays_traps", FOR_RELICS, .on[ON_STEP] = lay_trap,
     .telling = {TONE_GOOD, .usual = "You leave a plate behind."}},
    {"gathers", FOR_RELICS, "Turns that it lasts: {m}.", .turns = 2,
     .on = {[ON_WAIT] = gather_strength, [ON_HIT] = spend_strength, [ON_KILL] = spend_strength}},
    {"receives", FOR_RELICS, .on[ON_APPROACH] = receive,
     .telling = {TONE_GOOD, .usual = "You are ready for the {monster}."}},
    {"startles", FOR_RELICS, "Its range is {n}. Turns that it lasts: {m}.", .power = 2, .turns = 3,
     .on[ON_APPROACH] = startle, .telling = {TONE_GOOD, .usual = "You startle the {monster}."}},
    {"soaks", FOR_RELICS, "It heals {n}% a turn.", .power = 3, .on[ON_EVERY_TURN] = soak},
    {0},
};
