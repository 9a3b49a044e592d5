/* Items between the pack and the floor. */
#include "turn.h"

Item *worn_item(const Turn *turn, ItemClass class)
{
    const int slot = worn_slot(&turn->game->hero, turn->content, class);
    return slot < 0 ? NULL : &turn->game->hero.pack[slot];
}

/* Gear does not stack, since each piece has its own bonus. Wands pool their charges. */
static bool stacks_with(const Content *content, const Item *pile, KindId kind)
{
    return pile->kind == kind && !class_is_gear(content->kinds[kind].class);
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

/* The slot that would take an item, or -1. */
static int pack_slot_for(const Hero *hero, const Content *content, KindId kind)
{
    int empty = -1;
    for (int slot = PACK_SLOTS - 1; slot >= 0; slot--) {
        if (stacks_with(content, &hero->pack[slot], kind))
            return slot;
        if (hero->pack[slot].kind == NO_KIND)
            empty = slot;
    }
    return empty;
}

bool pack_has_room(const Hero *hero, const Content *content, KindId kind)
{
    return class_is_treasure(content->kinds[kind].class) || pack_slot_for(hero, content, kind) >= 0;
}

static void add_relic(Hero *hero, KindId relic)
{
    int place = 0;
    while (place < MAX_RELICS - 1 && hero->relics[place] != NO_KIND && hero->relics[place] != relic)
        place++;
    hero->relics[place] = relic;
}

void stow(Turn *turn, Item item)
{
    Hero *hero = &turn->game->hero;
    const int slot = pack_slot_for(hero, turn->content, item.kind);
    if (kind_of(turn, &item)->class == CLASS_RELIC)
        add_relic(hero, item.kind);
    else if (slot >= 0)
        pile_on(turn, &hero->pack[slot], item);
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
    at = nearest_footing(turn, at);
    int place = free_place(game);
    for (int i = 0; i < game->loot_count; i++)
        if (point_equal(game->loot[i].at, at) && game->loot[i].price == 0 &&
            stacks_with(turn->content, &game->loot[i].item, item.kind))
            place = i;
    if (place == MAX_LOOT)
        return;
    if (place == game->loot_count)
        game->loot[game->loot_count++] = (Loot){0};
    Loot *loot = &game->loot[place];
    pile_on(turn, &loot->item, item);
    loot->at = at;
    /* The prize shines, or one that fell out of view would have to be searched for. */
    loot->seen |= is_visible(turn, at) || (kind_of(turn, &item)->class == CLASS_PRIZE &&
                                           game_sight_has(game, at, SIGHT_SEEN));
    loot->dropped = dropped;
}

static bool is_underfoot(const Turn *turn, const Loot *loot)
{
    return loot->item.kind != NO_KIND && point_equal(loot->at, turn->hero->at);
}

static Outcome check_taking(const Turn *turn, const Loot *loot)
{
    const Hero *hero = &turn->game->hero;
    if (loot->price > hero->gold)
        return REFUSED_TOO_DEAR;
    return pack_has_room(hero, turn->content, loot->item.kind) ? ACCEPTED : REFUSED_PACK_FULL;
}

Loot *loot_underfoot(const Turn *turn, ItemClass class)
{
    for (int i = turn->game->loot_count - 1; i >= 0; i--) {
        Loot *loot = &turn->game->loot[i];
        if (is_underfoot(turn, loot) &&
            (class == CLASS_COUNT || kind_of(turn, &loot->item)->class == class))
            return loot;
    }
    return NULL;
}

Outcome can_pick_up(const Turn *turn)
{
    Outcome outcome = REFUSED_NOTHING_HERE;
    for (int i = 0; i < turn->game->loot_count && outcome != ACCEPTED; i++) {
        const Loot *loot = &turn->game->loot[i];
        if (is_underfoot(turn, loot))
            outcome = check_taking(turn, loot);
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

/* What it costs: gold, or the other offers of its shrine. */
static void pay_for(Turn *turn, const Loot *taken)
{
    Game *game = turn->game;
    game->hero.gold -= taken->price;
    game->hero.spent = min_int(game->hero.spent + taken->price, MAX_TALLY);
    if (taken->price > 0)
        tell(turn, (Event){.kind = EVENT_PAYS, .amount = taken->price});
    for (Loot *loot = game->loot; taken->offer && loot < game->loot + game->loot_count; loot++)
        if (loot->offer)
            *loot = (Loot){0};
}

void take(Turn *turn, Loot *loot)
{
    Hero *hero = &turn->game->hero;
    const Loot taken = *loot;
    const Item item = taken.item;
    *loot = (Loot){0};
    pay_for(turn, &taken);
    if (kind_of(turn, &item)->class == CLASS_PRIZE) {
        take_prize(turn, item.kind);
    } else if (kind_of(turn, &item)->class == CLASS_GOLD) {
        hero->gold = min_int(hero->gold + item.count, MAX_TALLY);
        tell(turn, (Event){.kind = EVENT_FINDS_GOLD, .amount = item.count});
    } else {
        stow(turn, item);
        const bool is_relic = kind_of(turn, &item)->class == CLASS_RELIC;
        tell(turn, (Event){.kind = is_relic ? EVENT_TAKES_RELIC : EVENT_PICKS_UP,
                           .item = item.kind,
                           .bonus = item.bonus,
                           .amount = item.count});
    }
}

void pick_up(Turn *turn, bool on_purpose)
{
    for (int i = 0; i < turn->game->loot_count; i++) {
        Loot *loot = &turn->game->loot[i];
        if (!is_underfoot(turn, loot) ||
            (!on_purpose && (loot->dropped || loot->offer || loot->price > 0)))
            continue;
        const Outcome outcome = check_taking(turn, loot);
        if (outcome == ACCEPTED)
            take(turn, loot);
        else if (outcome == REFUSED_PACK_FULL)
            tell(turn, (Event){.kind = EVENT_HAS_NO_ROOM,
                               .item = loot->item.kind,
                               .bonus = loot->item.bonus});
    }
}

void learn(Turn *turn, KindId kind)
{
    if (game_knows(turn->game, kind))
        return;
    turn->game->lore[kind].known = true;
    tell(turn, (Event){.kind = EVENT_LEARNS, .item = kind});
}
