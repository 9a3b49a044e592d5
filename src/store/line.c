#include "line.h"

#include "base/hash.h"

#include <string.h>

static void write_frame(char frame[BODY_AT], const char *body, size_t length, const char *previous)
{
    uint64_t hash =
        previous != NULL ? hash_bytes(HASH_START, previous + SUM_AT, SUM_DIGITS) : HASH_START;
    hash = hash_bytes(hash, body, length);
    static const char BLANK[BODY_AT + 1] = "{\"sum\":\"00000000\",";
    memcpy(frame, BLANK, BODY_AT);
    /* The low half alone is sure to change when any one byte does. */
    for (int digit = SUM_DIGITS - 1; digit >= 0; digit--, hash >>= 4)
        frame[SUM_AT + digit] = "0123456789abcdef"[hash & 15];
}

bool line_is_sound(const char *line, size_t length, const char *previous)
{
    char frame[BODY_AT];
    if (length <= BODY_AT)
        return false;
    write_frame(frame, line + BODY_AT, length - BODY_AT, previous);
    return memcmp(frame, line, BODY_AT) == 0;
}

const char *line_previous(const Recording *recording)
{
    if (recording->entries.count > 0)
        return recording->bytes + recording->entries.at[recording_last(recording)].offset;
    return recording->header.length > 0 ? recording->bytes + recording->header.offset : NULL;
}

static bool body_starts(const char *line, size_t length, const char *start)
{
    return length - BODY_AT >= strlen(start) && memcmp(line + BODY_AT, start, strlen(start)) == 0;
}

void line_index(Recording *recording, size_t offset, size_t length, int number)
{
    const char *line = recording->bytes + offset;
    Entry entry = {(uint32_t)offset, (uint32_t)length, number, ENTRY_CHANGE};
    /* "whole" comes first, so that a file can be indexed without parsing it. */
    if (body_starts(line, length, "\"whole\":"))
        entry.kind =
            body_starts(line, length, "\"whole\":\"arrival\"") ? ENTRY_ARRIVAL : ENTRY_CHECKPOINT;
    if (recording->header.length == 0)
        recording->header = entry;
    else
        LIST_ADD(&recording->entries, entry);
}

void line_append_body(Recording *recording, const char *body, size_t length)
{
    const size_t start = recording->length;
    recording->length += BODY_AT + length + 1;
    if (recording->length > recording->capacity) {
        recording->capacity = 2 * recording->length;
        recording->bytes = reallocate(recording->bytes, recording->capacity, 1);
    }
    char *line = recording->bytes + start;
    write_frame(line, body, length, line_previous(recording));
    memcpy(line + BODY_AT, body, length);
    line[BODY_AT + length] = '\n';
    line_index(recording, start, BODY_AT + length, recording->entries.count + 2);
}

void line_append(Recording *recording, json_t *object)
{
    char *text = json_dumps(object, JSON_COMPACT);
    json_decref(object);
    if (text == NULL)
        out_of_memory();
    line_append_body(recording, text + 1, strlen(text) - 1);
    free(text);
}

json_t *line_parse(const char *line, size_t length)
{
    json_t *json = json_loadb(line, length, JSON_REJECT_DUPLICATES, NULL);
    if (json_is_object(json))
        return json;
    json_decref(json);
    return NULL;
}
