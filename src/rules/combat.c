/* Blows, from any creature to any other. */
#include "turn.h"

/* Returns the damage, or -1 for a miss. */
static int roll(Turn *turn, Odds odds)
{
    return rng_percent(&turn->rng, odds.chance) ? rng_in(&turn->rng, odds.damage) : -1;
}

void hurt_surely(Turn *turn, Creature *creature, Range damage, EventKind kind, Blame blame)
{
    if (creature->hp == 0)
        return;
    const Fighter defender = fighter(turn, creature);
    const int dealt = roll(turn, odds_sure(damage, &defender));
    tell_of(turn, creature,
            (Event){.kind = kind, .by = blame.by, .ground = blame.ground, .amount = dealt});
    hurt(turn, creature, dealt, blame);
}

int strike(Turn *turn, const Strike *blow)
{
    const Fighter defender = fighter(turn, blow->victim);
    const int damage = roll(turn, odds_of(&blow->fighter, &defender));
    const bool ambush = is_ambush(&blow->fighter, &defender);
    const EventKind kind = damage < 0 ? EVENT_MISSES : ambush ? EVENT_AMBUSHES : blow->told_as;
    tell_deed(turn, blow->attacker, blow->victim,
              (Event){.kind = kind, .amount = max_int(0, damage)});
    /* Even a miss wakes a monster. */
    hurt(turn, blow->victim, max_int(0, damage), blow->blame);
    return damage;
}

static void land_blow(Turn *turn, Creature *attacker, Creature *victim)
{
    const Point at = victim->at;
    const int damage = strike(
        turn, &(Strike){attacker, victim, fighter(turn, attacker), EVENT_HITS, blame_on(attacker)});
    if (damage < 0 || attacker->hp == 0)
        return;
    if (victim->hp == 0) {
        react(turn, ON_KILL, (Moment){.self = attacker, .at = at});
        return;
    }
    react(turn, ON_STRUCK, (Moment){.self = victim, .other = attacker, .amount = damage});
    if (attacker->hp > 0)
        react(turn, ON_HIT, (Moment){.self = attacker, .other = victim, .amount = damage});
}

void attack(Turn *turn, Creature *attacker, Creature *victim)
{
    /* The targets are fixed first, so that a jelly's new half is not struck by the same blow. */
    Targets targets = {{victim}, 1};
    react(turn, ON_SWING, (Moment){.self = attacker, .other = victim, .targets = &targets});
    for (int i = 0; i < targets.count && !is_over(turn); i++)
        if (targets.at[i]->hp > 0 && attacker->hp > 0)
            land_blow(turn, attacker, targets.at[i]);
}
