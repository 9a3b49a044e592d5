#include "base/text.h"
#include "commands.h"
#include "complete.h"
#include "content/content.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static void print_help(const Subcommand *command)
{
    const bool is_default = command == &PLAIN_COMMAND;
    printf("Usage: stairwell %s [OPTION]...%s%s\n%s\n", is_default ? "[COMMAND]" : command->name,
           command->operands[0] != '\0' ? " " : "", command->operands, command->summary);
    if (command->details != NULL)
        printf("\n%s", command->details);
    if (is_default) {
        printf("\nCommands, each with its own --help:\n");
        for (const Subcommand *const *named = NAMED_COMMANDS; *named != NULL; named++)
            printf("  %-8s %s\n", (*named)->name, (*named)->summary);
    }
    printf("\nOptions:\n");
    for (int i = 0; i < OPTION_END; i++) {
        const OptionInfo *option = &OPTIONS[i];
        if (subcommand_takes(command, (Option)i))
            printf("  --%s %-*s %s\n", option->name, 17 - (int)strlen(option->name),
                   option->value != NULL ? option->value : "", option->help);
    }
    printf("\nExample:\n  %s\n", command->example);
}

/* Takes the command's name from the operands. */
static const Subcommand *find_command(Arguments *arguments, Error *error)
{
    if (arguments->operand_count == 0)
        return &PLAIN_COMMAND;
    const char *name = *arguments->operands++;
    arguments->operand_count--;
    if (strcmp(name, "help") == 0) {
        arguments->values[OPTION_HELP] = "";
        return find_command(arguments, error);
    }
    const Subcommand *command = subcommand_named(name);
    if (command != NULL)
        return command;
    char known[256] = "";
    for (const Subcommand *const *named = NAMED_COMMANDS; *named != NULL; named++)
        text_list_add(known, sizeof known, (*named)->name);
    error_set(error, "unknown command '%.60s'; the commands are %s", name, known);
    return NULL;
}

static bool check_usage(const Subcommand *command, const Arguments *arguments, Error *error)
{
    char name[32];
    snprintf(name, sizeof name, "stairwell%s%s", command->name[0] != '\0' ? " " : "",
             command->name);
    for (int i = 0; i < OPTION_END; i++)
        if (arguments->values[i] != NULL && !subcommand_takes(command, (Option)i))
            return fail(error, "--%s is not an option of %s; see '%s --help'", OPTIONS[i].name,
                        command->name[0] != '\0' ? command->name : "the game itself", name);
    if (arguments->operand_count > command->max_operands)
        return fail(error, "unexpected argument '%.60s'; see '%s --help'",
                    arguments->operands[command->max_operands], name);
    return true;
}

static Status dispatch(int argc, char *argv[], Error *error)
{
    if (argc > 2 && strcmp(argv[1], "--complete") == 0) {
        print_completions(argv + 2, argc - 2);
        return STATUS_OK;
    }
    Arguments arguments;
    if (!arguments_parse(argc, argv, &arguments, error))
        return STATUS_USAGE;
    const Subcommand *command = find_command(&arguments, error);
    if (command == NULL)
        return STATUS_USAGE;
    if (arguments.values[OPTION_HELP] != NULL) {
        print_help(command);
        return STATUS_OK;
    }
    if (arguments.values[OPTION_VERSION] != NULL) {
        printf("stairwell %s (dungeon %d)\n", VERSION, DUNGEON_NUMBER);
        return STATUS_OK;
    }
    return check_usage(command, &arguments, error) ? command->run(&arguments, error) : STATUS_USAGE;
}

int main(int argc, char *argv[])
{
    text_init();
    signal(SIGPIPE, SIG_DFL); /* A closed pipe ends the program quietly, whatever the parent set. */
    signal(SIGXFSZ, SIG_IGN); /* A limit on file size is a failed write like any other. */

    Error error = {""};
    Status status = dispatch(argc, argv, &error);
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK && error.text[0] != '\0')
        fprintf(stderr, "stairwell: %s\n", error.text);
    return (int)status;
}
