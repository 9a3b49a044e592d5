/* The formats of `stairwell map`. Each writes one floor to standard output. */
#pragma once

#include "base/seed.h"
#include "view/printout.h"

void print_text(const Printout *printout, const Seed *seed);
void print_coloured_text(const Printout *printout, const Seed *seed);
void print_json(const Printout *printout, const Seed *seed);
void print_tiled(const Printout *printout, const Seed *seed);
void print_svg(const Printout *printout, const Seed *seed);

/* Whether the output is a terminal with colours, and NO_COLOR is not set. */
bool wants_colour(void);

/* In colour if that is wanted. */
void print_sheet(const Sheet *sheet);

/* With its quotes. The JSON formats are written piece by piece, since a tree of values for the
 * largest floor would take several times the memory of the floor itself. */
void print_json_string(const char *text);
