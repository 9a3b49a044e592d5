#include "pose.h"

enum { TURN_MIRROR = 1, TURN_FLIP = 2, TURN_SIDEWAYS = 4 };

static Point turned(Point step, int turning)
{
    const int x = (turning & TURN_MIRROR) != 0 ? -step.x : step.x;
    const int y = (turning & TURN_FLIP) != 0 ? -step.y : step.y;
    return (turning & TURN_SIDEWAYS) != 0 ? (Point){y, x} : (Point){x, y};
}

static Rect turned_part(const Pose *pose, Rect part)
{
    const Point mouth = {0, 0};
    const Point first = {part.x, part.y};
    const Point last = {part.x + part.w - 1, part.y + part.h - 1};
    return rect_spanning(pose_point(pose, mouth, first), pose_point(pose, mouth, last));
}

Pose pose_of(const Piece *piece, int turning)
{
    Pose pose = {.drawn_mouth = piece->mouth,
                 .out = turned((Point){0, 1}, turning),
                 .aside = turned((Point){1, 0}, turning)};
    pose.box = turned_part(&pose, piece->body);
    pose.whole = turned_part(&pose, piece_bounds(piece));
    if (piece->lair.w > 0)
        pose.lair = turned_part(&pose, piece->lair);
    return pose;
}
