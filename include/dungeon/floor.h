/* A whole floor: terrain, light, stairs, monsters and items. */
#pragma once

#include "content/content.h"
#include "map/flood.h"

typedef struct {
    SpeciesId species;
    Point at;
    bool asleep;
    Item carried;
} FloorMonster;

typedef struct {
    Item item;
    Point at;
    bool offer; /* At a shrine. */
    int price;  /* In a shop. */
} FloorItem;

/* Cells whose monsters sleep until the hero steps on one: a monster house, or a guard and its
 * treasure. */
typedef struct {
    Rect box;
    bool house;
} FloorLair;

/* Where a set piece lies. */
typedef struct {
    Rect box; /* Of its open cells. */
    PieceId id;
    int turning; /* One of the eight ways to turn and mirror it. */
} FloorPiece;

/* All zeroes is ready for use, and one can be built again and again. End with floor_free. */
typedef struct {
    int depth;
    const Layout *layout; /* NULL for a drawn floor. */
    TwistId twist;        /* May be none. */
    Map map;
    GroundId *ground; /* By cell index. The map has its flags. */
    Rooms rooms;

    Point start, stairs;
    int walk; /* Steps from one to the other. */

    Rect shrine, shop, boss_lair; /* Set aside for them, or empty. */
    GroundId boss_ground;         /* What lies in or around that lair. */

    LIST_OF(FloorMonster) monsters;
    LIST_OF(FloorItem) items;
    LIST_OF(FloorLair) lairs;
    LIST_OF(FloorPiece) pieces;

    /* Working space: the flood from the start, and one for trying things out. */
    Flood flood, trial;
} Floor;

/* Makes it an empty floor of this size, with plain ground and its cells not yet set. */
void floor_reset(Floor *floor, int depth, Size size);

void floor_free(Floor *floor);

/* Lays ground on an open cell, in place of what lay there. */
void floor_set_ground(Floor *floor, const Content *content, Point p, GroundId id);

/* Likewise, a kind of ground as it is found: fresh, or with one of its traps. */
void floor_lay_ground(Floor *floor, const Content *content, Point p, GroundId kind, Rng *rng);

bool floor_has_house(const Floor *floor);

/* The layout's name, or "drawn". */
const char *floor_layout_name(const Floor *floor);
