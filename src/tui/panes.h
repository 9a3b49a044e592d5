/* Where things go on a screen, and which part of a floor is in the window. */
#pragma once

#include "base/geometry.h"

typedef struct {
    Rect messages, map;
    Rect sidebar; /* No width on a narrow screen. */
    Rect status, keys;
} Panes;

/* How much of a screen is drawn on. */
Size frame_for(Size screen, Size floor);

Panes panes_for(Size frame, Size floor);

/* All zeroes is ready for use. */
typedef struct {
    Rect pane;
    Point corner; /* The cell at the top left of the pane; off the floor if the floor is smaller. */
} Camera;

/* Scrolls only when the focus nears an edge, and then puts it in the middle. */
void camera_follow(Camera *camera, Rect pane, Size floor, Point focus);

/* The cells of the floor that are in the window. */
Rect camera_cells(const Camera *camera, Size floor);

static inline Point camera_to_screen(const Camera *camera, Point cell)
{
    return (Point){cell.x - camera->corner.x + camera->pane.x,
                   cell.y - camera->corner.y + camera->pane.y};
}

static inline Point camera_to_cell(const Camera *camera, Point screen)
{
    return (Point){screen.x + camera->corner.x - camera->pane.x,
                   screen.y + camera->corner.y - camera->pane.y};
}
