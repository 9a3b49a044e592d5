/* Line of sight: Albert Ford's symmetric shadowcasting, in integers. The eye is at a cell's
 * centre and walls are diamonds. An open cell is seen if its centre is, a wall if any of it is. */
#pragma once

#include "map/map.h"

enum { SIGHT_UNLIMITED = 2 * MAP_MAX_SIDE };

/* Adds `mark` to `marks`, a grid of the map's size or its own cells, for each cell in line of sight
 * of the open cell `eye`, as far as point_within allows for `range`. Opaque cells count as wall. */
void sight_cast(const Map *map, Point eye, int range, uint8_t *marks, uint8_t mark);

/* Cells in the order in which something crosses them. */
typedef struct {
    Point at[PLAY_MAX_WIDTH];
    int count;
} Line;

/* The open cells that a missile crosses on its way from `from` through `through`, up to `length`
 * of them, on a map of a playable size. It ends before a wall, and on the first cell of cover. It
 * always gets to an open cell in line of sight, unless cover that can be seen through is between.
 */
void sight_line(const Map *map, Point from, Point through, int length, Line *line);
