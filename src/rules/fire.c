/* Fire spreads and ages as a turn begins, so what it will do is on screen before the player acts.
 * It hurts as the turn ends. */
#include "rules/fire.h"

#include "turn.h"

typedef struct {
    Point at;
    GroundId ground;
} Change;

static bool fire_reaches(const Map *map, const GroundId *ground, const Content *content, Point p)
{
    if (!content->grounds[ground[map_index(map, p)]].burns || content->fire == PLAIN_GROUND)
        return false;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point near = point_step(p, (Direction)direction);
        if (content->grounds[ground[map_index(map, near)]].ignites && map_can_reach(map, p, near))
            return true;
    }
    return false;
}

GroundId ground_next(const Map *map, const GroundId *ground, const Content *content, Point p)
{
    return fire_reaches(map, ground, content, p) ? content->fire
                                                 : content->grounds[ground[map_index(map, p)]].aged;
}

void spread_fire(Turn *turn)
{
    Game *game = turn->game;
    if (!game->is_restless)
        return;
    /* What each cell becomes follows from the ground as it was, so the changes wait. */
    Change changes[PLAY_MAX_CELLS];
    int count = 0;
    game->is_restless = false;
    FOR_EACH_GROUND (index, game->ground, map_area(&turn->map)) {
        const GroundId id = game->ground[index];
        const Ground *ground = &turn->content->grounds[id];
        if (!ground->burns && !ground_is_restless(ground, id))
            continue;
        const Point p = map_point(&turn->map, index);
        const GroundId next = ground_next(&turn->map, game->ground, turn->content, p);
        if (next != id || ground->ignites)
            changes[count++] = (Change){p, next};
    }
    for (const Change *change = changes; change < changes + count; change++)
        set_ground(turn, change->at, change->ground);
    keep_watch(turn);
}

void kindle(Turn *turn, const Cells *cells, Flame flame)
{
    for (int i = 0; i < cells->count && turn->content->fire != PLAIN_GROUND; i++) {
        const Ground *ground = ground_at(turn, cells->at[i]);
        const bool is_bare = ground->first == PLAIN_GROUND || ground->first == turn->content->fire;
        if ((flame != FLAME_NONE && ground->burns) || (flame == FLAME_FUELLED && is_bare))
            set_ground(turn, cells->at[i], turn->content->fire);
    }
    keep_watch(turn);
}

void suffer_ground(Turn *turn, Creature *creature)
{
    if (turn->game->ground[game_index(turn->game, creature->at)] == PLAIN_GROUND)
        return;
    const Ground *ground = ground_at(turn, creature->at);
    if (ground_scorches(ground))
        scorch(turn, creature, ground);
}
