/* The digging that layouts share. */
#pragma once

#include "layout/layout.h"

#include <string.h>

typedef enum { AXIS_X, AXIS_Y } Axis;

typedef LIST_OF(Rect) Rects;

/* A rectangle in three pieces; `line` is one cell thick. */
typedef struct {
    Rect before, line, after;
} Cut;

/* Digs a room of random size, with wall between it and each side of the area. Its sides are at
 * least `fill` percent of the longest that they could be. */
Rect dig_room_within(Site *site, Rect area, int fill);

/* Digs from each room to a line that lies between them, across `axis`, and then along the line. */
void join_rooms(Site *site, Rect room, Rect other, Axis axis, int line);

/* Fills the corridor that ends at `end`, if one does, back to where it forks or meets a room.
 * Returns how many cells that took. */
int fill_dead_end(const Map *map, Point end);

/* Cuts across `axis`, `offset` cells from the start. */
static inline Cut cut_rect(Rect rect, Axis axis, int offset)
{
    if (axis == AXIS_X)
        return (Cut){{rect.x, rect.y, offset, rect.h},
                     {rect.x + offset, rect.y, 1, rect.h},
                     {rect.x + offset + 1, rect.y, rect.w - offset - 1, rect.h}};
    return (Cut){{rect.x, rect.y, rect.w, offset},
                 {rect.x, rect.y + offset, rect.w, 1},
                 {rect.x, rect.y + offset + 1, rect.w, rect.h - offset - 1}};
}

static inline void set_cells(const Map *map, Rect rect, Cell value)
{
    const int width = map->width;
    Cell *first = map_cell(map, (Point){rect.x, rect.y});
    for (int y = 0; y < rect.h; y++)
        memset(first + y * width, value, (size_t)rect.w);
}

/* Digs a rectangular room and adds it to the list. */
static inline void dig_room(Site *site, Rect box)
{
    set_cells(&site->map, box, CELL_OPEN | CELL_ROOM);
    LIST_ADD(site->rooms, (Room){box, SHAPE_RECTANGLE});
    observe(&site->observer, STEP_ROOM, box, 0);
}

/* Digs between two points of one row or column, both included. */
static inline void dig_line(Site *site, Point from, Point to)
{
    const int stride = sign(to.x - from.x) + sign(to.y - from.y) * site->map.width;
    Cell *cell = map_cell(&site->map, from);
    for (const Cell *last = map_cell(&site->map, to); cell != last; cell += stride)
        *cell |= CELL_OPEN;
    *cell |= CELL_OPEN;
}

/* 0 to `count` - 1, in order. Free it. */
static inline int *numbers_below(int count)
{
    int *numbers = reallocate(NULL, (size_t)count, sizeof *numbers);
    for (int i = 0; i < count; i++)
        numbers[i] = i;
    return numbers;
}

/* Takes one of the first `count` values at random, and leaves the rest as the first `count` - 1. */
static inline int take_random(Rng *rng, int *values, int count)
{
    const int index = rng_below(rng, count);
    const int value = values[index];
    values[index] = values[count - 1];
    return value;
}

/* An orthogonal direction after so many quarter turns clockwise. */
static inline Direction turned(Direction direction, int quarters)
{
    return (Direction)(((int)direction + quarters) % ORTHOGONAL_COUNT);
}

/* The cells just outside one side of a room, without the corners. */
static inline Rect room_wall(Rect room, Direction side)
{
    if (side == NORTH || side == SOUTH)
        return (Rect){room.x, side == NORTH ? room.y - 1 : room.y + room.h, room.w, 1};
    return (Rect){side == WEST ? room.x - 1 : room.x + room.w, room.y, 1, room.h};
}

/* The cells of a rectangle one cell thick, by number. */
static inline Point line_point(Rect line, int index)
{
    return line.w > 1 ? (Point){line.x + index, line.y} : (Point){line.x, line.y + index};
}

static inline Axis other_axis(Axis axis)
{
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static inline Axis random_axis(Rng *rng)
{
    return rng_coin(rng) ? AXIS_X : AXIS_Y;
}

/* The point that is `along` on `axis` and `across` on the other. */
static inline Point point_on(Axis axis, int along, int across)
{
    return axis == AXIS_X ? (Point){along, across} : (Point){across, along};
}

/* The first and last coordinates of a rectangle on an axis. */
static inline Range rect_span(Rect rect, Axis axis)
{
    return axis == AXIS_X ? (Range){rect.x, rect.x + rect.w - 1}
                          : (Range){rect.y, rect.y + rect.h - 1};
}

static inline int rect_side(Rect rect, Axis axis)
{
    return axis == AXIS_X ? rect.w : rect.h;
}

static inline Rect rect_of_spans(Range x, Range y)
{
    return (Rect){x.min, y.min, x.max - x.min + 1, y.max - y.min + 1};
}
