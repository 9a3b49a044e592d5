/* The options that choose a floor, which several commands share. */
#pragma once

#include "commands.h"
#include "dungeon/choice.h"

/* Fills a zeroed choice. Without --seed it keeps the seed that the choice has, or else takes a
 * fresh one. Call choice_free whatever the status. */
Status choose(const Arguments *arguments, bool for_play, Choice *choice, Error *error);

/* Likewise, with the limits of play, but only the chosen depth need be possible. */
Status choose_one_playable(const Arguments *arguments, Choice *choice, Error *error);

/* Says on standard error which seed was taken, unless the user gave it. */
void report_fresh_seed(const Arguments *arguments, const Choice *choice);
