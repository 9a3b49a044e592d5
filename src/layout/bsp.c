/* bsp: both parts of every cut are cut again, and one corridor crosses each cut. */
#include "layouts.h"
#include "partition.h"

enum { ROOM_FILL_PERCENT = 70 };

/* A part holds a room with a wall on each side. */
static Range part_sides(Range room_size)
{
    const int least = room_size.min + 2;
    return (Range){least, max_int(room_size.max + 2, 2 * least)};
}

static Size min_size(Range room_size)
{
    const int side = 2 * part_sides(room_size).min + 1;
    return (Size){side, side};
}

/* The whole part that is nearest to a point, among those that part `index` was cut into. */
static int nearest_part(const Part *parts, int index, Point p)
{
    const int coordinates[] = {[AXIS_X] = p.x, [AXIS_Y] = p.y};
    while (!part_is_whole(&parts[index]))
        index = parts[index].before + (coordinates[parts[index].axis] > parts[index].line);
    return index;
}

/* Joins the two rooms that face each other at some point of the cut. Each side of a room faces
 * just one cut, so no two corridors meet. */
static void cross_cut(Site *site, const Part *parts, const Part *part, const Rect *rooms)
{
    const int along = rng_in(site->rng, rect_span(part->area, other_axis(part->axis)));
    const Point crossing = point_on(part->axis, part->line, along);
    join_rooms(site, rooms[nearest_part(parts, part->before, crossing)],
               rooms[nearest_part(parts, part->before + 1, crossing)], part->axis, part->line);
}

static void dig_bsp(Site *site)
{
    Partition tree = partition(site, map_bounds(&site->map), part_sides(site->options.room_size));
    const Part *parts = tree.parts.at;
    Rect *rooms = reallocate(NULL, (size_t)tree.parts.count, sizeof *rooms); /* By part. */
    for (int i = 0; i < tree.whole.count; i++) {
        const int index = tree.whole.at[i];
        rooms[index] = dig_room_within(site, parts[index].area, ROOM_FILL_PERCENT);
    }
    for (int i = tree.cut.count - 1; i >= 0; i--)
        cross_cut(site, parts, &parts[tree.cut.at[i]], rooms);
    free(rooms);
    partition_free(&tree);
}

const Layout LAYOUT_BSP = {
    .name = "bsp", .dig = dig_bsp, .min_size = min_size, .room_size = {3, 16}};
