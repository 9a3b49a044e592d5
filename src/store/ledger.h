/* Files of JSON lines that several processes add to. */
#pragma once

#include "base/error.h"

#include <jansson.h>

enum { LEDGER_LIMIT = 64 * 1024 * 1024, LEDGER_LINE_LIMIT = 64 * 1024 };

/* Adds one line, under a lock, and releases the value. */
bool ledger_add(const char *path, json_t *value, bool sync);

/* Calls `visit` for each line that is not empty, with NULL if it is not JSON. A missing file has
 * no lines. */
bool ledger_read(const char *path, void (*visit)(json_t *value, int line, void *context),
                 void *context, Error *error);
