/* From a preset and the user's own keys to a table of what each key does. */
#pragma once

#include "settings/settings.h"

KeyList preset_keys(Preset preset, Action action);

/* Gives an action that has no key its preset's, or else one that has no job. */
void bind_free_key(Settings *settings, Action action);

/* Two actions that want one key. */
typedef struct {
    Key key;
    Action first, second;
} Clash;

/* Fills settings->actions from settings->keys. */
bool bind_keys(Settings *settings, Clash *clash);
