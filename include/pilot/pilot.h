/* The pilot turns an errand into one command after another. It knows only the View, and gives
 * no command that it foresees harm from. */
#pragma once

#include "rules/play.h"
#include "view/view.h"

typedef enum { ERRAND_EXPLORE, ERRAND_TRAVEL, ERRAND_RUN, ERRAND_REST, ERRAND_FIGHT } ErrandKind;

typedef struct {
    ErrandKind kind;
    Point destination;   /* For travel. */
    Direction direction; /* For a run. */
} Errand;

typedef enum {
    STOP_NONE,
    STOP_DONE, /* It arrived, the way out is found, or the run or the blow is over. */
    STOP_MONSTER,
    STOP_BLOCKED,
    STOP_HURT,
    STOP_HUNGRY,
    STOP_UNWELL,
    STOP_EXPLORED,
    STOP_ONLY_LAIR_LEFT,
    STOP_RESTED,
    STOP_NO_WAY,
    STOP_NO_FOE,
    STOP_MARKED,
    STOP_LAIR,
    STOP_HAZARD,
    STOP_ONLY_HAZARD_LEFT,
    STOP_BACKLASH,
    STOP_DYING,   /* Of poison or hunger. */
    STOP_NO_ROOM, /* For the thing underfoot. */
    STOP_SHRINE,
    STOP_SHOP,
    STOP_COUNT,
} Stop;

typedef struct {
    Point corner;
    bool noticed;
} NoticedLair;

/* All zeroes is ready for use. Keep one for the whole run: it remembers the sleepers and the things
 * that it has already stopped for. */
typedef struct {
    Errand errand;
    int steps;
    int hp;
    Hunger hunger;
    int arrival_turn; /* Of the floor that `noticed` is for. */
    bool noticed[MAX_CREATURES], noticed_shrine, noticed_shop;
    NoticedLair lairs[MAX_LAIRS];
    bool seeks_way_out; /* The errand began with the prize held, and the way out unknown. */
    bool visited[PLAY_MAX_CELLS]; /* By cell index: where the hero stood on what did not fit. */
    bool was_empty[PACK_SLOTS];   /* Before the last command. */
    SpeciesId culprit;            /* Of the last stop that was for a monster, */
    Point obstacle;               /* or for a cell. */
} Pilot;

void pilot_begin(Pilot *pilot, const View *view, Errand errand);

/* Gives the next command and STOP_NONE, or says why the errand ends. Every errand does end. */
Stop pilot_next(Pilot *pilot, const View *view, Command *command);
