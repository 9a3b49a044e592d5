/* Watching a floor being built. */
#pragma once

#include "base/geometry.h"

typedef enum {
    /* Layouts */
    STEP_SOLID,     /* The map is all wall. */
    STEP_CUT,       /* A dividing line is chosen; the focus is the line. */
    STEP_STREET,    /* Likewise, and the line is dug. */
    STEP_AREA,      /* The focus is set aside to hold one room. */
    STEP_ROOM,      /* The focus is the room. */
    STEP_SPUR,      /* From a room to a street. */
    STEP_CORRIDOR,  /* From a room to a room. */
    STEP_DEAD_ENDS, /* `count` cells were filled in. */
    STEP_JUNCTION,  /* The focus is a point of the grid that gets no room. */
    STEP_LINK,      /* A straight corridor, the focus, joins two points of the grid. */
    STEP_GAP,       /* The focus is opened in a wall between two rooms. */
    STEP_PILLARS,   /* `count` pillars were raised in the focus. */
    STEP_STONES,    /* `count` single cells of wall were dropped here and there. */
    STEP_PASSAGE,   /* A maze's passage wound for `count` links, and got stuck at the focus. */
    STEP_BRAID,     /* A maze's dead end was dug through; the focus is the new link. */
    STEP_NOISE,     /* Each cell became wall or open by chance. */
    STEP_SMOOTH,    /* Each cell became like most of those around it, for the `count`th time. */
    STEP_CHAMBER,   /* The focus was dug, so that there is sure to be a cavern. */
    STEP_POCKETS,   /* `count` cells, in caverns too small to keep, were filled in. */
    STEP_TUNNEL,    /* From a cavern to another; `count` separate ones are left. */
    STEP_LOOP,      /* The focus is a corridor that opens a second way round. */
    STEP_SHAPE,     /* The room in the focus was given the Shape `count`. */

    /* The dungeon */
    STEP_REDRAW, /* The terrain missed the bounds of its depth. */
    STEP_DRAWING,
    STEP_LIGHT,
    STEP_START,
    STEP_STAIRS,       /* `count` steps from the start. */
    STEP_PIECE,        /* The set piece `count` was built in the focus, */
    STEP_PIECE_FILLED, /* and given its monsters and items. */
    STEP_DOORS, /* The ground `count` was laid in the focus; one step for each Form, in order. */
    STEP_PATCH,
    STEP_PIT,
    STEP_STREAM,
    STEP_RIFT,
    STEP_ROW,
    STEP_SHRINE,       /* `count` relics lie in the focus. */
    STEP_SHOP,         /* `count` wares do. */
    STEP_BOSS,         /* The focus is the lair of the monster `count`, */
    STEP_PRIZE_BEARER, /* or of the one that carries the prize. */
    STEP_PRIZE,
    STEP_HOUSE,
    STEP_MONSTERS, /* `count` in all. */
    STEP_ITEMS,    /* `count` in all. */
    STEP_KIND_COUNT,
} StepKind;

typedef struct {
    StepKind kind;
    Rect focus; /* Where it happened; empty if everywhere. */
    int count;
} Step;

/* Is told of each step just after it is taken. All zeroes is nobody. */
typedef struct {
    void (*notice)(void *context, Step step);
    void *context;
} Observer;

static inline void observe(const Observer *observer, StepKind kind, Rect focus, int count)
{
    if (observer->notice != NULL)
        observer->notice(observer->context, (Step){kind, focus, count});
}
