/* What follows from the state. */
#include "rules/game.h"

#include "map/sight.h"

enum { HUNGRY_TURNS = 300, WEAK_TURNS = 100, FLOOR_POINTS = 100, PRIZE_POINTS = 5000 };

void game_refresh(Game *game)
{
    const Map map = game_map(game);
    const Point eye = game->creatures[HERO].at;
    map_clear(&map, (Cell)~CELL_LASTING);
    sight_cast(&map, eye, SIGHT_UNLIMITED, CELL_IN_SIGHT);
    sight_cast(&map, eye, TORCH_RANGE, CELL_VISIBLE);

    const Cell lit_in_sight = CELL_LIT | CELL_IN_SIGHT;
    for (int index = 0; index < map_area(&map); index++) {
        const Cell cell = map.cells[index];
        const bool visible = (cell & lit_in_sight) == lit_in_sight || (cell & CELL_VISIBLE) != 0;
        map.cells[index] = visible ? cell | CELL_VISIBLE | CELL_SEEN : cell;
    }
    for (int i = 0; i < game->creature_count; i++)
        if (game->creatures[i].hp > 0)
            *map_cell(&map, game->creatures[i].at) |= CELL_TAKEN;
}

Hunger game_hunger(const Game *game)
{
    const int left = game->hero.fed_until - game->turn;
    if (left > HUNGRY_TURNS)
        return HUNGER_FED;
    return left > WEAK_TURNS ? HUNGER_HUNGRY : left > 0 ? HUNGER_WEAK : HUNGER_STARVING;
}

int game_score(const Game *game)
{
    const bool brought_prize = game->ending == ENDING_WON && game->hero.has_prize;
    return game->hero.gold + game->hero.xp + FLOOR_POINTS * (game->depth - 1) +
           (brought_prize ? PRIZE_POINTS : 0);
}

bool game_is_dormant(const Game *game, const Creature *monster)
{
    for (int i = 0; monster->mood == MOOD_ASLEEP && i < game->lair_count; i++)
        if (rect_holds(game->lairs[i].box, monster->at))
            return true;
    return false;
}

int xp_for_level(const HeroPlan *plan, int level)
{
    return plan->level_xp * (level - 1) * level * (level + 4) / 6;
}
