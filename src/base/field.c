#include "base/field.h"

#include "base/parse.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int find_field(const Field *fields, const char *key)
{
    for (int i = 0; fields[i].key != NULL; i++)
        if (fields[i].key[0] == key[0] && strcmp(fields[i].key, key) == 0)
            return i;
    return -1;
}

static bool set_field(const Field *field, const char *text, void *value, void *context,
                      Error *error)
{
    const Range limits = {field->min, field->max};
    char names[512];
    switch (field->type) {
    case FIELD_INT:
        return parse_int(text, limits, value) ||
               fail(error, "%s must be a whole number from %d to %d, not '%s'", field->key,
                    limits.min, limits.max, text);
    case FIELD_RANGE:
        return parse_range(text, limits, value) ||
               fail(error, "%s must be N or MIN-MAX, from %d to %d, not '%s'", field->key,
                    limits.min, limits.max, text);
    case FIELD_SWITCH:
        return parse_switch(text, value) ||
               fail(error, "%s must be yes or no, not '%s'", field->key, text);
    case FIELD_TEXT:
        if (strlen(text) >= (size_t)field->max)
            return fail(error, "%s is too long; the limit is %d bytes", field->key, field->max - 1);
        memcpy(value, text, strlen(text) + 1);
        return true;
    case FIELD_NAME:
        return parse_name(text, field->names, value) ||
               fail(error, "unknown %s '%s'; use one of %s", field->key, text,
                    list_names(field->names, names, sizeof names));
    case FIELD_CUSTOM:
        break;
    }
    return field->parse(context, text, value, error);
}

bool record_set(Record *record, const char *key, const char *text, int line, void *context,
                Error *error)
{
    const int index = find_field(record->fields, key);
    if (index < 0) {
        char keys[512] = "";
        for (const Field *field = record->fields; field->key != NULL; field++)
            text_list_add(keys, sizeof keys, field->key);
        return fail(error, "unknown key '%s'; the keys are %s", key, keys);
    }
    if (record->lines[index] != 0)
        return fail(error, "duplicate key '%s'; it is also on line %d", key,
                    abs(record->lines[index]));
    record->lines[index] = line;
    const Field *field = &record->fields[index];
    return set_field(field, text, (char *)record->values + field->offset, context, error);
}

int record_line(const Record *record, const char *key)
{
    const int index = find_field(record->fields, key);
    return index < 0 ? 0 : record->lines[index];
}

const char *record_missing(const Record *record)
{
    for (int i = 0; record->fields[i].key != NULL; i++)
        if (record->fields[i].required && record->lines[i] == 0)
            return record->fields[i].key;
    return NULL;
}
