/* The commands that are worth a try. What each would do is left for the try to find out. */
#include "lookahead_parts.h"

enum { MAX_TARGETS = 3, LONGEST_LEAP = 8 };

static void offer(const Lookahead *ahead, Command command, Candidates *candidates)
{
    if (candidates->count < COUNT_OF(candidates->at) &&
        game_allows(&ahead->start, ahead->view->content, command) == ACCEPTED)
        candidates->at[candidates->count++] = command;
}

static void offer_at_monsters(const Lookahead *ahead, Command launch, Candidates *candidates)
{
    const View *view = ahead->view;
    for (int i = 0, targets = 0; i < view->monster_count && targets < MAX_TARGETS; i++) {
        if (view->monsters[i].mood == MOOD_ASLEEP)
            continue;
        launch.target = view->monsters[i].at;
        offer(ahead, launch, candidates);
        targets++;
    }
}

/* What is thrown sets off a trap, which may catch whoever is beside it. */
static void offer_at_traps(const Lookahead *ahead, Command throw, Candidates *candidates)
{
    const SeenCreature *foe = view_nearest_threat(ahead->view);
    for (int direction = 0; foe != NULL && direction < DIRECTION_COUNT; direction++) {
        throw.target = point_step(foe->at, (Direction)direction);
        if (view_ground(ahead->view, throw.target)->trap.ability != NULL)
            offer(ahead, throw, candidates);
    }
}

/* At the farthest free cell in each direction. */
static void offer_all_round(const Lookahead *ahead, Command launch, Candidates *candidates)
{
    const View *view = ahead->view;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        launch.target = view->hero.at;
        int length = 0;
        for (; length < LONGEST_LEAP; length++) {
            const Point next = point_step(launch.target, (Direction)direction);
            if (!view_has(view, next, CELL_OPEN) || view_has(view, next, CELL_TAKEN))
                break;
            launch.target = next;
        }
        if (length > 1)
            offer(ahead, launch, candidates);
    }
}

static void offer_slot(const Lookahead *ahead, int slot, Candidates *candidates)
{
    const SeenItem *item = &ahead->view->pack[slot];
    const ItemKind *kind = seen_kind(ahead->view, item);
    const Ability *effect = kind->effect.ability;
    const Command launch = {item->class == CLASS_WAND ? COMMAND_ZAP : COMMAND_THROW, .slot = slot};
    if (item->count == 0 || item->worn)
        return;
    if (!is_for_launching(kind))
        offer(ahead, (Command){COMMAND_USE, .slot = slot}, candidates);
    else if (effect != NULL && effect->bearers == FOR_FLIGHT)
        offer_all_round(ahead, launch, candidates);
    else
        offer_at_monsters(ahead, launch, candidates);
    if (item->class == CLASS_MISSILE)
        offer_at_traps(ahead, launch, candidates);
}

void list_moves(const Lookahead *ahead, Candidates *candidates)
{
    candidates->count = 0;
    offer(ahead, WAIT, candidates);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        offer(ahead, (Command){COMMAND_MOVE, .direction = (Direction)direction}, candidates);
        offer(ahead, (Command){COMMAND_SHOVE, .direction = (Direction)direction}, candidates);
    }
}

void lookahead_candidates(const Lookahead *ahead, Candidates *candidates)
{
    list_moves(ahead, candidates);
    offer(ahead, (Command){.kind = COMMAND_DESCEND}, candidates);
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        offer_slot(ahead, slot, candidates);
}
