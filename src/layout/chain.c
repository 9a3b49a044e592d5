/* chain: the map is divided piece by piece, and each room is joined to the next. */
#include "carve.h"
#include "layouts.h"

/* Neighbouring divisions share their edge line. */
typedef struct {
    Range edges[2]; /* By axis. */
    Axis axis;      /* The cut that parts it from the next division lies across this axis, */
    int line;       /* at this coordinate. */
} Division;

typedef LIST_OF(Division) Divisions;

static Size min_size(Range room_size)
{
    const int side = 2 * (room_size.min + 2) + 2;
    return (Size){side, side};
}

static Rect division_rect(const Division *division)
{
    return rect_of_spans(division->edges[AXIS_X], division->edges[AXIS_Y]);
}

static void append(Site *site, Divisions *divisions, Division division)
{
    LIST_ADD(divisions, division);
    observe(&site->observer, STEP_AREA, rect_grown(division_rect(&division), -1), 0);
}

static void divide(Site *site, Divisions *divisions)
{
    const Range sides = site->options.room_size;
    const int margin = sides.min + 2;
    Division current = {.edges = {{0, site->map.width - 1}, {0, site->map.height - 1}}};
    for (Axis axis = random_axis(site->rng);; axis = other_axis(axis)) {
        const Range edges = current.edges[axis];
        if (edges.max - edges.min < 2 * margin + 1)
            break;
        const int nearest = edges.min + margin;
        current.axis = axis;
        current.line =
            rng_between(site->rng, nearest, min_int(nearest + sides.max, edges.max - margin));
        observe(&site->observer, STEP_CUT,
                cut_rect(division_rect(&current), axis, current.line - edges.min).line, 0);

        Division before = current;
        Division after = current;
        before.edges[axis].max = current.line;
        after.edges[axis].min = current.line;
        const bool keep_before = rng_coin(site->rng);
        append(site, divisions, keep_before ? after : before);
        current = keep_before ? before : after;
    }
    append(site, divisions, current);
}

static Range room_span(Site *site, const Division *division, Axis axis)
{
    const Range sides = site->options.room_size;
    const Range edges = division->edges[axis];
    const int base = edges.max - edges.min - 2;
    const int drawn = rng_between(site->rng, sides.min, max_int(sides.min, base - 1));
    int length = min_int(sides.max, drawn);
    const int start = edges.min + 2 + rng_between(site->rng, 0, max_int(0, base - length - 1));

    /* A wall must stand between the room and a line that may become a corridor. */
    const bool at_border = edges.max == rect_span(map_bounds(&site->map), axis).max;
    if (start + length == edges.max && !at_border)
        length--;
    return (Range){start, start + length - 1};
}

static void place_room(Site *site, const Division *division)
{
    const Range x = room_span(site, division, AXIS_X);
    const Range y = room_span(site, division, AXIS_Y);
    dig_room(site, rect_of_spans(x, y));
}

static void dig_chain(Site *site)
{
    Divisions divisions = {0};
    divide(site, &divisions);
    for (int i = 0; i < divisions.count; i++)
        place_room(site, &divisions.at[i]);
    for (int i = 0; i + 1 < divisions.count; i++)
        join_rooms(site, site->rooms->at[i].box, site->rooms->at[i + 1].box, divisions.at[i].axis,
                   divisions.at[i].line);
    free(divisions.at);
}

const Layout LAYOUT_CHAIN = {.name = "chain",
                             .dig = dig_chain,
                             .min_size = min_size,
                             .room_size = {4, 6},
                             .least_room_side = 4};
