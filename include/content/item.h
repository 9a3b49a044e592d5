/* Kinds of item, as items.ini gives them, and items of those kinds. */
#pragma once

#include "content/ability.h"

enum {
    MAX_LOOKS = 20, /* For potions, and as many for scrolls. */
    PACK_SLOTS = 12,
    MAX_RELICS = 40, /* Kinds of them, so a hero can hold them all. */
    MAX_BONUS = 99,
    MAX_STACK = 9999,
    USUAL_PRICE = 100,
};

typedef enum {
    CLASS_WEAPON,
    CLASS_ARMOUR,
    CLASS_FOOD,
    CLASS_POTION,
    CLASS_SCROLL,
    CLASS_WAND,
    CLASS_MISSILE,
    CLASS_GOLD,
    CLASS_PRIZE,
    CLASS_RELIC,
    CLASS_COUNT,
} ItemClass;

typedef enum {
    REACH_ONE,  /* Whoever uses it, or whoever it hits. */
    REACH_LINE, /* Everyone on the path of a wand's bolt. */
    REACH_VIEW, /* Every monster that the hero can see. */
} Reach;

extern const char *const CLASS_NAMES[];
extern const char *const REACH_NAMES[];

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], about[ABOUT_SIZE];
    ItemClass class;
    Colour colour;

    Range damage;
    int accuracy, evasion, armour;
    Talents traits; /* At work while it is worn, or for a relic held. */
    int food;       /* Turns that it feeds. */

    Talent effect; /* What using it does. It may have no ability. */
    Reach reach;

    Range floors;
    int weight;
    Range count; /* How many are found together; a wand's charges. */
    int price;   /* In a shop, against USUAL_PRICE; 0 if it is never sold. */
} ItemKind;

/* All zeroes is no item. */
typedef struct {
    KindId kind;
    int count;
    int bonus; /* Of a weapon or armour. */
    int charges;
    bool worn;
} Item;

char class_glyph(ItemClass class);

static inline bool class_is_gear(ItemClass class)
{
    return class == CLASS_WEAPON || class == CLASS_ARMOUR;
}

/* Whether things of the class look alike until one has been used. */
static inline bool class_is_disguised(ItemClass class)
{
    return class == CLASS_POTION || class == CLASS_SCROLL;
}

/* Whether things of the class are counted, and take no slot of the pack. */
static inline bool class_is_treasure(ItemClass class)
{
    return class == CLASS_GOLD || class == CLASS_PRIZE || class == CLASS_RELIC;
}

/* Whether things of the class can be worn, eaten, drunk or read. */
static inline bool class_is_usable(ItemClass class)
{
    return class_is_gear(class) || class == CLASS_FOOD || class_is_disguised(class);
}

/* Whether it gives its effect to whoever it is thrown or zapped at, in place of a blow. */
static inline bool kind_hits_by_effect(const ItemKind *kind)
{
    return kind->class == CLASS_POTION || kind->class == CLASS_WAND ||
           (kind->class == CLASS_MISSILE && kind->effect.ability != NULL);
}

/* What its effect is good for, to someone who knows the kind. */
static inline Gist kind_gist(const ItemKind *kind)
{
    if (kind->effect.ability == NULL)
        return GIST_NONE;
    if (kind->effect.ability->gist != GIST_CONDITION)
        return kind->effect.ability->gist;
    return kind->effect.condition >= FIRST_BAD_CONDITION ? GIST_HINDERS : GIST_STRENGTHENS;
}
