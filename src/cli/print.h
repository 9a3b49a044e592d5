/* The formats of `stairwell map`. Each writes one floor to standard output. */
#pragma once

#include "base/seed.h"
#include "dungeon/floor.h"

typedef struct {
    const Content *content;
    const Seed *seed;
    const Floor *floor;
    bool bare;     /* Terrain alone. */
    bool in_sight; /* Only the cells that have CELL_IN_SIGHT. */
    bool coloured;
} Printout;

void print_text(const Printout *printout);
void print_json(const Printout *printout);

/* Returns the floor's glyphs, each row ending in '\n', to be freed. */
char *printout_glyphs(const Printout *printout);

/* Whether the printout shows a thing that stands at this cell. */
bool printout_shows(const Printout *printout, Point at);
