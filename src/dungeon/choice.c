#include "dungeon/choice.h"

#include "base/parse.h"

#include <stdio.h>

const char *const TERRAIN_OPTION_NAMES[] = {"layout", "size", "room-size", "shapes", "loops", NULL};

bool choice_set_terrain(Choice *choice, TerrainOption option, const char *text, Error *error)
{
    FloorOptions *options = &choice->options;
    char *spelling = choice->terrain[option];
    const size_t size = sizeof choice->terrain[option];
    const Size largest = dungeon_largest_size(choice->for_play);
    char names[64];
    int shapes = 0;
    switch (option) {
    case TERRAIN_LAYOUT:
        if (!layout_find(text, &options->layout, error))
            return false;
        snprintf(spelling, size, "%s", options->layout->name);
        break;
    case TERRAIN_SIZE:
        if (!parse_size(text, largest, &options->size))
            return fail(error, "--size must be WIDTHxHEIGHT, up to %dx%d, not '%.60s'",
                        largest.width, largest.height, text);
        snprintf(spelling, size, "%dx%d", options->size.width, options->size.height);
        break;
    case TERRAIN_ROOM_SIZE:
        if (!parse_range(text, (Range){LEAST_ROOM_SIDE, MAP_MAX_SIDE}, &options->room_size))
            return fail(error, "--room-size must be MIN-MAX, from %d to %d, not '%.60s'",
                        LEAST_ROOM_SIDE, MAP_MAX_SIDE, text);
        snprintf(spelling, size, "%d-%d", options->room_size.min, options->room_size.max);
        break;
    case TERRAIN_SHAPES:
        if (!parse_name(text, SHAPE_NAMES, &shapes))
            return fail(error, "--shapes must be one of %s, not '%.60s'",
                        list_names(SHAPE_NAMES, names, sizeof names), text);
        options->shapes = (Shape)shapes;
        options->has_shapes = true;
        snprintf(spelling, size, "%s", SHAPE_NAMES[shapes]);
        break;
    case TERRAIN_LOOPS:
        if (!parse_int(text, (Range){0, MAX_LOOPS}, &options->loops))
            return fail(error, "--loops must be a whole number from 0 to %d, not '%.60s'",
                        MAX_LOOPS, text);
        options->has_loops = true;
        snprintf(spelling, size, "%d", options->loops);
        break;
    case TERRAIN_OPTION_COUNT:
        break;
    }
    return true;
}

bool choice_load(Choice *choice, AbilityTable abilities, const char *data_folder,
                 const char *drawing_name, Error *error)
{
    choice->content = content_load(&choice->data, abilities, data_folder, error);
    if (choice->content == NULL || choice->drawing_text == NULL)
        return choice->content != NULL;
    choice->drawing = allocate(1, sizeof *choice->drawing);
    choice->options.drawing = choice->drawing;
    return drawing_parse(drawing_name, choice->drawing_text, choice->content, choice->for_play,
                         choice->drawing, error);
}

bool choice_check(const Choice *choice, Error *error)
{
    const Dungeon dungeon = choice_dungeon(choice);
    const Range depths = choice->for_play && !choice->one_floor
                             ? (Range){1, LAST_DEPTH}
                             : (Range){choice->depth, choice->depth};
    return choice->drawing != NULL || dungeon_check(&dungeon, depths, error);
}

bool choice_is_standard(const Choice *choice)
{
    return floor_options_follow_plan(&choice->options) && data_is_builtin(&choice->data);
}

void choice_free(Choice *choice)
{
    if (choice->drawing != NULL)
        drawing_free(choice->drawing);
    free(choice->drawing);
    free(choice->drawing_text);
    free(choice->hero_text);
    free(choice->content);
    data_free(&choice->data);
    *choice = (Choice){0};
}
