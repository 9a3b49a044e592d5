/* The figures of danger, each from an ordeal of its own. */
#include "ordeal.h"
#include "rules/aim.h"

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

/* A monster with no trick, or one that moves the hero only from afar, stays where it can strike,
 * unless something of the hero's drives it off. */
static bool stays_beside(const Game *game, const Content *content, const Creature *monster)
{
    const Map map = game_map(game);
    const Menace menace = menace_of(game, content, monster);
    const int from_afar = menace.landing != LANDING_NONE && !menace.moves_by_blow;
    return content->species[monster->species].tricks.count == from_afar &&
           monster->mood == MOOD_HUNTING && has_wits(monster) &&
           map_can_reach(&map, monster->at, game->creatures[HERO].at) &&
           !has_hook(game, content, ON_HIT) && !has_hook(game, content, ON_STRUCK) &&
           !has_hook(game, content, ON_KILL);
}

static void wear_off(Creature *creature, int turn)
{
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (creature->until[condition] <= turn)
            creature->until[condition] = 0;
}

int threat_turns_to_kill(const Game *game, const Content *content, const Creature *monster)
{
    Ordeal ordeal = ordeal_of(game, content);
    ordeal.foe_stays = stays_beside(game, content, monster);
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
        if (taken + by_others + ordeal.blasted + round.parting >= ordeal.body.hp)
            return turns;
        if (round.menace.multiplies)
            halves.count = 1 + (strikes_several ? halves.count : split);
        servants.count =
            max_int(servants.count, min_int(servants.count + round.actions, round.menace.servants));
    }
    return THREAT_HORIZON;
}

static const Creature *creatures_end(const Game *game)
{
    return game->creatures + game->creature_count;
}

Range threat_of_marks(const Game *game, const Content *content, Point p)
{
    const Map map = game_map(game);
    const Fighter hero = fighter_of(&game->hero, content, &game->creatures[HERO]);
    Range sum = {0, 0};
    for (const Creature *monster = game->creatures + 1; monster < creatures_end(game); monster++) {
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

/* How far the hunters in view may move the hero this turn, and so into the reach of others. */
static int displacement(const Ordeal *ordeal, int hero_speed)
{
    const Game *game = ordeal->game;
    int cells = 0;
    for (const Creature *monster = game->creatures + 1; monster < creatures_end(game); monster++) {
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

static bool is_by_a_monster(const Game *game, Point p)
{
    bool near = false;
    for (const Creature *monster = game->creatures + 1; monster < creatures_end(game); monster++)
        near |= point_distance(monster->at, p) <= 2;
    return near;
}

/* Whether a monster may come to harm this turn with no help from the hero. */
static bool is_rough(const Game *game, const Content *content)
{
    const Map map = game_map(game);
    bool rough = game->is_restless;
    FOR_EACH_GROUND (index, game->ground, map_area(&map))
        rough |= content->grounds[game->ground[index]].trap.ability != NULL &&
                 is_by_a_monster(game, map_point(&map, index));
    for (const Creature *monster = game->creatures + 1; monster < creatures_end(game); monster++)
        rough |= monster->windup != 0 || menace_of(game, content, monster).hurts_friends;
    return rough;
}

/* A step that brings a monster beside the hero may be on to a plate. */
static void tread_on_the_way(Ordeal *ordeal, const Creature *monster, int steps, int distance)
{
    if (steps > 0 && distance <= steps + 1)
        meddle_with_ground(ordeal, monster, &(Menace){0}, steps, 0);
}

/* How many it needs before it can strike a hero who may have been `moved`. */
static int steps_to_strike(const Ordeal *ordeal, const Creature *monster, int moved)
{
    const Map map = game_map(ordeal->game);
    const int distance = point_distance(monster->at, ordeal->body.at) - moved;
    const int range = menace_of(ordeal->game, ordeal->content, monster).range;
    const bool is_round_corner = range == 1 && moved == 0 && distance == 1 &&
                                 !map_can_reach(&map, monster->at, ordeal->body.at);
    return is_round_corner ? 1 : max_int(0, distance - range);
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
    for (const Creature *monster = game->creatures + 1; monster < creatures_end(game); monster++) {
        if (monster->hp == 0)
            continue;
        const int distance = point_distance(monster->at, ordeal.body.at) - moved;
        const int steps = steps_to_strike(&ordeal, monster, moved);
        const bool fights = monster->mood == MOOD_HUNTING || monster->mood == MOOD_FLEEING;
        const int actions = fights ? actions_of(&ordeal, monster, hero_speed) : 0;
        const Round round = play_round(&ordeal, monster, max_int(0, actions - steps), 1);
        const Cells marked = windup_cells(&map, content, monster);
        const bool releases =
            actions > 0 && marked.count > 0 && (moved > 0 || cells_hold(&marked, ordeal.body.at));
        if (releases)
            meddle_with_ground(&ordeal, monster, &round.menace, 1, 0);
        tread_on_the_way(&ordeal, monster, steps > 0 ? actions : 0, distance);
        /* A wind-up can be broken before it is due, by a push or a blast from another. */
        taken += max_int(releases ? round.release : 0,
                         marked.count > 0 && moved == 0 ? 0 : round.actions * round.blow);
        const bool may_die =
            rough || monster->hp < monster->max_hp || creature_is(monster, CONDITION_POISONED);
        taken += may_die && distance <= 1 + actions ? round.parting : 0;
        taken += strikes_unasked ? round.retort * max_int(1, actions) : 0;
    }
    return taken + ordeal.blasted + toll_of_time(&ordeal);
}
