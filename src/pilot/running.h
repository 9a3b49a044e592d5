/* Where a run leads, and where it halts. */
#pragma once

#include "map/map.h"

/* Turns `direction` round the bend of a corridor. False at a fork or a doorway. */
bool running_goes_on(const Map *map, Point at, Direction *direction);
