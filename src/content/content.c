#include "content/content.h"

#include "base/text.h"
#include "loader.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static const FileFormat *const FORMATS[DATA_FILE_COUNT] = {
    [DATA_MONSTERS] = &MONSTERS_FORMAT, [DATA_ITEMS] = &ITEMS_FORMAT,
    [DATA_GROUND] = &GROUND_FORMAT,     [DATA_FLOORS] = &FLOORS_FORMAT,
    [DATA_PIECES] = &PIECES_FORMAT,
};

static const char *spelt(const DataName *on_disk, const char *usual)
{
    return on_disk->at[0] != '\0' ? on_disk->at : usual;
}

static bool load_data_file(Content *content, const DataTexts *data, DataFile file,
                           const char *folder, Error *error)
{
    char name[PATH_MAX + sizeof(DataName)];
    char patch_name[sizeof name] = "";
    if (data->texts[file] != NULL)
        snprintf(name, sizeof name, "%s/%s", folder,
                 spelt(&data->text_names[file], DATA_FILE_NAMES[file]));
    else
        snprintf(name, sizeof name, "built-in %s", DATA_FILE_NAMES[file]);
    if (data->patches[file] != NULL)
        snprintf(patch_name, sizeof patch_name, "%s/%s", folder,
                 spelt(&data->patch_names[file], data_patch_name(file).at));
    const Loader loader = {.content = content,
                           .format = FORMATS[file],
                           .is_builtin = data->texts[file] == NULL,
                           .is_format_1 = data_is_format_1(data, file)};
    return load_file(loader, (Source){name, data_text(data, file)},
                     (Source){patch_name, data->patches[file]}, error);
}

/* Monsters are loaded before ground. The built-in bosses do without what a mod's ground lacks. */
static bool check_lairs(const Content *content, const DataTexts *data, Error *error)
{
    if (data->texts[DATA_MONSTERS] == NULL && data->texts[DATA_GROUND] != NULL)
        return true;
    for (SpeciesId id = 1; id < content->species_end; id++) {
        const Species *boss = &content->species[id];
        if (boss->ground[0] != '\0' && content_find_ground(content, boss->ground) == PLAIN_GROUND)
            return fail(error, "the monster [%s] has ground = %s, which ground.ini does not define",
                        boss->id, boss->ground);
    }
    return true;
}

Content *content_load(const DataTexts *data, AbilityTable abilities, const char *folder,
                      Error *error)
{
    Content *content = allocate(1, sizeof *content);
    content->species_end = 1;
    content->kind_end = 1;
    content->ground_end = 1;
    content->twist_end = 1;
    content->piece_end = 1;
    content->abilities = abilities;
    bool good = true;
    for (int file = 0; file < DATA_FILE_COUNT && good; file++)
        good = load_data_file(content, data, (DataFile)file, folder, error);
    if (good && check_lairs(content, data, error))
        return content;
    free(content);
    return NULL;
}

SpeciesId content_find_species(const Content *content, const char *id)
{
    for (SpeciesId species = 1; species < content->species_end; species++)
        if (text_same_name(content->species[species].id, id))
            return species;
    return NO_SPECIES;
}

KindId content_find_kind(const Content *content, const char *id)
{
    for (KindId kind = 1; kind < content->kind_end; kind++)
        if (text_same_name(content->kinds[kind].id, id))
            return kind;
    return NO_KIND;
}

PieceId content_find_piece(const Content *content, const char *id)
{
    for (PieceId piece = 1; piece < content->piece_end; piece++)
        if (text_same_name(content->pieces[piece].id, id))
            return piece;
    return NO_PIECE;
}

TwistId content_find_twist(const Content *content, const char *id)
{
    for (TwistId twist = 1; twist < content->twist_end; twist++)
        if (text_same_name(content->twists[twist].id, id))
            return twist;
    return NO_TWIST;
}

GroundId content_find_ground(const Content *content, const char *id)
{
    for (int ground = 1; ground < content->ground_end; ground++)
        if (text_same_name(content->grounds[ground].id, id) ||
            text_same_name(content->grounds[ground].state_id, id))
            return (GroundId)ground;
    return PLAIN_GROUND;
}

GroundId content_ground_of_glyph(const Content *content, char glyph)
{
    for (int ground = 1; ground < content->ground_end; ground++)
        if (content->grounds[ground].glyph == glyph)
            return (GroundId)ground;
    return PLAIN_GROUND;
}
