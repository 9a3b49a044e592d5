/* The digging that layouts share. */
#pragma once

#include "layout/layout.h"

typedef enum { AXIS_X, AXIS_Y } Axis;

typedef LIST_OF(Rect) Rects;

/* A rectangle in three pieces; `line` is one cell thick. */
typedef struct {
    Rect before, line, after;
} Cut;

/* Cuts across `axis`, `offset` cells from the start. */
Cut cut_rect(Rect rect, Axis axis, int offset);

/* Digs a rectangular room and adds it to the list. */
void dig_room(Site *site, Rect box);

/* Digs between two points of one row or column, both included. */
void dig_line(Site *site, Point from, Point to);

/* Fills the corridor that ends at `end`, if one does, back to where it forks or meets a room.
 * Returns how many cells that took. */
int fill_dead_end(const Map *map, Point end);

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
