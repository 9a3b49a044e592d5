/* Tables that say how the keys of an INI section fill a struct. */
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef enum {
    FIELD_INT,    /* int, from min to max */
    FIELD_RANGE,  /* Range, within min and max */
    FIELD_SWITCH, /* bool */
    FIELD_TEXT,   /* char[max] */
    FIELD_NAME,   /* an enum whose values are the indexes of `names` */
    FIELD_CUSTOM,
} FieldType;

typedef bool FieldParser(void *context, const char *text, void *value, Error *error);

typedef struct {
    const char *key;
    size_t offset;
    FieldType type;
    int min, max;
    bool required;
    const char *const *names;
    FieldParser *parse;
} Field;

/* The key and the offset of a field that is named after its member. */
#define KEY(Type, member) .key = #member, .offset = offsetof(Type, member)

enum { MAX_FIELDS = 40 };

/* A struct being filled. */
typedef struct {
    const Field *fields; /* Ends with a NULL key. */
    void *values;
    /* Where each field was set; 0 if it was not. The caller may mark a line by its sign. */
    int lines[MAX_FIELDS];
} Record;

/* Refuses an unknown key, a repeated one and a bad value. `context` goes to custom parsers. */
bool record_set(Record *record, const char *key, const char *text, int line, void *context,
                Error *error);

/* The line that set this key, or 0. */
int record_line(const Record *record, const char *key);

/* The first required key that was not set, or NULL. */
const char *record_missing(const Record *record);
