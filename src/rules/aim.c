#include "rules/aim.h"

/* Like a blow, neither a burst nor a smash passes a wall's corner. */
static bool is_hit(const Map *map, Windup windup, Point from, Point aim, Point p)
{
    if (windup == WINDUP_BURST)
        return point_equal(p, from) || map_can_step(map, from, p);
    /* A cross on the aim; of a smash, only the part within the monster's reach. */
    return point_distance_squared(p, aim) <= 1 &&
           (windup == WINDUP_QUAKE ? !point_equal(p, from) : map_can_step(map, from, p));
}

void windup_cells(const Map *map, Windup windup, Point from, Point aim, Line *cells)
{
    cells->count = 0;
    if (windup == WINDUP_BREATH) {
        sight_line(map, from, aim, BREATH_LENGTH, cells);
    } else if (windup != WINDUP_NONE) {
        const Rect near = rect_around(windup == WINDUP_BURST ? from : aim, 1);
        FOR_EACH_POINT (p, near)
            if (map_has(map, p, CELL_OPEN) && is_hit(map, windup, from, aim, p))
                cells->at[cells->count++] = p;
    }
}

void missile_path(const Map *map, Point from, Point target, bool pierces, Line *path)
{
    sight_line(map, from, target, pierces ? PLAY_MAX_WIDTH : point_distance(from, target), path);
    for (int i = 0; i < path->count && !pierces; i++)
        if (map_has(map, path->at[i], CELL_TAKEN))
            path->count = i + 1;
}
