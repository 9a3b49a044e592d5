/* How an attack marks its cells, and hits them a turn later. */
#include "turn.h"

bool wind_up(Turn *turn, const Moment *moment)
{
    Creature *monster = moment->self;
    monster->windup = 1 + (int)(moment->talent - species_of(turn, monster)->tricks.at);
    monster->goal = moment->other->at;
    tell_deed(turn, monster, NULL,
              (Event){.kind = EVENT_WINDS_UP, .ability = moment->talent->ability});
    return true;
}

void strike_area(Turn *turn, const Moment *moment)
{
    const Creature monster = *moment->self;
    const Range damage = windup_damage(moment->talent, fighter(turn, &monster).damage);
    const bool seen = is_visible(turn, monster.at);
    const Cells cells =
        area_cells(&turn->map, moment->talent->ability->area, monster.at, monster.goal);
    tell_ability(turn, moment, NULL, (Event){.from = monster.at, .to = monster.goal});
    for (int i = 0; i < cells.count; i++) {
        Creature *victim = creature_at(turn, cells.at[i]);
        if (victim != NULL && victim != moment->self && (victim != turn->hero || seen))
            hurt_surely(turn, victim, damage, EVENT_HURT, blame_on(&monster));
    }
    kindle(turn, &cells, moment->talent->ability->flame);
}

void release_windup(Turn *turn, Creature *monster)
{
    const Moment moment = {windup_of(turn->content, monster), .self = monster};
    const Cells cells = windup_cells(&turn->map, turn->content, monster);
    const bool dodged = !cells_hold(&cells, turn->hero->at);
    monster->windup = 0;
    if (moment.talent == NULL)
        return;
    /* It staggers for a turn, which is the reward for stepping aside. */
    monster->until[CONDITION_STUNNED] = turn->game->turn + 2;
    if (moment.talent->ability->on[ON_RELEASE] != NULL)
        moment.talent->ability->on[ON_RELEASE](turn, &moment);
    else
        strike_area(turn, &moment);
    if (dodged && monster->hp > 0 && is_visible(turn, monster->at))
        react(turn, ON_DODGE, (Moment){.self = turn->hero, .other = monster});
}
