/* The results of finished runs, and the fewest turns for each floor. */
#pragma once

#include "store/attempts.h"
#include "store/shelf.h"

#include <jansson.h>

enum { SCORES_FORMAT = 1 };

/* What the hero was at the end. All zeroes in a line of 0.1.0. */
typedef struct {
    int level;
    char weapon[ID_SIZE + 4], armour[ID_SIZE + 4]; /* As in "axe+2"; empty for none. */
    char relics[MAX_RELICS][ID_SIZE];              /* Ids, up to the first that is empty. */
} Build;

typedef struct {
    RunId id;
    RunKind kind;
    Seed seed;
    Ending ending;
    char cause[ID_SIZE]; /* An id, "poison" or "hunger"; empty unless the hero died. */
    int first_depth, depth, turns, points;
    bool assisted;
    char date[sizeof "YYYY-MM-DD"]; /* In UTC. */
    Build build;
} Score;

typedef struct {
    LIST_OF(Score) list; /* In the order of finishing. Free `at`. */
    int bad_lines;
    Error flaw; /* Tells of the bad lines, if there are any. */
} Scores;

/* The fewest turns in which one hero cleared a floor. */
typedef struct {
    int depth, turns;
    char *hero; /* The text of the arrival; NULL from 0.1.0, which did not keep it. */
} Best;

typedef struct {
    LIST_OF(Best) list; /* By depth, and then in the order in which the heroes first cleared it. */
    Seed seed;
    int dungeon; /* Its number. */
    bool custom; /* Not the floors that everyone got from this seed under that number. */
} Bests;

typedef LIST_OF(Bests) BestsList;

bool scores_add(const Score *score);

/* Lines that cannot be read are counted and left alone. */
bool scores_read(Scores *scores, Error *error);

/* Notes that a floor was cleared, and sets `before` to the fewest turns from this arrival until
 * now, or to 0 if this is the first time. A failure sets errno. */
bool bests_add(const Choice *choice, const Arrival *arrival, int turns, int *before);

/* Up to `limit` dungeons, the latest improved first. End with bests_list_free, even after a
 * failure. */
bool bests_list(int limit, BestsList *list, int *left_out, Error *error);

void bests_list_free(BestsList *list);

/* A score as `scores --format json` and the scores file give it. */
json_t *score_json(const Score *score);
