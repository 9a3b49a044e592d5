/* Writing text on a canvas, measured in columns. */
#pragma once

#include "canvas.h"
#include "view/describe.h"

/* Writes inside a box. `at` counts from the box's corner; whatever falls outside is not drawn. So
 * a pen that starts above its box scrolls, and one whose box has no height only measures. */
typedef struct {
    Canvas *canvas;
    Rect box;
    Point at;
} Pen;

static inline Pen pen_in(Canvas *canvas, Rect box)
{
    return (Pen){canvas, box, {0, 0}};
}

static inline Pen pen_measuring(int width)
{
    return pen_in(NULL, (Rect){0, 0, width, 0});
}

/* Where on the canvas the next character goes. */
static inline Point pen_position(const Pen *pen)
{
    return (Point){pen->box.x + pen->at.x, pen->box.y + pen->at.y};
}

/* The rows written on so far. */
static inline int pen_rows(const Pen *pen)
{
    return pen->at.y + (pen->at.x > 0);
}

static inline void pen_end_row(Pen *pen)
{
    pen->at = (Point){0, pen_rows(pen)};
}

void pen_glyph(Pen *pen, wchar_t code, Style style);

/* Likewise, with its own paper. */
void pen_tile(Pen *pen, wchar_t code, Style style, Paper paper);

/* On the present row. */
void pen_write(Pen *pen, const char *text, Style style);

/* Likewise, in at most this many columns. Text that is cut ends with '~'. */
void pen_write_within(Pen *pen, const char *text, int columns, Style style);

/* Goes on after a space if the text fits there, and breaks rows between words. */
void pen_flow(Pen *pen, const char *text, Style style);

/* Each paragraph from the start of a row. */
void pen_page(Pen *pen, const Page *page);

/* Fills the rest of the row with a line. */
void pen_rule(Pen *pen, bool unicode);

/* Likewise, with a title in it unless that is empty. */
void pen_titled_rule(Pen *pen, const char *title, Style style, bool unicode);

/* A quiet title, and a line after it. */
void pen_heading(Pen *pen, const char *title, bool unicode);

/* A bar that is empty or full only if the value is. */
void pen_bar(Pen *pen, int value, int most, int columns, bool unicode);

/* Makes a button of the next columns. */
void pen_button(Pen *pen, int columns, Key key);

int page_rows(const Page *page, int width);
