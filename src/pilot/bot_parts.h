/* What the parts of the bot share. A function that is given a Command either fills it and returns
 * true, or has nothing to propose. */
#pragma once

#include "pilot/bot.h"
#include "view/imagine.h"

#include <string.h>

static inline const ItemKind *seen_kind(const View *view, const SeenItem *item)
{
    return &view->content->kinds[item->kind];
}

static inline bool talent_is(const Talent *talent, const char *name)
{
    return talent->ability != NULL && strcmp(talent->ability->name, name) == 0;
}

static inline const Talent *seen_trick(const View *view, const SeenCreature *monster)
{
    return &view_species(view, monster)->tricks.at[0];
}

static inline bool kind_is_harmful(const ItemKind *kind)
{
    return kind_gist(kind) == GIST_WOUNDS || kind_gist(kind) == GIST_HINDERS;
}

static inline bool is_beside(const View *view, Point a, Point b)
{
    const Map map = view_map(view);
    return map_can_step(&map, a, b);
}

static inline bool is_in_corridor(const View *view, Point p)
{
    const Map map = view_map(view);
    return map_is_corridor(&map, p);
}

static inline int health_percent(const View *view)
{
    return 100 * view->hero.hp / view->hero.max_hp;
}

static inline bool propose(Command *command, Command proposal)
{
    *command = proposal;
    return true;
}

/* bot_forecast.c: how a fight is likely to go. */

enum { MAX_FOES = 16 };

typedef struct {
    const SeenCreature *seen;
    int hp;
    int delay;      /* Turns before it can strike. */
    int harm, blow; /* Mean damage in a turn, by it and to it, in hundredths. */
    int worst;      /* The most that it can do in a turn. */
} Foe;

typedef struct {
    Point at;
    int hp, max_hp;
    int poisoned_turns;
    int lost_turns; /* Before the hero's first blow. */
    bool narrow;    /* Whether foes must come one at a time. */
    int count;
    Foe foes[MAX_FOES]; /* In the order in which they will be fought. */
} Fight;

void fight_add(Fight *fight, const View *view, const SeenCreature *monster);

/* Against all that is in view and awake. */
Fight fight_in_view(const View *view);

/* The health that should be left at the end, as a percentage of the most. It may be negative. */
int fight_margin(const Fight *fight);

/* The most damage that this turn can bring. */
int fight_worst_turn(const Fight *fight);

/* In hundredths. */
int mean_damage(Odds odds);

/* bot_pack.c: what to wear, eat, try and keep. */

bool bot_eat(const View *view, Command *command);
bool bot_change_gear(const View *view, Command *command);
bool bot_make_room(const Bot *bot, const View *view, Command *command);

/* Uses what does lasting good. */
bool bot_improve(const View *view, Command *command);

bool bot_try_unknown(const View *view, Command *command);

/* Turns until starving, if all the food in the pack is eaten. */
int bot_food_supply(const View *view);

/* bot_items.c: items in a fight. */

bool bot_use_item(const View *view, const Fight *fight, Command *command);

/* bot_tactics.c: feet and blows. */

bool bot_fight_carefully(Bot *bot, const View *view, Command *command);
bool bot_fight_recklessly(Bot *bot, const View *view, Command *command);

/* Steps or strikes toward a known cell other than the hero's own. */
bool bot_head_for(const View *view, Point destination, Command *command);

/* Walks to the stairs, or takes them. */
bool bot_leave(const View *view, Command *command);
