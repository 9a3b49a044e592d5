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
        if (strikes && monster->turns_left[CONDITION_STUNNED] == 0 &&
            point_distance(monster->at, view->hero.at) < monster->menace.range + actions)
            fight->worst += actions * odds_of(foe, hero).damage.max;
    }
}
