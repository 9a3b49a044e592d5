/* How each play of a floor went, kept so that those from the same arrival can be compared. */
#pragma once

#include "rules/hero_text.h"
#include "store/recording.h"

/* To fall is to leave by any way but the stairs. */
typedef enum { ATTEMPT_DIED, ATTEMPT_CLEARED, ATTEMPT_FELL } AttemptResult;

/* From an arrival until the floor was left or lost. */
typedef struct {
    AttemptResult result;
    int turns, health_lost, kills, things_used;
} Attempt;

/* The earliest first. Free `at`. */
typedef LIST_OF(Attempt) Attempts;

/* What tells one arrival of a dungeon from another. */
typedef struct {
    int depth;
    HeroText hero;
} Arrival;

/* The play that follows an arrival's entry. False if it was given up, has not ended or cannot be
 * read. */
bool attempt_measure(const Recording *recording, int entry, Arrival *arrival, Attempt *attempt);

/* Stores an attempt, and sets `all` to those from its arrival, which end with this one even after
 * a failure. A failure sets errno. */
bool attempts_add(const Recording *recording, const Arrival *arrival, Attempt attempt,
                  Attempts *all);

/* Stores the play that follows an entry unless it is there already. It may be a friend's, the
 * bot's, or from 0.1.0. */
void attempts_adopt(const Recording *recording, int entry);
