/* What the hero witnesses. Nothing that is out of view gets into an event. */
#include "turn.h"

void tell(Turn *turn, Event event)
{
    if (turn->events->count < COUNT_OF(turn->events->at))
        turn->events->at[turn->events->count++] = event;
}

void tell_of(Turn *turn, const Creature *creature, Event event)
{
    event.whom = who_is(creature);
    if (is_visible(turn, creature->at))
        tell(turn, event);
}

void tell_deed(Turn *turn, const Creature *actor, const Creature *victim, Event event)
{
    if (actor != NULL && (victim == turn->hero || is_visible(turn, actor->at)))
        event.by = who_is(actor);
    if (victim != NULL)
        tell_of(turn, victim, event);
    else if (event.by != NOBODY)
        tell(turn, event);
}

void tell_ability(Turn *turn, const Moment *moment, const Creature *victim, Event event)
{
    event.kind = EVENT_ABILITY;
    event.ability = moment->talent->ability;
    if (moment->self != NULL || victim != NULL)
        tell_deed(turn, moment->self, victim, event);
    else if (is_visible(turn, moment->at))
        tell(turn, event);
}
