/* stairwell replay */
#include "play.h"
#include "store/scouting.h"

enum { FORMAT_SUMMARY, FORMAT_CAST };

const char *const REPLAY_FORMAT_NAMES[] = {"summary", "cast", NULL};

static bool argument_format(const Arguments *arguments, int *format, Error *error)
{
    const char *const *values = arguments->values;
    if (values[OPTION_FORMAT] == NULL)
        return true;
    if (!argument_name(arguments, OPTION_FORMAT, REPLAY_FORMAT_NAMES, format, error))
        return false;
    if (values[OPTION_PRINT] != NULL || values[OPTION_CHECK] != NULL)
        return fail(error, "--format does not go with --print or --check");
    return *format == FORMAT_CAST ||
           (values[OPTION_FLOOR] == NULL && values[OPTION_TURN] == NULL) ||
           fail(error, "a summary is of the whole run, so it does not go with --floor or --turn");
}

static bool write_out(const Recording *recording, int entry, int format, const Arguments *arguments,
                      Error *error)
{
    if (arguments->values[OPTION_PRINT] != NULL)
        return tui_print(recording, entry, stdout, error);
    if (format == FORMAT_SUMMARY)
        return tui_summary(recording, stdout, error);
    int last = recording_last(recording);
    while (arguments->values[OPTION_FLOOR] != NULL && recording_arrival(recording, last) > entry)
        last = recording_arrival(recording, last) - 1;
    return tui_cast(recording, (Range){entry, last}, stdout, error);
}

static bool check(const Recording *recording, Error *error)
{
    if (!recording_check(recording, error) || !recording_is_whole(recording, error))
        return false;
    printf("The rules play all %d turns as they were recorded.\n", recording_last(recording));
    return true;
}

/* Sets `turn` to that of the arrival on --floor, if that is given. */
static bool argument_arrival(const Arguments *arguments, const Recording *recording, int *turn,
                             Error *error)
{
    int depth = 0;
    if (!argument_int(arguments, OPTION_FLOOR, (Range){1, LAST_DEPTH}, &depth, error))
        return false;
    if (depth == 0)
        return true;
    const int entry = recording_find_floor(recording, depth);
    *turn = recording->first_turn + entry;
    return entry != NOT_STATED ||
           fail(error, "this run has no floor %d; it goes from floor %d to floor %d", depth,
                recording_depth(recording, 0),
                recording_depth(recording, recording_last(recording)));
}

static Status watch(const Recording *recording, int entry, const Arguments *arguments, Error *error)
{
    Ui *ui = ui_open(error);
    if (ui == NULL)
        return STATUS_FAILED;
    Run *taken_over = NULL;
    const bool good = tui_replay(ui, recording, entry, arguments->values[OPTION_TURN] != NULL,
                                 &taken_over, error);
    if (taken_over != NULL)
        return play_to_the_end(ui, taken_over, arguments, error);
    ui_close(ui);
    return good ? STATUS_OK : STATUS_FAILED;
}

static Status replay(const Recording *recording, const Path *path, int format,
                     const Arguments *arguments, Error *error)
{
    const bool print = arguments->values[OPTION_PRINT] != NULL;
    const Range turns = {recording->first_turn, recording_last_turn(recording)};
    int turn = print ? turns.max : turns.min;
    if (!argument_int(arguments, OPTION_TURN, turns, &turn, error) ||
        !argument_arrival(arguments, recording, &turn, error))
        return recording_is_whole(recording, error) ? STATUS_USAGE : STATUS_FAILED;
    if (arguments->values[OPTION_CHECK] != NULL)
        return check(recording, error) ? STATUS_OK : STATUS_FAILED;
    /* An unfinished run of the player's own shows nothing new. */
    if (shelf_of_file(path->at) >= SHELF_FINISHED &&
        !scouting_allow(&recording->choice.seed, error))
        return STATUS_FAILED;
    if (print || arguments->values[OPTION_FORMAT] != NULL)
        return write_out(recording, turn - turns.min, format, arguments, error) &&
                       recording_is_whole(recording, error)
                   ? STATUS_OK
                   : STATUS_FAILED;
    return watch(recording, turn - turns.min, arguments, error);
}

static Status replay_main(const Arguments *arguments, Error *error)
{
    const char *const *values = arguments->values;
    if (values[OPTION_CHECK] != NULL &&
        (values[OPTION_PRINT] != NULL || values[OPTION_TURN] != NULL)) {
        error_set(error, "--check plays the whole run, so it does not go with --print or --turn");
        return STATUS_USAGE;
    }
    if (values[OPTION_FLOOR] != NULL &&
        (values[OPTION_CHECK] != NULL || values[OPTION_TURN] != NULL)) {
        error_set(error, "--floor says where to start, so it does not go with --turn or --check");
        return STATUS_USAGE;
    }
    int format = FORMAT_SUMMARY;
    if (!argument_format(arguments, &format, error))
        return STATUS_USAGE;
    Path path;
    Recording recording = {0};
    Status status = STATUS_FAILED;
    if (shelf_resolve(argument_operand(arguments), SHELF_FINISHED, &path, error) &&
        run_file_read(path.at, values[OPTION_DATA], &recording, error))
        status = replay(&recording, &path, format, arguments, error);
    recording_free(&recording);
    return status;
}

const Subcommand REPLAY_COMMAND = {
    .name = "replay",
    .operands = "[RUN]",
    .max_operands = 1,
    .options = TAKES(FLOOR) | TAKES(TURN) | TAKES(PRINT) | TAKES(CHECK) | TAKES(FORMAT),
    .summary = "Watch a run, and take over from any turn.",
    .details = "RUN is an id from 'stairwell runs', or a path; without it, the run played last.\n"
               "Space plays and pauses, the arrows step, t takes over and ? lists the other keys.\n"
               "--format summary writes the run as text to post. --format cast writes a\n"
               "recording for asciinema, of one floor if --floor is given.\n",
    .example = "stairwell replay --turn 120",
    .run = replay_main,
};
