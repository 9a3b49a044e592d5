#include "pilot/memory.h"

#include <assert.h>
#include <string.h>

enum { FRESH_TURNS = 6, LONG_STALEMATE = 40, GLIMPSE_WORTH = 10 };

/* What is in view replaces what was there. A lair that has woken holds no sleepers. */
static bool is_stale(const View *view, const Sighting *sighting)
{
    const SeenCreature *monster = &sighting->monster;
    return view_sees(view, monster->at) ||
           (monster->dormant && view_lair_at(view, monster->at) == NULL) ||
           (monster->mood != MOOD_ASLEEP && view->turn - sighting->turn > FRESH_TURNS);
}

/* The narrower the count, the more cells the compiler adds at once. */
static int count_known_cells(const View *view)
{
    static_assert(PLAY_MAX_CELLS <= UINT16_MAX && SIGHT_SEEN == 1, "the flags add up to the count");
    uint16_t count = 0;
    for (int index = 0; index < view->size.width * view->size.height; index++)
        count += view->sight[index] & SIGHT_SEEN;
    return count;
}

void memory_update(Memory *memory, const View *view)
{
    if (memory->depth != view->depth)
        memset(memory, 0, sizeof *memory);
    const int known_cells = count_known_cells(view);
    Stance *stance = &memory->stance;
    const bool has_killed = view->kills != memory->kills;
    if (has_killed || known_cells != memory->known_cells) {
        /* One glimpse of new floor must not start a long stalemate all over again. */
        const bool lingers = !has_killed && stance->manoeuvres >= LONG_STALEMATE;
        stance->manoeuvres = lingers ? stance->manoeuvres - GLIMPSE_WORTH : 0;
        stance->best_hp = 0;
    }
    stance->best_hp = max_int(stance->best_hp, view->hero.hp);
    memory->depth = view->depth;
    memory->known_cells = known_cells;
    memory->kills = view->kills;

    for (Sighting *old = memory->sightings; old < memory->sightings + memory->sighting_end; old++)
        if (old->monster.hp > 0 && is_stale(view, old))
            old->monster.hp = 0;
    for (const SeenCreature *seen = view->monsters; seen < view->monsters + view->monster_count;
         seen++) {
        memory->sightings[seen->id] = (Sighting){*seen, view->turn};
        memory->sighting_end = max_int(memory->sighting_end, seen->id + 1);
    }
}
