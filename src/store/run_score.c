#include "run_score.h"

#include "store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A mark is a file of its own, so that scouting never changes a run file. Mending a run does not
 * shake it off. */
static Path scouted_path(const char *id)
{
    const char *suffix = strstr(id, MENDED_SUFFIX);
    return data_path("scouted/%.*s", (int)(suffix != NULL ? (size_t)(suffix - id) : strlen(id)),
                     id);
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

/* What the scores already hold of a run. */
typedef struct {
    bool this_run, its_day;
} Scored;

static Scored look_up(const Run *run)
{
    Scores scores;
    Error error;
    scores_read(&scores, &error);
    Scored found = {0};
    for (int i = 0; i < scores.list.count; i++) {
        const Score *score = &scores.list.at[i];
        if (score->seed.value != run->recording.choice.seed.value)
            continue;
        if (run->maybe_scored && strcmp(score->id.at, run->journal.id.at) == 0)
            found.this_run = true;
        else
            found.its_day |= score->kind == RUN_DAILY;
    }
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
void run_settle(Run *run)
{
    const Path mark = scouted_path(run->journal.id.at);
    Recording *recording = &run->recording;
    const Scored before =
        run->maybe_scored || recording->kind == RUN_DAILY ? look_up(run) : (Scored){0};
    /* Two terminals may each have begun a first try, and a player may have gone on from the bot. */
    if ((recording->kind == RUN_DAILY && before.its_day) || recording->kind == RUN_BOT)
        recording->kind = RUN_PRACTICE;
    /* A file from anywhere but the unfinished runs may be anyone's, or one of many copies. */
    run->assisted = run_kind_counts(recording->kind) &&
                    (!run->journal.shelved || run->journal.shelf == SHELF_FINISHED ||
                     access(mark.at, F_OK) == 0);
    const Score score = score_of(run);
    run->scored = before.this_run || scores_add(&score);
    if (!run->scored) {
        run->journal.trouble = errno;
        run->maybe_scored = true;
        return;
    }
    journal_retire(&run->journal);
    unlink(mark.at);
}
