#include "bindings.h"

/* In the order of Direction. */
static const char *const PRESET_MOVES[] = {
    [PRESET_VI] = "kljhunby", [PRESET_WASD] = "wdsaeczq", [PRESET_ARROWS] = NULL};
static const char DIGIT_MOVES[] = "86249317";

static const Key USUAL_KEYS[ACTION_COUNT] = {
    [ACTION_WAIT] = '.',    [ACTION_REST] = 'z',    [ACTION_EXPLORE] = 'o',  [ACTION_FIGHT] = K_TAB,
    [ACTION_DESCEND] = '>', [ACTION_LOOK] = 'x',    [ACTION_DESCRIBE] = 'v', [ACTION_PACK] = 'i',
    [ACTION_THROW] = 't',   [ACTION_PICK_UP] = 'g', [ACTION_MESSAGES] = 'm', [ACTION_HELP] = '?',
    [ACTION_RETRY] = 'R',   [ACTION_LEAVE] = 'Q',   [ACTION_SHOVE] = 's',    [ACTION_HINT] = 'a'};

KeyList preset_keys(Preset preset, Action action)
{
    Key key = USUAL_KEYS[action];
    if (action < ACTION_RUN && PRESET_MOVES[preset] != NULL)
        key = (unsigned char)PRESET_MOVES[preset][action_direction(action)];
    if (action == ACTION_REST && preset == PRESET_WASD)
        key = 'r';
    if (action == ACTION_SHOVE && preset == PRESET_WASD)
        key = 'f';
    if (action == ACTION_HINT && preset == PRESET_WASD)
        key = 'b';
    return (KeyList){{key}, key != K_NONE};
}

static void bind_if_spare(Settings *settings, Key key, Action action)
{
    if (settings->actions[key] == ACTION_NONE)
        settings->actions[key] = action;
}

/* Whatever else is bound, the arrows and the keypad move, and Shift runs. */
static void bind_spare_keys(Settings *settings)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Action move = ACTION_TO_MOVE(direction);
        const Action run = ACTION_TO_RUN(direction);
        const KeyList *keys = &settings->keys[move];
        bind_if_spare(settings, K_UP + direction, move);
        bind_if_spare(settings, DIGIT_MOVES[direction], move);
        bind_if_spare(settings, K_SHIFT_UP + direction, run);
        for (const Key *key = keys->at; key < keys->at + keys->count; key++)
            if (*key >= 'a' && *key <= 'z')
                bind_if_spare(settings, *key - 'a' + 'A', run);
    }
    bind_if_spare(settings, '5', ACTION_WAIT);
    bind_if_spare(settings, K_CENTRE, ACTION_WAIT);
    bind_if_spare(settings, K_F1, ACTION_HELP);
}

bool bind_keys(Settings *settings, Clash *clash)
{
    for (Key key = 0; key < K_LIMIT; key++)
        settings->actions[key] = ACTION_NONE;
    for (int action = 0; action < ACTION_COUNT; action++) {
        const KeyList *keys = &settings->keys[action];
        for (const Key *key = keys->at; key < keys->at + keys->count; key++) {
            *clash = (Clash){*key, settings->actions[*key], (Action)action};
            if (clash->first != ACTION_NONE && clash->first != clash->second)
                return false;
            settings->actions[*key] = (Action)action;
        }
    }
    bind_spare_keys(settings);
    return true;
}

void bind_free_key(Settings *settings, Action action)
{
    Key key = preset_keys(settings->preset, action).at[0];
    for (const char *next = "fsp"; *next != '\0' && settings->actions[key] != ACTION_NONE; next++)
        key = (unsigned char)*next;
    for (Key next = '~'; next > ' ' && settings->actions[key] != ACTION_NONE; next--)
        key = next;
    if (settings->actions[key] == ACTION_NONE) {
        settings->keys[action] = (KeyList){{key}, 1};
        settings->actions[key] = action;
    }
}

bool settings_arrows_move(const Settings *settings, int count)
{
    bool move = true;
    for (int direction = 0; direction < count; direction++)
        move &= settings->actions[K_UP + direction] == ACTION_TO_MOVE(direction);
    return move;
}

Key settings_key(const Settings *settings, Action action)
{
    if (settings->keys[action].count > 0)
        return settings->keys[action].at[0];
    for (Key key = K_NONE + 1; key < K_LIMIT; key++)
        if (settings->actions[key] == action)
            return key;
    return K_NONE;
}
