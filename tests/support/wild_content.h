/* Data files made at random, with each number often at an end of its range. */
#pragma once

#include "base/rng.h"
#include "content/content.h"

/* Writes such files and loads them. Free it. */
Content *wild_content(Rng *rng);

/* One end of the range, a small value, or any value. */
int wild_number(Rng *rng, int min, int max);
