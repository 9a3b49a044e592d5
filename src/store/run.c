/* Playing a run and saving it. */
#include "store/run.h"

#include "run_score.h"
#include "store/scores.h"
#include "store/scouting.h"

#include <errno.h>
#include <string.h>

/* See scouting.h. */
static bool mark_if_scouting(Run *run)
{
    if (run->marked || (run_kind_counts(run->recording.kind) && run_is_in_place(run)))
        return true;
    run->marked = scouting_mark(&run->recording.choice.seed);
    return run->marked;
}

static void save(Run *run, bool sync)
{
    const bool was_unsaved = run_is_unsaved(run);
    const int unmarked = run->settled || mark_if_scouting(run) ? 0 : errno;
    if (journal_save(&run->journal, &run->recording, sync))
        run->journal.trouble = unmarked;
    if (run->game.ending != ENDING_NONE && !run->settled)
        run_settle(run);
    if (run->journal.path.at[0] != '\0')
        run->recording.place = journal_place(&run->journal);
    if (run_is_unsaved(run) && !was_unsaved)
        log_add(&run->log, run->game.turn, TONE_BAD,
                SAY(SAVING_FAILS, .text = strerror(run->journal.trouble)));
    else if (was_unsaved && !run_is_unsaved(run))
        log_add(&run->log, run->game.turn, TONE_GOOD, SAY_PLAIN(SAVING_RESUMED));
}

void run_activate(Run *run)
{
    /* If the mark fails, the first turn tries again and tells. */
    if (run->shows_more)
        mark_if_scouting(run);
    if (run->has_turns && (run->journal.descriptor < 0 || run->game.ending != ENDING_NONE))
        save(run, true);
}

static void note_best(Run *run, const Arrival *arrival, int turns)
{
    int best = 0;
    if (!bests_add(&run->recording.choice, arrival, turns, &best))
        log_add(&run->log, run->game.turn, TONE_BAD,
                SAY(BEST_UNSAVED, .n = turns, .text = strerror(errno)));
    else if (best > 0)
        log_add(&run->log, run->game.turn, turns < best ? TONE_GOOD : TONE_PLAIN,
                text_fill(phrase(turns < best ? SAY_NEW_BEST : SAY_NOT_BEST),
                          (Blanks){.n = turns, .m = best}));
}

/* The last turn has left or lost a floor that the player played from its arrival. */
static void note_attempt(Run *run)
{
    const Recording *recording = &run->recording;
    const int entry = recording_arrival(recording, recording_last(recording) - 1);
    Arrival arrival;
    Attempt attempt;
    if (!attempt_measure(recording, entry, &arrival, &attempt))
        return;
    free(run->attempts.at);
    /* While the run is not being saved, the player has been told already. */
    if (!attempts_add(recording, &arrival, attempt, &run->attempts) && !run_is_unsaved(run))
        log_add(&run->log, run->game.turn, TONE_BAD, SAY(ATTEMPT_UNSAVED, .text = strerror(errno)));
    const bool is_retried =
        recording->is_retry || recording->choice.hero_text != NULL || run->attempts.count > 1;
    if (recording->kind != RUN_PRACTICE || entry > 0 || !is_retried)
        run->attempts.count = 0;
    if (attempt.result == ATTEMPT_CLEARED && !recording_is_of_another_dungeon(recording))
        note_best(run, &arrival, attempt.turns);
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
    if (arrival_turn >= run->bests_from && (game->depth != depth || game->ending != ENDING_NONE))
        note_attempt(run);
    return ACCEPTED;
}

void run_sync(Run *run)
{
    /* A run that was opened and left again has nothing to add. */
    if (run->has_turns &&
        (run->journal.writing || run->journal.descriptor < 0 || run_is_unsaved(run)))
        save(run, true);
}

void run_close(Run *run)
{
    if (run == NULL)
        return;
    journal_close(&run->journal);
    recording_free(&run->recording);
    free(run->attempts.at);
    free(run);
}
