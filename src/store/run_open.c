/* The ways in which a run comes into play. */
#include "store/run.h"

#include "run_score.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Shelf shelf_for(RunKind kind)
{
    return run_kind_counts(kind) ? SHELF_REAL : SHELF_PRACTICE;
}

static Run *start(Run *run)
{
    Recording *recording = &run->recording;
    const Dungeon dungeon = choice_dungeon(&recording->choice);
    journal_begin(&run->journal, shelf_for(recording->kind), "");
    const Choice *choice = &recording->choice;
    Error error;
    const bool started =
        game_start_as(&run->game, &dungeon, choice->depth, choice->hero_text, &run->events, &error);
    assert(started && "the hero's text has been checked");
    (void)started;
    game_copy(&run->start, &run->game);
    run->shows_more = run->game.depth > 1 || choice->hero_text != NULL;
    recording_add(recording, &run->game, NULL, &run->events);
    log_events(&run->log, &run->game, dungeon.content, &run->events);
    return run;
}

Run *run_start(Choice *choice, RunKind kind)
{
    Run *run = allocate(1, sizeof *run);
    if (choice->depth > 1 || choice->hero_text != NULL)
        kind = RUN_PRACTICE;
    const bool custom = kind != RUN_PRACTICE && !choice_is_standard(choice);
    recording_begin(&run->recording, choice, custom ? RUN_CUSTOM : kind);
    return start(run);
}

Run *run_restart(const Recording *model, bool fresh_seed)
{
    Recording copy;
    recording_begin_like(&copy, model, model->kind, NOT_STATED);
    Choice *choice = &copy.choice;
    if (fresh_seed) {
        choice->seed = seed_fresh();
        choice->depth = 1;
    }
    /* A hero from another dungeon, or with things that the data lacks, gives way to the kit. */
    const Dungeon dungeon = choice_dungeon(choice);
    Error error;
    if (choice->hero_text != NULL &&
        (fresh_seed || !hero_text_check(&dungeon, choice->depth, choice->hero_text, &error))) {
        free(choice->hero_text);
        choice->hero_text = NULL;
    }
    /* Only the first try at a day's seed counts. */
    const bool practice = model->kind == RUN_DAILY && !fresh_seed;
    Run *run = run_start(choice, practice ? RUN_PRACTICE : RUN_REAL);
    recording_free(&copy);
    return run;
}

/* Works out how much of the run is the player's own. */
static bool find_start(Run *run, Error *error)
{
    const Recording *recording = &run->recording;
    const Range turns = {recording->first_turn, recording_last_turn(recording)};
    const int taken_at =
        recording->kind == RUN_BOT ? turns.max : clamp(recording->taken_at, turns.min, turns.max);
    /* Practice from 0.1.0 does not say whether its first floor was taken over. */
    const bool unsure = recording->kind == RUN_PRACTICE && recording->taken_at == NOT_STATED;
    run->bests_from = run_is_in_place(run) ? taken_at + unsure : turns.max;
    return recording_seek(recording, taken_at - turns.min, &run->start, NULL, error);
}

/* Brings the game to the last entry, ready to go on. */
static Run *catch_up(Run *run, Error *error)
{
    Recording *recording = &run->recording;
    if (!recording_seek(recording, recording_last(recording), &run->game, &run->log, error) ||
        !find_start(run, error)) {
        run_close(run);
        return NULL;
    }
    recording->last = memcpy(allocate(1, sizeof run->game), &run->game, sizeof run->game);
    run->resumed = true;
    return run;
}

/* With an id it is the same run in a new file. With none it is a new run, which takes over. */
static Run *copy_of(const Recording *from, Range entries, RunKind kind, const char *id,
                    Error *error)
{
    Run *run = allocate(1, sizeof *run);
    const int taken_at = id[0] != '\0' ? from->taken_at : from->first_turn + entries.max;
    recording_begin_like(&run->recording, from, kind, taken_at);
    recording_copy(&run->recording, from, entries);
    memcpy(run->recording.name, from->name, sizeof from->name);
    journal_begin(&run->journal, shelf_for(kind), id);
    return catch_up(run, error);
}

Run *run_branch(const Recording *from, Range entries, Error *error)
{
    /* A run of one floor has no other to offer, so a row of attempts all name the same origin. */
    Recording model = *from;
    if (recording_arrival(from, recording_last(from)) > 0)
        model.origin = from->place;
    model.is_retry =
        entries.min == entries.max && from->entries.at[entries.min].kind == ENTRY_ARRIVAL;
    return copy_of(&model, entries, RUN_PRACTICE, "", error);
}

static Run *mend(const Run *damaged, const char *data_folder, Flaw *flaw, Error *error)
{
    const Recording *recording = &damaged->recording;
    const Journal *journal = &damaged->journal;
    RunId id = journal->id;
    Shelf shelf = journal->shelf;
    if (shelf != NO_SHELF && shelf_follow(&id, &shelf)) {
        const Path path = shelf_path(shelf, id.at);
        return run_resume(path.at, data_folder, flaw, error);
    }
    /* A damaged copy of a finished run, or of someone else's, is no second life. Nor may it take
     * the id that marks a run on the shelf as done with. */
    const bool counts = run_is_in_place(damaged) && !recording->other_data;
    snprintf(id.at, sizeof id.at, "%.230s%s", journal->id.at, MENDED_SUFFIX);
    Run *run = copy_of(recording, (Range){0, recording_last(recording)},
                       counts ? recording->kind : RUN_PRACTICE, counts ? id.at : "", error);
    if (run != NULL) {
        run->has_turns = counts;
        log_add(&run->log, run->game.turn, TONE_BAD,
                SAY(RUN_MENDED, .n = recording->damaged_line, .m = run->game.turn));
    }
    return run;
}

static Run *refuse_if_over(Run *run, Error *error)
{
    if (run == NULL || run->game.ending == ENDING_NONE)
        return run;
    /* One that is over but not yet put away still has its score to settle. */
    run->maybe_scored = true;
    if (run->has_turns && run_is_in_place(run))
        return run;
    error_set(error, "%s: this run is over; 'stairwell replay' shows it", run->recording.name);
    run_close(run);
    return NULL;
}

Run *run_resume(const char *path, const char *data_folder, Flaw *flaw, Error *error)
{
    Run *run = allocate(1, sizeof *run);
    Recording *recording = &run->recording;
    const bool read = journal_open(&run->journal, path, error) &&
                      recording_read(recording, run->journal.descriptor, path, data_folder, error);
    *flaw = recording->flaw;
    recording->place = journal_place(&run->journal);
    if (read && recording->flaw == FLAW_NONE && !recording->other_data) {
        Journal *journal = &run->journal;
        journal->outdated = recording->format != RUN_FORMAT;
        /* The last line end may be missing, so it is written again. */
        journal->written = journal->synced = recording->length - (journal->outdated ? 0 : 1);
        run->has_turns = true;
        run->shows_more = !run_is_in_place(run);
        run = catch_up(run, error);
        *flaw = run == NULL ? FLAW_UNREADABLE : FLAW_NONE;
        return refuse_if_over(run, error);
    }
    Run *successor = NULL;
    if (read && recording->flaw == FLAW_DAMAGED)
        successor = mend(run, data_folder, flaw, error);
    else if (read)
        successor = copy_of(recording, (Range){0, recording_last(recording)},
                            recording->kind == RUN_PRACTICE ? RUN_PRACTICE : RUN_CUSTOM, "", error);
    if (successor != NULL)
        successor->shows_more = !run_is_in_place(run);
    run_close(run);
    return refuse_if_over(successor, error);
}

Run *run_resume_latest(const char *data_folder, Error *skipped, Error *error)
{
    ShelvedRuns runs = shelf_list(SHELF_REAL);
    Run *run = NULL;
    skipped->text[0] = error->text[0] = '\0';
    for (int i = 0; i < runs.count && run == NULL && error->text[0] == '\0'; i++) {
        const Path path = shelf_path(SHELF_REAL, runs.at[i].id);
        Flaw flaw = FLAW_NONE;
        if (shelved_run_is_void(&runs.at[i]))
            continue;
        run = run_resume(path.at, data_folder, &flaw, error);
        const bool unusable = flaw == FLAW_UNREADABLE && data_folder == NULL;
        if (run == NULL && unusable && skipped->text[0] == '\0')
            *skipped = *error;
        if (run != NULL || unusable || flaw == FLAW_EMPTY)
            error->text[0] = '\0';
    }
    shelved_runs_free(&runs);
    return run;
}

Run *run_daily(Choice *choice, Error *error)
{
    if (!day_has_come(&choice->seed))
        return run_start(choice, RUN_PRACTICE);
    if (!choice_is_standard(choice))
        return run_start(choice, RUN_CUSTOM);
    RunId id;
    snprintf(id.at, sizeof id.at, "daily-%.20s", choice->seed.text);
    Shelf shelf = shelf_find(id.at, NO_SHELF);
    if (shelf != NO_SHELF)
        shelf_follow(&id, &shelf);
    if (shelf == SHELF_REAL) {
        const Path path = shelf_path(shelf, id.at);
        Flaw flaw = FLAW_NONE;
        Run *run = run_resume(path.at, NULL, &flaw, error);
        if (run != NULL || (flaw != FLAW_EMPTY && flaw != FLAW_UNREADABLE)) {
            choice_free(choice);
            return run;
        }
        error->text[0] = '\0';
        /* A file with no turn gives up its name. */
        if (flaw == FLAW_EMPTY) {
            unlink(path.at);
            shelf = shelf_find(id.at, SHELF_REAL);
        }
    }
    if (shelf != NO_SHELF)
        return run_start(choice, RUN_PRACTICE);
    Run *run = run_start(choice, RUN_DAILY);
    run->journal.id = id;
    return run;
}
