/* Blows, and what gear and tricks add to them. */
#include "tricks.h"

/* Returns the damage, or -1 for a miss. */
static int roll(Turn *turn, Odds odds)
{
    return rng_percent(&turn->rng, odds.chance) ? rng_in(&turn->rng, odds.damage) : -1;
}

void hurt_surely(Turn *turn, Creature *creature, Range damage, EventKind kind, Blame blame)
{
    if (creature->hp == 0)
        return;
    const Fighter defender = fighter_of(turn->game, turn->content, creature);
    const int dealt = roll(turn, odds_sure(damage, &defender));
    tell_of(turn, creature, (Event){.kind = kind, .amount = dealt});
    hurt(turn, creature, dealt, blame);
}

bool hero_strike(Turn *turn, const Fighter *fighter, Creature *monster)
{
    const Fighter defender = fighter_of(turn->game, turn->content, monster);
    const int damage = roll(turn, odds_of(fighter, &defender));
    if (damage < 0) {
        tell_of(turn, monster, (Event){.kind = EVENT_MISSES});
        rouse(turn, monster);
        return false;
    }
    const EventKind kind = defender.asleep && fighter->ambush > 1 ? EVENT_AMBUSHES : EVENT_HITS;
    tell_of(turn, monster, (Event){.kind = kind, .amount = damage});
    hurt(turn, monster, damage, (Blame){0});
    return true;
}

static void strike_in_melee(Turn *turn, Creature *monster)
{
    const Fighter fighter = fighter_of(turn->game, turn->content, turn->hero);
    if (is_over(turn) || !hero_strike(turn, &fighter, monster))
        return;
    if (monster->hp == 0) {
        const ItemKind *leech = worn_with(turn, TRAIT_LEECH);
        const int healed = leech != NULL ? heal(turn->hero, leech->power) : 0;
        if (healed > 0)
            tell(turn, (Event){.kind = EVENT_HEALED, .amount = healed});
        return;
    }
    if (tricks_of(turn, monster)->was_struck != NULL)
        tricks_of(turn, monster)->was_struck(turn, monster);
    const ItemKind *heavy = worn_with(turn, TRAIT_KNOCKBACK);
    if (heavy != NULL && rng_percent(&turn->rng, heavy->power))
        drive_back(turn, monster, turn->hero->at, 1);
}

void hero_attack(Turn *turn, Creature *monster)
{
    /* The targets are fixed first, so that a jelly's new half is not struck by the same blow. */
    const Point from = turn->hero->at;
    Creature *targets[DIRECTION_COUNT] = {monster};
    int count = 1;
    if (worn_with(turn, TRAIT_PIERCE) != NULL) {
        const Point behind = point_beyond(from, monster->at);
        if (map_can_step(&turn->map, monster->at, behind) && creature_at(turn, behind) != NULL)
            targets[count++] = creature_at(turn, behind);
    } else if (worn_with(turn, TRAIT_SWEEP) != NULL) {
        FOR_EACH_MONSTER (other, turn)
            if (other != monster && map_can_step(&turn->map, from, other->at))
                targets[count++] = other;
    }
    for (int i = 0; i < count; i++)
        if (targets[i]->hp > 0)
            strike_in_melee(turn, targets[i]);
}

int monster_strike(Turn *turn, Creature *monster, EventKind kind)
{
    const Fighter attacker = fighter_of(turn->game, turn->content, monster);
    const Fighter defender = fighter_of(turn->game, turn->content, turn->hero);
    const int damage = roll(turn, odds_of(&attacker, &defender));
    tell(turn, (Event){.kind = damage < 0 ? EVENT_IS_MISSED : kind,
                       .who = monster->species,
                       .amount = max_int(0, damage)});
    if (damage > 0)
        hurt(turn, turn->hero, damage, blame_monster(monster));
    return damage;
}

void monster_attack(Turn *turn, Creature *monster)
{
    const int damage = monster_strike(turn, monster, EVENT_IS_HIT);
    if (damage < 0 || is_over(turn))
        return;
    const ItemKind *thorns = worn_with(turn, TRAIT_THORNS);
    if (thorns != NULL)
        hurt_surely(turn, monster, (Range){thorns->power, thorns->power}, EVENT_HURT, (Blame){0});
    const TrickHooks *trick = tricks_of(turn, monster);
    if (trick->has_hit != NULL && !is_over(turn) && can_use_trick(turn, monster))
        trick->has_hit(turn, monster, damage);
}
