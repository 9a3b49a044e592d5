/* The spelling of each enum in run files. A released name never changes. */
#include "rules/play.h"

#include <assert.h>

const char *const MOOD_NAMES[] = {"asleep", "wandering", "hunting", "fleeing", NULL};

const char *const KILL_WAY_NAMES[] = {"blow", "item", "ground", "monster", NULL};

const char *const ENDING_NAMES[] = {"playing", "won", "died", "gave_up", NULL};

const char *const CAUSE_NAMES[] = {"none",   "monster", "hero",   "item",
                                   "ground", "poison",  "hunger", NULL};

const char *const DIRECTION_NAMES[] = {"n", "e", "s", "w", "ne", "se", "sw", "nw", NULL};

const char *const COMMAND_NAMES[] = {"move",  "wait",    "descend", "pick_up", "use",
                                     "drop",  "throw",   "zap",     "eat",     "swap",
                                     "shove", "give_up", NULL};

static_assert(COUNT_OF(CAUSE_NAMES) == CAUSE_COUNT + 1, "a name for each cause");

const char *const EVENT_NAMES[] = {
#define EVENT(kind, name) name,
#include "rules/events.def"
#undef EVENT
    NULL,
};

const char *blame_id(Blame blame, const Content *content)
{
    if (blame.cause == CAUSE_MONSTER && who_is_monster(blame.by))
        return content->species[blame.by].id;
    if (blame.cause == CAUSE_GROUND)
        return content->grounds[blame.ground].id;
    return blame.cause == CAUSE_ITEM ? content->kinds[blame.kind].id : CAUSE_NAMES[blame.cause];
}
