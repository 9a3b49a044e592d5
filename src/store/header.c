#include "header.h"

#include "base/hash.h"
#include "base/parse.h"
#include "base/text.h"
#include "read_int.h"
#include "rules/hero_text.h"

#include <inttypes.h>
#include <string.h>

const char *const RUN_KIND_NAMES[] = {"real", "daily", "practice", "custom", "bot", NULL};

/* JSON holds only UTF-8, and the comments of a data file may be in anything. A file that has loaded
 * has plain text everywhere else, so cleaning each line changes nothing that it means. */
static char *storable(const char *text)
{
    const size_t size = strlen(text) + 1;
    char *raw = memcpy(allocate(size, 1), text, size);
    char *clean = allocate(size, 1);
    for (char *blank = raw; (blank = strpbrk(blank, "\t\v\f")) != NULL;)
        *blank = ' ';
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

static void store_text(json_t *data, const char *name, const char *text)
{
    char *clean = storable(text);
    json_object_set_new(data, name, json_string(clean));
    free(clean);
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
    /* A drawing, an option or one data file may not fit the built-in files of a later version, so
     * such a run carries them all. */
    for (int file = 0; file < DATA_FILE_COUNT && !choice_is_standard(choice); file++) {
        store_text(data, DATA_FILE_NAMES[file], data_text(&choice->data, (DataFile)file));
        if (choice->data.patches[file] != NULL)
            store_text(data, data_patch_name((DataFile)file).at, choice->data.patches[file]);
    }
    return json_pack("{si si ss ss si so so so* so* ss*}", "format", RUN_FORMAT, "dungeon",
                     DUNGEON_NUMBER, "seed", choice->seed.text, "kind", RUN_KIND_NAMES[kind],
                     "floor", choice->depth, "options", terrain, "data", data, "drawing",
                     choice->drawing != NULL ? drawing_json(choice->drawing) : NULL, "data_format",
                     choice->data.is_format_1 && !data_is_builtin(&choice->data) ? json_integer(1)
                                                                                 : NULL,
                     "hero", choice->hero_text);
}

/* The name is a hash of the header of a run from floor 1. */
Path dungeon_path(const char *folder, const Choice *choice, int dungeon)
{
    Choice whole_run = *choice;
    whole_run.depth = 1;
    whole_run.hero_text = NULL;
    json_t *header = header_json(&whole_run, RUN_REAL);
    json_object_del(header, "format");
    json_object_set_new(header, "dungeon", json_integer(dungeon));
    char *text = json_dumps(header, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(header);
    if (text == NULL)
        out_of_memory();
    const uint64_t hash = hash_bytes(HASH_START, text, strlen(text));
    free(text);
    return data_path("%s/%016" PRIx64 ".jsonl", folder, hash);
}

bool header_read_brief(const json_t *header, Seed *seed, RunKind *kind, Error *error)
{
    const char *seed_text = json_string_value(json_object_get(header, "seed"));
    const char *kind_name = json_string_value(json_object_get(header, "kind"));
    int index = 0;
    int format = 0;
    if (!read_int_member(header, "format", 1, RUN_FORMAT, &format))
        return fail(error, "it is not a run file");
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
        return fail(error, "a drawing, a hero or a data file in it is not text, or is too large");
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

/* Either may be NULL. */
static bool same_text(const char *a, const char *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    if (strcmp(a, b) == 0)
        return true;
    char *texts[] = {storable(a), storable(b)};
    const bool same = strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}

/* As with --data, a text that equals the built-in one counts as absent, if it means the same. */
static bool read_data(const json_t *texts, DataTexts *data, Error *error)
{
    for (DataFile file = 0; file < DATA_FILE_COUNT; file++) {
        char **text = &data->texts[file];
        if (!copy_text(json_object_get(texts, DATA_FILE_NAMES[file]), DATA_FILE_LIMIT, text,
                       error) ||
            !copy_text(json_object_get(texts, data_patch_name(file).at), DATA_FILE_LIMIT,
                       &data->patches[file], error))
            return false;
        if (!data_is_format_1(data, file) && same_text(*text, data_text(&(DataTexts){0}, file))) {
            free(*text);
            *text = NULL;
        }
    }
    return true;
}

/* A folder that holds the run's own texts changes nothing, not even how they are read. */
static bool replace_data(Recording *recording, const char *folder, Error *error)
{
    DataTexts *own = &recording->choice.data;
    DataTexts other;
    const bool found = data_read(folder, &other, error);
    for (DataFile file = 0; file < DATA_FILE_COUNT; file++)
        recording->other_data |= !same_text(data_text(own, file), data_text(&other, file)) ||
                                 !same_text(own->patches[file], other.patches[file]);
    data_free(recording->other_data ? own : &other);
    if (recording->other_data)
        *own = other;
    return found;
}

/* Leaves `value` as it is if the key is absent. */
static bool read_optional(const json_t *header, const char *key, Range limits, int *value)
{
    return json_object_get(header, key) == NULL ||
           read_int_member(header, key, limits.min, limits.max, value);
}

/* Which version began the run, and where the player came in. */
static bool read_origin(const json_t *header, Recording *recording, Error *error)
{
    recording->format = (int)json_integer_value(json_object_get(header, "format"));
    recording->first_format = recording->format;
    recording->taken_at = NOT_STATED;
    const Range formats = {1, recording->format};
    int data_format = recording->format;
    if (!read_optional(header, "taken_at", (Range){0, MAX_TALLY}, &recording->taken_at))
        return fail(error, "the turn at which it was taken over is out of range");
    if (!read_int_member(header, "dungeon", 1, MAX_TALLY, &recording->dungeon) ||
        !read_optional(header, "first_format", formats, &recording->first_format) ||
        !read_optional(header, "data_format", formats, &data_format))
        return fail(error, "its dungeon number or one of its formats is out of range");
    recording->choice.data.is_format_1 = data_format == 1;
    recording->is_retry = json_is_true(json_object_get(header, "retry"));
    const char *from = json_string_value(json_object_get(header, "from"));
    if (from != NULL && strchr(from, '/') == NULL)
        text_copy(recording->origin.id.at, sizeof recording->origin.id.at, from);
    return true;
}

bool header_read(json_t *header, const char *data_folder, Recording *recording, Error *error)
{
    Choice *choice = &recording->choice;
    choice->for_play = true;
    if (!read_int_member(header, "floor", 1, LAST_DEPTH, &choice->depth))
        return fail(error, "its first floor is not from 1 to %d", LAST_DEPTH);
    if (!header_read_brief(header, &choice->seed, &recording->kind, error) ||
        !read_origin(header, recording, error) ||
        !read_terrain(json_object_get(header, "options"), choice, error) ||
        !copy_text(json_object_get(header, "drawing"), DRAWING_FILE_LIMIT, &choice->drawing_text,
                   error) ||
        !copy_text(json_object_get(header, "hero"), sizeof(HeroText), &choice->hero_text, error) ||
        !read_data(json_object_get(header, "data"), &choice->data, error))
        return false;
    if (data_folder != NULL && !replace_data(recording, data_folder, error))
        return false;
    return choice_load(choice, ABILITIES, data_folder != NULL ? data_folder : "its data",
                       "its drawing", error) &&
           choice_check(choice, error);
}
