/* stairwell retry */
#include "play.h"
#include "store/arrivals.h"

static Status retry_main(const Arguments *arguments, Error *error)
{
    int depth = 0;
    if (!argument_int(arguments, OPTION_FLOOR, (Range){1, LAST_DEPTH}, &depth, error))
        return STATUS_USAGE;
    Path path;
    Recording recording = {0};
    Run *run = NULL;
    if (shelf_resolve(argument_operand(arguments), SHELF_FINISHED, &path, error) &&
        run_file_read(path.at, arguments->values[OPTION_DATA], &recording, error)) {
        const int last = recording_depth(&recording, recording_last(&recording));
        run = run_retry(&recording, depth != 0 ? depth : last, error);
        if (run == NULL && depth > last)
            error_set(error, "%s; it reached floor %d", error->text, last);
    }
    if (run != NULL && recording.flaw == FLAW_DAMAGED)
        log_add(&run->log, run->game.turn, TONE_BAD,
                SAY(RETRY_DAMAGED, .n = recording.damaged_line));
    /* An unfinished run of the player's own shows nothing new. */
    if (run != NULL)
        run->shows_more = shelf_of_file(path.at) >= SHELF_FINISHED;
    recording_free(&recording);
    return play_run(run, arguments, error);
}

const Subcommand RETRY_COMMAND = {
    .name = "retry",
    .operands = "[RUN]",
    .max_operands = 1,
    .options = TAKES(FLOOR),
    .summary = "Practise a floor of a run, as the hero arrived on it.",
    .details = "RUN is an id from 'stairwell runs', or a path; without it, the run played last.\n"
               "It is left as it was. Without --floor, the floor is its last.\n",
    .example = "stairwell retry --floor 3",
    .run = retry_main,
};
