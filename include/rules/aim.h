/* The cells that attacks at a distance cover. The screen marks the same cells. */
#pragma once

#include "map/sight.h"
#include "rules/game.h"

enum { AREA_LINE_LENGTH = 7, MAX_AREA_CELLS = 9 };

typedef struct {
    Point at[MAX_AREA_CELLS];
    int count;
} Cells;

/* The open cells that an attack from `from`, aimed at `aim`, will hit. */
Cells area_cells(const Map *map, Area area, Point from, Point aim);

/* Those that a monster has marked; none unless it has wound up. */
Cells windup_cells(const Map *map, const Content *content, const Creature *monster);

bool cells_hold(const Cells *cells, Point p);

/* The way of a missile or a bolt. It ends at the target or the first taken cell, unless it
 * `pierces`: then only a wall or cover stops it. */
void missile_path(const Map *map, Point from, Point target, bool pierces, Line *path);
