/* What the end of each turn brings: healing, hunger, poison, and conditions wearing off. */
#include "turn.h"

static void suffer_poison(Turn *turn, Creature *creature)
{
    if (creature_is(creature, CONDITION_POISONED))
        hurt(turn, creature, poison_damage(creature), (Blame){.cause = CAUSE_POISON});
}

static void heal_or_starve(Turn *turn)
{
    Creature *hero = turn->hero;
    if (game_hunger(turn->game) == HUNGER_STARVING) {
        hurt(turn, hero, hunger_damage(hero, turn->game->turn), (Blame){.cause = CAUSE_HUNGER});
    } else if (!creature_is(hero, CONDITION_POISONED) && !turn->game->hero.hunted) {
        const int rate = fighter(turn, hero).healing;
        heal(hero,
             share_of_turn(turn->game->turn, rate * hero->max_hp, turn->content->hero.heal_turns));
    }
}

static void wear_off(Turn *turn, Creature *creature)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (creature_is(creature, (Condition)condition) &&
            creature->until[condition] <= turn->game->turn)
            relieve(turn, creature, (Condition)condition);
    if (creature->ready_turn <= turn->game->turn)
        creature->ready_turn = 0;
}

static void note_hunters(Turn *turn)
{
    turn->game->hero.hunted = false;
    FOR_EACH_MONSTER (monster, turn) {
        if (monster->hunts_until <= turn->game->turn)
            monster->hunts_until = 0;
        turn->game->hero.hunted |= monster->hunts_until != 0;
    }
}

void pass_time(Turn *turn, Hunger hunger_before)
{
    static const EventKind PANGS[] = {[HUNGER_HUNGRY] = EVENT_HUNGRY,
                                      [HUNGER_WEAK] = EVENT_WEAK,
                                      [HUNGER_STARVING] = EVENT_STARVING};
    note_hunters(turn);
    /* Arriving costs no health. */
    if (!is_over(turn) && !turn->left_floor) {
        react(turn, ON_EVERY_TURN, (Moment){.self = turn->hero});
        heal_or_starve(turn);
        suffer_poison(turn, turn->hero);
        suffer_ground(turn, turn->hero);
    }
    turn->game->turn++;
    if (is_over(turn))
        return;
    wear_off(turn, turn->hero);
    FOR_EACH_MONSTER (monster, turn) {
        react(turn, ON_EVERY_TURN, (Moment){.self = monster});
        suffer_poison(turn, monster);
        suffer_ground(turn, monster);
        wear_off(turn, monster);
    }
    note_hunters(turn);
    if (game_hunger(turn->game) > hunger_before)
        tell(turn, (Event){.kind = PANGS[game_hunger(turn->game)]});
}
