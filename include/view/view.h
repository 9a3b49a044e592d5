/* What the player knows. The screen and the pilot read nothing else of a game. */
#pragma once

#include "rules/aim.h"
#include "rules/odds.h"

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
} SeenLoot;

typedef struct {
    int id; /* Stays the same while it lives. */
    SpeciesId species;
    Point at;
    int hp, max_hp;
    int turns_left[CONDITION_COUNT];
    Mood mood;
    bool dormant;
    Windup windup;
    SeenItem carried;
    Fighter fighter;
} SeenCreature;

typedef struct {
    const Content *content;
    int turn, depth, arrival_turn;
    Ending ending;
    Blame death;

    SeenCreature hero;
    int level, xp, gold, kills;
    int food; /* Turns until starving. */
    Hunger hunger;
    bool has_prize;
    SeenItem pack[PACK_SLOTS];
    Fighter throwing[PACK_SLOTS]; /* The hero, throwing what is in each slot. */

    Size size;
    bool knows_stairs, last_floor, locked;
    Point stairs;

    int monster_count, loot_count, lair_count, danger_count;
    SeenCreature monsters[MAX_CREATURES]; /* The visible ones, nearest first. */
    SeenLoot loot[MAX_LOOT];
    Lair lairs[MAX_LAIRS];
    Point danger[MAX_CREATURES * 9]; /* The cells that wind-ups will hit. */

    /* Unknown cells are 0. Known ones have CELL_SEEN, and as fits CELL_OPEN, CELL_LIT,
     * CELL_VISIBLE, and CELL_TAKEN under a visible monster. */
    Cell cells[PLAY_MAX_CELLS];
} View;

/* With `reveal` it holds the whole floor and knows every item, for a run that is over or replayed.
 */
void view_update(View *view, const Game *game, const Content *content, bool reveal);

SeenItem view_item(const Game *game, const Content *content, Item item);

const SeenCreature *view_monster_at(const View *view, Point p);

/* The topmost, or NULL. */
const SeenLoot *view_loot_at(const View *view, Point p);

const Lair *view_lair_at(const View *view, Point p);

bool view_is_danger(const View *view, Point p);

/* The worn weapon or armour, or NULL. */
const SeenItem *view_worn(const View *view, ItemClass class);

bool view_has_room_for(const View *view, const SeenItem *item);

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
    /* Map has one form, whose cells are writable. The union drops const without a cast. */
    const union {
        const Cell *readable;
        Cell *writable;
    } cells = {view->cells};
    return (Map){view->size.width, view->size.height, cells.writable};
}

static inline bool view_has(const View *view, Point p, Cell flags)
{
    const Map map = view_map(view);
    return map_has(&map, p, flags);
}

static inline const Species *view_species(const View *view, const SeenCreature *monster)
{
    return &view->content->species[monster->species];
}
