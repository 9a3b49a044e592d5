/* The keys that give a record its abilities, which every data file reads alike.
 *
 * A record may name several, as in `trick = quakes, summons`. A number then serves each that takes
 * it, or is a list with one for each: `power = 200, 3`. */
#pragma once

#include "loader.h"

/* Custom parsers. They write to the loader, and not to the record. */
FieldParser parse_tricks, parse_traits, parse_effects, parse_traps;
FieldParser parse_power, parse_chance, parse_turns, parse_condition;

/* Makes the open section's talents, which must all suit one of `bearers`. `what` names the bearer
 * in messages. Refuses a key that none of them takes, and the lack of one that any needs. */
bool make_talents(Loader *loader, unsigned bearers, const char *what, Talents *talents,
                  Error *error);

/* Whether any of them reads the key `damage`. */
bool talents_take_damage(const Talents *talents);
