/* The state of a run. It is a plain value with ids for pointers, so a copy is a whole game. */
#pragma once

#include "dungeon/dungeon.h"

enum {
    HERO = 0, /* The hero's place among the creatures. */
    MAX_CREATURES = 256,
    MAX_LOOT = 512,
    MAX_LAIRS = 32,
    TORCH_RANGE = 3,
    LEAST_BONUS = -3,
    MAX_HP = 99999,
    MAX_TALLY = 999999999, /* Of turns, gold and experience. */
};

typedef enum { MOOD_ASLEEP, MOOD_WANDERING, MOOD_HUNTING, MOOD_FLEEING } Mood;

/* An attack announced one turn ahead. */
typedef enum { WINDUP_NONE, WINDUP_SMASH, WINDUP_BREATH, WINDUP_QUAKE, WINDUP_BURST } Windup;

/* The hero or a monster. A monster's place is free when it is all zeroes. */
typedef struct {
    SpeciesId species; /* None for the hero. */
    Point at;
    int hp, max_hp;
    int until[CONDITION_COUNT]; /* The turn on which each ends; 0 if it does not hold. */

    Mood mood;
    Point goal; /* Where it last saw the hero, which is also where a wind-up is aimed. */
    Direction heading;
    Windup windup;
    int summoned;
    Item carried;
} Creature;

typedef struct {
    int level, xp, gold, kills;
    int fed_until;
    bool has_prize;
    Item pack[PACK_SLOTS];
} Hero;

/* An item on the floor; the place is free when it is all zeroes. */
typedef struct {
    Item item;
    Point at;
    bool seen;
    bool dropped; /* Left on purpose, so not picked up in passing. */
} Loot;

/* See FloorLair. Once woken it is all zeroes. */
typedef struct {
    Rect box;
    bool house, seen;
} Lair;

/* What the hero knows of a kind of potion or scroll. */
typedef struct {
    int look; /* From 1; 0 for a kind that has no disguise. */
    bool known;
} Lore;

typedef enum { ENDING_NONE, ENDING_WON, ENDING_DIED, ENDING_GAVE_UP } Ending;

typedef enum {
    CAUSE_NONE,
    CAUSE_MONSTER,
    CAUSE_ITEM,
    CAUSE_POISON,
    CAUSE_HUNGER,
    CAUSE_COUNT
} Cause;

typedef struct {
    Cause cause;
    SpeciesId species;
    KindId kind;
} Blame;

typedef enum { HUNGER_FED, HUNGER_HUNGRY, HUNGER_WEAK, HUNGER_STARVING } Hunger;

/* No random state is kept: each turn draws from a stream of its own. */
typedef struct {
    int turn, depth;
    int arrival_turn;
    Ending ending;
    Blame death;
    Hero hero;
    Lore lore[MAX_KINDS];

    Size size;
    Point stairs;
    bool last_floor; /* Its stairs end the run, */
    bool locked;     /* once the prize has been taken. */

    /* Places at and past these counts are free. */
    int creature_count, loot_count, lair_count;
    Creature creatures[MAX_CREATURES];
    Loot loot[MAX_LOOT];
    Lair lairs[MAX_LAIRS];
    Cell cells[PLAY_MAX_CELLS];
} Game;

/* The flags that are state. game_refresh works out the rest. */
enum { CELL_LASTING = CELL_OPEN | CELL_LIT | CELL_SEEN };

/* These spellings are stored in run files. */
extern const char *const MOOD_NAMES[];
extern const char *const WINDUP_NAMES[];
extern const char *const ENDING_NAMES[];
extern const char *const CAUSE_NAMES[];
extern const char *const DIRECTION_NAMES[];

/* The id of the monster or item at fault, or else the name of the cause. */
const char *blame_id(Blame blame, const Content *content);

/* Works out which cells are taken, in sight and visible. The game must pass game_check. */
void game_refresh(Game *game);

/* Whether the state is one that the rules and the view can safely work on, given that each number
 * and id is within its own range. */
bool game_check(const Game *game, const Content *content, Error *error);

Hunger game_hunger(const Game *game);

int game_score(const Game *game);

/* Whether this monster sleeps in a lair, where only a trespass or a wound wakes it. */
bool game_is_dormant(const Game *game, const Creature *monster);

/* The experience at which a level is reached. */
int xp_for_level(const HeroPlan *plan, int level);

static inline Map game_map(Game *game)
{
    return (Map){game->size.width, game->size.height, game->cells};
}

static inline bool game_cell_has(const Game *game, Point p, Cell flags)
{
    return (game->cells[p.y * game->size.width + p.x] & flags) != 0;
}

static inline bool creature_is(const Creature *creature, Condition condition)
{
    return creature->until[condition] != 0;
}

static inline bool game_knows(const Game *game, KindId kind)
{
    return game->lore[kind].look == 0 || game->lore[kind].known;
}
