/* Who sees whom, and who wakes. */
#include "turn.h"

/* Flames show over the tall grass beside the hero, so that no step leads blindly into them. */
static void see_flames(Game *game, const Content *content, Point eye)
{
    const Map map = game_map(game);
    const Cells near = area_cells(&map, AREA_RING, eye, (Point){0, 0});
    for (const Point *step = near.at; step < near.at + near.count; step++) {
        if (!content->grounds[game->ground[map_index(&map, *step)]].burns)
            continue;
        FOR_EACH_POINT (p, rect_around(*step, 1))
            if (content->grounds[game->ground[map_index(&map, p)]].ignites &&
                map_can_reach(&map, *step, p))
                game->sight[map_index(&map, p)] |= SIGHT_VISIBLE;
    }
}

/* The torch shows what is in line and near. */
static void see_by_torch(Game *game, Point eye)
{
    const Map map = game_map(game);
    const Rect near = rect_overlap(rect_around(eye, TORCH_RANGE), map_bounds(&map));
    FOR_EACH_POINT (p, near) {
        Sight *sight = &game->sight[map_index(&map, p)];
        const bool shows = point_within(p, eye, TORCH_RANGE) & ((*sight & SIGHT_IN_LINE) != 0);
        *sight |= shows ? SIGHT_VISIBLE : 0;
    }
}

static void cast_sight(Game *game, const Content *content)
{
    const Map map = game_map(game);
    const Point eye = game->creatures[HERO].at;
    const int area = map_area(&map);
    for (int index = 0; index < area; index++)
        game->sight[index] &= SIGHT_SEEN | SIGHT_GLOWS;
    sight_cast(&map, eye, SIGHT_UNLIMITED, game->sight, SIGHT_IN_LINE);
    see_by_torch(game, eye);
    if (game->is_restless)
        see_flames(game, content, eye);
    /* With no branch, so that the compiler can do many cells at once. */
    for (int index = 0; index < area; index++) {
        const Sight sight = game->sight[index];
        const bool lit = ((game->cells[index] & CELL_LIT) | (sight & SIGHT_GLOWS)) != 0;
        const bool visible =
            (lit & ((sight & SIGHT_IN_LINE) != 0)) | ((sight & SIGHT_VISIBLE) != 0);
        const GroundId ground = game->ground[index];
        const GroundId recalled = game->recalled[index];
        game->sight[index] = visible ? sight | SIGHT_VISIBLE | SIGHT_SEEN : sight;
        game->recalled[index] = visible ? ground : recalled;
    }
}

static void put_out_glow(Game *game)
{
    const Map sight = map_of(game->size, game->sight);
    map_clear(&sight, SIGHT_GLOWS);
}

/* Glowing ground lights the cells beside it. Not walls or doors, which would show from behind. */
static void cast_glow(Game *game, const Content *content)
{
    const Map map = game_map(game);
    FOR_EACH_GROUND (index, game->ground, map_area(&map)) {
        if (!content->grounds[game->ground[index]].glows)
            continue;
        const Point source = map_point(&map, index);
        FOR_EACH_POINT (p, rect_around(source, 1)) {
            const int near = map_index(&map, p);
            if ((game->sight[near] & SIGHT_GLOWS) == 0 &&
                (content->grounds[game->ground[near]].flags & CELL_OPAQUE) == 0 &&
                (near == index || map_can_reach(&map, source, p)))
                game->sight[near] |= SIGHT_GLOWS;
        }
    }
}

void game_refresh(Game *game, const Content *content)
{
    const Map map = game_map(game);
    bool glows = false;
    game->is_restless = false;
    map_clear(&map, (Cell)~CELL_LASTING);
    FOR_EACH_GROUND (index, game->ground, map_area(&map)) {
        const Ground *ground = &content->grounds[game->ground[index]];
        map.cells[index] |= ground->flags;
        glows |= ground->glows;
        game->is_restless |= ground_is_restless(ground, game->ground[index]);
    }
    for (int i = 0; i < game->creature_count; i++)
        if (game->creatures[i].hp > 0 || i == HERO)
            settle_cell(game, content, game->creatures[i].at, true);
    put_out_glow(game);
    if (glows)
        cast_glow(game, content);
    cast_sight(game, content);
}

static void notice_lairs(Turn *turn)
{
    Game *game = turn->game;
    const Map sight = map_of(game->size, game->sight);
    for (Lair *lair = game->lairs; lair < game->lairs + game->lair_count; lair++) {
        if (lair->seen || map_count(&sight, lair->box, SIGHT_VISIBLE) == 0)
            continue;
        lair->seen = true;
        if (lair->house)
            tell(turn, (Event){.kind = EVENT_HOUSE_SEEN});
    }
}

/* A shop names its wares. */
static void notice_loot(Turn *turn, Loot *loot)
{
    loot->seen = true;
    if (loot->price > 0 && !game_knows(turn->game, loot->item.kind))
        turn->game->lore[loot->item.kind].known = true;
}

void look_around(Turn *turn)
{
    Game *game = turn->game;
    if (turn->glow_is_stale) {
        put_out_glow(game);
        cast_glow(game, turn->content);
    }
    turn->sight_is_stale = turn->glow_is_stale = false;
    cast_sight(game, turn->content);
    for (Loot *loot = game->loot; loot < game->loot + game->loot_count; loot++)
        if (loot->item.kind != NO_KIND && is_visible(turn, loot->at))
            notice_loot(turn, loot);
    notice_lairs(turn);
}

void keep_watch(Turn *turn)
{
    if (turn->sight_is_stale || turn->glow_is_stale)
        look_around(turn);
}

/* Line of sight is symmetric, so the hero's own serves for every monster. */
bool sees_hero(const Turn *turn, const Creature *monster)
{
    const Point hero = turn->hero->at;
    if (!game_sight_has(turn->game, monster->at, SIGHT_IN_LINE))
        return false;
    if (creature_is(turn->hero, CONDITION_VEILED))
        return point_distance(monster->at, hero) == 1;
    return map_has(&turn->map, hero, CELL_LIT) || game_sight_has(turn->game, hero, SIGHT_GLOWS) ||
           point_within(monster->at, hero, TORCH_RANGE);
}

void rouse(Turn *turn, Creature *monster)
{
    if (monster->mood == MOOD_ASLEEP)
        wake_lairs_at(turn, monster->at);
    if (monster->mood != MOOD_FLEEING)
        monster->mood = MOOD_HUNTING;
    if (monster->windup == 0)
        monster->goal = turn->hero->at;
}

void raise_alarm(Turn *turn, Point noise, int range)
{
    FOR_EACH_MONSTER (monster, turn) {
        if (point_distance(monster->at, noise) > range || game_is_dormant(turn->game, monster) ||
            (monster->mood != MOOD_ASLEEP && monster->mood != MOOD_WANDERING))
            continue;
        rouse(turn, monster);
        monster->goal = noise;
        monster->ready_turn = turn->game->turn + 1;
    }
}

void wake_lairs_at(Turn *turn, Point p)
{
    Game *game = turn->game;
    for (Lair *lair = game->lairs; lair < game->lairs + game->lair_count; lair++) {
        const Lair woken = *lair;
        if (!rect_holds(woken.box, p))
            continue;
        *lair = (Lair){0};
        if (woken.house && woken.seen)
            tell(turn, (Event){.kind = EVENT_HOUSE_WAKES});
        FOR_EACH_MONSTER (monster, turn) {
            if (monster->mood != MOOD_ASLEEP || !rect_holds(woken.box, monster->at))
                continue;
            /* They lose the rest of this turn to waking, as any sleeper does. */
            monster->ready_turn = game->turn + 1;
            rouse(turn, monster);
            if (!woken.house)
                tell_deed(turn, monster, NULL, (Event){.kind = EVENT_NOTICES});
        }
    }
}
