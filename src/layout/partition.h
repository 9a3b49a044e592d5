/* Cutting a rectangle in two, and both parts again, until all are small. */
#pragma once

#include "carve.h"

typedef struct {
    Rect area;
    int before; /* The index of the part before its cut, or 0 if it is whole. The other is next. */
    Axis axis;  /* The cut lies across this axis, */
    int line;   /* at this coordinate, and belongs to neither part. */
} Part;

typedef struct {
    LIST_OF(Part) parts; /* A tree whose root comes first; each part comes before its own two. */
    LIST_OF(int) whole, cut; /* The indexes of the parts of each sort, in order. */
} Partition;

/* Whether a length can be made of one or more of these sides, with a line between each two. */
bool can_be_partitioned(int length, Range sides);

/* Cuts at least once, and until every whole part has these sides. Both sides of the area must
 * pass can_be_partitioned and be more than twice the least. */
Partition partition(Site *site, Rect area, Range sides);

void partition_free(Partition *tree);

static inline bool part_is_whole(const Part *part)
{
    return part->before == 0;
}
