/* What a floor's items and monsters are drawn from, and where they may be put. */
#pragma once

#include "builder.h"

enum { TRIES = 24 }; /* To find a cell for one thing. */

typedef struct {
    const Builder *builder;
    Floor *floor;
    int limit; /* On monsters, and on items. */
    int kind_weights[MAX_KINDS];
    int species_weights[MAX_SPECIES];
    LIST_OF(Point) water; /* Where a swimmer may be placed. */
} Supply;

bool suits_item(const Floor *floor, Point p);
bool suits_monster(const Floor *floor, Point p);
bool suits_guard(const Floor *floor, Point p);

/* Draws a cell. False if it is outside the rooms, which alone will do for the first tries. */
bool try_cell(const Floor *floor, int tries, Rng *rng, Point *p);

/* Draws until one suits. False if it gives up. */
bool find_cell(const Floor *floor, bool (*suits)(const Floor *, Point), Rng *rng, Point *p);

/* Past the limit, they add no monster and no item. */
void supply_add_item(Supply *supply, Item item, Point at);
void supply_add_monster(Supply *supply, SpeciesId species, Point at, bool asleep);
void supply_add_guard(Supply *supply, SpeciesId species, Point at, Item treasure);

/* Gold stands in where the data has no item for this depth. */
Item supply_draw_item(const Supply *supply, Rng *rng);

/* Draws one of the plan's numbers, which are for the plan's size, and scales it to the floor. */
int supply_count(const Supply *supply, Range range, Rng *rng);

/* groups.c has the rest. */

/* The floor's monsters become one kind, the lesser of two, since there will be so many. */
void make_nest(Supply *supply, Rng *rng);

/* Lists the water, if any kind needs it. Without water, the others take the swimmers' turns. */
void find_water(Supply *supply);

void fill_house(Supply *supply, Rect box, Rng *rng);

void place_monsters(Supply *supply, Rng *rng);
