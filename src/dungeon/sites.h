/* Shrines, shops and bosses. Their sites are chosen before the floor is dressed, move no wall, and
 * depend on no monster or item. What the data cannot fill stays empty. */
#pragma once

#include "builder.h"
#include "dungeon/offers.h"

/* Sets aside the floor's shrine and shop, outside the house, which may be NULL. */
void place_stands(const Builder *builder, const Room *house);

/* Sets aside the lair of the floor's boss, and draws its ground. */
void place_lair(const Builder *builder);

/* Keeps all else that is placed away from the shrine and the shop. */
void calm_stands(const Floor *floor);

void fill_shrine(const Builder *builder);
void fill_shop(const Builder *builder);
void fill_lair(const Builder *builder);

/* Gives the prize to the guardian, far from both the start and the way out. False if it is no boss,
 * or the floor has no room. */
bool place_prize_bearer(const Builder *builder);

/* False only if one is never there at this depth, whatever the seed. */
bool shrine_may_offer(const Content *content, KindId id, int depth);
bool lair_may_hold(const Content *content, SpeciesId id, int depth);

/* The cell of a stand that holds its nth thing. */
static inline Point stand_cell(Rect stand, int n)
{
    return (Point){stand.x + n % stand.w, stand.y + n / stand.w};
}
