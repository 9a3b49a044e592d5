/* Testing many seeds on several threads. Matches come in the order of their seeds, and the
 * threads work only a little ahead of the reader, so memory does not grow with the count. */
#pragma once

#include "dungeon/query.h"

enum { MAX_JOBS = 256 };

typedef struct Search Search;

typedef struct {
    LIST_OF(Match) matches;
    uint64_t tried; /* How many seeds have been handed over, these included. */
} Batch;

/* Starts on `count` seeds from `first`; after the largest comes 0. Borrows the query. Returns NULL
 * if no thread can be started. */
Search *search_start(const Query *query, uint64_t first, uint64_t count, int jobs, Error *error);

/* The next seeds' matches, valid until the next call, or NULL after the last. It waits a tenth of
 * a second at most, and then gives an empty batch, so that the caller can attend to the user. */
const Batch *search_next(Search *search);

/* Stops the threads, wherever they are, and frees the search. */
void search_end(Search *search);
