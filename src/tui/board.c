#include "board.h"

void board_draw(Board *board, Canvas *canvas, Point focus)
{
    board->panes = panes_for(canvas->size, board->view->size);
    if (board->view->size.height > board->panes.map.h && status_overflows(board))
        board->panes.map.h--;
    camera_follow(&board->camera, board->panes.map, board->view->size, focus);
    draw_messages(board, canvas);
    draw_floor(board, canvas);
    draw_sidebar(board, canvas);
    draw_status(board, canvas);
    canvas->cursor = camera_to_screen(&board->camera, focus);
}

void board_mark(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style)
{
    const Point at = camera_to_screen(&board->camera, cell);
    if (rect_holds(board->panes.map, at))
        canvas_put(canvas, at, glyph, style);
}

void board_lay(const Board *board, Canvas *canvas, Point cell, Paper paper)
{
    const Point at = camera_to_screen(&board->camera, cell);
    if (rect_holds(board->panes.map, at))
        canvas_spot(canvas, at)->paper = paper;
}

void board_highlight(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style)
{
    const View *view = board->view;
    const SeenCreature *monster = view_monster_at(view, cell);
    if (monster != NULL || point_equal(cell, view->hero.at)) {
        glyph = monster != NULL ? (wchar_t)view_species(view, monster)->glyph : GLYPH_HERO;
        style.emphasis |= EMPHASIS_REVERSE;
    }
    board_mark(board, canvas, cell, glyph, style);
    if (style.ink < COLOUR_COUNT)
        board_lay(board, canvas, cell, (Paper){.surface = SURFACE_WASH, .hue = style.ink});
}

void board_trace(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style)
{
    const Point at = camera_to_screen(&board->camera, cell);
    if (!rect_holds(board->panes.map, at))
        return;
    const wchar_t shown = canvas_spot(canvas, at)->code;
    style.emphasis |= EMPHASIS_REVERSE;
    canvas_put(canvas, at, shown == 0 || shown == floor_glyph(board->unicode) ? glyph : shown,
               style);
}

Key board_key(const Board *board, Action action)
{
    return board->keys != NULL ? settings_key(board->keys, action) : K_NONE;
}

bool board_cell_at(const Board *board, Point screen, Point *cell)
{
    const int row = screen.y - board->panes.sidebar.y;
    if (rect_holds(board->panes.sidebar, screen) && row < MAX_SIDEBAR_ROWS) {
        *cell = board->listed[row];
        return cell->x != 0;
    }
    *cell = camera_to_cell(&board->camera, screen);
    return rect_holds(camera_cells(&board->camera, board->view->size), *cell);
}
