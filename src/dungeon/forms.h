/* The shapes that ground lies in. A form only marks out its cells; dress.c judges and lays them. */
#pragma once

#include "dungeon/floor.h"

/* What dressing notes of a cell. */
enum {
    NOTE_KEEP_BARE = 1 << 0,  /* No ground may be laid here, */
    NOTE_KEEP_CLEAR = 1 << 1, /* none that hides or stops anything, */
    NOTE_KEEP_SAFE = 1 << 2,  /* or none that must be walked round. */
    NOTE_MARKED = 1 << 3,     /* It is in the outline. */
    NOTE_BANK = 1 << 4,       /* It is beside the outline. */
};

enum { MAX_OUTLINE = 96 };

/* One feature in the making. */
typedef struct {
    const Floor *floor;
    Map notes;
    Rng *rng;
    Cell barred; /* The notes of the cells that its ground may not lie on. */
    Point cells[MAX_OUTLINE];
    int count;
} Outline;

/* Marks out a form at `site`. False if too little of it fits there. */
bool outline_form(Outline *outline, Form form, Point site);

/* Marks out the one cell, if the ground may lie there. */
bool outline_cell(Outline *outline, Point site);

/* Whether a short search joins all the outline's banks without crossing it. `safe` is CELL_OPEN
 * where the search may go, which must include the outline and its banks, and 0 elsewhere. It is
 * left as it was. */
bool has_way_round(const Outline *outline, const Map *safe);

/* Unmarks every cell. */
void outline_clear(Outline *outline);
