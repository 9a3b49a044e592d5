/* What a run's shrines and shops mean for a hero who starts below them. */
#pragma once

#include "dungeon/dungeon.h"

enum { SHRINE_RELICS = 3, SHOP_WARES = 5 };

/* Writes the relics that the shrine of a depth offers, and returns how many: 0 without a shrine. */
int dungeon_shrine_relics(const Dungeon *dungeon, int depth, KindId relics[SHRINE_RELICS]);

/* The one of them that a practice kit holds, or none. */
KindId dungeon_kit_relic(const Dungeon *dungeon, int depth);

bool dungeon_has_shop(const Dungeon *dungeon, int depth);

/* The gold that lies, on average, between the last shop and this depth. 0 if no shop is to come. */
int dungeon_kit_gold(const Dungeon *dungeon, int depth);
