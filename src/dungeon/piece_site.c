/* Finding a site for one set piece.
 *
 * Each try draws an open cell and one of the eight ways to turn and mirror the drawing. The piece
 * is dug into the rock that lies that way, as a side room with a short passage to the cell, or else
 * laid with its mouth on the cell. It is built on trial, and taken up again if floods show that
 * it spoils the floor. In a cave or a maze, a laid piece hollows out the rock that it needs. */
#include "pieces.h"

enum {
    TRIES = 160,
    MAX_TRIALS = 4, /* Each costs floods. */
    MAX_PASSAGE = 2,
    START_MARGIN = 3,
};

enum { TURN_MIRROR = 1, TURN_FLIP = 2, TURN_SIDEWAYS = 4, TURNING_COUNT = 8 };

typedef struct {
    const Builder *builder;
    Floor *floor;
    const Piece *piece;
    FloorPiece placed;
    Rect passage; /* Empty unless it is dug. */
    Room *room;   /* That it is laid in, or NULL. */
    Rng *rng;
} Survey;

Point piece_to_floor(const Piece *piece, const FloorPiece *placed, Point p)
{
    const Rect body = piece->body;
    const int x = (placed->turning & TURN_MIRROR) != 0 ? body.x + body.w - 1 - p.x : p.x - body.x;
    const int y = (placed->turning & TURN_FLIP) != 0 ? body.y + body.h - 1 - p.y : p.y - body.y;
    return (placed->turning & TURN_SIDEWAYS) != 0 ? (Point){placed->box.x + y, placed->box.y + x}
                                                  : (Point){placed->box.x + x, placed->box.y + y};
}

static Point on_floor(const Survey *survey, Point p)
{
    return piece_to_floor(survey->piece, &survey->placed, p);
}

static Rect rect_on_floor(const Survey *survey, Rect rect)
{
    return rect_spanning(on_floor(survey, (Point){rect.x, rect.y}),
                         on_floor(survey, (Point){rect.x + rect.w - 1, rect.y + rect.h - 1}));
}

/* With its shell. */
static Rect whole_on_floor(const Survey *survey)
{
    return rect_on_floor(survey, piece_bounds(survey->piece));
}

static Rect lair_on_floor(const Survey *survey)
{
    return survey->piece->lair.w > 0 ? rect_on_floor(survey, survey->piece->lair) : (Rect){0};
}

/* So many steps out from the mouth, and so many to the side. */
static Point before_mouth(const Survey *survey, int steps, int aside)
{
    const Point mouth = survey->piece->mouth;
    return on_floor(survey, (Point){mouth.x + aside, mouth.y + steps});
}

static bool rect_is_within(Rect inner, Rect outer)
{
    return rect_holds(outer, (Point){inner.x, inner.y}) &&
           rect_holds(outer, (Point){inner.x + inner.w - 1, inner.y + inner.h - 1});
}

static bool has_any(const Map *map, Rect rect, Cell flags)
{
    FOR_EACH_POINT (p, rect)
        if (map_has(map, p, flags))
            return true;
    return false;
}

/* Moves the piece so that `at` is so many steps out from its mouth. False if it then lies off the
 * floor or near the start. */
static bool move_to(Survey *survey, Point at, int steps)
{
    const Rect bounds = map_bounds(&survey->floor->map);
    const Point from = before_mouth(survey, steps, 0);
    Rect *box = &survey->placed.box;
    box->x += at.x - from.x;
    box->y += at.y - from.y;
    return rect_is_within(rect_grown(*box, 1), bounds) &&
           !rect_holds(rect_grown(*box, START_MARGIN), survey->floor->start) &&
           rect_is_within(whole_on_floor(survey), bounds);
}

/* Other pieces and the stairs have CELL_TAKEN. */
static bool is_apart(const Survey *survey)
{
    const Rect whole = whole_on_floor(survey);
    return !has_any(&survey->floor->map, rect_grown(whole, 1), CELL_TAKEN);
}

static void build(const Survey *survey)
{
    const Content *content = survey->builder->content;
    Floor *floor = survey->floor;
    FOR_EACH_POINT (p, piece_bounds(survey->piece)) {
        const PieceCell *cell = piece_cell(survey->piece, p);
        const Point at = on_floor(survey, p);
        *map_cell(&floor->map, at) = cell->open ? CELL_OPEN | CELL_ROOM : 0;
        if (cell->is_exact)
            floor_set_ground(floor, content, at, cell->ground);
        else if (cell->ground != PLAIN_GROUND)
            floor_lay_ground(floor, content, at, cell->ground, survey->rng);
    }
    map_add(&floor->map, survey->passage, CELL_OPEN);
}

/* It touches nothing on its way, and meets no room or doorway side on. */
static bool suits_passage(const Survey *survey, int length)
{
    const Map *map = &survey->floor->map;
    if (has_any(map, rect_spanning(before_mouth(survey, 1, -1), before_mouth(survey, length, 1)),
                CELL_OPEN))
        return false;
    return map_has(map, before_mouth(survey, length + 1, 0), CELL_ROOM) ||
           !(map_has(map, before_mouth(survey, length + 1, -1), CELL_ROOM) ||
             map_has(map, before_mouth(survey, length + 1, 1), CELL_ROOM));
}

static bool can_be_dug(Survey *survey, Point from)
{
    const Map *map = &survey->floor->map;
    for (int length = 1; length <= MAX_PASSAGE; length++) {
        if (!move_to(survey, from, length + 1) || !suits_passage(survey, length))
            return false;
        if (!has_any(map, rect_grown(survey->placed.box, 1), CELL_OPEN) &&
            !has_any(map, whole_on_floor(survey), CELL_OPEN) && is_apart(survey)) {
            survey->passage =
                rect_spanning(before_mouth(survey, 1, 0), before_mouth(survey, length, 0));
            return true;
        }
    }
    return false;
}

static Room *room_around(const Floor *floor, Rect box)
{
    for (int i = 0; i < floor->rooms.count; i++)
        if (rect_is_within(box, floor->rooms.at[i].box))
            return &floor->rooms.at[i];
    return NULL;
}

static bool is_by_a_way_out(const Map *map, Rect room, Point at)
{
    for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
        const Point near = point_step(at, (Direction)direction);
        if (map_has(map, near, CELL_OPEN) &&
            !(map_has(map, near, CELL_ROOM) && rect_holds(room, near)))
            return true;
    }
    return false;
}

/* It takes down no wall of the room, leaves its doorways bare, and leans on its walls for at least
 * a third of its shell. */
static bool suits_room(const Survey *survey, Rect room)
{
    const Map *map = &survey->floor->map;
    int shell = 0;
    int leaning = 0;
    FOR_EACH_POINT (p, piece_bounds(survey->piece)) {
        const PieceCell *cell = piece_cell(survey->piece, p);
        const Point at = on_floor(survey, p);
        const bool in_shell = !rect_holds(survey->piece->body, p);
        const bool is_bare = cell->open && cell->ground == PLAIN_GROUND && cell->holds == 0;
        shell += in_shell;
        if (!cell->open && !map_has(map, at, CELL_OPEN))
            leaning += in_shell;
        else if (!map_has(map, at, CELL_ROOM) || !rect_holds(room, at) ||
                 (!is_bare && is_by_a_way_out(map, room, at)))
            return false;
    }
    return 3 * leaning >= shell;
}

static bool can_be_laid(Survey *survey, Point mouth)
{
    if (!move_to(survey, mouth, 0))
        return false;
    survey->room = room_around(survey->floor, survey->placed.box);
    return (survey->room != NULL ? suits_room(survey, survey->room->box)
                                 : survey->floor->rooms.count == 0) &&
           is_apart(survey);
}

/* Whether a room still reaches each side of its box. */
static bool fills_box(const Map *map, Rect box)
{
    return has_any(map, (Rect){box.x, box.y, box.w, 1}, CELL_ROOM) &&
           has_any(map, (Rect){box.x, box.y + box.h - 1, box.w, 1}, CELL_ROOM) &&
           has_any(map, (Rect){box.x, box.y, 1, box.h}, CELL_ROOM) &&
           has_any(map, (Rect){box.x + box.w - 1, box.y, 1, box.h}, CELL_ROOM);
}

/* All can be reached, and the stairs safely. They still lie in the farther half of the floor. */
static bool is_floor_sound(const Survey *survey)
{
    Floor *floor = survey->floor;
    const Map *map = &floor->map;
    const Flood *flood = &floor->trial;
    const bool is_dead_end = survey->passage.w > 0;
    if ((survey->room != NULL && !fills_box(map, survey->room->box)) ||
        (!is_dead_end && !has_safe_way(floor, lair_on_floor(survey))))
        return false;
    flood_from(&floor->trial, map, floor->start, (FloodRules){0});
    const Rect all = map_as_row(map);
    const int walk = flood->steps[map_index(map, floor->stairs)];
    return flood->count == map_count(map, all, CELL_OPEN) - map_count(map, all, CELL_NO_FOOTING) &&
           2 * walk > flood->steps[flood->order[flood->count - 1]];
}

static bool build_on_trial(const Survey *survey)
{
    Floor *floor = survey->floor;
    const Map *map = &floor->map;
    const Rect whole = whole_on_floor(survey);
    Cell before[MAX_PIECE_WIDTH * MAX_PIECE_HEIGHT] = {0};
    Cell *saved = before;
    FOR_EACH_POINT (p, whole)
        *saved++ = *map_cell(map, p);
    build(survey);
    if (is_floor_sound(survey))
        return true;
    saved = before;
    FOR_EACH_POINT (p, whole) {
        *map_cell(map, p) = *saved++;
        floor->ground[map_index(map, p)] = PLAIN_GROUND;
    }
    map_remove(map, survey->passage, CELL_OPEN);
    return false;
}

/* A dug piece is a room of its own, if the floor has rooms. One that walls stand in is irregular.
 */
static void update_rooms(const Survey *survey)
{
    Floor *floor = survey->floor;
    Room *room = survey->room;
    if (survey->passage.w > 0 && floor->rooms.count > 0) {
        LIST_ADD(&floor->rooms, (Room){survey->placed.box, SHAPE_RECTANGLE});
        room = &floor->rooms.at[floor->rooms.count - 1];
    }
    FOR_EACH_POINT (p, whole_on_floor(survey))
        if (room != NULL && rect_holds(room->box, p) && !map_has(&floor->map, p, CELL_OPEN))
            room->shape = SHAPE_IRREGULAR;
}

static void settle(const Survey *survey)
{
    Floor *floor = survey->floor;
    const Rect box = survey->placed.box;
    map_add(&floor->map, box, CELL_TAKEN);
    map_add(&floor->map, rect_grown(box, 1), CELL_LIT);
    map_add(&floor->map, survey->passage, CELL_LIT | CELL_TAKEN);
    update_rooms(survey);
    const Flood outdated = floor->flood;
    floor->flood = floor->trial;
    floor->trial = outdated;
    floor->walk = floor->flood.steps[map_index(&floor->map, floor->stairs)];
    LIST_ADD(&floor->pieces, survey->placed);
    if (survey->piece->lair.w > 0)
        LIST_ADD(&floor->lairs, (FloorLair){.box = lair_on_floor(survey)});
    observe(&survey->builder->observer, STEP_PIECE, box, survey->placed.id);
}

bool place_piece(const Builder *builder, PieceId id, Rng *rng)
{
    Floor *floor = builder->floor;
    const Piece *piece = &builder->content->pieces[id];
    for (int tries = 0, trials = 0; tries < TRIES && trials < MAX_TRIALS; tries++) {
        const Point at =
            map_point(&floor->map, floor->flood.order[rng_below(rng, floor->flood.count)]);
        const int turning = rng_below(rng, TURNING_COUNT);
        const Rect box = (turning & TURN_SIDEWAYS) != 0
                             ? (Rect){0, 0, piece->body.h, piece->body.w}
                             : (Rect){0, 0, piece->body.w, piece->body.h};
        Survey survey = {builder, floor, piece, {box, id, turning}, .rng = rng};
        if (!can_be_dug(&survey, at) && !can_be_laid(&survey, at))
            continue;
        trials++;
        if (build_on_trial(&survey)) {
            settle(&survey);
            return true;
        }
    }
    return false;
}
