/* The bot's memory, and the order of its concerns. */
#include "bot_parts.h"
#include "pilot/route.h"

const char *const STYLE_NAMES[] = {"careful", "reckless", NULL};

enum {
    /* Percentages of full health. */
    FIT_TO_WALK = 80,
    FIT_TO_FIGHT = 95,
    FIT_IN_FAMINE = 50,
    AMBUSH_MARGIN = 40,
    RAID_MARGIN = -100, /* The forecast leaves out first blows on sleepers, and the pack. */

    FAMINE_TURNS = 250,
};

static void remember(Bot *bot, const View *view)
{
    if (bot->depth != view->depth)
        *bot = (Bot){.style = bot->style, .depth = view->depth};
    const Map map = map_of(view->size, view->sight);
    const int known_cells = map_count(&map, map_as_row(&map), SIGHT_SEEN);
    if (known_cells != bot->known_cells || view->kills != bot->kills)
        bot->manoeuvres = 0;
    bot->known_cells = known_cells;
    bot->kills = view->kills;

    /* What is in view replaces what was there. A lair that has woken holds no sleepers. */
    for (SeenCreature *old = bot->sleepers; old < bot->sleepers + bot->sleeper_end; old++)
        if (old->hp > 0 &&
            (view_sees(view, old->at) || (old->dormant && view_lair_at(view, old->at) == NULL)))
            old->hp = 0;
    for (const SeenCreature *seen = view->monsters; seen < view->monsters + view->monster_count;
         seen++) {
        bot->sleepers[seen->id] = seen->mood == MOOD_ASLEEP ? *seen : (SeenCreature){0};
        bot->sleeper_end = max_int(bot->sleeper_end, seen->id + 1);
    }
}

static bool rest(const View *view, int until_percent, Command *command)
{
    if (bot_food_supply(view) < FAMINE_TURNS)
        until_percent = FIT_IN_FAMINE;
    const int *turns_left = view->hero.turns_left;
    const bool unwell = turns_left[CONDITION_CONFUSED] > 0 || turns_left[CONDITION_POISONED] > 0;
    return view->hunger != HUNGER_STARVING && (unwell || health_percent(view) < until_percent) &&
           propose(command, (Command){.kind = COMMAND_WAIT});
}

/* How a rested hero would fare against the sleepers in a box, met one at a time. */
static int margin_against(const Bot *bot, const View *view, Rect box)
{
    Fight fight = {.hp = view->hero.max_hp, .max_hp = view->hero.max_hp, .narrow = true};
    for (int id = 0; id < bot->sleeper_end; id++)
        if (bot->sleepers[id].hp > 0 && rect_holds(box, bot->sleepers[id].at))
            fight_add(&fight, view, &bot->sleepers[id]);
    return fight_margin(&fight);
}

/* Sleepers are cheap experience, except those that it hurts to touch. */
static bool is_prey(const Bot *bot, const View *view, const SeenCreature *sleeper)
{
    const Talent *trick = seen_trick(view, sleeper);
    return !sleeper->dormant && !talent_is(trick, "explodes") && !talent_is(trick, "corrodes") &&
           margin_against(bot, view, rect_around(sleeper->at, 0)) >= AMBUSH_MARGIN;
}

/* Takes them in a fixed order, since the nearest could change with each step. */
static bool ambush(const Bot *bot, const View *view, Command *command)
{
    for (int id = 0; id < bot->sleeper_end; id++) {
        const SeenCreature *sleeper = &bot->sleepers[id];
        if (sleeper->hp > 0 && is_prey(bot, view, sleeper) &&
            bot_head_for(view, sleeper->at, command))
            return true;
    }
    return false;
}

static bool explore(const View *view, Command *command)
{
    Point step;
    return route_explore(view, &step) > 0 && propose(command, command_step(view->hero.at, step));
}

/* Wakes a lair by making for its first known cell, which is where a guard lies. */
static bool enter(const View *view, const Lair *lair, Command *command)
{
    FOR_EACH_POINT (p, lair->box)
        if (bot_head_for(view, p, command))
            return true;
    return false;
}

static bool raid(const Bot *bot, const View *view, Command *command)
{
    for (const Lair *lair = view->lairs; lair < view->lairs + view->lair_count; lair++)
        if (margin_against(bot, view, lair->box) >= RAID_MARGIN && enter(view, lair, command))
            return true;
    return false;
}

static bool fetch_prize(const View *view, Command *command)
{
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (loot->item.class == CLASS_PRIZE)
            return bot_head_for(view, loot->at, command);
    return false;
}

/* If there is no other way on, it lies through a lair. */
static bool move_on(const View *view, Command *command)
{
    if (fetch_prize(view, command) || bot_leave(view, command))
        return true;
    for (int i = 0; i < view->lair_count; i++)
        if (enter(view, &view->lairs[i], command))
            return true;
    return false;
}

static bool keep_house(const Bot *bot, const View *view, Command *command)
{
    return bot_eat(view, command) || bot_change_gear(view, command) ||
           bot_make_room(bot, view, command);
}

static bool choose_carefully(Bot *bot, const View *view, Command *command)
{
    if (bot_fight_carefully(bot, view, command) || bot_improve(view, command) ||
        keep_house(bot, view, command) || rest(view, FIT_TO_WALK, command))
        return true;
    if (view->has_prize && bot_leave(view, command))
        return true;
    if (ambush(bot, view, command) || explore(view, command))
        return true;
    /* The floor is quiet now, so a bad potion or scroll will do least harm. */
    return (health_percent(view) >= FIT_TO_WALK && bot_try_unknown(view, command)) ||
           (view->lair_count > 0 && rest(view, FIT_TO_FIGHT, command)) ||
           (health_percent(view) >= FIT_TO_FIGHT && raid(bot, view, command)) ||
           move_on(view, command);
}

static bool choose_recklessly(Bot *bot, const View *view, Command *command)
{
    return bot_fight_recklessly(bot, view, command) || keep_house(bot, view, command) ||
           explore(view, command) || move_on(view, command);
}

/* Whether the hero cannot make this move, or should not. */
static bool must_wait(const Bot *bot, const View *view, Command command)
{
    const Point to = point_step(view->hero.at, command.direction);
    const bool walks = command.kind == COMMAND_MOVE && !view_has(view, to, CELL_TAKEN);
    if (view->hero.turns_left[CONDITION_HELD] > 0)
        return walks || command.kind == COMMAND_DESCEND;
    return bot->style == STYLE_CAREFUL && walks && view_is_danger(view, to);
}

Command bot_choose(Bot *bot, const View *view)
{
    remember(bot, view);
    Command command;
    const bool chosen = bot->style == STYLE_CAREFUL ? choose_carefully(bot, view, &command)
                                                    : choose_recklessly(bot, view, &command);
    return chosen && !must_wait(bot, view, command) ? command : (Command){.kind = COMMAND_WAIT};
}
