/* Every way in which a creature changes its place. */
#include "turn.h"

bool flies(const Turn *turn, const Creature *creature)
{
    return talents_play(&species_of(turn, creature)->tricks, ROLE_FLIER);
}

bool can_enter(const Turn *turn, const Creature *creature, Point to)
{
    return map_can_reach(&turn->map, creature->at, to) && !map_has(&turn->map, to, CELL_TAKEN) &&
           (!map_has(&turn->map, to, CELL_NO_FOOTING) || flies(turn, creature));
}

static void unsettle(Turn *turn, Creature *creature)
{
    creature->windup = 0;
    relieve(turn, creature, CONDITION_HELD);
    if (creature != turn->hero)
        rouse(turn, creature);
}

/* What coming to a cell brings. */
static void land(Turn *turn, const Creature *creature)
{
    if (creature != turn->hero)
        return;
    look_around(turn);
    wake_lairs_at(turn, creature->at);
    pick_up(turn, false);
}

void move_creature(Turn *turn, Creature *creature, Point to, Manner manner)
{
    const Point from = creature->at;
    Creature *occupant = creature_at(turn, to);
    if (occupant != NULL)
        unsettle(turn, occupant);
    if (manner == MOVE_FORCED)
        unsettle(turn, creature);

    creature->at = to;
    if (occupant != NULL) {
        occupant->at = from;
        land(turn, occupant);
    } else {
        *map_cell(&turn->map, from) &= (Cell)~CELL_TAKEN;
        *map_cell(&turn->map, to) |= CELL_TAKEN;
    }
    land(turn, creature);
    if (manner == MOVE_WALKS)
        react(turn, ON_STEP, (Moment){.self = creature, .at = from});
}

bool drive_back(Turn *turn, Creature *creature, const Creature *by, int cells)
{
    const Point stride = {sign(creature->at.x - by->at.x), sign(creature->at.y - by->at.y)};
    Point end = creature->at;
    for (; cells > 0; cells--) {
        const Point next = {end.x + stride.x, end.y + stride.y};
        if (!map_can_step(&turn->map, end, next) || map_has(&turn->map, next, CELL_TAKEN))
            break;
        end = next;
    }
    if (!point_equal(end, creature->at)) {
        tell_deed(turn, by, creature, (Event){.kind = EVENT_PUSHED});
        move_creature(turn, creature, end, MOVE_FORCED);
    }
    return cells == 0;
}

static bool is_safe_landing(const Turn *turn, Point p)
{
    for (int i = 0; i < turn->game->lair_count; i++)
        if (rect_holds(turn->game->lairs[i].box, p))
            return false;
    return !map_has(&turn->map, p, CELL_TAKEN | CELL_HAZARD);
}

bool scatter(Turn *turn, const Moment *moment, Creature *creature, int max_steps)
{
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    flood_from(&flood, &turn->map, creature->at, (FloodRules){.max_steps = max_steps});
    for (int i = rng_between(&turn->rng, flood.count / 2, flood.count - 1); i > 0; i--) {
        const Point p = map_point(&turn->map, order[i]);
        if (is_safe_landing(turn, p)) {
            tell_ability(turn, moment, creature, (Event){0});
            move_creature(turn, creature, p, MOVE_FORCED);
            return true;
        }
    }
    return false;
}

bool free_neighbour(Turn *turn, const Creature *creature, Point *cell)
{
    Point cells[DIRECTION_COUNT];
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        cells[count] = point_step(creature->at, (Direction)direction);
        count += can_enter(turn, creature, cells[count]);
    }
    if (count > 0)
        *cell = cells[rng_below(&turn->rng, count)];
    return count > 0;
}
