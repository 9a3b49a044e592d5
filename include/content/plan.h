/* The hero, the stretches and the plan of each depth, as floors.ini gives them. */
#pragma once

#include "content/ground.h"
#include "content/item.h"
#include "layout/layout.h"

enum { STRETCH_COUNT = 4, STRETCH_FLOORS = LAST_DEPTH / STRETCH_COUNT, MAX_LEVEL = 50 };

enum { PLAN_MAX_DRAFTS = 64 }; /* The last is kept, even if it is out of bounds. */

typedef struct {
    int hp, hp_per_level;
    int accuracy, accuracy_per_level;
    Range damage; /* With bare hands. */
    int levels_per_damage;
    int level_xp;
    int heal_turns; /* From no health to full. */
    int food, max_food;
    int hunted_turns; /* For which a hunter that is out of sight still stops healing; 0 if none
                         does. */
    int shove_turns;  /* Until a shove comes back. */
} HeroPlan;

typedef enum {
    PALETTE_SAND,
    PALETTE_MOSS,
    PALETTE_FROST,
    PALETTE_EMBER,
    PALETTE_COUNT,
} Palette;

extern const char *const PALETTE_NAMES[];

/* The ground that a floor is dressed with. */
typedef struct {
    int weights[MAX_GROUNDS];
    Range features; /* How many pools, meadows and so on, for a floor of the usual size. */
} Mix;

typedef struct {
    char name[NAME_SIZE];
    Palette palette;
    Mix mix;
} Stretch;

/* An index into Content.twists. */
typedef int TwistId;

enum { NO_TWIST = 0, MAX_TWISTS = 32 };

/* What sets a floor apart from the others of its stretch. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
    Range floors;
    Mix mix; /* Laid before that of the stretch. */
    bool unlit;
    bool nest; /* Its monsters are all of one kind. */
} Twist;

/* How runs differ from each other. */
typedef struct {
    bool is_on;   /* Without it, each depth is drawn by itself. */
    int monsters; /* How many kinds a run meets; 0 for all. */
    int twists;   /* The chance that a floor has one. */
} Deal;

/* A layout, with the size and the options that it is dug at. */
typedef struct {
    char id[ID_SIZE];
    const Layout *layout;
    Size size;
    Range room_size; /* All zeroes for the layout's own. */
    Shape shapes;
    int loops;
    Range rooms, open; /* A draft outside these bounds is drawn again. `open` is a percentage. */
    bool house;        /* Whether it has rooms fit for a monster house. */
} Terrain;

enum { MAX_TERRAINS = 64, MAX_PLAN_TERRAINS = 16 };

typedef struct {
    Terrain at[MAX_PLAN_TERRAINS];
    int count;
} TerrainList;

typedef struct {
    Item at[PACK_SLOTS];
    int count;
} ItemList;

typedef struct {
    Terrain given;       /* As far as the floor's own keys go. Loading lays them over... */
    TerrainList layouts; /* ...each of these, and the seed picks one. */
    int dark;            /* The chance that a room is. */

    Range monsters, items, gold, pieces;
    Range bonus;   /* Of the gear found here. */
    ItemList sure; /* Always found here. */
    bool house;    /* Whether this depth may get one of the run's monster houses. */
    bool shrine;
    bool shop;             /* Whether it may get its stretch's shop. */
    int lair[MAX_GROUNDS]; /* How often its boss's lair has each ground. With none, no boss. */

    /* What a hero who starts on this floor has. */
    int level;
    ItemList kit;
    int kit_extras;
} Plan;

static inline LayoutOptions terrain_options(const Terrain *terrain)
{
    const Range sides = terrain->room_size;
    return (LayoutOptions){terrain->size, sides.min != 0 ? sides : terrain->layout->room_size,
                           terrain->shapes, terrain->loops};
}

/* Whether a draft with so many rooms is within the terrain's bounds. */
static inline bool terrain_admits(const Terrain *terrain, const Map *map, int rooms)
{
    return range_holds(terrain->rooms, rooms) &&
           range_holds(terrain->open,
                       100 * map_count(map, map_as_row(map), CELL_OPEN) / map_area(map));
}

/* Nobody may fall past the end of a stretch. */
static inline bool ground_suits_depth(const Ground *ground, int depth)
{
    return !ground->swallows || depth % STRETCH_FLOORS != 0;
}
