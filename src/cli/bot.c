/* stairwell bot */
#include "pilot/bot.h"

#include "base/pool.h"
#include "choose.h"
#include "json_line.h"
#include "progress.h"
#include "rules/hero_text.h"
#include "store/shelf.h"
#include "tally.h"

enum { MAX_RUNS = 10000000 };

typedef struct {
    const Choice *choice;
    Recording *recording;
    int count, jobs;
    BotStyle style;
    bool json;
    const char *record; /* The file to keep the run in, or NULL. */
} Request;

typedef struct {
    const Request *request;
    Tally tally;
    ProgressLine progress;
} Report;

static void print_run(const Content *content, const Seed *seed, const Fate *fate)
{
    const char *outcome = fate->ending == ENDING_NONE ? "stuck" : ENDING_NAMES[fate->ending];
    const char *cause = fate->ending == ENDING_DIED ? blame_id(fate->death, content) : NULL;
    json_t *relics = json_array();
    for (int i = 0; i < fate_relic_count(fate); i++)
        json_array_append_new(relics, json_string(content->kinds[fate->relics[i]].id));
    json_t *kills = json_object();
    for (int way = 0; way < KILL_WAY_COUNT; way++)
        json_object_set_new(kills, KILL_WAY_NAMES[way], json_integer(fate->kills_by[way]));
    put_json_line(json_pack("{ss ss si si ss? so so}", "seed", seed->text, "outcome", outcome,
                            "floor", fate->depth, "turns", fate->turn, "cause", cause, "relics",
                            relics, "kills", kills));
}

static bool play_seed(const void *plan, void *workspace, uint64_t number, FILE *out, Error *error)
{
    const Request *request = plan;
    Game *game = workspace;
    Dungeon dungeon = choice_dungeon(request->choice);
    dungeon.seed += number;
    Events events;
    if (!game_start_as(game, &dungeon, request->choice->depth, request->choice->hero_text, &events,
                       error))
        return false;
    if (request->record == NULL) {
        bot_play(game, &dungeon, request->style, (Spectator){0});
    } else {
        recording_add(request->recording, game, NULL, &events);
        bot_play(game, &dungeon, request->style,
                 (Spectator){recording_add_turn, request->recording});
        if (!run_file_write(request->record, request->recording, error))
            return false;
    }
    const Fate fate = fate_of(game);
    fwrite(&fate, sizeof fate, 1, out);
    return true;
}

static bool take_fates(void *taker, Batch batch)
{
    Report *report = taker;
    const Choice *choice = report->request->choice;
    const Fate *fates = batch.bytes;
    for (size_t i = 0; i < batch.length / sizeof *fates; i++) {
        if (report->request->json) {
            const Seed seed = seed_after(&choice->seed, (uint64_t)report->tally.runs);
            progress_hide(&report->progress);
            print_run(choice->content, &seed, &fates[i]);
        }
        tally_add(&report->tally, choice, &fates[i]);
    }
    fflush(stdout);
    progress_show(&report->progress, "%d of %d runs, %d won", report->tally.runs,
                  report->request->count, report->tally.win_turns.count);
    return !ferror(stdout);
}

static bool play_seeds(const Request *request, Error *error)
{
    Report report = {.request = request, .progress = progress_begin()};
    const Work work = {.count = (uint64_t)request->count,
                       .jobs = request->jobs,
                       .run = play_seed,
                       .plan = request,
                       .workspace_size = sizeof(Game),
                       .take = take_fates,
                       .taker = &report};
    const bool good = pool_run(&work, error);
    progress_hide(&report.progress);
    if (!request->json && good)
        tally_print(&report.tally, request->choice, request->style);
    tally_free(&report.tally);
    return good;
}

static bool read_request(const Arguments *arguments, Request *request, Error *error)
{
    int style = STYLE_CAREFUL;
    if (!argument_int(arguments, OPTION_COUNT, (Range){1, MAX_RUNS}, &request->count, error) ||
        !argument_jobs(arguments, &request->jobs, error) ||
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
    Request request = {.choice = &choice,
                       .recording = &recording,
                       .count = 1,
                       .record = arguments->values[OPTION_RECORD]};
    Status status = read_request(arguments, &request, error)
                        ? choose(arguments, true, &choice, error)
                        : STATUS_USAGE;
    if (status == STATUS_OK && request.record != NULL) {
        recording_begin(&recording, &choice, RUN_BOT);
        request.choice = &recording.choice;
    }
    if (status == STATUS_OK && !play_seeds(&request, error))
        status = STATUS_FAILED;
    recording_free(&recording);
    choice_free(&choice);
    return status;
}

const Subcommand BOT_COMMAND = {
    .name = "bot",
    .operands = "",
    .options = TAKES_FLOOR_CHOICE | TAKES(HERO) | TAKES(COUNT) | TAKES(JOBS) | TAKES(STYLE) |
               TAKES(FORMAT) | TAKES(RECORD),
    .summary = "Let a bot play, and report how it fared.",
    .details = "It plays --count seeds (1) from --seed (1), and knows only what a player would.\n"
               "The format is text, a summary with charts of deaths, or json, a line a run.\n",
    .example = "stairwell bot --count 200 --style reckless",
    .run = bot_main,
};
