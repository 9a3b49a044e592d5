/* Keys, their names, and the actions that they can be bound to. */
#pragma once

#include "base/geometry.h"

/* An ASCII code, or one of the values below. */
typedef int Key;

#define CONTROL_KEY(letter) ((letter) - 'A' + 1)

enum {
    K_NONE = 0,
    K_TAB = '\t',
    K_ENTER = '\r',
    K_ESCAPE = 27,
    K_BACKSPACE = 127,

    K_UP, /* These eight are in the order of Direction. */
    K_RIGHT,
    K_DOWN,
    K_LEFT,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_END,
    K_HOME,
    K_SHIFT_UP, /* The same eight with Shift. */
    K_CENTRE = K_SHIFT_UP + DIRECTION_COUNT,
    K_BACK_TAB,
    K_INSERT,
    K_DELETE,
    K_F1,
    K_LIMIT = K_F1 + 12,
};

typedef enum {
    ACTION_MOVE, /* Plus a Direction. */
    ACTION_RUN = ACTION_MOVE + DIRECTION_COUNT,
    ACTION_WAIT = ACTION_RUN + DIRECTION_COUNT,
    ACTION_REST,
    ACTION_EXPLORE,
    ACTION_FIGHT,
    ACTION_DESCEND,
    ACTION_LOOK,
    ACTION_DESCRIBE,
    ACTION_PACK,
    ACTION_THROW,
    ACTION_SHOVE,
    ACTION_PICK_UP,
    ACTION_HINT,
    ACTION_MESSAGES,
    ACTION_HELP,
    ACTION_RETRY,
    ACTION_LEAVE,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

#define ACTION_TO_MOVE(direction) ((Action)(ACTION_MOVE + (int)(direction)))
#define ACTION_TO_RUN(direction) ((Action)(ACTION_RUN + (int)(direction)))

extern const char *const ACTION_NAMES[];

typedef struct {
    char at[16];
} KeyLabel;

/* As the screen shows it: "o", "Tab", "Ctrl-P". */
KeyLabel key_label(Key key);

/* As a settings file needs it: the same, but "comma" for ',' and so on. */
KeyLabel key_spelling(Key key);

/* Takes either form, and a name in any letter case. Returns K_NONE if it is no key. */
Key key_parse(const char *text);

static inline bool action_has_direction(Action action)
{
    return action < ACTION_WAIT;
}

static inline bool action_is_run(Action action)
{
    return action >= ACTION_RUN && action < ACTION_WAIT;
}

static inline Direction action_direction(Action action)
{
    return (Direction)((int)action % DIRECTION_COUNT);
}
