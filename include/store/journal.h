/* Keeps a file in step with a growing recording, and holds the kernel's lock on it. */
#pragma once

#include "store/shelf.h"

typedef struct {
    Path path; /* Empty until there is a file. */
    RunId id;  /* Until there is a file, the id to try first. */
    Shelf shelf;
    bool shelved;     /* False for a file that the user named elsewhere, which stays where it is. */
    int lock, writer; /* Descriptors, or -1. */
    size_t written;
    int trouble; /* The errno of the last attempt to write; 0 if it succeeded. */
} Journal;

/* Touches no file. An empty `id` gets one from the clock. */
void journal_begin(Journal *journal, Shelf shelf, const char *id);

/* Locks a file, which journal->lock can then read. Fails if another process is playing it. */
bool journal_open(Journal *journal, const char *path, Error *error);

/* Writes what the file lacks, and with `sync` waits for the disk. After a failure, a later call
 * takes up where it left off. */
bool journal_save(Journal *journal, const Recording *recording, bool sync);

/* Moves the file to the finished runs. */
void journal_retire(Journal *journal);

void journal_close(Journal *journal);
