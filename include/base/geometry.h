/* Points, rectangles and directions on a grid whose y grows downward. */
#pragma once

#include "base/numbers.h"

#include <stdlib.h>

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, w, h;
} Rect;

/* The orthogonal directions come first, clockwise. */
typedef enum {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    NORTH_EAST,
    SOUTH_EAST,
    SOUTH_WEST,
    NORTH_WEST,
} Direction;

enum { ORTHOGONAL_COUNT = 4, DIRECTION_COUNT = 8 };

/* Visits every point of a rectangle, row by row. `break` leaves only the row. */
#define FOR_EACH_POINT(p, rect)                                                \
    for (Point p = {(rect).x, (rect).y}; (p).y < (rect).y + (rect).h; (p).y++) \
        for ((p).x = (rect).x; (p).x < (rect).x + (rect).w; (p).x++)

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_step(Point from, Direction direction)
{
    static const Point OFFSETS[DIRECTION_COUNT] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                                   {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    return (Point){from.x + OFFSETS[direction].x, from.y + OFFSETS[direction].y};
}

/* One step of the eight from `from` toward `to`; `from` itself if they are equal. */
static inline Point point_toward(Point from, Point to)
{
    return (Point){from.x + sign(to.x - from.x), from.y + sign(to.y - from.y)};
}

/* The point as far past `through` as `from` is before it. */
static inline Point point_beyond(Point from, Point through)
{
    return (Point){2 * through.x - from.x, 2 * through.y - from.y};
}

/* Steps between two points when nothing is in the way. */
static inline int point_distance(Point a, Point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int point_distance_squared(Point a, Point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The extra `radius` rounds off the four spikes that a true circle has on a grid. */
static inline bool point_within(Point a, Point b, int radius)
{
    return point_distance_squared(a, b) <= radius * radius + radius;
}

static inline bool rect_holds(Rect rect, Point p)
{
    return p.x >= rect.x && p.x < rect.x + rect.w && p.y >= rect.y && p.y < rect.y + rect.h;
}

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* Moves every side outward by `margin`, or inward if it is negative. */
static inline Rect rect_grown(Rect rect, int margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
}

/* The smallest rectangle that holds both points. */
static inline Rect rect_spanning(Point a, Point b)
{
    return (Rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

/* What two rectangles share. If that is nothing, a side is zero or less. */
static inline Rect rect_overlap(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.w, b.x + b.w) - x, min_int(a.y + a.h, b.y + b.h) - y};
}

static inline Rect rect_around(Point centre, int radius)
{
    return rect_grown(rect_spanning(centre, centre), radius);
}
