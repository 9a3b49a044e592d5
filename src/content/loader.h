/* Loading one data file as a list of records. */
#pragma once

#include "base/field.h"
#include "content/content.h"

typedef struct Loader Loader;

/* What is particular to one file. Errors say only what is wrong: the loader adds the file and
 * Loader.line, which a function may change to blame another line. */
typedef struct {
    /* Points loader->record at the struct for a section, with its defaults set. */
    bool (*open)(Loader *loader, const char *section, Error *error);
    /* Checks the keys of that section against each other. */
    bool (*close)(Loader *loader, Error *error);
    /* Checks the file as a whole. May be NULL. */
    bool (*finish)(Loader *loader, Error *error);
} FileFormat;

typedef struct {
    int at[MAX_TALENTS];
    int count;
    int takers; /* How many abilities have been given one. */
} Numbers;

/* What the open section has said of its abilities; see talents.h. */
typedef struct {
    const char *key; /* That named them. */
    const Ability *abilities[MAX_TALENTS];
    int count;
    Numbers power, chance, turns;
    Condition condition;
    SpeciesId summons;
} TalentKeys;

enum { LEGEND_SIZE = 96 };

/* What the open section has said of its set piece. */
typedef struct {
    char id[ID_SIZE];
    char rows[MAX_PIECE_HEIGHT][MAX_PIECE_WIDTH + 1];
    char legend[MAX_LETTERS][LEGEND_SIZE];
    Range floors;
    bool lair, dealt;
} PieceKeys;

/* The words of a list. There is room for all that a line can hold. */
typedef struct {
    char text[256];
    char *at[128];
    int count;
} Words;

/* Custom field parsers get this as their context. */
struct Loader {
    Content *content;
    const FileFormat *format;
    bool is_builtin;
    bool is_format_1; /* See DataTexts. */
    Record record;
    TalentKeys talent_keys;
    PieceKeys piece_keys;
    int line, section_line; /* Those of a patch are negative. */
    /* If a patch gives the open section its abilities, the list that it had; or NULL. */
    const char *former_abilities;
    bool is_reclassed; /* A patch gives the open section its class. */
    int idle_line;     /* See shed_key. */
    /* By species: the line that named it while no section had defined it. */
    int wanted_lines[MAX_SPECIES];
};

extern const FileFormat MONSTERS_FORMAT;
extern const FileFormat ITEMS_FORMAT;
extern const FileFormat GROUND_FORMAT;
extern const FileFormat FLOORS_FORMAT;
extern const FileFormat PIECES_FORMAT;

typedef struct {
    const char *name; /* For messages. */
    const char *text;
} Source;

/* Starts from the first four members of the loader. The patch's text may be NULL. */
bool load_file(Loader loader, Source base, Source patch, Error *error);

/* Whether the open section is patched, and has this key from the file beneath. */
bool is_inherited(const Loader *loader, const char *key);

/* If the key is inherited, returns true. The caller must then fail, with no message, and the file
 * is loaded again without that key. */
bool shed_key(Loader *loader, const char *key);

/* `what` names the words in the message for more than `limit` of them. */
bool split_list(const char *text, const char *what, int limit, Words *words, Error *error);

/* Whether the screen needs the glyph for something other than ground or a monster. */
bool glyph_is_reserved(char glyph);

/* Checks that `text` can serve as an id, and copies it. */
bool read_id(const char *text, char id[ID_SIZE], Error *error);

/* Fails unless the open section sets `key`, which `reason` makes necessary. */
bool need_key(const Loader *loader, const char *key, const char *reason, Error *error);

/* Blames the line of `key` in the open section. */
void blame_key(Loader *loader, const char *key);

/* Fails if the key `is_idle` and the open section sets it. `why` ends the message. */
bool refuse_idle_key(Loader *loader, const char *key, bool is_idle, const char *why, Error *error);
