/* The screens of a replay, without a terminal. */
#pragma once

#include "canvas.h"
#include "store/recording.h"

enum { FRAME_WIDTH = 80, FRAME_HEIGHT = 24 };

typedef void FrameVisitor(void *context, const Canvas *canvas);

/* Draws each of these entries in turn, and hands it over. */
bool replay_frames(const Recording *recording, Range entries, FrameVisitor *visit, void *context,
                   Error *error);
