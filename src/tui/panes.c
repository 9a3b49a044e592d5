#include "panes.h"

#include "map/map.h"

enum {
    LEAST_MESSAGE_ROWS = 2,
    MOST_MESSAGE_ROWS = 10,
    BOTTOM_ROWS = 2,
    LEAST_SIDEBAR = 20,
    MOST_SIDEBAR = 34,
    MARGIN_ROWS = 2, /* Round the floor, both sides together. */
    MARGIN_COLUMNS = 16,
};

/* Smaller floors get the room of a usual one, so the frame keeps its size down the stairs. */
static Size room_for(Size floor)
{
    return (Size){max_int(floor.width, SCREEN_MAP_WIDTH), max_int(floor.height, SCREEN_MAP_HEIGHT)};
}

Size frame_for(Size screen, Size floor)
{
    const Size room = room_for(floor);
    return (Size){
        min_int(screen.width, room.width + MARGIN_COLUMNS + MOST_SIDEBAR),
        min_int(screen.height, room.height + MARGIN_ROWS + MOST_MESSAGE_ROWS + BOTTOM_ROWS)};
}

Panes panes_for(Size frame, Size floor)
{
    const Size room = room_for(floor);
    const int status_row = frame.height - BOTTOM_ROWS;
    const int message_rows = clamp(status_row - room.height, LEAST_MESSAGE_ROWS, MOST_MESSAGE_ROWS);
    const int sidebar = frame.width < SCREEN_MAP_WIDTH + LEAST_SIDEBAR
                            ? 0
                            : clamp(frame.width - room.width, LEAST_SIDEBAR, MOST_SIDEBAR);
    const Rect map = {0, message_rows, frame.width - sidebar, status_row - message_rows};
    /* Messages that have rows to spare give the sidebar their corner. */
    const bool tall = message_rows > 2 * LEAST_MESSAGE_ROWS;
    const int sidebar_top = tall ? 0 : map.y;
    return (Panes){.messages = {0, 0, tall ? map.w - (sidebar > 0) : frame.width, message_rows},
                   .map = map,
                   .sidebar = {map.w, sidebar_top, sidebar, status_row - sidebar_top},
                   .status = {0, status_row, frame.width, 1},
                   .keys = {0, status_row + 1, frame.width, 1}};
}

/* Along one axis. */
static int follow(int corner, int window, int length, int focus)
{
    if (length <= window)
        return (length - window) / 2;
    const int margin = (window - 1) / 3;
    if (focus < corner + margin || focus >= corner + window - margin)
        corner = focus - window / 2;
    return clamp(corner, 0, length - window);
}

void camera_follow(Camera *camera, Rect pane, Size floor, Point focus)
{
    camera->pane = pane;
    camera->corner.x = follow(camera->corner.x, pane.w, floor.width, focus.x);
    camera->corner.y = follow(camera->corner.y, pane.h, floor.height, focus.y);
}

Rect camera_cells(const Camera *camera, Size floor)
{
    return (Rect){max_int(0, camera->corner.x), max_int(0, camera->corner.y),
                  min_int(floor.width, camera->pane.w), min_int(floor.height, camera->pane.h)};
}
