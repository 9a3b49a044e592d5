/* What the player knows. The screen and the pilot read nothing else of a game. */
#pragma once

#include "rules/aim.h"
#include "rules/threat.h"

typedef struct {
    KindId kind; /* None while the hero does not know what it is. */
    ItemClass class;
    int look;  /* Of a potion or scroll. */
    int count; /* 0 for an empty slot. */
    int bonus, charges;
    bool worn;
} SeenItem;

typedef struct {
    SeenItem item;
    Point at;
    bool dropped;
    bool fits; /* Whether the hero has room for it. */
    bool offer;
    int price;
} SeenLoot;

typedef struct {
    int id; /* Stays the same while it lives. */
    SpeciesId species;
    Point at;
    int hp, max_hp;
    int turns_left[CONDITION_COUNT];
    Mood mood;
    bool dormant;
    int windup; /* As in Creature, */
    Point aim;  /* and then where it is aimed. */
    SeenItem carried;
    Fighter fighter;
    Menace menace; /* Of a monster. */
} SeenCreature;

typedef struct {
    const Content *content;
    int turn, depth, arrival_turn;
    Ending ending;
    Blame death;

    SeenCreature hero;
    int level, xp, gold, kills;
    int food;       /* Turns until starving. */
    int shove_wait; /* Turns until they can shove; 0 if they can now. */
    Hunger hunger;
    bool has_prize, hunted;
    KindId relics[MAX_RELICS]; /* As in Hero. */
    SeenItem pack[PACK_SLOTS];
    bool knows[MAX_KINDS];

    Size size;
    bool knows_stairs, last_floor, locked;
    Point stairs;

    int monster_count, loot_count, lair_count, danger_count;
    SeenCreature monsters[MAX_CREATURES]; /* The visible ones, nearest first. */
    SeenLoot loot[MAX_LOOT];
    Lair lairs[MAX_LAIRS];
    Point danger[MAX_CREATURES * MAX_AREA_CELLS]; /* The cells that wind-ups will hit. */

    /* By cell index, as the hero last saw each; all zeroes where they never have. A fire that
     * is out of view is taken to have burnt out. */
    Cell cells[PLAY_MAX_CELLS]; /* CELL_TAKEN is under the visible monsters. */
    GroundId ground[PLAY_MAX_CELLS];
    Sight sight[PLAY_MAX_CELLS]; /* SIGHT_SEEN, and as fits SIGHT_VISIBLE and SIGHT_GLOWS. */
} View;

/* With `reveal` it holds the whole floor and knows every item, for a run that is over or replayed.
 */
void view_update(View *view, const Game *game, const Content *content, bool reveal);

SeenItem view_item(const Game *game, const Content *content, Item item);

const SeenCreature *view_monster_at(const View *view, Point p);

/* The topmost, or NULL. */
const SeenLoot *view_loot_at(const View *view, Point p);

/* Whether it is a shrine's or a shop's, and so is taken only on purpose. */
static inline bool loot_is_on_show(const SeenLoot *loot)
{
    return loot->offer || loot->price > 0;
}

/* Such a thing, even if it lies under another; or NULL. */
const SeenLoot *view_show_at(const View *view, Point p);

const Lair *view_lair_at(const View *view, Point p);

bool view_is_danger(const View *view, Point p);

bool view_carries(const View *view, ItemClass class);

/* The worn weapon or armour, or NULL. */
const SeenItem *view_worn(const View *view, ItemClass class);

/* Whether a monster is awake and not running away. */
bool view_is_threat(const SeenCreature *monster);

/* NULL if none is in view. */
const SeenCreature *view_nearest_threat(const View *view);

bool view_health_is_low(const View *view);

/* The path of what is in a slot if it is thrown or zapped at `target`, as far as the hero can tell.
 */
void view_missile_path(const View *view, int slot, Point target, Line *path);

/* For reading only. */
static inline Map view_map(const View *view)
{
    return map_of(view->size, view->cells);
}

static inline bool view_has(const View *view, Point p, Cell flags)
{
    const Map map = view_map(view);
    return map_has(&map, p, flags);
}

static inline bool view_sight_has(const View *view, Point p, Sight flags)
{
    const Map sight = map_of(view->size, view->sight);
    return map_has(&sight, p, flags);
}

/* Whether the hero has ever seen a cell. */
static inline bool view_knows(const View *view, Point p)
{
    return view_sight_has(view, p, SIGHT_SEEN);
}

/* Whether they see it now. */
static inline bool view_sees(const View *view, Point p)
{
    return view_sight_has(view, p, SIGHT_VISIBLE);
}

/* The point must be on the floor. */
static inline const Ground *view_ground(const View *view, Point p)
{
    return &view->content->grounds[view->ground[p.y * view->size.width + p.x]];
}

static inline const Species *view_species(const View *view, const SeenCreature *monster)
{
    return &view->content->species[monster->species];
}
