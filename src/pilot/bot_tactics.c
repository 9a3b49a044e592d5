/* Where the bot stands in a fight, and whom it strikes. */
#include "bot_parts.h"
#include "map/flood.h"
#include "pilot/route.h"

enum {
    /* Manoeuvres with no gain, after which the bot stops waiting for monsters, then stops minding
     * those that it cannot reach, and at last walks on through marks and fire. They are what makes
     * every fight end. */
    PATIENCE = 24,
    PERSISTENCE = 60,
    CAUTION = 90,

    DOORWAY_RANGE = 7,
    DOORWAY_TOLL = 20, /* A lesser crowd is met in the open. */
    POST_TURNS = 6,
};

bool bot_head_for(const View *view, Point destination, Command *command)
{
    Point step;
    /* A monster may hover where the hero cannot stand. */
    return route_surely_to(view, destination, &step) > 0 &&
           (!view_has(view, step, CELL_NO_FOOTING) || view_has(view, step, CELL_TAKEN)) &&
           propose(command, command_step(view->hero.at, step));
}

bool bot_leave(const View *view, Command *command)
{
    if (!view->knows_stairs || view->locked)
        return false;
    return point_equal(view->hero.at, view->stairs)
               ? propose(command, (Command){.kind = COMMAND_DESCEND})
               : bot_head_for(view, view->stairs, command);
}

static bool manoeuvre(Stance *stance, bool proposed)
{
    stance->manoeuvres += proposed;
    return proposed;
}

bool bot_is_weary(const Stance *stance)
{
    return stance->manoeuvres >= PERSISTENCE;
}

Command bot_unless_held(const View *view, Command command)
{
    const bool held = view->hero.turns_left[CONDITION_HELD] > 0;
    return held && (is_walk(view, command) || command.kind == COMMAND_DESCEND) ? WAIT : command;
}

Command bot_unless_rash(Stance *stance, const View *view, Command command)
{
    const Point at = view->hero.at;
    const bool rash = is_walk(view, command) && !is_doomed(view, at) &&
                      is_doomed(view, point_step(at, command.direction));
    return manoeuvre(stance, rash && stance->manoeuvres < CAUTION) ? WAIT : command;
}

static bool is_free_to_enter(const View *view, Point p)
{
    return view->hero.turns_left[CONDITION_HELD] == 0 && is_beside(view, view->hero.at, p) &&
           !view_has(view, p, CELL_TAKEN | CELL_NO_FOOTING | CELL_HAZARD) && !is_doomed(view, p) &&
           view_lair_at(view, p) == NULL;
}

/* What standing on a cell would cost this turn, in hundredths. */
static int harm_at(const View *view, const Fight *fight, Point p)
{
    int harm = 0;
    for (const Foe *foe = fight->foes; foe < fight->foes + fight->count; foe++) {
        const SeenCreature *monster = foe->seen;
        const bool outruns = monster->fighter.speed > view->hero.fighter.speed;
        if (monster->windup == 0 && monster->turns_left[CONDITION_STUNNED] == 0 &&
            (is_beside(view, monster->at, p) || (outruns && point_distance(monster->at, p) <= 2)))
            harm += foe->harm;
    }
    return harm;
}

/* To where least can strike, and of such cells the nearest to whoever will stagger. */
static bool dodge(const View *view, const Fight *fight, Command *command)
{
    int least = INT32_MAX;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point to = point_step(view->hero.at, (Direction)direction);
        if (!is_free_to_enter(view, to))
            continue;
        int cost = harm_at(view, fight, to);
        for (int i = 0; i < view->monster_count; i++)
            if (view->monsters[i].windup != 0)
                cost += point_distance(view->monsters[i].at, to);
        if (cost < least) {
            least = cost;
            *command = command_step(view->hero.at, to);
        }
    }
    return least < INT32_MAX;
}

/* A foe that must step after the hero cannot also strike, so walking away can be free. */
static bool slip_away(const View *view, const Fight *fight, Point to, Command *command)
{
    return view->hero.turns_left[CONDITION_CONFUSED] == 0 && is_free_to_enter(view, to) &&
           harm_at(view, fight, to) == 0 && propose(command, command_step(view->hero.at, to));
}

/* Asked first, since a way costs much more to find. */
static bool can_slip_away(const View *view, const Fight *fight)
{
    Command step;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (slip_away(view, fight, point_step(view->hero.at, (Direction)direction), &step))
            return true;
    return false;
}

static bool retreat(const View *view, const Fight *fight, Command *command)
{
    const bool dying = view->hero.turns_left[CONDITION_POISONED] > 0 && view_health_is_low(view);
    if (!view->knows_stairs || view->locked || dying ||
        (!view->has_prize && fight->toll <= health_percent(view)))
        return false;
    if (point_equal(view->hero.at, view->stairs))
        return view->hero.turns_left[CONDITION_HELD] == 0 && bot_leave(view, command);
    Point step;
    return can_slip_away(view, fight) && route_escape(view, view->stairs, &step) > 0 &&
           slip_away(view, fight, step, command);
}

/* A corridor cell that the hero will reach before any foe. */
static bool is_post(const View *view, const Fight *fight, Point p)
{
    if (!is_in_corridor(view, p) || view_lair_at(view, p) != NULL)
        return false;
    const int distance = point_distance(view->hero.at, p);
    for (int i = 0; i < fight->count; i++)
        if (point_distance(fight->foes[i].seen->at, p) <= distance)
            return false;
    return true;
}

static bool find_post(const View *view, const Fight *fight, Point *step)
{
    const Map map = view_map(view);
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    flood_from(&flood, &map, view->hero.at,
               (FloodRules){CELL_TAKEN | CELL_HAZARD, .max_steps = DOORWAY_RANGE});
    for (int i = 1; i < flood.count; i++) {
        if (is_post(view, fight, map_point(&map, order[i]))) {
            *step = flood_first_step(&flood, &map, view->hero.at, map_point(&map, order[i]));
            return true;
        }
    }
    return false;
}

static bool fall_back_to_doorway(Stance *stance, const View *view, const Fight *fight,
                                 Command *command)
{
    Point step;
    if (fight->toll < DOORWAY_TOLL || is_in_corridor(view, view->hero.at) ||
        !can_slip_away(view, fight) || !find_post(view, fight, &step) ||
        !slip_away(view, fight, step, command))
        return false;
    stance->post_until = view->turn + POST_TURNS;
    return true;
}

static bool is_best_left_to_burst(const SeenCreature *monster)
{
    return monster->menace.parting > 0 && monster->menace.always_winds_up;
}

/* The foe in reach whose death spares most for the blows that it takes. */
static bool strike(const View *view, const Fight *fight, Command *command)
{
    int64_t best = -1;
    for (const Foe *foe = fight->foes; foe < fight->foes + fight->count; foe++) {
        const int blow = mean_damage(odds_of(&view->hero.fighter, &foe->seen->fighter));
        const int64_t urgency = (int64_t)foe->harm * blow / foe->seen->hp;
        if (urgency > best && is_beside(view, view->hero.at, foe->seen->at) &&
            !is_best_left_to_burst(foe->seen)) {
            best = urgency;
            *command = command_step(view->hero.at, foe->seen->at);
        }
    }
    return best >= 0;
}

/* Whether waiting will bring it into reach, which gives the hero the first blow. */
static bool is_coming(const SeenCreature *monster)
{
    return monster->mood == MOOD_HUNTING && monster->turns_left[CONDITION_STUNNED] == 0 &&
           monster->menace.range == 1 && monster->menace.servants == 0;
}

static bool is_in_line(Point a, Point b)
{
    return a.x == b.x || a.y == b.y || abs(a.x - b.x) == abs(a.y - b.y);
}

static bool close_in(const View *view, const SeenCreature *monster, Command *command)
{
    const Point hero = view->hero.at;
    const bool shoots = monster->menace.range > 1;
    for (int direction = 0; shoots && direction < DIRECTION_COUNT; direction++) {
        const Point to = point_step(hero, (Direction)direction);
        if (point_distance(to, monster->at) < point_distance(hero, monster->at) &&
            !is_in_line(to, monster->at) && is_free_to_enter(view, to))
            return propose(command, command_step(hero, to));
    }
    return bot_head_for(view, monster->at, command);
}

static bool meet_nearest(const Stance *stance, const View *view, const Fight *fight,
                         Command *command)
{
    const bool patient = stance->manoeuvres < PATIENCE;
    if (fight->count == 0)
        return patient && view->turn < stance->post_until && propose(command, WAIT);
    const SeenCreature *nearest = fight->foes[0].seen;
    if (patient && is_coming(nearest) &&
        (point_distance(nearest->at, view->hero.at) <= 2 || !is_under_fire(view)))
        return propose(command, WAIT);
    return !bot_is_weary(stance) && close_in(view, nearest, command);
}

/* A thief that is cornered, or has not yet got away. */
static bool strike_any(const View *view, bool sleepers_too, Command *command)
{
    for (int i = 0; i < view->monster_count; i++)
        if ((sleepers_too || view->monsters[i].mood == MOOD_FLEEING) &&
            is_beside(view, view->hero.at, view->monsters[i].at))
            return propose(command, command_step(view->hero.at, view->monsters[i].at));
    return false;
}

bool bot_fight_carefully(Stance *stance, const View *view, Command *command)
{
    Fight fight;
    fight_in_view(view, &fight);
    if (is_doomed(view, view->hero.at) && stance->manoeuvres < CAUTION &&
        manoeuvre(stance, dodge(view, &fight, command)))
        return true;
    if (fight.count > 0 && !bot_is_weary(stance) &&
        manoeuvre(stance, retreat(view, &fight, command)))
        return true;
    if (fight.count > 1 && stance->manoeuvres < PATIENCE &&
        manoeuvre(stance, fall_back_to_doorway(stance, view, &fight, command)))
        return true;
    if (bot_use_item(view, &fight, command))
        return true;
    return strike(view, &fight, command) || strike_any(view, false, command) ||
           manoeuvre(stance, meet_nearest(stance, view, &fight, command));
}

bool bot_fight_recklessly(Stance *stance, const View *view, Command *command)
{
    return strike_any(view, true, command) ||
           (view->monster_count > 0 && !bot_is_weary(stance) &&
            manoeuvre(stance, bot_head_for(view, view->monsters[0].at, command)));
}
