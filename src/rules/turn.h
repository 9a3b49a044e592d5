/* What the parts of the rules share while one turn is played. */
#pragma once

#include "rules/aim.h"
#include "rules/odds.h"
#include "rules/play.h"

typedef struct {
    Game *game;
    const Dungeon *dungeon;
    const Content *content;
    Map map;
    Creature *hero;
    Rng rng;
    Events *events;
    Line flight;     /* Of what the hero threw or zapped. */
    bool left_floor; /* Then the monsters of the new one do not act yet. */
} Turn;

/* Visits the living monsters, including any that appear meanwhile in later places. */
#define FOR_EACH_MONSTER(monster, turn)                                        \
    for (Creature *monster = (turn)->hero + 1;                                 \
         (monster) < (turn)->hero + (turn)->game->creature_count; (monster)++) \
        if ((monster)->hp > 0)

static inline const Species *species_of(const Turn *turn, const Creature *monster)
{
    return &turn->content->species[monster->species];
}

static inline const ItemKind *kind_of(const Turn *turn, const Item *item)
{
    return &turn->content->kinds[item->kind];
}

static inline Blame blame_monster(const Creature *monster)
{
    return (Blame){.cause = CAUSE_MONSTER, .species = monster->species};
}

static inline bool is_visible(const Turn *turn, Point p)
{
    return (*map_cell(&turn->map, p) & CELL_VISIBLE) != 0;
}

static inline bool is_over(const Turn *turn)
{
    return turn->game->ending != ENDING_NONE;
}

static inline void tell(Turn *turn, Event event)
{
    if (turn->events->count < COUNT_OF(turn->events->at))
        turn->events->at[turn->events->count++] = event;
}

/* Tells of something that befell a creature, if the hero could see it. */
static inline void tell_of(Turn *turn, const Creature *creature, Event event)
{
    event.who = creature->species;
    if (is_visible(turn, creature->at))
        tell(turn, event);
}

/* arrival.c */

void arrive(Turn *turn, int depth);
void equip_hero(Turn *turn, int depth);

/* senses.c */

/* Call whenever the hero has moved or the light has changed. */
void look_around(Turn *turn);
bool sees_hero(const Turn *turn, const Creature *monster);
/* Makes a monster hunt the hero, unless it is fleeing; it wakes the rest of its lair. */
void rouse(Turn *turn, Creature *monster);
void wake_lairs_at(Turn *turn, Point p);

/* creature.c */

Creature *creature_at(const Turn *turn, Point p);
/* Returns NULL if the floor holds as many as it can. */
Creature *spawn(Turn *turn, SpeciesId species, Point at);
void hurt(Turn *turn, Creature *creature, int damage, Blame blame);
/* Returns how much was healed. */
int heal(Creature *creature, int amount);
void afflict(Turn *turn, Creature *creature, Condition condition, int turns);
void relieve(Turn *turn, Creature *creature, Condition condition);

/* movement.c */

bool can_enter(const Turn *turn, Point from, Point to);
/* To a free open cell. */
void move_to(Turn *turn, Creature *creature, Point to);
/* Likewise, by force or magic, which breaks a hold and a wind-up. */
void displace(Turn *turn, Creature *creature, Point to);
/* With the hero. */
void swap_places(Turn *turn, Creature *monster);
/* Drives a creature up to `cells` straight away from `from`. False if something stopped it. */
bool drive_back(Turn *turn, Creature *creature, Point from, int cells);
/* Sends it to one of the farther free cells within `max_steps`, or on the whole floor if that is
 * 0. False if there is none. */
bool scatter(Turn *turn, Creature *creature, int max_steps);
/* A free cell one step away; false if there is none. */
bool free_neighbour(Turn *turn, Point from, Point *cell);

/* combat.c */

/* Damage that cannot be dodged, told as `kind`. */
void hurt_surely(Turn *turn, Creature *creature, Range damage, EventKind kind, Blame blame);
/* The hero attacks as this fighter. Returns whether it hit. */
bool hero_strike(Turn *turn, const Fighter *fighter, Creature *monster);
void hero_attack(Turn *turn, Creature *monster);
/* A monster attacks, a hit being told as `kind`. Returns the damage, or -1 for a miss. */
int monster_strike(Turn *turn, Creature *monster, EventKind kind);
void monster_attack(Turn *turn, Creature *monster);

/* pack.c */

/* The worn item of a class, or NULL. */
Item *worn_item(const Turn *turn, ItemClass class);
/* The worn item's kind if it has this trait, or NULL. */
const ItemKind *worn_with(const Turn *turn, Trait trait);
/* Returns the slot that now holds it, or NULL if there is no room. */
Item *stow(Turn *turn, Item item);
/* Takes `count` from a slot, and returns them. */
Item take_from(Item *slot, int count);
bool floor_has_room(const Turn *turn);
void lay_down(Turn *turn, Item item, Point at, bool dropped);
/* Why nothing here can be picked up, or ACCEPTED. */
Outcome can_pick_up(const Turn *turn);
void pick_up(Turn *turn, bool dropped_too);
void learn(Turn *turn, KindId kind);

/* items.c */

void use_item(Turn *turn, Item *slot);
void throw_item(Turn *turn, Item *slot, Point target);
void zap_wand(Turn *turn, Item *slot, Point target);

/* effects.c */

/* `target` may be NULL: the item came down at `at` on nobody. */
void take_effect(Turn *turn, KindId kind, Creature *target, Point at);

/* monsters.c */

void monsters_act(Turn *turn);

/* time.c */

void pass_time(Turn *turn, Hunger hunger_before);

/* How much of `amount` every `period` turns falls on this turn. It needs no running total. */
static inline int share_of_turn(const Turn *turn, int amount, int period)
{
    const int64_t now = turn->game->turn;
    return (int)((now + 1) * amount / period - now * amount / period);
}
