/* Run files of format 1, which 0.1.0 wrote. Such a file is rewritten in memory as it is read, so
 * that nothing else meets an old line. */
#pragma once

#include "store/recording.h"

/* Rewrites the entries of a recording whose header has been read. */
void format_1_upgrade(Recording *recording);

/* Blurs what format 1 stored in another way, so that two games can be compared. */
void format_1_blur(Game *game, const Content *content);
