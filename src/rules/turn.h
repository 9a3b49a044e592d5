/* What the parts of the rules share while one turn is played. */
#pragma once

#include "rules/aim.h"
#include "rules/odds.h"
#include "rules/play.h"

struct Turn {
    Game *game;
    const Dungeon *dungeon;
    const Content *content;
    Map map;
    Creature *hero;
    Rng rng;
    Events *events;
    bool left_floor; /* Then the monsters of the new one do not act yet. */
    bool hero_waits;
    bool is_falling;                    /* The hero is, and so is done with this floor. */
    bool sight_is_stale, glow_is_stale; /* Until keep_watch. */
};

/* Those whom one blow strikes: at most the neighbours, and one behind. */
typedef struct {
    Creature *at[DIRECTION_COUNT + 1];
    int count;
} Targets;

/* What a hook of an ability is told. Members that the occasion does not need are zero. */
struct Moment {
    const Talent *talent;
    Creature *self; /* Its bearer or its user; NULL for the ground. */
    Creature *other;
    Point at;
    int amount;
    Targets *targets;

    /* Of an effect. */
    Blame blame;        /* Names the item or the ground. */
    const Line *flight; /* The path of what was thrown or zapped, or NULL. */
};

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

static inline Fighter fighter(const Turn *turn, const Creature *creature)
{
    return fighter_of(&turn->game->hero, turn->content, creature);
}

static inline Blame blame_on(const Creature *creature)
{
    return (Blame){.cause = creature->species == NO_SPECIES ? CAUSE_HERO : CAUSE_MONSTER,
                   .by = who_is(creature)};
}

static inline bool is_visible(const Turn *turn, Point p)
{
    return game_sight_has(turn->game, p, SIGHT_VISIBLE);
}

static inline const Ground *ground_at(const Turn *turn, Point p)
{
    return &turn->content->grounds[turn->game->ground[game_index(turn->game, p)]];
}

/* Whether nothing more can befall the hero on this floor. */
static inline bool is_over(const Turn *turn)
{
    return turn->game->ending != ENDING_NONE || turn->is_falling;
}

/* tell.c */

void tell(Turn *turn, Event event);
/* Tells of something that befell a creature, if the hero could see it. */
void tell_of(Turn *turn, const Creature *creature, Event event);
/* Likewise, of what one did to another. Either may be NULL. */
void tell_deed(Turn *turn, const Creature *actor, const Creature *victim, Event event);
/* Likewise, in the sentences of the moment's ability. */
void tell_ability(Turn *turn, const Moment *moment, const Creature *victim, Event event);

/* abilities.c */

/* Calls the hooks that moment.self has for the occasion. */
void react(Turn *turn, Occasion occasion, Moment moment);
/* Offers a monster's action to its tricks. True if one took it. */
bool act_by_trick(Turn *turn, Creature *monster, Creature *prey);
/* False if there was nothing to work on. */
bool take_effect(Turn *turn, const Moment *moment);

/* marks.c */

/* Marks the area of the moment's trick, aimed at the prey. Always true, for an `act` hook. */
bool wind_up(Turn *turn, const Moment *moment);
void release_windup(Turn *turn, Creature *monster);
/* Hits the area of the moment's trick, for a monster that may be dead by now. */
void strike_area(Turn *turn, const Moment *moment);

/* arrival.c */

void arrive(Turn *turn, int depth);
/* To the next floor, or out of the last. */
void go_down(Turn *turn);
void equip_hero(Turn *turn, int depth);

/* senses.c */

/* Call whenever the hero has moved or the light has changed. */
void look_around(Turn *turn);
/* Call after `occupy` and `set_ground`. It looks around if they have changed what can be seen. */
void keep_watch(Turn *turn);
bool sees_hero(const Turn *turn, const Creature *monster);
/* Makes a monster hunt the hero, unless it is fleeing; it wakes the rest of its lair. */
void rouse(Turn *turn, Creature *monster);
/* Sends every monster within `range` of a noise to it, unless it lies in a lair. */
void raise_alarm(Turn *turn, Point noise, int range);
void wake_lairs_at(Turn *turn, Point p);

/* creature.c */

Creature *creature_at(const Turn *turn, Point p);
/* Returns NULL if the floor holds as many as it can. */
Creature *spawn(Turn *turn, SpeciesId species, Point at);
/* A monster that hunts from the next turn on, beside a creature. NULL if there is no room. */
Creature *bring_beside(Turn *turn, const Creature *creature, SpeciesId species);
void hurt(Turn *turn, Creature *creature, int damage, Blame blame);
/* It is gone with no death, and gives no experience. */
void remove_monster(Turn *turn, Creature *monster, Blame blame);
/* Returns how much was healed. */
int heal(Creature *creature, int amount);
void afflict(Turn *turn, Creature *creature, Condition condition, int turns);
void relieve(Turn *turn, Creature *creature, Condition condition);

/* movement.c */

bool flies(const Turn *turn, const Creature *creature);
/* Whether the cell is a free neighbour that the creature could go to of its own accord. */
bool can_enter(const Turn *turn, const Creature *creature, Point to);

typedef enum {
    MOVE_WALKS,
    MOVE_FORCED, /* By force or magic, which breaks a hold and a wind-up. */
} Manner;

/* The one way to change places. Whoever is on the cell trades places with the creature. */
void move_creature(Turn *turn, Creature *creature, Point to, Manner manner);
bool can_trade_places(const Turn *turn, const Creature *one, const Creature *other);
/* Forces a creature over `cells` free cells in the direction of `toward`. A hazard stops it, and
 * so does a brink. */
void force_along(Turn *turn, Creature *creature, Point toward, int cells);
/* Drives a creature up to `cells` straight away from another. False if something stopped it. */
bool drive_back(Turn *turn, Creature *creature, const Creature *by, int cells);
/* Sends it to one of the farther free cells within `max_steps`, or on the whole floor if that is
 * 0. False if there is none. */
bool scatter(Turn *turn, const Moment *moment, Creature *creature, int max_steps);
/* A harmless cell that the creature can enter; false if there is none. */
bool free_neighbour(Turn *turn, const Creature *creature, Point *cell);

/* ground.c */

/* Gives a cell the flags of its ground and of whether someone is on it. */
void settle_cell(Game *game, const Content *content, Point p, bool taken);
void occupy(Turn *turn, Point p, bool taken);
void set_ground(Turn *turn, Point p, GroundId id);
/* A creature has come to its cell. */
void tread(Turn *turn, const Creature *creature);
/* If the cell has one. */
void spring_trap(Turn *turn, Point p);
/* A creature is forced at a neighbouring cell that has no footing. */
void meet_brink(Turn *turn, Creature *creature, Point brink);
void scorch(Turn *turn, Creature *creature, const Ground *ground);
/* Fills `in_pool`, by cell index, with whether it is in a pool that holds one of the cells. */
void mark_pools(const Turn *turn, const Point *touched, int count, bool *in_pool);
bool is_bathing(const Turn *turn, const Creature *creature, const bool *in_pool);
/* The cell if it has footing, or else the nearest that the hero can walk to. */
Point nearest_footing(const Turn *turn, Point p);

/* fire.c */

void spread_fire(Turn *turn);
void kindle(Turn *turn, const Cells *cells, Flame flame);
/* For ending the turn on its cell. */
void suffer_ground(Turn *turn, Creature *creature);

/* shove.c */

bool is_shove_ready(const Turn *turn);
Outcome check_shove(const Turn *turn, Direction direction);
void spend_shove(Turn *turn);
void shove(Turn *turn, Direction direction);

/* combat.c */

/* Damage that cannot be dodged, told as `kind`. */
void hurt_surely(Turn *turn, Creature *creature, Range damage, EventKind kind, Blame blame);

/* A blow or a shot that may miss. */
typedef struct {
    Creature *attacker, *victim;
    Fighter fighter; /* The attacker's numbers for it. */
    EventKind told_as;
    Blame blame;
} Strike;

/* Returns the damage, or -1 for a miss. */
int strike(Turn *turn, const Strike *blow);
/* A blow at close quarters, with all that the abilities of both sides add to it. */
void attack(Turn *turn, Creature *attacker, Creature *victim);

/* pack.c */

/* The worn item of a class, or NULL. */
Item *worn_item(const Turn *turn, ItemClass class);
/* Does nothing if there is no room. */
void stow(Turn *turn, Item item);
/* Takes `count` from a slot, and returns them. */
Item take_from(Item *slot, int count);
bool floor_has_room(const Turn *turn);
void lay_down(Turn *turn, Item item, Point at, bool dropped);
/* The topmost thing underfoot of a class, or of any for CLASS_COUNT; NULL if there is none. */
Loot *loot_underfoot(const Turn *turn, ItemClass class);
/* Why nothing here can be picked up, or ACCEPTED. */
Outcome can_pick_up(const Turn *turn);
/* Into the pack or the purse, and tells of it. */
void take(Turn *turn, Loot *loot);
void pick_up(Turn *turn, bool on_purpose);
void learn(Turn *turn, KindId kind);

/* items.c */

void use_item(Turn *turn, Item *slot);
void throw_item(Turn *turn, Item *slot, Point target);
void zap_wand(Turn *turn, Item *slot, Point target);

/* monsters.c */

/* Whether a monster can and would step to a cell. */
bool may_walk(const Turn *turn, const Creature *monster, Point to);
void monsters_act(Turn *turn);

/* time.c */

void pass_time(Turn *turn, Hunger hunger_before);
