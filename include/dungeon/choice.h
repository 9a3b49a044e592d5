/* Choosing a dungeon from what a user typed or a run file holds. */
#pragma once

#include "base/seed.h"
#include "dungeon/dungeon.h"

/* The options that change a floor's terrain, named as on the command line. */
typedef enum {
    TERRAIN_LAYOUT,
    TERRAIN_SIZE,
    TERRAIN_ROOM_SIZE,
    TERRAIN_SHAPES,
    TERRAIN_LOOPS,
    TERRAIN_OPTION_COUNT,
} TerrainOption;

extern const char *const TERRAIN_OPTION_NAMES[];

/* Owns all that a Dungeon points to, and the texts that it was made from. Start from all zeroes,
 * and end with choice_free whether or not a step failed. */
typedef struct {
    Seed seed;
    int depth;
    bool for_play;
    bool one_floor; /* With the limits of play, but no other depth will be built. */
    char terrain[TERRAIN_OPTION_COUNT][32]; /* Each in its one spelling; empty if not given. */
    FloorOptions options;
    DataTexts data;
    char *drawing_text;
    char *hero_text; /* NULL for the practice kit. */
    Content *content;
    Drawing *drawing;
} Choice;

bool choice_set_terrain(Choice *choice, TerrainOption option, const char *text, Error *error);

/* Makes the content and the drawing from their texts. The names are for messages. */
bool choice_load(Choice *choice, AbilityTable abilities, const char *data_folder,
                 const char *drawing_name, Error *error);

/* Whether the floors can be built: the chosen one, and for play every other. */
bool choice_check(const Choice *choice, Error *error);

/* Whether the floors are those that everyone gets from this seed. */
bool choice_is_standard(const Choice *choice);

void choice_free(Choice *choice);

static inline Dungeon choice_dungeon(const Choice *choice)
{
    return (Dungeon){choice->seed.value, choice->content, choice->options};
}
