/* The fields that a run file stores. docs/run-file.md describes them. */
#pragma once

#include "parts.h"

extern const Part GAME_PARTS[];
extern const Part COMMAND_PARTS[];
extern const Part EVENT_PARTS[];
