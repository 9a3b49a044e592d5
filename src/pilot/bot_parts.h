/* What the parts of the bot share. A function that is given a Command either fills it and returns
 * true, or has nothing to propose. */
#pragma once

#include "pilot/bot.h"
#include "view/foresight.h"
#include "view/imagine.h"

static const Command WAIT = {.kind = COMMAND_WAIT};

static inline const ItemKind *seen_kind(const View *view, const SeenItem *item)
{
    return &view->content->kinds[item->kind];
}

static inline bool kind_is_harmful(const ItemKind *kind)
{
    return kind_gist(kind) == GIST_WOUNDS || kind_gist(kind) == GIST_HINDERS;
}

/* Whether it is thrown or zapped, rather than used on oneself. */
static inline bool is_for_launching(const ItemKind *kind)
{
    return kind->class == CLASS_WAND || kind->class == CLASS_MISSILE ||
           (kind->class == CLASS_POTION && kind_is_harmful(kind));
}

static inline bool is_beside(const View *view, Point a, Point b)
{
    const Map map = view_map(view);
    return map_can_reach(&map, a, b);
}

/* Rather than a blow, or no move at all. */
static inline bool is_walk(const View *view, Command command)
{
    return command.kind == COMMAND_MOVE &&
           !view_has(view, point_step(view->hero.at, command.direction), CELL_TAKEN);
}

static inline bool is_in_corridor(const View *view, Point p)
{
    const Map map = view_map(view);
    return map_is_corridor(&map, p);
}

/* Whether a wind-up or a fire will hurt whoever ends this turn on an open cell. */
static inline bool is_doomed(const View *view, Point p)
{
    return view_is_danger(view, p) || foresee_burning(view, p);
}

static inline int health_percent(const View *view)
{
    return 100 * view->hero.hp / view->hero.max_hp;
}

static inline bool command_equal(Command a, Command b)
{
    return a.kind == b.kind && a.direction == b.direction && a.slot == b.slot &&
           point_equal(a.target, b.target);
}

static inline bool propose(Command *command, Command proposal)
{
    *command = proposal;
    return true;
}

/* bot_foes.c: sizing up monsters. A toll is the percentage of full health that it takes, on
 * average, to trade plain blows with a monster until it dies. */

enum { MAX_FOES = 16 };

typedef struct {
    const SeenCreature *seen;
    int harm; /* Its mean damage in a turn, in hundredths. */
} Foe;

/* All that is in view and awake. */
typedef struct {
    int count;
    Foe foes[MAX_FOES]; /* Nearest first. */
    int toll;
    int worst; /* The most that their blows and wind-ups can take this turn. */
} Fight;

void fight_in_view(const View *view, Fight *fight);

/* Whether a foe can strike, mark or pull the hero from where it stands. */
bool is_under_fire(const View *view);

int toll_of(const View *view, const SeenCreature *monster);
int toll_of_duel(const Fighter *hero, int max_hp, const Fighter *foe, int foe_hp);

/* In hundredths. */
int mean_damage(Odds odds);

/* bot_pack.c: what to wear, eat, try and keep. */

bool bot_eat(const View *view, Command *command);
bool bot_change_gear(const View *view, Command *command);
bool bot_make_room(const Bot *bot, const View *view, Command *command);

/* What the bot thinks of a thing; 0 if it has no use for it. */
int bot_worth(const Bot *bot, const View *view, const SeenItem *item);

/* Drops the least thing in the pack, if that is worth less than `wanted`. */
bool bot_drop_for(const Bot *bot, const View *view, int wanted, Command *command);

/* Uses what does lasting good. */
bool bot_improve(const View *view, Command *command);

bool bot_try_unknown(const View *view, Command *command);

/* Turns until starving, if all the food in the pack is eaten. */
int bot_food_supply(const View *view);

/* bot_wares.c: shrines and shops. */

bool bot_take_relic(const View *view, Command *command);
bool bot_shop(const Bot *bot, const View *view, Command *command);

/* bot_items.c: items in a fight. */

bool bot_use_item(const View *view, const Fight *fight, Command *command);

/* bot_shove.c: gives the command, or in place of a blow a shove that would plainly do good. */
Command bot_unless_shove_is_good(const View *view, Command command);

/* bot_tactics.c: feet and blows. */

bool bot_fight_carefully(Stance *stance, const View *view, Command *command);
bool bot_fight_recklessly(Stance *stance, const View *view, Command *command);

/* Whether the hero has spent too long on monsters, with nothing to show for it. */
bool bot_is_weary(const Stance *stance);

/* Each gives the command or a wait: if the hero cannot make it, or it steps into harm. */
Command bot_unless_held(const View *view, Command command);
Command bot_unless_rash(Stance *stance, const View *view, Command command);

/* Steps or strikes toward a known cell other than the hero's own. */
bool bot_head_for(const View *view, Point destination, Command *command);

/* Walks to the stairs, or takes them. */
bool bot_leave(const View *view, Command *command);
