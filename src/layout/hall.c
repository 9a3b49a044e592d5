/* hall: one great room, with ranks of pillars round a clearing. */
#include "carve.h"
#include "layouts.h"

enum { FALLEN_PERCENT = 10, CELLS_TO_A_STONE = 150 };

/* The order that one hall's pillars keep. */
typedef struct {
    Size pillar;
    Size pitch;
    bool staggered; /* Every second rank stands half a pitch lower. */
    int bay_depth;  /* 0 for plain walls. */
    Rect clearing;
} Colonnade;

static Size min_size(Range room_size)
{
    (void)room_size;
    return (Size){13, 9};
}

static void dig_hall(Site *site)
{
    const Rect inside = rect_grown(map_bounds(&site->map), -1);
    const int x = rng_between(site->rng, 0, inside.w / 16);
    const int y = rng_between(site->rng, 0, inside.h / 16);
    dig_room(site, (Rect){inside.x + x, inside.y + y, inside.w - 2 * x, inside.h - 2 * y});
}

/* A nave from end to end, a crossing from side to side, or a court in the middle. */
static Rect choose_clearing(Rng *rng, Rect hall)
{
    static const Size TWELFTHS[] = {{12, 2}, {2, 12}, {4, 4}};
    const Size share = TWELFTHS[rng_below(rng, COUNT_OF(TWELFTHS))];
    const int x = hall.w * (12 - share.width) / 24;
    const int y = hall.h * (12 - share.height) / 24;
    return (Rect){hall.x + x, hall.y + y, hall.w - 2 * x, hall.h - 2 * y};
}

static Colonnade choose_colonnade(Rng *rng, Rect hall)
{
    static const Size PILLARS[] = {{1, 1}, {2, 1}, {3, 1}, {2, 2}, {3, 2}};
    Colonnade order = {.pillar = PILLARS[rng_below(rng, COUNT_OF(PILLARS))]};
    order.pitch.width = order.pillar.width + rng_between(rng, 2, 5);
    order.pitch.height = order.pillar.height + 2;
    order.staggered = rng_coin(rng);
    order.bay_depth = rng_between(rng, 0, min_int(3, hall.h / 6));
    order.clearing = choose_clearing(rng, hall);
    return order;
}

/* Where the first pillar stands if as many as fit are centred, with a way past at each end. */
static int first_place(Range span, int pillar, int pitch)
{
    return span.min + 1 + (span.max - span.min - 1 - pillar) % pitch / 2;
}

/* A pillar cuts nothing off, whatever the hall's shape, if there is a way round it. */
static bool raise_pillar(Site *site, Rect pillar, Rect way_round)
{
    if (map_count(&site->map, way_round, CELL_OPEN) < way_round.w * way_round.h)
        return false;
    set_cells(&site->map, pillar, 0);
    return true;
}

/* They stand against the north and south walls, and make bays between them. */
static int raise_buttresses(Site *site, Rect rank, int depth)
{
    const Rect north = {rank.x, rank.y, rank.w, depth};
    const Rect south = {rank.x, rank.y + rank.h - depth, rank.w, depth};
    return raise_pillar(site, north, (Rect){north.x - 1, north.y, north.w + 2, depth + 1}) +
           raise_pillar(site, south, (Rect){south.x - 1, south.y - 1, south.w + 2, depth + 1});
}

static void raise_rank(Site *site, const Colonnade *order, Rect rank, bool dropped)
{
    const int height = order->pillar.height;
    const int pitch = order->pitch.height;
    const Range span = {rank.y + order->bay_depth, rank.y + rank.h - 1 - order->bay_depth};
    int raised = order->bay_depth > 0 ? raise_buttresses(site, rank, order->bay_depth) : 0;
    int y = first_place(span, height, pitch) + (dropped ? pitch / 2 : 0);
    for (; y + height <= span.max; y += pitch) {
        const Rect pillar = {rank.x, y, rank.w, height};
        if (!rect_holds(order->clearing, rect_centre(pillar)) &&
            !rng_percent(site->rng, FALLEN_PERCENT))
            raised += raise_pillar(site, pillar, rect_grown(pillar, 1));
    }
    if (raised > 0)
        observe(&site->observer, STEP_PILLARS, rank, raised);
}

static void raise_pillars(Site *site, Rect hall)
{
    const Colonnade order = choose_colonnade(site->rng, hall);
    const Range span = rect_span(hall, AXIS_X);
    const int width = order.pillar.width;
    int x = first_place(span, width, order.pitch.width);
    for (bool dropped = false; x + width <= span.max; x += order.pitch.width) {
        raise_rank(site, &order, (Rect){x, hall.y, width, hall.h}, dropped);
        dropped = order.staggered && !dropped;
    }
}

static void drop_stones(Site *site, Rect hall)
{
    int dropped = 0;
    for (int tries = hall.w * hall.h / CELLS_TO_A_STONE; tries > 0; tries--) {
        const Point p = rng_point(site->rng, hall);
        dropped += raise_pillar(site, rect_around(p, 0), rect_around(p, 1));
    }
    if (dropped > 0)
        observe(&site->observer, STEP_STONES, (Rect){0}, dropped);
}

static void furnish_hall(Site *site)
{
    const Rect hall = site->rooms->at[0].box;
    raise_pillars(site, hall);
    drop_stones(site, hall);
}

const Layout LAYOUT_HALL = {.name = "hall",
                            .dig = dig_hall,
                            .furnish = furnish_hall,
                            .min_size = min_size,
                            .room_size = {LEAST_ROOM_SIDE, MAP_MAX_SIDE}};
