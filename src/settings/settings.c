/* Reading and writing config.ini. */
#include "base/field.h"
#include "base/file.h"
#include "base/ini.h"
#include "base/parse.h"
#include "base/places.h"
#include "bindings.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

static const char *const THEME_NAMES[] = {"dark", "light", "colour-blind", "none", NULL};
static const char *const PRESET_NAMES[] = {"vi", "wasd", "arrows", NULL};

static bool parse_theme(void *context, const char *text, void *theme, Error *error)
{
    (void)context;
    char names[64];
    return parse_name(strcasecmp(text, "color-blind") == 0 ? "colour-blind" : text, THEME_NAMES,
                      theme) ||
           fail(error, "unknown theme '%s'; use one of %s", text,
                list_names(THEME_NAMES, names, sizeof names));
}

static const Field DISPLAY_FIELDS[] = {
    {KEY(Settings, theme), .type = FIELD_CUSTOM, .parse = parse_theme},
    {KEY(Settings, unicode), .type = FIELD_SWITCH},
    {KEY(Settings, mouse), .type = FIELD_SWITCH},
    {KEY(Settings, animation), .type = FIELD_SWITCH},
    {KEY(Settings, describe), .type = FIELD_SWITCH},
    {KEY(Settings, hints), .type = FIELD_SWITCH},
    {0},
};

static bool add_key(KeyList *keys, const char *word, Error *error)
{
    const Key key = key_parse(word);
    if (key == K_NONE)
        return fail(error,
                    "'%s' is not a key; use an ASCII character, a name such as Tab, Up, F2, Ctrl-P "
                    "or comma, or none",
                    word);
    if (key == K_ESCAPE || key == CONTROL_KEY('C') || key == CONTROL_KEY('\\') ||
        key == CONTROL_KEY('L') || key == CONTROL_KEY('Z'))
        return fail(
            error,
            "%s cannot be bound: Esc backs out, Ctrl-C and Ctrl-\\ leave, Ctrl-L redraws and "
            "Ctrl-Z suspends",
            word);
    if (keys->count == MAX_KEYS_AN_ACTION)
        return fail(error, "an action can have at most %d keys", MAX_KEYS_AN_ACTION);
    keys->at[keys->count++] = key;
    return true;
}

/* A key may be quoted, as in "x", ",", "Tab". Returns the length with the quotes, or 0. */
static int quoted_length(const char *text)
{
    const bool opens = (text[0] == '"' || text[0] == '\'') && text[1] != '\0';
    const char *end = opens ? strchr(text + 2, text[0]) : NULL;
    return end != NULL ? (int)(end - text) + 1 : 0;
}

/* Spaces or commas part the keys. A bare comma is a key only when it is the whole value. */
static bool parse_keys(void *context, const char *text, void *value, Error *error)
{
    (void)context;
    KeyList *keys = value;
    *keys = (KeyList){0};
    if (strcasecmp(text, "none") == 0)
        return true;
    if (strcmp(text, ",") == 0)
        return add_key(keys, text, error);
    for (const char *rest = text;;) {
        char word[32];
        const int quotes = quoted_length(rest) > 0;
        const int length = quotes ? quoted_length(rest) : (int)strcspn(rest, " ,");
        if (length == 0)
            return fail(error, "'%s' has a stray comma; write the word comma for that key", text);
        snprintf(word, sizeof word, "%.*s", length - 2 * quotes, rest + quotes);
        if (!add_key(keys, word, error))
            return false;
        rest += length;
        if (*rest == '\0')
            return true;
        rest += strspn(rest, " ");
        rest += *rest == ',';
        rest += strspn(rest, " ");
    }
}

typedef struct {
    Record display, keys;
    Field key_fields[ACTION_COUNT + 2]; /* The actions, the preset and the end. */
} Reader;

static_assert(ACTION_COUNT + 1 <= MAX_FIELDS, "a Record has a line for each key of [keys]");

static bool accept_entry(void *context, IniEntry *entry, Error *error)
{
    Reader *reader = context;
    if (strcmp(entry->section, "display") == 0)
        return record_set(&reader->display, entry->key, entry->value, entry->line, NULL, error);
    if (strcmp(entry->section, "keys") == 0)
        return record_set(&reader->keys, entry->key, entry->value, entry->line, NULL, error);
    if (entry->section_line == 0)
        return fail(error, "'%s' needs a [display] or [keys] line above it", entry->key);
    entry->line = entry->section_line;
    return fail(error, "unknown section [%s]; the sections are [display] and [keys]",
                entry->section);
}

bool settings_parse(const char *name, const char *text, Settings *settings, Error *error)
{
    *settings = (Settings){.mouse = true, .animation = true, .hints = true};
    Reader reader = {.display = {.fields = DISPLAY_FIELDS, .values = settings},
                     .keys = {.fields = reader.key_fields, .values = settings}};
    for (size_t action = 0; action < ACTION_COUNT; action++)
        reader.key_fields[action] =
            (Field){.key = ACTION_NAMES[action],
                    .offset = offsetof(Settings, keys) + action * sizeof(KeyList),
                    .type = FIELD_CUSTOM,
                    .parse = parse_keys};
    reader.key_fields[ACTION_COUNT] =
        (Field){KEY(Settings, preset), .type = FIELD_NAME, .names = PRESET_NAMES};
    if (!ini_read(name, text, (IniVisitor){accept_entry, &reader, true, NULL, false}, error))
        return false;

    const int *lines = reader.keys.lines;
    /* A file from before the shove and the hint may have given their keys other jobs, which stand.
     */
    for (int action = 0; action < ACTION_COUNT; action++)
        if (lines[action] == 0 && action != ACTION_SHOVE && action != ACTION_HINT)
            settings->keys[action] = preset_keys(settings->preset, (Action)action);
    Clash clash;
    if (bind_keys(settings, &clash)) {
        if (lines[ACTION_SHOVE] == 0)
            bind_free_key(settings, ACTION_SHOVE);
        if (lines[ACTION_HINT] == 0)
            bind_free_key(settings, ACTION_HINT);
        return true;
    }
    const KeyLabel key = key_label(clash.key);
    const Action earlier = lines[clash.first] < lines[clash.second] ? clash.first : clash.second;
    return fail(error, "%s:%d: '%s' is the key of both %s and %s; give %s another key, or none",
                name, max_int(lines[clash.first], lines[clash.second]), key.at,
                ACTION_NAMES[clash.first], ACTION_NAMES[clash.second], ACTION_NAMES[earlier]);
}

Settings settings_default(void)
{
    Settings settings;
    Error error;
    settings_parse("", "", &settings, &error);
    return settings;
}

bool settings_load(Settings *settings, Error *error)
{
    const Path path = config_path();
    if (file_is_missing(path.at)) {
        *settings = settings_default();
        return true;
    }
    char *text = file_read_text(path.at, SETTINGS_FILE_LIMIT, error);
    const bool good = text != NULL && settings_parse(path.at, text, settings, error);
    free(text);
    return good;
}

bool colour_is_refused(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return no_colour != NULL && no_colour[0] != '\0';
}

static void write_switch(FILE *file, const char *about, const char *key, bool value)
{
    fprintf(file, "; %s\n%s = %s\n", about, key, value ? "yes" : "no");
}

/* What follows the preset is a comment, so that changing the preset is all that it takes. */
static void write_keys(FILE *file, const Settings *settings, Action action)
{
    const KeyList *keys = &settings->keys[action];
    const KeyList usual = preset_keys(settings->preset, action);
    fprintf(file, "%s%s =%s", memcmp(keys, &usual, sizeof usual) == 0 ? "; " : "",
            ACTION_NAMES[action], keys->count == 0 ? " none" : "");
    for (int i = 0; i < keys->count; i++) {
        const KeyLabel name = key_spelling(keys->at[i]);
        fprintf(file, " %s", name.at);
    }
    fputc('\n', file);
}

void settings_write(const Settings *settings, FILE *file)
{
    fprintf(file,
            "; Stairwell reads this from ~/.config/stairwell/config.ini, or from under "
            "$XDG_CONFIG_HOME.\n\n"
            "[display]\n"
            "; dark, light, colour-blind or none. NO_COLOR in the environment means none.\n"
            "theme = %s\n",
            THEME_NAMES[settings->theme]);
    write_switch(file, "Draw walls and bars with Unicode blocks.", "unicode", settings->unicode);
    write_switch(file,
                 "Take clicks and the wheel. Most terminals still select text with Shift held.",
                 "mouse", settings->mouse);
    write_switch(file, "Show missiles, blasts and long walks as they happen.", "animation",
                 settings->animation);
    write_switch(file, "Say what is around after each move, for screen readers.", "describe",
                 settings->describe);
    write_switch(file, "Explain each kind of thing when it is first seen.", "hints",
                 settings->hints);
    fprintf(
        file,
        "\n[keys]\n"
        "; vi (hjklyubn), wasd (qezc are the diagonals, r rests, f shoves) or arrows (no letter "
        "moves).\n"
        "preset = %s\n\n"
        "; To change an action's keys, remove the ';' and list them: characters, none, or names\n"
        "; such as Tab, Space, Enter, Up, PgUp, Shift-Up, F2, Ctrl-P, comma, semicolon and hash.\n"
        "; Unless they are given another job, arrows, digits, Home, End, PgUp and PgDn also move,\n"
        "; 5 waits, and a moving key with Shift runs.\n",
        PRESET_NAMES[settings->preset]);
    for (int action = 0; action < ACTION_COUNT; action++)
        write_keys(file, settings, (Action)action);
}
