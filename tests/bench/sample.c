#include "sample.h"
#include "rules/play.h"

#include "scratch.h"

Choice sample_choice(uint64_t seed)
{
    Choice choice = {.seed = seed_from_number(seed), .depth = 1, .for_play = true};
    Error error;
    if (!choice_load(&choice, ABILITIES, NULL, NULL, &error))
        die("%s", error.text);
    return choice;
}

Floor sample_floor(const char *layout, Size size, uint64_t seed, int depth)
{
    Choice choice = sample_choice(seed);
    Error error;
    if (!layout_find(layout, &choice.options.layout, &error))
        die("%s", error.text);
    choice.options.size = size;
    const Dungeon dungeon = choice_dungeon(&choice);
    Floor floor = {0};
    dungeon_build(&dungeon, depth, STAGE_STAIRS, (Observer){0}, &floor);
    flood_from(&floor.flood, &floor.map, floor.start, (FloodRules){0});
    choice_free(&choice);
    return floor;
}
