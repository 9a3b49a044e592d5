#include "parts.h"
#include "rules/game.h"
#include "view/text.h"

#include <string.h>

static json_t *diff_part(const Part *part, const char *before, const char *after,
                         const Content *content);

static int int_at(const char *place)
{
    int value = 0;
    memcpy(&value, place, sizeof value);
    return value;
}

static void put(json_t **object, const char *key, json_t *value)
{
    if (value == NULL)
        return;
    if (*object == NULL)
        *object = json_object();
    json_object_set_new_nocheck(*object, key, value);
}

static bool is_zero(const char *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

/* `before` and `after` are the structs that hold the array. */
static json_t *diff_array(const Part *part, const char *before, const char *after,
                          const Content *content)
{
    json_t *changes = NULL;
    int length = part->by_kind ? content->kind_end : part->length;
    if (part->count_offset != 0) {
        length = int_at(after + part->count_offset);
        if (length != int_at(before + part->count_offset))
            put(&changes, "count", json_integer(length));
    }
    const size_t size = part->element_size;
    before += part->offset;
    after += part->offset;
    if (memcmp(before, after, (size_t)length * size) == 0)
        return changes;
    for (int i = 0; i < length; i++, before += size, after += size) {
        json_t *change = memcmp(before, after, size) != 0
                             ? diff_part(part->element, before, after, content)
                             : NULL;
        if (change == NULL)
            continue;
        if (is_zero(after, size)) {
            json_decref(change);
            change = json_null();
        }
        const Text number = text_fill("{n}", (Blanks){.n = i});
        put(&changes,
            part->by_kind         ? content->kinds[i].id
            : part->names != NULL ? part->names[i]
                                  : number.at,
            change);
    }
    return changes;
}

static json_t *diff_layer(Cell flag, const Game *before, const Game *after)
{
    const int area = after->size.width * after->size.height;
    Cell any = 0;
    for (int index = 0; index < area; index++)
        any |= before->cells[index] ^ after->cells[index];
    if ((any & flag) == 0)
        return NULL;

    json_t *runs = json_array();
    for (int index = 0; index < area; index++) {
        const int start = index;
        while (index < area && ((before->cells[index] ^ after->cells[index]) & flag) != 0)
            index++;
        if (index > start) {
            json_array_append_new(runs, json_integer(start));
            json_array_append_new(runs, json_integer(index - start));
        }
    }
    return runs;
}

static json_t *value_json(const Part *part, const char *value, const Content *content)
{
    switch (part->type) {
    case PART_FLAG:
        return json_boolean(*value);
    case PART_NAME:
        return json_string_nocheck(part->names[int_at(value)]);
    case PART_SPECIES:
        return json_string_nocheck(content->species[int_at(value)].id);
    case PART_KIND:
        return json_string_nocheck(content->kinds[int_at(value)].id);
    case PART_POINT:
        return json_pack("[ii]", int_at(value), int_at(value + sizeof(int)));
    default:
        return json_integer(int_at(value));
    }
}

static json_t *diff_part(const Part *part, const char *before, const char *after,
                         const Content *content)
{
    if (part->type == PART_ARRAY)
        return diff_array(part, before, after, content);
    if (part->type == PART_LAYER)
        return diff_layer((Cell)part->min, (const void *)before, (const void *)after);
    before += part->offset;
    after += part->offset;
    if (part->type == PART_STRUCT)
        return parts_diff(part->parts, before, after, content);

    bool same = *before == *after;
    if (part->type != PART_FLAG)
        same = int_at(before) == int_at(after);
    if (part->type == PART_POINT)
        same &= int_at(before + sizeof(int)) == int_at(after + sizeof(int));
    return same && !part->always ? NULL : value_json(part, after, content);
}

json_t *parts_diff(const Part *parts, const void *before, const void *after, const Content *content)
{
    json_t *changes = NULL;
    for (const Part *part = parts; part->key != NULL; part++)
        put(&changes, part->key, diff_part(part, before, after, content));
    return changes;
}
