#include "board.h"

void board_draw(Board *board, Canvas *canvas, Point focus)
{
    board->panes = panes_for(canvas->size, board->view->size);
    camera_follow(&board->camera, board->panes.map, board->view->size, focus);
    board->more_news = !draw_messages(board->log, canvas, board->panes.messages);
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

void board_highlight(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style)
{
    const View *view = board->view;
    const SeenCreature *monster = view_monster_at(view, cell);
    if (monster != NULL || point_equal(cell, view->hero.at)) {
        glyph = monster != NULL ? (wchar_t)view_species(view, monster)->glyph : GLYPH_HERO;
        style.emphasis |= EMPHASIS_REVERSE;
    }
    board_mark(board, canvas, cell, glyph, style);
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
