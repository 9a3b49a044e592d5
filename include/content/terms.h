/* The words that monsters and items share. Each list of names ends with NULL. */
#pragma once

/* Indexes into the arrays of Content. 0 is none. */
typedef int SpeciesId;
typedef int KindId;

enum { NO_SPECIES = 0, MAX_SPECIES = 128, NO_KIND = 0, MAX_KINDS = 128 };

enum { ID_SIZE = 32, NAME_SIZE = 48, ABOUT_SIZE = 192, LAST_DEPTH = 20 };

enum { GLYPH_WALL = '#', GLYPH_FLOOR = '.', GLYPH_HERO = '@', GLYPH_STAIRS = '>' };

/* Seen only on the screen, so a drawn floor has none. */
enum { GLYPH_DANGER = '*', GLYPH_LAIR = ',' };

typedef enum {
    COLOUR_WHITE,
    COLOUR_GREY,
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_MAGENTA,
    COLOUR_BROWN,
    COLOUR_COUNT,
} Colour;

extern const char *const COLOUR_NAMES[];

/* Timed states, which the hero and monsters suffer alike. */
typedef enum {
    CONDITION_HASTED,
    CONDITION_MIGHTY,
    CONDITION_SHIELDED,
    CONDITION_VEILED,
    CONDITION_SLOWED, /* The bad ones start here. */
    CONDITION_CONFUSED,
    CONDITION_POISONED,
    CONDITION_STUNNED,
    CONDITION_AFRAID,
    CONDITION_HELD,
    CONDITION_COUNT,
    FIRST_BAD_CONDITION = CONDITION_SLOWED,
} Condition;

extern const char *const CONDITION_NAMES[];
