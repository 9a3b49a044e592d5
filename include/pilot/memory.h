/* What a player keeps in mind about the present floor, beyond what the View holds. */
#pragma once

#include "view/view.h"

/* How a fight has been going. */
typedef struct {
    int manoeuvres; /* Steps and waits spent on monsters since the last kill or discovery. */
    int best_hp;    /* Since then too. */
    int post_until; /* Having made for a doorway, the hero expects a crowd until this turn. */
} Stance;

typedef struct {
    SeenCreature monster; /* As last seen. A free place has no health. */
    int turn;
} Sighting;

/* All zeroes is an empty mind. */
typedef struct {
    int depth;
    int kills, known_cells; /* When either grows, the hero is getting somewhere. */
    Stance stance;
    int sighting_end;                  /* Places at and past it are free. */
    Sighting sightings[MAX_CREATURES]; /* By id. */
} Memory;

/* Takes in the View of each turn. A sleeper is kept until its place is seen again, and a monster
 * that is awake for a few turns at most. */
void memory_update(Memory *memory, const View *view);
