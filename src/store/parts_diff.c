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

/* Starts an array if there is none. */
static json_t *add_pair(json_t *array, int first, int second)
{
    if (array == NULL)
        array = json_array();
    json_array_append_new(array, json_integer(first));
    json_array_append_new(array, json_integer(second));
    return array;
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

/* The first cell from `index` on where the flag differs, or `area`. Few do, so it strides. */
static int next_change(Cell flag, const Cell *before, const Cell *after, int index, int area)
{
    const uint64_t flags = flag * UINT64_C(0x0101010101010101);
    for (uint64_t old = 0, new = 0; index + (int)sizeof flags <= area; index += (int)sizeof flags) {
        memcpy(&old, before + index, sizeof old);
        memcpy(&new, after + index, sizeof new);
        if (((old ^ new) & flags) != 0)
            break;
    }
    while (index < area && ((before[index] ^ after[index]) & flag) == 0)
        index++;
    return index;
}

static json_t *diff_layer(Cell flag, const Game *before, const Game *after)
{
    const int area = after->size.width * after->size.height;
    json_t *runs = NULL;
    for (int start = 0, end = 0;
         (start = next_change(flag, before->cells, after->cells, end, area)) < area;) {
        const Cell now = after->cells[start] & flag;
        for (end = start;
             end < area && (after->cells[end] & flag) == now && (before->cells[end] & flag) != now;)
            end++;
        runs = add_pair(runs, start, now != 0 ? end - start : start - end);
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
        return add_pair(NULL, int_at(value), int_at(value + sizeof(int)));
    default:
        return json_integer(int_at(value));
    }
}

static inline json_t *diff_part(const Part *part, const char *before, const char *after,
                                const Content *content)
{
    const char *old = before + part->offset;
    const char *new = after + part->offset;
    bool same = false;
    switch (part->type) {
    case PART_ARRAY:
        return diff_array(part, before, after, content);
    case PART_LAYER:
        return diff_layer((Cell)part->min, (const void *)before, (const void *)after);
    case PART_STRUCT:
        return parts_diff(part->parts, old, new, content);
    case PART_FLAG:
        same = *old == *new;
        break;
    case PART_POINT:
        same = memcmp(old, new, sizeof(Point)) == 0;
        break;
    default:
        same = int_at(old) == int_at(new);
    }
    return same && !part->always ? NULL : value_json(part, new, content);
}

json_t *parts_diff(const Part *parts, const void *before, const void *after, const Content *content)
{
    json_t *changes = NULL;
    for (const Part *part = parts; part->key != NULL; part++)
        put(&changes, part->key, diff_part(part, before, after, content));
    return changes;
}
