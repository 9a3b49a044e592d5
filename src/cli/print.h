/* The formats of `stairwell map`. Each writes one floor to `out`, on any thread. */
#pragma once

#include "base/seed.h"
#include "view/printout.h"

#include <stdio.h>

void print_text(FILE *out, const Printout *printout, const Seed *seed);
void print_coloured_text(FILE *out, const Printout *printout, const Seed *seed);
void print_json(FILE *out, const Printout *printout, const Seed *seed);
void print_tiled(FILE *out, const Printout *printout, const Seed *seed);
void print_svg(FILE *out, const Printout *printout, const Seed *seed);

/* Each colour as #rrggbb, for a dark background. */
extern const char *const INKS[COLOUR_COUNT];

/* Whether the output is a terminal with colours, and NO_COLOR is not set. */
bool wants_colour(void);

/* To standard output, in colour if that is wanted. */
void print_sheet(const Sheet *sheet);

/* With its quotes. The JSON formats are otherwise written piece by piece. Built as trees of Jansson
 * values, a stream of floors takes four times as long, and the largest Tiled map 640 MB. */
void print_json_string(FILE *out, const char *text);
