/* The results of finished runs, and the fewest turns for each floor. */
#pragma once

#include "store/shelf.h"

#include <jansson.h>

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
    int bad_lines;
    Error flaw; /* Tells of the bad lines, if there are any. */
} Scores;

/* By depth, the fewest turns in which each floor of a dungeon was cleared; 0 if it never was. */
typedef struct {
    int turns[LAST_DEPTH + 1];
    Seed seed;
    int dungeon; /* Its number. */
    bool custom; /* Not the floors that everyone got from this seed under that number. */
} Bests;

typedef LIST_OF(Bests) BestsList;

bool scores_add(const Score *score);

/* Lines that cannot be read are counted and left alone. */
bool scores_read(Scores *scores, Error *error);

/* Notes that a floor was cleared, and sets `before` to the fewest turns until now, or to 0 if this
 * is the first time. A failure sets errno. */
bool bests_add(const Choice *choice, int depth, int turns, int *before);

/* Up to `limit` dungeons, the latest improved first. Free `at`, even after a failure. */
bool bests_list(int limit, BestsList *list, int *left_out, Error *error);

/* A score as `scores --format json` and the scores file give it. */
json_t *score_json(const Score *score);
