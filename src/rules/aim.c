#include "rules/aim.h"

/* Like a blow, neither a blast nor an arc passes a wall's corner. */
static bool is_hit(const Map *map, Area area, Point from, Point aim, Point p)
{
    if (area == AREA_BLAST)
        return point_equal(p, aim) || map_can_reach(map, aim, p);
    return point_distance_squared(p, aim) <= 1 &&
           (area == AREA_CROSS ? !point_equal(p, from) : map_can_reach(map, from, p));
}

Cells area_cells(const Map *map, Area area, Point from, Point aim)
{
    if (area == AREA_RING)
        return area_cells(map, AREA_BLAST, from, from);
    Cells cells = {0};
    if (area == AREA_LINE) {
        Line line;
        sight_line(map, from, aim, AREA_LINE_LENGTH, &line);
        for (; cells.count < line.count; cells.count++)
            cells.at[cells.count] = line.at[cells.count];
    } else if (area == AREA_RUSH) {
        for (Point at = from; cells.count < AREA_LINE_LENGTH; cells.at[cells.count++] = at) {
            const Point next = {at.x + sign(aim.x - from.x), at.y + sign(aim.y - from.y)};
            if (!map_can_step(map, at, next))
                break;
            at = next;
        }
    } else if (area == AREA_SPOT) {
        cells.at[cells.count++] = aim;
    } else if (area != AREA_NONE) {
        const Rect near = rect_around(aim, 1);
        FOR_EACH_POINT (p, near)
            if (map_has(map, p, CELL_OPEN) && is_hit(map, area, from, aim, p))
                cells.at[cells.count++] = p;
    }
    return cells;
}

Cells windup_cells(const Map *map, const Content *content, const Creature *monster)
{
    const Talent *trick = windup_of(content, monster);
    return area_cells(map, trick != NULL ? trick->ability->area : AREA_NONE, monster->at,
                      monster->goal);
}

bool cells_hold(const Cells *cells, Point p)
{
    for (int i = 0; i < cells->count; i++)
        if (point_equal(cells->at[i], p))
            return true;
    return false;
}

void missile_path(const Map *map, Point from, Point target, bool pierces, Line *path)
{
    sight_line(map, from, target, pierces ? PLAY_MAX_WIDTH : point_distance(from, target), path);
    for (int i = 0; i < path->count && !pierces; i++)
        if (map_has(map, path->at[i], CELL_TAKEN))
            path->count = i + 1;
}
