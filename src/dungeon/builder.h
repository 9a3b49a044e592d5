/* The stages that follow the terrain. Cells that hold something have CELL_TAKEN meanwhile. */
#pragma once

#include "dungeon/dungeon.h"

typedef struct {
    const Dungeon *dungeon;
    const Content *content;
    const Plan *plan;
    Floor *floor;
    Observer observer;
} Builder;

static inline Rng builder_stream(const Builder *builder, Purpose purpose)
{
    return rng_stream(builder->dungeon->seed, purpose, (uint64_t)builder->floor->depth);
}

/* Leaves the floor's flood as it spreads from the start. */
void place_start_and_stairs(const Builder *builder);

/* One of the cells of the floor's flood, outside `avoid` and not taken, among the farthest. There
 * must be such a cell. */
Point pick_far_cell(const Floor *floor, Rect avoid, Rng *rng);

/* Whether one way to the stairs would touch no hazard and no lair, with one more lair, which may be
 * empty. It spoils the floor's flood. */
bool has_safe_way(Floor *floor, Rect lair);

/* Returns the room that becomes a monster house, or NULL. The floor's flood then leaves it out. */
const Room *choose_house(const Builder *builder);

void light_floor(const Builder *builder, const Room *house);

void populate(const Builder *builder, const Room *house);

/* False only if `populate` never places one at this depth, whatever the seed. */
bool may_place_species(const Content *content, SpeciesId id, int depth);
bool may_place_kind(const Content *content, KindId id, int depth);

void build_drawn(const Builder *builder, const Drawing *drawing);
