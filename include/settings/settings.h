/* config.ini: how the screen looks, and what each key does. */
#pragma once

#include "base/error.h"
#include "settings/keys.h"

#include <stdio.h>

enum { SETTINGS_FILE_LIMIT = 64 * 1024, MAX_KEYS_AN_ACTION = 6 };

typedef enum { THEME_DARK, THEME_LIGHT, THEME_COLOUR_BLIND, THEME_NONE } Theme;

typedef enum { PRESET_VI, PRESET_WASD, PRESET_ARROWS } Preset;

typedef struct {
    Key at[MAX_KEYS_AN_ACTION];
    int count;
} KeyList;

typedef struct {
    Theme theme;
    bool unicode, mouse, animation, describe, hints;

    Preset preset;
    KeyList keys[ACTION_COUNT]; /* From the file or else the preset. */
    Action actions[K_LIMIT];    /* Those keys, and the spare ones that move and run. */
} Settings;

Settings settings_default(void);

/* `name` is for messages. */
bool settings_parse(const char *name, const char *text, Settings *settings, Error *error);

/* Reads the user's file; with none, it gives the defaults. */
bool settings_load(Settings *settings, Error *error);

/* Writes a commented file that means these settings. */
void settings_write(const Settings *settings, FILE *file);

/* Whether NO_COLOR is set, which overrides the theme and plain output alike. */
bool colour_is_refused(void);

/* Whether the four arrows still move, or with a `count` of eight the keys for diagonals too. */
bool settings_arrows_move(const Settings *settings, int count);

/* The key to show for an action, or K_NONE. */
Key settings_key(const Settings *settings, Action action);

static inline Action settings_action(const Settings *settings, Key key)
{
    return key < K_LIMIT ? settings->actions[key] : ACTION_NONE;
}
