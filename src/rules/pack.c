/* Items between the pack and the floor. */
#include "turn.h"

Item *worn_item(const Turn *turn, ItemClass class)
{
    const int slot = worn_slot(turn->game, turn->content, class);
    return slot < 0 ? NULL : &turn->game->hero.pack[slot];
}

const ItemKind *worn_with(const Turn *turn, Trait trait)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const Item *item = &turn->game->hero.pack[slot];
        if (item->worn && kind_of(turn, item)->trait == trait)
            return kind_of(turn, item);
    }
    return NULL;
}

/* Gear does not stack, since each piece has its own bonus. Wands pool their charges. */
static bool stacks_with(const Turn *turn, const Item *pile, const Item *item)
{
    return pile->kind == item->kind && !class_is_gear(kind_of(turn, item)->class);
}

static void pile_on(const Turn *turn, Item *pile, Item item)
{
    if (pile->kind == NO_KIND)
        *pile = item;
    else if (kind_of(turn, pile)->class == CLASS_WAND)
        pile->charges = min_int(pile->charges + item.charges, MAX_STACK);
    else
        pile->count = min_int(pile->count + item.count, MAX_STACK);
}

static Item *slot_for(const Turn *turn, const Item *item)
{
    Item *empty = NULL;
    for (int slot = PACK_SLOTS - 1; slot >= 0; slot--) {
        Item *pile = &turn->game->hero.pack[slot];
        if (stacks_with(turn, pile, item))
            return pile;
        if (pile->kind == NO_KIND)
            empty = pile;
    }
    return empty;
}

Item *stow(Turn *turn, Item item)
{
    Item *slot = slot_for(turn, &item);
    if (slot != NULL)
        pile_on(turn, slot, item);
    return slot;
}

Item take_from(Item *slot, int count)
{
    Item taken = *slot;
    taken.count = count;
    taken.worn = false;
    slot->count -= count;
    if (slot->count == 0)
        *slot = (Item){0};
    return taken;
}

static int free_place(const Game *game)
{
    int place = 0;
    while (place < game->loot_count && game->loot[place].item.kind != NO_KIND)
        place++;
    return place;
}

/* A place is kept back for what each thief may be carrying. */
bool floor_has_room(const Turn *turn)
{
    const Game *game = turn->game;
    int needed = game->creature_count;
    for (int i = 0; i < game->loot_count; i++)
        needed += game->loot[i].item.kind != NO_KIND;
    return needed < MAX_LOOT;
}

void lay_down(Turn *turn, Item item, Point at, bool dropped)
{
    Game *game = turn->game;
    int place = free_place(game);
    for (int i = 0; i < game->loot_count; i++)
        if (point_equal(game->loot[i].at, at) && stacks_with(turn, &game->loot[i].item, &item))
            place = i;
    if (place == MAX_LOOT)
        return;
    if (place == game->loot_count)
        game->loot[game->loot_count++] = (Loot){0};
    Loot *loot = &game->loot[place];
    pile_on(turn, &loot->item, item);
    loot->at = at;
    loot->seen |= is_visible(turn, at);
    loot->dropped = dropped;
}

static bool is_underfoot(const Turn *turn, const Loot *loot)
{
    return loot->item.kind != NO_KIND && point_equal(loot->at, turn->hero->at);
}

static bool has_room_for(const Turn *turn, const Item *item)
{
    return class_is_treasure(kind_of(turn, item)->class) || slot_for(turn, item) != NULL;
}

Outcome can_pick_up(const Turn *turn)
{
    Outcome outcome = REFUSED_NOTHING_HERE;
    for (int i = 0; i < turn->game->loot_count && outcome != ACCEPTED; i++) {
        const Loot *loot = &turn->game->loot[i];
        if (is_underfoot(turn, loot))
            outcome = has_room_for(turn, &loot->item) ? ACCEPTED : REFUSED_PACK_FULL;
    }
    return outcome;
}

/* Its light wakes the whole floor, so the way out is a chase. */
static void take_prize(Turn *turn, KindId prize)
{
    turn->game->hero.has_prize = true;
    turn->game->locked = false;
    tell(turn, (Event){.kind = EVENT_TAKES_PRIZE, .item = prize});
    FOR_EACH_MONSTER (monster, turn)
        if (!game_is_dormant(turn->game, monster))
            rouse(turn, monster);
}

static void take(Turn *turn, Item item)
{
    Hero *hero = &turn->game->hero;
    if (kind_of(turn, &item)->class == CLASS_PRIZE) {
        take_prize(turn, item.kind);
    } else if (kind_of(turn, &item)->class == CLASS_GOLD) {
        hero->gold = min_int(hero->gold + item.count, MAX_TALLY);
        tell(turn, (Event){.kind = EVENT_FINDS_GOLD, .amount = item.count});
    } else {
        stow(turn, item);
        tell(turn, (Event){.kind = EVENT_PICKS_UP, .item = item.kind, .amount = item.count});
    }
}

void pick_up(Turn *turn, bool dropped_too)
{
    for (int i = 0; i < turn->game->loot_count; i++) {
        Loot *loot = &turn->game->loot[i];
        if (!is_underfoot(turn, loot) || (loot->dropped && !dropped_too))
            continue;
        if (has_room_for(turn, &loot->item)) {
            take(turn, loot->item);
            *loot = (Loot){0};
        } else {
            tell(turn, (Event){.kind = EVENT_HAS_NO_ROOM, .item = loot->item.kind});
        }
    }
}

void learn(Turn *turn, KindId kind)
{
    if (game_knows(turn->game, kind))
        return;
    turn->game->lore[kind].known = true;
    tell(turn, (Event){.kind = EVENT_LEARNS, .item = kind});
}
