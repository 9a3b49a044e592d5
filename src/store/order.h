/* The order in which runs were played. The times of files cannot tell it, since a clock can go back
 * and a copy has new ones. So a run adds its id to a ledger whenever it is played and is not the
 * last there. Only the ledger's end is ever read. */
#pragma once

#include "store/shelf.h"

#include <sys/types.h>

/* The last few hundred ids, the latest last. Free `at`. */
typedef LIST_OF(RunId) Order;

Order order_read(void);

/* Makes this run the one played last. `size` is the ledger's after the last call for this id, or
 * -1; while that holds there is nothing to do. A failure sets errno. */
bool order_note(const RunId *id, off_t *size);
