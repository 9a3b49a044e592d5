/* The frame of a run file's lines: {"sum":"89abcdef", and then the rest of a JSON object. The sum
 * covers that rest and the sum of the line before, so a lost or moved line shows too. */
#pragma once

#include "store/recording.h"

#include <jansson.h>

enum { SUM_AT = 8, SUM_DIGITS = 8, BODY_AT = SUM_AT + SUM_DIGITS + 2 };

/* `previous` is the start of the line before, or NULL for the first. */
bool line_is_sound(const char *line, size_t length, const char *previous);

/* Appends a line, and gives it an entry unless it is the first. */
void line_append_body(Recording *recording, const char *body, size_t length);

/* Likewise for an object, which it releases. */
void line_append(Recording *recording, json_t *object);

/* Appends the first line, which tells of the choice and the kind of run. */
void recording_add_header(Recording *recording);

/* Notes a sound line that lies in the recording's bytes. */
void line_index(Recording *recording, size_t offset, size_t length, int number);

/* The start of the last line noted, or NULL. */
const char *line_previous(const Recording *recording);

/* Returns NULL unless the line is a JSON object. */
json_t *line_parse(const char *line, size_t length);
