/* What fire will do, which takes no dice. The screen marks it from the ground that is in view. */
#pragma once

#include "content/content.h"

/* The ground that an open cell has once the next turn has begun. `ground` is by cell index. */
GroundId ground_next(const Map *map, const GroundId *ground, const Content *content, Point p);
