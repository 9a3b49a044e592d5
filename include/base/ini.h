/* INI text as people type it, on top of inih. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *section; /* Lower case; empty before the first header. */
    const char *key;     /* Lower case. */
    const char *value;   /* Plain text, never empty, without its quotes or a comment. */
    int line;
    int section_line; /* Where the header stands; 0 before the first. */
} IniEntry;

typedef struct {
    /* On failure it says only what is wrong. The reader adds the file and entry->line, which
     * the visitor may change to blame an earlier line. */
    bool (*accept)(void *context, IniEntry *entry, Error *error);
    void *context;
    bool allow_empty_sections;
    /* Keys whose values are sentences, in which "#1" and ";)" start no comment. Ends with NULL;
     * may be NULL. */
    const char *const *prose_keys;
    /* As in 0.1.0, a quote runs to the next of its kind even within a word, or else to the end. */
    bool plain_quotes;
} IniVisitor;

/* Visits each entry in order, and stops at the first error. `name` is for messages. */
bool ini_read(const char *name, const char *text, IniVisitor visitor, Error *error);
