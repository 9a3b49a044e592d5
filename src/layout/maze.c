/* maze: a passage wanders from node to node and backs up when it is stuck, until it has been
 * everywhere. Then most of its dead ends are dug through. */
#include "carve.h"
#include "layouts.h"

/* Nodes are further apart across than down, because a terminal's cells are tall. */
enum { PITCH_X = 3, PITCH_Y = 2, BRAID_PERCENT = 85 };

/* A node is a point of this lattice. */
typedef struct {
    Rect lattice;
    int *xs, *ys; /* The map's coordinates for each column and row. */
    LIST_OF(Point) dead_ends;
} Maze;

static Size min_size(Range room_size)
{
    (void)room_size;
    return (Size){2 * PITCH_X + 3, 2 * PITCH_Y + 3};
}

/* Coordinates spread evenly from just inside one border to just inside the other. */
static int *spread(int count, int side)
{
    int *coordinates = numbers_below(count);
    for (int i = 0; i < count; i++)
        coordinates[i] = 1 + i * (side - 3) / (count - 1);
    return coordinates;
}

static Point node_cell(const Maze *maze, Point node)
{
    return (Point){maze->xs[node.x], maze->ys[node.y]};
}

static bool is_reached(const Site *site, const Maze *maze, Point node, Direction way)
{
    return *map_cell(&site->map, node_cell(maze, point_step(node, way))) != 0;
}

static bool is_linked(const Site *site, const Maze *maze, Point node, Direction way)
{
    return *map_cell(&site->map, point_step(node_cell(maze, node), way)) != 0;
}

typedef bool WayTest(const Site *site, const Maze *maze, Point node, Direction way);

/* Lists the neighbours that fail a test, and returns how many there are. */
static inline int neighbours_not(WayTest *test, const Site *site, const Maze *maze, Point node,
                                 Point found[ORTHOGONAL_COUNT])
{
    int count = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        found[count] = point_step(node, way);
        if (rect_holds(maze->lattice, found[count]))
            count += !test(site, maze, node, way);
    }
    return count;
}

static void wander(Site *site, Maze *maze)
{
    Point *trail =
        reallocate(NULL, (size_t)maze->lattice.w * (size_t)maze->lattice.h, sizeof *trail);
    int length = 0;
    int run = 0; /* Links dug since it was last stuck. */
    trail[length++] = rng_point(site->rng, maze->lattice);
    LIST_ADD(&maze->dead_ends, trail[0]);
    while (length > 0) {
        const Point node = trail[length - 1];
        Point fresh[ORTHOGONAL_COUNT];
        const int count = neighbours_not(is_reached, site, maze, node, fresh);
        if (count > 0) {
            const Point next = fresh[rng_below(site->rng, count)];
            dig_line(site, node_cell(maze, node), node_cell(maze, next));
            trail[length++] = next;
            run++;
            continue;
        }
        if (run > 0) {
            LIST_ADD(&maze->dead_ends, node);
            observe(&site->observer, STEP_PASSAGE, rect_around(node_cell(maze, node), 0), run);
        }
        run = 0;
        length--;
    }
    free(trail);
}

static void braid(Site *site, const Maze *maze, Point node)
{
    int links = 0;
    for (Direction way = NORTH; way <= WEST; way++)
        links += is_linked(site, maze, node, way);
    if (links > 1 || !rng_percent(site->rng, BRAID_PERCENT))
        return;
    Point apart[ORTHOGONAL_COUNT];
    const int count = neighbours_not(is_linked, site, maze, node, apart);
    const Point from = node_cell(maze, node);
    const Point to = node_cell(maze, apart[rng_below(site->rng, count)]);
    dig_line(site, from, to);
    observe(&site->observer, STEP_BRAID, rect_spanning(from, to), 0);
}

static void dig_maze(Site *site)
{
    const int columns = (site->map.width - 3) / PITCH_X + 1;
    const int rows = (site->map.height - 3) / PITCH_Y + 1;
    Maze maze = {.lattice = {0, 0, columns, rows},
                 .xs = spread(columns, site->map.width),
                 .ys = spread(rows, site->map.height)};
    wander(site, &maze);
    for (int i = 0; i < maze.dead_ends.count; i++)
        braid(site, &maze, maze.dead_ends.at[i]);
    free(maze.dead_ends.at);
    free(maze.xs);
    free(maze.ys);
}

const Layout LAYOUT_MAZE = {.name = "maze",
                            .dig = dig_maze,
                            .min_size = min_size,
                            .room_size = {LEAST_ROOM_SIDE, MAP_MAX_SIDE}};
