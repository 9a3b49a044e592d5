/* What fire will do, which takes no dice. The screen marks it from the ground that is in view. */
#pragma once

#include "content/content.h"

/* Whether an open cell catches as the next turn begins. `ground` is by cell index. */
bool fire_reaches(const Map *map, const GroundId *ground, const Content *content, Point p);

/* The ground that an open cell has once the next turn has begun. */
GroundId ground_next(const Map *map, const GroundId *ground, const Content *content, Point p);
