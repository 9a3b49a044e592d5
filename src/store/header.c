#include "header.h"

#include "base/parse.h"
#include "base/text.h"

#include <string.h>

const char *const RUN_KIND_NAMES[] = {"real", "daily", "practice", "custom", "bot", NULL};

/* JSON holds only UTF-8, and the comments of a data file may be in anything. A file that has loaded
 * has plain text everywhere else, so cleaning each line changes nothing that it means. */
static char *storable(const char *text)
{
    char *raw = allocate(strlen(text) + 1, 1);
    char *clean = allocate(strlen(text) + 1, 1);
    for (size_t i = 0; text[i] != '\0'; i++)
        raw[i] = strchr("\t\v\f", text[i]) != NULL ? ' ' : text[i];
    char *end = clean;
    for (char *line = raw, *next = NULL; line != NULL; line = next) {
        next = strchr(line, '\n');
        if (next != NULL)
            *next++ = '\0';
        text_copy(end, strlen(line) + 1, line);
        end += strlen(end);
        if (next != NULL)
            *end++ = '\n';
    }
    free(raw);
    return clean;
}

static json_t *drawing_json(const Drawing *drawing)
{
    const size_t width = (size_t)drawing->size.width;
    const size_t length = (width + 1) * (size_t)drawing->size.height;
    char *text = memset(allocate(length, 1), '\n', length);
    for (size_t y = 0; y < (size_t)drawing->size.height; y++)
        memcpy(text + y * (width + 1), drawing->glyphs + y * width, width);
    json_t *json = json_stringn(text, length);
    free(text);
    return json;
}

json_t *header_json(const Choice *choice, RunKind kind)
{
    json_t *terrain = json_object();
    for (int option = 0; option < TERRAIN_OPTION_COUNT; option++)
        if (choice->terrain[option][0] != '\0')
            json_object_set_new(terrain, TERRAIN_OPTION_NAMES[option],
                                json_string(choice->terrain[option]));
    json_t *data = json_object();
    for (int file = 0; file < DATA_FILE_COUNT; file++) {
        if (choice->data.texts[file] == NULL)
            continue;
        char *text = storable(choice->data.texts[file]);
        json_object_set_new(data, DATA_FILE_NAMES[file], json_string(text));
        free(text);
    }
    return json_pack("{si si ss ss si so so so*}", "format", RUN_FORMAT, "dungeon", DUNGEON_NUMBER,
                     "seed", choice->seed.text, "kind", RUN_KIND_NAMES[kind], "floor",
                     choice->depth, "options", terrain, "data", data, "drawing",
                     choice->drawing != NULL ? drawing_json(choice->drawing) : NULL);
}

bool header_read_brief(const json_t *header, Seed *seed, RunKind *kind, Error *error)
{
    const char *seed_text = json_string_value(json_object_get(header, "seed"));
    const char *kind_name = json_string_value(json_object_get(header, "kind"));
    int index = 0;
    if (seed_text == NULL || kind_name == NULL || !parse_name(kind_name, RUN_KIND_NAMES, &index))
        return fail(error, "it lacks a seed or a known kind of run");
    *kind = (RunKind)index;
    return seed_parse(seed_text, seed, error);
}

/* An absent text is left NULL. */
static bool copy_text(const json_t *json, size_t limit, char **text, Error *error)
{
    if (json == NULL)
        return true;
    if (!json_is_string(json) || json_string_length(json) > limit)
        return fail(error, "a drawing or a data file in it is not text, or is too large");
    *text = memcpy(allocate(json_string_length(json) + 1, 1), json_string_value(json),
                   json_string_length(json));
    return true;
}

static bool read_terrain(json_t *options, Choice *choice, Error *error)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(options, name, value)
    {
        int option = 0;
        if (!parse_name(name, TERRAIN_OPTION_NAMES, &option) || !json_is_string(value))
            return fail(error, "unknown floor option '%.40s'", name);
        if (!choice_set_terrain(choice, (TerrainOption)option, json_string_value(value), error))
            return false;
    }
    return true;
}

static bool replace_data(Recording *recording, const char *folder, Error *error)
{
    DataTexts own = recording->choice.data;
    DataTexts *given = &recording->choice.data;
    const bool found = data_read(folder, given, error);
    for (int file = 0; file < DATA_FILE_COUNT; file++) {
        char *text = storable(given->texts[file] != NULL ? given->texts[file] : "");
        recording->other_data |= strcmp(text, own.texts[file] != NULL ? own.texts[file] : "") != 0;
        free(text);
    }
    data_free(&own);
    return found;
}

bool header_read(json_t *header, const char *data_folder, Recording *recording, Error *error)
{
    Choice *choice = &recording->choice;
    choice->for_play = true;
    const json_int_t depth = json_integer_value(json_object_get(header, "floor"));
    if (depth < 1 || depth > LAST_DEPTH)
        return fail(error, "its first floor is not from 1 to %d", LAST_DEPTH);
    choice->depth = (int)depth;
    if (!header_read_brief(header, &choice->seed, &recording->kind, error) ||
        !read_terrain(json_object_get(header, "options"), choice, error) ||
        !copy_text(json_object_get(header, "drawing"), DRAWING_FILE_LIMIT, &choice->drawing_text,
                   error))
        return false;
    for (int file = 0; file < DATA_FILE_COUNT; file++)
        if (!copy_text(json_object_get(json_object_get(header, "data"), DATA_FILE_NAMES[file]),
                       DATA_FILE_LIMIT, &choice->data.texts[file], error))
            return false;
    if (data_folder != NULL && !replace_data(recording, data_folder, error))
        return false;
    return choice_load(choice, data_folder != NULL ? data_folder : "its data", "its drawing",
                       error) &&
           choice_check(choice, error);
}
