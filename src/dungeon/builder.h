/* The stages that follow the terrain. Cells that hold something have CELL_TAKEN meanwhile. */
#pragma once

#include "dungeon/dungeon.h"

/* Nobody is placed on a cell with one of these flags, and no item where it would be hidden too. */
enum {
    UNFIT_FOR_MONSTERS = CELL_NO_FOOTING | CELL_HAZARD | CELL_COVER,
    UNFIT_FOR_ITEMS = CELL_NO_FOOTING | CELL_HAZARD | CELL_COVER | CELL_OPAQUE,
};

enum { SAFE_DISTANCE = 4 }; /* No monster starts nearer to the hero. */

typedef struct {
    const Dungeon *dungeon;
    const Content *content;
    const Plan *plan;
    const Terrain *terrain; /* That the plan's numbers are for. */
    Floor *floor;
    Observer observer;
    bool dealt[MAX_SPECIES]; /* The kinds that the run meets, if monsters are to be placed. */
} Builder;

static inline Rng builder_stream(const Builder *builder, Purpose purpose)
{
    return rng_stream(builder->dungeon->seed, purpose, (uint64_t)builder->floor->depth);
}

/* Writes the terrain that each depth is dealt. */
void deal_terrains(const Dungeon *dungeon, const Terrain *terrains[LAST_DEPTH + 1]);

/* dungeon_species_weights in two halves, since a floor asks often and the deal takes time. */
void deal_species(const Dungeon *dungeon, bool dealt[MAX_SPECIES]);
void weigh_species(const Content *content, const bool *dealt, int depth, int weights[MAX_SPECIES]);

/* False only if a depth is never dealt this twist, whatever the seed. */
bool may_have_twist(const Content *content, TwistId id, int depth);

bool species_guards(const Species *species);

/* Whether it goes anywhere on a floor: it neither guards a treasure nor keeps to water. */
bool species_roams(const Species *species);

/* Leaves the floor's flood as it spreads from the start. */
void place_start_and_stairs(const Builder *builder);

/* One of the cells of the floor's flood, outside `avoid` and not taken, among the farthest. There
 * must be such a cell. */
Point pick_far_cell(const Floor *floor, Rect avoid, Rng *rng);

/* Whether one way to the stairs would touch no hazard and no lair, with one more lair, which may be
 * empty. It spoils the floor's trial flood. */
bool has_safe_way(Floor *floor, Rect lair);

/* Returns the room that becomes a monster house, or NULL. The floor's flood then leaves it out. */
const Room *choose_house(const Builder *builder);

/* Whether a cell lies between two walls, and leads into a room. */
bool is_doorway(const Map *map, Point p);

/* Lays the ground of the floor's twist and stretch, and takes away a twist that finds no room.
 * The floor's flood is as it was, so it may hold cells that can no longer be stood on. */
void dress_floor(const Builder *builder, const Room *house);

/* Counts the steps to the stairs again, where ground has blocked the way. It may spoil the floor's
 * flood. */
void measure_walk(Floor *floor);

void light_floor(const Builder *builder, const Room *house);

void populate(const Builder *builder, const Room *house);

/* False only if `populate` never places one at this depth, whatever the seed. */
bool may_place_species(const Content *content, SpeciesId id, int depth);
bool may_place_kind(const Content *content, KindId id, int depth);

/* Likewise for one seed, as far as its deals of monsters and of relics tell. */
bool dungeon_may_hold_species(const Dungeon *dungeon, SpeciesId id);
bool dungeon_may_hold_kind(const Dungeon *dungeon, KindId id, int depth);

void build_drawn(const Builder *builder, const Drawing *drawing);
