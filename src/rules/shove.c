/* The hero's shove. */
#include "turn.h"

Outcome check_shove(const Turn *turn, Direction direction)
{
    const Point at = point_step(turn->hero->at, direction);
    if (!map_can_reach(&turn->map, turn->hero->at, at) || creature_at(turn, at) == NULL)
        return REFUSED_NOBODY_THERE;
    if (turn->game->hero.shove_turn > turn->game->turn)
        return REFUSED_WINDED;
    return species_of(turn, creature_at(turn, at))->steadfast ? REFUSED_STEADFAST : ACCEPTED;
}

void shove(Turn *turn, Direction direction)
{
    Hero *hero = &turn->game->hero;
    Creature *monster = creature_at(turn, point_step(turn->hero->at, direction));
    hero->shove_turn = turn->game->turn + 1 + turn->content->hero.shove_turns;
    monster->windup = 0;
    rouse(turn, monster);
    tell_deed(turn, turn->hero, monster, (Event){.kind = EVENT_SHOVES});
    if (drive_back(turn, monster, turn->hero, 1))
        return;

    const Point beyond = point_step(monster->at, direction);
    Creature *other =
        map_can_reach(&turn->map, monster->at, beyond) ? creature_at(turn, beyond) : NULL;
    hurt_surely(turn, monster, shove_damage(hero->level), EVENT_SLAMMED, blame_on(turn->hero));
    if (other != NULL)
        hurt_surely(turn, other, shove_damage(hero->level), EVENT_HURT, blame_on(turn->hero));
}
