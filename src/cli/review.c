/* stairwell review */
#include "store/review.h"

#include "commands.h"
#include "json_line.h"
#include "store/scouting.h"

static bool ends_in_death(const Recording *recording, Error *error)
{
    if (!recording_is_whole(recording, error))
        return false;
    Game *game = allocate(1, sizeof *game);
    const bool read = recording_seek(recording, recording_last(recording), game, NULL, error);
    const bool died = game->ending == ENDING_DIED;
    free(game);
    return read && (died || fail(error, "%s: this run did not end in death, so it has no review",
                                 recording->name));
}

static void print_json(const Verdict *verdict)
{
    const Text text = verdict_text(verdict);
    put_json_line(json_pack("{so ss? si si ss}", "turn",
                            verdict->found ? json_integer(verdict->turn) : json_null(), "advice",
                            verdict->found ? verdict->advice.at : NULL, "survived",
                            verdict->way.survived, "tries", verdict->way.tries, "text", text.at));
}

static bool print_review(const Recording *recording, bool json, Error *error)
{
    Review review = review_of(recording);
    bool good = true;
    while (!review.done)
        good = review_step(&review, error);
    review_free(&review);
    const Text text = verdict_text(&review.verdict);
    if (good && json)
        print_json(&review.verdict);
    else if (good)
        puts(text.at);
    return good;
}

static Status review_main(const Arguments *arguments, Error *error)
{
    bool json = false;
    if (!argument_json(arguments, &json, error))
        return STATUS_USAGE;
    Path path;
    Recording recording = {0};
    /* Advice names the monsters and things of a floor, which a real run may have yet to reach. */
    const bool good = shelf_resolve(argument_operand(arguments), SHELF_FINISHED, &path, error) &&
                      run_file_read(path.at, arguments->values[OPTION_DATA], &recording, error) &&
                      ends_in_death(&recording, error) &&
                      scouting_allow(&recording.choice.seed, error) &&
                      print_review(&recording, json, error);
    recording_free(&recording);
    return good ? STATUS_OK : STATUS_FAILED;
}

const Subcommand REVIEW_COMMAND = {
    .name = "review",
    .operands = "[RUN]",
    .max_operands = 1,
    .options = TAKES(FORMAT),
    .summary = "Learn how you could have lived.",
    .details = "For a run that ended in death: the latest turn with a way out, what it was,\n"
               "and how often it works, from what you knew then. RUN is as for 'replay'.\n"
               "To try it, open 'stairwell replay --turn T' and press t.\n",
    .example = "stairwell review --format json",
    .run = review_main,
};
