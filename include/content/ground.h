/* What lies on an open cell, as ground.ini gives it. docs/modding.md explains each key. */
#pragma once

#include "content/ability.h"

#include <string.h>

/* An index into Content.grounds. A kind whose cells differ has a row for each state, so that a cell
 * needs no more than this: fire has one for each turn of its life, and a plate one for each trap.
 */
typedef uint8_t GroundId;

enum { PLAIN_GROUND = 0, MAX_GROUNDS = 64 };

/* The shapes in which a floor is dressed with ground. */
typedef enum {
    FORM_DOORS,  /* In the doorways of a room. */
    FORM_PATCH,  /* A blot that may reach the walls. */
    FORM_PIT,    /* A blot with a ledge all round. */
    FORM_STREAM, /* A winding band from wall to wall. */
    FORM_RIFT,   /* Likewise, with a bridge. */
    FORM_ROW,    /* A short line. */
    FORM_COUNT,
} Form;

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], about[ABOUT_SIZE];
    char state_id[2 * ID_SIZE]; /* Of this row, for run files: "door", "fire:2" or "plate:blast". */
    GroundId first;             /* The first row of its kind, */
    int states;                 /* and how many there are. */
    char glyph;
    Colour colour;

    Cell flags; /* What it means for walking, sight and missiles. */
    bool glows;
    bool burns;    /* It catches from ground that ignites, and from fiery attacks. */
    bool ignites;  /* It is a fire. */
    bool conducts; /* It is water. */
    bool swallows; /* It is a fall. */
    Range damage;  /* On floor 1, of its trap or else of touching it. */
    Talent trap;   /* Goes off once. It may have no ability. */

    int forms[FORM_COUNT]; /* How often it lies in each. */

    GroundId trodden; /* What it becomes underfoot, */
    GroundId aged;    /* and as a turn ends. Either may be this row. */
} Ground;

/* Whether it hurts whoever ends a turn on it. */
static inline bool ground_scorches(const Ground *ground)
{
    return (ground->flags & CELL_HAZARD) != 0 && ground->trap.ability == NULL;
}

/* Whether a row may change, or change its neighbours, with nobody's help. */
static inline bool ground_is_restless(const Ground *ground, GroundId id)
{
    return ground->ignites || ground->aged != id;
}

/* The first cell from `index` on whose ground is not plain, or `area`. Most ground is plain, and
 * this passes over it a word at a time. */
static inline int ground_find(const GroundId *ground, int index, int area)
{
    static const GroundId PLAIN_RUN[sizeof(uint64_t)] = {PLAIN_GROUND};
    while (index + COUNT_OF(PLAIN_RUN) <= area &&
           memcmp(&ground[index], PLAIN_RUN, sizeof PLAIN_RUN) == 0)
        index += COUNT_OF(PLAIN_RUN);
    while (index < area && ground[index] == PLAIN_GROUND)
        index++;
    return index;
}

/* Visits the index of each such cell. */
#define FOR_EACH_GROUND(index, ground, area)                             \
    for (int32_t index = ground_find(ground, 0, area); (index) < (area); \
         (index) = ground_find(ground, (index) + 1, area))
