/* stairwell bot */
#include "pilot/bot.h"

#include "choose.h"
#include "json_line.h"
#include "progress.h"
#include "store/shelf.h"

#include <string.h>

/* Each monster and item is a cause of its own, after those that Cause names. */
enum {
    FIRST_SPECIES_CAUSE = CAUSE_COUNT,
    FIRST_KIND_CAUSE = FIRST_SPECIES_CAUSE + MAX_SPECIES,
    ALL_CAUSES = FIRST_KIND_CAUSE + MAX_KINDS,
};

enum { MAX_RUNS = 10000000, BAR_WIDTH = 30 };

typedef struct {
    const Choice *choice;
    int count;
    BotStyle style;
    bool json;
    const char *record; /* The file to keep the run in, or NULL. */
} Request;

typedef struct {
    int runs, stuck, deaths;
    int reached[LAST_DEPTH + 1], died_on[LAST_DEPTH + 1];
    int died_of[ALL_CAUSES];
    Blame blames[ALL_CAUSES];
    LIST_OF(int) win_turns;
} Tally;

static int cause_number(Blame blame)
{
    if (blame.cause == CAUSE_MONSTER)
        return FIRST_SPECIES_CAUSE + blame.species;
    return blame.cause == CAUSE_ITEM ? FIRST_KIND_CAUSE + blame.kind : (int)blame.cause;
}

static void print_run(const Content *content, const Seed *seed, const Game *game)
{
    const char *outcome = game->ending == ENDING_NONE ? "stuck" : ENDING_NAMES[game->ending];
    const char *cause = game->ending == ENDING_DIED ? blame_id(game->death, content) : NULL;
    put_json_line(json_pack("{ss ss si si ss?}", "seed", seed->text, "outcome", outcome, "floor",
                            game->depth, "turns", game->turn, "cause", cause));
}

static void count_run(Tally *tally, int first_depth, const Game *game)
{
    tally->runs++;
    for (int depth = first_depth; depth <= game->depth; depth++)
        tally->reached[depth]++;
    if (game->ending == ENDING_WON) {
        LIST_ADD(&tally->win_turns, game->turn);
    } else if (game->ending == ENDING_DIED) {
        tally->deaths++;
        tally->died_on[game->depth]++;
        tally->died_of[cause_number(game->death)]++;
        tally->blames[cause_number(game->death)] = game->death;
    } else {
        tally->stuck++;
    }
}

static double percent(int part, int whole)
{
    return 100.0 * part / whole;
}

static int place_of_most(const int *counts, int length)
{
    int best = 0;
    for (int i = 1; i < length; i++)
        if (counts[i] > counts[best])
            best = i;
    return best;
}

/* Ends a row of a chart. */
static void print_deaths(int deaths, int most, int all)
{
    printf("  %6d  %5.1f%%%s", deaths, percent(deaths, max_int(1, all)), deaths > 0 ? "  " : "");
    for (int i = 0; i < divide_up(BAR_WIDTH * deaths, max_int(1, most)); i++)
        putchar('#');
    putchar('\n');
}

static void print_floors(const Tally *tally)
{
    const int most = tally->died_on[place_of_most(tally->died_on, LAST_DEPTH + 1)];
    printf("\nFloor  Reached  Survived  Deaths   Share\n");
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        const int reached = tally->reached[depth];
        if (reached == 0)
            continue;
        printf("%5d  %7d  %7.1f%%", depth, reached,
               percent(reached - tally->died_on[depth], reached));
        print_deaths(tally->died_on[depth], most, tally->deaths);
    }
}

static void print_causes(const Content *content, const Tally *tally)
{
    int left[ALL_CAUSES];
    memcpy(left, tally->died_of, sizeof left);
    int cause = place_of_most(left, ALL_CAUSES);
    const int most = left[cause];
    printf("\n%-24s  Deaths   Share\n", "Cause");
    for (; left[cause] > 0; cause = place_of_most(left, ALL_CAUSES)) {
        printf("%-24s", blame_id(tally->blames[cause], content));
        print_deaths(left[cause], most, tally->deaths);
        left[cause] = 0;
    }
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_summary(const Request *request, Tally *tally)
{
    const int wins = tally->win_turns.count;
    printf("%d %s run%s from seed %s: %d won (%.1f%%), %d died, %d stuck\n", tally->runs,
           STYLE_NAMES[request->style], tally->runs == 1 ? "" : "s", request->choice->seed.text,
           wins, percent(wins, tally->runs), tally->deaths, tally->stuck);
    int median_depth = LAST_DEPTH;
    while (2 * tally->reached[median_depth] < tally->runs)
        median_depth--;
    printf("The median run reaches floor %d.", median_depth);
    if (wins > 0) {
        qsort(tally->win_turns.at, (size_t)wins, sizeof(int), compare_ints);
        printf(" The median win takes %d turns.", tally->win_turns.at[wins / 2]);
    }
    putchar('\n');
    print_floors(tally);
    if (tally->deaths > 0)
        print_causes(request->choice->content, tally);
}

static void record_turn(void *recording, const Game *game, Command command, const Events *events)
{
    recording_add(recording, game, &command, events);
}

static bool play_seed(const Request *request, const Seed *seed, Game *game, Recording *recording,
                      Error *error)
{
    Dungeon dungeon = choice_dungeon(request->choice);
    dungeon.seed = seed->value;
    Events events;
    game_start(game, &dungeon, request->choice->depth, &events);
    if (request->record == NULL) {
        bot_play(game, &dungeon, request->style, (Spectator){0});
        return true;
    }
    recording_add(recording, game, NULL, &events);
    bot_play(game, &dungeon, request->style, (Spectator){record_turn, recording});
    return run_file_write(request->record, recording, error);
}

static bool play_seeds(const Request *request, Recording *recording, Error *error)
{
    const Choice *choice = request->choice;
    Game *game = allocate(1, sizeof *game);
    Tally tally = {0};
    ProgressLine progress = progress_begin();
    bool good = true;
    while (tally.runs < request->count && !ferror(stdout)) {
        const Seed seed = seed_after(&choice->seed, (uint64_t)tally.runs);
        good = play_seed(request, &seed, game, recording, error);
        if (!good)
            break;
        count_run(&tally, choice->depth, game);
        if (request->json) {
            progress_hide(&progress);
            print_run(choice->content, &seed, game);
            fflush(stdout);
        }
        progress_show(&progress, "%d of %d runs, %d won", tally.runs, request->count,
                      tally.win_turns.count);
    }
    progress_hide(&progress);
    if (!request->json && tally.runs > 0)
        print_summary(request, &tally);
    free(tally.win_turns.at);
    free(game);
    return good;
}

static bool read_request(const Arguments *arguments, Request *request, Error *error)
{
    int style = STYLE_CAREFUL;
    if (!argument_int(arguments, OPTION_COUNT, (Range){1, MAX_RUNS}, &request->count, error) ||
        !argument_name(arguments, OPTION_STYLE, STYLE_NAMES, &style, error) ||
        !argument_json(arguments, &request->json, error))
        return false;
    if (request->record != NULL && request->count > 1)
        return fail(error, "--record keeps a single run, so it does not go with --count %d",
                    request->count);
    request->style = (BotStyle)style;
    return true;
}

static Status bot_main(const Arguments *arguments, Error *error)
{
    Choice choice = {.seed = seed_from_number(1)};
    Recording recording = {0};
    Request request = {.choice = &choice, .count = 1, .record = arguments->values[OPTION_RECORD]};
    Status status = read_request(arguments, &request, error)
                        ? choose(arguments, true, &choice, error)
                        : STATUS_USAGE;
    if (status == STATUS_OK && request.record != NULL) {
        recording_begin(&recording, &choice, RUN_BOT);
        request.choice = &recording.choice;
    }
    if (status == STATUS_OK && !play_seeds(&request, &recording, error))
        status = STATUS_FAILED;
    recording_free(&recording);
    choice_free(&choice);
    return status;
}

const Subcommand BOT_COMMAND = {
    .name = "bot",
    .operands = "",
    .options = TAKES_FLOOR_CHOICE | TAKES(COUNT) | TAKES(STYLE) | TAKES(FORMAT) | TAKES(RECORD),
    .summary = "Let a bot play, and report how it fared.",
    .details = "It plays --count seeds (1) from --seed (1), and knows only what a player would.\n"
               "The format is text, a summary with charts of deaths, or json, a line a run.\n",
    .example = "stairwell bot --count 200 --style reckless",
    .run = bot_main,
};
