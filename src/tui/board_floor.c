/* The floor, as the hero knows it. */
#include "board.h"
#include "view/foresight.h"

static Style bright_style(const View *view, Palette palette, Cell cell, Point p)
{
    if ((cell & CELL_LIT) != 0)
        return (cell & CELL_OPEN) != 0 ? PLAIN : terrain_style(palette, SHADE_LIT);
    if (point_within(p, view->hero.at, 1))
        return terrain_style(palette, SHADE_TORCH_NEAR);
    return terrain_style(palette,
                         point_within(p, view->hero.at, 2) ? SHADE_TORCH_MIDDLE : SHADE_TORCH_FAR);
}

static void draw_terrain(const Board *board, Canvas *canvas)
{
    const View *view = board->view;
    const Palette palette = content_stretch(view->content, view->depth)->palette;
    const wchar_t wall = wall_glyph(board->unicode);
    const wchar_t floor = floor_glyph(board->unicode);
    const Rect window = camera_cells(&board->camera, view->size);
    for (int y = window.y; y < window.y + window.h; y++) {
        Spot *spot = canvas_spot(canvas, camera_to_screen(&board->camera, (Point){window.x, y}));
        for (int x = window.x; x < window.x + window.w; x++, spot++) {
            const int index = y * view->size.width + x;
            const Cell cell = view->cells[index];
            const Ground *ground = view_ground(view, (Point){x, y});
            const bool is_plain = ground->first == PLAIN_GROUND;
            if (view->sight[index] == 0)
                continue;
            spot->code = (cell & CELL_OPEN) == 0 ? wall : is_plain ? floor : (wchar_t)ground->glyph;
            spot->style = (view->sight[index] & SIGHT_VISIBLE) == 0 ? (Style){INK_REMEMBERED, 0}
                          : is_plain ? bright_style(view, palette, cell, (Point){x, y})
                                     : ground_style(ground);
        }
    }
}

static Style thing_style(const View *view, Point p, Colour colour)
{
    /* The floor of a run that is over is shown whole, to be read. */
    return view_sees(view, p) || view->ending != ENDING_NONE ? bold(colour) : FAINT;
}

/* Ground in a lair keeps its glyph. */
static void draw_lair(const Board *board, Canvas *canvas, const Lair *lair)
{
    const View *view = board->view;
    FOR_EACH_POINT (p, lair->box) {
        const Style style = {view_sees(view, p) ? COLOUR_MAGENTA : INK_REMEMBERED, 0};
        if (view_ground(view, p)->first != PLAIN_GROUND)
            board_trace(board, canvas, p, GLYPH_LAIR, style);
        else if (view_has(view, p, CELL_OPEN))
            board_mark(board, canvas, p, GLYPH_LAIR, style);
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
