#include "content/content.h"

#include "base/file.h"
#include "loader.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The Makefile makes these from data/. */
extern const unsigned char BUILTIN_monsters[], BUILTIN_items[], BUILTIN_floors[];

const char *const DATA_FILE_NAMES[] = {"monsters.ini", "items.ini", "floors.ini", NULL};

static const struct {
    const unsigned char *builtin;
    const FileFormat *format;
} FILES[DATA_FILE_COUNT] = {
    [DATA_MONSTERS] = {BUILTIN_monsters, &MONSTERS_FORMAT},
    [DATA_ITEMS] = {BUILTIN_items, &ITEMS_FORMAT},
    [DATA_FLOORS] = {BUILTIN_floors, &FLOORS_FORMAT},
};

bool data_read(const char *folder, DataTexts *data, Error *error)
{
    *data = (DataTexts){0};
    struct stat status;
    if (stat(folder, &status) != 0)
        return fail(error, "%s: %s; --data takes a folder", folder, strerror(errno));
    if (!S_ISDIR(status.st_mode))
        return fail(error, "%s is not a folder; --data takes the folder that holds the files",
                    folder);
    for (int file = 0; file < DATA_FILE_COUNT; file++) {
        char path[PATH_MAX + ID_SIZE];
        snprintf(path, sizeof path, "%s/%s", folder, DATA_FILE_NAMES[file]);
        if (file_is_missing(path))
            continue;
        char *text = file_read_text(path, DATA_FILE_LIMIT, error);
        if (text == NULL)
            return false;
        if (strcmp(text, (const char *)FILES[file].builtin) == 0)
            free(text);
        else
            data->texts[file] = text;
    }
    return true;
}

const char *data_text(const DataTexts *data, DataFile file)
{
    return data->texts[file] != NULL ? data->texts[file] : (const char *)FILES[file].builtin;
}

bool data_is_builtin(const DataTexts *data)
{
    for (int file = 0; file < DATA_FILE_COUNT; file++)
        if (data->texts[file] != NULL)
            return false;
    return true;
}

void data_free(DataTexts *data)
{
    for (int file = 0; file < DATA_FILE_COUNT; file++)
        free(data->texts[file]);
    *data = (DataTexts){0};
}

Content *content_load(const DataTexts *data, const char *folder, Error *error)
{
    Content *content = allocate(1, sizeof *content);
    content->species_end = 1;
    content->kind_end = 1;
    for (int file = 0; file < DATA_FILE_COUNT; file++) {
        const char *text = data->texts[file];
        char name[PATH_MAX + ID_SIZE];
        if (text != NULL)
            snprintf(name, sizeof name, "%s/%s", folder, DATA_FILE_NAMES[file]);
        else
            snprintf(name, sizeof name, "built-in %s", DATA_FILE_NAMES[file]);
        if (!load_file(content, FILES[file].format, name, data_text(data, (DataFile)file), error)) {
            free(content);
            return NULL;
        }
    }
    return content;
}

SpeciesId content_find_species(const Content *content, const char *id)
{
    for (SpeciesId species = 1; species < content->species_end; species++)
        if (strcasecmp(content->species[species].id, id) == 0)
            return species;
    return NO_SPECIES;
}

KindId content_find_kind(const Content *content, const char *id)
{
    for (KindId kind = 1; kind < content->kind_end; kind++)
        if (strcasecmp(content->kinds[kind].id, id) == 0)
            return kind;
    return NO_KIND;
}
