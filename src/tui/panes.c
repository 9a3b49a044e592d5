#include "panes.h"

#include "map/map.h"

enum {
    LEAST_MESSAGE_ROWS = 2,
    MOST_MESSAGE_ROWS = 12,
    BOTTOM_ROWS = 2,
    LEAST_SIDEBAR = 20,
    MOST_SIDEBAR = 32
};

Panes panes_for(Size screen, Size floor)
{
    const int spare_rows = screen.height - BOTTOM_ROWS - max_int(floor.height, SCREEN_MAP_HEIGHT);
    const int message_rows = clamp(spare_rows, LEAST_MESSAGE_ROWS, MOST_MESSAGE_ROWS);
    const int spare_columns = screen.width - max_int(floor.width, SCREEN_MAP_WIDTH);
    const int sidebar = screen.width < SCREEN_MAP_WIDTH + LEAST_SIDEBAR
                            ? 0
                            : clamp(spare_columns, LEAST_SIDEBAR, MOST_SIDEBAR);
    const int status_row = screen.height - BOTTOM_ROWS;
    const Rect map = {0, message_rows, screen.width - sidebar, status_row - message_rows};
    return (Panes){.messages = {0, 0, screen.width, message_rows},
                   .map = map,
                   .sidebar = {map.w, map.y, sidebar, map.h},
                   .status = {0, status_row, screen.width, 1},
                   .keys = {0, status_row + 1, screen.width, 1}};
}

/* Along one axis. Floors up to the `usual` length all start in one place. */
static int follow(int corner, int window, int length, int usual, int focus)
{
    if (length <= window)
        return min_int(0, (max_int(length, usual) - window) / 2);
    const int margin = (window - 1) / 3;
    if (focus < corner + margin || focus >= corner + window - margin)
        corner = focus - window / 2;
    return clamp(corner, 0, length - window);
}

void camera_follow(Camera *camera, Rect pane, Size floor, Point focus)
{
    camera->pane = pane;
    camera->corner.x = follow(camera->corner.x, pane.w, floor.width, SCREEN_MAP_WIDTH, focus.x);
    camera->corner.y = follow(camera->corner.y, pane.h, floor.height, SCREEN_MAP_HEIGHT, focus.y);
}

Rect camera_cells(const Camera *camera, Size floor)
{
    return (Rect){max_int(0, camera->corner.x), max_int(0, camera->corner.y),
                  min_int(floor.width, camera->pane.w), min_int(floor.height, camera->pane.h)};
}
