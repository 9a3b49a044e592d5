/* Kinds of item, as items.ini gives them, and items of those kinds. */
#pragma once

#include "base/numbers.h"
#include "content/terms.h"

/* An index into Content.kinds. */
typedef int KindId;

enum {
    NO_KIND = 0,
    MAX_KINDS = 128,
    MAX_LOOKS = 20, /* For potions, and as many for scrolls. */
    PACK_SLOTS = 12,
    MAX_BONUS = 99,
    MAX_STACK = 9999,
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
    CLASS_COUNT,
} ItemClass;

/* What a weapon or armour does while it is worn. */
typedef enum {
    TRAIT_NONE,
    TRAIT_STAB,
    TRAIT_PIERCE,
    TRAIT_SWEEP,
    TRAIT_KNOCKBACK,
    TRAIT_LEECH,
    TRAIT_RUSTPROOF, /* Those of armour start here. */
    TRAIT_STEALTH,
    TRAIT_THORNS,
    TRAIT_MENDING,
    TRAIT_COUNT,
    FIRST_ARMOUR_TRAIT = TRAIT_RUSTPROOF,
} Trait;

/* What any other item does when it is used. */
typedef enum {
    EFFECT_NONE,
    EFFECT_HEAL,
    EFFECT_VIGOUR,
    EFFECT_CONDITION,
    EFFECT_HARM,
    EFFECT_BLAST,
    EFFECT_TELEPORT,
    EFFECT_SWAP,
    EFFECT_PUSH,
    EFFECT_BLINK,
    EFFECT_MAP,
    EFFECT_LIGHT,
    EFFECT_IDENTIFY,
    EFFECT_SHARPEN,
    EFFECT_HARDEN,
    EFFECT_DESCEND,
    EFFECT_COUNT,
} Effect;

typedef enum {
    REACH_ONE,  /* Whoever uses it, or whoever it hits. */
    REACH_LINE, /* Everyone on the path of a wand's bolt. */
    REACH_VIEW, /* Every monster that the hero can see. */
} Reach;

extern const char *const CLASS_NAMES[];
extern const char *const TRAIT_NAMES[];
extern const char *const EFFECT_NAMES[];
extern const char *const REACH_NAMES[];

typedef struct {
    char id[ID_SIZE], name[NAME_SIZE], about[ABOUT_SIZE];
    ItemClass class;
    Colour colour;

    Range damage;
    int accuracy, evasion, armour;
    Trait trait;
    int food; /* Turns that it feeds. */

    Effect effect;
    Reach reach;
    Condition condition;
    int power, turns;

    Range floors;
    int weight;
    Range count; /* How many are found together; a wand's charges. */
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
    return class == CLASS_GOLD || class == CLASS_PRIZE;
}

/* Whether things of the class can be worn, eaten, drunk or read. */
static inline bool class_is_usable(ItemClass class)
{
    return class_is_gear(class) || class == CLASS_FOOD || class_is_disguised(class);
}

static inline bool effect_does_damage(Effect effect)
{
    return effect == EFFECT_HARM || effect == EFFECT_BLAST;
}

/* Whether its effect is bad for whoever gets it. */
static inline bool kind_is_harmful(const ItemKind *kind)
{
    return effect_does_damage(kind->effect) ||
           (kind->effect == EFFECT_CONDITION && kind->condition >= FIRST_BAD_CONDITION);
}
