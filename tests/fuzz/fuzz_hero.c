/* The text of --hero. Its length picks the floor. */
#include "fuzz.h"
#include "rules/hero_text.h"

#include <string.h>

enum { TURNS = 20 };

/* What is written of a hero gives that hero again. */
static void write_and_read(const Dungeon *dungeon, const Game *game)
{
    static Game again;
    Events events;
    Error error;
    const HeroText text = hero_text_of(game, dungeon->content);
    const bool read = game_start_as(&again, dungeon, game->depth, text.at, &events, &error);
    assert(read && strcmp(text.at, hero_text_of(&again, dungeon->content).at) == 0);
}

void fuzz(const char *bytes, size_t length)
{
    static Game game;
    Events events;
    Error error = {""};
    Choice choice = {.seed = seed_from_number(1),
                     .depth = 1 + (int)(length % LAST_DEPTH),
                     .for_play = true,
                     .hero_text = strndup(bytes, length)};
    const bool loaded = choice_load(&choice, ABILITIES, NULL, NULL, &error);
    assert(loaded);
    const Dungeon dungeon = choice_dungeon(&choice);
    if (accepted(game_start_as(&game, &dungeon, choice.depth, choice.hero_text, &events, &error),
                 &error)) {
        write_and_read(&dungeon, &game);
        play_from_start(&choice, TURNS);
    }
    choice_free(&choice);
}
