/* Files of JSON lines that several processes add to. */
#pragma once

#include "base/error.h"

#include <jansson.h>

enum { LEDGER_LIMIT = 64 * 1024 * 1024, LEDGER_LINE_LIMIT = 64 * 1024 };

/* Adds one line under a lock, waits for the disk, and releases the value. A failure sets errno and
 * adds nothing. */
bool ledger_add(const char *path, json_t *value);

typedef void LedgerVisitor(json_t *value, int line, void *context);

/* Calls `visit` for each line that is not empty, with NULL if it is not JSON. A missing file has
 * no lines. A failure sets errno too. */
bool ledger_read(const char *path, LedgerVisitor *visit, void *context, Error *error);

/* Likewise for the file's last bytes, whose first line may be cut. */
bool ledger_read_end(const char *path, int bytes, LedgerVisitor *visit, void *context,
                     Error *error);
