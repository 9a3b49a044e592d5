/* Choosing a cell of the floor. Each returns false if the player backs out. */
#pragma once

#include "board.h"
#include "ui.h"

/* Describes what is under the cursor, which starts on `cell`. True if the player wants to go there.
 */
bool look(Ui *ui, Board *board, Point *cell);

/* Shows the path of what is in a slot of the pack. */
bool aim(Ui *ui, Board *board, int slot, Point *target);

/* The nearest threat, or else the nearest monster, or else the hero. */
Point first_target(const View *view);
