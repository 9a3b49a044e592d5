/* stairwell scores */
#include "store/scores.h"

#include "base/parse.h"
#include "commands.h"
#include "json_line.h"
#include "listing.h"

#include <string.h>

/* The tables of runs are numbered as RunKind is. A bot's runs are never scored. */
enum { TABLE_FLOORS = RUN_CUSTOM + 1, ALL_TABLES };

static const char *const TABLE_NAMES[] = {"real", "daily", "practice", "custom", "floors", NULL};

static const char *const TITLES[] = {"Real runs", "Daily runs", "Practice",
                                     "Runs on changed data or floors",
                                     "Fewest turns to clear a floor (floor: turns)"};

enum { FLOORS_IN_A_ROW = 5 };

/* Of two equal runs, the one that was finished first ranks higher. */
static int best_first(const void *first, const void *second)
{
    const Score *a = *(const Score *const *)first;
    const Score *b = *(const Score *const *)second;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    if (a->turns != b->turns)
        return a->turns < b->turns ? -1 : 1;
    return a < b ? -1 : 1;
}

static void add_score(Table *table, int rank, const Score *score)
{
    table_add(table, "%d", rank);
    table_add(table, "%d", score->points);
    if (score->first_depth > 1)
        table_add(table, "%d-%d", score->first_depth, score->depth);
    else
        table_add(table, "%d", score->depth);
    table_add(table, "%d", score->turns);
    table_add(table, "%s", score->seed.text);
    table_add(table, "%s", score->date);
    table_add(table, "%s%s%s%s",
              score->ending == ENDING_GAVE_UP ? "gave up" : ENDING_NAMES[score->ending],
              score->cause[0] != '\0' ? ": " : "", score->cause,
              score->assisted ? " (assisted)" : "");
}

static void print_title(int table, int *tables_shown)
{
    printf("%s%s\n", (*tables_shown)++ > 0 ? "\n" : "", TITLES[table]);
}

static void print_runs(const Scores *scores, RunKind kind, Listing listing, int *tables_shown)
{
    LIST_OF(const Score *) ranked = {0};
    for (int i = 0; i < scores->list.count; i++)
        if (scores->list.at[i].kind == kind)
            LIST_ADD(&ranked, &scores->list.at[i]);
    if (ranked.count == 0)
        return;
    qsort(ranked.at, (size_t)ranked.count, sizeof *ranked.at, best_first);
    const int count = min_int(ranked.count, listing.limit);
    if (listing.json) {
        for (int i = 0; i < count; i++)
            put_json_line(score_json(ranked.at[i]));
    } else {
        Table table = {.sides = ">>>><<<"};
        table_add_row(&table,
                      (const char *[]){"#", "Score", "Floor", "Turns", "Seed", "Date", "Outcome"});
        for (int i = 0; i < count; i++)
            add_score(&table, i + 1, ranked.at[i]);
        print_title((int)kind, tables_shown);
        table_print(&table);
        listing_print_rest(ranked.count - count);
    }
    free(ranked.at);
}

static void add_bests(Table *table, const Bests *bests)
{
    int cleared = 0;
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        if (bests->turns[depth] == 0)
            continue;
        if (cleared == 0)
            table_add(table, "Seed %s%s", bests->seed.text, bests->custom ? " (changed)" : "");
        else if (cleared % FLOORS_IN_A_ROW == 0)
            table_add(table, "%s", "");
        table_add(table, "%2d: %d", depth, bests->turns[depth]);
        cleared++;
    }
    for (; cleared % FLOORS_IN_A_ROW != 0; cleared++)
        table_add(table, "%s", "");
}

static void print_best_lines(const Bests *bests)
{
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        if (bests->turns[depth] != 0)
            put_json_line(json_pack("{ss si si sb}", "seed", bests->seed.text, "floor", depth,
                                    "turns", bests->turns[depth], "custom", bests->custom));
}

static void print_floors(Listing listing, int *tables_shown)
{
    int left_out = 0;
    BestsList list = bests_list(listing.limit, &left_out);
    Table table = {.sides = "<<<<<<"};
    for (int i = 0; i < list.count; i++) {
        if (listing.json)
            print_best_lines(&list.at[i]);
        else
            add_bests(&table, &list.at[i]);
    }
    if (table.cells.count > 0) {
        print_title(TABLE_FLOORS, tables_shown);
        table_print(&table);
        listing_print_rest(left_out);
    }
    free(list.at);
}

static bool read_table(const Arguments *arguments, int *table, Error *error)
{
    char names[64];
    return arguments->operand_count == 0 ||
           parse_name(arguments->operands[0], TABLE_NAMES, table) ||
           fail(error, "unknown table '%.60s'; the tables are %s", arguments->operands[0],
                list_names(TABLE_NAMES, names, sizeof names));
}

static Status run_scores(const Arguments *arguments, Error *error)
{
    Listing listing;
    int wanted = ALL_TABLES;
    if (!listing_read(arguments, &listing, error) || !read_table(arguments, &wanted, error))
        return STATUS_USAGE;
    Scores scores;
    if (!scores_read(&scores, error))
        return STATUS_FAILED;

    int tables_shown = 0;
    for (int kind = 0; kind < TABLE_FLOORS; kind++)
        if (wanted == kind || wanted == ALL_TABLES)
            print_runs(&scores, (RunKind)kind, listing, &tables_shown);
    /* The lines of one JSON output all have one shape. */
    if (wanted == TABLE_FLOORS || (wanted == ALL_TABLES && !listing.json))
        print_floors(listing, &tables_shown);
    if (!listing.json && tables_shown == 0 && scores.bad_lines == 0)
        printf("No scores %syet. 'stairwell' starts a run.\n", wanted != ALL_TABLES ? "here " : "");
    if (scores.bad_lines > 0)
        fprintf(stderr, "stairwell: %s\n", scores.flaw.text);
    free(scores.list.at);
    return STATUS_OK;
}

const Subcommand SCORES_COMMAND = {
    .name = "scores",
    .operands = "[TABLE]",
    .max_operands = 1,
    .options = TAKES(FORMAT) | TAKES(LIMIT),
    .summary = "Show your best results.",
    .details = "The tables are real, daily, practice, custom (changed data or floors) and floors\n"
               "(the fewest turns for each seed and floor). As json, a line a run, there is no\n"
               "limit unless you give one, and floors comes only when it is named.\n",
    .example = "stairwell scores real --limit 3",
    .run = run_scores,
};
