/* What a shove would do, found by trying it on an imagined game. */
#pragma once

#include "view/text.h"
#include "view/view.h"

typedef struct {
    const SeenCreature *monster; /* NULL if the rules allow no shove that way. */
    Point landing;               /* Where it ends, or what it is driven at. */
    Text words;
    /* The ground hurts it, or it dies, or its wind-up breaks; and the hero is safe. */
    bool is_good;
} ShovePreview;

ShovePreview shove_preview(const View *view, Direction direction);

/* As the preview says, but quicker. */
bool shove_is_good(const View *view, Direction direction);

/* Whether some shove is good. */
bool shove_is_worthwhile(const View *view);
