/* The building of one floor, as a picture and a caption for each step. */
#pragma once

#include "dungeon/dungeon.h"
#include "view/printout.h"
#include "view/text.h"

/* Drawn over wall, for what the layout has decided but not yet dug. */
enum { GLYPH_AREA = ',', GLYPH_CUT_ACROSS = '-', GLYPH_CUT_DOWN = '|' };

typedef struct {
    Step step; /* Its focus is where to look. */
    Sheet sheet;
    Text caption;
} Frame;

typedef LIST_OF(Frame) Storyboard;

/* Builds a floor of a playable size and watches. There is at least one frame, and the last is the
 * whole floor. Terrain that was thrown away gets one frame in all, the first. */
Storyboard storyboard_record(const Dungeon *dungeon, int depth);

void storyboard_free(Storyboard *storyboard);

/* One or two sentences on a step. */
Text step_caption(Step step, const Content *content);
