/* Tables that drive both the writing and the reading of a struct's changes as JSON. */
#pragma once

#include "content/content.h"

#include <jansson.h>

typedef enum {
    PART_INT,     /* int, from min to max */
    PART_FLAG,    /* bool */
    PART_NAME,    /* an enum, as one of `names` */
    PART_SPECIES, /* SpeciesId, as its id */
    PART_WHO,     /* Who, as a species or HERO_ID */
    PART_GROUND,  /* a GroundId in an int, as its state_id */
    PART_TWIST,   /* TwistId, as its id */
    PART_ABILITY, /* a pointer to an Ability, as its name */
    PART_KIND,    /* KindId, as its id */
    PART_POINT,   /* Point, as [x, y] */
    PART_STRUCT,  /* an object of `parts` */
    PART_ARRAY,   /* an object of the changed elements, each an `element`; null clears one */
    PART_LAYER, /* a grid of the Game: [start, length, ...] of the runs that gain the flag `min`, or
                   if negative lose it */
    PART_GROUNDS, /* a grid of the Game: [start, length, state_id, ...] of the runs that change */
} PartType;

#define HERO_ID "@"

typedef struct Part Part;

struct Part {
    const char *key;
    size_t offset;
    PartType type;
    int min, max;
    const char *const *names; /* For an array, they name its elements in place of numbers. */
    bool always;              /* Written even if it has not changed. */
    const Part *parts;        /* Ends with a NULL key. */

    const Part *element;
    size_t element_size;
    int length;
    bool by_kind;        /* The elements are named by item ids. */
    size_t count_offset; /* Of an int beside it that bounds its elements in use; 0 if none does. */
};

/* What changed between two structs, as an object; NULL if nothing did. */
json_t *parts_diff(const Part *parts, const void *before, const void *after,
                   const Content *content);

/* Applies such an object, checking every key and value. */
bool parts_patch(const Part *parts, json_t *change, void *values, const Content *content,
                 Error *error);
