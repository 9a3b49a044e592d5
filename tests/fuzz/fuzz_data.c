/* The data files and then their patches, parted by form feeds. An empty one is absent. */
#include "base/hash.h"
#include "fuzz.h"
#include "rules/play.h"

#include <string.h>

static void build_floors(const Choice *choice)
{
    const Dungeon dungeon = choice_dungeon(choice);
    Floor floor = {0};
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        dungeon_build(&dungeon, depth, STAGE_WHOLE, (Observer){0}, &floor);
        assert(floor.walk > 0);
        assert(floor.monsters.count <= PLAY_MAX_THINGS && floor.items.count <= PLAY_MAX_THINGS);
    }
    floor_free(&floor);
}

void fuzz(const char *bytes, size_t length)
{
    const uint64_t seed = hash_bytes(HASH_START, bytes, length);
    Choice choice = {
        .seed = seed_from_number(seed), .depth = 1 + (int)(seed % LAST_DEPTH), .for_play = true};
    size_t start = 0;
    for (int part = 0; part < 2 * DATA_FILE_COUNT && start < length; part++) {
        char **texts = part < DATA_FILE_COUNT ? choice.data.texts : choice.data.patches;
        const char *feed = memchr(bytes + start, '\f', length - start);
        const size_t end = feed != NULL ? (size_t)(feed - bytes) : length;
        if (end > start)
            texts[part % DATA_FILE_COUNT] = fuzz_text(bytes + start, end - start, DATA_FILE_LIMIT);
        start = end + 1;
    }
    Error error = {""};
    if (accepted(choice_load(&choice, ABILITIES, "mod", NULL, &error), &error)) {
        const bool playable = choice_check(&choice, &error);
        assert(playable);
        build_floors(&choice);
        play_from_start(&choice, 40);
    }
    choice_free(&choice);
}
