/* The review on the end screen: a band across the floor, and the key that goes back. */
#pragma once

#include "session.h"
#include "store/review.h"

enum { WAY_BACK_KEY = 't' };

/* All zeroes is for a run that did not end in death, and shows nothing. Free the review. */
typedef struct {
    Review review;
    Text says;
} WayBack;

WayBack way_back_of(const Run *run);

void way_back_draw(const WayBack *back, const Board *board, Canvas *canvas);

/* Like ui_read, but the review goes on for as long as no input comes. It gives K_TIMEOUT when the
 * review is done, and from then on only waits. */
Input way_back_read(WayBack *back, Ui *ui);

/* Goes back to the turn with the way out, as practice, if there is one. */
void way_back_take(WayBack *back, Session *session);
