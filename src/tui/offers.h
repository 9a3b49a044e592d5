/* The bottom line: the keys that matter now. Each is also a button. */
#pragma once

#include "pen.h"
#include "settings/settings.h"

typedef struct {
    Phrase phrase;
    Key key;
} Offer;

/* All zeroes offers nothing. */
typedef struct {
    Offer at[17];
    int count;
} Offers;

enum { OFFER_GAP = 2 };

/* For a phrase that names no single key. */
enum { NO_BUTTON = -1 };

/* Does nothing for K_NONE. */
void offer(Offers *offers, Phrase phrase, Key key);

/* Unless the arrows have been given other jobs. */
void offer_arrows(Offers *offers, const Settings *settings);

/* After `lead`, which may be empty, come as many as fit, in order. The last one always does. */
void offers_draw(const Offers *offers, Canvas *canvas, const char *lead, Style lead_style);

/* The bottom line of a frame that passes by itself. */
void offers_draw_help(const Settings *settings, Canvas *canvas, const char *lead);
