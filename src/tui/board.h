/* The main screen, in play and in a replay: messages, floor, sidebar and status line. */
#pragma once

#include "panes.h"
#include "pen.h"
#include "settings/settings.h"
#include "view/log.h"

enum { MAX_SIDEBAR_ROWS = 64 };

typedef struct {
    const View *view;
    const Log *log;
    const char *seed;
    bool unicode;
    Text mode; /* Such as "Practice"; may be empty. */
    bool unsaved;
    const Settings *keys; /* NULL unless the keys of play work now. */
    const Page *aside;    /* Unless NULL, it takes the place of what is in view. */

    /* As last drawn. */
    Panes panes;
    Camera camera;
    Point listed[MAX_SIDEBAR_ROWS]; /* The cell that each row of the sidebar tells of, or 0,0. */
} Board;

/* Draws all but the line of keys, with the cursor on the cell `focus`. */
void board_draw(Board *board, Canvas *canvas, Point focus);

/* Draws over a cell of the floor, if it is in the window. */
void board_mark(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style);

/* Likewise, behind it. */
void board_lay(const Board *board, Canvas *canvas, Point cell, Paper paper);

/* Marks a cell without hiding a creature on it. */
void board_highlight(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style);

/* Marks a cell in reverse. The glyph is for bare floor: whatever else is there stays in sight. */
void board_trace(const Board *board, Canvas *canvas, Point cell, wchar_t glyph, Style style);

/* The key that does something now, or K_NONE. */
Key board_key(const Board *board, Action action);

/* The cell that a click on the floor or the sidebar means. */
bool board_cell_at(const Board *board, Point screen, Point *cell);

/* The parts of board_draw. */
void draw_floor(const Board *board, Canvas *canvas);
void draw_sidebar(Board *board, Canvas *canvas);

/* What the hero has, at the foot of a box whose first `taken` rows are wanted for other things.
 * Returns the rows that it leaves. */
int draw_gear(const Board *board, Canvas *canvas, Rect box, int taken);

/* Whether the status line needs the row above it too. */
bool status_overflows(const Board *board);

void draw_status(const Board *board, Canvas *canvas);
void draw_messages(const Board *board, Canvas *canvas);

/* Whether the pane has room for one more message after the news. It always has for the first. */
bool news_has_room(const Log *log, Rect pane, const char *text);
