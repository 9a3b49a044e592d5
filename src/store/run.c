/* Playing a run, saving it and scoring it. */
#include "store/run.h"

#include "store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A mark is a file of its own, so that scouting never changes a run file. */
static Path scouted_path(const char *id)
{
    return data_path("scouted/%s", id);
}

void mark_scouted(const Choice *choice)
{
    if (!floor_options_follow_plan(&choice->options))
        return;
    ShelvedRuns runs = shelf_list(SHELF_REAL);
    for (int i = 0; i < runs.count; i++) {
        const Path path = shelf_path(SHELF_REAL, runs.at[i].id);
        const Path mark = scouted_path(runs.at[i].id);
        RunSummary summary;
        Error error;
        if (!run_summarise(path.at, &summary, &error) || summary.seed.value != choice->seed.value)
            continue;
        const int descriptor = create_file(mark.at, O_WRONLY);
        if (descriptor >= 0)
            close(descriptor);
    }
    shelved_runs_free(&runs);
}

static bool is_scored(const char *id)
{
    Scores scores;
    Error error;
    scores_read(&scores, &error);
    bool found = false;
    for (int i = 0; i < scores.list.count; i++)
        found |= strcmp(scores.list.at[i].id.at, id) == 0;
    free(scores.list.at);
    return found;
}

static Score score_of(const Run *run)
{
    const Game *game = &run->game;
    const Choice *choice = &run->recording.choice;
    Score score = {.id = run->journal.id,
                   .kind = run->recording.kind,
                   .seed = choice->seed,
                   .ending = game->ending,
                   .first_depth = choice->depth,
                   .depth = game->depth,
                   .turns = game->turn,
                   .points = game_score(game),
                   .assisted = run->assisted};
    if (game->ending == ENDING_DIED)
        snprintf(score.cause, sizeof score.cause, "%s", blame_id(game->death, choice->content));
    const time_t now = time(NULL);
    struct tm utc;
    strftime(score.date, sizeof score.date, "%Y-%m-%d", gmtime_r(&now, &utc));
    return score;
}

/* The score comes first and the move second: a crash in between leaves the run where the next
 * start finds it, and finishes the job. */
static void settle(Run *run)
{
    const Path mark = scouted_path(run->journal.id.at);
    const RunKind kind = run->recording.kind;
    /* A file from elsewhere may be anyone's, or one of many copies. */
    run->assisted = (kind == RUN_REAL || kind == RUN_DAILY) &&
                    (!run->journal.shelved || access(mark.at, F_OK) == 0);
    const Score score = score_of(run);
    run->scored = (run->maybe_scored && is_scored(score.id.at)) || scores_add(&score);
    if (!run->scored) {
        run->journal.trouble = errno;
        return;
    }
    journal_retire(&run->journal);
    unlink(mark.at);
}

static void save(Run *run, bool sync)
{
    const bool was_unsaved = run_is_unsaved(run);
    if (journal_save(&run->journal, &run->recording, sync) && run->game.ending != ENDING_NONE &&
        !run->scored)
        settle(run);
    if (run_is_unsaved(run) && !was_unsaved)
        log_add(&run->log, run->game.turn, TONE_BAD,
                SAY(SAVING_FAILS, .text = strerror(run->journal.trouble)));
    else if (was_unsaved && !run_is_unsaved(run))
        log_add(&run->log, run->game.turn, TONE_GOOD, SAY_PLAIN(SAVING_RESUMED));
}

void run_activate(Run *run)
{
    if (run->recording.kind != RUN_REAL && run->recording.kind != RUN_DAILY)
        mark_scouted(&run->recording.choice);
    if (run->has_turns && (run->journal.lock < 0 || run->game.ending != ENDING_NONE))
        save(run, true);
}

static void note_clearing(Run *run, int depth, int turns)
{
    const int best = bests_add(&run->recording.choice, depth, turns);
    if (best > 0)
        log_add(&run->log, run->game.turn, turns < best ? TONE_GOOD : TONE_PLAIN,
                text_fill(phrase(turns < best ? SAY_NEW_BEST : SAY_NOT_BEST),
                          (Blanks){.n = turns, .m = best}));
}

Outcome run_play(Run *run, Command command)
{
    Game *game = &run->game;
    const Dungeon dungeon = choice_dungeon(&run->recording.choice);
    const int depth = game->depth;
    const int arrival_turn = game->arrival_turn;
    const Outcome outcome = game_apply(game, &dungeon, command, &run->events);
    if (outcome != ACCEPTED)
        return outcome;

    recording_add(&run->recording, game, &command, &run->events);
    log_events(&run->log, game, dungeon.content, &run->events);
    run->has_turns = true;
    save(run, game->depth != depth || game->ending != ENDING_NONE);
    if (command.kind == COMMAND_DESCEND && (game->depth != depth || game->ending == ENDING_WON))
        note_clearing(run, depth, game->turn - arrival_turn);
    return ACCEPTED;
}

void run_sync(Run *run)
{
    const bool unwritten = run->journal.written < run->recording.length || run_is_unsaved(run);
    if (run->has_turns && (run->journal.writer >= 0 || unwritten))
        save(run, true);
}

void run_close(Run *run)
{
    if (run == NULL)
        return;
    journal_close(&run->journal);
    recording_free(&run->recording);
    free(run);
}
