/* Output with one JSON value on each line. */
#pragma once

#include "support/test.h"

#include <jansson.h>

/* As an array. Every line must be whole and must parse. */
static inline json_t *json_lines(const char *line)
{
    json_t *values = json_array();
    for (const char *end; (end = strchr(line, '\n')) != NULL; line = end + 1)
        assert_int_equal(
            json_array_append_new(values, json_loadb(line, (size_t)(end - line), 0, NULL)), 0);
    assert_string_equal(line, "");
    return values;
}
