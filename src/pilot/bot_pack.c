/* What the bot wears, eats, tries and keeps. */
#include "bot_parts.h"
#include "pilot/route.h"

enum {
    PERCENT_PER_TRAIT = 8,
    WORTH_OF_ESSENTIALS = 1000,
    WORTH_OF_UNKNOWN = 30,
    WORTH_OF_MISSILE = 3,
};

/* What gear is rated against. */
static const Fighter USUAL_MONSTER = {.damage = {100, 100}, .accuracy = 80, .evasion = 5};

/* Of one use. */
static const int GIST_WORTH[] = {
    [GIST_HEALS] = 60, [GIST_WOUNDS] = 20,  [GIST_HINDERS] = 20,  [GIST_STRENGTHENS] = 20,
    [GIST_MOVES] = 25, [GIST_REVEALS] = 10, [GIST_IMPROVES] = 100};

static bool use(int slot, Command *command)
{
    return propose(command, (Command){.kind = COMMAND_USE, .slot = slot});
}

/* For a weapon, how fast it kills; for armour, how long its wearer lasts. */
static int gear_rating(const View *view, const SeenItem *item)
{
    if (item == NULL)
        return 0;
    const Hero wearer = {.level = view->level,
                         .pack = {{item->kind, .count = 1, .bonus = item->bonus, .worn = true}}};
    const Fighter hero = fighter_of(&wearer, view->content, &(Creature){0});
    const int trait_percent = 100 + PERCENT_PER_TRAIT * seen_kind(view, item)->traits.count;
    if (item->class == CLASS_ARMOUR)
        return trait_percent * 1000000 / max_int(1, mean_damage(odds_of(&USUAL_MONSTER, &hero)));
    return trait_percent * mean_damage(odds_of(&hero, &USUAL_MONSTER));
}

static bool is_better_gear(const View *view, const SeenItem *item)
{
    return item->count > 0 && !item->worn && class_is_gear(item->class) &&
           gear_rating(view, item) > gear_rating(view, view_worn(view, item->class));
}

bool bot_change_gear(const View *view, Command *command)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        if (is_better_gear(view, &view->pack[slot]))
            return use(slot, command);
    return false;
}

static bool is_meal(const View *view, const SeenItem *item)
{
    const ItemKind *kind = seen_kind(view, item);
    return item->class == CLASS_FOOD && kind->food > 0 && !kind_is_harmful(kind);
}

/* Food with an effect is kept for that, until there is no choice. */
bool bot_eat(const View *view, Command *command)
{
    int chosen = -1;
    for (int slot = 0; slot < PACK_SLOTS && view->hunger != HUNGER_FED; slot++) {
        if (!is_meal(view, &view->pack[slot]))
            continue;
        if (seen_kind(view, &view->pack[slot])->effect.ability == NULL)
            return use(slot, command);
        chosen = slot;
    }
    return chosen >= 0 && view->hunger >= HUNGER_WEAK && use(chosen, command);
}

int bot_food_supply(const View *view)
{
    int supply = view->food;
    for (const SeenItem *item = view->pack; item < view->pack + PACK_SLOTS; item++)
        if (is_meal(view, item))
            supply += min_int(item->count, 99) * seen_kind(view, item)->food;
    return supply;
}

int bot_worth(const Bot *bot, const View *view, const SeenItem *item)
{
    const ItemKind *kind = seen_kind(view, item);
    if (item->worn || is_better_gear(view, item) ||
        (is_meal(view, item) && kind->effect.ability == NULL))
        return WORTH_OF_ESSENTIALS;
    if (class_is_gear(item->class) || bot->style == STYLE_RECKLESS)
        return is_meal(view, item);
    int each = GIST_WORTH[kind_gist(kind)];
    if (item->kind == NO_KIND)
        each = WORTH_OF_UNKNOWN;
    else if (item->class == CLASS_MISSILE)
        each = WORTH_OF_MISSILE;
    else if (item->class == CLASS_FOOD)
        each /= 2;
    return min_int(each * max_int(item->count, item->charges), WORTH_OF_ESSENTIALS - 1);
}

bool bot_drop_for(const Bot *bot, const View *view, int wanted, Command *command)
{
    int least = -1;
    for (int slot = 0; slot < PACK_SLOTS && wanted > 0; slot++) {
        const int held = bot_worth(bot, view, &view->pack[slot]);
        if (held < wanted) {
            wanted = held;
            least = slot;
        }
    }
    return least >= 0 && propose(command, (Command){.kind = COMMAND_DROP, .slot = least});
}

/* Exploring then fetches the better thing, and passes over what was dropped. */
bool bot_make_room(const Bot *bot, const View *view, Command *command)
{
    int wanted = 0;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (loot_is_free(loot) && !loot->fits && !point_equal(loot->at, view->hero.at) &&
            view_lair_at(view, loot->at) == NULL)
            wanted = max_int(wanted, bot_worth(bot, view, &loot->item));
    return bot_drop_for(bot, view, wanted, command);
}

static int count_unknown(const View *view)
{
    int count = 0;
    for (const SeenItem *item = view->pack; item < view->pack + PACK_SLOTS; item++)
        count += item->count > 0 && item->kind == NO_KIND;
    return count;
}

static bool does_lasting_good(const View *view, const ItemKind *kind)
{
    if (kind_gist(kind) == GIST_REVEALS)
        return view->turn == view->arrival_turn && count_unknown(view) >= 2;
    return kind_gist(kind) == GIST_IMPROVES && view_worn(view, CLASS_ARMOUR) != NULL;
}

bool bot_improve(const View *view, Command *command)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const SeenItem *item = &view->pack[slot];
        if (class_is_disguised(item->class) && does_lasting_good(view, seen_kind(view, item)))
            return use(slot, command);
    }
    return false;
}

/* The largest pile first, since that leaves most to use in earnest. */
bool bot_try_unknown(const View *view, Command *command)
{
    int most = 0;
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        if (view->pack[slot].kind == NO_KIND && view->pack[slot].count > most) {
            most = view->pack[slot].count;
            use(slot, command);
        }
    }
    return most > 0;
}
