#include "commands.h"

#include <assert.h>
#include <string.h>

static_assert(OPTION_END <= 32, "a set of options has a bit for each");

const Subcommand *const NAMED_COMMANDS[] = {&NEW_COMMAND,     &DAILY_COMMAND,
                                            &RESUME_COMMAND,  &RETRY_COMMAND,
                                            &REPLAY_COMMAND,  &REVIEW_COMMAND,
                                            &RUNS_COMMAND,    &SCORES_COMMAND,
                                            &CONFIG_COMMAND,  &MAP_COMMAND,
                                            &EXPLAIN_COMMAND, &SEARCH_COMMAND,
                                            &BOT_COMMAND,     NULL};

const Subcommand *subcommand_named(const char *name)
{
    const Subcommand *const *command = NAMED_COMMANDS;
    while (*command != NULL && strcmp(name, (*command)->name) != 0)
        command++;
    return *command;
}

bool subcommand_takes(const Subcommand *command, Option option)
{
    return ((command->options | TAKES(DATA) | TAKES(HELP)) >> option & 1) != 0;
}
