#include "choose.h"

#include "base/file.h"
#include "rules/hero_text.h"

#include <stdio.h>
#include <string.h>

static const Option TERRAIN_OPTIONS[TERRAIN_OPTION_COUNT] = {[TERRAIN_LAYOUT] = OPTION_LAYOUT,
                                                             [TERRAIN_SIZE] = OPTION_SIZE,
                                                             [TERRAIN_ROOM_SIZE] = OPTION_ROOM_SIZE,
                                                             [TERRAIN_SHAPES] = OPTION_SHAPES,
                                                             [TERRAIN_LOOPS] = OPTION_LOOPS};

static bool read_options(const Arguments *arguments, Choice *choice, Error *error)
{
    const char *seed = arguments->values[OPTION_SEED];
    if (seed != NULL && !seed_parse(seed, &choice->seed, error))
        return false;
    if (choice->seed.text[0] == '\0')
        choice->seed = seed_fresh();
    choice->depth = 1;
    if (!argument_int(arguments, OPTION_FLOOR, (Range){1, LAST_DEPTH}, &choice->depth, error))
        return false;

    for (int option = 0; option < TERRAIN_OPTION_COUNT; option++) {
        const char *text = arguments->values[TERRAIN_OPTIONS[option]];
        if (text != NULL && arguments->values[OPTION_MAP] != NULL)
            return fail(error, "--%s does not go with --map: a drawn floor is as it is drawn",
                        TERRAIN_OPTION_NAMES[option]);
        if (text != NULL && !choice_set_terrain(choice, (TerrainOption)option, text, error))
            return false;
    }
    return true;
}

static bool read_files(const Arguments *arguments, Choice *choice, Error *error)
{
    const char *folder = arguments->values[OPTION_DATA];
    const char *path = arguments->values[OPTION_MAP];
    if (folder != NULL && !data_read(folder, &choice->data, error))
        return false;
    if (path != NULL) {
        choice->drawing_text = file_read_text(path, DRAWING_FILE_LIMIT, error);
        if (choice->drawing_text == NULL)
            return false;
    }
    return choice_load(choice, ABILITIES, folder,
                       path != NULL && strcmp(path, "-") == 0 ? "standard input" : path, error);
}

static bool read_hero(const Arguments *arguments, Choice *choice, Error *error)
{
    const char *text = arguments->values[OPTION_HERO];
    if (text == NULL)
        return true;
    choice->hero_text = memcpy(allocate(strlen(text) + 1, 1), text, strlen(text));
    const Dungeon dungeon = choice_dungeon(choice);
    return hero_text_check(&dungeon, choice->depth, text, error);
}

Status choose(const Arguments *arguments, bool for_play, Choice *choice, Error *error)
{
    choice->for_play = for_play;
    if (!read_options(arguments, choice, error))
        return STATUS_USAGE;
    if (!read_files(arguments, choice, error))
        return STATUS_FAILED;
    return choice_check(choice, error) && read_hero(arguments, choice, error) ? STATUS_OK
                                                                              : STATUS_USAGE;
}

Status choose_one_playable(const Arguments *arguments, Choice *choice, Error *error)
{
    choice->one_floor = true;
    return choose(arguments, true, choice, error);
}

void report_fresh_seed(const Arguments *arguments, const Choice *choice)
{
    if (arguments->values[OPTION_SEED] == NULL)
        fprintf(stderr, "Seed %s\n", choice->seed.text);
}
