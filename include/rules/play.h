/* Playing: a command goes in, and events come out. Nothing here does any I/O. */
#pragma once

#include "rules/game.h"

typedef enum {
    COMMAND_MOVE, /* Or attack. */
    COMMAND_WAIT,
    COMMAND_DESCEND,
    COMMAND_PICK_UP,
    COMMAND_USE, /* Eat, drink, read, put on or take off. */
    COMMAND_DROP,
    COMMAND_THROW,
    COMMAND_ZAP,
    COMMAND_EAT,  /* The food underfoot. */
    COMMAND_SWAP, /* Drops a slot for the thing underfoot. */
    COMMAND_SHOVE,
    COMMAND_GIVE_UP,
} CommandKind;

extern const char *const COMMAND_NAMES[];

/* Members that the kind does not need are zero. */
typedef struct {
    CommandKind kind;
    Direction direction;
    int slot;
    Point target;
} Command;

typedef enum {
    ACCEPTED,
    REFUSED_OVER,
    REFUSED_WALL,
    REFUSED_CORNER,
    REFUSED_HELD,
    REFUSED_NO_STAIRS,
    REFUSED_LOCKED,
    REFUSED_NOTHING_HERE,
    REFUSED_PACK_FULL,
    REFUSED_FLOOR_FULL,
    REFUSED_NO_ITEM,
    REFUSED_WRONG_USE,
    REFUSED_NOT_HUNGRY,
    REFUSED_NO_PATH,
    REFUSED_NO_FOOTING,
    REFUSED_NOBODY_THERE,
    REFUSED_WINDED,
    REFUSED_STEADFAST,
    REFUSED_TOO_DEAR,
    OUTCOME_COUNT,
} Outcome;

typedef enum {
#define EVENT(kind, name) EVENT_##kind,
#include "rules/events.def"
#undef EVENT
    EVENT_KIND_COUNT,
} EventKind;

extern const char *const EVENT_NAMES[];

/* Something that the hero witnessed. Members that the kind does not need are zero. */
typedef struct {
    EventKind kind;
    Who by, whom;
    const Ability *ability;
    KindId item;
    int bonus;  /* Of the item. */
    int ground; /* A GroundId. */
    int amount;
    Condition condition;
    Point from, to;
} Event;

/* A turn with more events than fit tells only of the first. */
typedef struct {
    int count;
    Event at[128];
} Events;

/* The one table of abilities, which content is loaded with. */
extern const Ability *const ABILITIES[];

/* Starts a run on floor `depth`, with the level and kit of that floor's plan. Unless `text` is
 * NULL, what it says takes their place; see hero_text.h. */
bool game_start_as(Game *game, const Dungeon *dungeon, int depth, const char *text, Events *events,
                   Error *error);

/* Plays one command, which takes one turn. If it is refused, *game is unchanged. */
Outcome game_apply(Game *game, const Dungeon *dungeon, Command command, Events *events);

/* Whether the rules would play it, or why not. */
Outcome game_allows(const Game *game, const Content *content, Command command);

/* The command that steps or strikes from one cell to its neighbour. */
Command command_step(Point from, Point to);
