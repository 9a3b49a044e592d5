/* Abilities: the tricks of monsters, the traits of gear and the effects of items and ground.
 *
 * One row says all that there is to an ability: who may bear it, the keys that it takes in a data
 * file, what it does at each moment of a turn, the worst that it can do, and its sentences. The
 * rows are in rules/, beside their hooks. Loading is handed them, and reads only names and keys. */
#pragma once

#include "base/tone.h"
#include "content/terms.h"
#include "map/map.h"

typedef struct Ability Ability;

/* rules/ defines these. */
typedef struct Turn Turn;
typedef struct Moment Moment;
typedef struct Fighter Fighter;
typedef struct Menace Menace;

/* An ability as one monster, item or kind of ground has it. */
typedef struct {
    const Ability *ability;
    int power, chance, turns;
    Condition condition;
    SpeciesId summons;
} Talent;

enum { MAX_TALENTS = 4 };

typedef struct {
    Talent at[MAX_TALENTS];
    int count;
} Talents;

/* Who may bear an ability. */
enum {
    FOR_MONSTERS = 1 << 0, /* As a trick. */
    FOR_WEAPONS = 1 << 1,  /* As a trait. */
    FOR_ARMOUR = 1 << 2,
    FOR_SELF = 1 << 3,   /* As an effect: on the hero who eats, drinks or reads it, */
    FOR_OTHERS = 1 << 4, /* on a monster, */
    FOR_FLIGHT = 1 << 5, /* on the path of a wand or a missile, */
    FOR_GROUND = 1 << 6, /* or on whoever sets off a trap. */
    FOR_RELICS = 1 << 7, /* As a trait. A relic may also have any trait of gear. */
};

/* Keys with no default. */
enum {
    NEEDS_CONDITION = 1 << 0,
    NEEDS_SUMMONS = 1 << 1,
    NEEDS_DAMAGE = 1 << 2,
    TAKES_DAMAGE = 1 << 3, /* It does without. */
};

/* When an ability reacts. `other`, `at` and `amount` are members of the Moment. */
typedef enum {
    ON_SWING,      /* Its bearer is about to strike `other`, and it may add targets. */
    ON_HIT,        /* Its bearer's blow has done `amount` to `other`, who lives. */
    ON_KILL,       /* Its bearer's blow has killed whoever was `at`. */
    ON_STRUCK,     /* Its bearer has survived a blow from `other`. */
    ON_RELEASE,    /* Its wind-up is due. With no hook, that hits everyone in its area. */
    ON_STEP,       /* Its bearer has walked on from `at`. */
    ON_DEATH,      /* `self` is a copy of what its bearer was. */
    ON_EVERY_TURN, /* As the turn ends. */

    /* The rest come only to the hero. */
    ON_WAIT,
    ON_SHOVE,    /* They have shoved `other`, who may be dead; `amount` is 1 if it was slammed. */
    ON_THROW,    /* What they threw has done `amount` to `other`, who was `at` and may be dead. */
    ON_DODGE,    /* The wind-up of `other` has missed them. */
    ON_APPROACH, /* `other` has walked on from `at`; `amount` is 1 if that brought it into sight. */
    ON_LOSS,     /* A monster has died or fallen, of `blame`. `other` is a copy of what it was. */
    OCCASION_COUNT,
} Occasion;

/* The shape of an attack that covers cells. */
typedef enum {
    AREA_NONE,
    AREA_ARC,   /* The aim, and the cells beside it that the attacker can reach. */
    AREA_LINE,  /* From the attacker through the aim. */
    AREA_CROSS, /* Five cells on the aim. */
    AREA_RING,  /* The attacker's cell and its neighbours. */
    AREA_BLAST, /* The aim and its neighbours. */
    AREA_SPOT,  /* The aim alone. */
    AREA_RUSH,  /* Like a line, for as far as it can be run. */
} Area;

/* What an attack sets alight in its area. */
typedef enum {
    FLAME_NONE,
    FLAME_BRIEF,   /* Ground that burns. */
    FLAME_FUELLED, /* Bare floor too. */
} Flame;

typedef enum { PLACED_ALONE, PLACED_IN_A_PACK, PLACED_ON_GUARD } Placing;

/* The parts that a trick lets a monster play. Set pieces and the deal of a run ask for these, so
 * that they need name no monster. */
typedef enum {
    ROLE_SHOOTER,   /* Hurts from afar. */
    ROLE_MOVER,     /* Pushes or pulls the hero. */
    ROLE_SWIMMER,   /* Keeps to water. */
    ROLE_FLIER,     /* Crosses what has no footing. */
    ROLE_FIREBRAND, /* Sets things alight. */
    ROLE_FLUSHER,   /* Makes a corridor or a doorway a bad place to wait. */
    ROLE_GUARD,
    ROLE_PACK,
    ROLE_CHAMPION, /* Outmatches the hero. It comes from further down, and not from a trick. */
    ROLE_COUNT,
} Role;

extern const char *const ROLE_NAMES[];

/* What an effect is good for, as anyone can tell from its description. */
typedef enum {
    GIST_NONE,
    GIST_HEALS,
    GIST_WOUNDS,
    GIST_HINDERS,
    GIST_STRENGTHENS,
    GIST_MOVES,
    GIST_REVEALS,
    GIST_IMPROVES,  /* For good. */
    GIST_CONDITION, /* Hinders or strengthens, as its condition does. */
} Gist;

/* The sentences for something that happens, by who did it to whom. {monster} is the monster
 * concerned. If there are two, it is the victim and {other} did it. */
typedef struct {
    Tone tone;
    const char *usual;   /* NULL if it is only seen. */
    const char *by_hero; /* Where they differ. */
    const char *between; /* Two monsters. */
    const char *on_hero;
    Tone on_hero_tone;
    bool lasting; /* A loss or a change that the player must not miss. */
} Telling;

/* Any hook may be NULL. */
struct Ability {
    const char *name;
    unsigned bearers;
    const char *about; /* What look adds to the description; {n} is its power and {m} its turns. */
    Gist gist;

    int power, chance, turns; /* The defaults; 0 for a key that it does not take. */

    Placing placing;
    Area area; /* Of its wind-up or its effect. */
    Flame flame;
    uint16_t keys;
    bool roles[ROLE_COUNT]; /* A flier and a swimmer get about as such. */
    bool needs_nobody : 1;  /* As an effect it works at `at`, even if there is no `other`. */
    bool is_lightning : 1;  /* As a bolt along a line, it also fills the pools that it touches. */

    /* Whether its bearer refuses to walk onto a cell from one that it does not shun. */
    bool (*shuns)(const Map *map, Point p);
    /* Changes its bearer's numbers. */
    void (*shape)(const Talent *talent, Fighter *fighter);
    /* Offered each action of a monster that sees its prey, `other`. True if that used it. */
    bool (*act)(Turn *turn, const Moment *moment);
    /* As an effect, on `other`. False if there was nothing to work on. */
    bool (*use)(Turn *turn, const Moment *moment);
    void (*on[OCCASION_COUNT])(Turn *turn, const Moment *moment);
    /* Adds what it can do to the hero, beyond a plain blow. */
    void (*worst)(const Talent *talent, Menace *menace);

    const char
        *as_trap;    /* Like `about`, for a trap, which must have it; {text} is its condition. */
    Telling warning; /* Of its wind-up. */
    Telling telling;
};

/* Families of rows. Each ends with a row that has no name, and the list with NULL. */
typedef const Ability *const *AbilityTable;

/* NULL for an unknown name. Letter case does not matter. */
const Ability *ability_find(AbilityTable table, const char *name);

static inline const Talent *talents_end(const Talents *talents)
{
    return talents->at + talents->count;
}

/* The talent that has its bearer placed in this way, or NULL. */
const Talent *talents_placing(const Talents *talents, Placing placing);

bool talents_play(const Talents *talents, Role role);
bool talents_shun(const Talents *talents, const Map *map, Point p);
