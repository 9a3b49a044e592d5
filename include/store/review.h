/* What the expert makes of a recorded run. It is given only the Views that the player had. */
#pragma once

#include "pilot/way_out.h"
#include "store/recording.h"

/* How far back from a death a review looks, at most. */
enum { REVIEW_TURNS = 100 };

typedef struct {
    bool found;
    int turn; /* The latest with a way out, as the status line had it before the command. */
    WayOut way;
    Text advice; /* Such as "reading the scroll of teleportation". */
} Verdict;

typedef struct Recollection Recollection;

/* Goes back from a death a turn at a time, so that its caller can attend to the player between. */
typedef struct {
    const Recording *recording;
    Recollection *moments; /* The last turns, oldest first. */
    int left;              /* Of them, still to be searched. */
    int effort;
    bool done;
    Verdict verdict;
} Review;

/* Borrows the recording, which must end in death, until the review is done. End with review_free.
 */
Review review_of(const Recording *recording);

/* Does a few milliseconds of work. A recording that cannot be read fails, and ends the review. */
bool review_step(Review *review, Error *error);

void review_free(Review *review);

/* The whole sentence, also if nothing was found. */
Text verdict_text(const Verdict *verdict);

/* The rate of a way out in tenths, which are 10 only if every try survived. */
int verdict_tenths(const Verdict *verdict);

/* What the expert would do at an entry where the run is not over, in the words of `advice`. */
bool review_hint(const Recording *recording, int entry, Text *advice, Error *error);
