/* grid: straight corridors link the centres of coarse plots. Most plots hold a room; some are only
 * a junction. */
#include "groups.h"
#include "layouts.h"

enum { LOOP_PERCENT = 30, JUNCTION_PERCENT = 35 };

/* Plots are numbered row by row. */
typedef struct {
    Size map;
    int columns, rows;
    uint8_t *links; /* How many each plot has. */
} Grid;

/* Two plots each way, each with space for a room and its walls. */
static Size min_size(Range room_size)
{
    const int side = 2 * (room_size.min + 2);
    return (Size){side, side};
}

/* Plots are wider than they are high, because a terminal's cells are tall. */
static Grid lay_grid(Site *site)
{
    const Range sides = site->options.room_size;
    const int widest = min_int(sides.max, 3 * sides.min);
    const int plot_width = widest + rng_between(site->rng, 2, 4);
    const int plot_height = max_int(sides.min, widest / 3) + 3;
    Grid grid = {.map = site->options.size,
                 .columns = max_int(2, site->map.width / plot_width),
                 .rows = max_int(2, site->map.height / plot_height)};
    grid.links = allocate((size_t)grid.columns * (size_t)grid.rows, sizeof *grid.links);
    return grid;
}

static Range share_of(int length, int index, int shares)
{
    return (Range){length * index / shares, length * (index + 1) / shares - 1};
}

static Rect plot_area(const Grid *grid, int plot)
{
    return rect_of_spans(share_of(grid->map.width, plot % grid->columns, grid->columns),
                         share_of(grid->map.height, plot / grid->columns, grid->rows));
}

/* Tries every pair of neighbours in random order. A pair that nothing joins yet is always linked;
 * of the others, which make loops, the first is and a few more. */
static void link_plots(Site *site, const Grid *grid)
{
    const int plots = grid->columns * grid->rows;
    Groups joined = groups_apart(plots);
    int *pairs = numbers_below(2 * plots); /* Each plot with the next east, and the next south. */
    bool has_loop = false;
    for (int untried = 2 * plots; untried > 0; untried--) {
        const int pair = take_random(site->rng, pairs, untried);
        const int plot = pair / 2;
        const bool east = pair % 2 == 0;
        const int other = plot + (east ? 1 : grid->columns);
        if (east ? other % grid->columns == 0 : other >= plots)
            continue;
        const bool is_loop = !groups_join(&joined, plot, other);
        if (is_loop && has_loop && !rng_percent(site->rng, LOOP_PERCENT))
            continue;
        has_loop = has_loop || is_loop;
        grid->links[plot]++;
        grid->links[other]++;
        const Point from = rect_centre(plot_area(grid, plot));
        const Point to = rect_centre(plot_area(grid, other));
        dig_line(site, from, to);
        observe(&site->observer, is_loop ? STEP_LOOP : STEP_LINK, rect_spanning(from, to), 0);
    }
    free(pairs);
    free(joined.leaders);
}

/* A room covers its plot's centre, where the corridors meet, and keeps off the plot's edge. */
static Range room_span(Site *site, Rect area, Axis axis)
{
    const Range sides = site->options.room_size;
    const Range space = rect_span(rect_grown(area, -1), axis);
    const int longest = min_int(sides.max, rect_side(area, axis) - 2);
    const int length = rng_between(site->rng, max_int(sides.min, longest * 2 / 3), longest);
    const int centre = space.min - 1 + rect_side(area, axis) / 2;
    const int start = clamp(centre - length / 2, space.min, space.max - length + 1);
    return (Range){start, start + length - 1};
}

/* A plot with one link needs a room, or it would be a dead end. */
static void fill_plots(Site *site, const Grid *grid)
{
    const int plots = grid->columns * grid->rows;
    int spare = plots / 3;
    for (int plot = 0; plot < plots; plot++) {
        const Rect area = plot_area(grid, plot);
        if (spare > 0 && grid->links[plot] >= 2 && rng_percent(site->rng, JUNCTION_PERCENT)) {
            spare--;
            observe(&site->observer, STEP_JUNCTION, rect_around(rect_centre(area), 0), 0);
        } else {
            const Range x = room_span(site, area, AXIS_X);
            const Range y = room_span(site, area, AXIS_Y);
            dig_room(site, rect_of_spans(x, y));
        }
    }
}

static void dig_grid(Site *site)
{
    const Grid grid = lay_grid(site);
    link_plots(site, &grid);
    fill_plots(site, &grid);
    free(grid.links);
}

const Layout LAYOUT_GRID = {
    .name = "grid", .dig = dig_grid, .min_size = min_size, .room_size = {3, 9}};
