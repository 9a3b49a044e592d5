#include "map/map.h"

void map_add(const Map *map, Rect rect, Cell flags)
{
    const int width = map->width;
    Cell *row = map_cell(map, (Point){rect.x, rect.y});
    for (int y = 0; y < rect.h; y++)
        for (int x = 0; x < rect.w; x++)
            row[y * width + x] |= flags;
}

void map_remove(const Map *map, Rect rect, Cell flags)
{
    const int width = map->width;
    Cell *row = map_cell(map, (Point){rect.x, rect.y});
    for (int y = 0; y < rect.h; y++)
        for (int x = 0; x < rect.w; x++)
            row[y * width + x] &= (Cell)~flags;
}

void map_clear(const Map *map, Cell flags)
{
    map_remove(map, map_as_row(map), flags);
}

void map_surround(const Map *map, Rect rect, Cell kind, Cell flags)
{
    const int end = rect.x + rect.w;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const Cell *row = map_cell(map, (Point){0, y});
        for (int x = rect.x; x < end; x++) {
            const int first = x;
            while (x < end && (row[x] & kind) != 0)
                x++;
            if (x > first)
                map_add(map, rect_grown((Rect){first, y, x - first, 1}, 1), flags);
        }
    }
}

void map_cover(const Map *map, Cell flags)
{
    map_surround(map, map_bounds(map), CELL_OPEN, flags);
}

int map_count(const Map *map, Rect rect, Cell flags)
{
    int count = 0;
    FOR_EACH_POINT (p, rect)
        count += (*map_cell(map, p) & flags) != 0;
    return count;
}

bool map_can_step(const Map *map, Point from, Point to)
{
    return point_distance(from, to) == 1 &&
           (*map_cell(map, to) & *map_cell(map, (Point){from.x, to.y}) &
            *map_cell(map, (Point){to.x, from.y}) & CELL_OPEN) != 0;
}

bool map_is_corridor(const Map *map, Point p)
{
    for (int direction = NORTH_EAST; direction <= NORTH_WEST; direction++)
        if (map_can_step(map, p, point_step(p, (Direction)direction)))
            return false;
    return true;
}
