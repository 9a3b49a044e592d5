/* The invariants of a game. */
#include "rules/game.h"

static bool is_open(const Game *game, Point p)
{
    return rect_holds((Rect){0, 0, game->size.width, game->size.height}, p) &&
           game_cell_has(game, p, CELL_OPEN);
}

static bool border_is_wall(const Game *game)
{
    const Size size = game->size;
    bool open = false;
    for (int x = 0; x < size.width; x++)
        open |= is_open(game, (Point){x, 0}) || is_open(game, (Point){x, size.height - 1});
    for (int y = 0; y < size.height; y++)
        open |= is_open(game, (Point){0, y}) || is_open(game, (Point){size.width - 1, y});
    return !open;
}

static bool item_is_sound(const Item *item, const Content *content)
{
    if (item->kind == NO_KIND)
        return item->count == 0 && !item->worn;
    const ItemClass class = content->kinds[item->kind].class;
    return range_holds((Range){1, MAX_STACK}, item->count) && item->charges <= MAX_STACK &&
           range_holds((Range){LEAST_BONUS, MAX_BONUS}, item->bonus) &&
           (!item->worn || class_is_gear(class));
}

static bool check_pack(const Game *game, const Content *content, Error *error)
{
    int worn[CLASS_COUNT] = {0};
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *item = &game->hero.pack[slot];
        if (!item_is_sound(item, content))
            return fail(error, "pack slot %d holds an impossible item", slot);
        if (item->worn && ++worn[content->kinds[item->kind].class] > 1)
            return fail(error, "the hero wears two things of one class");
    }
    for (int i = 0; i < MAX_RELICS; i++)
        if (game->hero.relics[i] != NO_KIND &&
            content->kinds[game->hero.relics[i]].class != CLASS_RELIC)
            return fail(error, "the hero holds as a relic something that is none");
    return true;
}

static bool check_lore(const Game *game, const Content *content, Error *error)
{
    for (KindId id = NO_KIND; id < content->kind_end; id++)
        if (game->lore[id].look != 0 && !class_is_disguised(content->kinds[id].class))
            return fail(error, "a thing that is no potion or scroll has the look of one");
    return true;
}

static bool check_creatures(const Game *game, const Content *content, Error *error)
{
    uint8_t taken[PLAY_MAX_CELLS / 8] = {0};
    const Creature *hero = &game->creatures[HERO];
    if (game->creature_count == 0 || hero->max_hp == 0 || hero->species != NO_SPECIES ||
        (hero->hp == 0) != (game->ending == ENDING_DIED))
        return fail(error, "the hero is missing, or the ending does not fit their health");
    if (hero->mood != MOOD_ASLEEP || hero->windup != 0 || hero->ready_turn != 0)
        return fail(error, "the hero has the mood or the wind-up of a monster");
    for (int i = 0; i < game->creature_count; i++) {
        const Creature *creature = &game->creatures[i];
        if (i != HERO && creature->species == NO_SPECIES && creature->hp == 0)
            continue;
        if (i != HERO && (creature->species == NO_SPECIES || creature->hp == 0))
            return fail(error, "monster %d is neither alive nor gone", i);
        if (creature->hp > creature->max_hp || !item_is_sound(&creature->carried, content) ||
            creature->carried.worn)
            return fail(error, "creature %d has impossible health or belongings", i);
        const bool has_goal = creature->mood == MOOD_HUNTING || creature->mood == MOOD_FLEEING ||
                              creature->windup != 0;
        if (!is_open(game, creature->at) || (has_goal && !is_open(game, creature->goal)))
            return fail(error, "creature %d is in a wall, or heads for one", i);
        if (i == HERO && (content->grounds[game->ground[game_index(game, creature->at)]].flags &
                          CELL_NO_FOOTING) != 0)
            return fail(error, "the hero stands where there is no footing");
        const int index = creature->at.y * game->size.width + creature->at.x;
        if (creature->hp > 0 && (taken[index / 8] >> index % 8 & 1) != 0)
            return fail(error, "two creatures stand at %d,%d", creature->at.x, creature->at.y);
        taken[index / 8] |= (uint8_t)((creature->hp > 0) << index % 8);
    }
    return true;
}

static bool check_floor(const Game *game, const Content *content, Error *error)
{
    if (!border_is_wall(game) || !is_open(game, game->stairs))
        return fail(error, "the border is open, or the stairs are not");
    bool buried = false;
    for (int index = 0; index < game->size.width * game->size.height; index++)
        buried |= ((game->cells[index] & CELL_OPEN) == 0) &
                  ((game->ground[index] | game->recalled[index]) != PLAIN_GROUND);
    if (buried)
        return fail(error, "there is ground in a wall");
    for (int i = 0; i < game->loot_count; i++) {
        const Loot *loot = &game->loot[i];
        if (!item_is_sound(&loot->item, content) || loot->item.worn ||
            (loot->item.kind != NO_KIND && !is_open(game, loot->at)))
            return fail(error, "item %d is impossible, or in a wall", i);
    }
    for (int i = 0; i < game->lair_count; i++) {
        const Rect box = game->lairs[i].box;
        if (box.x + box.w > game->size.width || box.y + box.h > game->size.height)
            return fail(error, "lair %d is off the floor", i);
    }
    return true;
}

bool game_check(const Game *game, const Content *content, Error *error)
{
    if (!range_holds((Range){1, LAST_DEPTH}, game->depth) ||
        !range_holds((Range){1, MAX_LEVEL}, game->hero.level) || game->arrival_turn > game->turn ||
        (game->depth == LAST_DEPTH && !game->last_floor))
        return fail(error, "the depth, the level or the turn is impossible");
    return check_floor(game, content, error) && check_creatures(game, content, error) &&
           check_pack(game, content, error) && check_lore(game, content, error);
}
