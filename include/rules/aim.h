/* The cells that attacks at a distance cover. The screen marks the same cells. */
#pragma once

#include "map/sight.h"
#include "rules/game.h"

enum { BREATH_LENGTH = 7 };

/* The open cells that a wind-up at `from`, aimed at `aim`, will hit. */
void windup_cells(const Map *map, Windup windup, Point from, Point aim, Line *cells);

/* The way of a missile or a bolt. It ends at the target or the first taken cell, unless it
 * `pierces`: then only a wall stops it. */
void missile_path(const Map *map, Point from, Point target, bool pierces, Line *path);
