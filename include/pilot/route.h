/* Ways over the cells that the hero knows, by the real rule of movement. */
#pragma once

#include "view/view.h"

/* Whether a step on it takes it, given room. The prize is left out, since it wakes the floor. */
bool loot_is_free(const SeenLoot *loot);

/* Each finds the first step of a shortest way, and returns its length or UNREACHED. A way keeps
 * out of lairs and hazards. It passes round monsters where it can, but its first step may be into
 * one. */

/* To the nearest item worth picking up or the edge of the unknown. */
int route_explore(const View *view, Point *step);

/* Likewise, but it fetches only the things that are `wanted`, by their place in the view. With
 * `over_hazards` it takes plates and fire for floor. */
int route_explore_for(const View *view, const bool *wanted, bool over_hazards, Point *step);

/* To a known open cell. If there is no other way it leads over a hazard, then through a lair, and
 * then through the dark if its end is in view. */
int route_to(const View *view, Point destination, Point *step);

/* Likewise, but over known cells alone, so the way is not lost when its end goes out of view. */
int route_surely_to(const View *view, Point destination, Point *step);

/* To a known open cell, by a way that gives every awake monster in view a wide berth. */
int route_escape(const View *view, Point destination, Point *step);
