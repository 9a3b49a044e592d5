/* The colours of each theme, for the colours that a terminal has. */
#pragma once

#include "canvas.h"
#include "settings/settings.h"

enum { OWN_COLOUR = -1, RICH_COLOURS = 256 };

typedef struct {
    short colour, background; /* The terminal's numbers for them, or OWN_COLOUR. */
    bool bold, dim, reverse;
} Paint;

/* With RICH_COLOURS both colours are the theme's, and text in a Colour has a contrast of
 * at least 4.5 to 1 with its paper. It is never dim or reverse. With fewer, the background is
 * black, or the terminal's own for the light theme. */
Paint theme_paint(Theme theme, int colour_count, Spot spot);

/* 0xRRGGBB, of a colour that a theme gives with RICH_COLOURS. */
uint32_t colour_rgb(int colour);
