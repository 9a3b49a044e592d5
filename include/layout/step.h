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

    /* The dungeon */
    STEP_REDRAW, /* The terrain missed the bounds of its depth. */
    STEP_DRAWING,
    STEP_LIGHT,
    STEP_START,
    STEP_STAIRS, /* `count` steps from the start. */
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
