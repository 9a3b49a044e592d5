/* A floor is a pure function of a dungeon and a depth. */
#pragma once

#include "dungeon/drawing.h"
#include "dungeon/floor.h"

/* What the user asked for in place of the plan. All zeroes follows the plan. */
typedef struct {
    const Layout *layout;
    Size size;
    Range room_size;
    bool has_shapes, has_loops;
    Shape shapes;
    int loops;
    const Drawing *drawing;
} FloorOptions;

typedef struct {
    uint64_t seed;
    const Content *content;
    FloorOptions options;
} Dungeon;

/* How far to build. The second brings the walls and rooms of set pieces, and the ground. After it
 * no wall changes, and nothing moves that was placed. */
typedef enum { STAGE_TERRAIN, STAGE_STAIRS, STAGE_WHOLE } Stage;

/* No floor of a playable size holds more monsters, or more items. */
enum { PLAY_MAX_THINGS = 240 };

bool floor_options_follow_plan(const FloorOptions *options);

/* Whether every layout that these depths may get can meet the options. */
bool dungeon_check(const Dungeon *dungeon, Range depths, Error *error);

/* What a depth is dealt, whatever the options. The built floor loses a twist that does not fit. */
const Terrain *dungeon_terrain(const Dungeon *dungeon, int depth);
TwistId dungeon_twist(const Dungeon *dungeon, int depth);

/* The layout of a depth, without building it. */
const Layout *dungeon_layout(const Dungeon *dungeon, int depth);

/* Whether a depth is one of those that get a monster house, if it has a room fit for one. */
bool dungeon_wants_house(const Dungeon *dungeon, int depth);

/* Writes how often each kind of monster is placed at a depth of this run: 0 for one that lives at
 * other depths, or was not dealt. */
void dungeon_species_weights(const Dungeon *dungeon, int depth, int weights[MAX_SPECIES]);

/* The dungeon must have passed dungeon_check for this depth. */
void dungeon_build(const Dungeon *dungeon, int depth, Stage stage, Observer observer, Floor *floor);

static inline Size dungeon_largest_size(bool for_play)
{
    return for_play ? (Size){PLAY_MAX_WIDTH, PLAY_MAX_HEIGHT} : (Size){MAP_MAX_SIDE, MAP_MAX_SIDE};
}
