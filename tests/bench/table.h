/* Rows of results, as Markdown. */
#pragma once

#include "base/error.h"

typedef enum { UNIT_SECONDS, UNIT_PER_SECOND, UNIT_BYTES, UNIT_COUNT } Unit;

typedef enum {
    GOAL_NONE,
    GOAL_AT_LEAST,
    GOAL_AT_MOST,
    GOAL_FASTER, /* The other's time over ours is at least the target. */
} Goal;

/* With another figure beside ours the target is for their ratio, and otherwise for ours. */
typedef struct {
    Unit unit;
    double ours;
    const char *other; /* What is beside it, or NULL. */
    double others;
    Goal goal;
    double target;
} Row;

void table_begin(const char *title);

/* The text says what was measured. */
PRINTF_LIKE(2) void table_add(Row row, const char *format, ...);
