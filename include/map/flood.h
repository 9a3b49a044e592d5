/* Walking distances, by the rule of map_can_step. */
#pragma once

#include "map/map.h"

enum { UNREACHED = -1 };

/* Borrows two arrays with an element for each cell of the map. */
typedef struct {
    int32_t *steps; /* By cell index: steps from the origin, or UNREACHED. */
    int32_t *order; /* The indexes of the cells reached, nearest first. */
    int count;      /* How many were reached. */
} Flood;

/* All zeroes floods everything that can be walked to. */
typedef struct {
    Cell avoid;        /* Cells with any of these flags are not entered. */
    bool flies;        /* Whether cells with no footing are. */
    Point goal;        /* Ends the flood, and is entered whatever it holds; 0,0 for none. */
    const bool *goals; /* By cell index: those that end it if they are entered. May be NULL. */
    int max_steps;     /* 0 for no limit. */
} FloodRules;

/* Floods from an open cell. Returns the index of the goal that ended it, or UNREACHED. */
int flood_from(Flood *flood, const Map *map, Point origin, FloodRules rules);

/* The first step of a shortest walk from `origin` to a cell that its flood reached. */
Point flood_first_step(const Flood *flood, const Map *map, Point origin, Point to);

/* A neighbour of `at` that is a step nearer to the flood's origin, and clear of `avoid`; or `at`
 * itself, which must not be the origin. The map may have changed since the flood. */
Point flood_step_back(const Flood *flood, const Map *map, Point at, Cell avoid);

/* Whether such steps lead all the way back. It tries only one way, so there may yet be another. */
bool flood_leads_back(const Flood *flood, const Map *map, Point from, Cell avoid);

/* Floods a map of a playable size and finds the first step toward the nearest goal, which is
 * `origin` if that is one. Returns the length of the walk, or UNREACHED. */
int flood_path(const Map *map, Point origin, FloodRules rules, Point *step);
