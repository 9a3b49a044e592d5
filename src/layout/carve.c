#include "carve.h"

Cut cut_rect(Rect rect, Axis axis, int offset)
{
    if (axis == AXIS_X)
        return (Cut){{rect.x, rect.y, offset, rect.h},
                     {rect.x + offset, rect.y, 1, rect.h},
                     {rect.x + offset + 1, rect.y, rect.w - offset - 1, rect.h}};
    return (Cut){{rect.x, rect.y, rect.w, offset},
                 {rect.x, rect.y + offset, rect.w, 1},
                 {rect.x, rect.y + offset + 1, rect.w, rect.h - offset - 1}};
}

void dig_room(Site *site, Rect box)
{
    map_add(&site->map, box, CELL_OPEN | CELL_ROOM);
    LIST_ADD(site->rooms, (Room){box, SHAPE_RECTANGLE});
    observe(&site->observer, STEP_ROOM, box, 0);
}

void dig_line(Site *site, Point from, Point to)
{
    map_add(&site->map, rect_spanning(from, to), CELL_OPEN);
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
