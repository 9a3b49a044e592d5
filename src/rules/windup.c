/* Attacks that mark their cells one turn ahead. */
#include "tricks.h"

static const struct {
    EventKind warning, release;
} TELLING[] = {
    [WINDUP_SMASH] = {EVENT_WINDS_UP, EVENT_SMASHES},
    [WINDUP_BREATH] = {EVENT_INHALES, EVENT_BREATHES},
    [WINDUP_QUAKE] = {EVENT_REARS, EVENT_QUAKES},
    [WINDUP_BURST] = {EVENT_SWELLS, EVENT_BURSTS},
};

void wind_up(Turn *turn, Creature *monster, Windup windup)
{
    monster->windup = windup;
    monster->goal = turn->hero->at;
    tell_of(turn, monster, (Event){.kind = TELLING[windup].warning});
}

void strike_cells(Turn *turn, const Creature *monster, Windup windup)
{
    const Fighter fighter = fighter_of(turn->game, turn->content, monster);
    const Range damage = windup_damage(species_of(turn, monster), &fighter);
    const bool seen = is_visible(turn, monster->at);
    Line cells;
    windup_cells(&turn->map, windup, monster->at, monster->goal, &cells);
    tell_of(turn, monster,
            (Event){.kind = TELLING[windup].release, .from = monster->at, .to = monster->goal});
    for (int i = 0; i < cells.count; i++) {
        Creature *victim = creature_at(turn, cells.at[i]);
        if (victim != NULL && (victim != turn->hero || seen))
            hurt_surely(turn, victim, damage, EVENT_HURT, blame_monster(monster));
    }
}

void release_windup(Turn *turn, Creature *monster)
{
    const Creature before = *monster;
    monster->windup = WINDUP_NONE;
    if (before.windup == WINDUP_BURST) {
        hurt(turn, monster, monster->hp, blame_monster(monster)); /* It bursts as it dies. */
        return;
    }
    /* It staggers for a turn, which is the reward for stepping aside. */
    monster->until[CONDITION_STUNNED] = turn->game->turn + 2;
    strike_cells(turn, &before, before.windup);
}
