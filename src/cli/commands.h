/* Each command's own file defines one of these, and commands.c lists them. */
#pragma once

#include "arguments.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE } Status;

/* A set of options. */
#define TAKES(option) (UINT32_C(1) << OPTION_##option)

#define TAKES_TERRAIN \
    (TAKES(LAYOUT) | TAKES(SIZE) | TAKES(ROOM_SIZE) | TAKES(SHAPES) | TAKES(LOOPS))
#define TAKES_FLOOR_CHOICE (TAKES(SEED) | TAKES(FLOOR) | TAKES_TERRAIN | TAKES(MAP))

typedef struct {
    const char *name;
    const char *operands; /* As help shows them; empty if it takes none. */
    int max_operands;
    uint32_t options; /* Besides --data and --help, which all take. */
    const char *summary;
    const char *details; /* More lines for its own help; may be NULL. */
    const char *example;
    /* The operands no longer include the command's name. Main prints the error if one is set. */
    Status (*run)(const Arguments *arguments, Error *error);
} Subcommand;

extern const Subcommand PLAIN_COMMAND; /* What runs when no command is named. */
extern const Subcommand NEW_COMMAND;
extern const Subcommand DAILY_COMMAND;
extern const Subcommand RESUME_COMMAND;
extern const Subcommand RETRY_COMMAND;
extern const Subcommand REPLAY_COMMAND;
extern const Subcommand REVIEW_COMMAND;
extern const Subcommand CONFIG_COMMAND;
extern const Subcommand MAP_COMMAND;
extern const Subcommand EXPLAIN_COMMAND;
extern const Subcommand SEARCH_COMMAND;
extern const Subcommand BOT_COMMAND;
extern const Subcommand RUNS_COMMAND;
extern const Subcommand SCORES_COMMAND;

/* All but the plain one, and then NULL. */
extern const Subcommand *const NAMED_COMMANDS[];

extern const char *const MAP_FORMAT_NAMES[];
extern const char *const REPLAY_FORMAT_NAMES[];
extern const char *const SCORE_TABLE_NAMES[];

/* NULL if there is none. */
const Subcommand *subcommand_named(const char *name);

bool subcommand_takes(const Subcommand *command, Option option);
