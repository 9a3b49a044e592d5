/* A hero as one line that people can read and edit, such as "level=3 hp=20/32 axe+1 dart*5". With
 * a seed and a depth it holds all that makes an arrival. docs/commands.md lists its words. */
#pragma once

#include "rules/play.h"

typedef struct {
    char at[4096];
} HeroText;

/* Of a game at an arrival. It tells nothing that the hero does not know. */
HeroText hero_text_of(const Game *game, const Content *content);

/* Whether game_start_as would succeed. */
bool hero_text_check(const Dungeon *dungeon, int depth, const char *text, Error *error);
