/* Line of sight: Albert Ford's symmetric shadowcasting, in integers. The eye is at a cell's
 * centre and walls are diamonds. An open cell is seen if its centre is, a wall if any of it is. */
#pragma once

#include "map/map.h"

enum { SIGHT_UNLIMITED = 2 * MAP_MAX_SIDE };

/* Adds `mark` to each cell in line of sight of the open cell `eye`, as far as point_within
 * allows for `range`. */
void sight_cast(const Map *map, Point eye, int range, Cell mark);

typedef struct {
    Point at[PLAY_MAX_WIDTH];
    int count;
} Line;

/* The open cells that a missile crosses on its way from `from` through `through`, up to `length`
 * of them, on a map of a playable size. It always gets to an open cell in line of sight. */
void sight_line(const Map *map, Point from, Point through, int length, Line *line);
