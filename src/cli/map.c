/* stairwell map */
#include "base/parse.h"
#include "choose.h"
#include "map/sight.h"
#include "print.h"

#include <stdio.h>
#include <unistd.h>

typedef enum { FORMAT_TEXT, FORMAT_JSON } Format;

static const char *const FORMAT_NAMES[] = {"text", "json", NULL};
static void (*const PRINTERS[])(const Printout *) = {print_text, print_json};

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
    return argument_count(arguments, OPTION_COUNT, 1, &request->count, error) &&
           argument_name(arguments, OPTION_FORMAT, FORMAT_NAMES, &request->format, error);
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

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && (no_colour == NULL || no_colour[0] == '\0');
}

static Status print_floors(const Arguments *arguments, const Request *request, const Choice *choice,
                           Error *error)
{
    const bool text = request->format == FORMAT_TEXT;
    const Stage stage = text && request->bare ? STAGE_TERRAIN : STAGE_WHOLE;
    Dungeon dungeon = choice_dungeon(choice);
    Floor floor = {0};
    Seed seed;
    const Printout printout = {choice->content,  &seed,         &floor, request->bare,
                               request->has_eye, wants_colour()};
    Status status = STATUS_OK;
    for (uint64_t i = 0; i < request->count && !ferror(stdout); i++) {
        seed = seed_after(&choice->seed, i);
        dungeon.seed = seed.value;
        dungeon_build(&dungeon, choice->depth, stage, (Observer){0}, &floor);
        if (request->has_eye && !look_from(&floor, &seed, request->eye, error)) {
            status = STATUS_USAGE;
            break;
        }
        if (i == 0)
            report_fresh_seed(arguments, choice);
        else if (text)
            putchar('\n');
        PRINTERS[request->format](&printout);
    }
    floor_free(&floor);
    return status;
}

static Status run_map(const Arguments *arguments, Error *error)
{
    Request request;
    if (!read_request(arguments, &request, error))
        return STATUS_USAGE;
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
    .run = run_map,
};
