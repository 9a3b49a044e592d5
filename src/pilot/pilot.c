#include "pilot/pilot.h"

#include "pilot/route.h"

#include <string.h>

/* Longer than any way across a floor: it ends a run round a loop of corridor. */
enum { MAX_RUN = 400 };

/* A floor has one house at most, and all who sleep in it are one piece of news. */
static bool *noticed_flag(Pilot *pilot, const View *view, const SeenCreature *monster)
{
    const Lair *lair = monster->dormant ? view_lair_at(view, monster->at) : NULL;
    return lair != NULL && lair->house ? &pilot->noticed_house : &pilot->noticed[monster->id];
}

/* Returns the nearest monster that is awake or was not in view before, or NULL. */
static const SeenCreature *watch(Pilot *pilot, const View *view)
{
    if (pilot->arrival_turn != view->arrival_turn) {
        memset(pilot->noticed, 0, sizeof pilot->noticed);
        pilot->noticed_house = false;
    }
    pilot->arrival_turn = view->arrival_turn;

    const SeenCreature *found = NULL;
    for (int i = 0; i < view->monster_count; i++) {
        const SeenCreature *monster = &view->monsters[i];
        bool *noticed = noticed_flag(pilot, view, monster);
        if (found == NULL && (!*noticed || view_is_threat(monster)))
            found = monster;
        *noticed = true;
    }
    return found;
}

void pilot_begin(Pilot *pilot, const View *view, Errand errand)
{
    pilot->errand = errand;
    pilot->steps = 0;
    pilot->hp = view->hero.hp;
    pilot->hunger = view->hunger;
    watch(pilot, view);
}

/* The one rule that stops every errand. A player who names a place, a direction or a foe has seen
 * what is about, and gets the first step regardless. */
static Stop alarm(Pilot *pilot, const View *view)
{
    const ErrandKind kind = pilot->errand.kind;
    const int *conditions = view->hero.turns_left;
    const SeenCreature *monster = watch(pilot, view);
    const bool hurt = view->hero.hp < pilot->hp;
    pilot->hp = view->hero.hp;
    if (view->ending != ENDING_NONE)
        return STOP_DONE;
    if (pilot->steps == 0 && kind != ERRAND_EXPLORE && kind != ERRAND_REST)
        return STOP_NONE;
    if (monster != NULL) {
        pilot->culprit = monster->species;
        return STOP_MONSTER;
    }
    if (hurt)
        return STOP_HURT;
    if (view->hunger > pilot->hunger || (kind == ERRAND_REST && view->hunger == HUNGER_STARVING))
        return STOP_HUNGRY;
    if (kind != ERRAND_REST &&
        (conditions[CONDITION_CONFUSED] > 0 || conditions[CONDITION_HELD] > 0))
        return STOP_UNWELL;
    return STOP_NONE;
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
    if (monster == NULL && view_is_danger(view, step))
        return STOP_MARKED;
    *command = command_step(view->hero.at, step);
    return STOP_NONE;
}

static Stop explore(Pilot *pilot, const View *view, Command *command)
{
    Point step;
    if (route_explore(view, &step) != UNREACHED)
        return step_to(pilot, view, step, command);
    return view->lair_count > 0 ? STOP_ONLY_LAIR_LEFT : STOP_EXPLORED;
}

static Stop travel(Pilot *pilot, const View *view, Command *command)
{
    Point step;
    const int length = route_to(view, pilot->errand.destination, &step);
    if (length == UNREACHED)
        return STOP_NO_WAY;
    return step_to(pilot, view, step, command);
}

/* Where a corridor goes on, if it does so in just one way. */
static bool follow_corridor(const Map *map, Point at, Direction *direction)
{
    const Point behind = point_beyond(point_step(at, *direction), at);
    int ways = 0;
    for (int next = 0; next < ORTHOGONAL_COUNT; next++) {
        const Point to = point_step(at, (Direction)next);
        if (map_has(map, to, CELL_OPEN) && !point_equal(to, behind)) {
            *direction = (Direction)next;
            ways++;
        }
    }
    return ways == 1 && map_is_corridor(map, point_step(at, *direction));
}

static bool is_beside_doorway(const Map *map, Point at, Direction heading)
{
    const Point behind = point_beyond(point_step(at, heading), at);
    for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
        const Point near = point_step(at, (Direction)direction);
        if (!point_equal(near, behind) && map_has(map, near, CELL_OPEN) &&
            map_is_corridor(map, near))
            return true;
    }
    return false;
}

/* Round the bends of a corridor as far as a fork or a doorway; across a room as far as a wall or
 * an opening. Either way it halts on the stairs and before a lair. */
static Stop run(Pilot *pilot, const View *view, Command *command)
{
    const Map map = view_map(view);
    const Point at = view->hero.at;
    Direction *direction = &pilot->errand.direction;
    if (pilot->steps > 0 &&
        (pilot->steps == MAX_RUN || point_equal(at, view->stairs) ||
         (map_is_corridor(&map, at) ? !follow_corridor(&map, at, direction)
                                    : is_beside_doorway(&map, at, *direction)) ||
         view_lair_at(view, point_step(at, *direction)) != NULL))
        return STOP_DONE;
    const Point step = point_step(at, *direction);
    return map_can_step(&map, at, step) ? step_to(pilot, view, step, command) : STOP_DONE;
}

static Stop rest(const View *view, Command *command)
{
    bool well = view->hero.hp == view->hero.max_hp;
    for (int condition = FIRST_BAD_CONDITION; condition < CONDITION_COUNT; condition++)
        well &= view->hero.turns_left[condition] == 0;
    *command = (Command){.kind = COMMAND_WAIT};
    return well ? STOP_RESTED : STOP_NONE;
}

/* Awake monsters come first, and of those in reach the weakest. Lairs are left alone. */
static Stop fight(Pilot *pilot, const View *view, Command *command)
{
    if (view_is_danger(view, view->hero.at))
        return STOP_MARKED;
    int64_t best_rank = INT64_MAX;
    Point best_step = {0, 0};
    for (int i = 0; i < view->monster_count; i++) {
        const SeenCreature *monster = &view->monsters[i];
        Point step;
        const int length = monster->dormant ? UNREACHED : route_to(view, monster->at, &step);
        const int64_t rank = (int64_t)!view_is_threat(monster) << 48 |
                             (int64_t)max_int(length, 0) << 24 | monster->hp;
        if (length != UNREACHED && rank < best_rank) {
            best_rank = rank;
            best_step = step;
        }
    }
    if (best_rank == INT64_MAX)
        return view->monster_count > 0 && !view->monsters[0].dormant ? STOP_NO_WAY : STOP_NO_FOE;
    return step_to(pilot, view, best_step, command);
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
        stop = rest(view, command);
        break;
    case ERRAND_FIGHT:
        stop = fight(pilot, view, command);
        break;
    }
    pilot->steps++;
    return stop;
}
