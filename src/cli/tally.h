/* How a bot's runs ended, summed up as text. */
#pragma once

#include "dungeon/choice.h"
#include "pilot/bot.h"

/* What is kept of a run. One that got stuck has no ending. */
typedef struct {
    Ending ending;
    int depth, turn;
    Blame death;
    KindId relics[MAX_RELICS]; /* These two are as in Hero. */
    int kills_by[KILL_WAY_COUNT];
} Fate;

/* Each monster and item is a cause of its own, after those that Cause names. */
enum {
    FIRST_SPECIES_CAUSE = CAUSE_COUNT,
    FIRST_KIND_CAUSE = FIRST_SPECIES_CAUSE + MAX_SPECIES,
    FIRST_GROUND_CAUSE = FIRST_KIND_CAUSE + MAX_KINDS,
    ALL_CAUSES = FIRST_GROUND_CAUSE + MAX_GROUNDS,
};

/* Start from all zeroes, and free `win_turns.at`. */
typedef struct {
    int runs, stuck, deaths;
    int reached[LAST_DEPTH + 1], died_on[LAST_DEPTH + 1];
    int died_of[ALL_CAUSES];
    Blame blames[ALL_CAUSES];
    int64_t kills_by[KILL_WAY_COUNT];
    int runs_with[MAX_KINDS], wins_with[MAX_KINDS]; /* By relic. */
    LIST_OF(int) win_turns;
} Tally;

Fate fate_of(const Game *game);

int fate_relic_count(const Fate *fate);

void tally_add(Tally *tally, int first_depth, const Fate *fate);

/* Of one run or more. */
void tally_print(Tally *tally, const Choice *choice, BotStyle style);
