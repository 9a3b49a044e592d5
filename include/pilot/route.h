/* Ways over the cells that the hero knows, by the real rule of movement. */
#pragma once

#include "view/view.h"

/* Each finds the first step of a shortest way, and returns its length or UNREACHED. A way keeps
 * out of lairs. It passes round monsters where it can, but its first step may be into one. */

/* To the nearest item worth picking up or the edge of the unknown. */
int route_explore(const View *view, Point *step);

/* To a known open cell; through a lair if it lies in one or there is no other way, and through
 * the dark if it is in view and no way is known. */
int route_to(const View *view, Point destination, Point *step);

/* Likewise, but over known cells alone, so the way is not lost when its end goes out of view. */
int route_surely_to(const View *view, Point destination, Point *step);

/* To a known open cell, by a way that gives every awake monster in view a wide berth. */
int route_escape(const View *view, Point destination, Point *step);

/* To the nearest known open cell for which `wanted` is true. */
int route_to_any(const View *view, bool (*wanted)(const View *view, Point p, const void *context),
                 const void *context, Point *step);
