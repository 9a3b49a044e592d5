/* The floor, as the hero knows it. */
#include "board.h"
#include "view/foresight.h"

/* A lit room looks the same from anywhere in it, so a step there repaints nothing. */
static Shade shade_at(const View *view, Point p)
{
    if (view_has(view, p, CELL_LIT))
        return SHADE_LIT;
    if (view_sight_has(view, p, SIGHT_GLOWS))
        return SHADE_FIRELIT;
    if (point_within(p, view->hero.at, 1))
        return SHADE_TORCH_NEAR;
    return point_within(p, view->hero.at, 2) ? SHADE_TORCH_MIDDLE : SHADE_TORCH_FAR;
}

/* About one cell in three, in no pattern that the eye finds. */
static bool has_grain(Point p)
{
    return (p.x * p.x * 7 + p.y * p.y * 13 + p.x * p.y * 5 + p.x) % 17 < 6;
}

/* Of a cell that the hero knows. */
static Spot terrain_at(const Board *board, Palette palette, Point p)
{
    const View *view = board->view;
    const Ground *ground = view_ground(view, p);
    const bool open = view_has(view, p, CELL_OPEN);
    const bool is_plain = ground->first == PLAIN_GROUND;
    Spot spot = {.code = !open      ? wall_glyph(board->unicode)
                         : is_plain ? floor_glyph(board->unicode)
                                    : (wchar_t)ground->glyph,
                 .style = ground_style(ground)};
    if (!view_sees(view, p)) {
        spot.style = (Style){INK_REMEMBERED, 0};
        spot.paper.surface = open ? SURFACE_REMEMBERED_FLOOR : SURFACE_REMEMBERED_WALL;
        if (!is_plain)
            spot.paper = (Paper){SURFACE_REMEMBERED_GROUND, .hue = (uint8_t)ground->colour};
    } else if (is_plain) {
        spot.paper = (Paper){open ? SURFACE_FLOOR : SURFACE_WALL, (uint8_t)palette,
                             (uint8_t)shade_at(view, p), false};
    } else {
        spot.paper = ground_paper(ground, shade_at(view, p));
        spot.paper.grain = has_grain(p);
    }
    return spot;
}

static void draw_terrain(const Board *board, Canvas *canvas)
{
    const View *view = board->view;
    const Palette palette = content_stretch(view->content, view->depth)->palette;
    const Rect window = camera_cells(&board->camera, view->size);
    canvas_lay(canvas, board->panes.map, (Paper){.surface = SURFACE_UNKNOWN});
    FOR_EACH_POINT (p, window)
        if (view_knows(view, p))
            *canvas_spot(canvas, camera_to_screen(&board->camera, p)) =
                terrain_at(board, palette, p);
}

static Style thing_style(const View *view, Point p, Colour colour)
{
    /* The floor of a run that is over is shown whole, to be read. */
    return view_sees(view, p) || view->ending != ENDING_NONE ? (Style){(uint8_t)colour, 0} : FAINT;
}

/* Ground in a lair keeps its glyph. */
static void draw_lair(const Board *board, Canvas *canvas, const Lair *lair)
{
    const View *view = board->view;
    FOR_EACH_POINT (p, lair->box) {
        if (!view_has(view, p, CELL_OPEN))
            continue;
        const bool is_plain = view_ground(view, p)->first == PLAIN_GROUND;
        const Style style = {view_sees(view, p) ? INK_GROUND : INK_REMEMBERED, 0};
        (is_plain ? board_mark : board_trace)(board, canvas, p, GLYPH_LAIR, style);
        if (view_sees(view, p))
            board_lay(board, canvas, p,
                      (Paper){is_plain ? SURFACE_STREWN : SURFACE_WASH, COLOUR_MAGENTA,
                              (uint8_t)shade_at(view, p), false});
    }
}

/* Whoever stands in fire is marked too, since they hide it. */
static void draw_coming_fire(const Board *board, Canvas *canvas)
{
    const View *view = board->view;
    const Rect window = camera_cells(&board->camera, view->size);
    FOR_EACH_POINT (p, window) {
        const Ground *ground = view_ground(view, p);
        if (ground->first != PLAIN_GROUND && foresee_fire(view, p) &&
            (ground->burns || view_has(view, p, CELL_TAKEN) || point_equal(p, view->hero.at)))
            board_highlight(board, canvas, p, GLYPH_DANGER, bold(COLOUR_ORANGE));
    }
}

void draw_floor(const Board *board, Canvas *canvas)
{
    const View *view = board->view;
    draw_terrain(board, canvas);
    for (const Lair *lair = view->lairs; lair < view->lairs + view->lair_count; lair++)
        draw_lair(board, canvas, lair);
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        board_mark(board, canvas, loot->at, (wchar_t)class_glyph(loot->item.class),
                   thing_style(view, loot->at, item_colour(view->content, &loot->item)));
    if (view->knows_stairs)
        board_mark(board, canvas, view->stairs, GLYPH_STAIRS,
                   bold(view->locked ? COLOUR_RED : COLOUR_YELLOW));
    for (const SeenCreature *monster = view->monsters;
         monster < view->monsters + view->monster_count; monster++) {
        const Species *species = view_species(view, monster);
        board_mark(board, canvas, monster->at, (wchar_t)species->glyph, bold(species->colour));
    }
    board_mark(board, canvas, view->hero.at, GLYPH_HERO,
               view_health_is_low(view) ? bold(COLOUR_RED) : STRONG);
    draw_coming_fire(board, canvas);
    for (int i = 0; i < view->danger_count; i++)
        board_highlight(board, canvas, view->danger[i], GLYPH_DANGER, bold(COLOUR_RED));
}
