/* The main screen, in play and in a replay: messages, floor, sidebar and status line. */
#pragma once

#include "panes.h"
#include "pen.h"
#include "view/log.h"

enum { MAX_SIDEBAR_ROWS = 64 };

typedef struct {
    const View *view;
    const Log *log;
    const char *seed;
    bool unicode;
    Text mode; /* Such as "Practice"; may be empty. */
    bool unsaved;
    const Page *aside; /* Unless NULL, it takes the place of what is in view. */

    /* As last drawn. */
    Panes panes;
    Camera camera;
    Point listed[MAX_SIDEBAR_ROWS]; /* The cell that each row of the sidebar tells of, or 0,0. */
    bool more_news;                 /* The last turn's messages did not all fit. */
} Board;

/* Draws all but the line of keys, with the cursor on the cell `focus`. */
void board_draw(Board *board, Canvas *canvas, Point focus);

/* Draws over a cell of the floor, if it is in the window. */
void board_mark(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style);

/* Marks a cell without hiding a creature on it. */
void board_highlight(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style);

/* The cell that a click on the floor or the sidebar means. */
bool board_cell_at(const Board *board, Point screen, Point *cell);

/* The parts of board_draw. */
void draw_floor(const Board *board, Canvas *canvas);
void draw_sidebar(Board *board, Canvas *canvas);
void draw_status(const Board *board, Canvas *canvas);
bool draw_messages(const Log *log, Canvas *canvas, Rect pane); /* False if some news is left out. */

/* Whether the pane has room for one more message after the news. It always has for the first. */
bool news_has_room(const Log *log, Rect pane, const char *text);
