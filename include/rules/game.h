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

/* The hero or a monster. A monster's place is free when it is all zeroes. */
typedef struct {
    SpeciesId species; /* None for the hero. */
    Point at;
    int hp, max_hp;
    int until[CONDITION_COUNT]; /* The turn on which each ends; 0 if it does not hold. */

    Mood mood;
    Point goal; /* Where it last saw the hero, which is also where a wind-up is aimed. */
    Direction heading;
    int windup;      /* Which of its tricks it has wound up, from 1; 0 for none. */
    int ready_turn;  /* Woken or just come, it neither acts nor dodges before this turn. */
    int hunts_until; /* The hero, who has seen it hunting, does not heal before this turn. */
    int summoned;
    Item carried;
} Creature;

typedef enum {
    KILL_BY_BLOW,
    KILL_BY_ITEM,
    KILL_BY_GROUND,
    KILL_BY_MONSTER,
    KILL_WAY_COUNT
} KillWay;

typedef struct {
    int level, xp, gold, kills;
    int spent; /* Gold, which still counts for the score. */
    int kills_by[KILL_WAY_COUNT];
    int fed_until;
    int shove_turn; /* The first on which they can shove again. */
    bool has_prize;
    bool hunted; /* Then time does not heal. */
    Item pack[PACK_SLOTS];
    KindId relics[MAX_RELICS]; /* In the order of taking, up to the first that is none. */
} Hero;

/* An item on the floor; the place is free when it is all zeroes. */
typedef struct {
    Item item;
    Point at;
    bool seen;
    bool dropped; /* Left on purpose, so not picked up in passing. */
    bool offer;   /* At a shrine: taking it takes the other offers away. */
    int price;    /* In a shop. */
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

/* Who did something, or had it done to them: a kind of monster, or one of these. */
typedef int Who;

enum { NOBODY = NO_SPECIES, THE_HERO = MAX_SPECIES };

typedef enum {
    CAUSE_NONE,
    CAUSE_MONSTER, /* Its blow or its trick. */
    CAUSE_HERO,    /* Their blow or their gear. */
    CAUSE_ITEM,
    CAUSE_GROUND,
    CAUSE_POISON,
    CAUSE_HUNGER,
    CAUSE_COUNT
} Cause;

/* What did harm, and who was behind it. */
typedef struct {
    Cause cause;
    Who by;
    KindId kind;
    int ground; /* A GroundId. */
} Blame;

/* What the hero perceives of a cell, as a set of these flags. Only the first is state. */
typedef uint8_t Sight;

enum {
    SIGHT_SEEN = 1 << 0,
    SIGHT_IN_LINE = 1 << 1, /* In line of sight, though perhaps too dark to see. */
    SIGHT_VISIBLE = 1 << 2,
    SIGHT_GLOWS = 1 << 3, /* Lit by the ground. */
};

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
    TwistId twist;
    bool last_floor; /* Its stairs end the run, */
    bool locked;     /* once the prize has been taken. */

    bool is_restless; /* Some ground may change by itself. game_refresh works it out. */
    bool is_imagined; /* There is no floor to come to, so leaving this one wins. Never stored. */

    /* Places at and past these counts are free. */
    int creature_count, loot_count, lair_count;

    /* game_copy takes all above at once, and of those below only what is in use. */
    Creature creatures[MAX_CREATURES];
    Loot loot[MAX_LOOT];
    Lair lairs[MAX_LAIRS];

    /* By cell index. */
    Cell cells[PLAY_MAX_CELLS];
    GroundId ground[PLAY_MAX_CELLS];
    GroundId recalled[PLAY_MAX_CELLS]; /* The ground as the hero last saw it. */
    Sight sight[PLAY_MAX_CELLS];
} Game;

/* The flags of a cell that are state. game_refresh works out the rest. */
enum { CELL_LASTING = CELL_OPEN | CELL_LIT };

/* These spellings are stored in run files. */
extern const char *const MOOD_NAMES[];
extern const char *const KILL_WAY_NAMES[];
extern const char *const ENDING_NAMES[];
extern const char *const CAUSE_NAMES[];
extern const char *const DIRECTION_NAMES[];

/* The id of the monster, item or ground at fault, or else the name of the cause. */
const char *blame_id(Blame blame, const Content *content);

/* Works out all that follows from the state: the cells' other flags, and what is in sight. The game
 * must pass game_check. */
void game_refresh(Game *game, const Content *content);

/* Like *to = *from, but quick, since it leaves out the places and cells that are not in use. Those
 * of `to` stay as they were, which the rules do not mind. */
void game_copy(Game *to, const Game *from);

/* Whether the state is one that the rules and the view can safely work on, given that each number
 * and id is within its own range. */
bool game_check(const Game *game, const Content *content, Error *error);

Hunger game_hunger(const Game *game);

int game_score(const Game *game);

bool is_in_lair(const Game *game, Point p);

/* Whether this monster sleeps in a lair, where only a trespass or a wound wakes it. */
bool game_is_dormant(const Game *game, const Creature *monster);

/* Whether a monster of this kind keeps off a cell, unless it is on such a cell already. */
bool game_shuns(const Game *game, const Content *content, SpeciesId species, Point p);

/* The trick that a monster has wound up, or NULL. */
const Talent *windup_of(const Content *content, const Creature *monster);

/* Treasure needs none. */
bool pack_has_room(const Hero *hero, const Content *content, KindId kind);

/* The experience at which a level is reached. */
int xp_for_level(const HeroPlan *plan, int level);

/* The full health of a hero who starts at a level. */
static inline int hp_for_level(const HeroPlan *plan, int level)
{
    return plan->hp + plan->hp_per_level * (level - 1);
}

/* Map has one form, whose cells are writable. The union drops const without a cast. */
static inline Map map_of(Size size, const Cell *cells)
{
    union {
        const Cell *readable;
        Cell *writable;
    } same;
    same.readable = cells;
    return (Map){size.width, size.height, same.writable};
}

static inline Map game_map(const Game *game)
{
    return map_of(game->size, game->cells);
}

static inline int game_index(const Game *game, Point p)
{
    return p.y * game->size.width + p.x;
}

static inline bool game_cell_has(const Game *game, Point p, Cell flags)
{
    return (game->cells[game_index(game, p)] & flags) != 0;
}

static inline bool game_sight_has(const Game *game, Point p, Sight flags)
{
    return (game->sight[game_index(game, p)] & flags) != 0;
}

static inline Who who_is(const Creature *creature)
{
    if (creature == NULL)
        return NOBODY;
    return creature->species == NO_SPECIES ? THE_HERO : creature->species;
}

static inline bool who_is_monster(Who who)
{
    return who != NOBODY && who != THE_HERO;
}

static inline bool creature_is(const Creature *creature, Condition condition)
{
    return creature->until[condition] != 0;
}

static inline bool game_knows(const Game *game, KindId kind)
{
    return game->lore[kind].look == 0 || game->lore[kind].known;
}
