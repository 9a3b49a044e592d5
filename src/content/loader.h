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
    /* Checks the file as a whole. */
    bool (*finish)(Loader *loader, Error *error);
} FileFormat;

/* Custom field parsers get this as their context. */
struct Loader {
    Content *content;
    const FileFormat *format;
    Record record;
    int line, section_line;
    /* By species: the line that named it while no section had defined it. */
    int wanted_lines[MAX_SPECIES];
};

extern const FileFormat MONSTERS_FORMAT;
extern const FileFormat ITEMS_FORMAT;
extern const FileFormat FLOORS_FORMAT;

bool load_file(Content *content, const FileFormat *format, const char *name, const char *text,
               Error *error);

/* Checks that `text` can serve as an id, and copies it. */
bool read_id(const char *text, char id[ID_SIZE], Error *error);

/* Fails unless the open section sets `key`, which `reason` makes necessary. */
bool need_key(const Loader *loader, const char *key, const char *reason, Error *error);

/* Blames the line of `key` in the open section. */
void blame_key(Loader *loader, const char *key);
