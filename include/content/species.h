/* A kind of monster, as monsters.ini gives it. docs/modding.md explains each key. */
#pragma once

#include "base/numbers.h"
#include "content/terms.h"

/* An index into Content.species. */
typedef int SpeciesId;

enum { NO_SPECIES = 0, MAX_SPECIES = 128 };

typedef enum {
    TRICK_NONE,
    TRICK_PACK,
    TRICK_ERRATIC,
    TRICK_SHOOTS,
    TRICK_SMASHES,
    TRICK_BREATHES,
    TRICK_QUAKES,
    TRICK_SPLITS,
    TRICK_STEALS,
    TRICK_CORRODES,
    TRICK_EXPLODES,
    TRICK_PULLS,
    TRICK_PUSHES,
    TRICK_SUMMONS,
    TRICK_GUARDS,
    TRICK_HOLDS,
    TRICK_EATS_FOOD,
    TRICK_SHUNS_CORRIDORS,
    TRICK_INFLICTS,
    TRICK_REGENERATES,
    TRICK_DRAINS,
    TRICK_BLINKS,
    TRICK_COUNT,
} Trick;

extern const char *const TRICK_NAMES[];

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], about[ABOUT_SIZE];
    char glyph;
    Colour colour;

    int hp;
    Range damage;
    int accuracy, evasion, armour;
    int speed; /* The hero's is 100. */
    int xp;

    Trick trick;
    int power, chance, turns; /* The trick's numbers. */
    Condition condition;
    SpeciesId summons;

    Range floors;
    int weight; /* How often the dungeon places it on those floors. */
    int asleep; /* The chance that it starts so. */
    bool guardian;
} Species;
