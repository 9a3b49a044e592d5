/* stairwell map */
#include "base/parse.h"
#include "choose.h"
#include "map/sight.h"
#include "print.h"

#include <stdio.h>
#include <unistd.h>

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_TILED, FORMAT_SVG } Format;

const char *const MAP_FORMAT_NAMES[] = {"text", "json", "tiled", "svg", NULL};

typedef void Printer(const Printout *printout, const Seed *seed);

static Printer *const PRINTERS[] = {print_text, print_json, print_tiled, print_svg};

typedef struct {
    uint64_t count;
    int format;
    bool bare, has_eye;
    Point eye;
} Request;

static bool read_request(const Arguments *arguments, Request *request, Error *error)
{
    const char *view = arguments->values[OPTION_VIEW];
    *request = (Request){
        .count = 1, .bare = arguments->values[OPTION_BARE] != NULL, .has_eye = view != NULL};
    if (view != NULL && !parse_point(view, &request->eye))
        return fail(error, "--view must be X,Y, counted from 0 at the top left, not '%.60s'", view);
    if (!argument_count(arguments, OPTION_COUNT, 1, &request->count, error) ||
        !argument_name(arguments, OPTION_FORMAT, MAP_FORMAT_NAMES, &request->format, error))
        return false;
    if (request->count > 1 && (request->format == FORMAT_TILED || request->format == FORMAT_SVG))
        return fail(error, "--format %s holds one floor; --count above 1 needs text or json",
                    MAP_FORMAT_NAMES[request->format]);
    return true;
}

static bool look_from(const Floor *floor, const Seed *seed, Point eye, Error *error)
{
    if (!rect_holds(map_bounds(&floor->map), eye))
        return fail(error, "--view %d,%d is off the floor, which runs from 0,0 to %d,%d", eye.x,
                    eye.y, floor->map.width - 1, floor->map.height - 1);
    if (!map_has(&floor->map, eye, CELL_OPEN))
        return fail(error, "--view %d,%d is a wall on seed %s; give an open cell", eye.x, eye.y,
                    seed->text);
    sight_cast(&floor->map, eye, SIGHT_UNLIMITED, CELL_IN_SIGHT);
    return true;
}

static Status print_floors(const Arguments *arguments, const Request *request, const Choice *choice,
                           Error *error)
{
    const Stage stage =
        request->bare && request->format != FORMAT_JSON ? STAGE_TERRAIN : STAGE_WHOLE;
    Dungeon dungeon = choice_dungeon(choice);
    Floor floor = {0};
    const Printout printout = {choice->content, &floor, request->bare, request->has_eye};
    Printer *print = request->format == FORMAT_TEXT && wants_colour() ? print_coloured_text
                                                                      : PRINTERS[request->format];
    Status status = STATUS_OK;
    for (uint64_t i = 0; i < request->count && !ferror(stdout); i++) {
        const Seed seed = seed_after(&choice->seed, i);
        dungeon.seed = seed.value;
        dungeon_build(&dungeon, choice->depth, stage, (Observer){0}, &floor);
        if (request->has_eye && !look_from(&floor, &seed, request->eye, error)) {
            status = STATUS_USAGE;
            break;
        }
        if (i == 0)
            report_fresh_seed(arguments, choice);
        else if (request->format == FORMAT_TEXT)
            putchar('\n');
        print(&printout, &seed);
    }
    floor_free(&floor);
    return status;
}

static Status map_main(const Arguments *arguments, Error *error)
{
    Request request;
    if (!read_request(arguments, &request, error))
        return STATUS_USAGE;
    /* The usual buffer would cost a system call for every second floor. */
    static char buffer[1 << 16];
    setvbuf(stdout, buffer, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof buffer);
    Choice choice = {0};
    Status status = choose(arguments, false, &choice, error);
    if (status == STATUS_OK)
        status = print_floors(arguments, &request, &choice, error);
    choice_free(&choice);
    return status;
}

const Subcommand MAP_COMMAND = {
    .name = "map",
    .operands = "",
    .options = TAKES_FLOOR_CHOICE | TAKES(COUNT) | TAKES(BARE) | TAKES(VIEW) | TAKES(FORMAT),
    .summary = "Print floors.",
    .details = "The text is valid input for --map, and '--map -' reads standard input.\n",
    .example = "stairwell map --seed 42 --floor 7",
    .run = map_main,
};
