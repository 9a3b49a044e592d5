/* Each layout's own file defines one of these, and layout.c lists them. */
#pragma once

#include "layout/layout.h"

extern const Layout LAYOUT_STREETS;
extern const Layout LAYOUT_CHAIN;
extern const Layout LAYOUT_BSP;
extern const Layout LAYOUT_GRID;
extern const Layout LAYOUT_HALL;
extern const Layout LAYOUT_SUITE;
extern const Layout LAYOUT_MAZE;
extern const Layout LAYOUT_CAVE;
