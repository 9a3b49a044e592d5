#include "parts.h"
#include "rules/game.h"

#include <stdio.h>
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
        char number[16];
        snprintf(number, sizeof number, "%d", i);
        put(&changes,
            part->by_kind         ? content->kinds[i].id
            : part->names != NULL ? part->names[i]
                                  : number,
            change);
    }
    return changes;
}

/* The first cell from `index` on that differs in the bits of `mask`, or `area`. Few do, so it
 * passes over whole blocks, which the compiler compares at once. */
static int find_change(uint8_t mask, const uint8_t *before, const uint8_t *after, int index,
                       int area)
{
    enum { BLOCK = 32 };
    for (; index + BLOCK <= area; index += BLOCK) {
        uint8_t changed = 0;
        for (int i = 0; i < BLOCK; i++)
            changed |= before[index + i] ^ after[index + i];
        if ((changed & mask) != 0)
            break;
    }
    while (index < area && ((before[index] ^ after[index]) & mask) == 0)
        index++;
    return index;
}

/* The runs of cells that change to one value, of the bits in `mask`. */
static json_t *diff_grid(const Part *part, uint8_t mask, const uint8_t *before,
                         const uint8_t *after, int area, const Content *content)
{
    json_t *runs = NULL;
    json_t *ground_ids[MAX_GROUNDS] = {0}; /* A fire makes thousands of runs, which share these. */
    int start = find_change(mask, before, after, 0, area);
    while (start < area) {
        const int now = after[start] & mask;
        int end = start;
        while (end < area && (after[end] & mask) == now && (before[end] & mask) != now)
            end++;
        runs =
            add_pair(runs, start, part->type == PART_LAYER && now == 0 ? start - end : end - start);
        if (part->type == PART_GROUNDS) {
            ground_ids[now] = ground_ids[now] != NULL
                                  ? json_incref(ground_ids[now])
                                  : json_string_nocheck(content->grounds[now].state_id);
            json_array_append_new(runs, ground_ids[now]);
        }
        start = find_change(mask, before, after, end, area);
    }
    return runs;
}

static const Ability *ability_at(const char *place)
{
    return *(const Ability *const *)(const void *)place;
}

static json_t *value_json(const Part *part, const char *value, const Content *content)
{
    switch (part->type) {
    case PART_FLAG:
        return json_boolean(*value);
    case PART_NAME:
        return json_string_nocheck(part->names[int_at(value)]);
    case PART_GROUND:
        return json_string_nocheck(content->grounds[int_at(value)].state_id);
    case PART_TWIST:
        return json_string_nocheck(content->twists[int_at(value)].id);
    case PART_ABILITY:
        return json_string_nocheck(ability_at(value) != NULL ? ability_at(value)->name : "");
    case PART_WHO:
    case PART_SPECIES:
        return json_string_nocheck(int_at(value) == THE_HERO ? HERO_ID
                                                             : content->species[int_at(value)].id);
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
    case PART_GROUNDS: {
        const Size size = ((const Game *)(const void *)after)->size;
        return diff_grid(part, part->type == PART_LAYER ? (uint8_t)part->min : UINT8_MAX,
                         (const uint8_t *)old, (const uint8_t *)new, size.width * size.height,
                         content);
    }
    case PART_ABILITY:
        same = ability_at(old) == ability_at(new);
        break;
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
