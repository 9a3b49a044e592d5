/* stairwell map */
#include "base/parse.h"
#include "base/pool.h"
#include "choose.h"
#include "map/sight.h"
#include "print.h"

#include <stdio.h>

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_TILED, FORMAT_SVG } Format;

const char *const MAP_FORMAT_NAMES[] = {"text", "json", "tiled", "svg", NULL};

typedef void Printer(FILE *out, const Printout *printout, const Seed *seed);

static Printer *const PRINTERS[] = {print_text, print_json, print_tiled, print_svg};

/* Each thread holds a floor, so large floors get fewer: eight of the largest. */
enum { MOST_CELLS_AT_ONCE = 8 * MAP_MAX_SIDE * MAP_MAX_SIDE };

typedef struct {
    const Arguments *arguments;
    Choice choice;
    uint64_t count;
    int jobs, format;
    Printer *print;
    bool bare, has_eye;
    Point eye;
} Request;

static bool read_request(const Arguments *arguments, Request *request, Error *error)
{
    const char *view = arguments->values[OPTION_VIEW];
    *request = (Request){.arguments = arguments,
                         .count = 1,
                         .bare = arguments->values[OPTION_BARE] != NULL,
                         .has_eye = view != NULL};
    if (view != NULL && !parse_point(view, &request->eye))
        return fail(error, "--view must be X,Y, counted from 0 at the top left, not '%.60s'", view);
    if (!argument_count(arguments, OPTION_COUNT, 1, &request->count, error) ||
        !argument_jobs(arguments, &request->jobs, error) ||
        !argument_name(arguments, OPTION_FORMAT, MAP_FORMAT_NAMES, &request->format, error))
        return false;
    if (request->count > 1 && (request->format == FORMAT_TILED || request->format == FORMAT_SVG))
        return fail(error, "--format %s holds one floor; --count above 1 needs text or json",
                    MAP_FORMAT_NAMES[request->format]);
    request->print = request->format == FORMAT_TEXT && wants_colour() ? print_coloured_text
                                                                      : PRINTERS[request->format];
    return true;
}

static bool check_eye(const Floor *floor, const Seed *seed, Point eye, Error *error)
{
    if (!rect_holds(map_bounds(&floor->map), eye))
        return fail(error, "--view %d,%d is off the floor, which runs from 0,0 to %d,%d", eye.x,
                    eye.y, floor->map.width - 1, floor->map.height - 1);
    if (!map_has(&floor->map, eye, CELL_OPEN))
        return fail(error, "--view %d,%d is a wall on seed %s; give an open cell", eye.x, eye.y,
                    seed->text);
    return true;
}

/* Only a set piece adds to the walls that the layout dug. */
static Stage stage_needed(const Request *request)
{
    if (!request->bare || request->has_eye || request->format == FORMAT_JSON)
        return STAGE_WHOLE;
    return floor_options_follow_plan(&request->choice.options) ? STAGE_STAIRS : STAGE_TERRAIN;
}

/* To be freed. As in play, a cell that a monster stands on hides nothing. */
static uint8_t *sight_from(Floor *floor, Point eye)
{
    uint8_t *in_sight = allocate((size_t)map_area(&floor->map), sizeof *in_sight);
    *map_cell(&floor->map, eye) &= (Cell)~CELL_OPAQUE;
    for (int i = 0; i < floor->monsters.count; i++)
        *map_cell(&floor->map, floor->monsters.at[i].at) &= (Cell)~CELL_OPAQUE;
    sight_cast(&floor->map, eye, SIGHT_UNLIMITED, in_sight, 1);
    return in_sight;
}

static bool print_floor(const void *plan, void *floor, uint64_t number, FILE *out, Error *error)
{
    const Request *request = plan;
    const Choice *choice = &request->choice;
    const Stage stage = stage_needed(request);
    const Seed seed = seed_after(&choice->seed, number);
    Dungeon dungeon = choice_dungeon(choice);
    dungeon.seed = seed.value;
    dungeon_build(&dungeon, choice->depth, stage, (Observer){0}, floor);
    if (request->has_eye && !check_eye(floor, &seed, request->eye, error))
        return false;
    if (number == 0)
        report_fresh_seed(request->arguments, choice);
    else if (request->format == FORMAT_TEXT)
        putc('\n', out);
    uint8_t *in_sight = request->has_eye ? sight_from(floor, request->eye) : NULL;
    request->print(out, &(Printout){choice->content, floor, request->bare, in_sight}, &seed);
    free(in_sight);
    return true;
}

static void free_floor(void *floor)
{
    floor_free(floor);
}

static bool write_floors(void *stream, Batch batch)
{
    return fwrite(batch.bytes, 1, batch.length, stream) == batch.length;
}

static bool print_floors(const Request *request, Error *error)
{
    const FloorOptions *options = &request->choice.options;
    const Size size = options->drawing != NULL ? options->drawing->size : options->size;
    const int most_jobs = MOST_CELLS_AT_ONCE / max_int(1, size.width * size.height);
    const Work work = {.count = request->count,
                       .jobs = min_int(request->jobs, most_jobs),
                       .run = print_floor,
                       .plan = request,
                       .workspace_size = sizeof(Floor),
                       .free_workspace = free_floor,
                       .take = write_floors,
                       .taker = stdout};
    setvbuf(stdout, NULL, _IONBF, 0); /* A batch is a buffer already. */
    return pool_run(&work, error);
}

static Status map_main(const Arguments *arguments, Error *error)
{
    Request request;
    if (!read_request(arguments, &request, error))
        return STATUS_USAGE;
    Status status = choose(arguments, false, &request.choice, error);
    if (status == STATUS_OK && !print_floors(&request, error))
        status = STATUS_USAGE;
    choice_free(&request.choice);
    return status;
}

const Subcommand MAP_COMMAND = {
    .name = "map",
    .operands = "",
    .options =
        TAKES_FLOOR_CHOICE | TAKES(COUNT) | TAKES(JOBS) | TAKES(BARE) | TAKES(VIEW) | TAKES(FORMAT),
    .summary = "Print floors.",
    .details = "The text is valid input for --map, and '--map -' reads standard input.\n",
    .example = "stairwell map --seed 42 --floor 7",
    .run = map_main,
};
