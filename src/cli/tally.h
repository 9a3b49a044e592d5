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

typedef struct {
    const char *id; /* A monster, an item and a kind of ground may share one. */
    int deaths;
} Killer;

/* Start from all zeroes, and end with tally_free. */
typedef struct {
    int runs, stuck, deaths;
    int reached[LAST_DEPTH + 1], died_on[LAST_DEPTH + 1];
    LIST_OF(Killer) killers;
    int64_t kills_by[KILL_WAY_COUNT];
    int runs_with[MAX_KINDS], wins_with[MAX_KINDS]; /* By relic. */
    LIST_OF(int) win_turns;
} Tally;

Fate fate_of(const Game *game);

int fate_relic_count(const Fate *fate);

void tally_add(Tally *tally, const Choice *choice, const Fate *fate);

/* Of one run or more. */
void tally_print(Tally *tally, const Choice *choice, BotStyle style);

void tally_free(Tally *tally);
