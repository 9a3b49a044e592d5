/* What `explain` says of each step. */
#include "view/storyboard.h"

#include <stdio.h>

/* {n} is the step's count; {text} and {where} are the size and the top left cell of its focus,
 * and {item} is what the count stands for, where it is an id.
 * The second caption is for a count of 1, where that needs other words. */
static const char *const CAPTIONS[STEP_KIND_COUNT][2] = {
    [STEP_SOLID] = {"Begin with solid rock."},
    [STEP_CUT] = {"Divide the space with a line from {where}."},
    [STEP_STREET] = {"Divide the space with a line from {where}, and dig it as a street."},
    [STEP_AREA] = {"Set aside an area of {text} for one room."},
    [STEP_ROOM] = {"Dig a room of {text} at {where}."},
    [STEP_SPUR] = {"Dig from the middle of the room straight to a street."},
    [STEP_CORRIDOR] = {"Join two rooms with a corridor."},
    [STEP_DEAD_ENDS] = {"Fill in what leads nowhere: {n} cells.",
                        "Fill in the one cell that leads nowhere."},
    [STEP_JUNCTION] = {"Leave the point at {where} without a room: corridors only pass through."},
    [STEP_LINK] = {"Link two points of the grid that nothing joins yet."},
    [STEP_GAP] = {"Open a gap in the wall at {where}."},
    [STEP_PILLARS] = {"Raise a rank of {n} pillars.", "Raise a lone pillar."},
    [STEP_STONES] = {"Drop {n} fallen stones where there is a way round them.",
                     "Drop a fallen stone where there is a way round it."},
    [STEP_PASSAGE] = {"Wander {n} links into new rock, get stuck at {where}, and back up.",
                      "Dig one link into new rock, get stuck at {where}, and back up."},
    [STEP_BRAID] = {"Dig through a dead end to the passage beyond it."},
    [STEP_NOISE] = {"Make each cell rock or open by chance."},
    [STEP_SMOOTH] = {"Smooth, round {n}: each cell becomes like most of the nine in its block."},
    [STEP_CHAMBER] = {"Hollow out the middle, so that there is sure to be a cavern."},
    [STEP_POCKETS] = {"Fill in the caverns that are too small: {n} cells.",
                      "Fill in a cavern of one cell."},
    [STEP_TUNNEL] = {"Tunnel from one cavern to another, which leaves {n} apart.",
                     "Tunnel between the last two caverns."},
    [STEP_LOOP] = {"Dig a corridor that opens a second way round."},
    [STEP_SHAPE] = {"Trim the corners of the room at {where}, and dig its doorways through to it."},

    [STEP_REDRAW] =
        {"{n} drafts miss this depth's bounds on rooms or open space. Here is the last.",
         "This first draft misses its depth's bounds on rooms or open space."},
    [STEP_DRAWING] = {"Take the floor as it is drawn, and add @ or > if one is missing."},
    [STEP_LIGHT] = {"Light the floor. What stays dark is blank in this picture."},
    [STEP_START] = {"Put the start at {where}."},
    [STEP_STAIRS] = {"Put the stairs among the farthest cells, {n} steps from the start.",
                     "Put the stairs one step from the start."},
    [STEP_PIECE] = {"Build the set piece '{item}' at {where}, where it is in nobody's way."},
    [STEP_PIECE_FILLED] = {"Give '{item}' its prize, and the monsters of this run that suit it."},
    [STEP_DOORS] = {"Give the doorways of a room a {item} each."},
    [STEP_PATCH] = {"Spread a patch of {item} at {where}."},
    [STEP_PIT] = {"Sink a pit of {item} at {where}, with a ledge all round it."},
    [STEP_STREAM] = {"Run a stream of {item} from {where}."},
    [STEP_RIFT] = {"Open a rift of {item} from {where}, and leave a bridge."},
    [STEP_ROW] = {"Lay a short row at {where}, with a way round it: {item}."},
    [STEP_SHRINE] = {"Offer {n} relics at {where} that this run has not offered yet.",
                     "Offer a relic at {where} that this run has not offered yet."},
    [STEP_SHOP] = {"Lay out {n} wares at {where}, priced by the gold of this stretch.",
                   "Lay out one ware at {where}, priced by the gold of this stretch."},
    [STEP_BOSS] = {"Put the {item} to sleep near the stairs, with a way past its lair."},
    [STEP_PRIZE_BEARER] = {"Give the prize to the {item}, far from the start and the way out."},
    [STEP_PRIZE] = {"Lay the prize at {where}, out of the way."},
    [STEP_HOUSE] = {"Make a monster house of a room that can be passed by."},
    [STEP_MONSTERS] = {"Place monsters away from the start, {n} in all. The floor is ready."},
    [STEP_ITEMS] = {"Scatter items and gold, {n} in all."},
};

static const char *subject(Step step, const Content *content)
{
    if (step.kind == STEP_PIECE || step.kind == STEP_PIECE_FILLED)
        return content->pieces[step.count].id;
    if (step.kind >= STEP_DOORS && step.kind <= STEP_ROW)
        return content->grounds[step.count].name;
    if (step.kind == STEP_BOSS || step.kind == STEP_PRIZE_BEARER)
        return content->species[step.count].name;
    return NULL;
}

Text step_caption(Step step, const Content *content)
{
    Text size;
    Text corner;
    snprintf(size.at, sizeof size.at, "%dx%d", step.focus.w, step.focus.h);
    snprintf(corner.at, sizeof corner.at, "%d,%d", step.focus.x, step.focus.y);
    const char *const *captions = CAPTIONS[step.kind];
    return text_fill(
        captions[step.count == 1 && captions[1] != NULL],
        (Blanks){
            .n = step.count, .text = size.at, .where = corner.at, .item = subject(step, content)});
}
