/* The results of finished runs, and the fewest turns for each floor. */
#pragma once

#include "store/shelf.h"

enum { SCORES_FORMAT = 1 };

typedef struct {
    RunId id;
    RunKind kind;
    Seed seed;
    Ending ending;
    char cause[ID_SIZE]; /* An id, "poison" or "hunger"; empty unless the hero died. */
    int first_depth, depth, turns, points;
    bool assisted;
    char date[sizeof "YYYY-MM-DD"]; /* In UTC. */
} Score;

typedef struct {
    LIST_OF(Score) list; /* In the order of finishing. Free `at`. */
    int bad_lines, first_bad_line;
} Scores;

/* By depth, the fewest turns in which each floor of a dungeon was cleared; 0 if it never was. */
typedef struct {
    int turns[LAST_DEPTH + 1];
} Bests;

bool scores_add(const Score *score);

/* Lines that cannot be read are counted and left alone. */
bool scores_read(Scores *scores, Error *error);

/* Notes that a floor was cleared. Returns the fewest turns before now, or 0 if this is the first.
 */
int bests_add(const Choice *choice, int depth, int turns);

Bests bests_of(const Choice *choice);

/* The value of a score as `scores --format json` and the scores file give it. Free the text. */
char *score_json(const Score *score);
