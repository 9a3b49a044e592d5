#include "schema.h"

#include "base/field.h"
#include "rules/play.h"

#define ARRAY_OF(Type, count, ...)                                                   \
    PART_ARRAY, .element = &(const Part){__VA_ARGS__}, .element_size = sizeof(Type), \
                .length = (count)

#define STRUCTS(Type, count, table) ARRAY_OF(Type, count, .type = PART_STRUCT, .parts = (table))

/* Timers run a little ahead of the turn, and the sum must still fit. */
enum { MAX_TURN = MAX_TALLY / 2 };

static const Part SIZE_PARTS[] = {
    {KEY(Size, width), PART_INT, .max = PLAY_MAX_WIDTH},
    {KEY(Size, height), PART_INT, .max = PLAY_MAX_HEIGHT},
    {0},
};

static const Part RECT_PARTS[] = {
    {KEY(Rect, x), PART_INT, .max = PLAY_MAX_WIDTH},
    {KEY(Rect, y), PART_INT, .max = PLAY_MAX_HEIGHT},
    {KEY(Rect, w), PART_INT, .max = PLAY_MAX_WIDTH},
    {KEY(Rect, h), PART_INT, .max = PLAY_MAX_HEIGHT},
    {0},
};

static const Part ITEM_PARTS[] = {
    {KEY(Item, kind), .type = PART_KIND},
    {KEY(Item, count), PART_INT, .max = MAX_STACK},
    {KEY(Item, bonus), PART_INT, .min = LEAST_BONUS, .max = MAX_BONUS},
    {KEY(Item, charges), PART_INT, .max = MAX_STACK},
    {KEY(Item, worn), .type = PART_FLAG},
    {0},
};

static const Part CREATURE_PARTS[] = {
    {KEY(Creature, species), .type = PART_SPECIES},
    {KEY(Creature, at), .type = PART_POINT},
    {KEY(Creature, hp), PART_INT, .max = MAX_HP},
    {KEY(Creature, max_hp), PART_INT, .max = MAX_HP},
    {KEY(Creature, until), ARRAY_OF(int, CONDITION_COUNT, .type = PART_INT, .max = MAX_TALLY),
     .names = CONDITION_NAMES},
    {KEY(Creature, mood), PART_NAME, .names = MOOD_NAMES},
    {KEY(Creature, goal), .type = PART_POINT},
    {KEY(Creature, heading), PART_NAME, .names = DIRECTION_NAMES},
    {KEY(Creature, windup), PART_INT, .max = MAX_TALENTS},
    {KEY(Creature, ready_turn), PART_INT, .max = MAX_TALLY},
    {KEY(Creature, hunts_until), PART_INT, .max = MAX_TALLY},
    {KEY(Creature, summoned), PART_INT, .max = MAX_STACK},
    {KEY(Creature, carried), PART_STRUCT, .parts = ITEM_PARTS},
    {0},
};

static const Part HERO_PARTS[] = {
    {KEY(Hero, level), PART_INT, .min = 1, .max = MAX_LEVEL},
    {KEY(Hero, xp), PART_INT, .max = MAX_TALLY},
    {KEY(Hero, gold), PART_INT, .max = MAX_TALLY},
    {KEY(Hero, kills), PART_INT, .max = MAX_TALLY},
    {KEY(Hero, spent), PART_INT, .max = MAX_TALLY},
    {KEY(Hero, kills_by), ARRAY_OF(int, KILL_WAY_COUNT, .type = PART_INT, .max = MAX_TALLY),
     .names = KILL_WAY_NAMES},
    {KEY(Hero, hunted), .type = PART_FLAG},
    {KEY(Hero, relics), ARRAY_OF(KindId, MAX_RELICS, .type = PART_KIND)},
    {KEY(Hero, fed_until), PART_INT, .max = MAX_TALLY},
    {KEY(Hero, shove_turn), PART_INT, .max = MAX_TALLY},
    {KEY(Hero, has_prize), .type = PART_FLAG},
    {KEY(Hero, pack), STRUCTS(Item, PACK_SLOTS, ITEM_PARTS)},
    {0},
};

static const Part LORE_PARTS[] = {
    {KEY(Lore, look), PART_INT, .max = MAX_LOOKS},
    {KEY(Lore, known), .type = PART_FLAG},
    {0},
};

static const Part LOOT_PARTS[] = {
    {KEY(Loot, item), PART_STRUCT, .parts = ITEM_PARTS},
    {KEY(Loot, at), .type = PART_POINT},
    {KEY(Loot, seen), .type = PART_FLAG},
    {KEY(Loot, dropped), .type = PART_FLAG},
    {KEY(Loot, offer), .type = PART_FLAG},
    {KEY(Loot, price), PART_INT, .max = MAX_TALLY},
    {0},
};

static const Part LAIR_PARTS[] = {
    {KEY(Lair, box), PART_STRUCT, .parts = RECT_PARTS},
    {KEY(Lair, house), .type = PART_FLAG},
    {KEY(Lair, seen), .type = PART_FLAG},
    {0},
};

static const Part BLAME_PARTS[] = {
    {KEY(Blame, cause), PART_NAME, .names = CAUSE_NAMES},
    {KEY(Blame, by), .type = PART_WHO},
    {KEY(Blame, ground), .type = PART_GROUND},
    {KEY(Blame, kind), .type = PART_KIND},
    {0},
};

/* Every line has the turn and the depth, so that the last one alone can be listed. */
const Part GAME_PARTS[] = {
    {KEY(Game, turn), PART_INT, .max = MAX_TURN, .always = true},
    {KEY(Game, depth), PART_INT, .min = 1, .max = LAST_DEPTH, .always = true},
    {KEY(Game, arrival_turn), PART_INT, .max = MAX_TURN},
    {KEY(Game, ending), PART_NAME, .names = ENDING_NAMES},
    {KEY(Game, death), PART_STRUCT, .parts = BLAME_PARTS},
    {KEY(Game, hero), PART_STRUCT, .parts = HERO_PARTS},
    {KEY(Game, lore), STRUCTS(Lore, MAX_KINDS, LORE_PARTS), .by_kind = true},
    {KEY(Game, size), PART_STRUCT, .parts = SIZE_PARTS},
    {KEY(Game, stairs), .type = PART_POINT},
    {KEY(Game, twist), .type = PART_TWIST},
    {KEY(Game, last_floor), .type = PART_FLAG},
    {KEY(Game, locked), .type = PART_FLAG},
    {KEY(Game, creatures), STRUCTS(Creature, MAX_CREATURES, CREATURE_PARTS),
     .count_offset = offsetof(Game, creature_count)},
    {KEY(Game, loot), STRUCTS(Loot, MAX_LOOT, LOOT_PARTS),
     .count_offset = offsetof(Game, loot_count)},
    {KEY(Game, lairs), STRUCTS(Lair, MAX_LAIRS, LAIR_PARTS),
     .count_offset = offsetof(Game, lair_count)},
    {"open", offsetof(Game, cells), PART_LAYER, .min = CELL_OPEN},
    {"lit", offsetof(Game, cells), PART_LAYER, .min = CELL_LIT},
    {"seen", offsetof(Game, sight), PART_LAYER, .min = SIGHT_SEEN},
    {KEY(Game, ground), .type = PART_GROUNDS},
    {KEY(Game, recalled), .type = PART_GROUNDS},
    {0},
};

const Part COMMAND_PARTS[] = {
    {KEY(Command, kind), PART_NAME, .names = COMMAND_NAMES, .always = true},
    {KEY(Command, direction), PART_NAME, .names = DIRECTION_NAMES},
    {KEY(Command, slot), PART_INT, .max = PACK_SLOTS - 1},
    {KEY(Command, target), .type = PART_POINT},
    {0},
};

const Part EVENT_PARTS[] = {
    {KEY(Event, kind), PART_NAME, .names = EVENT_NAMES, .always = true},
    {KEY(Event, by), .type = PART_WHO},
    {KEY(Event, whom), .type = PART_WHO},
    {KEY(Event, ability), .type = PART_ABILITY},
    {KEY(Event, ground), .type = PART_GROUND},
    {KEY(Event, item), .type = PART_KIND},
    {KEY(Event, bonus), PART_INT, .min = LEAST_BONUS, .max = MAX_BONUS},
    {KEY(Event, amount), PART_INT, .max = MAX_TALLY},
    {KEY(Event, condition), PART_NAME, .names = CONDITION_NAMES},
    {KEY(Event, from), .type = PART_POINT},
    {KEY(Event, to), .type = PART_POINT},
    {0},
};
