/* What the player did, or what happened to the terminal. */
#pragma once

#include "settings/keys.h"

/* Past the keys that can be bound. */
enum {
    K_CLICK = K_LIMIT,
    K_RIGHT_CLICK,
    K_WHEEL_UP,
    K_WHEEL_DOWN,
    K_PASTE,
    K_FOREIGN, /* A character that is not ASCII. */
    K_IGNORED, /* A sequence that means nothing here. */
    K_REDRAW,  /* The screen must be drawn again, perhaps at another size. */
    K_TIMEOUT,
    K_LEAVE,
    K_INPUT_LIMIT,
};

typedef struct {
    Key key;
    Action action; /* What the key is bound to. */
    Point at;      /* Of a click. */
    bool clicked;  /* The key came from a click on its button. */
} Input;

/* Whether the player did nothing, and the screen is only to be drawn again or closed. */
static inline bool input_is_notice(Input input)
{
    return input.key == K_REDRAW || input.key == K_TIMEOUT || input.key == K_LEAVE;
}
