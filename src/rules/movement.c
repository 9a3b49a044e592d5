/* Every way in which a creature changes its place. */
#include "turn.h"

bool can_enter(const Turn *turn, Point from, Point to)
{
    return map_can_step(&turn->map, from, to) && !map_has(&turn->map, to, CELL_TAKEN);
}

void move_to(Turn *turn, Creature *creature, Point to)
{
    *map_cell(&turn->map, creature->at) &= (Cell)~CELL_TAKEN;
    *map_cell(&turn->map, to) |= CELL_TAKEN;
    creature->at = to;
    if (creature == turn->hero) {
        look_around(turn);
        wake_lairs_at(turn, to);
        pick_up(turn, false);
    }
}

static void unsettle(Turn *turn, Creature *creature)
{
    creature->windup = WINDUP_NONE;
    relieve(turn, creature, CONDITION_HELD);
    if (creature != turn->hero)
        rouse(turn, creature);
}

void displace(Turn *turn, Creature *creature, Point to)
{
    unsettle(turn, creature);
    move_to(turn, creature, to);
}

void swap_places(Turn *turn, Creature *monster)
{
    const Point there = monster->at;
    unsettle(turn, monster);
    monster->at = turn->hero->at;
    displace(turn, turn->hero, there); /* Which marks the taken cells afresh. */
}

bool drive_back(Turn *turn, Creature *creature, Point from, int cells)
{
    const Point stride = {sign(creature->at.x - from.x), sign(creature->at.y - from.y)};
    Point end = creature->at;
    for (; cells > 0; cells--) {
        const Point next = {end.x + stride.x, end.y + stride.y};
        if (!can_enter(turn, end, next))
            break;
        end = next;
    }
    if (!point_equal(end, creature->at)) {
        tell_of(turn, creature, (Event){.kind = EVENT_PUSHED});
        displace(turn, creature, end);
    }
    return cells == 0;
}

static bool is_safe_landing(const Turn *turn, Point p)
{
    for (int i = 0; i < turn->game->lair_count; i++)
        if (rect_holds(turn->game->lairs[i].box, p))
            return false;
    return !map_has(&turn->map, p, CELL_TAKEN);
}

bool scatter(Turn *turn, Creature *creature, int max_steps)
{
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    flood_from(&flood, &turn->map, creature->at, (FloodRules){.max_steps = max_steps});
    for (int i = rng_between(&turn->rng, flood.count / 2, flood.count - 1); i > 0; i--) {
        const Point p = map_point(&turn->map, order[i]);
        if (is_safe_landing(turn, p)) {
            tell_of(turn, creature, (Event){.kind = EVENT_TELEPORTS});
            displace(turn, creature, p);
            return true;
        }
    }
    return false;
}

bool free_neighbour(Turn *turn, Point from, Point *cell)
{
    Point cells[DIRECTION_COUNT];
    int count = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        cells[count] = point_step(from, (Direction)direction);
        count += can_enter(turn, from, cells[count]);
    }
    if (count > 0)
        *cell = cells[rng_below(&turn->rng, count)];
    return count > 0;
}
