/* What the glyphs of a drawing stand for. */
#pragma once

#include "dungeon/drawing.h"

#include <limits.h>

typedef enum {
    MEANS_NOTHING,
    MEANS_WALL,
    MEANS_FLOOR,
    MEANS_GROUND,
    MEANS_START,
    MEANS_STAIRS,
    MEANS_MONSTER,
    MEANS_ITEM,
    MEANING_COUNT,
} Meaning;

void glyph_meanings(const Content *content, Meaning meanings[UCHAR_MAX + 1]);

/* Sets the cells of a map of the drawing's size. All of it is lit. */
void drawn_terrain(const Drawing *drawing, const Content *content, const Map *map);

/* The corner is always wall, so it can stand for no place. */
static inline bool is_drawn(Point place)
{
    return place.x != 0;
}
