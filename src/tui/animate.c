#include "animate.h"

#include "offers.h"

enum { FLIGHT_MS = 18, FLIGHT_FRAMES = 6, BLAST_MS = 90, MOST_ANIMATIONS = 4 };

static bool show_cells(Ui *ui, Board *board, const Point *cells, int count, char glyph,
                       int milliseconds)
{
    Canvas *canvas = ui_canvas(ui);
    board_draw(board, canvas, board->view->hero.at);
    for (int i = 0; i < count; i++)
        if (view_sees(board->view, cells[i]))
            board_highlight(board, canvas, cells[i], (wchar_t)glyph, bold(COLOUR_ORANGE));
    offers_draw_help(&ui->settings, canvas, "");
    return ui_flash(ui, milliseconds);
}

static char streak(Point from, Point to)
{
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    if (abs(across) > 2 * abs(down))
        return '-';
    if (abs(down) > 2 * abs(across))
        return '|';
    return across * down > 0 ? '\\' : '/';
}

static bool show_flight(Ui *ui, Board *board, const Map *map, const Event *event)
{
    Line path;
    sight_line(map, event->from, event->to, point_distance(event->from, event->to), &path);
    const int stride = max_int(1, divide_up(path.count, FLIGHT_FRAMES));
    for (int i = 0; i < path.count; i += stride)
        if (!show_cells(ui, board, &path.at[i], min_int(stride, path.count - i),
                        streak(event->from, event->to), FLIGHT_MS))
            return false;
    return true;
}

void animate(Ui *ui, Board *board, const Events *events)
{
    const Map map = view_map(board->view);
    int left = ui->settings.animation ? MOST_ANIMATIONS : 0;
    for (const Event *event = events->at; event < events->at + events->count && left > 0; event++) {
        const Area shape = event->kind == EVENT_ABILITY && event->ability != NULL
                               ? event->ability->area
                               : AREA_NONE;
        if ((event->kind != EVENT_MISSILE && shape == AREA_NONE) ||
            !map_has(&map, event->from, CELL_OPEN) || !rect_holds(map_bounds(&map), event->to))
            continue;
        const Cells cells = area_cells(&map, shape, event->from, event->to);
        const bool watched = shape == AREA_NONE
                                 ? show_flight(ui, board, &map, event)
                                 : show_cells(ui, board, cells.at, cells.count, '^', BLAST_MS);
        left = watched ? left - 1 : 0;
    }
}
