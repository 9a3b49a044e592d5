/* A run file's bytes in memory. It stores what happened, so going to a turn runs no rule. */
#pragma once

#include "base/places.h"
#include "dungeon/choice.h"
#include "rules/play.h"
#include "view/log.h"

enum {
    RUN_FORMAT = 2,
    RUN_FILE_LIMIT = 128 * 1024 * 1024, /* A won run takes about a hundredth of this. */
    RUN_LINE_LIMIT = 8 * 1024 * 1024,   /* The first holds every data file and patch. */
};

enum { NOT_STATED = -1 };

typedef enum {
    RUN_REAL,
    RUN_DAILY,
    RUN_PRACTICE,
    RUN_CUSTOM, /* From floor 1, but on changed data, terrain options or a drawing. */
    RUN_BOT,
} RunKind;

extern const char *const RUN_KIND_NAMES[];

static inline bool run_kind_counts(RunKind kind)
{
    return kind == RUN_REAL || kind == RUN_DAILY;
}

/* What a line holds: the changes of one turn, or a whole state that reading can start from. */
typedef enum { ENTRY_CHANGE, ENTRY_CHECKPOINT, ENTRY_ARRIVAL } EntryKind;

typedef struct {
    uint32_t offset, length; /* Without the line end. */
    int line;                /* In the file, for messages. */
    EntryKind kind;
} Entry;

typedef enum {
    FLAW_NONE,
    FLAW_DAMAGED,    /* From `damaged_line` on. The entries before it are good. */
    FLAW_EMPTY,      /* Cut before its first whole turn. */
    FLAW_UNREADABLE, /* Not a run file, past a limit, or damaged before its first turn. */
    FLAW_NEWER,
} Flaw;

/* A run's id is its file's name without ".jsonl". */
typedef struct {
    char at[NAME_MAX + 1];
} RunId;

/* How to find a run again: by its id if it is on a shelf, or else by its path. Both may be empty.
 */
typedef struct {
    RunId id;
    Path path;
} RunPlace;

/* All zeroes is empty. End with recording_free, even after a failure. */
typedef struct {
    char name[256]; /* For messages. */
    RunKind kind;
    Choice choice;
    int taken_at;     /* The turns up to this one were copied from another run; or NOT_STATED. */
    int format;       /* Of the file that was read. In memory it is always RUN_FORMAT. */
    int first_format; /* That its first turns were written in. */
    int dungeon;      /* The number that it began under. */
    bool other_data;  /* The data in use is not what the file names. */

    bool is_retry;   /* It is practice from an arrival of another run. */
    RunPlace place;  /* Of its file; until it has one, of the run that it was copied from. */
    RunPlace origin; /* Of a run that it came from, which has more floors. Only an id is stored. */

    char *bytes;
    size_t length, capacity; /* `length` leaves out a torn or damaged end. */
    LIST_OF(Entry) entries;  /* The first is the starting state, and each other one turn. */
    Entry header;
    int first_turn;
    Flaw flaw;
    int damaged_line;

    Game *last; /* The state as of the last entry, once there is a need to know it. */
} Recording;

/* What an entry holds besides the state: what the hero did, and witnessed. */
typedef struct {
    bool has_command;
    Command command;
    Events events;
} RecordedTurn;

/* Starts with no entry. Takes over the choice, and leaves it zeroed. */
void recording_begin(Recording *recording, Choice *choice, RunKind kind);

/* Likewise, with a copy of another recording's choice. */
void recording_begin_like(Recording *recording, const Recording *model, RunKind kind, int taken_at);

/* Adds entries `range` of another recording to one with none. The first must be a whole state. */
void recording_copy(Recording *recording, const Recording *from, Range range);

/* Adds the starting state if `command` is NULL, or else the turn that led to `game`. */
void recording_add(Recording *recording, const Game *game, const Command *command,
                   const Events *events);

/* The same for a turn, in the form of a callback whose context is the Recording. */
void recording_add_turn(void *recording, const Game *game, Command command, const Events *events);

/* Reads and verifies a file. `data_folder`, unless NULL, replaces the file's own data. It succeeds
 * with FLAW_NONE and FLAW_DAMAGED. */
bool recording_read(Recording *recording, int descriptor, const char *name, const char *data_folder,
                    Error *error);

/* Takes `game` from the entry before `index` to that one, and tells `log` of it unless NULL. */
bool recording_step(const Recording *recording, int index, Game *game, RecordedTurn *turn, Log *log,
                    Error *error);

/* Sets `game` to the state at an entry, and `log`, unless NULL, to the messages that led to it. */
bool recording_seek(const Recording *recording, int index, Game *game, Log *log, Error *error);

/* The last arrival on a floor at or before an entry; the first entry if there is none. */
int recording_arrival(const Recording *recording, int index);

/* The floor of an entry, or 0 if its line does not say. */
int recording_depth(const Recording *recording, int index);

/* The entry of the arrival on a floor, or NOT_STATED if the recording has none. */
int recording_find_floor(const Recording *recording, int depth);

/* Fails, and says where, if the file was damaged. */
bool recording_is_whole(const Recording *recording, Error *error);

/* Plays the commands again. The error names the first turn that comes out differently. */
bool recording_check(const Recording *recording, Error *error);

void recording_free(Recording *recording);

/* If so, some of its floors are not what its seed gives today. */
static inline bool recording_is_of_another_dungeon(const Recording *recording)
{
    return recording->dungeon != DUNGEON_NUMBER;
}

static inline int recording_last(const Recording *recording)
{
    return recording->entries.count - 1;
}

static inline int recording_last_turn(const Recording *recording)
{
    return recording->first_turn + recording_last(recording);
}
