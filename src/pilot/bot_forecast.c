/* A rough forecast of a fight, from the odds on screen and what descriptions say of tricks. */
#include "bot_parts.h"

enum {
    POISON_PERCENT = 4,  /* Of full health, each turn. */
    LONGEST_FIGHT = 100, /* Turns with one foe. */
    MOST_DAMAGE = 10000, /* Keeps the sums in range, whatever the data says. */
};

int mean_damage(Odds odds)
{
    return odds.chance * min_int(odds.damage.min + odds.damage.max, 2 * MOST_DAMAGE) / 2;
}

static void allow_for_trick(Foe *foe, const View *view)
{
    const Talent *trick = seen_trick(view, foe->seen);
    if (talent_is(trick, "explodes"))
        foe->harm = foe->worst = 0; /* There is always a turn in which to step away. */
    else if (trick->ability != NULL && trick->ability->area != AREA_NONE)
        foe->harm -= foe->harm / 100 * trick->chance / 2;
    else if (trick->ability != NULL && trick->ability->worst != NULL)
        foe->harm += foe->harm / 2;
}

void fight_add(Fight *fight, const View *view, const SeenCreature *monster)
{
    if (fight->count == MAX_FOES)
        return;
    const Fighter *hero = &view->hero.fighter;
    Fighter awake = monster->fighter;
    awake.asleep = awake.helpless = false;
    const Odds bite = odds_of(&awake, hero);
    const int distance = point_distance(monster->at, view->hero.at);

    Foe *foe = &fight->foes[fight->count++];
    *foe = (Foe){.seen = monster,
                 .hp = monster->hp,
                 .delay = (distance - 1) * hero->speed / awake.speed,
                 .harm = mean_damage(bite) * awake.speed / hero->speed,
                 .blow = mean_damage(odds_of(hero, &awake)),
                 .worst = bite.damage.max * divide_up(awake.speed, hero->speed)};
    allow_for_trick(foe, view);
    foe->blow = max_int(1, foe->blow);
    if (monster->mood == MOOD_ASLEEP)
        foe->delay = 0; /* Wherever it lies, the fight will start beside it. */
    foe->delay = max_int(foe->delay, max_int(monster->turns_left[CONDITION_STUNNED],
                                             monster->turns_left[CONDITION_AFRAID]));
}

Fight fight_in_view(const View *view)
{
    Fight fight = {.at = view->hero.at,
                   .hp = view->hero.hp,
                   .max_hp = view->hero.max_hp,
                   .poisoned_turns = view->hero.turns_left[CONDITION_POISONED],
                   .narrow = is_in_corridor(view, view->hero.at)};
    for (int i = 0; i < view->monster_count; i++)
        if (view_is_threat(&view->monsters[i]))
            fight_add(&fight, view, &view->monsters[i]);
    return fight;
}

/* In hundredths. Half of the last blow is wasted. */
static int turns_to_kill(const Foe *foe)
{
    return clamp(100 * 100 * foe->hp / foe->blow + 50, 100, 100 * LONGEST_FIGHT);
}

int fight_margin(const Fight *fight)
{
    int64_t loss = 0; /* In hundredths of hundredths. */
    int clock = 100 * fight->lost_turns;
    bool first = true;
    for (const Foe *foe = fight->foes; foe < fight->foes + fight->count; foe++) {
        if (foe->hp <= 0)
            continue;
        /* A foe that is stunned beside the hero can be hit before it can strike. */
        const int arrival = min_int(foe->delay, point_distance(foe->seen->at, fight->at) - 1);
        const int start = max_int(clock, 100 * arrival);
        const int strikes_from =
            max_int(100 * foe->delay, fight->narrow && !first ? start - 100 : 0);
        clock = start + turns_to_kill(foe);
        loss += (int64_t)foe->harm * max_int(0, clock - 100 - strikes_from);
        first = false;
    }
    const int64_t margin = (100 * (int64_t)fight->hp - loss / 100) / fight->max_hp -
                           POISON_PERCENT * fight->poisoned_turns;
    return margin < INT16_MIN ? INT16_MIN : (int)margin;
}

int fight_worst_turn(const Fight *fight)
{
    int worst = fight->poisoned_turns > 0 ? divide_up(fight->max_hp * POISON_PERCENT, 100) : 0;
    for (const Foe *foe = fight->foes; foe < fight->foes + fight->count; foe++)
        worst += foe->hp > 0 && foe->delay == 0 ? foe->worst : 0;
    return worst;
}
