/* Drawing random items. */
#pragma once

#include "content/content.h"

/* Writes the weight of each kind among those found at a depth. */
void loot_weights(const Content *content, int depth, int weights[MAX_KINDS]);

/* An item of this kind as it is found at that depth. */
Item loot_item(const Content *content, KindId kind, int depth, Rng *rng);

/* A treasure is better than what lies about: finer gear, a fuller wand, or two for one. */
Item loot_bettered(const Content *content, Item item);

/* A weapon or armour by these weights, and if it can be, one that floor 1 lacks. Or else none. */
KindId loot_draw_gear(const Content *content, const int stock[MAX_KINDS], Rng *rng);

/* The best of this kind that lies about at a depth, with `edge` more for a bonus or charges. */
Item loot_finest(const Content *content, KindId kind, int depth, int edge);

/* Worth a hard fight: gear, a wand or a lasting gain, from a few floors further down and bettered.
 * Gold stands in where the data has none. */
Item loot_treasure(const Content *content, int depth, Rng *rng);

/* Writes the weight of each kind among the treasures of a depth. */
void loot_treasure_weights(const Content *content, int depth, int weights[MAX_KINDS]);
