/* A floor drawn in a text file. */
#pragma once

#include "content/content.h"

enum { DRAWING_FILE_LIMIT = 16 * 1024 * 1024 };

/* Of monsters, and of items: more than any generated floor has, so that each can be read back. */
enum { DRAWING_MAX_THINGS = 100000 };

/* A rectangle of known glyphs with wall all round, on which the stairs can be reached. */
typedef struct {
    Size size;
    char *glyphs;
    Point start, stairs; /* 0,0 where none is drawn. */
    Point anchor;        /* A cell of the region that holds them, or will. */
} Drawing;

/* `text` has "\n" line ends, and `name` is for messages. A drawing `for_play` has lower limits.
 * Call drawing_free even after a failure. */
bool drawing_parse(const char *name, const char *text, const Content *content, bool for_play,
                   Drawing *drawing, Error *error);

void drawing_free(Drawing *drawing);
