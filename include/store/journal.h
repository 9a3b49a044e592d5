/* Keeps a file in step with a growing recording, and holds the kernel's lock on it. */
#pragma once

#include "store/shelf.h"

#include <sys/types.h>

typedef struct {
    Path path;      /* Empty until there is a file. */
    RunId id;       /* Until there is a file, the id to try first. */
    Shelf shelf;    /* NO_SHELF for a file that the user named elsewhere, which stays there. */
    int descriptor; /* Or -1. It both locks and writes, since NFS locks no other kind. */
    bool writing;   /* Whether it has begun to. */
    bool new_name;  /* The folder has yet to be synced. */
    /* The file is of an older format. It stands for the first `written` bytes of the recording,
     * and is replaced whole once there are more. */
    bool outdated;
    size_t written, synced;
    off_t order_size; /* See order_note. */
    int trouble;      /* The errno of the last attempt to save; 0 if it succeeded. */
} Journal;

/* Touches no file. An empty `id` gets one from the clock. */
void journal_begin(Journal *journal, Shelf shelf, const char *id);

/* Locks a file, which journal->descriptor can then read. Fails if another process is playing it. */
bool journal_open(Journal *journal, const char *path, Error *error);

/* Writes what the file lacks, and with `sync` waits for the disk. After a failure, a later call
 * takes up where it left off. */
bool journal_save(Journal *journal, const Recording *recording, bool sync);

/* Moves a shelved file, to the first of id, id-2, ... that no other has. A failure sets errno. */
bool journal_move(Journal *journal, Shelf shelf, RunId id);

static inline RunPlace journal_place(const Journal *journal)
{
    return journal->shelf != NO_SHELF ? (RunPlace){.id = journal->id}
                                      : (RunPlace){.path = journal->path};
}

void journal_close(Journal *journal);
