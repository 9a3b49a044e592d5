/* Looking ahead: what would come of a command, by the real rules, in a game that is imagined from
 * the View and the player's memory. After the command, the careful bot's habits fight on. Effort
 * is counted in turns and all sums are whole, so the answers are the same on every machine. */
#pragma once

#include "pilot/memory.h"
#include "rules/play.h"

typedef struct Lookahead Lookahead;

typedef struct {
    Command at[128];
    int count;
} Candidates;

/* Try number n has the dice `dice` + n, which also guess what is unknown in the pack. Commands are
 * best compared on the same dice. */
typedef struct {
    uint64_t dice;
    int tries;
    int turns; /* A try ends sooner if the fight does. */
} Trial;

/* Sums over the tries. */
typedef struct {
    int tries, survivals;
    int value; /* What was gained, less what was lost or is still to be faced. */
} Prospect;

/* Values are in points. A potion is worth about 200. */
enum { VALUE_OF_LIFE = 3000 };

/* Borrows both, which must not change until the end. The run must not be over. */
Lookahead *lookahead_begin(const View *view, const Memory *memory);
void lookahead_end(Lookahead *ahead);

/* The commands that the rules allow, and that could matter in a fight. */
void lookahead_candidates(const Lookahead *ahead, Candidates *candidates);

/* The command must be one that the rules allow. */
Prospect lookahead_try(Lookahead *ahead, Command command, Trial trial);

/* The expert's choice: `habit`, unless a candidate is clearly better. */
Command lookahead_best(Lookahead *ahead, Command habit);
