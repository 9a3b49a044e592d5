/* The phrases that an enum picks. */
#pragma once

#include "rules/play.h"
#include "view/text.h"

typedef struct {
    const char *label, *state; /* On its own, and within a sentence. */
    const char *hero_starts, *hero_ends, *monster_starts;
} ConditionWording;

extern const Telling EVENT_WORDING[EVENT_KIND_COUNT];
extern const ConditionWording CONDITION_WORDING[CONDITION_COUNT];
extern const char *const REFUSAL_WORDING[OUTCOME_COUNT];
extern const char *const MOOD_WORDING[];
extern const char *const HUNGER_WORDING[];
extern const char *const DIRECTION_WORDING[DIRECTION_COUNT];

/* By Lore.look - 1. Stored runs hold these numbers, so the order stays. */
extern const char *const POTION_LOOKS[MAX_LOOKS];
extern const Colour POTION_COLOURS[MAX_LOOKS];
extern const char *const SCROLL_LOOKS[MAX_LOOKS];
