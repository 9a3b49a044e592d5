/* The hero's first kit, and coming to a floor. */
#include "dungeon/loot.h"
#include "dungeon/offers.h"
#include "turn.h"

#include <assert.h>
#include <string.h>

static_assert((int)PLAY_MAX_THINGS < MAX_CREATURES && (int)PLAY_MAX_THINGS < MAX_LOOT,
              "a game holds all that a floor does");

enum { KNOWN_PERCENT_PER_FLOOR = 10 };

static void shuffle_looks(Turn *turn, ItemClass class)
{
    int looks[MAX_LOOKS];
    for (int i = 0; i < MAX_LOOKS; i++)
        looks[i] = i + 1;
    Rng rng = rng_stream(turn->dungeon->seed, STREAM_LOOKS, class);
    rng_shuffle(&rng, looks, MAX_LOOKS);
    int used = 0;
    for (KindId id = 1; id < turn->content->kind_end; id++)
        if (turn->content->kinds[id].class == class)
            turn->game->lore[id].look = looks[used++];
}

static void give(Turn *turn, Item item)
{
    const ItemClass class = kind_of(turn, &item)->class;
    item.worn = class_is_gear(class) && worn_item(turn, class) == NULL;
    stow(turn, item);
    learn(turn, item.kind);
}

/* Stands in for what a hero would have found and learned on the floors above. */
static void give_extras(Turn *turn, int depth)
{
    const Content *content = turn->content;
    Rng rng = rng_stream(turn->dungeon->seed, STREAM_KIT, (uint64_t)depth);
    int weights[MAX_KINDS];
    loot_weights(content, max_int(1, depth - 1), weights);
    for (KindId id = 1; id < content->kind_end; id++) {
        if (class_is_gear(content->kinds[id].class))
            weights[id] = 0;
        if (rng_percent(&rng, KNOWN_PERCENT_PER_FLOOR * (depth - 1)))
            learn(turn, id);
    }
    for (int i = 0; i < content->plans[depth].kit_extras; i++) {
        const KindId id = rng_weighted(&rng, weights, content->kind_end);
        if (id > 0)
            give(turn, loot_item(content, id, depth, &rng));
    }
    for (int above = 1; above < depth; above++) {
        const KindId relic = dungeon_kit_relic(turn->dungeon, above);
        if (relic != NO_KIND)
            give(turn, (Item){.kind = relic, .count = 1});
    }
    turn->game->hero.gold = dungeon_kit_gold(turn->dungeon, depth);
}

void equip_hero(Turn *turn, int depth)
{
    const HeroPlan *body = &turn->content->hero;
    const Plan *plan = &turn->content->plans[depth];
    turn->game->hero = (Hero){.level = plan->level,
                              .xp = xp_for_level(body, plan->level),
                              .fed_until = min_int(body->food, body->max_food)};
    turn->hero->hp = turn->hero->max_hp = hp_for_level(body, plan->level);
    shuffle_looks(turn, CLASS_POTION);
    shuffle_looks(turn, CLASS_SCROLL);
    for (int i = 0; i < plan->kit.count; i++)
        give(turn, plan->kit.at[i]);
    give_extras(turn, depth);
}

static void clear_floor(Game *game)
{
    memset(&game->creatures[HERO + 1], 0,
           (size_t)max_int(0, game->creature_count - 1) * sizeof *game->creatures);
    memset(game->loot, 0, (size_t)game->loot_count * sizeof *game->loot);
    memset(game->lairs, 0, sizeof game->lairs);
    memset(game->cells, 0, sizeof game->cells);
    memset(game->ground, 0, sizeof game->ground);
    memset(game->recalled, 0, sizeof game->recalled);
    memset(game->sight, 0, sizeof game->sight);
    game->creature_count = 1;
}

static void enter(Turn *turn, const Floor *floor)
{
    Game *game = turn->game;
    clear_floor(game);
    game->depth = floor->depth;
    game->size = (Size){floor->map.width, floor->map.height};
    game->twist = floor->twist;
    game->stairs = floor->stairs;
    game->last_floor = floor->depth == LAST_DEPTH || floor->layout == NULL;
    game->locked = floor->depth == LAST_DEPTH && floor->layout != NULL;
    memcpy(game->cells, floor->map.cells, (size_t)map_area(&floor->map));
    memcpy(game->ground, floor->ground, (size_t)map_area(&floor->map));
    turn->map = game_map(game);
    turn->hero->at = floor->start;
    turn->hero->until[CONDITION_HELD] = 0;

    for (int i = 0; i < floor->monsters.count; i++) {
        const FloorMonster *placed = &floor->monsters.at[i];
        Creature *monster = spawn(turn, placed->species, placed->at);
        monster->mood = placed->asleep ? MOOD_ASLEEP : MOOD_WANDERING;
        monster->carried = placed->carried;
    }
    game->loot_count = floor->items.count;
    for (int i = 0; i < game->loot_count; i++)
        game->loot[i] = (Loot){.item = floor->items.at[i].item,
                               .at = floor->items.at[i].at,
                               .offer = floor->items.at[i].offer,
                               .price = floor->items.at[i].price};
    /* Guards past the limit are plain sleepers. */
    game->lair_count = min_int(floor->lairs.count, MAX_LAIRS);
    for (int i = 0; i < game->lair_count; i++)
        game->lairs[i] = (Lair){.box = floor->lairs.at[i].box, .house = floor->lairs.at[i].house};
}

void arrive(Turn *turn, int depth)
{
    Floor floor = {0};
    dungeon_build(turn->dungeon, depth, STAGE_WHOLE, (Observer){0}, &floor);
    enter(turn, &floor);
    floor_free(&floor);
    game_refresh(turn->game, turn->content);
    turn->left_floor = true;
    tell(turn, (Event){.kind = EVENT_ARRIVES, .amount = depth});
    if (turn->game->twist != NO_TWIST)
        tell(turn, (Event){.kind = EVENT_TWIST});
    look_around(turn);
}

void go_down(Turn *turn)
{
    if (turn->game->last_floor || turn->game->is_imagined) {
        turn->game->ending = ENDING_WON;
        tell(turn, (Event){.kind = EVENT_WINS});
    } else {
        /* A timer that has run out leaves no trace, so that a hero's text need not hold it. */
        if (turn->game->hero.shove_turn <= turn->game->turn + 1)
            turn->game->hero.shove_turn = 0;
        arrive(turn, turn->game->depth + 1);
    }
}
