/* The colours of each theme, for the colours that a terminal has. */
#pragma once

#include "settings/settings.h"
#include "style.h"

enum { OWN_COLOUR = -1 };

typedef struct {
    short colour; /* The terminal's number for it, or OWN_COLOUR. */
    bool bold, dim;
} Paint;

Paint theme_paint(Theme theme, int colour_count, int ink);
