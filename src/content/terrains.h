/* The keys of floors.ini that say how a floor is dug. [terrain NAME] and [floor N] share them. */
#pragma once

#include "loader.h"

/* For a struct that begins with a Terrain. */
#define TERRAIN_FIELDS                                                                         \
    {KEY(Terrain, size), FIELD_CUSTOM, .parse = parse_floor_size},                             \
        {KEY(Terrain, room_size), FIELD_RANGE, .min = LEAST_ROOM_SIDE, .max = PLAY_MAX_WIDTH}, \
        {KEY(Terrain, shapes), FIELD_NAME, .names = SHAPE_NAMES},                              \
        {KEY(Terrain, loops), FIELD_INT, .min = 0, .max = 999},                                \
        {KEY(Terrain, rooms), FIELD_RANGE, .min = 0, .max = 999},                              \
    {                                                                                          \
        KEY(Terrain, open), FIELD_RANGE, .min = 0, .max = 100                                  \
    }

FieldParser parse_floor_size;

/* Fills a TerrainList from the names of layouts and terrains. */
FieldParser parse_layouts;

/* Opens [terrain `id`], and checks it. */
bool open_terrain(Loader *loader, const char *id, Error *error);
bool is_terrain_open(const Loader *loader);
bool check_terrain(Loader *loader, const Terrain *terrain, Error *error);

/* Lays the keys that the open [floor N] gives over each of its terrains, and checks those. */
bool settle_terrains(Loader *loader, Plan *plan, Error *error);
