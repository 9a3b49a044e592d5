#include "carve.h"

static inline Range room_span(Site *site, Rect area, Axis axis, int fill)
{
    const Range sides = site->options.room_size;
    const int side = rect_side(area, axis);
    const int longest = min_int(sides.max, side - 2);
    const int length = rng_between(site->rng, max_int(sides.min, longest * fill / 100), longest);
    const int start = rect_span(area, axis).min + rng_between(site->rng, 1, side - 1 - length);
    return (Range){start, start + length - 1};
}

Rect dig_room_within(Site *site, Rect area, int fill)
{
    const Range x = room_span(site, area, AXIS_X, fill);
    const Range y = room_span(site, area, AXIS_Y, fill);
    const Rect room = rect_of_spans(x, y);
    dig_room(site, room);
    return room;
}

/* Digs from the line to one of the room's own rows or columns, and returns where it began. Most
 * stubs end within the first few cells. Digging those regardless, on into the room where it changes
 * nothing, spares the processor a wrong guess at the length. */
static inline Point dig_stub(Site *site, Rect room, Axis axis, int line)
{
    enum { SURE_STEPS = 1 + LEAST_ROOM_SIDE }; /* A wall, and the smallest room. */
    const Range span = rect_span(room, axis);
    const int across = rng_in(site->rng, rect_span(room, other_axis(axis)));
    const Point start = point_on(axis, line, across);
    const int stride = sign(span.min - line) * (axis == AXIS_X ? 1 : site->map.width);
    const int steps = max_int(span.min - line, line - span.max) - 1;
    Cell *cell = map_cell(&site->map, start);
    for (int step = 1; step <= max_int(SURE_STEPS, steps); step++)
        cell[step * stride] |= CELL_OPEN;
    return start;
}

/* Digs a stretch of a line that no room touches. Likewise the first few steps are always taken, and
 * those past the end stay on it. */
static void dig_stretch(const Map *map, Rect stretch, Axis across)
{
    enum { SURE_STEPS = 8 };
    Cell *first = map_cell(map, (Point){stretch.x, stretch.y});
    const int stride = across == AXIS_X ? map->width : 1;
    const int last = stretch.w + stretch.h - 2;
    for (int step = 0; step < SURE_STEPS; step++)
        first[min_int(step, last) * stride] = CELL_OPEN;
    for (int step = SURE_STEPS; step <= last; step++)
        first[step * stride] = CELL_OPEN;
}

void join_rooms(Site *site, Rect room, Rect other, Axis axis, int line)
{
    const Point from = dig_stub(site, room, axis, line);
    const Point to = dig_stub(site, other, axis, line);
    const Rect stretch = rect_spanning(from, to);
    dig_stretch(&site->map, stretch, axis);
    observe(&site->observer, STEP_CORRIDOR, stretch, 0);
}

int fill_dead_end(const Map *map, Point end)
{
    int filled = 0;
    while (map_has(map, end, CELL_OPEN) && !map_has(map, end, CELL_ROOM)) {
        Point onward = end;
        int ways = 0;
        for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
            const Point next = point_step(end, (Direction)direction);
            if (map_has(map, next, CELL_OPEN)) {
                onward = next;
                ways++;
            }
        }
        if (ways >= 2)
            break;
        *map_cell(map, end) = 0;
        filled++;
        end = onward;
    }
    return filled;
}
