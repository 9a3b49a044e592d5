/* What follows from the state. */
#include "rules/game.h"

#include <string.h>

enum { HUNGRY_TURNS = 300, WEAK_TURNS = 100, FLOOR_POINTS = 100, PRIZE_POINTS = 5000 };

#define COPY(member, count) memcpy(to->member, from->member, (size_t)(count) * sizeof *to->member)

void game_copy(Game *to, const Game *from)
{
    const int area = from->size.width * from->size.height;
    memcpy(to, from, offsetof(Game, creatures));
    COPY(creatures, from->creature_count);
    COPY(loot, from->loot_count);
    COPY(lairs, from->lair_count);
    COPY(cells, area);
    COPY(ground, area);
    COPY(recalled, area);
    COPY(sight, area);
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
    return min_int(game->hero.gold + game->hero.spent, MAX_TALLY) + game->hero.xp +
           FLOOR_POINTS * (game->depth - 1) + (brought_prize ? PRIZE_POINTS : 0);
}

bool is_in_lair(const Game *game, Point p)
{
    for (int i = 0; i < game->lair_count; i++)
        if (rect_holds(game->lairs[i].box, p))
            return true;
    return false;
}

bool game_is_dormant(const Game *game, const Creature *monster)
{
    return monster->mood == MOOD_ASLEEP && is_in_lair(game, monster->at);
}

bool game_shuns(const Game *game, const Content *content, SpeciesId species, Point p)
{
    const Talents *tricks = &content->species[species].tricks;
    const Map map = game_map(game);
    return talents_shun(tricks, &map, p) ||
           (talents_play(tricks, ROLE_SWIMMER) &&
            !content->grounds[game->ground[game_index(game, p)]].conducts);
}

const Talent *windup_of(const Content *content, const Creature *monster)
{
    /* A run may go on under data in which the monster has lost the trick. */
    const Talents *tricks = &content->species[monster->species].tricks;
    const bool has_it = monster->windup != 0 && monster->windup <= tricks->count &&
                        tricks->at[monster->windup - 1].ability->area != AREA_NONE;
    return has_it ? &tricks->at[monster->windup - 1] : NULL;
}

int xp_for_level(const HeroPlan *plan, int level)
{
    return plan->level_xp * (level - 1) * level * (level + 4) / 6;
}
