/* streets: the lines that divide the map become its corridors. */
#include "carve.h"
#include "layouts.h"

/* An area holds a room with a wall on each side. */
static int min_area_side(Range room_size)
{
    return room_size.min + 2;
}

static Size min_size(Range room_size)
{
    const int side = 2 * min_area_side(room_size) + 1;
    return (Size){side, side};
}

static void finish_area(Site *site, Rects *areas, Rect area)
{
    LIST_ADD(areas, area);
    observe(&site->observer, STEP_AREA, area, 0);
}

/* Cuts a street across the current area, sets one part aside and goes on with the other. */
static void cut_streets(Site *site, Rects *areas, Rects *streets)
{
    const int least = min_area_side(site->options.room_size);
    Rect current = map_bounds(&site->map);
    for (Axis wanted = random_axis(site->rng);; wanted = other_axis(wanted)) {
        const Axis axis = rect_side(current, wanted) > 2 * least ? wanted : other_axis(wanted);
        const int side = rect_side(current, axis);
        if (side <= 2 * least)
            break;
        const Cut cut = cut_rect(current, axis, rng_between(site->rng, least, side - least - 1));
        map_add(&site->map, cut.line, CELL_OPEN);
        LIST_ADD(streets, cut.line);
        observe(&site->observer, STEP_STREET, cut.line, 0);

        const bool keep_before = rng_coin(site->rng);
        finish_area(site, areas, keep_before ? cut.after : cut.before);
        current = keep_before ? cut.before : cut.after;
    }
    finish_area(site, areas, current);
}

/* Just outside each side of an area lies either a street or the edge of the map. */
static void dig_spur(Site *site, Rect room, Rect area)
{
    const Point centre = rect_centre(room);
    const Point outside[] = {{centre.x, area.y - 1},
                             {area.x + area.w, centre.y},
                             {centre.x, area.y + area.h},
                             {area.x - 1, centre.y}};
    Point ends[COUNT_OF(outside)] = {{0}};
    int count = 0;
    for (int i = 0; i < COUNT_OF(outside); i++)
        if (rect_holds(map_bounds(&site->map), outside[i]))
            ends[count++] = outside[i];
    const Point end = ends[rng_below(site->rng, count)];
    dig_line(site, centre, end);
    observe(&site->observer, STEP_SPUR, rect_spanning(centre, end), 0);
}

/* Every dead end starts at the end of a street. */
static void fill_dead_ends(Site *site, const Rects *streets)
{
    int filled = 0;
    for (int i = 0; i < streets->count; i++) {
        const Rect line = streets->at[i];
        filled += fill_dead_end(&site->map, (Point){line.x, line.y});
        filled += fill_dead_end(&site->map, (Point){line.x + line.w - 1, line.y + line.h - 1});
    }
    observe(&site->observer, STEP_DEAD_ENDS, (Rect){0}, filled);
}

static void dig_streets(Site *site)
{
    Rects areas = {0};
    Rects streets = {0};
    cut_streets(site, &areas, &streets);
    for (int i = 0; i < areas.count; i++) {
        const Rect room = dig_room_within(site, areas.at[i], 0);
        dig_spur(site, room, areas.at[i]);
    }
    fill_dead_ends(site, &streets);
    free(areas.at);
    free(streets.at);
}

const Layout LAYOUT_STREETS = {
    .name = "streets", .dig = dig_streets, .min_size = min_size, .room_size = {3, MAP_MAX_SIDE}};
