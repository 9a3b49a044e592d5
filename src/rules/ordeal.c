#include "ordeal.h"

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

Ordeal ordeal_of(const Game *game, const Content *content)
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

int actions_of(const Ordeal *ordeal, const Creature *monster, int hero_speed)
{
    return creature_is(monster, CONDITION_STUNNED)
               ? 0
               : share_of_turn(ordeal->turn, speed_of(ordeal->content, monster), hero_speed);
}

int meddle_with_ground(Ordeal *ordeal, const Menace *menace, int actions)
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

Round play_round(Ordeal *ordeal, const Creature *monster, int actions, int count)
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

int toll_of_time(const Ordeal *ordeal)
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
