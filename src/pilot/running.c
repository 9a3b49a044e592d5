#include "running.h"

/* Where a corridor goes on, if it does so in just one way. */
static bool follow_corridor(const Map *map, Point at, Direction *direction)
{
    const Point behind = point_beyond(point_step(at, *direction), at);
    int ways = 0;
    for (int next = 0; next < ORTHOGONAL_COUNT; next++) {
        const Point to = point_step(at, (Direction)next);
        if (map_has(map, to, CELL_OPEN) && !point_equal(to, behind)) {
            *direction = (Direction)next;
            ways++;
        }
    }
    return ways == 1 && map_is_corridor(map, point_step(at, *direction));
}

static bool is_beside_doorway(const Map *map, Point at, Direction heading)
{
    const Point behind = point_beyond(point_step(at, heading), at);
    for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
        const Point near = point_step(at, (Direction)direction);
        if (!point_equal(near, behind) && map_has(map, near, CELL_OPEN) &&
            map_is_corridor(map, near))
            return true;
    }
    return false;
}

bool running_goes_on(const Map *map, Point at, Direction *direction)
{
    return map_is_corridor(map, at) ? follow_corridor(map, at, direction)
                                    : !is_beside_doorway(map, at, *direction);
}
