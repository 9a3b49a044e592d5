/* Dungeons for measurements that are made inside this process. */
#pragma once

#include "dungeon/choice.h"

/* Floor 1 of a seed, with the built-in data. End with choice_free. */
Choice sample_choice(uint64_t seed);

/* A floor with its ground, and the flood from its start. End with floor_free. */
Floor sample_floor(const char *layout, Size size, uint64_t seed, int depth);
