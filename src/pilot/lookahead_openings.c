/* Steps and shoves that would do what no habit thinks of. Each is found by playing one turn by the
 * real rules, so nothing here knows which relic or which ground is at work. */
#include "lookahead_parts.h"

enum { OPENING_RANGE = 2, BRINK_RANGE = 2 };

static bool has_condition(const Creature *creature, int first, int end)
{
    bool has = false;
    for (int condition = first; condition < end; condition++)
        has |= creature_is(creature, (Condition)condition);
    return has;
}

/* The health of all monsters. One that is hindered counts for half, and so do all of them while the
 * hero is strengthened. */
static int strength_of(const Game *game)
{
    int strength = 0;
    for (const Creature *monster = game->creatures + HERO + 1;
         monster < game->creatures + game->creature_count; monster++)
        strength +=
            monster->hp / (has_condition(monster, FIRST_BAD_CONDITION, CONDITION_COUNT) ? 2 : 1);
    return strength / (has_condition(&game->creatures[HERO], 0, FIRST_BAD_CONDITION) ? 2 : 1);
}

static int strength_after(const Lookahead *ahead, const Game *before, Command command, Game *after)
{
    const Dungeon dungeon = imagined_dungeon(ahead->view, 0);
    Events events;
    game_copy(after, before);
    game_apply(after, &dungeon, command, &events);
    return strength_of(after);
}

static bool is_near_a_brink(const Game *game)
{
    const Map map = game_map(game);
    bool near = false;
    FOR_EACH_POINT (p, rect_around(game->creatures[HERO].at, BRINK_RANGE))
        near |= map_has(&map, p, CELL_NO_FOOTING);
    return near;
}

bool find_telling_shove(Lookahead *ahead, const Game *game, Command *shove)
{
    if (game->ending != ENDING_NONE || game->hero.shove_turn > game->turn || !is_near_a_brink(game))
        return false;
    const int enough = strength_of(game) - ahead->view->hero.fighter.damage.max;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Command command = {COMMAND_SHOVE, .direction = (Direction)direction};
        if (game_allows(game, ahead->view->content, command) == ACCEPTED &&
            strength_after(ahead, game, command, &ahead->aside) < enough)
            return propose(shove, command);
    }
    return false;
}

void list_openings(Lookahead *ahead, Candidates *openings)
{
    const View *view = ahead->view;
    const SeenCreature *foe = view_nearest_threat(view);
    openings->count = 0;
    if (foe == NULL || point_distance(foe->at, view->hero.at) > OPENING_RANGE)
        return;
    Candidates moves;
    list_moves(ahead, &moves);
    const int enough = strength_after(ahead, &ahead->start, WAIT, &ahead->game) -
                       clamp(view->hero.fighter.damage.min, 1, foe->hp);
    for (const Command *move = moves.at; move < moves.at + moves.count; move++) {
        Command next;
        if ((move->kind == COMMAND_SHOVE || is_walk(view, *move)) &&
            (strength_after(ahead, &ahead->start, *move, &ahead->game) <= enough ||
             find_telling_shove(ahead, &ahead->game, &next)))
            openings->at[openings->count++] = *move;
    }
}
