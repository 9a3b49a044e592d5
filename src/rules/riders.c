/* Abilities that come with a blow, given or taken. Most serve a monster and the hero's gear alike.
 */
#include "abilities.h"

enum { LEAST_HP_TO_SPLIT = 4 };

/* Nobody is struck twice, however many of the hero's things have the trait. */
static void add_target(Targets *targets, Creature *creature)
{
    int place = 0;
    while (place < targets->count && targets->at[place] != creature)
        place++;
    if (place == targets->count)
        targets->at[targets->count++] = creature;
}

static void pierce(Turn *turn, const Moment *moment)
{
    const Point behind = point_beyond(moment->self->at, moment->other->at);
    if (map_can_reach(&turn->map, moment->other->at, behind) && creature_at(turn, behind) != NULL)
        add_target(moment->targets, creature_at(turn, behind));
}

static void sweep(Turn *turn, const Moment *moment)
{
    FOR_EACH_MONSTER (other, turn)
        if (map_can_reach(&turn->map, moment->self->at, other->at))
            add_target(moment->targets, other);
}

static void knock_back(Turn *turn, const Moment *moment)
{
    if (rng_percent(&turn->rng, moment->talent->power))
        drive_back(turn, moment->other, moment->self, 1);
}

static void push(Turn *turn, const Moment *moment)
{
    const Range damage = species_of(turn, moment->self)->damage;
    const Blame blame = blame_on(moment->self);
    if (!drive_back(turn, moment->other, moment->self, moment->talent->power))
        hurt_surely(turn, moment->other, (Range){damage.min / 2, damage.max / 2}, EVENT_SLAMMED,
                    blame);
}

static void move_by_blow(Menace *menace, int cells, Landing landing)
{
    menace->pushes += cells;
    menace->landing = (Landing)max_int((int)menace->landing, (int)landing);
    menace->moves_by_blow = true;
}

static void worst_push(const Talent *talent, Menace *menace)
{
    menace->slam = menace->blow.max / 2;
    move_by_blow(menace, talent->power, LANDING_ANYWHERE);
}

static void leech(Turn *turn, const Moment *moment)
{
    const int healed = heal(moment->self, moment->talent->power);
    if (healed > 0)
        tell_of(turn, moment->self, (Event){.kind = EVENT_HEALED, .amount = healed});
}

static void drain(Turn *turn, const Moment *moment)
{
    const int healed = heal(moment->self, moment->amount);
    if (healed > 0)
        tell_ability(turn, moment, moment->other, (Event){.amount = healed});
}

static void prick(Turn *turn, const Moment *moment)
{
    const int power = moment->talent->power;
    hurt_surely(turn, moment->other, (Range){power, power}, EVENT_HURT, blame_on(moment->self));
}

static void worst_prick(const Talent *talent, Menace *menace)
{
    menace->retort += talent->power;
}

static void split(Turn *turn, const Moment *moment)
{
    Creature *self = moment->self;
    Creature *half = self->hp >= LEAST_HP_TO_SPLIT ? bring_beside(turn, self, self->species) : NULL;
    if (half == NULL)
        return;
    half->max_hp = self->max_hp;
    half->hp = self->hp / 2;
    half->summoned = self->summoned;
    self->hp -= half->hp;
    tell_ability(turn, moment, NULL, (Event){0});
}

static void worst_split(const Talent *talent, Menace *menace)
{
    (void)talent;
    menace->multiplies = true;
}

static void hold(Turn *turn, const Moment *moment)
{
    afflict(turn, moment->other, CONDITION_HELD, moment->talent->turns);
}

static void let_go(Turn *turn, const Moment *moment)
{
    if (point_distance(moment->self->at, turn->hero->at) == 1)
        relieve(turn, turn->hero, CONDITION_HELD);
}

static void inflict(Turn *turn, const Moment *moment)
{
    afflict(turn, moment->other, moment->talent->condition, moment->talent->turns);
}

static void worst_affliction(const Talent *talent, Menace *menace)
{
    menace->inflicts[talent->condition] = true;
}

static void blink(Turn *turn, const Moment *moment)
{
    scatter(turn, moment, moment->self, moment->talent->power);
}

/* It backs into its pool, and its victim follows. */
static void drag_under(Turn *turn, const Moment *moment)
{
    Creature *self = moment->self;
    const Point from = self->at;
    Point deep = from;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point near = point_step(from, (Direction)direction);
        if (may_walk(turn, self, near) && ground_at(turn, near)->conducts &&
            point_distance_squared(near, moment->other->at) >
                point_distance_squared(deep, moment->other->at))
            deep = near;
    }
    if (!point_equal(deep, from) && ground_at(turn, from)->conducts) {
        tell_ability(turn, moment, moment->other, (Event){0});
        move_creature(turn, self, deep, MOVE_WALKS);
        move_creature(turn, moment->other, from, MOVE_FORCED);
    }
    hold(turn, moment);
}

static void worst_drag(const Talent *talent, Menace *menace)
{
    (void)talent;
    move_by_blow(menace, 1, LANDING_WATER);
}

static void trade_places(Turn *turn, const Moment *moment)
{
    if (!can_trade_places(turn, moment->self, moment->other))
        return;
    tell_ability(turn, moment, moment->other, (Event){0});
    move_creature(turn, moment->self, moment->other->at, MOVE_FORCED);
}

static void worst_trade(const Talent *talent, Menace *menace)
{
    (void)talent;
    move_by_blow(menace, 1, LANDING_ITS_PLACE);
}

static void rage(Turn *turn, const Moment *moment)
{
    if (2 * moment->self->hp <= moment->self->max_hp)
        afflict(turn, moment->self, CONDITION_MIGHTY, moment->talent->turns);
}

static void worst_rage(const Talent *talent, Menace *menace)
{
    (void)talent;
    menace->rages = true;
}

const Ability RIDERS[] = {
    {"pierce", FOR_WEAPONS, .on[ON_SWING] = pierce},
    {"sweep", FOR_WEAPONS, .on[ON_SWING] = sweep},
    {"knockback", FOR_WEAPONS, "It knocks back {n}% of the time.", .power = 50,
     .on[ON_HIT] = knock_back},
    {"pushes", FOR_MONSTERS, "It throws you up to {n} cells.", .power = 3, .chance = 100,
     .roles[ROLE_MOVER] = true, .on[ON_HIT] = push, .worst = worst_push},
    {"leech", FOR_WEAPONS, "A kill heals {n}.", .power = 1, .on[ON_KILL] = leech},
    {"drains", FOR_MONSTERS | FOR_WEAPONS, .chance = 100, .on[ON_HIT] = drain,
     .telling = {TONE_GOOD, .by_hero = "You heal on the {monster}'s blood ({n}).",
                 .on_hero = "The {monster} heals on your blood ({n}).", TONE_BAD}},
    {"thorns", FOR_MONSTERS | FOR_ARMOUR, "A blow that lands costs its striker {n}.", .power = 1,
     .on[ON_STRUCK] = prick, .worst = worst_prick},
    {"splits", FOR_MONSTERS, .on[ON_STRUCK] = split, .worst = worst_split,
     .telling = {TONE_WARNING, .usual = "The {monster} splits in two."}},
    {"holds", FOR_MONSTERS, .chance = 100, .turns = 3,
     .on = {[ON_HIT] = hold, [ON_DEATH] = let_go}},
    {"inflicts", FOR_MONSTERS | FOR_WEAPONS, "What it inflicts lasts {m} turns.", .chance = 100,
     .turns = 3, .keys = NEEDS_CONDITION, .on[ON_HIT] = inflict, .worst = worst_affliction},
    {"blinks", FOR_MONSTERS, .power = 3, .chance = 100, .on[ON_HIT] = blink,
     .telling = {TONE_PLAIN, .usual = "The {monster} vanishes."}},
    {"drags", FOR_MONSTERS, .chance = 100, .turns = 2, .roles[ROLE_SWIMMER] = true,
     .on = {[ON_HIT] = drag_under, [ON_DEATH] = let_go}, .worst = worst_drag,
     .telling = {TONE_BAD, .usual = "The {monster} is dragged into the water.",
                 .on_hero = "The {monster} drags you into the water!", TONE_BAD}},
    {"trades", FOR_MONSTERS, .chance = 100, .roles = {[ROLE_MOVER] = true, [ROLE_FLUSHER] = true},
     .on[ON_HIT] = trade_places, .worst = worst_trade,
     .telling = {TONE_PLAIN, .usual = "The {monster} is spun about.",
                 .on_hero = "The {monster} trades places with you!", TONE_WARNING}},
    {"rages", FOR_MONSTERS | FOR_ARMOUR,
     "Rage doubles blows for {m} turns, and each such wound renews it.", .turns = 4,
     .on[ON_STRUCK] = rage, .worst = worst_rage},
    {0},
};
