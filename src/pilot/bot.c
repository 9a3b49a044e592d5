/* The order of the bot's concerns. */
#include "bot_parts.h"
#include "pilot/lookahead.h"
#include "pilot/route.h"

const char *const STYLE_NAMES[] = {"careful", "reckless", "expert", NULL};

enum {
    /* Percentages of full health. */
    FIT_TO_WALK = 80,
    FIT_TO_FIGHT = 95,
    FIT_IN_FAMINE = 50,
    AMBUSH_TOLL = 70,
    RAID_TOLL = 220, /* A toll leaves out first blows on sleepers, and the pack. */

    FAMINE_TURNS = 250,
};

static bool rest(Stance *stance, const View *view, int until_percent, Command *command)
{
    if (is_under_fire(view) || (view->hunted && view_nearest_threat(view) != NULL))
        return false;
    if (bot_food_supply(view) < FAMINE_TURNS)
        until_percent = FIT_IN_FAMINE;
    const int *turns_left = view->hero.turns_left;
    const bool unwell = turns_left[CONDITION_CONFUSED] > 0 || turns_left[CONDITION_POISONED] > 0;
    if (view->hunger == HUNGER_STARVING || (!unwell && health_percent(view) >= until_percent))
        return false;
    /* Healing the same wounds again gains nothing, or a hero could back off and rest for ever. */
    stance->manoeuvres += view->hero.hp < stance->best_hp;
    return propose(command, WAIT);
}

/* NULL unless the monster with this id was asleep when last seen. */
static const SeenCreature *sleeper_of(const Bot *bot, int id)
{
    const SeenCreature *monster = &bot->memory.sightings[id].monster;
    return monster->hp > 0 && monster->mood == MOOD_ASLEEP ? monster : NULL;
}

static int toll_of_lair(const Bot *bot, const View *view, const Lair *lair)
{
    int toll = 0;
    for (int id = 0; id < bot->memory.sighting_end; id++) {
        const SeenCreature *sleeper = sleeper_of(bot, id);
        if (sleeper != NULL && rect_holds(lair->box, sleeper->at))
            toll += toll_of(view, sleeper);
    }
    return toll;
}

/* Sleepers are cheap experience, except those that it hurts to touch. */
static bool is_prey(const View *view, const SeenCreature *sleeper)
{
    return !sleeper->dormant && sleeper->menace.parting == 0 && !sleeper->menace.corrodes &&
           toll_of(view, sleeper) <= AMBUSH_TOLL;
}

/* Takes them in a fixed order, since the nearest could change with each step. */
static bool ambush(const Bot *bot, const View *view, Command *command)
{
    for (int id = 0; id < bot->memory.sighting_end; id++) {
        const SeenCreature *sleeper = sleeper_of(bot, id);
        if (sleeper != NULL && is_prey(view, sleeper) && bot_head_for(view, sleeper->at, command))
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
        if (!view_has(view, p, CELL_NO_FOOTING) && bot_head_for(view, p, command))
            return true;
    return false;
}

static bool raid(const Bot *bot, const View *view, Command *command)
{
    for (const Lair *lair = view->lairs; lair < view->lairs + view->lair_count; lair++)
        if (toll_of_lair(bot, view, lair) <= RAID_TOLL && enter(view, lair, command))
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

static bool explore_over_hazards(const View *view, Command *command)
{
    static const bool NOTHING[MAX_LOOT];
    Point step;
    return route_explore_for(view, NOTHING, true, &step) > 0 &&
           propose(command, command_step(view->hero.at, step));
}

/* If there is no other way on, it lies past a plate or a fire, or through a lair. */
static bool move_on(const View *view, Command *command)
{
    if (fetch_prize(view, command) || bot_leave(view, command) ||
        explore_over_hazards(view, command))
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
    Stance *stance = &bot->memory.stance;
    if (bot_fight_carefully(stance, view, command) || bot_improve(view, command) ||
        keep_house(bot, view, command) || rest(stance, view, FIT_TO_WALK, command))
        return true;
    if (view->has_prize && bot_leave(view, command))
        return true;
    if (bot_take_relic(view, command) || ambush(bot, view, command) || explore(view, command) ||
        bot_shop(bot, view, command))
        return true;
    /* The floor is quiet now, so a bad potion or scroll will do least harm. */
    return (health_percent(view) >= FIT_TO_WALK && bot_try_unknown(view, command)) ||
           (view->lair_count > 0 && rest(stance, view, FIT_TO_FIGHT, command)) ||
           (health_percent(view) >= FIT_TO_FIGHT && raid(bot, view, command)) ||
           move_on(view, command);
}

static bool choose_recklessly(Bot *bot, const View *view, Command *command)
{
    return bot_fight_recklessly(&bot->memory.stance, view, command) ||
           keep_house(bot, view, command) || bot_take_relic(view, command) ||
           explore(view, command) || bot_shop(bot, view, command) || move_on(view, command);
}

static Command think_twice(Bot *bot, const View *view, Command habit)
{
    Stance *stance = &bot->memory.stance;
    if ((view_nearest_threat(view) == NULL && !is_doomed(view, view->hero.at)) ||
        bot_is_weary(stance))
        return habit;
    Lookahead *ahead = lookahead_begin(view, &bot->memory);
    const Command best = lookahead_best(ahead, habit);
    lookahead_end(ahead);
    stance->manoeuvres += !command_equal(best, habit);
    return best;
}

Command bot_choose(Bot *bot, const View *view)
{
    memory_update(&bot->memory, view);
    Command habit;
    if (bot->style == STYLE_RECKLESS)
        return choose_recklessly(bot, view, &habit) ? bot_unless_held(view, habit) : WAIT;
    habit = choose_carefully(bot, view, &habit) ? bot_unless_held(view, habit) : WAIT;
    habit = bot_unless_rash(&bot->memory.stance, view, habit);
    return bot->style == STYLE_EXPERT ? think_twice(bot, view, habit)
                                      : bot_unless_shove_is_good(view, habit);
}
