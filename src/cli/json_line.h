#pragma once

#include "base/text.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

/* Writes a value as one line of standard output, and releases it. */
static inline void put_json_line(json_t *value)
{
    /* One string and one write cost less than the many small writes of json_dumpf. */
    char *text = json_dumps(value, JSON_COMPACT);
    /* Jansson leaves the controls U+0080 to U+009F as they are, and terminals obey them. */
    if (text != NULL && !text_is_plain(text)) {
        free(text);
        text = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII);
    }
    puts(text != NULL ? text : "null");
    free(text);
    json_decref(value);
}
