/* The first line of a run file: all that is needed to build its floors. */
#pragma once

#include "store/recording.h"

#include <jansson.h>

json_t *header_json(const Choice *choice, RunKind kind);

/* Reads what a list of runs needs. */
bool header_read_brief(const json_t *header, Seed *seed, RunKind *kind, Error *error);

/* Fills the recording's kind, choice and `taken_at`. See recording_read for `data_folder`. */
bool header_read(json_t *header, const char *data_folder, Recording *recording, Error *error);

/* The file of a data folder that is named for all that decides a dungeon's floors. */
Path dungeon_path(const char *folder, const Choice *choice, int dungeon);
