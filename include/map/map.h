/* The grid. Its border is always wall, so the neighbours of an open cell need no bounds check. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>

/* What a cell means for getting about, as a set of the flags below. With none it is dark wall.
 * Layouts dig only the first two. The four after the light follow from the cell's ground. */
typedef uint8_t Cell;

enum {
    CELL_OPEN = 1 << 0,
    CELL_ROOM = 1 << 1, /* Open, and part of a room or a cavern rather than a corridor. */
    CELL_LIT = 1 << 2,
    CELL_NO_FOOTING = 1 << 3, /* Open, but only to fliers. */
    CELL_OPAQUE = 1 << 4,     /* Open, but sight stops here. */
    CELL_COVER = 1 << 5,      /* Open, but missiles stop here. */
    CELL_HAZARD = 1 << 6,     /* Can be walked on, at a price. */
    CELL_TAKEN = 1 << 7,      /* Something is in the way. */
};

enum {
    MAP_MAX_SIDE = 2000,
    PLAY_MAX_WIDTH = 200,
    PLAY_MAX_HEIGHT = 60,
    PLAY_MAX_CELLS = PLAY_MAX_WIDTH * PLAY_MAX_HEIGHT,
    SCREEN_MAP_WIDTH = 60, /* The largest floor that an 80x24 terminal shows whole. */
    SCREEN_MAP_HEIGHT = 20,
};

/* Borrows its cells, which lie row by row. */
typedef struct {
    int width, height;
    Cell *cells;
} Map;

/* A map of the same size, with no flags. Free its cells. */
Map map_like(const Map *map);

/* Takes `flags` from every cell. */
void map_clear(const Map *map, Cell flags);

/* Adds `flags` to the cells that have `kind` in a rectangle inside the map, and to their
 * neighbours. Only open cells may have `kind`. */
void map_surround(const Map *map, Rect rect, Cell kind, Cell flags);

/* Adds `flags` to `marks`, a grid of the map's size or its own cells, wherever the map is open and
 * beside that. */
void map_cover(const Map *map, uint8_t *marks, uint8_t flags);

/* Whether an open cell is in a passage one cell wide: it is part of no open two-by-two block. */
bool map_is_corridor(const Map *map, Point p);

static inline int map_area(const Map *map)
{
    return map->width * map->height;
}

static inline Rect map_bounds(const Map *map)
{
    return (Rect){0, 0, map->width, map->height};
}

/* All cells as one long row, which the compiler turns into a few wide operations. */
static inline Rect map_as_row(const Map *map)
{
    return (Rect){0, 0, map_area(map), 1};
}

static inline int map_index(const Map *map, Point p)
{
    return p.y * map->width + p.x;
}

static inline Point map_point(const Map *map, int index)
{
    return (Point){index % map->width, index / map->width};
}

/* The point must be inside the map. */
static inline Cell *map_cell(const Map *map, Point p)
{
    return &map->cells[map_index(map, p)];
}

/* Whether the cell has any of `flags`. Points off the map have none. */
static inline bool map_has(const Map *map, Point p, Cell flags)
{
    /* Unsigned, a negative coordinate is too large. */
    return (unsigned)p.x < (unsigned)map->width && (unsigned)p.y < (unsigned)map->height &&
           (*map_cell(map, p) & flags) != 0;
}

/* Adds `flags` to every cell of a rectangle that lies inside the map. This and the next two are
 * inline because most rectangles are of a small, fixed size, and then need no loop. */
static inline void map_add(const Map *map, Rect rect, Cell flags)
{
    const ptrdiff_t width = map->width;
    Cell *first = map_cell(map, (Point){rect.x, rect.y});
    for (int y = 0; y < rect.h; y++)
        for (int x = 0; x < rect.w; x++)
            first[y * width + x] |= flags;
}

/* Takes `flags` from every cell of such a rectangle. */
static inline void map_remove(const Map *map, Rect rect, Cell flags)
{
    const ptrdiff_t width = map->width;
    Cell *first = map_cell(map, (Point){rect.x, rect.y});
    for (int y = 0; y < rect.h; y++)
        for (int x = 0; x < rect.w; x++)
            first[y * width + x] &= (Cell)~flags;
}

/* How many cells of such a rectangle have any of `flags`. */
static inline int map_count(const Map *map, Rect rect, Cell flags)
{
    const ptrdiff_t width = map->width;
    const Cell *first = map_cell(map, (Point){rect.x, rect.y});
    int count = 0;
    for (int y = 0; y < rect.h; y++)
        for (int x = 0; x < rect.w; x++)
            count += (first[y * width + x] & flags) != 0;
    return count;
}

/* Whether a blow or a flier gets from an open cell to `to`: it is an open neighbour, and no wall's
 * corner lies between. */
static inline bool map_can_reach(const Map *map, Point from, Point to)
{
    return point_distance(from, to) == 1 &&
           (*map_cell(map, to) & *map_cell(map, (Point){from.x, to.y}) &
            *map_cell(map, (Point){to.x, from.y}) & CELL_OPEN) != 0;
}

/* Likewise, on foot. */
static inline bool map_can_step(const Map *map, Point from, Point to)
{
    return map_can_reach(map, from, to) && (*map_cell(map, to) & CELL_NO_FOOTING) == 0;
}

/* Whether a cell is open, and has none of `obstacles`. */
static inline bool cell_is_clear(Cell cell, Cell obstacles)
{
    return (cell & (CELL_OPEN | obstacles)) == CELL_OPEN;
}
