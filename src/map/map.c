#include "map/map.h"

#include "base/memory.h"

Map map_like(const Map *map)
{
    return (Map){map->width, map->height, allocate((size_t)map_area(map), sizeof(Cell))};
}

void map_clear(const Map *map, Cell flags)
{
    map_remove(map, map_as_row(map), flags);
}

static void surround(const Map *map, Rect rect, Cell kind, const Map *marked, Cell flags)
{
    const int end = rect.x + rect.w;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const Cell *row = map_cell(map, (Point){0, y});
        for (int x = rect.x; x < end; x++) {
            const int first = x;
            while (x < end && (row[x] & kind) != 0)
                x++;
            if (x > first)
                map_add(marked, rect_grown((Rect){first, y, x - first, 1}, 1), flags);
        }
    }
}

void map_surround(const Map *map, Rect rect, Cell kind, Cell flags)
{
    surround(map, rect, kind, map, flags);
}

void map_cover(const Map *map, uint8_t *marks, uint8_t flags)
{
    Map marked = *map;
    marked.cells = marks;
    surround(map, map_bounds(map), CELL_OPEN, &marked, flags);
}

bool map_is_corridor(const Map *map, Point p)
{
    for (int direction = NORTH_EAST; direction <= NORTH_WEST; direction++)
        if (map_can_reach(map, p, point_step(p, (Direction)direction)))
            return false;
    return true;
}
