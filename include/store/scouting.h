/* A real or daily run is assisted if, before it ends, the player has played another run of its seed
 * or has been shown its floors. Other real runs speak for themselves, from their shelf or from the
 * scores. All else leaves a mark on the seed: an empty file, for which even a full disk has room.
 */
#pragma once

#include "store/shelf.h"

/* A failure sets errno. */
bool scouting_mark(const Seed *seed);

/* Marks the seed before its floors are shown. It refuses if that fails while a real run of the seed
 * is unfinished. */
bool scouting_allow(const Seed *seed, Error *error);

/* Whether a mark or another unfinished run makes this one assisted. */
bool scouting_found(const Seed *seed, const char *id);
