/* stairwell search */
#include "dungeon/search.h"

#include "choose.h"
#include "progress.h"

#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    Seed first;
    uint64_t count, limit;
    int jobs;
    Query query;
} Request;

typedef struct {
    uint64_t tried, found;
    ProgressLine line;
} Progress;

static atomic_bool interrupted;

static void interrupt(int number)
{
    (void)number;
    interrupted = true;
}

static bool read_request(const Arguments *arguments, Request *request, Error *error)
{
    if (arguments->operand_count == 0)
        return fail(error, "search needs a clause, such as 'floor=1 rooms>=6'; see 'stairwell "
                           "search --help'");
    for (int i = 0; i < arguments->operand_count; i++)
        if (!query_add(&request->query, arguments->operands[i], error))
            return false;
    return argument_count(arguments, OPTION_COUNT, 1, &request->count, error) &&
           argument_count(arguments, OPTION_LIMIT, 0, &request->limit, error) &&
           argument_int(arguments, OPTION_JOBS, (Range){1, MAX_JOBS}, &request->jobs, error);
}

static bool check_possible(const Arguments *arguments, const Query *query, Error *error)
{
    for (int i = 0; i < query->clause_count; i++)
        if (query->clauses[i].depths == 0)
            return fail(error, "no seed matches: no depth can have all of '%.200s'",
                        arguments->operands[i]);
    return true;
}

/* The term as the floor meets it. */
static void print_term(const Content *content, const Term *term, Finding finding)
{
    if (term->kind == TERM_FLOOR)
        return;
    printf(" %s", TERM_NAMES[term->kind]);
    if (term->kind == TERM_LAYOUT)
        printf("=%s", term->layout->name);
    else if (term->kind == TERM_MONSTER)
        printf("=%s", content->species[term->species].id);
    else if (term->kind == TERM_ITEM)
        printf("=%s", content->kinds[term->item].id);
    else if (term->kind != TERM_HOUSE)
        printf("=%d", term->kind == TERM_ROOMS ? finding.rooms : finding.walk);
}

static void print_match(const Request *request, const Match *match)
{
    const Query *query = &request->query;
    const Seed seed = seed_after(&request->first, match->seed - request->first.value);
    printf("%s", seed.text);
    for (int i = 0; i < query->clause_count; i++) {
        printf("%sfloor %d", i == 0 ? "  " : "; ", match->findings[i].depth);
        for (int j = 0; j < query->clauses[i].term_count; j++)
            print_term(query->content, &query->clauses[i].terms[j], match->findings[i]);
    }
    putchar('\n');
}

static bool wants_more(const Request *request, const Progress *progress)
{
    return request->limit == 0 || progress->found < request->limit;
}

static void print_matches(const Request *request, Search *search, Progress *progress)
{
    while (wants_more(request, progress) && !interrupted && !ferror(stdout)) {
        progress_show(&progress->line, "%" PRIu64 " of %" PRIu64 " seeds, %" PRIu64 " found",
                      progress->tried, request->count, progress->found);
        const Batch *batch = search_next(search);
        if (batch == NULL)
            break;
        for (int i = 0; i < batch->matches.count && wants_more(request, progress); i++) {
            progress_hide(&progress->line);
            print_match(request, &batch->matches.at[i]);
            progress->found++;
        }
        fflush(stdout);
        progress->tried = batch->tried;
    }
    progress_hide(&progress->line);
}

static Status search_seeds(const Request *request, Error *error)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    Search *search =
        search_start(&request->query, request->first.value, request->count, request->jobs, error);
    if (search == NULL)
        return STATUS_FAILED;
    Progress progress = {.line = progress_begin()};
    print_matches(request, search, &progress);
    search_end(search);

    if (interrupted && wants_more(request, &progress))
        fprintf(stderr, "%sStopped after %" PRIu64 " seeds; go on with --seed %" PRIu64 "\n",
                progress.line.on_terminal ? "\r" : "", progress.tried,
                request->first.value + progress.tried);
    else if (progress.found == 0)
        error_set(error, "no seed matches among %" PRIu64 " from %s; try a larger --count",
                  request->count, request->first.text);
    return progress.found > 0 ? STATUS_OK : STATUS_FAILED;
}

static Status search_main(const Arguments *arguments, Error *error)
{
    Choice choice = {.seed = seed_from_number(1)};
    Status status = choose(arguments, false, &choice, error);
    Request request = {.first = choice.seed,
                       .count = 1000000,
                       .limit = 10,
                       .jobs = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_JOBS),
                       .query.content = choice.content};
    if (status == STATUS_OK && !read_request(arguments, &request, error))
        status = STATUS_USAGE;
    if (status == STATUS_OK)
        status = check_possible(arguments, &request.query, error) ? search_seeds(&request, error)
                                                                  : STATUS_FAILED;
    choice_free(&choice);
    return status;
}

const Subcommand SEARCH_COMMAND = {
    .name = "search",
    .operands = "CLAUSE...",
    .max_operands = INT_MAX,
    .options = TAKES(SEED) | TAKES(COUNT) | TAKES(JOBS) | TAKES(LIMIT),
    .summary = "Find seeds.",
    .details = "A clause is one argument, of terms that a single floor must all meet:\n"
               "  floor=N, floor=A-B   which floors may meet it (all)\n"
               "  layout=NAME          the floor has this layout\n"
               "  monster=ID, item=ID  it holds one of these\n"
               "  house                it has a monster house\n"
               "  rooms=N, walk=N      rooms, or steps to the stairs; also >= and <=\n"
               "A seed must meet every clause. By default a million seeds are tried, from 1.\n",
    .example = "stairwell search 'floor=1-3 item=longsword' 'floor=1 rooms>=6'",
    .run = search_main,
};
