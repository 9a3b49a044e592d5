/* Jansson's own "i" format wraps a number that is too large round into one that fits. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

static inline bool read_int(const json_t *json, int min, int max, int *value)
{
    if (!json_is_integer(json) || json_integer_value(json) < min || json_integer_value(json) > max)
        return false;
    *value = (int)json_integer_value(json);
    return true;
}

static inline bool read_int_member(const json_t *object, const char *key, int min, int max,
                                   int *value)
{
    return read_int(json_object_get(object, key), min, max, value);
}
