#include "content/content.h"

#include "loader.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const FileFormat *const FORMATS[DATA_FILE_COUNT] = {
    [DATA_MONSTERS] = &MONSTERS_FORMAT,
    [DATA_ITEMS] = &ITEMS_FORMAT,
    [DATA_FLOORS] = &FLOORS_FORMAT,
};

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
        if (!load_file(content, FORMATS[file], name, data_text(data, (DataFile)file), error)) {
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
