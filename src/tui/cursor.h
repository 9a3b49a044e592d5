/* Choosing a cell of the floor. Each returns false if the player backs out. */
#pragma once

#include "board.h"
#include "ui.h"

/* Describes what is under the cursor, which starts on `cell`. True if the player wants to go there.
 */
bool look(Ui *ui, Board *board, Point *cell);

/* Gives a throw or a zap its target, showing its path and its area. One that can hurt the hero
 * takes a yes. */
bool aim(Ui *ui, Board *board, Command *command);

/* The monster that the bottom line tells of, or else the nearest, or else the hero. */
Point first_target(const View *view);

/* Takes the messages' place, and more rows on whichever side of the cursor has room. Returns
 * whether the page is whole. */
bool draw_panel(const Board *board, Canvas *canvas, const Page *page);

/* Input in which Enter and Tab are the screen's own, whatever they are bound to. */
Input read_over_floor(Ui *ui);
