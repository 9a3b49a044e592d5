/* The floor, as the hero knows it. */
#include "board.h"

/* A lit cell looks the same from everywhere, so a step in a lit room repaints no terrain. */
static Style cell_style(const View *view, Palette palette, Cell cell, Point p)
{
    if ((cell & CELL_VISIBLE) == 0)
        return (Style){INK_REMEMBERED, 0};
    if ((cell & CELL_LIT) != 0)
        return (cell & CELL_OPEN) != 0 ? PLAIN : terrain_style(palette, SHADE_LIT);
    Shade shade = SHADE_TORCH_NEAR;
    while (shade < SHADE_TORCH_FAR && !point_within(p, view->hero.at, (int)shade))
        shade++;
    return terrain_style(palette, shade);
}

static void draw_terrain(const Board *board, Canvas *canvas)
{
    const View *view = board->view;
    const Palette palette = content_stretch(view->content, view->depth)->palette;
    const wchar_t wall = wall_glyph(board->unicode);
    const wchar_t floor = floor_glyph(board->unicode);
    const Rect window = camera_cells(&board->camera, view->size);
    for (int y = window.y; y < window.y + window.h; y++) {
        const Cell *cells = &view->cells[y * view->size.width];
        Spot *spot = canvas_spot(canvas, camera_to_screen(&board->camera, (Point){window.x, y}));
        for (int x = window.x; x < window.x + window.w; x++, spot++)
            if (cells[x] != 0)
                *spot = (Spot){(cells[x] & CELL_OPEN) != 0 ? floor : wall, 0,
                               cell_style(view, palette, cells[x], (Point){x, y})};
    }
}

static Style thing_style(const View *view, Point p, Colour colour)
{
    /* The floor of a run that is over is shown whole, to be read. */
    return view_has(view, p, CELL_VISIBLE) || view->ending != ENDING_NONE ? bold(colour) : FAINT;
}

void draw_floor(const Board *board, Canvas *canvas)
{
    const View *view = board->view;
    draw_terrain(board, canvas);
    for (const Lair *lair = view->lairs; lair < view->lairs + view->lair_count; lair++)
        FOR_EACH_POINT (p, lair->box)
            if (view_has(view, p, CELL_OPEN))
                board_mark(
                    board, canvas, p, GLYPH_LAIR,
                    (Style){view_has(view, p, CELL_VISIBLE) ? COLOUR_MAGENTA : INK_REMEMBERED, 0});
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
    for (int i = 0; i < view->danger_count; i++)
        board_highlight(board, canvas, view->danger[i], GLYPH_DANGER, bold(COLOUR_RED));
}
