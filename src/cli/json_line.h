#pragma once

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

/* Writes a value as one line of standard output, and releases it. */
static inline void put_json_line(json_t *value)
{
    /* One string and one write cost less than the many small writes of json_dumpf. */
    char *text = json_dumps(value, JSON_COMPACT);
    puts(text != NULL ? text : "null");
    free(text);
    json_decref(value);
}
