/* The command line. */
#pragma once

#include "base/error.h"
#include "base/numbers.h"

#include <stddef.h>

typedef enum {
    OPTION_SEED,
    OPTION_FLOOR,
    OPTION_HERO,
    OPTION_LAYOUT,
    OPTION_SIZE,
    OPTION_ROOM_SIZE,
    OPTION_SHAPES,
    OPTION_LOOPS,
    OPTION_MAP,
    OPTION_COUNT,
    OPTION_BARE,
    OPTION_VIEW,
    OPTION_FORMAT,
    OPTION_JOBS,
    OPTION_LIMIT,
    OPTION_DATE,
    OPTION_TURN,
    OPTION_PRINT,
    OPTION_CHECK,
    OPTION_STYLE,
    OPTION_RECORD,
    OPTION_DATA,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_END,
} Option;

typedef struct {
    const char *name;
    const char *value; /* What the value is called in help; NULL for a flag. */
    const char *help;
} OptionInfo;

extern const OptionInfo OPTIONS[OPTION_END];

typedef struct {
    const char *values[OPTION_END]; /* NULL if not given; empty for a flag. */
    char *const *operands;
    int operand_count;
} Arguments;

bool arguments_parse(int argc, char *argv[], Arguments *arguments, Error *error);

/* These leave the value as it is if the option was not given. */
bool argument_int(const Arguments *arguments, Option option, Range limits, int *value,
                  Error *error);
bool argument_count(const Arguments *arguments, Option option, uint64_t least, uint64_t *value,
                    Error *error);
bool argument_name(const Arguments *arguments, Option option, const char *const *names, int *index,
                   Error *error);

/* --jobs, or else one for each core. */
bool argument_jobs(const Arguments *arguments, int *jobs, Error *error);

/* The values of --format for every command but map. */
extern const char *const TEXT_OR_JSON[];

bool argument_json(const Arguments *arguments, bool *json, Error *error);

/* The first operand, or NULL. */
static inline const char *argument_operand(const Arguments *arguments)
{
    return arguments->operand_count > 0 ? arguments->operands[0] : NULL;
}
