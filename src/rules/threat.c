/* Each figure plays the turns out on copies of the two sides, with every roll at its worst. So
 * conditions wear off, armour corrodes and the belly empties just when they would in the game. */
#include "rules/threat.h"

#include "rules/aim.h"
#include "rules/fire.h"

#include <string.h>

/* The hero, as the worst turns so far have left them. */
typedef struct {
    const Game *game;
    const Content *content;
    int turn;
    Hero hero;
    Creature body;
    Range burning; /* The turns that may end in fire. */
    int moved;     /* How far they may have been moved. */
} Ordeal;

/* What one monster can take in one turn, after armour. */
typedef struct {
    Menace menace;
    int actions;
    int blow, release, parting, retort;
} Round;

static const Ground *ground_at(const Ordeal *ordeal, Point p)
{
    return &ordeal->content->grounds[ordeal->game->ground[game_index(ordeal->game, p)]];
}

/* The worst of the ground within `radius` of the hero, and how near the nearest fire is. A fall is
 * left out, since it never kills. */
static int survey(const Ordeal *ordeal, int radius, int *fire_distance)
{
    const Map map = game_map(ordeal->game);
    const Rect bounds = map_bounds(&map);
    int worst = 0;
    *fire_distance = THREAT_HORIZON;
    FOR_EACH_POINT (p, bounds) {
        const Ground *ground = ground_at(ordeal, p);
        const int distance = point_distance(p, ordeal->body.at);
        if (ground->damage.max > 0 && !ground->swallows && distance <= radius)
            worst = max_int(worst, ground_damage(ground, ordeal->game->depth).max);
        if (ground->ignites)
            *fire_distance = min_int(*fire_distance, distance);
    }
    return worst;
}

static Ordeal ordeal_of(const Game *game, const Content *content)
{
    Ordeal ordeal = {game, content, game->turn, game->hero, game->creatures[HERO], {1, 0}, 0};
    const Ground *under = ground_at(&ordeal, ordeal.body.at);
    int distance = THREAT_HORIZON;
    if (under->burns && game->is_restless)
        survey(&ordeal, 0, &distance);
    if (distance < THREAT_HORIZON)
        ordeal.burning = (Range){game->turn + distance - 1, INT32_MAX};
    int left = 0;
    for (; left < THREAT_HORIZON && ground_scorches(&content->grounds[under->aged]); left++)
        under = &content->grounds[under->aged];
    if (left > 0)
        ordeal.burning = (Range){game->turn, game->turn + left - 1};
    return ordeal;
}

Menace menace_of(const Game *game, const Content *content, const Creature *monster)
{
    Menace menace = {.blow = fighter_of(&game->hero, content, monster).damage, .range = 1};
    const Talents *tricks = &content->species[monster->species].tricks;
    for (const Talent *trick = tricks->at; trick < talents_end(tricks); trick++)
        if (trick->ability->worst != NULL && (trick->chance > 0 || trick->ability->chance == 0 ||
                                              trick->ability->on[ON_DEATH] != NULL))
            trick->ability->worst(trick, &menace);
    for (const Talent *trick = tricks->at; trick < talents_end(tricks); trick++)
        menace.flame = (Flame)max_int((int)menace.flame, (int)trick->ability->flame);
    if (menace.rages && !creature_is(monster, CONDITION_MIGHTY)) {
        Creature enraged = *monster;
        enraged.until[CONDITION_MIGHTY] = INT32_MAX;
        return menace_of(game, content, &enraged);
    }
    return menace;
}

bool menace_can_hurt(const Menace *menace)
{
    return menace->blow.max > 0 || menace->retort > 0 || menace->inflicts[CONDITION_POISONED] ||
           menace->eats > 0 || menace->pulls + menace->pushes > 0 || menace->flame != FLAME_NONE ||
           menace->servants > 0;
}

static void wear_off(Creature *creature, int turn)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (creature->until[condition] <= turn)
            creature->until[condition] = 0;
}

/* What so many blows leave behind. */
static void suffer_riders(Ordeal *ordeal, const Menace *menace, int blows)
{
    for (int condition = FIRST_BAD_CONDITION; condition < CONDITION_COUNT; condition++)
        if (menace->inflicts[condition] && blows > 0)
            ordeal->body.until[condition] = INT32_MAX;
    ordeal->hero.fed_until = max_int(0, ordeal->hero.fed_until - blows * menace->eats);
    const int slot = worn_slot(&ordeal->hero, ordeal->content, CLASS_ARMOUR);
    if (menace->corrodes && slot >= 0 &&
        !fighter_of(&ordeal->hero, ordeal->content, &ordeal->body).rustproof)
        ordeal->hero.pack[slot].bonus = max_int(LEAST_BONUS, ordeal->hero.pack[slot].bonus - blows);
}

static int after_armour(const Ordeal *ordeal, int damage)
{
    const Fighter hero = fighter_of(&ordeal->hero, ordeal->content, &ordeal->body);
    return odds_sure((Range){damage, damage}, &hero).damage.max;
}

static int actions_of(const Ordeal *ordeal, const Creature *monster, int hero_speed)
{
    return creature_is(monster, CONDITION_STUNNED)
               ? 0
               : share_of_turn(ordeal->turn, speed_of(ordeal->content, monster), hero_speed);
}

/* Lets a monster light fires and move the hero. Returns the worst that a move brings. */
static int meddle_with_ground(Ordeal *ordeal, const Menace *menace, int actions)
{
    const int reach = max_int(menace->pulls, menace->pushes);
    ordeal->moved = min_int(ordeal->moved + actions * reach, PLAY_MAX_WIDTH);
    int fire_distance = THREAT_HORIZON;
    const int worst = reach > 0 ? survey(ordeal, ordeal->moved + 1, &fire_distance) : 0;
    const bool kindles = menace->flame == FLAME_FUELLED ||
                         (menace->flame == FLAME_BRIEF &&
                          (ordeal->moved > 0 || ground_at(ordeal, ordeal->body.at)->burns));
    if ((kindles && actions > 0) || fire_distance < THREAT_HORIZON)
        ordeal->burning = (Range){ordeal->turn, INT32_MAX};
    return worst;
}

/* Of each of `count` monsters like this one, that have `actions` in which to strike. */
static Round play_round(Ordeal *ordeal, const Creature *monster, int actions, int count)
{
    Round round = {menace_of(ordeal->game, ordeal->content, monster), .actions = actions};
    const Menace *menace = &round.menace;
    suffer_riders(ordeal, menace, actions * count);
    const bool has_wits = !creature_is(monster, CONDITION_CONFUSED) &&
                          !creature_is(monster, CONDITION_AFRAID) && monster->mood != MOOD_FLEEING;
    /* Later on it may have lost them. */
    if (!menace->always_winds_up || !has_wits || ordeal->turn > ordeal->game->turn)
        round.blow = after_armour(ordeal, menace->blow.max) + after_armour(ordeal, menace->slam);
    round.blow += after_armour(ordeal, meddle_with_ground(ordeal, menace, actions * count));
    round.release = after_armour(ordeal, menace->release);
    round.release += round.release > 0 && ordeal->moved > 0
                         ? after_armour(ordeal, meddle_with_ground(ordeal, menace, 0))
                         : 0;
    round.parting = after_armour(ordeal, menace->parting);
    round.retort = after_armour(ordeal, menace->retort);
    return round;
}

static int toll_of_time(const Ordeal *ordeal)
{
    const Content *content = ordeal->content;
    const Ground *under = ground_at(ordeal, ordeal->body.at);
    const Ground *fire = ground_scorches(under) ? under : &content->grounds[content->fire];
    int toll = poison_damage(&ordeal->body);
    if (ordeal->hero.fed_until <= ordeal->turn)
        toll += hunger_damage(&ordeal->body, ordeal->turn);
    if (range_holds(ordeal->burning, ordeal->turn) &&
        !fighter_of(&ordeal->hero, content, &ordeal->body).fireproof)
        toll += after_armour(ordeal, ground_damage(fire, ordeal->game->depth).max);
    return toll;
}

/* Monsters of one kind that the first may bring into the fight. */
typedef struct {
    Creature member;
    int count;
} Band;

/* The most that a band takes in a turn. It grows for the next. */
static int play_band(Ordeal *ordeal, Band *band, int hero_speed)
{
    if (band->count == 0)
        return 0;
    const Creature *member = &band->member;
    const Round round =
        play_round(ordeal, member, actions_of(ordeal, member, hero_speed), band->count);
    const int each =
        max_int(round.actions * round.blow, round.release) + round.parting + round.retort;
    const int taken = band->count * each;
    if (round.menace.multiplies)
        band->count = max_int(band->count, min_int(2 * band->count, MAX_CREATURES));
    return taken;
}

static bool has_hook(const Game *game, const Content *content, Occasion occasion)
{
    Borne borne;
    talents_of(&game->hero, content, &game->creatures[HERO], &borne);
    bool has = false;
    for (int i = 0; i < borne.count; i++)
        has |= borne.at[i]->ability->on[occasion] != NULL;
    return has;
}

/* A mod's weapon may do its victim good. */
static void give_boons(const Ordeal *ordeal, Creature *foe)
{
    Borne borne;
    talents_of(&ordeal->hero, ordeal->content, &ordeal->body, &borne);
    for (int i = 0; i < borne.count; i++)
        if ((borne.at[i]->ability->keys & NEEDS_CONDITION) != 0 &&
            borne.at[i]->condition < FIRST_BAD_CONDITION)
            foe->until[borne.at[i]->condition] = INT32_MAX;
}

int threat_turns_to_kill(const Game *game, const Content *content, const Creature *monster)
{
    Ordeal ordeal = ordeal_of(game, content);
    Creature foe = *monster;
    give_boons(&ordeal, &foe);
    Band halves = {.member.species = foe.species};
    Band servants = {.member.species = menace_of(game, content, &foe).servant};
    /* The most that it can have taken by now: with no wind-up pending, and with one. */
    int taken = 0;
    int primed = foe.windup != 0 ? 0 : -MAX_TALLY;
    int by_others = 0;
    const bool strikes_several =
        has_hook(game, content, ON_SWING) || has_hook(game, content, ON_STEP);
    for (int turns = 1; turns < THREAT_HORIZON; turns++, ordeal.turn++) {
        wear_off(&ordeal.body, ordeal.turn);
        wear_off(&foe, ordeal.turn);
        const int hero_speed = speed_of(content, &ordeal.body);
        const Round round = play_round(&ordeal, &foe, actions_of(&ordeal, &foe, hero_speed), 1);
        if (round.actions > 0) {
            const int released = primed + round.release;
            primed = taken + (round.actions - 1) * round.blow;
            taken = max_int(primed + round.blow, released);
        }
        const int split = halves.count;
        by_others += play_band(&ordeal, &halves, hero_speed);
        by_others += play_band(&ordeal, &servants, hero_speed);
        by_others += round.retort + toll_of_time(&ordeal);
        if (taken + by_others + round.parting >= ordeal.body.hp)
            return turns;
        if (round.menace.multiplies)
            halves.count = 1 + (strikes_several ? halves.count : split);
        servants.count =
            max_int(servants.count, min_int(servants.count + round.actions, round.menace.servants));
    }
    return THREAT_HORIZON;
}

Range threat_of_marks(const Game *game, const Content *content, Point p)
{
    const Map map = game_map(game);
    const Fighter hero = fighter_of(&game->hero, content, &game->creatures[HERO]);
    Range sum = {0, 0};
    for (const Creature *monster = game->creatures + 1;
         monster < game->creatures + game->creature_count; monster++) {
        const Cells cells = windup_cells(&map, content, monster);
        if (!cells_hold(&cells, p))
            continue;
        const Range blow = fighter_of(&game->hero, content, monster).damage;
        const Range damage =
            odds_sure(windup_damage(windup_of(content, monster), blow), &hero).damage;
        sum = (Range){sum.min + damage.min, sum.max + damage.max};
    }
    return sum;
}

int threat_of_time(const Game *game, const Content *content, Point p)
{
    const Map map = game_map(game);
    const Creature *body = &game->creatures[HERO];
    const Fighter hero = fighter_of(&game->hero, content, body);
    const Ground *ground = &content->grounds[ground_next(&map, game->ground, content, p)];
    int toll = poison_damage(body);
    if (game_hunger(game) == HUNGER_STARVING)
        toll += hunger_damage(body, game->turn);
    if (ground_scorches(ground) && !hero.fireproof)
        toll += odds_sure(ground_damage(ground, game->depth), &hero).damage.min;
    return toll;
}

/* How far the hunters in view may move the hero this turn, and so into the reach of others. */
static int displacement(const Ordeal *ordeal, int hero_speed)
{
    const Game *game = ordeal->game;
    int cells = 0;
    for (const Creature *monster = game->creatures + 1;
         monster < game->creatures + game->creature_count; monster++) {
        const Menace menace = menace_of(game, ordeal->content, monster);
        const int actions =
            monster->mood == MOOD_HUNTING ? actions_of(ordeal, monster, hero_speed) : 0;
        const int distance = point_distance(monster->at, ordeal->body.at);
        cells += distance <= actions ? actions * menace.pushes : 0;
        cells += actions > 0 && distance < menace.pulls + actions
                     ? max_int(distance - 1, actions * menace.pushes)
                     : 0;
    }
    return cells;
}

/* Whether a monster may come to harm this turn with no help from the hero. */
static bool is_rough(const Game *game, const Content *content)
{
    bool rough = game->is_restless;
    for (const Creature *monster = game->creatures + 1;
         monster < game->creatures + game->creature_count; monster++)
        rough |= monster->windup != 0 || menace_of(game, content, monster).hurts_friends;
    return rough;
}

int threat_this_turn(const Game *game, const Content *content)
{
    const Map map = game_map(game);
    Ordeal ordeal = ordeal_of(game, content);
    const int hero_speed = speed_of(content, &ordeal.body);
    const int moved = displacement(&ordeal, hero_speed);
    const bool strikes_unasked =
        has_hook(game, content, ON_APPROACH) || has_hook(game, content, ON_DODGE);
    const bool rough = strikes_unasked || is_rough(game, content);
    int taken = 0;
    for (const Creature *monster = game->creatures + 1;
         monster < game->creatures + game->creature_count; monster++) {
        if (monster->hp == 0)
            continue;
        const int distance = point_distance(monster->at, ordeal.body.at) - moved;
        const int range = menace_of(game, content, monster).range;
        const bool is_round_corner = range == 1 && moved == 0 && distance == 1 &&
                                     !map_can_reach(&map, monster->at, ordeal.body.at);
        const int steps = is_round_corner ? 1 : max_int(0, distance - range);
        const bool fights = monster->mood == MOOD_HUNTING || monster->mood == MOOD_FLEEING;
        const int actions = fights ? actions_of(&ordeal, monster, hero_speed) : 0;
        const Round round = play_round(&ordeal, monster, max_int(0, actions - steps), 1);
        const Cells marked = windup_cells(&map, content, monster);
        const bool releases =
            actions > 0 && marked.count > 0 && (moved > 0 || cells_hold(&marked, ordeal.body.at));
        if (releases)
            meddle_with_ground(&ordeal, &round.menace, 1);
        /* A wind-up can be broken before it is due, by a push or a blast from another. */
        taken += max_int(releases ? round.release : 0,
                         marked.count > 0 && moved == 0 ? 0 : round.actions * round.blow);
        const bool may_die =
            rough || monster->hp < monster->max_hp || creature_is(monster, CONDITION_POISONED);
        taken += may_die && distance <= 1 + actions ? round.parting : 0;
        taken += strikes_unasked ? round.retort * max_int(1, actions) : 0;
    }
    return taken + toll_of_time(&ordeal);
}

bool threat_can_get_at(const Game *game, const Content *content, const Creature *monster, Point p)
{
    const Talents *tricks = &content->species[monster->species].tricks;
    const Menace menace = menace_of(game, content, monster);
    const int range = max_int(menace.range, max_int(menace.marks, menace.pulls));
    Cell cells[PLAY_MAX_CELLS];
    const Map map = {game->size.width, game->size.height, cells};
    memcpy(cells, game->cells, (size_t)map_area(&map));
    map_clear(&map, CELL_TAKEN);
    const Rect inside = rect_grown(map_bounds(&map), -1);
    if (!game_shuns(game, content, monster->species, monster->at))
        FOR_EACH_POINT (near, inside)
            if (game_shuns(game, content, monster->species, near))
                *map_cell(&map, near) |= CELL_TAKEN;

    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    flood_from(&flood, &map, monster->at,
               (FloodRules){CELL_TAKEN, .flies = talents_play(tricks, ROLE_FLIER)});
    for (int i = 0; i < flood.count; i++) {
        const Point post = map_point(&map, order[i]);
        if (map_can_reach(&map, post, p) || (range > 1 && point_distance(post, p) <= range))
            return true;
    }
    return menace.servants > 0;
}
