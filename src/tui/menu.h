/* A list to choose from, over the floor, with a description of the chosen row. */
#pragma once

#include "board.h"
#include "ui.h"

typedef struct {
    Key key;
    char glyph; /* 0 for none. */
    Colour colour;
    Text label;
    Page about;
    int value;
} MenuRow;

/* All zeroes but the title is empty. */
typedef struct {
    Text title;
    MenuRow rows[LAST_DEPTH]; /* Enough for the pack too. */
    int count;
    int first; /* The row that is chosen at first, or NO_CHOICE. */
} Menu;

enum { NO_CHOICE = -1 };

MenuRow *menu_add(Menu *menu, Key key, Text label, int value);

/* Returns the value of the chosen row, or NO_CHOICE. Frees the rows' descriptions. */
int menu_choose(Ui *ui, Board *board, Menu *menu);
