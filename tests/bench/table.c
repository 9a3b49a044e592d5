#include "table.h"

#include <stdarg.h>
#include <stdio.h>

/* Three digits are more than the noise leaves. */
static void print_number(double value, const char *suffix)
{
    printf("%.*f%s", value < 10 ? 2 : value < 100 ? 1 : 0, value, suffix);
}

static void print_figure(double value, Unit unit)
{
    static const struct {
        double first_scale;
        const char *suffixes[4]; /* Each a thousand times the one before. */
    } UNITS[] = {
        [UNIT_SECONDS] = {1e9, {" ns", " µs", " ms", " s"}},
        [UNIT_PER_SECOND] = {1, {"/s", "k/s", "M/s", "G/s"}},
        [UNIT_BYTES] = {1, {" B", " kB", " MB", " GB"}},
        [UNIT_COUNT] = {1, {"", "k", "M", "G"}},
    };
    int step = 0;
    value *= UNITS[unit].first_scale;
    for (; value >= 1000 && step < 3; step++)
        value /= 1000;
    if (value == (int)value)
        printf("%d%s", (int)value, UNITS[unit].suffixes[step]);
    else
        print_number(value, UNITS[unit].suffixes[step]);
}

static double judged_figure(Row row)
{
    if (row.other == NULL)
        return row.ours;
    return row.goal == GOAL_FASTER ? row.others / row.ours : row.ours / row.others;
}

static void print_target(Row row)
{
    const bool at_most = row.goal == GOAL_AT_MOST;
    printf(at_most ? "≤ " : "≥ ");
    if (row.other != NULL)
        printf("%gx", row.target);
    else
        print_figure(row.target, row.unit);
    const double figure = judged_figure(row);
    printf((at_most ? figure <= row.target : figure >= row.target) ? ": met" : ": **missed**");
}

void table_begin(const char *title)
{
    printf("### %s\n\n| Work | Stairwell | Beside | Ratio | Target |\n|---|---|---|---|---|\n",
           title);
}

void table_add(Row row, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("| ");
    vprintf(format, arguments);
    va_end(arguments);
    printf(" | ");
    print_figure(row.ours, row.unit);
    printf(" | ");
    if (row.other != NULL) {
        printf("%s: ", row.other);
        print_figure(row.others, row.unit);
        printf(" | ");
        print_number(judged_figure(row), row.goal == GOAL_FASTER ? "x as fast" : "x");
    } else {
        printf("|");
    }
    printf(" | ");
    if (row.goal != GOAL_NONE)
        print_target(row);
    printf(" |\n");
}
