/* The eight ways to turn and mirror a set piece. */
#pragma once

#include "content/piece.h"

enum { TURNING_COUNT = 8 };

/* How a piece lies in one turning. Its rectangles are measured from its mouth. */
typedef struct {
    Point drawn_mouth; /* Where that is in the drawing. */
    Point out, aside;  /* A step down the drawing, and one across it. */
    Rect box, whole;   /* Without and with its shell. */
    Rect lair;         /* May be empty. */
} Pose;

Pose pose_of(const Piece *piece, int turning);

/* So many steps out from a point, and so many to the side. */
static inline Point pose_step(const Pose *pose, Point from, int steps, int aside)
{
    return (Point){from.x + steps * pose->out.x + aside * pose->aside.x,
                   from.y + steps * pose->out.y + aside * pose->aside.y};
}

/* Where a cell of the drawing lies, if the mouth is at `mouth`. */
static inline Point pose_point(const Pose *pose, Point mouth, Point p)
{
    return pose_step(pose, mouth, p.y - pose->drawn_mouth.y, p.x - pose->drawn_mouth.x);
}

/* Likewise, one of the pose's rectangles. */
static inline Rect pose_rect(Rect rect, Point mouth)
{
    return (Rect){mouth.x + rect.x, mouth.y + rect.y, rect.w, rect.h};
}
