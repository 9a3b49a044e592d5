/* The shove, as it is used by a player who reads what it would do and thinks no further. */
#include "bot_parts.h"
#include "view/shove.h"

/* Whether it would strengthen the hero or hinder a monster, which takes a relic. */
static bool gives_an_edge(const View *view, Command shove)
{
    Game after;
    Events events;
    if (!foresee(view, shove, &after, &events))
        return false;
    for (const Event *event = events.at; event < events.at + events.count; event++)
        if (event->kind == EVENT_CONDITION_STARTS &&
            (event->whom == THE_HERO) == (event->condition < FIRST_BAD_CONDITION))
            return foresee_harm(view, shove) == HARM_NONE;
    return false;
}

Command bot_unless_shove_is_good(const View *view, Command command)
{
    if (command.kind != COMMAND_MOVE || is_walk(view, command) || view->shove_wait > 0)
        return command;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Command shove = {COMMAND_SHOVE, .direction = (Direction)direction};
        const SeenCreature *foe = view_monster_at(view, point_step(view->hero.at, shove.direction));
        if (foe != NULL && view_is_threat(foe) &&
            (shove_is_good(view, shove.direction) || gives_an_edge(view, shove)))
            return shove;
    }
    return command;
}
