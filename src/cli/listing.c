#include "listing.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_ROWS = 10, CELL_SIZE = 320, GAP = 2 };

bool listing_read(const Arguments *arguments, Listing *listing, Error *error)
{
    if (!argument_json(arguments, &listing->json, error))
        return false;
    listing->limit = listing->json ? 0 : TEXT_ROWS;
    if (!argument_int(arguments, OPTION_LIMIT, (Range){0, INT_MAX}, &listing->limit, error))
        return false;
    if (listing->limit == 0)
        listing->limit = INT_MAX;
    return true;
}

void listing_print_rest(int count)
{
    if (count > 0)
        printf("... and %d more; --limit 0 shows all.\n", count);
}

const char *listing_outcome(Ending ending)
{
    return ending == ENDING_GAVE_UP ? "gave up" : ENDING_NAMES[ending];
}

void table_add(Table *table, const char *format, ...)
{
    char raw[CELL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    char *cell = allocate(strlen(raw) + 1, 1);
    text_copy(cell, strlen(raw) + 1, raw);
    LIST_ADD(&table->cells, cell);
}

void table_add_row(Table *table, const char *const *texts)
{
    for (size_t column = 0; column < strlen(table->sides); column++)
        table_add(table, "%s", texts[column]);
}

void table_print(Table *table)
{
    const int columns = (int)strlen(table->sides);
    int widths[TABLE_MAX_COLUMNS] = {0};
    for (int i = 0; i < table->cells.count; i++)
        widths[i % columns] = max_int(widths[i % columns], text_columns(table->cells.at[i]));

    int spaces = 0; /* Held back until some text follows, so that no line ends in them. */
    for (int i = 0; i < table->cells.count; i++) {
        char *cell = table->cells.at[i];
        const int column = i % columns;
        const int spare = widths[column] - text_columns(cell);
        const int before = table->sides[column] == '>' ? spare : 0;
        spaces += before;
        if (cell[0] != '\0') {
            printf("%*s%s", spaces, "", cell);
            spaces = 0;
        }
        spaces += spare - before + GAP;
        if (column == columns - 1 || i == table->cells.count - 1) {
            putchar('\n');
            spaces = 0;
        }
        free(cell);
    }
    free(table->cells.at);
}
