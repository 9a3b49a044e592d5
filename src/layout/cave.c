/* cave: noise is smoothed into caverns, and the caverns are joined by short tunnels. */
#include "groups.h"
#include "layouts.h"

enum {
    HOLLOW = CELL_OPEN | CELL_ROOM,
    OPEN_IN_256 = 132,
    SMOOTHINGS = 3,
    LEAST_CAVERN = 10, /* Cells. */
};

/* Open cells side by side. A cavern is a group of runs. */
typedef struct {
    int y;
    Range x;
} Run;

typedef LIST_OF(Run) Runs;

static Size min_size(Range room_size)
{
    (void)room_size;
    return (Size){12, 8};
}

static void close_border(const Map *map)
{
    set_cells(map, (Rect){0, 0, map->width, 1}, 0);
    set_cells(map, (Rect){0, map->height - 1, map->width, 1}, 0);
    /* The last cell of each row lies next to the first of the one below. */
    set_cells(map, (Rect){map->width - 1, 0, 2, map->height - 1}, 0);
}

/* Each byte of a draw decides one cell. The last few cells are border, so they need none. */
static void scatter_noise(Site *site)
{
    Cell *cells = site->map.cells;
    const int area = map_area(&site->map);
    Rng rng = *site->rng;
    for (int i = 0; i + 8 <= area; i += 8) {
        const uint64_t bits = rng_next(&rng);
        for (int byte = 0; byte < 8; byte++)
            cells[i + byte] = (Cell)(bits >> 8 * byte);
    }
    *site->rng = rng;
    for (int i = 0; i < area; i++)
        cells[i] = cells[i] < OPEN_IN_256 ? HOLLOW : 0;
    close_border(&site->map);
    observe(&site->observer, STEP_NOISE, (Rect){0}, 0);
}

/* A cell is open if five of the nine in its block were. The map is taken as one long row, which
 * the compiler turns into wide operations; only the border comes out wrong. */
static void smooth(const Map *map, uint8_t *restrict columns)
{
    Cell *restrict cells = map->cells;
    const int width = map->width;
    const int end = map_area(map) - width;
    for (int i = width; i < end; i++)
        columns[i] = (uint8_t)(cells[i - width] + cells[i] + cells[i + width]);
    for (int i = width + 1; i < end - 1; i++)
        cells[i] =
            (uint8_t)(columns[i - 1] + columns[i] + columns[i + 1]) >= 5 * HOLLOW ? HOLLOW : 0;
    close_border(map);
}

static void grow_caverns(Site *site)
{
    uint8_t *columns = reallocate(NULL, (size_t)map_area(&site->map), sizeof *columns);
    scatter_noise(site);
    for (int round = 1; round <= SMOOTHINGS; round++) {
        smooth(&site->map, columns);
        observe(&site->observer, STEP_SMOOTH, (Rect){0}, round);
    }
    free(columns);

    /* Noise may leave nothing worth keeping, above all on a small map. */
    const Point centre = rect_centre(map_bounds(&site->map));
    const Rect chamber = {centre.x - 2, centre.y - 1, 5, 3};
    map_add(&site->map, (Rect){chamber.x, centre.y, chamber.w, 1}, HOLLOW);
    map_add(&site->map, rect_around(centre, 1), HOLLOW);
    observe(&site->observer, STEP_CHAMBER, chamber, 0);
}

/* In reading order. */
static Runs find_runs(const Map *map)
{
    Runs runs = {0};
    const int width = map->width;
    int *edges =
        allocate((size_t)width, sizeof *edges); /* Where a row turns from wall to open, or back. */
    for (int y = 1; y < map->height - 1; y++) {
        const Cell *row = map_cell(map, (Point){0, y});
        int count = 0;
        for (int x = 1; x < width; x++) {
            edges[count] = x;
            count += row[x] != row[x - 1];
        }
        for (int i = 0; i < count; i += 2)
            LIST_ADD(&runs, (Run){y, {edges[i], edges[i + 1] - 1}});
    }
    free(edges);
    return runs;
}

/* Whether a run lies wholly before a cell, in reading order. */
static bool ends_before(Run run, int x, int y)
{
    return run.y < y || (run.y == y && run.x.max < x);
}

static Groups find_caverns(const Runs *runs)
{
    Groups caverns = groups_apart(runs->count);
    int first = 0; /* The first run that may touch this one from above. */
    for (int i = 0; i < runs->count; i++) {
        const Run run = runs->at[i];
        while (ends_before(runs->at[first], run.x.min, run.y - 1))
            first++;
        for (int above = first; runs->at[above].y < run.y && runs->at[above].x.min <= run.x.max;
             above++)
            groups_join(&caverns, above, i);
    }
    return caverns;
}

/* Fills the caverns that are too small, and lists the runs of the rest by index. Returns how many.
 */
static int fill_pockets(Site *site, const Runs *runs, Groups *caverns, int *kept)
{
    int *sizes = allocate((size_t)runs->count, sizeof *sizes);
    for (int i = 0; i < runs->count; i++)
        sizes[group_of(caverns, i)] += runs->at[i].x.max - runs->at[i].x.min + 1;
    int count = 0;
    int filled = 0;
    for (int i = 0; i < runs->count; i++) {
        const int cavern = group_of(caverns, i);
        if (sizes[cavern] >= LEAST_CAVERN) {
            kept[count++] = i;
            continue;
        }
        const Run run = runs->at[i];
        set_cells(&site->map, rect_of_spans(run.x, (Range){run.y, run.y}), 0);
        if (cavern == i) {
            caverns->count--;
            filled += sizes[cavern];
        }
    }
    free(sizes);
    observe(&site->observer, STEP_POCKETS, (Rect){0}, filled);
    return count;
}

/* Here and there it is wider, so that it looks worn rather than cut. */
static void dig_tunnel(Site *site, Point from, Point to)
{
    const Rect inside = rect_grown(map_bounds(&site->map), -1);
    for (Point p = from; !point_equal(p, to);) {
        const int across = abs(to.x - p.x);
        if (rng_below(site->rng, across + abs(to.y - p.y)) < across)
            p.x += sign(to.x - p.x);
        else
            p.y += sign(to.y - p.y);
        *map_cell(&site->map, p) = HOLLOW;
        const Point beside = {p.x, p.y + rng_between(site->rng, -1, 1)};
        if (rect_holds(inside, beside))
            *map_cell(&site->map, beside) = HOLLOW;
    }
}

/* Any run may be joined to the next in reading order, which is enough to join them all. Near pairs
 * are tried before far ones. */
static void join_caverns(Site *site, const Runs *runs, Groups *caverns, const int *kept, int count)
{
    for (int reach = 3; caverns->count > 1; reach *= 2) {
        for (int i = 0; i + 1 < count; i++) {
            const Run run = runs->at[kept[i]];
            const Run next = runs->at[kept[i + 1]];
            const Point from = {clamp(next.x.min, run.x.min, run.x.max), run.y};
            const Point to = {clamp(from.x, next.x.min, next.x.max), next.y};
            if (point_distance(from, to) > reach || !groups_join(caverns, kept[i], kept[i + 1]))
                continue;
            dig_tunnel(site, from, to);
            observe(&site->observer, STEP_TUNNEL, rect_spanning(from, to), caverns->count);
        }
    }
}

static void dig_cave(Site *site)
{
    grow_caverns(site);
    const Runs runs = find_runs(&site->map);
    Groups caverns = find_caverns(&runs);
    int *kept = reallocate(NULL, (size_t)runs.count, sizeof *kept);
    const int count = fill_pockets(site, &runs, &caverns, kept);
    join_caverns(site, &runs, &caverns, kept, count);
    free(kept);
    free(caverns.leaders);
    free(runs.at);
}

const Layout LAYOUT_CAVE = {.name = "cave",
                            .dig = dig_cave,
                            .min_size = min_size,
                            .room_size = {LEAST_ROOM_SIDE, MAP_MAX_SIDE}};
