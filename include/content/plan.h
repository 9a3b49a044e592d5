/* The hero, the stretches and the plan of each depth, as floors.ini gives them. */
#pragma once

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

typedef struct {
    char name[NAME_SIZE];
    Palette palette;
} Stretch;

/* An index into Content.twists. */
typedef int TwistId;

enum { NO_TWIST = 0, MAX_TWISTS = 32 };

/* What sets a floor apart from the others of its stretch. */
typedef struct {
    char id[ID_SIZE], name[NAME_SIZE];
} Twist;

typedef struct {
    const Layout *at[16];
    int count;
} LayoutList;

typedef struct {
    Item at[PACK_SLOTS];
    int count;
} ItemList;

typedef struct {
    LayoutList layouts; /* The seed picks one. */
    Size size;
    Range room_size; /* All zeroes for the layout's own. */
    Shape shapes;
    int loops;
    Range rooms, open; /* Terrain outside these bounds is drawn again. `open` is a percentage. */
    int dark;          /* The chance that a room is. */

    Range monsters, items, gold, pieces;
    Range bonus;   /* Of the gear found here. */
    ItemList sure; /* Always found here. */
    bool house;    /* Whether this depth may get one of the run's monster houses. */

    /* What a hero who starts on this floor has. */
    int level;
    ItemList kit;
    int kit_extras;
} Plan;

/* What the plan asks of one of its layouts. */
static inline LayoutOptions plan_options(const Plan *plan, const Layout *layout)
{
    return (LayoutOptions){plan->size,
                           plan->room_size.min != 0 ? plan->room_size : layout->room_size,
                           plan->shapes, plan->loops};
}

/* Whether a draft with so many rooms is within the plan's bounds. */
static inline bool plan_admits(const Plan *plan, const Map *map, int rooms)
{
    return range_holds(plan->rooms, rooms) &&
           range_holds(plan->open,
                       100 * map_count(map, map_as_row(map), CELL_OPEN) / map_area(map));
}
