/* Sizing up monsters, from the odds that the screen shows. */
#include "bot_parts.h"

/* These keep the sums in range, whatever the data says. */
enum { MOST_DAMAGE = 10000, MOST_TOLL = 1000 };

int mean_damage(Odds odds)
{
    return odds.chance * min_int(odds.damage.min + odds.damage.max, 2 * MOST_DAMAGE) / 2;
}

static int harm_in_a_turn(const Fighter *foe, const Fighter *hero)
{
    return mean_damage(odds_of(foe, hero)) * foe->speed / hero->speed;
}

int toll_of_duel(const Fighter *hero, int max_hp, const Fighter *foe, int foe_hp)
{
    Fighter awake = *foe;
    awake.asleep = awake.helpless = false;
    const int64_t toll = (int64_t)harm_in_a_turn(foe, hero) * foe_hp * 100 /
                         max_int(1, mean_damage(odds_of(hero, &awake))) / max_hp;
    return toll < MOST_TOLL ? (int)toll : MOST_TOLL;
}

int toll_of(const View *view, const SeenCreature *monster)
{
    if (monster->menace.always_winds_up)
        return 0; /* There is always a turn in which to step away. */
    return toll_of_duel(&view->hero.fighter, view->hero.max_hp, &monster->fighter, monster->hp);
}

void fight_in_view(const View *view, Fight *fight)
{
    const Fighter *hero = &view->hero.fighter;
    fight->count = fight->toll = fight->worst = 0;
    for (int i = 0; i < view->monster_count && fight->count < MAX_FOES; i++) {
        const SeenCreature *monster = &view->monsters[i];
        if (!view_is_threat(monster))
            continue;
        const Fighter *foe = &monster->fighter;
        const bool strikes = !monster->menace.always_winds_up;
        const int actions = divide_up(foe->speed, hero->speed);
        fight->foes[fight->count++] = (Foe){monster, strikes ? harm_in_a_turn(foe, hero) : 0};
        fight->toll += toll_of(view, monster);
        const Menace *menace = &monster->menace;
        const int distance = point_distance(monster->at, view->hero.at);
        const bool may_rage = menace->rages && monster->turns_left[CONDITION_MIGHTY] == 0;
        if (strikes && monster->turns_left[CONDITION_STUNNED] == 0 &&
            distance < max_int(menace->range, menace->pulls) + actions)
            fight->worst += actions * (may_rage ? 2 : 1) * odds_of(foe, hero).damage.max;
        if (monster->windup != 0 && view_is_danger(view, view->hero.at))
            fight->worst += odds_sure((Range){menace->release, menace->release}, hero).damage.max;
    }
}

bool is_under_fire(const View *view)
{
    for (const SeenCreature *seen = view->monsters; seen < view->monsters + view->monster_count;
         seen++) {
        const Menace *menace = &seen->menace;
        const int reach = max_int(menace->range, max_int(menace->marks, menace->pulls));
        if (view_is_threat(seen) && point_distance(seen->at, view->hero.at) <= reach)
            return true;
    }
    return false;
}
