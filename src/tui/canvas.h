/* A picture of the screen. Screens draw a whole one each time; the terminal sends what changed. */
#pragma once

#include "settings/keys.h"
#include "style.h"

#include <stdio.h>

/* All zeroes is blank. */
typedef struct {
    wchar_t code;
    uint16_t accent; /* A combining character, or 0. */
    Style style;
    Paper paper;
} Spot;

/* The code in the second column of a wide character. */
enum { WIDE_TAIL = 1 };

/* Where a click counts as a key. */
typedef struct {
    Rect box;
    Key key;
} Button;

/* All zeroes is ready for canvas_reset. Free `spots`. */
typedef struct {
    Size size;
    Spot *spots;
    Point cursor;
    Button buttons[64];
    int button_count;
    bool has_menu;
} Canvas;

void canvas_reset(Canvas *canvas, Size size);

/* Blanks a box, and takes away the buttons that start in it. */
void canvas_erase(Canvas *canvas, Rect box);

/* A character one column wide, on the paper that is there. Nothing happens off the canvas. */
void canvas_put(Canvas *canvas, Point at, wchar_t code, Style style);

/* Changes what lies behind a box. */
void canvas_lay(Canvas *canvas, Rect box, Paper paper);

void canvas_add_button(Canvas *canvas, Rect box, Key key);

/* K_NONE if there is no button there. */
Key canvas_button_at(const Canvas *canvas, Point at);

bool canvas_offers(const Canvas *canvas, Key key);

/* As lines of plain text. */
void canvas_print(const Canvas *canvas, FILE *file);

static inline Spot *canvas_spot(const Canvas *canvas, Point at)
{
    return &canvas->spots[at.y * canvas->size.width + at.x];
}

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->size.width, canvas->size.height};
}
