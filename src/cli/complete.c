#include "complete.h"

#include "base/parse.h"
#include "base/text.h"
#include "commands.h"
#include "dungeon/query.h"
#include "listing.h"
#include "pilot/bot.h"
#include "rules/play.h"
#include "store/shelf.h"

#include <stdio.h>
#include <string.h>

/* What the words before the last one have settled. */
typedef struct {
    const Subcommand *command;
    int operands;   /* After the command's name. */
    Option waiting; /* For its value; OPTION_END if none is. */
} Context;

/* Of "--name" or "--name=value"; OPTION_END for any other word. */
static Option option_of(const char *word)
{
    char name[32] = "";
    sscanf(word, "--%31[^=]", name);
    int option = 0;
    while (option < OPTION_END && strcmp(name, OPTIONS[option].name) != 0)
        option++;
    return (Option)option;
}

static Context context_of(char *const *words, int count)
{
    Context context = {&PLAIN_COMMAND, 0, OPTION_END};
    for (int i = 0; i < count; i++) {
        const Option option = option_of(words[i]);
        if (context.waiting != OPTION_END)
            context.waiting = OPTION_END;
        else if (option != OPTION_END && OPTIONS[option].value != NULL)
            context.waiting = strchr(words[i], '=') == NULL ? option : OPTION_END;
        else if (context.command != &PLAIN_COMMAND)
            context.operands += words[i][0] != '-';
        else if (subcommand_named(words[i]) != NULL)
            context.command = subcommand_named(words[i]);
    }
    return context;
}

static void print_names(const char *const *names)
{
    for (; *names != NULL; names++)
        puts(*names);
}

static void print_values(const Subcommand *command, Option option)
{
    if (option == OPTION_MAP || option == OPTION_RECORD)
        puts("files");
    else
        puts(option == OPTION_DATA ? "folders" : "nothing");
    if (option == OPTION_LAYOUT) {
        for (int i = 0; i < layout_count(); i++)
            puts(layout_at(i)->name);
    } else if (option == OPTION_FORMAT) {
        print_names(command == &MAP_COMMAND      ? MAP_FORMAT_NAMES
                    : command == &REPLAY_COMMAND ? REPLAY_FORMAT_NAMES
                                                 : TEXT_OR_JSON);
    } else if (option == OPTION_SHAPES) {
        print_names(SHAPE_NAMES);
    } else if (option == OPTION_STYLE) {
        print_names(STYLE_NAMES);
    }
}

static void print_options(const Subcommand *command)
{
    puts("nothing");
    for (int i = 0; i < OPTION_END; i++)
        if (subcommand_takes(command, (Option)i))
            printf("--%s\t%s\n", OPTIONS[i].name, OPTIONS[i].help);
}

static void print_runs(Shelf last)
{
    ShelvedRuns runs = shelf_list(last);
    for (const ShelvedRun *run = runs.at; run < runs.at + runs.count; run++) {
        const Path path = shelf_path(run->shelf, run->id);
        RunSummary summary;
        Error error;
        if (text_is_plain(run->id) && run_summarise(path.at, &summary, &error))
            printf("%s\t%s, seed %s, floor %d, %s\n", run->id, RUN_KIND_NAMES[summary.kind],
                   summary.seed.text, summary.depth, listing_outcome(summary.ending));
    }
    shelved_runs_free(&runs);
}

static void print_term_values(const Content *content, TermKind kind, bool with_name)
{
    char prefix[16] = "";
    if (with_name)
        snprintf(prefix, sizeof prefix, "%s=", TERM_NAMES[kind]);
    for (int i = 0; kind == TERM_LAYOUT && i < layout_count(); i++)
        printf("%s%s\n", prefix, layout_at(i)->name);
    for (int id = 1; term_takes_id(kind) && term_id(content, kind, id) != NULL; id++)
        if (term_id(content, kind, id)[0] != '\0')
            printf("%s%s\n", prefix, term_id(content, kind, id));
}

/* From the built-in data. Bash splits a term at its '=', and then `before` is the term's name. */
static void print_terms(const char *before)
{
    Error error;
    Content *content = content_load(&(DataTexts){0}, ABILITIES, NULL, &error);
    int named = 0;
    if (parse_name(before, TERM_NAMES, &named) && named != TERM_HOUSE) {
        print_term_values(content, (TermKind)named, false);
    } else {
        puts(TERM_NAMES[TERM_HOUSE]);
        for (int kind = 0; TERM_NAMES[kind] != NULL; kind++)
            print_term_values(content, (TermKind)kind, true);
    }
    free(content);
}

static void print_operands(const Subcommand *command, const char *before)
{
    const bool takes_run = command == &RESUME_COMMAND || command == &RETRY_COMMAND ||
                           command == &REPLAY_COMMAND || command == &REVIEW_COMMAND;
    puts(takes_run ? "files" : "nothing");
    if (takes_run) {
        print_runs(command == &RESUME_COMMAND ? SHELF_PRACTICE : SHELF_FINISHED);
    } else if (command == &SCORES_COMMAND) {
        print_names(SCORE_TABLE_NAMES);
    } else if (command == &SEARCH_COMMAND) {
        print_terms(before);
    } else if (command == &PLAIN_COMMAND) {
        for (const Subcommand *const *named = NAMED_COMMANDS; *named != NULL; named++)
            printf("%s\t%s\n", (*named)->name, (*named)->summary);
    }
}

void print_completions(char *const *words, int count)
{
    const Context context = context_of(words, count - 1);
    const Subcommand *command = context.command;
    const char *word = words[count - 1];
    if (context.waiting != OPTION_END)
        print_values(command, context.waiting);
    else if (word[0] == '-' && strchr(word, '=') != NULL)
        print_values(command, option_of(word));
    else if (word[0] == '-' ||
             (command != &PLAIN_COMMAND && context.operands >= command->max_operands))
        print_options(command);
    else
        print_operands(command, count > 1 ? words[count - 2] : "");
}
