#include "perils.h"

#include <string.h>

typedef struct {
    const Ordeal *ordeal;
    const Creature *monster;
    const Menace *menace;
    int blow;
    bool flies, fireproof;
    Perils perils;
} Survey;

static int most_from(const Survey *survey, const Ground *ground)
{
    return after_armour(survey->ordeal, ground_damage(ground, survey->ordeal->game->depth).max);
}

/* Whether the moves so far can have brought the hero to a cell that is so many steps away. */
static bool can_land(const Survey *survey, Point p, int steps)
{
    const Ordeal *ordeal = survey->ordeal;
    const Ground *ground = ordeal_ground(ordeal, p);
    const int across = abs(p.x - ordeal->body.at.x);
    const int down = abs(p.y - ordeal->body.at.y);
    const bool in_line = across == 0 || down == 0 || across == down;
    return steps <= ordeal->moved && (in_line || ordeal->moves > 1) &&
           (ordeal->landing != LANDING_WATER || ground->conducts) &&
           (ordeal->landing == LANDING_ANYWHERE || (ground->flags & CELL_NO_FOOTING) == 0);
}

static bool may_tread(const Survey *survey, Point p)
{
    const Ordeal *ordeal = survey->ordeal;
    const Creature *monster = survey->monster;
    return !survey->flies &&
           (!game_shuns(ordeal->game, ordeal->content, monster->species, p) ||
            game_shuns(ordeal->game, ordeal->content, monster->species, monster->at));
}

static void note_plate(Survey *survey, Point p, bool lands)
{
    const Ordeal *ordeal = survey->ordeal;
    const Menace *menace = survey->menace;
    const Ground *ground = ordeal_ground(ordeal, p);
    const Ability *trap = ground->trap.ability;
    const bool walks = trap->area != AREA_NONE && may_tread(survey, p);
    /* Whoever trades places has trodden on it first, unless they fly. */
    const bool throws = lands && menace->landing != LANDING_NONE &&
                        (menace->landing != LANDING_ITS_PLACE || survey->flies);
    if (!walks && !throws)
        return;
    const bool with_blow = (throws && menace->moves_by_blow) || (walks && menace->leaps);
    const int damage =
        (trap->keys & (NEEDS_DAMAGE | TAKES_DAMAGE)) != 0 ? most_from(survey, ground) : 0;
    const int gain = max_int(0, damage - (with_blow ? 0 : survey->blow));
    Perils *perils = &survey->perils;
    perils->plates += gain;
    perils->plate = max_int(perils->plate, gain);
    perils->flame = (Flame)max_int((int)perils->flame, (int)trap->flame);
}

/* A fall is left out, since it never kills. */
static void note_landing(Survey *survey, const Ground *ground)
{
    Perils *perils = &survey->perils;
    perils->tinder |= ground->burns;
    if (survey->fireproof || ground->swallows || ground->damage.max == 0)
        return;
    if ((ground->flags & CELL_NO_FOOTING) != 0) {
        perils->brink = max_int(perils->brink, most_from(survey, ground));
    } else if (ground_scorches(ground)) {
        perils->heat = max_int(perils->heat, most_from(survey, ground));
        perils->heat_turns =
            max_int(perils->heat_turns, turns_alight(survey->ordeal->content, ground));
    }
}

/* A pull cuts corners, so this is no flood by the rule of walking. */
Perils perils_of(const Ordeal *ordeal, const Creature *monster, const Menace *menace, int blow)
{
    const Content *content = ordeal->content;
    Survey survey = {ordeal,
                     monster,
                     menace,
                     blow,
                     .flies = talents_play(&content->species[monster->species].tricks, ROLE_FLIER),
                     .fireproof = fighter_of(&ordeal->hero, content, &ordeal->body).fireproof};
    const Map map = game_map(ordeal->game);
    bool met[PLAY_MAX_CELLS];
    memset(met, false, (size_t)map_area(&map));
    Point queue[PLAY_MAX_CELLS];
    queue[0] = ordeal->body.at;
    met[map_index(&map, queue[0])] = true;
    note_landing(&survey, ordeal_ground(ordeal, queue[0]));
    for (int next = 0, end = 1, ring_end = 1, steps = 1; next < end; next++) {
        steps += next == ring_end;
        ring_end = next == ring_end ? end : ring_end;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point p = point_step(queue[next], (Direction)direction);
            if (!map_has(&map, p, CELL_OPEN) || met[map_index(&map, p)])
                continue;
            met[map_index(&map, p)] = true;
            const Ground *ground = ordeal_ground(ordeal, p);
            const bool lands = can_land(&survey, p, steps);
            if (ground->trap.ability != NULL)
                note_plate(&survey, p, lands);
            if (lands)
                note_landing(&survey, ground);
            if (lands && (ground->flags & CELL_NO_FOOTING) == 0)
                queue[end++] = p;
        }
    }
    return survey.perils;
}
