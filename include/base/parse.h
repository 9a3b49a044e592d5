/* Values as people type them. Each function is false, and stores nothing, unless the whole text
 * is one such value within the limits. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>

bool parse_uint64(const char *text, uint64_t *value);

bool parse_int(const char *text, Range limits, int *value);

/* "3-7", or "5" for 5-5. */
bool parse_range(const char *text, Range limits, Range *range);

/* "60x20". */
bool parse_size(const char *text, Size largest, Size *size);

/* "12,7". */
bool parse_point(const char *text, Point *point);

/* yes, on or true; no, off or false. */
bool parse_switch(const char *text, bool *value);

/* One of `names`, which ends with NULL, in any letter case. */
bool parse_name(const char *text, const char *const *names, int *index);

/* Writes "a, b, c" and returns `list`. */
const char *list_names(const char *const *names, char *list, size_t size);
