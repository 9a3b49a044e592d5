#include "settings/keys.h"

#include <assert.h>
#include <stdio.h>
#include <strings.h>

const char *const ACTION_NAMES[] = {"north",          "east",           "south",
                                    "west",           "north_east",     "south_east",
                                    "south_west",     "north_west",     "run_north",
                                    "run_east",       "run_south",      "run_west",
                                    "run_north_east", "run_south_east", "run_south_west",
                                    "run_north_west", "wait",           "rest",
                                    "explore",        "fight",          "descend",
                                    "look",           "describe",       "pack",
                                    "throw",          "shove",          "pick_up",
                                    "hint",           "messages",       "help",
                                    "retry",          "leave",          NULL};

static_assert(COUNT_OF(ACTION_NAMES) == ACTION_COUNT + 1, "a name for each action");

static const char *const NAMES[K_LIMIT] = {
    [K_TAB] = "Tab",       [K_ENTER] = "Enter",         [K_ESCAPE] = "Esc",
    [' '] = "Space",       [K_BACKSPACE] = "Backspace", [K_UP] = "Up",
    [K_RIGHT] = "Right",   [K_DOWN] = "Down",           [K_LEFT] = "Left",
    [K_PAGE_UP] = "PgUp",  [K_PAGE_DOWN] = "PgDn",      [K_END] = "End",
    [K_HOME] = "Home",     [K_CENTRE] = "Centre",       [K_BACK_TAB] = "Shift-Tab",
    [K_INSERT] = "Insert", [K_DELETE] = "Delete"};

/* The punctuation that means something to an INI file has a word. So have other usual names. */
static const struct {
    Key key;
    const char *word;
} WORDS[] = {{',', "comma"},       {';', "semicolon"},    {'#', "hash"},
             {'"', "quote"},       {'\'', "apostrophe"},  {K_ENTER, "return"},
             {K_ESCAPE, "escape"}, {K_PAGE_UP, "pageup"}, {K_PAGE_DOWN, "pagedown"},
             {K_CENTRE, "center"}};

KeyLabel key_label(Key key)
{
    KeyLabel name = {{(char)key}};
    if (NAMES[key] != NULL)
        snprintf(name.at, sizeof name.at, "%s", NAMES[key]);
    else if (key >= K_F1)
        snprintf(name.at, sizeof name.at, "F%d", key - K_F1 + 1);
    else if (key >= K_SHIFT_UP)
        snprintf(name.at, sizeof name.at, "Shift-%s", NAMES[key - K_SHIFT_UP + K_UP]);
    else if (key != K_NONE && key < ' ')
        snprintf(name.at, sizeof name.at, "Ctrl-%c", key - 1 + 'A');
    return name;
}

KeyLabel key_spelling(Key key)
{
    KeyLabel name = key_label(key);
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (WORDS[i].key == key && NAMES[key] == NULL)
            snprintf(name.at, sizeof name.at, "%s", WORDS[i].word);
    return name;
}

Key key_parse(const char *text)
{
    if (text[0] >= ' ' && text[0] <= '~' && text[1] == '\0')
        return text[0];
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strcasecmp(text, WORDS[i].word) == 0)
            return WORDS[i].key;
    for (Key key = K_NONE + 1; key < K_LIMIT; key++) {
        /* A terminal sends these as Backspace and Enter. */
        const bool distinct = key != CONTROL_KEY('H') && key != CONTROL_KEY('J');
        const KeyLabel name = key_label(key);
        if (distinct && strcasecmp(text, name.at) == 0)
            return key;
    }
    return K_NONE;
}
