/* stairwell search */
#include "base/pool.h"
#include "choose.h"
#include "dungeon/query.h"
#include "progress.h"

#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

typedef struct {
    Seed first;
    uint64_t count, limit;
    int jobs;
    Query query;
} Request;

typedef struct {
    const Request *request;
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
           argument_jobs(arguments, &request->jobs, error);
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
    else if (term_takes_id(term->kind))
        printf("=%s", term_id(content, term->kind, term->id));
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

static bool test_seed(const void *plan, void *floor, uint64_t number, FILE *out, Error *error)
{
    (void)error;
    const Request *request = plan;
    Match match;
    if (query_test(&request->query, request->first.value + number, floor, &match))
        fwrite(&match, sizeof match, 1, out);
    return true;
}

static void free_floor(void *floor)
{
    floor_free(floor);
}

static bool wants_more(const Progress *progress)
{
    return progress->request->limit == 0 || progress->found < progress->request->limit;
}

static bool take_matches(void *taker, Batch batch)
{
    Progress *progress = taker;
    const Match *matches = batch.bytes;
    for (size_t i = 0; i < batch.length / sizeof *matches && wants_more(progress); i++) {
        progress_hide(&progress->line);
        print_match(progress->request, &matches[i]);
        progress->found++;
    }
    fflush(stdout);
    progress->tried = batch.done;
    progress_show(&progress->line, "%" PRIu64 " of %" PRIu64 " seeds, %" PRIu64 " found",
                  progress->tried, progress->request->count, progress->found);
    return wants_more(progress) && !interrupted && !ferror(stdout);
}

static Status search_seeds(const Request *request, Error *error)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    Progress progress = {.request = request, .line = progress_begin()};
    const Work work = {.count = request->count,
                       .jobs = request->jobs,
                       .run = test_seed,
                       .plan = request,
                       .workspace_size = sizeof(Floor),
                       .free_workspace = free_floor,
                       .take = take_matches,
                       .taker = &progress};
    pool_run(&work, error);
    progress_hide(&progress.line);

    if (interrupted && wants_more(&progress))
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
    Request request = {
        .first = choice.seed, .count = 1000000, .limit = 10, .query.content = choice.content};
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
               "  ground=ID, piece=ID  it has such ground, or this set piece\n"
               "  twist=ID             it has this twist\n"
               "  house                it has a monster house\n"
               "  rooms=N, walk=N      rooms, or steps to the stairs; also >= and <=\n"
               "A seed must meet every clause. By default a million seeds are tried, from 1.\n",
    .example = "stairwell search 'floor=1-3 item=longsword' 'floor=1 rooms>=6'",
    .run = search_main,
};
