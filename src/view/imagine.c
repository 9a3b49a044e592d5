#include "view/imagine.h"

#include <string.h>

/* Deals the unknown kinds to the looks that the hero has met, as they come up. */
typedef struct {
    const View *view;
    Rng *rng;
    Lore *lore;
} Guesser;

static KindId guess_kind(const Guesser *guesser, const SeenItem *item)
{
    const Content *content = guesser->view->content;
    int unclaimed[MAX_KINDS] = {0};
    for (KindId id = 1; id < content->kind_end; id++) {
        if (content->kinds[id].class != item->class || guesser->view->knows[id])
            continue;
        if (guesser->lore[id].look == item->look)
            return id;
        unclaimed[id] = guesser->lore[id].look == 0 ? max_int(1, content->kinds[id].weight) : 0;
    }
    const KindId id = max_int(NO_KIND, rng_weighted(guesser->rng, unclaimed, content->kind_end));
    guesser->lore[id].look = id != NO_KIND ? item->look : 0;
    return id;
}

static Item as_item(const SeenItem *item)
{
    return (Item){item->kind, item->count, item->bonus, item->charges, item->worn};
}

static Item guess_item(const Guesser *guesser, const SeenItem *seen)
{
    Item item = as_item(seen);
    if (item.kind == NO_KIND && item.count > 0)
        item.kind = guess_kind(guesser, seen);
    return item.kind != NO_KIND ? item : (Item){0};
}

Hero imagine_hero(const View *view)
{
    Hero hero = {.level = view->level,
                 .xp = view->xp,
                 .gold = view->gold,
                 .kills = view->kills,
                 .fed_until = view->turn + view->food,
                 .shove_turn = view->turn + view->shove_wait,
                 .has_prize = view->has_prize,
                 .hunted = view->hunted};
    memcpy(hero.relics, view->relics, sizeof hero.relics);
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        hero.pack[slot] = as_item(&view->pack[slot]);
    return hero;
}

static Creature guess_creature(const Guesser *guesser, const SeenCreature *seen)
{
    const View *view = guesser->view;
    Creature creature = {.species = seen->species,
                         .at = seen->at,
                         .hp = seen->hp,
                         .max_hp = seen->max_hp,
                         .mood = seen->mood,
                         .goal = seen->windup != 0 ? seen->aim : view->hero.at,
                         .windup = seen->windup,
                         .carried = guess_item(guesser, &seen->carried)};
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (seen->turns_left[condition] > 0)
            creature.until[condition] = view->turn + seen->turns_left[condition];
    if (view->hunted && seen->mood == MOOD_HUNTING)
        creature.hunts_until = view->turn + view->content->hero.hunted_turns;
    return creature;
}

void imagine_open(const View *view, Rect cells, Game *game)
{
    const Map map = game_map(game);
    FOR_EACH_POINT (p, cells)
        if (!view_knows(view, p) && rect_holds(rect_grown(map_bounds(&map), -1), p))
            *map_cell(&map, p) |= CELL_OPEN;
}

/* A monster that is seen across the dark has no wall before it, and most likely a way. */
static void open_way_to(const View *view, Point monster, Game *game)
{
    const Point hero = view->hero.at;
    const int steps = point_distance(hero, monster);
    Point last = hero;
    for (int step = 1; step <= steps; step++) {
        const Point next = {hero.x + (monster.x - hero.x) * step / steps,
                            hero.y + (monster.y - hero.y) * step / steps};
        imagine_open(view, rect_spanning(last, next), game);
        last = next;
    }
}

static void imagine_floor(const View *view, Game *game)
{
    const Map map = game_map(game);
    const size_t area = (size_t)map_area(&map);
    memcpy(game->cells, view->cells, area);
    memcpy(game->ground, view->ground, area);
    memcpy(game->recalled, view->ground, area);
    memcpy(game->sight, view->sight, area);
    for (int i = 0; i < view->monster_count; i++)
        if (point_distance(view->hero.at, view->monsters[i].at) > 1)
            open_way_to(view, view->monsters[i].at, game);
    memcpy(game->lairs, view->lairs, (size_t)view->lair_count * sizeof *game->lairs);
}

void imagine(const View *view, Rng *guesses, Game *game)
{
    const Guesser guesser = {view, guesses, game->lore};
    memset(game, 0, offsetof(Game, creatures));
    game->turn = view->turn;
    game->depth = view->depth;
    game->arrival_turn = view->arrival_turn;
    game->ending = view->ending;
    game->hero = imagine_hero(view);
    game->size = view->size;
    game->stairs = view->stairs;
    game->last_floor = view->last_floor;
    game->locked = view->locked;
    game->is_imagined = true;
    game->creature_count = 1 + view->monster_count;
    game->loot_count = view->loot_count;
    game->lair_count = view->lair_count;

    for (int slot = 0; slot < PACK_SLOTS; slot++)
        game->hero.pack[slot] = guess_item(&guesser, &view->pack[slot]);
    game->creatures[HERO] = guess_creature(&guesser, &view->hero);
    for (int i = 0; i < view->monster_count; i++)
        game->creatures[HERO + 1 + i] = guess_creature(&guesser, &view->monsters[i]);
    for (int i = 0; i < view->loot_count; i++) {
        const SeenLoot *loot = &view->loot[i];
        game->loot[i] = (Loot){guess_item(&guesser, &loot->item),
                               loot->at,
                               true,
                               loot->dropped,
                               loot->offer,
                               loot->price};
    }
    imagine_floor(view, game);
    game_refresh(game, view->content);
}

void imagine_unseen(const View *view, const SeenCreature *monster, Rng *guesses, Game *game)
{
    if (game->creature_count == MAX_CREATURES || game_cell_has(game, monster->at, CELL_TAKEN))
        return;
    SeenCreature since = *monster;
    since.windup = 0;
    game->creatures[game->creature_count++] =
        guess_creature(&(Guesser){view, guesses, game->lore}, &since);
    game->cells[game_index(game, monster->at)] |= CELL_TAKEN;
}
