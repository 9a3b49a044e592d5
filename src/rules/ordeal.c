#include "ordeal.h"

#include "perils.h"

const Ground *ordeal_ground(const Ordeal *ordeal, Point p)
{
    return &ordeal->content->grounds[ordeal->game->ground[game_index(ordeal->game, p)]];
}

int after_armour(const Ordeal *ordeal, int damage)
{
    const Fighter hero = fighter_of(&ordeal->hero, ordeal->content, &ordeal->body);
    return odds_sure((Range){damage, damage}, &hero).damage.max;
}

int turns_alight(const Content *content, const Ground *ground)
{
    int turns = 0;
    for (; turns < THREAT_HORIZON && ground_scorches(ground); turns++)
        ground = &content->grounds[ground->aged];
    return turns;
}

static int distance_to_fire(const Game *game, const Content *content)
{
    const Map map = game_map(game);
    int distance = INT32_MAX;
    FOR_EACH_GROUND (index, game->ground, game->is_restless ? map_area(&map) : 0)
        if (content->grounds[game->ground[index]].ignites)
            distance =
                min_int(distance, point_distance(map_point(&map, index), game->creatures[HERO].at));
    return distance;
}

Ordeal ordeal_of(const Game *game, const Content *content)
{
    Ordeal ordeal = {game,
                     content,
                     game->turn,
                     game->hero,
                     game->creatures[HERO],
                     .fire_distance = distance_to_fire(game, content)};
    meddle_with_ground(&ordeal, &ordeal.body, &(Menace){0}, 0, 0);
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

bool has_wits(const Creature *monster)
{
    return !creature_is(monster, CONDITION_CONFUSED) && !creature_is(monster, CONDITION_AFRAID) &&
           monster->mood != MOOD_FLEEING;
}

int actions_of(const Ordeal *ordeal, const Creature *monster, int hero_speed)
{
    return creature_is(monster, CONDITION_STUNNED)
               ? 0
               : share_of_turn(ordeal->turn, speed_of(ordeal->content, monster), hero_speed);
}

int meddle_with_ground(Ordeal *ordeal, const Creature *monster, const Menace *menace, int actions,
                       int blow)
{
    if (menace->landing != LANDING_NONE && actions > 0) {
        /* A pull ends a cell short of the puller. */
        const int reach = max_int(menace->pulls - 1, menace->pushes);
        ordeal->moves += actions;
        ordeal->moved = min_int(ordeal->moved + actions * reach, PLAY_MAX_WIDTH);
        ordeal->landing = (Landing)max_int((int)ordeal->landing, (int)menace->landing);
    }
    const Perils perils = perils_of(ordeal, monster, menace, blow);
    const int elapsed = ordeal->turn - ordeal->game->turn;
    const int flame = actions > 0 ? max_int((int)menace->flame, (int)perils.flame) : FLAME_NONE;
    const bool tinder = perils.tinder || (menace->sows && ordeal->moved > 0);
    const bool fire_is_near = ordeal->fire_distance <= ordeal->moved + elapsed + 1;
    ordeal->alight |= flame == FLAME_FUELLED || (tinder && (flame == FLAME_BRIEF || fire_is_near));
    ordeal->heat = max_int(ordeal->heat, perils.heat);
    ordeal->heat_turns = max_int(ordeal->heat_turns, perils.heat_turns);
    ordeal->blasted += clamp(perils.plates - ordeal->blasted, 0, actions * perils.plate);
    return menace->landing == LANDING_ANYWHERE ? perils.brink : 0;
}

Round play_round(Ordeal *ordeal, const Creature *monster, int actions, int count)
{
    Round round = {menace_of(ordeal->game, ordeal->content, monster), .actions = actions};
    const Menace *menace = &round.menace;
    suffer_riders(ordeal, menace, actions * count);
    /* Later on it may have lost them. */
    const bool strikes =
        !menace->always_winds_up || !has_wits(monster) || ordeal->turn > ordeal->game->turn;
    const int blow = strikes ? after_armour(ordeal, menace->blow.max) : 0;
    const int slam = strikes ? after_armour(ordeal, menace->slam) : 0;
    const int brink =
        meddle_with_ground(ordeal, monster, menace, ordeal->foe_stays ? 0 : actions * count, blow);
    /* Ground that catches the hero spares them the slam. A pull or a gust takes the blow's place.
     */
    round.blow = max_int(blow + slam, brink + (menace->moves_by_blow ? blow : 0));
    round.release = after_armour(ordeal, menace->release);
    round.parting = after_armour(ordeal, menace->parting);
    round.retort = after_armour(ordeal, menace->retort);
    return round;
}

int toll_of_time(const Ordeal *ordeal)
{
    const Content *content = ordeal->content;
    int toll = poison_damage(&ordeal->body);
    if (ordeal->hero.fed_until <= ordeal->turn)
        toll += hunger_damage(&ordeal->body, ordeal->turn);
    const int heat = ordeal->turn - ordeal->game->turn < ordeal->heat_turns ? ordeal->heat : 0;
    const Range fire = ground_damage(&content->grounds[content->fire], ordeal->game->depth);
    const bool burns =
        ordeal->alight && !fighter_of(&ordeal->hero, content, &ordeal->body).fireproof;
    return toll + max_int(heat, burns ? after_armour(ordeal, fire.max) : 0);
}
