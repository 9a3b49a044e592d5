#include "forms.h"

#include "builder.h"

enum {
    LEAST_PATCH = 6,
    LEAST_PIT = 4,
    LONGEST_ARM = 14, /* Of a band, from its site. */
    BRIDGE_EVERY = 7,
};

/* The point must be inside the map. */
static bool is_free(const Outline *outline, Point p)
{
    return (*map_cell(&outline->notes, p) & (outline->barred | NOTE_MARKED)) == 0;
}

static bool is_room(const Outline *outline, Point p)
{
    return map_has(&outline->floor->map, p, CELL_ROOM);
}

static void mark(Outline *outline, Point p)
{
    if (outline->count == MAX_OUTLINE)
        return;
    outline->cells[outline->count++] = p;
    *map_cell(&outline->notes, p) |= NOTE_MARKED;
}

bool outline_cell(Outline *outline, Point site)
{
    if (rect_holds(map_bounds(&outline->notes), site) && is_free(outline, site))
        mark(outline, site);
    return outline->count > 0;
}

void outline_clear(Outline *outline)
{
    while (outline->count > 0)
        *map_cell(&outline->notes, outline->cells[--outline->count]) &= (Cell)~NOTE_MARKED;
}

/* Two doors in a row would be one too many. */
static bool is_near_door(const Outline *outline, Point p)
{
    for (int i = 0; i < outline->count; i++)
        if (point_distance(outline->cells[i], p) <= 1)
            return true;
    return false;
}

static bool mark_doors(Outline *outline)
{
    const Floor *floor = outline->floor;
    if (floor->rooms.count < 2)
        return false;
    const Rect walls =
        rect_grown(floor->rooms.at[rng_below(outline->rng, floor->rooms.count)].box, 1);
    if (walls.w * walls.h > SCREEN_MAP_WIDTH * SCREEN_MAP_HEIGHT)
        return false;
    FOR_EACH_POINT (p, walls)
        if (is_doorway(&floor->map, p) && is_free(outline, p) && !is_near_door(outline, p))
            mark(outline, p);
    return outline->count > 0;
}

typedef struct {
    Point centre;
    int across, down; /* Its radii, less a half. */
} Oval;

static bool oval_holds(Oval oval, Point p)
{
    const int width = 2 * oval.across + 1;
    const int height = 2 * oval.down + 1;
    const int x = 2 * (p.x - oval.centre.x) * height;
    const int y = 2 * (p.y - oval.centre.y) * width;
    return x * x + y * y < width * width * height * height;
}

static bool has_ledge(const Outline *outline, Point p)
{
    return map_count(&outline->floor->map, rect_around(p, 1), CELL_ROOM) == 9;
}

/* Two ovals that overlap, filled from the site so that the blot leaks through no wall. They are
 * wide, because a terminal's cells are tall. One that starts in a room stays in it. */
static bool mark_blot(Outline *outline, Point site, bool keeps_ledge)
{
    if (!is_free(outline, site) || (keeps_ledge && !has_ledge(outline, site)))
        return false;
    Rng *rng = outline->rng;
    const bool in_room = is_room(outline, site);
    Oval body = {.centre = site};
    body.across = keeps_ledge ? rng_between(rng, 1, 3) : rng_between(rng, 3, 4);
    body.down = keeps_ledge ? 1 : rng_between(rng, in_room ? 1 : 2, 2);
    const Oval lobe = {rng_point(rng, (Rect){site.x - 2, site.y - 1, 5, 3}), 2, 1};

    mark(outline, site);
    for (int i = 0; i < outline->count; i++) {
        for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
            const Point p = point_step(outline->cells[i], (Direction)direction);
            if (is_free(outline, p) && (!in_room || is_room(outline, p)) &&
                (oval_holds(body, p) || oval_holds(lobe, p)) &&
                (!keeps_ledge || has_ledge(outline, p)))
                mark(outline, p);
        }
    }
    return outline->count >= (keeps_ledge ? LEAST_PIT : LEAST_PATCH);
}

typedef struct {
    Direction side; /* Across it. */
    int width;
    bool bridged;
} Band;

/* Marks the band's cells from `edge` across, if there are at least `least`. False, with none
 * marked, where it has to end. */
static bool mark_slice(Outline *outline, Band band, Point edge, int least)
{
    Point p = edge;
    int room_cells = 0;
    for (int i = 0; i < band.width; i++, p = point_step(p, band.side)) {
        if (is_room(outline, p) && !is_free(outline, p))
            return false;
        room_cells += is_room(outline, p);
    }
    if (room_cells < least)
        return false;
    p = edge;
    for (int i = 0; i < band.width; i++, p = point_step(p, band.side))
        if (is_room(outline, p))
            mark(outline, p);
    return true;
}

static Direction opposite(Direction direction)
{
    return (Direction)(((int)direction + 2) % ORTHOGONAL_COUNT);
}

/* Half of a band, which leans one way as it goes. It runs straight at a bridge. Returns its
 * length. */
static int mark_arm(Outline *outline, Band band, Point edge, Direction heading, Direction lean)
{
    int length = 0;
    while (length < LONGEST_ARM) {
        edge = point_step(edge, heading);
        const int from_bridge = (length + 1) % BRIDGE_EVERY;
        if ((!band.bridged || from_bridge > 1) && rng_below(outline->rng, 3) == 0)
            edge = point_step(edge, lean);
        /* A scrap beyond a bridge would be only a speck. */
        const int least = band.bridged && from_bridge == 1 ? band.width : 1;
        if (band.bridged && from_bridge == 0 ? !is_room(outline, edge)
                                             : !mark_slice(outline, band, edge, least))
            break;
        length++;
    }
    return length;
}

/* Whether there is room to stand and fight on the bank that lies this way. */
static bool has_bank(const Outline *outline, Point from, Direction side, int distance)
{
    for (int i = 0; i < distance; i++) {
        from = point_step(from, side);
        if (!is_room(outline, from))
            return false;
    }
    return true;
}

static bool mark_band(Outline *outline, Point site, bool bridged)
{
    const bool runs_down = rng_below(outline->rng, 4) != 0;
    const Direction heading = runs_down ? SOUTH : EAST;
    Band band = {runs_down ? EAST : SOUTH, 2, bridged};
    if (runs_down && rng_below(outline->rng, 3) == 0)
        band.width = 3;
    if (!is_room(outline, site) || !is_free(outline, site) ||
        !has_bank(outline, site, opposite(band.side), 2) ||
        !has_bank(outline, site, band.side, band.width + 1) ||
        (!bridged && !mark_slice(outline, band, site, 1)))
        return false;
    const Direction lean = rng_coin(outline->rng) ? band.side : opposite(band.side);
    const int ahead = mark_arm(outline, band, site, heading, lean);
    const int behind = mark_arm(outline, band, site, opposite(heading), opposite(lean));
    return ahead > 0 && behind > 0;
}

/* Three cells in a room, and one in a corridor. */
static bool mark_row(Outline *outline, Point site)
{
    if (!is_free(outline, site))
        return false;
    mark(outline, site);
    if (!is_room(outline, site))
        return true;
    const Direction along = rng_below(outline->rng, 3) == 0 ? EAST : SOUTH;
    const Point ends[] = {point_step(site, along), point_step(site, opposite(along))};
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (is_room(outline, ends[i]) && is_free(outline, ends[i]))
            mark(outline, ends[i]);
    return outline->count > 1;
}

bool outline_form(Outline *outline, Form form, Point site)
{
    switch (form) {
    case FORM_DOORS:
        return mark_doors(outline);
    case FORM_PATCH:
    case FORM_PIT:
        return mark_blot(outline, site, form == FORM_PIT);
    case FORM_STREAM:
    case FORM_RIFT:
        return mark_band(outline, site, form == FORM_RIFT);
    case FORM_ROW:
        return mark_row(outline, site);
    case FORM_COUNT:
        break;
    }
    return false;
}
