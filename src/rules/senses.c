/* Who sees whom, and who wakes. */
#include "turn.h"

static void notice_lairs(Turn *turn)
{
    Game *game = turn->game;
    for (Lair *lair = game->lairs; lair < game->lairs + game->lair_count; lair++) {
        if (lair->seen || map_count(&turn->map, lair->box, CELL_VISIBLE) == 0)
            continue;
        lair->seen = true;
        if (lair->house)
            tell(turn, (Event){.kind = EVENT_HOUSE_SEEN});
    }
}

void look_around(Turn *turn)
{
    Game *game = turn->game;
    game_refresh(game);
    for (Loot *loot = game->loot; loot < game->loot + game->loot_count; loot++)
        if (loot->item.kind != NO_KIND && is_visible(turn, loot->at))
            loot->seen = true;
    notice_lairs(turn);
}

/* Line of sight is symmetric, so the hero's own serves for every monster. */
bool sees_hero(const Turn *turn, const Creature *monster)
{
    const Point hero = turn->hero->at;
    if (!map_has(&turn->map, monster->at, CELL_IN_SIGHT))
        return false;
    if (creature_is(turn->hero, CONDITION_VEILED))
        return point_distance(monster->at, hero) == 1;
    return map_has(&turn->map, hero, CELL_LIT) || point_within(monster->at, hero, TORCH_RANGE);
}

void rouse(Turn *turn, Creature *monster)
{
    if (monster->mood == MOOD_ASLEEP)
        wake_lairs_at(turn, monster->at);
    if (monster->mood != MOOD_FLEEING)
        monster->mood = MOOD_HUNTING;
    if (monster->windup == WINDUP_NONE)
        monster->goal = turn->hero->at;
}

void wake_lairs_at(Turn *turn, Point p)
{
    Game *game = turn->game;
    for (Lair *lair = game->lairs; lair < game->lairs + game->lair_count; lair++) {
        const Lair woken = *lair;
        if (!rect_holds(woken.box, p))
            continue;
        *lair = (Lair){0};
        if (woken.house)
            tell(turn, (Event){.kind = EVENT_HOUSE_WAKES});
        FOR_EACH_MONSTER (monster, turn) {
            if (monster->mood != MOOD_ASLEEP || !rect_holds(woken.box, monster->at))
                continue;
            /* They lose the rest of this turn to waking, as any sleeper does. */
            monster->until[CONDITION_STUNNED] =
                max_int(monster->until[CONDITION_STUNNED], game->turn + 1);
            rouse(turn, monster);
            if (!woken.house)
                tell_of(turn, monster, (Event){.kind = EVENT_NOTICES});
        }
    }
}
