#include "view/view.h"

#include <string.h>

enum { LOW_HEALTH_PERCENT = 30 };

SeenItem view_item(const Game *game, const Content *content, Item item)
{
    return (SeenItem){.kind = game_knows(game, item.kind) ? item.kind : NO_KIND,
                      .class = content->kinds[item.kind].class,
                      .look = game->lore[item.kind].look,
                      .count = item.count,
                      .bonus = item.bonus,
                      .charges = item.charges,
                      .worn = item.worn};
}

static SeenItem see_item(const View *view, const Game *game, Item item, bool reveal)
{
    SeenItem seen = view_item(game, view->content, item);
    if (reveal)
        seen.kind = item.kind;
    return seen;
}

static SeenCreature see_creature(const View *view, const Game *game, int id, bool reveal)
{
    const Creature *creature = &game->creatures[id];
    SeenCreature seen = {.id = id,
                         .species = creature->species,
                         .at = creature->at,
                         .hp = creature->hp,
                         .max_hp = creature->max_hp,
                         .mood = creature->mood,
                         .dormant = id != HERO && game_is_dormant(game, creature),
                         .windup = creature->windup,
                         .aim = creature->windup != 0 ? creature->goal : (Point){0, 0},
                         .carried = see_item(view, game, creature->carried, reveal),
                         .fighter = fighter_of(&game->hero, view->content, creature)};
    if (id != HERO)
        seen.menace = menace_of(game, view->content, creature);
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        seen.turns_left[condition] = max_int(0, creature->until[condition] - game->turn);
    return seen;
}

static void see_hero(View *view, const Game *game, bool reveal)
{
    const Hero *hero = &game->hero;
    view->hero = see_creature(view, game, HERO, reveal);
    view->level = hero->level;
    view->xp = hero->xp;
    view->gold = hero->gold;
    view->kills = hero->kills;
    view->food = max_int(0, hero->fed_until - game->turn);
    view->shove_wait = max_int(0, hero->shove_turn - game->turn);
    view->hunger = game_hunger(game);
    view->hunted = hero->hunted;
    memcpy(view->relics, hero->relics, sizeof view->relics);
    view->has_prize = hero->has_prize;
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        view->pack[slot] = see_item(view, game, hero->pack[slot], reveal);
    for (KindId id = 0; id < view->content->kind_end; id++)
        view->knows[id] = reveal || game_knows(game, id);
}

static void see_monsters(View *view, const Game *game, bool reveal)
{
    const Map map = game_map(game);
    const Point hero = view->hero.at;
    view->monster_count = view->danger_count = 0;
    for (int id = HERO + 1; id < game->creature_count; id++) {
        const Creature *monster = &game->creatures[id];
        if (monster->hp == 0 || !(reveal || game_sight_has(game, monster->at, SIGHT_VISIBLE)))
            continue;
        int place = view->monster_count++;
        for (; place > 0 && point_distance_squared(view->monsters[place - 1].at, hero) >
                                point_distance_squared(monster->at, hero);
             place--)
            view->monsters[place] = view->monsters[place - 1];
        view->monsters[place] = see_creature(view, game, id, reveal);

        view->cells[map_index(&map, monster->at)] |= CELL_TAKEN;
        const Cells cells = windup_cells(&map, view->content, monster);
        for (int i = 0; i < cells.count; i++)
            if (game_sight_has(game, cells.at[i], SIGHT_SEEN))
                view->danger[view->danger_count++] = cells.at[i];
    }
}

static void see_cells(View *view, const Game *game, bool reveal)
{
    const Map map = game_map(game);
    const int area = map_area(&map);
    for (int index = 0; index < area; index++) {
        const Sight sight = game->sight[index];
        view->sight[index] =
            (sight & SIGHT_VISIBLE) != 0 ? sight & (Sight)~SIGHT_IN_LINE : sight & SIGHT_SEEN;
    }
    if (reveal)
        map_cover(&map, view->sight, SIGHT_SEEN);
    memcpy(view->ground, reveal ? game->ground : game->recalled, (size_t)area);
    for (int index = 0; index < area; index++) {
        const Cell cell = game->cells[index] & CELL_LASTING;
        view->cells[index] = view->sight[index] != 0 ? cell : 0;
    }
    const Ground *grounds = view->content->grounds;
    FOR_EACH_GROUND (index, view->ground, area) {
        GroundId id = view->ground[index];
        /* Else a fire would burn for ever in the hero's mind, and threaten the grass beside it. */
        while (grounds[id].aged != id && !reveal && (view->sight[index] & SIGHT_VISIBLE) == 0)
            id = grounds[id].aged;
        view->ground[index] = id;
        view->cells[index] |= grounds[id].flags;
    }
}

static void see_things(View *view, const Game *game, bool reveal)
{
    view->loot_count = view->lair_count = 0;
    for (const Loot *loot = game->loot; loot < game->loot + game->loot_count; loot++)
        if (loot->item.kind != NO_KIND && (loot->seen || reveal))
            view->loot[view->loot_count++] =
                (SeenLoot){see_item(view, game, loot->item, reveal),
                           loot->at,
                           loot->dropped,
                           pack_has_room(&game->hero, view->content, loot->item.kind),
                           loot->offer,
                           loot->price};
    for (const Lair *lair = game->lairs; lair < game->lairs + game->lair_count; lair++)
        if (lair->box.w > 0 && (lair->seen || reveal))
            view->lairs[view->lair_count++] = *lair;
    view->knows_stairs = view_knows(view, game->stairs);
    view->stairs = view->knows_stairs ? game->stairs : (Point){0, 0};
}

void view_update(View *view, const Game *game, const Content *content, bool reveal)
{
    view->content = content;
    view->turn = game->turn;
    view->depth = game->depth;
    view->arrival_turn = game->arrival_turn;
    view->ending = game->ending;
    view->death = game->death;
    view->size = game->size;
    view->last_floor = game->last_floor;
    view->locked = game->locked;

    see_cells(view, game, reveal);
    see_hero(view, game, reveal);
    see_monsters(view, game, reveal);
    see_things(view, game, reveal);
}

const SeenCreature *view_monster_at(const View *view, Point p)
{
    for (int i = 0; i < view->monster_count; i++)
        if (point_equal(view->monsters[i].at, p))
            return &view->monsters[i];
    return NULL;
}

const SeenLoot *view_loot_at(const View *view, Point p)
{
    for (int i = view->loot_count - 1; i >= 0; i--)
        if (point_equal(view->loot[i].at, p))
            return &view->loot[i];
    return NULL;
}

const SeenLoot *view_show_at(const View *view, Point p)
{
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (loot_is_on_show(loot) && point_equal(loot->at, p))
            return loot;
    return NULL;
}

const Lair *view_lair_at(const View *view, Point p)
{
    for (int i = 0; i < view->lair_count; i++)
        if (rect_holds(view->lairs[i].box, p))
            return &view->lairs[i];
    return NULL;
}

bool view_is_danger(const View *view, Point p)
{
    for (int i = 0; i < view->danger_count; i++)
        if (point_equal(view->danger[i], p))
            return true;
    return false;
}

bool view_carries(const View *view, ItemClass class)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        if (view->pack[slot].count > 0 && view->pack[slot].class == class)
            return true;
    return false;
}

const SeenItem *view_worn(const View *view, ItemClass class)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        if (view->pack[slot].worn && view->pack[slot].class == class)
            return &view->pack[slot];
    return NULL;
}

bool view_is_threat(const SeenCreature *monster)
{
    return monster->mood == MOOD_WANDERING || monster->mood == MOOD_HUNTING;
}

const SeenCreature *view_nearest_threat(const View *view)
{
    for (int i = 0; i < view->monster_count; i++)
        if (view_is_threat(&view->monsters[i]))
            return &view->monsters[i];
    return NULL;
}

bool view_health_is_low(const View *view)
{
    return 100 * view->hero.hp <= LOW_HEALTH_PERCENT * view->hero.max_hp;
}

void view_missile_path(const View *view, int slot, Point target, Line *path)
{
    /* Unknown cells count as open: a lit target may be in sight across the dark. */
    Cell cells[PLAY_MAX_CELLS];
    const Map map = {view->size.width, view->size.height, cells};
    for (int index = 0; index < map_area(&map); index++)
        cells[index] = view->sight[index] != 0 ? view->cells[index] : CELL_OPEN;
    const SeenItem *item = &view->pack[slot];
    const bool pierces =
        item->class == CLASS_WAND && view->content->kinds[item->kind].reach == REACH_LINE;
    missile_path(&map, view->hero.at, target, pierces, path);
}
