/* Whether a hero who went on to die could have lived, by doing something else on one turn. */
#pragma once

#include "pilot/lookahead.h"

/* After the command the careful bot plays on. To survive is to live this many turns, or to leave
 * the floor. */
enum { WAY_OUT_TURNS = 40 };

typedef struct {
    Command command;
    int survived, tries; /* Of tries that had no part in picking the command. */
} WayOut;

/* Looks for a command that survives at least three times in four, and more often than the one that
 * was `played`. Adds the tries that it makes to `effort`. */
bool way_out_find(const View *view, const Memory *memory, Command played, WayOut *way, int *effort);

/* Like memory_update, for a hero who must not be surprised: a monster that has gone out of view is
 * taken to be just out of view, for some turns. */
void memory_update_warily(Memory *memory, const View *view);
