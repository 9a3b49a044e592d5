/* How monsters sleep, wander, hunt and flee. */
#include "rules/fire.h"
#include "turn.h"

enum {
    NEAR = 2,
    WAKE_PERCENT_NEAR = 30,
    WAKE_PERCENT_FAR = 8,
    STEALTH_DIVISOR = 4,
    STAGGER_PERCENT = 75,
    TURN_PERCENT = 20,    /* That a wanderer leaves a straight way. */
    GIVE_UP_PERCENT = 10, /* Each turn that a hunter is stuck with the hero out of sight. */
    MAX_DETOUR = 8,
    MAX_CHASE = 60,
    FLIGHT_STEPS = 10,
    FIRE_ESCAPE_STEPS = 3,
};

static bool is_burning(const Turn *turn, const Creature *monster)
{
    return ground_scorches(ground_at(turn, monster->at)) && !fighter(turn, monster).fireproof;
}

/* A hunter does not mind a trap. Whoever is in a fire already will take any way out. */
static bool fears(const Turn *turn, const Creature *monster, Point to)
{
    if (!map_has(&turn->map, to, CELL_HAZARD))
        return false;
    if (!ground_scorches(ground_at(turn, to)))
        return monster->mood != MOOD_HUNTING;
    return !ground_scorches(ground_at(turn, monster->at)) && !fighter(turn, monster).fireproof;
}

bool may_walk(const Turn *turn, const Creature *monster, Point to)
{
    return !creature_is(monster, CONDITION_HELD) && can_enter(turn, monster, to) &&
           !fears(turn, monster, to) &&
           (!game_shuns(turn->game, turn->content, monster->species, to) ||
            game_shuns(turn->game, turn->content, monster->species, monster->at));
}

static bool try_step(Turn *turn, Creature *monster, Point to)
{
    if (!may_walk(turn, monster, to))
        return false;
    move_creature(turn, monster, to, MOVE_WALKS);
    return true;
}

static void notice_hero(Turn *turn, Creature *monster)
{
    rouse(turn, monster);
    tell_deed(turn, monster, NULL, (Event){.kind = EVENT_NOTICES});
}

static void doze(Turn *turn, Creature *monster)
{
    if (!sees_hero(turn, monster) || game_is_dormant(turn->game, monster))
        return;
    int chance =
        point_distance(monster->at, turn->hero->at) <= NEAR ? WAKE_PERCENT_NEAR : WAKE_PERCENT_FAR;
    if (fighter(turn, turn->hero).stealthy)
        chance /= STEALTH_DIVISOR;
    if (rng_percent(&turn->rng, chance))
        notice_hero(turn, monster);
}

/* Mostly straight on, readily into a doorway, and back only from a dead end. */
static void wander(Turn *turn, Creature *monster)
{
    const int heading = (int)monster->heading % ORTHOGONAL_COUNT;
    int weights[ORTHOGONAL_COUNT] = {0};
    for (int direction = 0; direction < ORTHOGONAL_COUNT; direction++) {
        const Point to = point_step(monster->at, (Direction)direction);
        if (!may_walk(turn, monster, to))
            continue;
        if (direction == (heading + 2) % ORTHOGONAL_COUNT)
            weights[direction] = 1;
        else if (direction == heading || map_is_corridor(&turn->map, to))
            weights[direction] = 1000 - 10 * TURN_PERCENT;
        else
            weights[direction] = 10 * TURN_PERCENT / 2;
    }
    const int direction = rng_weighted(&turn->rng, weights, ORTHOGONAL_COUNT);
    if (direction < 0)
        return;
    monster->heading = (Direction)direction;
    try_step(turn, monster, point_step(monster->at, monster->heading));
}

/* Whoever has the prize must be beaten, so once woken it comes, and need not be searched for. */
static bool is_relentless(const Turn *turn, const Creature *monster)
{
    return kind_of(turn, &monster->carried)->class == CLASS_PRIZE;
}

/* Round other monsters and fire if that is not much longer, or else in line behind them. */
static bool find_step(const Turn *turn, const Creature *monster, Point *step)
{
    const FloodRules in_line = {.flies = flies(turn, monster),
                                .goal = monster->goal,
                                .max_steps = is_relentless(turn, monster) ? 0 : MAX_CHASE};
    /* Even if the next cell is free: else it would turn back after one step of the way round. */
    FloodRules round = in_line;
    round.avoid = CELL_TAKEN | (turn->game->is_restless ? CELL_HAZARD : 0);
    /* Most ways round are short enough beside any way at all, and that saves a flood. */
    round.max_steps = min_int(point_distance(monster->at, monster->goal) + MAX_DETOUR, MAX_CHASE);
    if (flood_path(&turn->map, monster->at, round, step) > 0)
        return true;
    const int length = flood_path(&turn->map, monster->at, in_line, step);
    if (length + MAX_DETOUR > round.max_steps) {
        round.max_steps = length + MAX_DETOUR;
        flood_path(&turn->map, monster->at, round, step);
    }
    return length > 0;
}

/* Whether there is a cell beside its goal that it would stand on. */
static bool could_arrive(const Turn *turn, const Creature *monster)
{
    bool could = false;
    for (int direction = 0; direction < DIRECTION_COUNT && !could; direction++) {
        const Point near = point_step(monster->goal, (Direction)direction);
        could = map_can_reach(&turn->map, monster->goal, near) &&
                !game_shuns(turn->game, turn->content, monster->species, near);
    }
    return could;
}

/* A hunter that can get at the hero keeps them from healing for a while after they last saw it. */
static void loom(Turn *turn, Creature *monster)
{
    const int turns = turn->content->hero.hunted_turns;
    if (turns > 0 && monster->hp > 0 && is_visible(turn, monster->at))
        monster->hunts_until = turn->game->turn + 1 + turns;
}

static void chase(Turn *turn, Creature *monster, bool sees)
{
    Point step;
    const bool has_way = find_step(turn, monster, &step);
    const bool stepped = has_way && try_step(turn, monster, step);
    /* One that only stands there may be barred for good: by a bank, a corridor or a sleeper. */
    if (stepped && could_arrive(turn, monster))
        loom(turn, monster);
    if (stepped && monster->hp > 0 && sees_hero(turn, monster)) {
        monster->goal = turn->hero->at;
    } else if (!stepped && !sees && (!has_way || rng_percent(&turn->rng, GIVE_UP_PERCENT))) {
        monster->mood = MOOD_WANDERING;
    }
}

/* Heads for the place nearby that is farthest from the hero. False if it is cornered. */
static bool flee(Turn *turn, Creature *monster)
{
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    flood_from(&flood, &turn->map, monster->at,
               (FloodRules){.avoid = CELL_TAKEN | CELL_HAZARD,
                            .flies = flies(turn, monster),
                            .max_steps = FLIGHT_STEPS});
    const Point hero = turn->hero->at;
    Point refuge = monster->at;
    for (int i = 1; i < flood.count; i++) {
        const Point p = map_point(&turn->map, order[i]);
        if (steps[order[i]] <= point_distance(p, hero) &&
            point_distance_squared(p, hero) > point_distance_squared(refuge, hero))
            refuge = p;
    }
    return !point_equal(refuge, monster->at) &&
           try_step(turn, monster, flood_first_step(&flood, &turn->map, monster->at, refuge));
}

static bool is_safe_from_fire(const Turn *turn, Point p)
{
    const GroundId next = ground_next(&turn->map, turn->game->ground, turn->content, p);
    return !ground_scorches(ground_at(turn, p)) && !ground_scorches(&turn->content->grounds[next]);
}

/* By the shortest way, and of those the one that ends nearest its goal. False if there is none. */
static bool leave_fire(Turn *turn, Creature *monster)
{
    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    flood_from(&flood, &turn->map, monster->at,
               (FloodRules){.avoid = CELL_TAKEN,
                            .flies = flies(turn, monster),
                            .max_steps = FIRE_ESCAPE_STEPS});
    int best = 0;
    for (int i = 1; i < flood.count && (best == 0 || steps[order[i]] == steps[order[best]]); i++) {
        const Point p = map_point(&turn->map, order[i]);
        if (is_safe_from_fire(turn, p) &&
            (best == 0 ||
             point_distance_squared(p, monster->goal) <
                 point_distance_squared(map_point(&turn->map, order[best]), monster->goal)))
            best = i;
    }
    const Point refuge = map_point(&turn->map, order[best]);
    return best != 0 &&
           try_step(turn, monster, flood_first_step(&flood, &turn->map, monster->at, refuge));
}

static void stagger(Turn *turn, Creature *monster)
{
    try_step(turn, monster,
             point_step(monster->at, (Direction)rng_below(&turn->rng, DIRECTION_COUNT)));
}

static void hunt(Turn *turn, Creature *monster, bool sees)
{
    if ((is_burning(turn, monster) && leave_fire(turn, monster)) ||
        (sees && act_by_trick(turn, monster, turn->hero))) {
        loom(turn, monster);
    } else if (map_can_reach(&turn->map, monster->at, turn->hero->at)) {
        loom(turn, monster);
        attack(turn, monster, turn->hero);
    } else {
        chase(turn, monster, sees);
    }
}

/* One action. False if the monster must take no more this turn, so that the hero can answer. */
static bool act(Turn *turn, Creature *monster)
{
    if (monster->windup != 0) {
        release_windup(turn, monster);
        return false;
    }
    if (monster->mood == MOOD_ASLEEP) {
        doze(turn, monster);
        return false;
    }
    if (monster->mood == MOOD_WANDERING && is_relentless(turn, monster))
        rouse(turn, monster);
    const bool sees = sees_hero(turn, monster);
    if (sees && monster->mood == MOOD_WANDERING) {
        notice_hero(turn, monster);
        return false;
    }
    if (sees || is_relentless(turn, monster))
        monster->goal = turn->hero->at;

    const bool scared = monster->mood == MOOD_FLEEING || creature_is(monster, CONDITION_AFRAID);
    if (creature_is(monster, CONDITION_CONFUSED) && rng_percent(&turn->rng, STAGGER_PERCENT))
        stagger(turn, monster);
    else if (monster->mood == MOOD_WANDERING || (scared && !sees))
        wander(turn, monster);
    else if (!scared)
        hunt(turn, monster, sees);
    else if (!flee(turn, monster) && map_can_reach(&turn->map, monster->at, turn->hero->at))
        attack(turn, monster, turn->hero);
    return monster->windup == 0;
}

void monsters_act(Turn *turn)
{
    const int hero_speed = speed_of(turn->content, turn->hero);
    FOR_EACH_MONSTER (monster, turn) {
        int actions = share_of_turn(turn->game->turn, speed_of(turn->content, monster), hero_speed);
        while (actions-- > 0 && !is_over(turn) && monster->hp > 0 && monster->ready_turn == 0 &&
               !creature_is(monster, CONDITION_STUNNED) && act(turn, monster))
            continue;
    }
}
