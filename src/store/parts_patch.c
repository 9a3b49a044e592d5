/* People share run files, so nothing in one is trusted. */
#include "base/parse.h"
#include "parts.h"
#include "read_int.h"
#include "rules/game.h"

#include <string.h>

static bool patch_part(const Part *part, json_t *change, char *values, const Content *content,
                       Error *error);

/* The empty id is none. */
static bool read_id(const Part *part, const json_t *json, const Content *content, int *id,
                    Error *error)
{
    const char *text = json_string_value(json);
    if (text == NULL)
        return fail(error, "expected an id");
    if (part->type == PART_WHO && strcmp(text, HERO_ID) == 0)
        *id = THE_HERO;
    else if (part->type == PART_WHO || part->type == PART_SPECIES)
        *id = content_find_species(content, text);
    else if (part->type == PART_TWIST)
        *id = content_find_twist(content, text);
    else
        *id = part->type == PART_KIND ? content_find_kind(content, text)
                                      : content_find_ground(content, text);
    return *id != 0 || text[0] == '\0' || fail(error, "the data in use has no '%.40s'", text);
}

static bool find_element(const Part *part, const char *key, int length, const Content *content,
                         int *index)
{
    if (part->by_kind)
        return (*index = content_find_kind(content, key)) != NO_KIND;
    return part->names != NULL ? parse_name(key, part->names, index)
                               : parse_int(key, (Range){0, length - 1}, index);
}

static bool patch_array(const Part *part, json_t *changes, char *values, const Content *content,
                        Error *error)
{
    int length = part->length;
    if (part->count_offset != 0) {
        /* A count only grows, so the elements past it stay zero. */
        int *count = (void *)(values + part->count_offset);
        const json_t *grown = json_object_get(changes, "count");
        if (grown != NULL && !read_int(grown, *count, part->length, count))
            return fail(error, "the count is out of range");
        length = *count;
    }
    const char *key = NULL;
    json_t *change = NULL;
    json_object_foreach(changes, key, change)
    {
        int index = 0;
        if (part->count_offset != 0 && strcmp(key, "count") == 0)
            continue;
        if (!find_element(part, key, length, content, &index))
            return fail(error, "there is no '%.40s'", key);
        char *element = values + part->offset + (size_t)index * part->element_size;
        if (json_is_null(change))
            memset(element, 0, part->element_size);
        else if (!patch_part(part->element, change, element, content, error))
            return false;
    }
    return json_is_object(changes) || fail(error, "expected an object");
}

/* Runs come in order and do not overlap, which bounds the work. */
static bool patch_grid(const Part *part, const json_t *runs, uint8_t *grid, const Content *content,
                       Error *error)
{
    const bool of_ground = part->type == PART_GROUNDS;
    const uint8_t mask = of_ground ? UINT8_MAX : (uint8_t)part->min;
    int end = 0;
    for (size_t i = 0; i < json_array_size(runs); i += of_ground ? 3 : 2) {
        int start = 0;
        int length = 0;
        if (!read_int(json_array_get(runs, i), end, PLAY_MAX_CELLS, &start) ||
            !read_int(json_array_get(runs, i + 1), start - PLAY_MAX_CELLS, PLAY_MAX_CELLS - start,
                      &length))
            return fail(error, "the value is out of range");
        int value = length > 0 ? mask : 0;
        if (of_ground && !read_id(part, json_array_get(runs, i + 2), content, &value, error))
            return false;
        for (end = start; end < start + abs(length); end++)
            grid[end] = (uint8_t)((grid[end] & ~mask) | value);
    }
    return json_is_array(runs) || fail(error, "expected a list");
}

static bool patch_part(const Part *part, json_t *change, char *values, const Content *content,
                       Error *error)
{
    void *value = values + part->offset;
    bool good = false;
    switch (part->type) {
    case PART_STRUCT:
        return parts_patch(part->parts, change, value, content, error);
    case PART_ARRAY:
        return patch_array(part, change, values, content, error);
    case PART_LAYER:
    case PART_GROUNDS:
        return patch_grid(part, change, value, content, error);
    case PART_ABILITY:
        good = json_is_string(change) &&
               (*(const Ability **)value =
                    ability_find(content->abilities, json_string_value(change))) != NULL;
        break;
    case PART_WHO:
    case PART_GROUND:
    case PART_TWIST:
    case PART_SPECIES:
    case PART_KIND:
        return read_id(part, change, content, value, error);
    case PART_INT:
        good = read_int(change, part->min, part->max, value);
        break;
    case PART_FLAG:
        good = json_is_boolean(change);
        *(bool *)value = json_is_true(change);
        break;
    case PART_NAME:
        good = json_is_string(change) && parse_name(json_string_value(change), part->names, value);
        break;
    case PART_POINT:
        good = json_array_size(change) == 2 &&
               read_int(json_array_get(change, 0), 0, PLAY_MAX_WIDTH - 1, &((Point *)value)->x) &&
               read_int(json_array_get(change, 1), 0, PLAY_MAX_HEIGHT - 1, &((Point *)value)->y);
        break;
    }
    return good || fail(error, "the value is out of range");
}

bool parts_patch(const Part *parts, json_t *change, void *values, const Content *content,
                 Error *error)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(change, key, value)
    {
        const Part *part = parts;
        while (part->key != NULL && strcmp(part->key, key) != 0)
            part++;
        if (part->key == NULL)
            return fail(error, "unknown field '%.40s'", key);
        if (!patch_part(part, value, values, content, error))
            return fail(error, "%s: %s", part->key, error->text);
    }
    return json_is_object(change) || fail(error, "expected an object");
}
