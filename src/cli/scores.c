/* stairwell scores */
#include "store/scores.h"

#include "base/parse.h"
#include "base/text.h"
#include "commands.h"
#include "json_line.h"
#include "listing.h"

#include <assert.h>
#include <string.h>

/* The tables of runs are numbered as RunKind is. A bot's runs are never scored. */
enum { TABLE_FLOORS = RUN_CUSTOM + 1, ALL_TABLES };

const char *const SCORE_TABLE_NAMES[] = {"real", "daily", "practice", "custom", "floors", NULL};

static const char *const TITLES[] = {"Real runs", "Daily runs", "Practice",
                                     "Runs on changed data or floors",
                                     "Fewest turns to clear a floor (floor: turns)"};

static_assert(RUN_REAL == 0 && RUN_DAILY == 1 && RUN_PRACTICE == 2 && RUN_CUSTOM == 3,
              "the names and titles are in the order of RunKind");

enum { FLOORS_IN_A_ROW = 5, RELICS_IN_A_ROW = 5 };

/* Of two equal runs, the earlier ranks higher. */
static int best_first(const void *first, const void *second)
{
    const Score *a = first;
    const Score *b = second;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    if (a->turns != b->turns)
        return a->turns < b->turns ? -1 : 1;
    const int by_date = strcmp(a->date, b->date);
    return by_date != 0 ? by_date : strcmp(a->id.at, b->id.at);
}

/* In rows of its own under the outcome, so that the table still fits a terminal. */
static void add_build(Table *table, const Build *build)
{
    char text[RELICS_IN_A_ROW * (ID_SIZE + 2)];
    snprintf(text, sizeof text, "level %d", build->level);
    if (build->weapon[0] != '\0')
        text_list_add(text, sizeof text, build->weapon);
    if (build->armour[0] != '\0')
        text_list_add(text, sizeof text, build->armour);
    table_add_row(table, (const char *[]){"", "", "", "", "", "", text});
    for (int i = 0; i < MAX_RELICS && build->relics[i][0] != '\0';) {
        text[0] = '\0';
        do
            text_list_add(text, sizeof text, build->relics[i++]);
        while (i % RELICS_IN_A_ROW != 0 && i < MAX_RELICS && build->relics[i][0] != '\0');
        table_add_row(table, (const char *[]){"", "", "", "", "", "", text});
    }
}

static void add_score(Table *table, int rank, const Score *score)
{
    if (rank == 1)
        table_add_row(table,
                      (const char *[]){"#", "Score", "Floor", "Turns", "Seed", "Date", "Outcome"});
    table_add(table, "%d", rank);
    table_add(table, "%d", score->points);
    if (score->first_depth > 1)
        table_add(table, "%d-%d", score->first_depth, score->depth);
    else
        table_add(table, "%d", score->depth);
    table_add(table, "%d", score->turns);
    table_add(table, "%s", score->seed.text);
    table_add(table, "%s", score->date);
    table_add(table, "%s%s%s%s", listing_outcome(score->ending),
              score->cause[0] != '\0' ? ": " : "", score->cause,
              score->assisted ? " (assisted)" : "");
    if (score->build.level > 0)
        add_build(table, &score->build);
}

static void print_table(Table *table, int number, int left_out, int *tables_shown)
{
    if (table->cells.count == 0)
        return;
    printf("%s%s\n", (*tables_shown)++ > 0 ? "\n" : "", TITLES[number]);
    table_print(table);
    listing_print_rest(left_out);
}

static void print_runs(const Scores *scores, RunKind kind, Listing listing, int *tables_shown)
{
    Table table = {.sides = ">>>><<<"};
    int rank = 0;
    for (int i = 0; i < scores->list.count; i++) {
        const Score *score = &scores->list.at[i];
        if (score->kind != kind || ++rank > listing.limit)
            continue;
        if (listing.json)
            put_json_line(score_json(score));
        else
            add_score(&table, rank, score);
    }
    print_table(&table, (int)kind, rank - listing.limit, tables_shown);
}

static Text dungeon_name(const Bests *bests)
{
    char dungeon[32] = "";
    if (bests->dungeon != DUNGEON_NUMBER)
        snprintf(dungeon, sizeof dungeon, " (dungeon %d)", bests->dungeon);
    Text name;
    snprintf(name.at, sizeof name.at, "Seed %s%s%s", bests->seed.text, dungeon,
             bests->custom ? " (changed)" : "");
    return name;
}

/* The place past the bests of one floor, given that of the first. */
static int floor_end(const Bests *bests, int first)
{
    int end = first;
    while (end < bests->list.count && bests->list.at[end].depth == bests->list.at[first].depth)
        end++;
    return end;
}

/* Of each floor, the best of any hero. */
static void add_bests(Table *table, const Bests *bests)
{
    const Text name = dungeon_name(bests);
    int floors = 0;
    for (int first = 0; first < bests->list.count; first = floor_end(bests, first), floors++) {
        int fewest = INT_MAX;
        for (int i = first; i < floor_end(bests, first); i++)
            fewest = min_int(fewest, bests->list.at[i].turns);
        if (floors % FLOORS_IN_A_ROW == 0)
            table_add(table, "%s", floors == 0 ? name.at : "");
        table_add(table, "%2d: %d", bests->list.at[first].depth, fewest);
    }
    for (; floors % FLOORS_IN_A_ROW != 0; floors++)
        table_add(table, "%s", "");
}

/* For each floor that more than one has cleared. */
static void print_heroes(const Bests *bests)
{
    const Text name = dungeon_name(bests);
    for (int first = 0, end = 0; first < bests->list.count; first = end) {
        end = floor_end(bests, first);
        if (end == first + 1)
            continue;
        printf("\n%s, floor %d, by hero\n", name.at, bests->list.at[first].depth);
        for (const Best *best = &bests->list.at[first]; best < bests->list.at + end; best++) {
            HeroText hero;
            text_copy(hero.at, sizeof hero.at, best->hero != NULL ? best->hero : "(not kept)");
            printf("%6d  %s\n", best->turns, hero.at);
        }
    }
}

static void print_best_lines(const Bests *bests)
{
    /* To scripts it says that these are not the floors that the seed gives today. */
    const bool custom = bests->custom || bests->dungeon != DUNGEON_NUMBER;
    for (int i = 0; i < bests->list.count; i++) {
        const Best *best = &bests->list.at[i];
        put_json_line(json_pack("{ss si si sb si ss?}", "seed", bests->seed.text, "floor",
                                best->depth, "turns", best->turns, "custom", custom, "dungeon",
                                bests->dungeon, "hero", best->hero));
    }
}

static bool print_floors(Listing listing, bool by_hero, int *tables_shown, Error *error)
{
    int left_out = 0;
    BestsList list;
    const bool read = bests_list(listing.limit, &list, &left_out, error);
    Table table = {.sides = "<<<<<<"};
    for (int i = 0; i < list.count; i++) {
        if (listing.json)
            print_best_lines(&list.at[i]);
        else
            add_bests(&table, &list.at[i]);
    }
    print_table(&table, TABLE_FLOORS, left_out, tables_shown);
    for (int i = 0; by_hero && !listing.json && i < list.count; i++)
        print_heroes(&list.at[i]);
    bests_list_free(&list);
    return read;
}

static bool read_table(const Arguments *arguments, int *table, Error *error)
{
    char names[64];
    return arguments->operand_count == 0 ||
           parse_name(arguments->operands[0], SCORE_TABLE_NAMES, table) ||
           fail(error, "unknown table '%.60s'; the tables are %s", arguments->operands[0],
                list_names(SCORE_TABLE_NAMES, names, sizeof names));
}

static Status scores_main(const Arguments *arguments, Error *error)
{
    Listing listing;
    int wanted = ALL_TABLES;
    if (!listing_read(arguments, &listing, error) || !read_table(arguments, &wanted, error))
        return STATUS_USAGE;
    Scores scores;
    if (!scores_read(&scores, error))
        return STATUS_FAILED;

    if (scores.list.count > 1)
        qsort(scores.list.at, (size_t)scores.list.count, sizeof(Score), best_first);
    int tables_shown = 0;
    for (int kind = 0; kind < TABLE_FLOORS; kind++)
        if (wanted == kind || wanted == ALL_TABLES)
            print_runs(&scores, (RunKind)kind, listing, &tables_shown);
    /* The lines of one JSON output all have one shape. */
    const bool with_floors = wanted == TABLE_FLOORS || (wanted == ALL_TABLES && !listing.json);
    const bool good =
        !with_floors || print_floors(listing, wanted == TABLE_FLOORS, &tables_shown, error);
    if (good && !listing.json && tables_shown == 0 && scores.bad_lines == 0)
        printf("No scores %syet. 'stairwell' starts a run.\n", wanted != ALL_TABLES ? "here " : "");
    if (scores.bad_lines > 0)
        fprintf(stderr, "stairwell: %s\n", scores.flaw.text);
    free(scores.list.at);
    return good ? STATUS_OK : STATUS_FAILED;
}

const Subcommand SCORES_COMMAND = {
    .name = "scores",
    .operands = "[TABLE]",
    .max_operands = 1,
    .options = TAKES(FORMAT) | TAKES(LIMIT),
    .summary = "Show your best results.",
    .details = "The tables are real, daily, practice, custom (changed data or floors) and floors\n"
               "(the fewest turns for each seed, floor and hero). As json, a line a run, there\n"
               "is no limit unless you give one, and floors comes only when it is named.\n",
    .example = "stairwell scores real --limit 3",
    .run = scores_main,
};
