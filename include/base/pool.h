/* Numbered tasks, shared among threads. What they write comes back in the order of their numbers,
 * so the result does not depend on the threads. These work only a little ahead of what has been
 * taken, so memory does not grow with the count. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

enum { MAX_JOBS = 256 };

/* What some tasks in a row wrote. The bytes are aligned for any type. */
typedef struct {
    const void *bytes;
    size_t length;
    uint64_t done; /* How many tasks have been handed over, these included. */
} Batch;

typedef struct {
    uint64_t count;
    int jobs; /* The most threads, the caller's included. */

    /* Runs on any thread. A failure ends the work, once all before it has been taken. */
    bool (*run)(const void *plan, void *workspace, uint64_t number, FILE *out, Error *error);
    const void *plan;

    /* Each thread keeps a workspace from task to task. It starts as zeroes. */
    size_t workspace_size;
    void (*free_workspace)(void *workspace); /* Frees what it points to. May be NULL. */

    /* Runs on the caller's thread, between its tasks. Returns whether it wants more. */
    bool (*take)(void *taker, Batch batch);
    void *taker;
} Work;

/* One for each core. */
int pool_default_jobs(void);

/* Returns when all is taken or no more is wanted. False if a task failed before that.
 * Leaves errno as the last `take` did, so that a failed write keeps its cause. */
bool pool_run(const Work *work, Error *error);
