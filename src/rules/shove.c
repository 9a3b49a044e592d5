/* The hero's shove. */
#include "turn.h"

bool is_shove_ready(const Turn *turn)
{
    return turn->game->hero.shove_turn <= turn->game->turn;
}

Outcome check_shove(const Turn *turn, Direction direction)
{
    const Point at = point_step(turn->hero->at, direction);
    if (!map_can_reach(&turn->map, turn->hero->at, at) || creature_at(turn, at) == NULL)
        return REFUSED_NOBODY_THERE;
    if (!is_shove_ready(turn))
        return REFUSED_WINDED;
    return species_of(turn, creature_at(turn, at))->steadfast ? REFUSED_STEADFAST : ACCEPTED;
}

void spend_shove(Turn *turn)
{
    turn->game->hero.shove_turn = turn->game->turn + 1 + turn->content->hero.shove_turns;
}

/* Takes a monster over the hero's shoulder, if there is room behind. That is its first cell. */
static bool flip(Turn *turn, Creature *monster)
{
    const Point behind = point_beyond(monster->at, turn->hero->at);
    if (!map_can_reach(&turn->map, turn->hero->at, behind) ||
        map_has(&turn->map, behind, CELL_TAKEN))
        return false;
    if (map_has(&turn->map, behind, CELL_NO_FOOTING) && !flies(turn, monster))
        meet_brink(turn, monster, behind);
    else
        move_creature(turn, monster, behind, MOVE_FORCED);
    return true;
}

static void slam(Turn *turn, Creature *monster)
{
    const Range damage = shove_damage(turn->game->hero.level);
    const Point beyond = point_toward(monster->at, point_beyond(turn->hero->at, monster->at));
    Creature *other =
        map_can_reach(&turn->map, monster->at, beyond) ? creature_at(turn, beyond) : NULL;
    hurt_surely(turn, monster, damage, EVENT_SLAMMED, blame_on(turn->hero));
    if (other != NULL)
        hurt_surely(turn, other, damage, EVENT_HURT, blame_on(turn->hero));
}

void shove(Turn *turn, Direction direction)
{
    const Fighter hero = fighter(turn, turn->hero);
    Creature *monster = creature_at(turn, point_step(turn->hero->at, direction));
    spend_shove(turn);
    monster->windup = 0;
    rouse(turn, monster);
    tell_deed(turn, turn->hero, monster, (Event){.kind = EVENT_SHOVES});
    const int cells = hero.shove_cells - (hero.shoves_behind && flip(turn, monster));
    const bool slammed = monster->hp > 0 && !drive_back(turn, monster, turn->hero, cells);
    if (slammed)
        slam(turn, monster);
    react(turn, ON_SHOVE, (Moment){.self = turn->hero, .other = monster, .amount = slammed});
}
