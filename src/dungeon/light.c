/* Rooms and their walls are lit, unless they are dark. Caverns have pools of light. */
#include "builder.h"
#include "map/sight.h"

enum { CELLS_TO_A_POOL = 50, POOL_RADIUS = 4 };

static void light_room(const Map *map, const Room *room)
{
    if (room->shape == SHAPE_RECTANGLE)
        map_add(map, rect_grown(room->box, 1), CELL_LIT);
    else
        map_surround(map, room->box, CELL_ROOM, CELL_LIT);
}

static void light_caverns(const Floor *floor, int dark, Rng *rng)
{
    const Flood *flood = &floor->flood;
    for (int pools = flood->count / CELLS_TO_A_POOL * (100 - dark) / 100; pools > 0; pools--) {
        const Point centre = map_point(&floor->map, flood->order[rng_below(rng, flood->count)]);
        if (map_has(&floor->map, centre, CELL_ROOM))
            sight_cast(&floor->map, centre, POOL_RADIUS, floor->map.cells, CELL_LIT);
    }
}

void light_floor(const Builder *builder, const Room *house)
{
    const Floor *floor = builder->floor;
    Rng rng = builder_stream(builder, STREAM_LIGHT);
    const bool unlit = builder->content->twists[floor->twist].unlit;
    for (int i = 0; i < floor->rooms.count; i++) {
        const Room *room = &floor->rooms.at[i];
        const bool dark = rng_percent(&rng, builder->plan->dark);
        /* The hero must be able to see what is near on arrival, and what a house holds. */
        if (room == house || (!unlit && (!dark || rect_holds(room->box, floor->start))))
            light_room(&floor->map, room);
    }
    if (unlit)
        sight_cast(&floor->map, floor->start, POOL_RADIUS, floor->map.cells, CELL_LIT);
    else if (floor->rooms.count == 0)
        light_caverns(floor, builder->plan->dark, &rng);
    observe(&builder->observer, STEP_LIGHT, (Rect){0}, 0);
}
