/* Each layout's own file defines one of these, and layout.c lists them. */
#pragma once

#include "layout/layout.h"

extern const Layout LAYOUT_STREETS;
extern const Layout LAYOUT_CHAIN;
