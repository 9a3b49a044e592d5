/* Brief pictures of what flew or burst in a turn. Any key skips them. */
#pragma once

#include "board.h"
#include "ui.h"

void animate(Ui *ui, Board *board, const Events *events);
