/* Seeds: what the player types, and the number that it stands for. */
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { SEED_MAX_BYTES = 255 };

typedef struct {
    uint64_t value;
    char text[SEED_MAX_BYTES + 1]; /* The one spelling of this seed; always safe to print. */
} Seed;

bool seed_parse(const char *text, Seed *seed, Error *error);

Seed seed_from_number(uint64_t value);

/* The seed `offset` places after `first`. Past the largest number comes 0. */
Seed seed_after(const Seed *first, uint64_t offset);

/* Unpredictable, and at most nine digits so that it is easy to pass on. */
Seed seed_fresh(void);
