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
    if (creature == turn->hero) {
        look_around(turn);
        wake_lairs_at(turn, creature->at);
        pick_up(turn, false);
    }
    keep_watch(turn);
    if (creature->hp > 0)
        tread(turn, creature);
    keep_watch(turn);
}

void move_creature(Turn *turn, Creature *creature, Point to, Manner manner)
{
    const Point from = creature->at;
    const bool approaches = manner == MOVE_WALKS && creature != turn->hero;
    const bool saw = approaches && sees_hero(turn, creature);
    Creature *occupant = creature_at(turn, to);
    if (occupant != NULL)
        unsettle(turn, occupant);
    if (manner == MOVE_FORCED)
        unsettle(turn, creature);

    creature->at = to;
    occupy(turn, from, occupant != NULL);
    occupy(turn, to, true);
    if (occupant != NULL) {
        occupant->at = from;
        turn->sight_is_stale = true;
        land(turn, occupant);
    }
    land(turn, creature);
    if (manner == MOVE_WALKS && creature->hp > 0)
        react(turn, ON_STEP, (Moment){.self = creature, .at = from});
    if (approaches && creature->hp > 0 && sees_hero(turn, creature))
        react(turn, ON_APPROACH,
              (Moment){.self = turn->hero, .other = creature, .at = from, .amount = !saw});
}

bool can_trade_places(const Turn *turn, const Creature *one, const Creature *other)
{
    return one != other && !species_of(turn, other)->steadfast &&
           !map_has(&turn->map, one->at, CELL_NO_FOOTING) &&
           !map_has(&turn->map, other->at, CELL_NO_FOOTING);
}

void force_along(Turn *turn, Creature *creature, Point toward, int cells)
{
    const Point stride = {sign(toward.x - creature->at.x), sign(toward.y - creature->at.y)};
    const Cell stops = flies(turn, creature) ? 0 : CELL_NO_FOOTING | CELL_HAZARD;
    Point end = creature->at;
    Point next = end;
    for (bool stopped = false; cells > 0 && !stopped; cells--) {
        next = (Point){end.x + stride.x, end.y + stride.y};
        stopped = map_has(&turn->map, next, stops);
        end = map_has(&turn->map, next, stops & CELL_NO_FOOTING) ? end : next;
    }
    if (point_equal(end, creature->at))
        unsettle(turn, creature);
    else
        move_creature(turn, creature, end, MOVE_FORCED);
    if (!point_equal(next, end) && creature->hp > 0 && point_equal(creature->at, end))
        meet_brink(turn, creature, next);
}

bool drive_back(Turn *turn, Creature *creature, const Creature *by, int cells)
{
    const Point stride = {sign(creature->at.x - by->at.x), sign(creature->at.y - by->at.y)};
    Point end = creature->at;
    bool caught = false; /* By the ground, which spares it the slam. */
    int room = 0;
    for (; room < cells && !caught && !species_of(turn, creature)->steadfast; room++) {
        const Point next = {end.x + stride.x, end.y + stride.y};
        if (!map_can_reach(&turn->map, end, next) || map_has(&turn->map, next, CELL_TAKEN))
            break;
        caught = map_has(&turn->map, next, CELL_NO_FOOTING | CELL_HAZARD) && !flies(turn, creature);
        end = next;
    }
    if (room > 0) {
        tell_deed(turn, by, creature, (Event){.kind = EVENT_PUSHED});
        force_along(turn, creature, end, room);
    }
    return room == cells || caught;
}

static bool is_safe_landing(const Turn *turn, Point p)
{
    return !is_in_lair(turn->game, p) && !map_has(&turn->map, p, CELL_TAKEN | CELL_HAZARD);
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
        count += can_enter(turn, creature, cells[count]) &&
                 !map_has(&turn->map, cells[count], CELL_HAZARD);
    }
    if (count > 0)
        *cell = cells[rng_below(&turn->rng, count)];
    return count > 0;
}
