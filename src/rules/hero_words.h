/* What reading a hero's text shares with writing it. */
#pragma once

#include "rules/hero_text.h"

/* Changes the hero of a game that has its practice kit and no floor yet. */
bool hero_text_read(const char *text, Game *game, const Content *content, Error *error);

/* The N of "potion#N": the place of a kind's look among those of its class, from 1. */
int look_number(const Game *game, const Content *content, KindId kind);
