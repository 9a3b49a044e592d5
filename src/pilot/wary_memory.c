/* The bot forgets a monster as soon as its cell is seen empty, and plays none the worse. A review
 * that did so would promise safety round the corner from an ogre. */
#include "lookahead_parts.h"
#include "pilot/way_out.h"

#include <limits.h>

enum { WARY_TURNS = 30, FARTHEST_GUESS = 8 };

/* A kill is put down to the weakest of those that were in view a turn ago, and are no more. */
static void forget_victim(Memory *before, const Memory *now, int turn)
{
    SeenCreature *weakest = NULL;
    for (int id = 0; id < before->sighting_end; id++) {
        SeenCreature *monster = &before->sightings[id].monster;
        if (monster->hp > 0 && before->sightings[id].turn == turn - 1 &&
            now->sightings[id].monster.hp == 0 && (weakest == NULL || monster->hp < weakest->hp))
            weakest = monster;
    }
    if (weakest != NULL)
        weakest->hp = 0;
}

/* Moves a point to the nearest known floor that is out of view, if there is any. */
static bool hide(const View *view, Point *at)
{
    const Point last = *at;
    const Rect around = rect_around(last, FARTHEST_GUESS);
    int least = INT_MAX;
    FOR_EACH_POINT (p, around) {
        const int distance = point_distance_squared(p, last);
        if (distance < least && is_hiding_place(view, p)) {
            least = distance;
            *at = p;
        }
    }
    return least != INT_MAX;
}

void memory_update_warily(Memory *memory, const View *view)
{
    Memory before = *memory;
    memory_update(memory, view);
    if (before.depth != view->depth)
        return;
    for (int kills = min_int(view->kills - before.kills, MAX_CREATURES); kills > 0; kills--)
        forget_victim(&before, memory, view->turn);
    for (int id = 0; id < before.sighting_end; id++) {
        Sighting lost = before.sightings[id];
        if (memory->sightings[id].monster.hp == 0 && lost.monster.hp > 0 &&
            view->turn - lost.turn <= WARY_TURNS && hide(view, &lost.monster.at))
            memory->sightings[id] = lost;
    }
}
