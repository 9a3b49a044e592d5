/* stairwell runs */
#include "base/text.h"
#include "commands.h"
#include "json_line.h"
#include "listing.h"
#include "store/shelf.h"

/* JSON holds only UTF-8, and a file's name may be anything. */
static json_t *name_json(const char *name)
{
    json_t *json = json_string(name);
    if (json != NULL)
        return json;
    Path plain;
    text_copy(plain.at, sizeof plain.at, name);
    return json_string(plain.at);
}

static void print_line(const ShelvedRun *run, const Path *path, const RunSummary *summary)
{
    put_json_line(json_pack("{so so ss si si ss ss sb}", "id", name_json(run->id), "path",
                            name_json(path->at), "seed", summary->seed.text, "floor",
                            summary->depth, "turns", summary->turn, "outcome",
                            ENDING_NAMES[summary->ending], "kind", RUN_KIND_NAMES[summary->kind],
                            "damaged", summary->flaw != FLAW_NONE));
}

static void add_row(Table *table, const ShelvedRun *run, const RunSummary *summary)
{
    if (table->cells.count == 0)
        table_add_row(table, (const char *[]){"Id", "Kind", "Seed", "Floor", "Turns", "Outcome"});
    table_add(table, "%s", run->id);
    table_add(table, "%s", RUN_KIND_NAMES[summary->kind]);
    table_add(table, "%s", summary->seed.text);
    table_add(table, "%d", summary->depth);
    table_add(table, "%d", summary->turn);
    table_add(table, "%s%s", listing_outcome(summary->ending),
              summary->flaw != FLAW_NONE ? " (damaged)" : "");
}

static Status runs_main(const Arguments *arguments, Error *error)
{
    Listing listing;
    if (!listing_read(arguments, &listing, error))
        return STATUS_USAGE;
    ShelvedRuns runs = shelf_list(SHELF_FINISHED);
    Table table = {.sides = "<<<>><"};
    int finished = 0;
    int listed = 0;
    for (int i = 0; i < runs.count; i++) {
        const ShelvedRun *run = &runs.at[i];
        if (run->shelf == SHELF_FINISHED && finished++ >= listing.limit)
            continue;
        const Path path = shelf_path(run->shelf, run->id);
        RunSummary summary;
        Error flaw;
        /* Finished runs are many, and damage to one can no longer cost a turn. */
        const bool read = (run->shelf == SHELF_FINISHED ? run_summarise : run_summarise_whole)(
            path.at, &summary, &flaw);
        if (summary_has_no_turn(&summary))
            continue;
        listed++;
        if (!read)
            fprintf(stderr, "stairwell: %s\n", flaw.text);
        else if (listing.json)
            print_line(run, &path, &summary);
        else
            add_row(&table, run, &summary);
    }
    table_print(&table);
    if (!listing.json && listed == 0)
        puts("No runs yet. 'stairwell' starts one.");
    if (!listing.json)
        listing_print_rest(finished - listing.limit);
    shelved_runs_free(&runs);
    return STATUS_OK;
}

const Subcommand RUNS_COMMAND = {
    .name = "runs",
    .operands = "",
    .options = TAKES(FORMAT) | TAKES(LIMIT),
    .summary = "List your runs, the latest played first.",
    .details =
        "Every unfinished run is listed, and --limit counts the finished ones. As json, a\n"
        "line a run, there is no limit unless you give one. 'resume' and 'replay' take an id.\n",
    .example = "stairwell runs --format json",
    .run = runs_main,
};
