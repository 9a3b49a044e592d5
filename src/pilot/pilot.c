#include "pilot/pilot.h"

#include "pilot/route.h"
#include "pilot/target.h"
#include "running.h"
#include "view/gear.h"

#include <string.h>

/* Longer than any way across a floor: it ends a run round a loop of corridor. */
enum { MAX_RUN = 400 };

/* All who sleep in one lair are one piece of news. A lair is told by its corner, since its place in
 * the view changes as others are seen. */
static bool *noticed_flag(Pilot *pilot, const View *view, const SeenCreature *monster)
{
    const Lair *lair = monster->dormant ? view_lair_at(view, monster->at) : NULL;
    for (int i = 0; lair != NULL && i < MAX_LAIRS; i++) {
        NoticedLair *known = &pilot->lairs[i];
        const Point corner = {lair->box.x, lair->box.y};
        if (!known->noticed || point_equal(known->corner, corner)) {
            known->corner = corner;
            return &known->noticed;
        }
    }
    return &pilot->noticed[monster->id];
}

/* Stops for a monster that can get at a cell, if it is awake or has not been noticed before. */
static bool watch(Pilot *pilot, const View *view, Point p)
{
    const SeenCreature *found = NULL;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenCreature *monster = &view->monsters[i];
        bool *noticed = noticed_flag(pilot, view, monster);
        if (found == NULL && (!*noticed || view_is_threat(monster)) &&
            foresee_can_get_at(view, monster, p))
            found = monster;
        *noticed |= found != NULL;
    }
    pilot->culprit = found != NULL ? found->species : pilot->culprit;
    return found != NULL;
}

static bool *visited_flag(Pilot *pilot, const View *view, Point p)
{
    const Map map = view_map(view);
    return &pilot->visited[map_index(&map, p)];
}

static bool is_wanted(Pilot *pilot, const View *view, const SeenLoot *loot)
{
    return loot_is_free(loot) && !gear_is_spare(view, &loot->item) &&
           (loot->fits || !*visited_flag(pilot, view, loot->at));
}

/* True once for each cell. */
static bool stands_on_what_does_not_fit(Pilot *pilot, const View *view)
{
    const SeenLoot *loot = view_loot_at(view, view->hero.at);
    const bool is_news = loot != NULL && !loot->fits && is_wanted(pilot, view, loot);
    *visited_flag(pilot, view, view->hero.at) |= loot != NULL;
    return is_news;
}

static void note_hero(Pilot *pilot, const View *view)
{
    pilot->hp = view->hero.hp;
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        pilot->was_empty[slot] = view->pack[slot].count == 0;
}

void pilot_begin(Pilot *pilot, const View *view, Errand errand)
{
    if (pilot->arrival_turn != view->arrival_turn)
        memset(pilot, 0, sizeof *pilot);
    pilot->arrival_turn = view->arrival_turn;
    pilot->errand = errand;
    pilot->steps = 0;
    pilot->hunger = view->hunger;
    pilot->seeks_way_out = view->has_prize && !view->knows_stairs;
    note_hero(pilot, view);
    stands_on_what_does_not_fit(pilot, view);
    for (int i = 0; i < view->monster_count; i++)
        *noticed_flag(pilot, view, &view->monsters[i]) = true;
}

/* A player who names a place, a direction or a foe has seen what is about, and gets the first step
 * whoever is in view. */
static bool is_wary(const Pilot *pilot)
{
    return pilot->steps > 0 || pilot->errand.kind == ERRAND_EXPLORE ||
           pilot->errand.kind == ERRAND_REST;
}

/* What stops every errand, whatever its next command would be. */
static Stop alarm(Pilot *pilot, const View *view)
{
    const ErrandKind kind = pilot->errand.kind;
    const int *conditions = view->hero.turns_left;
    if (view->ending != ENDING_NONE || view->arrival_turn != pilot->arrival_turn)
        return STOP_DONE;
    if (kind != ERRAND_FIGHT && foresee_wasting(view))
        return STOP_DYING;
    if (!is_wary(pilot))
        return STOP_NONE;
    if (watch(pilot, view, view->hero.at))
        return STOP_MONSTER;
    if (view->hero.hp < pilot->hp)
        return STOP_HURT;
    if (view->hunger > pilot->hunger || (kind == ERRAND_REST && view->hunger == HUNGER_STARVING))
        return STOP_HUNGRY;
    if (kind != ERRAND_REST &&
        (conditions[CONDITION_CONFUSED] > 0 || conditions[CONDITION_HELD] > 0))
        return STOP_UNWELL;
    return STOP_NONE;
}

/* Every command of every errand passes here. */
static Stop vet(Pilot *pilot, const View *view, Command command)
{
    static const Stop STOPS[] = {
        [HARM_NONE] = STOP_NONE,     [HARM_LAIR] = STOP_LAIR,         [HARM_HAZARD] = STOP_HAZARD,
        [HARM_MARKED] = STOP_MARKED, [HARM_BACKLASH] = STOP_BACKLASH, [HARM_DEATH] = STOP_DYING};
    const bool moves = command.kind == COMMAND_MOVE;
    const Point ahead = moves ? point_step(view->hero.at, command.direction) : view->hero.at;
    pilot->obstacle = view_monster_at(view, ahead) == NULL ? ahead : view->hero.at;
    const Harm harm = foresee_harm(view, command);
    if (harm == HARM_NONE)
        return moves && is_wary(pilot) && watch(pilot, view, ahead) ? STOP_MONSTER : STOP_NONE;
    const bool may_stumble = moves && view->hero.turns_left[CONDITION_CONFUSED] > 0;
    return may_stumble && harm != HARM_DEATH ? STOP_UNWELL : STOPS[harm];
}

static Stop step_to(Pilot *pilot, const View *view, Point step, Command *command)
{
    const SeenCreature *monster = view_monster_at(view, step);
    if (monster != NULL && pilot->errand.kind != ERRAND_FIGHT) {
        pilot->culprit = monster->species;
        return STOP_BLOCKED;
    }
    if (monster == NULL && view->hero.turns_left[CONDITION_HELD] > 0)
        return STOP_UNWELL;
    *command = command_step(view->hero.at, step);
    return STOP_NONE;
}

/* Spare gear that lay on the only way has been picked up, and is put down again. */
static bool drop_spare(const Pilot *pilot, const View *view, Command *command)
{
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        *command = (Command){.kind = COMMAND_DROP, .slot = slot};
        if (pilot->was_empty[slot] && gear_is_spare(view, &view->pack[slot]) &&
            foresee_allowed(view, *command))
            return true;
    }
    return false;
}

/* Room has been made for a thing underfoot. A step back on to it takes that alone, where picking up
 * might take back what was dropped for it. */
static bool step_off_what_fits_now(Pilot *pilot, const View *view, Command *command)
{
    bool any = false;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        any |= point_equal(loot->at, view->hero.at) && loot->fits && is_wanted(pilot, view, loot);
    for (int direction = 0; any && direction < DIRECTION_COUNT; direction++) {
        const Point to = point_step(view->hero.at, (Direction)direction);
        *command = command_step(view->hero.at, to);
        if (view_monster_at(view, to) == NULL && !view_has(view, to, CELL_NO_FOOTING) &&
            foresee_allowed(view, *command) && foresee_harm(view, *command) == HARM_NONE)
            return true;
    }
    return false;
}

static bool *shown_flag(Pilot *pilot, const SeenLoot *loot)
{
    return loot->offer ? &pilot->noticed_shrine : &pilot->noticed_shop;
}

/* The first thing of a shrine or a shop that has not been stopped for, or NULL. */
static const SeenLoot *new_show(Pilot *pilot, const View *view)
{
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (loot_is_on_show(loot) && !*shown_flag(pilot, loot))
            return loot;
    return NULL;
}

/* Walks up to it as far as is safe, and stops there. */
static Stop visit(Pilot *pilot, const View *view, const SeenLoot *show, Command *command)
{
    const SeenLoot *underfoot = view_show_at(view, view->hero.at);
    Point step;
    if ((underfoot == NULL || underfoot->offer != show->offer) &&
        route_surely_to(view, show->at, &step) != UNREACHED &&
        step_to(pilot, view, step, command) == STOP_NONE &&
        foresee_harm(view, *command) == HARM_NONE)
        return STOP_NONE;
    *shown_flag(pilot, show) = true;
    return show->offer ? STOP_SHRINE : STOP_SHOP;
}

static Stop explore(Pilot *pilot, const View *view, Command *command)
{
    if (pilot->seeks_way_out && view->knows_stairs)
        return STOP_DONE;
    if (drop_spare(pilot, view, command) || step_off_what_fits_now(pilot, view, command))
        return STOP_NONE;
    if (stands_on_what_does_not_fit(pilot, view))
        return STOP_NO_ROOM;
    const SeenLoot *show = new_show(pilot, view);
    if (show != NULL)
        return visit(pilot, view, show, command);
    bool wanted[MAX_LOOT];
    for (int i = 0; i < view->loot_count; i++)
        wanted[i] = is_wanted(pilot, view, &view->loot[i]);
    Point step;
    if (route_explore_for(view, wanted, false, &step) != UNREACHED)
        return step_to(pilot, view, step, command);
    if (route_explore_for(view, wanted, true, &step) != UNREACHED)
        return STOP_ONLY_HAZARD_LEFT;
    return view->lair_count > 0 ? STOP_ONLY_LAIR_LEFT : STOP_EXPLORED;
}

static Stop travel(Pilot *pilot, const View *view, Command *command)
{
    Point step;
    const int length = route_to(view, pilot->errand.destination, &step);
    if (length == UNREACHED || view_has(view, pilot->errand.destination, CELL_NO_FOOTING))
        return STOP_NO_WAY;
    return step_to(pilot, view, step, command);
}

/* Round the bends of a corridor as far as a fork or a doorway; across a room as far as a wall or
 * an opening. Either way it halts on the stairs. */
static Stop run(Pilot *pilot, const View *view, Command *command)
{
    const Map map = view_map(view);
    const Point at = view->hero.at;
    Direction *direction = &pilot->errand.direction;
    if (pilot->steps > 0 && (pilot->steps == MAX_RUN || point_equal(at, view->stairs) ||
                             !running_goes_on(&map, at, direction)))
        return STOP_DONE;
    const Point step = point_step(at, *direction);
    return map_can_step(&map, at, step) ? step_to(pilot, view, step, command) : STOP_DONE;
}

static Stop rest(Pilot *pilot, const View *view, Command *command)
{
    /* Time heals nobody who is hunted, even by a way that they do not know. */
    const SeenCreature *hunter = view->hunted ? view_nearest_threat(view) : NULL;
    if (hunter != NULL) {
        pilot->culprit = hunter->species;
        return STOP_MONSTER;
    }
    bool well = view->hero.hp == view->hero.max_hp;
    for (int condition = FIRST_BAD_CONDITION; condition < CONDITION_COUNT; condition++)
        well &= view->hero.turns_left[condition] == 0;
    *command = (Command){.kind = COMMAND_WAIT};
    return well ? STOP_RESTED : STOP_NONE;
}

static Stop fight(Pilot *pilot, const View *view, Command *command)
{
    const Target target = target_of(view);
    if (target.monster == NULL)
        return STOP_NO_FOE;
    pilot->culprit = target.monster->species;
    if (view_is_danger(view, view->hero.at))
        return STOP_MARKED;
    return target.has_way ? step_to(pilot, view, target.step, command) : STOP_NO_WAY;
}

static bool is_done(const Pilot *pilot, const View *view)
{
    const Errand *errand = &pilot->errand;
    return (errand->kind == ERRAND_FIGHT && pilot->steps > 0) ||
           (errand->kind == ERRAND_TRAVEL && point_equal(view->hero.at, errand->destination));
}

Stop pilot_next(Pilot *pilot, const View *view, Command *command)
{
    Stop stop = is_done(pilot, view) ? STOP_DONE : alarm(pilot, view);
    if (stop != STOP_NONE)
        return stop;
    switch (pilot->errand.kind) {
    case ERRAND_EXPLORE:
        stop = explore(pilot, view, command);
        break;
    case ERRAND_TRAVEL:
        stop = travel(pilot, view, command);
        break;
    case ERRAND_RUN:
        stop = run(pilot, view, command);
        break;
    case ERRAND_REST:
        stop = rest(pilot, view, command);
        break;
    case ERRAND_FIGHT:
        stop = fight(pilot, view, command);
        break;
    }
    if (stop == STOP_NONE)
        stop = vet(pilot, view, *command);
    note_hero(pilot, view);
    pilot->steps++;
    return stop;
}
