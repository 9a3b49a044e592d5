/* What layout_build does to the rooms of any layout, in this order, if the options ask for it. */
#pragma once

#include "layout/layout.h"

/* Digs up to `loops` more corridors from rectangular rooms. None of them is two cells wide, runs
 * along a room or ends in wall. */
void add_loops(Site *site);

/* Trims rectangular rooms to `shapes`. Every way into a room still leads into it. */
void shape_rooms(Site *site);
