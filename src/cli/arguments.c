#include "arguments.h"

#include "base/parse.h"
#include "base/pool.h"

#include <getopt.h>
#include <inttypes.h>

const OptionInfo OPTIONS[OPTION_END] = {
    [OPTION_SEED] = {"seed", "S", "a number or any text"},
    [OPTION_FLOOR] = {"floor", "N", "the depth, 1 to 20 (1; for retry, the last reached)"},
    [OPTION_HERO] = {"hero", "TEXT", "start as this hero, such as 'level=5 axe+2 dart*5'"},
    [OPTION_LAYOUT] = {"layout", "NAME", "streets, chain, bsp, grid, hall, suite, maze or cave"},
    [OPTION_SIZE] = {"size", "WxH", "up to 200x60, or 2000x2000 for map"},
    [OPTION_ROOM_SIZE] = {"room-size", "MIN-MAX", "the sides of rooms, from 3"},
    [OPTION_SHAPES] = {"shapes", "SHAPE", "of rooms: rectangle, round, irregular or mixed"},
    [OPTION_LOOPS] = {"loops", "N", "dig up to N extra corridors"},
    [OPTION_MAP] = {"map", "FILE", "a floor drawn in a text file"},
    [OPTION_COUNT] = {"count", "N", "how many seeds: S, S + 1, ..."},
    [OPTION_BARE] = {"bare", NULL, "terrain alone"},
    [OPTION_VIEW] = {"view", "X,Y", "only what is in line of sight from there"},
    [OPTION_FORMAT] = {"format", "FORMAT", "text, json; map: tiled, svg; replay: summary, cast"},
    [OPTION_JOBS] = {"jobs", "N", "threads (all cores); the output is the same"},
    [OPTION_LIMIT] = {"limit", "N", "stop at N results (10; 0 for all)"},
    [OPTION_DATE] = {"date", "YYYY-MM-DD", "another day's seed (today, in UTC)"},
    [OPTION_TURN] = {"turn", "T", "start at this turn"},
    [OPTION_PRINT] = {"print", NULL, "write that screen as text and exit (the last turn)"},
    [OPTION_CHECK] = {"check", NULL, "play the commands again and compare"},
    [OPTION_STYLE] = {"style", "STYLE", "careful (the default), expert or reckless"},
    [OPTION_RECORD] = {"record", "FILE", "keep a single run, for replay"},
    [OPTION_DATA] = {"data", "DIR", "a mod: data files, or patches of them, in DIR"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
    [OPTION_VERSION] = {"version", NULL, "show the version and the dungeon number"},
};

/* getopt_long returns letters as themselves, so options are numbered from past them. */
enum { FIRST_CODE = 256 };

static bool refuse(int code, const char *word, Error *error)
{
    if (optopt >= FIRST_CODE) {
        const OptionInfo *option = &OPTIONS[optopt - FIRST_CODE];
        if (code == ':')
            return fail(error, "--%s needs a value: %s", option->name, option->help);
        return fail(error, "--%s takes no value", option->name);
    }
    if (optopt != 0)
        return fail(error, "unknown option '-%c'; see 'stairwell --help'", optopt);
    return fail(error, "unknown option '%.60s'; see 'stairwell --help'", word);
}

bool arguments_parse(int argc, char *argv[], Arguments *arguments, Error *error)
{
    struct option table[OPTION_END + 1] = {{0}};
    for (int i = 0; i < OPTION_END; i++)
        table[i] = (struct option){OPTIONS[i].name,
                                   OPTIONS[i].value != NULL ? required_argument : no_argument, NULL,
                                   FIRST_CODE + i};

    /* The leading '-' hands over operands in order, even under POSIXLY_CORRECT. They move to the
     * front of argv, over words that have been read. */
    int operand_count = 0;
    *arguments = (Arguments){0};
    for (int code; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return refuse(code, argv[optind - 1], error);
        if (code == 1)
            argv[operand_count++] = optarg;
        else
            arguments->values[code == 'h' ? OPTION_HELP : code - FIRST_CODE] =
                optarg != NULL ? optarg : "";
    }
    while (optind < argc)
        argv[operand_count++] = argv[optind++];
    arguments->operands = argv;
    arguments->operand_count = operand_count;
    return true;
}

bool argument_int(const Arguments *arguments, Option option, Range limits, int *value, Error *error)
{
    const char *text = arguments->values[option];
    return text == NULL || parse_int(text, limits, value) ||
           fail(error, "--%s must be a whole number from %d to %d, not '%.60s'",
                OPTIONS[option].name, limits.min, limits.max, text);
}

bool argument_count(const Arguments *arguments, Option option, uint64_t least, uint64_t *value,
                    Error *error)
{
    const char *text = arguments->values[option];
    return text == NULL || (parse_uint64(text, value) && *value >= least) ||
           fail(error, "--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.60s'",
                OPTIONS[option].name, least, UINT64_MAX, text);
}

bool argument_name(const Arguments *arguments, Option option, const char *const *names, int *index,
                   Error *error)
{
    const char *text = arguments->values[option];
    char list[128];
    return text == NULL || parse_name(text, names, index) ||
           fail(error, "--%s must be one of %s, not '%.60s'", OPTIONS[option].name,
                list_names(names, list, sizeof list), text);
}

bool argument_jobs(const Arguments *arguments, int *jobs, Error *error)
{
    *jobs = pool_default_jobs();
    return argument_int(arguments, OPTION_JOBS, (Range){1, MAX_JOBS}, jobs, error);
}

const char *const TEXT_OR_JSON[] = {"text", "json", NULL};

bool argument_json(const Arguments *arguments, bool *json, Error *error)
{
    int format = 0;
    const bool good = argument_name(arguments, OPTION_FORMAT, TEXT_OR_JSON, &format, error);
    *json = format != 0;
    return good;
}
