/* Which of some numbered things are joined so far (disjoint sets). */
#pragma once

#include "carve.h"

/* Free `leaders`. */
typedef struct {
    int *leaders; /* For each thing, one that is nearer to its group's leader, or itself. */
    int count;    /* Of groups. */
} Groups;

static inline Groups groups_apart(int things)
{
    return (Groups){numbers_below(things), things};
}

static inline int group_of(const Groups *groups, int thing)
{
    int *leaders = groups->leaders;
    while (leaders[thing] != thing) {
        leaders[thing] = leaders[leaders[thing]];
        thing = leaders[thing];
    }
    return thing;
}

/* Returns whether they were apart until now. */
static inline bool groups_join(Groups *groups, int thing, int other)
{
    const int a = group_of(groups, thing);
    const int b = group_of(groups, other);
    if (a == b)
        return false;
    groups->leaders[max_int(a, b)] = min_int(a, b);
    groups->count--;
    return true;
}
