/* Relics that make more of a blow or a death. */
#include "abilities.h"

static void execute(const Talent *talent, Fighter *fighter)
{
    (void)talent;
    fighter->preys_on_pinned = true;
}

static void envenom(Turn *turn, const Moment *moment)
{
    if (moment->other->hp + moment->amount == moment->other->max_hp)
        afflict(turn, moment->other, CONDITION_POISONED, moment->talent->turns);
}

static void arc(Turn *turn, const Moment *moment)
{
    bool in_pool[PLAY_MAX_CELLS];
    const Point at = moment->other->at;
    mark_pools(turn, &at, 1, in_pool);
    const Range damage = windup_damage(moment->talent, (Range){moment->amount, moment->amount});
    FOR_EACH_MONSTER (foe, turn)
        if (foe != moment->other && is_fair_game(turn, foe) &&
            (is_bathing(turn, foe, in_pool) || map_can_reach(&turn->map, at, foe->at)))
            hurt_surely(turn, foe, damage, EVENT_HURT, blame_on(moment->self));
}

static void regain_shove(Turn *turn, const Moment *moment)
{
    Hero *hero = &turn->game->hero;
    if (hero->shove_turn > turn->game->turn + 1)
        tell_ability(turn, moment, NULL, (Event){0});
    hero->shove_turn = 0;
}

static void quicken(Turn *turn, const Moment *moment)
{
    afflict(turn, moment->self, CONDITION_HASTED, moment->talent->turns);
}

/* Each strike that kills leads to another, so it ends with the monsters in reach. */
static void rampage(Turn *turn, const Moment *moment)
{
    Creature *self = moment->self;
    if (!can_enter(turn, self, moment->at) || map_has(&turn->map, moment->at, CELL_HAZARD) ||
        creature_is(self, CONDITION_HELD) || is_in_lair(turn->game, moment->at))
        return;
    FOR_EACH_MONSTER (foe, turn) {
        if (is_fair_game(turn, foe) && map_can_reach(&turn->map, moment->at, foe->at)) {
            tell_ability(turn, moment, foe, (Event){0});
            move_creature(turn, self, moment->at, MOVE_FORCED);
            attack(turn, self, foe);
            return;
        }
    }
}

static void detonate(Turn *turn, const Moment *moment)
{
    const Range damage =
        windup_damage(moment->talent, (Range){moment->other->max_hp, moment->other->max_hp});
    const Point at = moment->other->at;
    FOR_EACH_MONSTER (foe, turn)
        if (is_fair_game(turn, foe) && map_can_reach(&turn->map, at, foe->at))
            hurt_surely(turn, foe, damage, EVENT_HURT, blame_on(moment->self));
}

static void pass_on(Turn *turn, const Moment *moment)
{
    const Creature *dead = moment->other;
    const bool burning = ground_at(turn, dead->at)->ignites;
    FOR_EACH_MONSTER (foe, turn) {
        if (!is_fair_game(turn, foe) || point_distance(foe->at, dead->at) > moment->talent->power)
            continue;
        if (creature_is(dead, CONDITION_POISONED))
            afflict(turn, foe, CONDITION_POISONED, moment->talent->turns);
        if (burning)
            kindle(turn, &(Cells){{foe->at}, 1}, FLAME_FUELLED);
    }
}

static void flood(Turn *turn, const Moment *moment)
{
    const Cells cells = area_cells(&turn->map, AREA_BLAST, moment->at, moment->at);
    for (const Point *p = cells.at; p < cells.at + cells.count; p++)
        if (ground_at(turn, *p)->first == PLAIN_GROUND && !point_equal(*p, turn->game->stairs))
            set_ground(turn, *p, turn->content->water);
    keep_watch(turn);
}

static void reap(Turn *turn, const Moment *moment)
{
    if (moment->blame.cause != CAUSE_GROUND && moment->blame.cause != CAUSE_MONSTER)
        return;
    const int healed =
        heal(moment->self, divide_up(moment->self->max_hp * moment->talent->power, 100));
    turn->game->hero.shove_turn = 0;
    tell_ability(turn, moment, NULL, (Event){.amount = healed});
}

const Ability CARNAGE[] = {
    {"executes", FOR_RELICS | FOR_WEAPONS, .shape = execute},
    {"envenoms", FOR_RELICS | FOR_WEAPONS, "The poison lasts {m} turns.", .turns = 12,
     .on[ON_HIT] = envenom},
    {"arcs", FOR_RELICS | FOR_WEAPONS, "They take {n}% of it.", .power = 60, .on[ON_HIT] = arc},
    {"rebounds", FOR_RELICS, .on[ON_KILL] = regain_shove,
     .telling = {TONE_GOOD, .usual = "Your shove is back."}},
    {"resounds", FOR_RELICS, "Turns that it stuns: {m}.", .turns = 2,
     .on[ON_KILL] = stun_those_beside},
    {"quickens", FOR_RELICS, "Turns that it lasts: {m}.", .turns = 3, .on[ON_KILL] = quicken},
    {"rampages", FOR_RELICS, .on[ON_KILL] = rampage,
     .telling = {TONE_GOOD, .usual = "You press on."}},
    {"floods", FOR_RELICS, .on[ON_KILL] = flood},
    {"detonates", FOR_RELICS, "They take {n}% of its full health.", .power = 40,
     .on[ON_LOSS] = detonate},
    {"spreads", FOR_RELICS, "Within {n} cells; the poison lasts {m} turns.", .power = 3,
     .turns = 15, .on[ON_LOSS] = pass_on},
    {"reaps", FOR_RELICS, "It heals {n}%.", .power = 30, .on[ON_LOSS] = reap,
     .telling = {TONE_GOOD, .usual = "You reap that death ({n})."}},
    {0},
};
