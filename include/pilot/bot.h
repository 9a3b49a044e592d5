/* A player made of rules. It knows the View, what descriptions say, and what it remembers. */
#pragma once

#include "pilot/memory.h"
#include "rules/play.h"

typedef enum { STYLE_CAREFUL, STYLE_RECKLESS, STYLE_EXPERT } BotStyle;

extern const char *const STYLE_NAMES[];

/* All zeroes is a careful bot at the start of a run. */
typedef struct {
    BotStyle style;
    Memory memory;
} Bot;

/* The next command of a run that is not over. */
Command bot_choose(Bot *bot, const View *view);

/* Is told of each command once it has been played. All zeroes is nobody. */
typedef struct {
    void (*see)(void *context, const Game *game, Command command, const Events *events);
    void *context;
} Spectator;

/* Plays a started game to its end. False if the bot got stuck: a command of its own was refused,
 * or it went on for long with nothing to show for it. */
bool bot_play(Game *game, const Dungeon *dungeon, BotStyle style, Spectator spectator);

/* Likewise, but stops on arriving on the next floor. */
bool bot_play_floor(Game *game, const Dungeon *dungeon, BotStyle style, Spectator spectator);
