/* A run with the practice kit, which cannot be refused. The benchmark uses it too. */
#pragma once

#include "rules/play.h"

static inline void game_start(Game *game, const Dungeon *dungeon, int depth, Events *events)
{
    Error none;
    game_start_as(game, dungeon, depth, NULL, events, &none);
}
