/* What one monster can do, and how far it can get to do it. */
#include "rules/threat.h"

#include <string.h>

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
    /* One that also strikes from afar does so without warning. */
    menace.always_winds_up &= menace.range == 1;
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

bool threat_can_get_at(const Game *game, const Content *content, const Creature *monster, Point p)
{
    const Talents *tricks = &content->species[monster->species].tricks;
    const Menace menace = menace_of(game, content, monster);
    const bool is_wet = content->grounds[game->ground[game_index(game, p)]].conducts;
    const int range =
        max_int(is_wet ? menace.range : menace.dry_range, max_int(menace.marks, menace.pulls));
    Cell cells[PLAY_MAX_CELLS];
    const Map map = {game->size.width, game->size.height, cells};
    memcpy(cells, game->cells, (size_t)map_area(&map));
    map_clear(&map, CELL_TAKEN);

    int32_t steps[PLAY_MAX_CELLS];
    int32_t order[PLAY_MAX_CELLS];
    Flood flood = {steps, order, 0};
    const FloodRules rules = {CELL_TAKEN, .flies = talents_play(tricks, ROLE_FLIER)};
    flood_from(&flood, &map, monster->at, rules);
    /* Only the cells that it could come to are worth asking about. Most monsters shun none. */
    const bool is_picky = !game_shuns(game, content, monster->species, monster->at);
    bool shuns_any = false;
    for (int i = 0; is_picky && i < flood.count; i++)
        if (game_shuns(game, content, monster->species, map_point(&map, order[i]))) {
            cells[order[i]] |= CELL_TAKEN;
            shuns_any = true;
        }
    if (shuns_any)
        flood_from(&flood, &map, monster->at, rules);
    for (int i = 0; i < flood.count; i++) {
        const Point post = map_point(&map, order[i]);
        if (map_can_reach(&map, post, p) || (range > 1 && point_distance(post, p) <= range))
            return true;
    }
    return menace.servants > 0;
}
