/* Runs to open. Each is made by the rules of this build. End with recording_free. */
#pragma once

#include "store/recording.h"

/* The bot's first win. */
Recording recording_of_win(void);

/* The bot's first death on a seed after `seed`, which becomes that seed. */
Recording recording_of_death(uint64_t *seed);

/* A run of the bot that has not ended after this many turns. */
Recording recording_of_length(int turns);

/* It ends as the hero, who has health to spare, wakes a monster house. */
Recording recording_of_house(void);

/* Writes the entries up to `last` as a real run, in place of any such file. */
void recording_write(const Recording *recording, int last, const char *path);

/* The entry that takes the most lines to reach from a whole state. */
int recording_remotest(const Recording *recording);
