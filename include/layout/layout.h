/* A layout turns a size and a random stream into walls, rooms and corridors. The border stays
 * wall, and all open cells are joined by orthogonal steps. */
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "base/rng.h"
#include "layout/step.h"
#include "map/map.h"

/* A room has one of the first three. */
typedef enum { SHAPE_RECTANGLE, SHAPE_ROUND, SHAPE_IRREGULAR, SHAPE_MIXED } Shape;

extern const char *const SHAPE_NAMES[];

/* Its cells are those of `box` that have CELL_ROOM. */
typedef struct {
    Rect box;
    Shape shape;
} Room;

typedef LIST_OF(Room) Rooms;

enum { LEAST_ROOM_SIDE = 3, MAX_LOOPS = 1000000 };

typedef struct {
    Size size;
    Range room_size;
    Shape shapes;
    int loops;
} LayoutOptions;

/* What a layout works on. */
typedef struct {
    Map map;
    Rooms *rooms;
    LayoutOptions options;
    Rng *rng;
    Observer observer;
} Site;

typedef struct {
    const char *name;
    /* Digs into solid wall. */
    void (*dig)(Site *site);
    /* Adds what must fit the rooms' final shapes. May be NULL. */
    void (*furnish)(Site *site);
    /* The smallest map for rooms of these sides. */
    Size (*min_size)(Range room_size);
    Range room_size;     /* The default. */
    int least_room_side; /* If that is more than LEAST_ROOM_SIDE. */
} Layout;

int layout_count(void);

const Layout *layout_at(int index);

/* Finds a layout by name; the error lists them all. */
bool layout_find(const char *name, const Layout **layout, Error *error);

/* Whether the layout can meet these options; the error names its minimum. */
bool layout_check(const Layout *layout, const LayoutOptions *options, Error *error);

/* Replaces the site's cells and rooms. Its options must have passed layout_check. */
void layout_build(const Layout *layout, Site *site);
