/* Finding a site for one set piece.
 *
 * Each try draws an open cell and one of the eight ways to turn and mirror the drawing. The piece
 * is dug into the rock that lies that way, as a side room with a short passage to the cell, or else
 * laid with its mouth on the cell. It is built on trial, and taken up again if floods show that
 * it spoils the floor. In a cave or a maze, a laid piece hollows out the rock that it needs. */
#include "pieces.h"
#include "pose.h"

enum {
    TRIES = 160,
    MAX_TRIALS = 4, /* Each costs floods. */
    MAX_PASSAGE = 2,
    START_MARGIN = 3,
};

typedef struct {
    const Builder *builder;
    Floor *floor;
    const Piece *piece;
    const Pose *pose;
    Point mouth;
    FloorPiece placed;
    Rect passage; /* Empty unless it is dug. */
    Room *room;   /* That it is laid in, or NULL. */
    Rng *rng;
} Survey;

static Point on_floor(const Survey *survey, Point p)
{
    return pose_point(survey->pose, survey->mouth, p);
}

static Rect whole_on_floor(const Survey *survey)
{
    return pose_rect(survey->pose->whole, survey->mouth);
}

static Rect lair_on_floor(const Survey *survey)
{
    return pose_rect(survey->pose->lair, survey->mouth);
}

static bool rect_is_within(Rect inner, Rect outer)
{
    return (inner.x >= outer.x) & (inner.x + inner.w <= outer.x + outer.w) & (inner.y >= outer.y) &
           (inner.y + inner.h <= outer.y + outer.h);
}

static bool has_any(const Map *map, Rect rect, Cell flags)
{
    FOR_EACH_POINT (p, rect)
        if (map_has(map, p, flags))
            return true;
    return false;
}

/* False if the piece then lies off the floor or near the start. */
static bool move_to(Survey *survey, Point mouth)
{
    const Rect bounds = map_bounds(&survey->floor->map);
    const Rect box = pose_rect(survey->pose->box, mouth);
    survey->mouth = mouth;
    survey->placed.box = box;
    return rect_is_within(rect_grown(box, 1), bounds) &&
           rect_is_within(whole_on_floor(survey), bounds) &&
           !rect_holds(rect_grown(box, START_MARGIN), survey->floor->start);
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

/* The flags of a cell and of those on either side of it, together. */
static Cell flags_abreast(const Survey *survey, Point p)
{
    const Map *map = &survey->floor->map;
    const Cell *cell = map_cell(map, p);
    const int aside = map_index(map, survey->pose->aside);
    return cell[-aside] | *cell | cell[aside];
}

/* Its passage touches nothing on the way, and meets no room or doorway side on. */
static bool can_be_dug(Survey *survey, Point from)
{
    const Map *map = &survey->floor->map;
    const Pose *pose = survey->pose;
    for (int length = 1; length <= MAX_PASSAGE; length++) {
        const Point end = pose_step(pose, from, -length, 0);
        if ((flags_abreast(survey, end) & CELL_OPEN) != 0 ||
            (flags_abreast(survey, from) & ~*map_cell(map, from) & CELL_ROOM) != 0 ||
            !move_to(survey, pose_step(pose, end, -1, 0)))
            return false;
        if (!has_any(map, rect_grown(survey->placed.box, 1), CELL_OPEN) &&
            !has_any(map, whole_on_floor(survey), CELL_OPEN) && is_apart(survey)) {
            survey->passage = rect_spanning(pose_step(pose, from, -1, 0), end);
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

/* Whether at least a third of its shell is wall already. */
static bool leans_on_walls(const Survey *survey)
{
    const Map *map = &survey->floor->map;
    const Rect whole = whole_on_floor(survey);
    const Rect box = survey->placed.box;
    const int shell = whole.w * whole.h - box.w * box.h;
    const int open = map_count(map, whole, CELL_OPEN) - map_count(map, box, CELL_OPEN);
    return 3 * (shell - open) >= shell;
}

/* It takes down no wall of the room, and leaves its doorways bare. */
static bool suits_room(const Survey *survey, Rect room)
{
    const Map *map = &survey->floor->map;
    FOR_EACH_POINT (p, piece_bounds(survey->piece)) {
        const PieceCell *cell = piece_cell(survey->piece, p);
        const Point at = on_floor(survey, p);
        const bool is_bare = cell->open && cell->ground == PLAIN_GROUND && cell->holds == 0;
        if ((cell->open || map_has(map, at, CELL_OPEN)) &&
            (!map_has(map, at, CELL_ROOM) || !rect_holds(room, at) ||
             (!is_bare && is_by_a_way_out(map, room, at))))
            return false;
    }
    return true;
}

static bool can_be_laid(Survey *survey, Point mouth)
{
    const Floor *floor = survey->floor;
    if (floor->rooms.count == 0)
        return move_to(survey, mouth) && is_apart(survey);
    if (!map_has(&floor->map, mouth, CELL_ROOM) || !move_to(survey, mouth))
        return false;
    survey->room = room_around(floor, survey->placed.box);
    return survey->room != NULL && leans_on_walls(survey) &&
           suits_room(survey, survey->room->box) && is_apart(survey);
}

/* Whether a room still reaches each side of its box. */
static bool fills_box(const Map *map, Rect box)
{
    return has_any(map, (Rect){box.x, box.y, box.w, 1}, CELL_ROOM) &&
           has_any(map, (Rect){box.x, box.y + box.h - 1, box.w, 1}, CELL_ROOM) &&
           has_any(map, (Rect){box.x, box.y, 1, box.h}, CELL_ROOM) &&
           has_any(map, (Rect){box.x + box.w - 1, box.y, 1, box.h}, CELL_ROOM);
}

/* The cells of the piece's site that can be stood on. */
static int count_footholds(const Survey *survey)
{
    const Map *map = &survey->floor->map;
    const Rect whole = whole_on_floor(survey);
    return map_count(map, whole, CELL_OPEN) - map_count(map, whole, CELL_NO_FOOTING) +
           map_count(map, survey->passage, CELL_OPEN);
}

/* All `footholds` of the floor can be reached, and the stairs safely. They still lie in its farther
 * half. */
static bool is_floor_sound(const Survey *survey, int footholds)
{
    Floor *floor = survey->floor;
    const Map *map = &floor->map;
    const Flood *flood = &floor->trial;
    const bool is_dead_end = survey->passage.w > 0;
    if ((survey->room != NULL && !fills_box(map, survey->room->box)) ||
        (!is_dead_end && !has_safe_way(floor, lair_on_floor(survey))))
        return false;
    flood_from(&floor->trial, map, floor->start, (FloodRules){0});
    const int walk = flood->steps[map_index(map, floor->stairs)];
    return flood->count == footholds && 2 * walk > flood->steps[flood->order[flood->count - 1]];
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
    const int elsewhere = floor->flood.count - count_footholds(survey);
    build(survey);
    if (is_floor_sound(survey, elsewhere + count_footholds(survey)))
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
    Pose poses[TURNING_COUNT];
    for (int turning = 0; turning < TURNING_COUNT; turning++)
        poses[turning] = pose_of(piece, turning);
    for (int tries = 0, trials = 0; tries < TRIES && trials < MAX_TRIALS; tries++) {
        const Point at =
            map_point(&floor->map, floor->flood.order[rng_below(rng, floor->flood.count)]);
        const int turning = rng_below(rng, TURNING_COUNT);
        Survey survey = {
            builder,   floor, piece, &poses[turning], .placed = {.id = id, .turning = turning},
            .rng = rng};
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
