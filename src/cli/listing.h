/* What `runs` and `scores` share: their options, and tables whose columns fit what is in them. */
#pragma once

#include "arguments.h"
#include "base/memory.h"
#include "rules/game.h"

#include <limits.h>

typedef struct {
    bool json;
    int limit; /* Of rows; INT_MAX for all. */
} Listing;

/* Without --limit, text has ten rows and JSON has all. */
bool listing_read(const Arguments *arguments, Listing *listing, Error *error);

/* Says how many rows the limit has left out, if any. */
void listing_print_rest(int count);

/* For people to read; JSON has ENDING_NAMES. */
const char *listing_outcome(Ending ending);

enum { TABLE_MAX_COLUMNS = 8 };

/* Set `sides` and leave the rest zero. */
typedef struct {
    const char *sides; /* For each column, '<' to keep to the left or '>' to the right. */
    LIST_OF(char *) cells;
} Table;

/* Fills the next cell, row by row. The text is made safe to print, and cut if it is very long. */
PRINTF_LIKE(2) void table_add(Table *table, const char *format, ...);

/* Fills a row, given a text for each column. */
void table_add_row(Table *table, const char *const *texts);

/* Prints the table and frees it. */
void table_print(Table *table);
