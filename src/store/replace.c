/* Starting a floor again ends the attempt that it replaces. It is given up, so its replay stays. */
#include "store/run.h"

#include <string.h>

bool run_is_attempt(const Run *run)
{
    return run->recording.kind == RUN_PRACTICE && run_is_in_place(run) && run->has_turns &&
           run->game.ending == ENDING_NONE;
}

static void end_attempt(Run *run)
{
    if (run_is_attempt(run))
        run_play(run, (Command){.kind = COMMAND_GIVE_UP});
}

/* Whether its file begins with all that `next` holds so far: the first line and the state. */
static bool has_same_start(const Run *run, const Run *next)
{
    return run->recording.length >= next->recording.length &&
           memcmp(run->recording.bytes, next->recording.bytes, next->recording.length) == 0;
}

static void end_if_replaced(const ShelvedRun *shelved, const Run *next)
{
    const Path path = shelf_path(shelved->shelf, shelved->id);
    RunSummary summary;
    Error error;
    if (!run_summarise(path.at, &summary, &error) || summary.depth != next->game.depth ||
        summary.seed.value != next->recording.choice.seed.value)
        return;
    Flaw flaw = FLAW_NONE;
    Run *run = run_resume(path.at, NULL, &flaw, &error);
    if (run != NULL && flaw == FLAW_NONE && has_same_start(run, next))
        end_attempt(run);
    run_close(run);
}

void run_replace(Run *run, const Run *next)
{
    end_attempt(run);
    ShelvedRuns runs = shelf_list(SHELF_PRACTICE);
    for (int i = 0; i < runs.count; i++)
        if (runs.at[i].shelf == SHELF_PRACTICE)
            end_if_replaced(&runs.at[i], next);
    shelved_runs_free(&runs);
}
