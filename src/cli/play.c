/* stairwell, and stairwell new, daily and resume */
#include "play.h"

#include "choose.h"

#include <string.h>

Status play_to_the_end(Ui *ui, Run *run, const Arguments *arguments, Error *error)
{
    run = tui_play(ui, run);
    run_sync(run);
    ui_close(ui);
    print_parting(run, arguments);
    const int trouble = run->journal.trouble;
    run_close(run);
    if (trouble == 0)
        return STATUS_OK;
    const Text unsaved = SAY(PARTING_UNSAVED, .text = strerror(trouble));
    error_set(error, "%s", unsaved.at);
    return STATUS_FAILED;
}

Status play_run(Run *run, const Arguments *arguments, Error *error)
{
    Ui *ui = run != NULL ? ui_open(error) : NULL;
    if (ui != NULL)
        return play_to_the_end(ui, run, arguments, error);
    run_close(run);
    return STATUS_FAILED;
}

static void tell_of_skipped(Run *run, const Error *skipped)
{
    if (skipped->text[0] != '\0')
        log_add(&run->log, run->game.turn, TONE_BAD, SAY(RUN_SKIPPED, .text = skipped->text));
}

static Status start(const Arguments *arguments, const Error *skipped, Error *error)
{
    Choice choice = {0};
    const char *drawing = arguments->values[OPTION_MAP];
    if (drawing != NULL && strcmp(drawing, "-") == 0) {
        error_set(error, "playing needs standard input for the keys; give --map a file");
        return STATUS_USAGE;
    }
    Status status = choose(arguments, true, &choice, error);
    if (status == STATUS_OK) {
        Run *run =
            run_start(&choice, arguments->values[OPTION_FLOOR] != NULL ? RUN_PRACTICE : RUN_REAL);
        tell_of_skipped(run, skipped);
        status = play_run(run, arguments, error);
    }
    choice_free(&choice);
    return status;
}

static Status new_main(const Arguments *arguments, Error *error)
{
    return start(arguments, &(Error){""}, error);
}

static Status plain_main(const Arguments *arguments, Error *error)
{
    for (int option = 0; option < OPTION_END; option++)
        if (arguments->values[option] != NULL && option != OPTION_DATA)
            return new_main(arguments, error);
    Error skipped;
    Run *run = run_resume_latest(arguments->values[OPTION_DATA], &skipped, error);
    if (run == NULL && error->text[0] == '\0')
        return start(arguments, &skipped, error);
    if (run != NULL)
        tell_of_skipped(run, &skipped);
    return play_run(run, arguments, error);
}

static Status resume_main(const Arguments *arguments, Error *error)
{
    Path path;
    Flaw flaw = FLAW_NONE;
    if (!shelf_resolve(argument_operand(arguments), SHELF_PRACTICE, &path, error))
        return STATUS_FAILED;
    return play_run(run_resume(path.at, arguments->values[OPTION_DATA], &flaw, error), arguments,
                    error);
}

/* A day's seed is its date, as text. */
static bool seed_of_day(const char *date, Seed *seed, Error *error)
{
    time_t moment = time(NULL);
    struct tm day = {0};
    bool good = true;
    if (date != NULL) {
        const char *end = strptime(date, "%Y-%m-%d", &day);
        good = end != NULL && *end == '\0';
        moment = timegm(&day);
    }
    /* A day that does not exist comes back as another. */
    char text[32] = "";
    strftime(text, sizeof text, "%Y-%m-%d", gmtime_r(&moment, &day));
    if (!good ||
        (date != NULL && (strcmp(date, text) != 0 || strlen(date) != strlen("YYYY-MM-DD"))))
        return fail(error, "--date must be a day such as 2027-01-31, not '%.60s'", date);
    return seed_parse(text, seed, error);
}

static Status daily_main(const Arguments *arguments, Error *error)
{
    Choice choice = {0};
    Status status = seed_of_day(arguments->values[OPTION_DATE], &choice.seed, error)
                        ? choose(arguments, true, &choice, error)
                        : STATUS_USAGE;
    if (status == STATUS_OK)
        status = play_run(run_daily(&choice, error), arguments, error);
    choice_free(&choice);
    return status;
}

const Subcommand PLAIN_COMMAND = {
    .name = "",
    .operands = "",
    .options = TAKES_FLOOR_CHOICE | TAKES(HERO) | TAKES(VERSION),
    .summary = "A roguelike: twenty floors, one life, and any floor again by its seed.",
    .details = "Alone, it goes on with the latest unfinished real run, or starts one.\n"
               "With options that choose a floor it does what new does. In the game, ? is help.\n",
    .example = "stairwell --seed 42 --floor 7",
    .run = plain_main,
};

const Subcommand NEW_COMMAND = {
    .name = "new",
    .operands = "",
    .options = TAKES_FLOOR_CHOICE | TAKES(HERO),
    .summary = "Start a run. Unfinished ones are kept.",
    .details = "The seed is a fresh one unless it is given. With --floor the run is practice,\n"
               "and the hero has a level and a kit that suit that depth.\n"
               "--hero is practice too. Its words are those of a kit (axe+2, dart*5, a relic),\n"
               "and level=, xp=, hp=NOW/FULL, food=, gold=, turn=, known=all and the like.\n"
               "What it leaves out is as in the kit. Leaving prints such a line, to edit.\n",
    .example = "stairwell new --seed 'old mill'",
    .run = new_main,
};

const Subcommand DAILY_COMMAND = {
    .name = "daily",
    .operands = "",
    .options = TAKES(DATE),
    .summary = "Play the seed that everyone has today.",
    .details = "The first try counts, and is resumed until it ends. Later ones are practice,\n"
               "and so is a day that has not come.\n",
    .example = "stairwell daily --date 2027-01-01",
    .run = daily_main,
};

const Subcommand RESUME_COMMAND = {
    .name = "resume",
    .operands = "[RUN]",
    .max_operands = 1,
    .summary = "Go on with an unfinished run.",
    .details = "RUN is an id from 'stairwell runs', or a path. Without it, the run is the one\n"
               "that was played last, even if that was practice.\n",
    .example = "stairwell resume 20270131-184502",
    .run = resume_main,
};
