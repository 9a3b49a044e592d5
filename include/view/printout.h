/* A whole floor as it is shown to someone who is not playing it. */
#pragma once

#include "dungeon/floor.h"

typedef struct {
    const Content *content;
    const Floor *floor;
    bool bare;               /* Wall and floor alone. */
    const uint8_t *in_sight; /* By cell index, whether each is shown; NULL for all. */
} Printout;

typedef enum { MARK_ITEM, MARK_MONSTER, MARK_START, MARK_STAIRS } MarkKind;

/* Something that stands on the terrain. */
typedef struct {
    MarkKind kind;
    Point at;
    char glyph;
    Colour colour;
    const char *id, *name;
    const FloorItem *item;       /* What it stands for, if it is one */
    const FloorMonster *monster; /* or the other. */
} Mark;

typedef LIST_OF(Mark) Marks;

/* Two grids of the floor's size, row by row. End with sheet_free. */
typedef struct {
    Size size;
    char *glyphs;
    uint8_t *colours; /* The Colour of each mark and of ground, and SHEET_PLAIN elsewhere. */
} Sheet;

enum { SHEET_PLAIN = COLOUR_COUNT };

static inline char terrain_glyph(Cell cell)
{
    return (cell & CELL_OPEN) != 0 ? GLYPH_FLOOR : GLYPH_WALL;
}

/* Wall, floor, or a space for a cell that is not shown. */
static inline char printout_terrain(const Printout *printout, Point at)
{
    if (printout->in_sight != NULL && !printout->in_sight[map_index(&printout->floor->map, at)])
        return ' ';
    return terrain_glyph(*map_cell(&printout->floor->map, at));
}

/* The ground that is shown on a cell; NULL for none. */
static inline const Ground *printout_ground(const Printout *printout, Point at)
{
    const GroundId id = printout->floor->ground[map_index(&printout->floor->map, at)];
    if (id == PLAIN_GROUND || printout->bare || printout_terrain(printout, at) != GLYPH_FLOOR)
        return NULL;
    return &printout->content->grounds[id];
}

/* The marks that are shown, in the order of MarkKind. Free `at`. */
Marks printout_marks(const Printout *printout);

/* Without the marks. */
Sheet printout_ground_sheet(const Printout *printout);

Sheet printout_sheet(const Printout *printout);

void sheet_free(Sheet *sheet);
