/* What the ground does to whoever comes to it, and what they do to it. Nothing here asks which
 * side a creature is on. */
#include "turn.h"

#include <string.h>

void settle_cell(Game *game, const Content *content, Point p, bool taken)
{
    const int index = game_index(game, p);
    const Cell flags = content->grounds[game->ground[index]].flags;
    /* Whoever stands in a door or in grass can see and be seen, so sight stays mutual. */
    game->cells[index] =
        (game->cells[index] & CELL_LASTING) |
        (taken ? (flags & (Cell) ~(CELL_OPAQUE | CELL_COVER)) | CELL_TAKEN : flags);
}

void occupy(Turn *turn, Point p, bool taken)
{
    const Cell before = *map_cell(&turn->map, p);
    settle_cell(turn->game, turn->content, p, taken);
    turn->sight_is_stale |= ((before ^ *map_cell(&turn->map, p)) & CELL_OPAQUE) != 0;
}

void set_ground(Turn *turn, Point p, GroundId id)
{
    Game *game = turn->game;
    const int index = game_index(game, p);
    const Ground *ground = &turn->content->grounds[id];
    turn->glow_is_stale |= ground_at(turn, p)->glows != ground->glows ||
                           ((ground_at(turn, p)->flags ^ ground->flags) & CELL_OPAQUE) != 0;
    game->ground[index] = id;
    game->is_restless |= ground_is_restless(ground, id);
    if (is_visible(turn, p))
        game->recalled[index] = id;
    occupy(turn, p, map_has(&turn->map, p, CELL_TAKEN));
}

static Blame blame_ground(const Turn *turn, const Ground *ground)
{
    return (Blame){CAUSE_GROUND, .ground = (int)(ground - turn->content->grounds)};
}

void scorch(Turn *turn, Creature *creature, const Ground *ground)
{
    if (!fighter(turn, creature).fireproof)
        hurt_surely(turn, creature, ground_damage(ground, turn->game->depth), EVENT_SCORCHED,
                    blame_ground(turn, &turn->content->grounds[ground->first]));
}

void spring_trap(Turn *turn, Point p)
{
    const Ground *ground = ground_at(turn, p);
    if (ground->trap.ability == NULL)
        return;
    const Moment moment = {&ground->trap, .other = creature_at(turn, p), .at = p,
                           .blame = blame_ground(turn, ground)};
    if (is_visible(turn, p))
        tell(turn,
             (Event){EVENT_SPRINGS, .whom = who_is(moment.other), .ground = moment.blame.ground});
    set_ground(turn, p, PLAIN_GROUND);
    take_effect(turn, &moment);
}

void tread(Turn *turn, const Creature *creature)
{
    const Ground *ground = ground_at(turn, creature->at);
    if (ground->first == PLAIN_GROUND || flies(turn, creature))
        return;
    set_ground(turn, creature->at, ground->trodden);
    spring_trap(turn, creature->at);
}

/* The hero lands hurt, but alive. They come to the next floor once all else on this one is done. */
static void fall(Turn *turn, Creature *creature, const Ground *ground)
{
    const Blame blame = blame_ground(turn, ground);
    Event event = {EVENT_FALLS, .ground = blame.ground};
    if (creature != turn->hero) {
        tell_of(turn, creature, event);
        remove_monster(turn, creature, blame);
        return;
    }
    const Fighter hero = fighter(turn, creature);
    const Odds odds = odds_sure(ground_damage(ground, turn->game->depth), &hero);
    event.amount = min_int(rng_in(&turn->rng, odds.damage), creature->hp - 1);
    creature->hp -= event.amount;
    tell_of(turn, creature, event);
    turn->is_falling = true;
}

void meet_brink(Turn *turn, Creature *creature, Point brink)
{
    const Ground *ground = ground_at(turn, brink);
    if (ground->swallows)
        fall(turn, creature, ground);
    else if (ground->damage.max > 0)
        scorch(turn, creature, ground);
}

static bool conducts(const Turn *turn, Point p)
{
    return ground_at(turn, p)->conducts;
}

void mark_pools(const Turn *turn, const Point *touched, int count, bool *in_pool)
{
    Point queue[PLAY_MAX_CELLS];
    int end = 0;
    memset(in_pool, false, (size_t)map_area(&turn->map));
    for (int i = 0; i < count; i++) {
        if (conducts(turn, touched[i]) && !in_pool[map_index(&turn->map, touched[i])]) {
            in_pool[map_index(&turn->map, touched[i])] = true;
            queue[end++] = touched[i];
        }
    }
    for (int next = 0; next < end; next++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point near = point_step(queue[next], (Direction)direction);
            bool *marked = &in_pool[map_index(&turn->map, near)];
            if (!*marked && conducts(turn, near) && map_can_reach(&turn->map, queue[next], near)) {
                *marked = true;
                queue[end++] = near;
            }
        }
    }
}

bool is_bathing(const Turn *turn, const Creature *creature, const bool *in_pool)
{
    return creature->hp > 0 && in_pool[map_index(&turn->map, creature->at)] &&
           !flies(turn, creature);
}

Point nearest_footing(const Turn *turn, Point p)
{
    if (!map_has(&turn->map, p, CELL_NO_FOOTING))
        return p;
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    flood_from(&flood, &turn->map, turn->hero->at, (FloodRules){0});
    Point nearest = turn->hero->at;
    for (int i = 1; i < flood.count; i++)
        if (point_distance_squared(map_point(&turn->map, order[i]), p) <
            point_distance_squared(nearest, p))
            nearest = map_point(&turn->map, order[i]);
    return nearest;
}
