/* --shapes: a room loses cells from its four corners. Its middle row and column stay whole, so it
 * stays in one piece, and a way in that is dug straight on is sure to reach it. */
#include "carve.h"
#include "passes.h"

enum { CORNER_COUNT = 4 };

/* The most that a corner may lose. */
static Size corner_size(Rect box)
{
    return (Size){(box.w - 1) / 2, (box.h - 1) / 2};
}

/* Walls up `length` cells of the row that is `row` rows in from a corner. */
static void trim_row(const Map *map, Rect box, int corner, int row, int length)
{
    const int x = corner % 2 == 0 ? box.x : box.x + box.w - length;
    const int y = corner / 2 == 0 ? box.y + row : box.y + box.h - 1 - row;
    set_cells(map, (Rect){x, y, length, 1}, 0);
}

/* Whether the centre of a cell, counted from a corner, is outside the ellipse that fits the box. */
static bool is_outside_ellipse(Rect box, int column, int row)
{
    const int64_t x = (int64_t)(box.w - 1 - 2 * column) * box.h;
    const int64_t y = (int64_t)(box.h - 1 - 2 * row) * box.w;
    const int64_t radius = (int64_t)box.w * box.h;
    return x * x + y * y > radius * radius;
}

static void make_round(Site *site, Rect box)
{
    const Size most = corner_size(box);
    for (int row = 0; row < most.height; row++) {
        int length = row == 0 ? 1 : 0; /* Even the smallest room loses its corners. */
        while (length < most.width && is_outside_ellipse(box, length, row))
            length++;
        for (int corner = 0; corner < CORNER_COUNT; corner++)
            trim_row(&site->map, box, corner, row, length);
    }
}

/* Each corner loses a ragged flight of steps. One of them is sure to lose something. */
static void make_irregular(Site *site, Rect box)
{
    const Size most = corner_size(box);
    const int sure = rng_below(site->rng, CORNER_COUNT);
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        const int rows = rng_between(site->rng, divide_up(most.height, 2), most.height);
        int length = rng_between(site->rng, corner == sure ? 1 : 0, most.width);
        for (int row = 0; row < rows && length > 0; row++) {
            trim_row(&site->map, box, corner, row, length);
            length -= rng_between(site->rng, 0, divide_up(2 * length, rows - row + 1));
        }
    }
}

static void extend_doorways(Site *site, Rect box)
{
    const Map *map = &site->map;
    for (Direction side = NORTH; side <= WEST; side++) {
        const Rect wall = room_wall(box, side);
        const int along = wall.w > 1 ? 1 : map->width;
        const int inward = map_index(map, point_step((Point){0, 0}, turned(side, 2)));
        Cell *door = map_cell(map, (Point){wall.x, wall.y});
        for (int left = wall.w * wall.h; left > 0; left--, door += along) {
            if ((*door & CELL_OPEN) == 0)
                continue;
            for (Cell *cell = door; (*cell & CELL_ROOM) == 0; cell += inward)
                *cell |= CELL_OPEN;
        }
    }
}

void shape_rooms(Site *site)
{
    const Shape asked = site->options.shapes;
    if (asked == SHAPE_RECTANGLE)
        return;
    for (int i = 0; i < site->rooms->count; i++) {
        Room *room = &site->rooms->at[i];
        room->shape = asked == SHAPE_MIXED ? (Shape)rng_below(site->rng, SHAPE_MIXED) : asked;
        if (room->shape == SHAPE_RECTANGLE)
            continue;
        if (room->shape == SHAPE_ROUND)
            make_round(site, room->box);
        else
            make_irregular(site, room->box);
        extend_doorways(site, room->box);
        observe(&site->observer, STEP_SHAPE, room->box, (int)room->shape);
    }
}
