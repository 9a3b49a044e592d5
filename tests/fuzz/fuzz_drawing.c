/* Drawn floors, for play and for printing. */
#include "fuzz.h"
#include "rules/play.h"
#include "view/printout.h"

static void print(const Choice *choice)
{
    const Dungeon dungeon = choice_dungeon(choice);
    Floor floor = {0};
    dungeon_build(&dungeon, choice->depth, STAGE_WHOLE, (Observer){0}, &floor);
    assert(floor.walk > 0);
    Sheet sheet = printout_sheet(&(Printout){.content = choice->content, .floor = &floor});
    for (int i = 0; i < map_area(&floor.map); i++)
        assert(sheet.glyphs[i] >= ' ' && sheet.glyphs[i] <= '~');
    sheet_free(&sheet);
    floor_free(&floor);
}

void fuzz(const char *bytes, size_t length)
{
    Choice choice = {.seed = seed_from_number(length),
                     .depth = 1 + (int)(length / 2 % LAST_DEPTH),
                     .for_play = length % 2 == 0,
                     .drawing_text = fuzz_text(bytes, length, DRAWING_FILE_LIMIT)};
    Error error = {""};
    if (choice.drawing_text != NULL &&
        accepted(choice_load(&choice, ABILITIES, NULL, "drawing", &error), &error)) {
        print(&choice);
        if (choice.for_play)
            play_from_start(&choice, 20);
    }
    choice_free(&choice);
}
