/* How a weapon or armour compares with what the hero has. */
#pragma once

#include "view/view.h"

/* Whether it is gear, and another of its kind in the pack is as good. */
bool gear_is_spare(const View *view, const SeenItem *item);

/* Whether it is gear that hits harder, or stops more, than what is worn. */
bool gear_is_better(const View *view, const SeenItem *item);
