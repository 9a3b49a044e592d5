/* suite: the cuts stay as walls, each part is all room, and gaps lead from one to the next. */
#include "layouts.h"
#include "partition.h"

/* A longer wall gets more gaps, and each after the first makes a loop. */
enum { WALL_TO_A_GAP = 13 };

static Size min_size(Range room_size)
{
    const int side = 2 * room_size.min + 3;
    return (Size){side, side};
}

/* As much of the map as rooms of the wanted sides can fill exactly. */
static Range outline_span(const Site *site, Axis axis)
{
    const int side = rect_side(map_bounds(&site->map), axis);
    int length = side - 2;
    while (!can_be_partitioned(length, site->options.room_size))
        length--;
    const int start = (side - length) / 2;
    return (Range){start, start + length - 1};
}

static bool lies_between_rooms(const Map *map, const Part *part, int along)
{
    return map_has(map, point_on(part->axis, part->line - 1, along), CELL_ROOM) &&
           map_has(map, point_on(part->axis, part->line + 1, along), CELL_ROOM);
}

/* Other walls meet this one at least four cells apart on each side, so any three cells in a row
 * have a place for a gap. */
static void open_gap(Site *site, const Part *part, Range stretch)
{
    int along = rng_in(site->rng, stretch);
    while (!lies_between_rooms(&site->map, part, along))
        along = along < stretch.max ? along + 1 : stretch.min;
    const Point gap = point_on(part->axis, part->line, along);
    dig_line(site, gap, gap);
    observe(&site->observer, STEP_GAP, rect_around(gap, 0), 0);
}

static void open_gaps(Site *site, const Part *part)
{
    const Range wall = rect_span(part->area, other_axis(part->axis));
    const int length = wall.max - wall.min + 1;
    const int gaps = divide_up(length, max_int(WALL_TO_A_GAP, 2 * site->options.room_size.min));
    for (int i = 0; i < gaps; i++) {
        /* The cell before each later stretch is left out, so that no two gaps touch. */
        const int first = wall.min + length * i / gaps + (i > 0);
        open_gap(site, part, (Range){first, wall.min + length * (i + 1) / gaps - 1});
    }
}

static void dig_suite(Site *site)
{
    const Rect outline = rect_of_spans(outline_span(site, AXIS_X), outline_span(site, AXIS_Y));
    Partition tree = partition(site, outline, site->options.room_size);
    for (int i = 0; i < tree.whole.count; i++)
        dig_room(site, tree.parts.at[tree.whole.at[i]].area);
    for (int i = tree.cut.count - 1; i >= 0; i--)
        open_gaps(site, &tree.parts.at[tree.cut.at[i]]);
    partition_free(&tree);
}

const Layout LAYOUT_SUITE = {
    .name = "suite", .dig = dig_suite, .min_size = min_size, .room_size = {4, 14}};
