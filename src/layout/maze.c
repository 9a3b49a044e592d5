/* maze: a passage wanders from node to node and backs up when it is stuck, until it has been
 * everywhere. Then most of its dead ends are dug through. */
#include "carve.h"
#include "layouts.h"

/* Nodes are further apart across than down, because a terminal's cells are tall. */
enum { PITCH_X = 3, PITCH_Y = 2, BRAID_PERCENT = 85 };

/* A node is a point of the lattice. */
typedef struct {
    Rect lattice;
    int *xs, *ys; /* The map's coordinates for each column and row. */
    LIST_OF(Point) dead_ends;
} Maze;

/* Some of a node's neighbours. */
typedef struct {
    Point at[ORTHOGONAL_COUNT];
    int count;
} Nodes;

static Size min_size(Range room_size)
{
    (void)room_size;
    return (Size){2 * PITCH_X + 3, 2 * PITCH_Y + 3};
}

/* Coordinates spread evenly from just inside one border to just inside the other. */
static int *spread(int count, int side)
{
    int *coordinates = allocate((size_t)count, sizeof *coordinates);
    for (int i = 0; i < count; i++)
        coordinates[i] = 1 + i * (side - 3) / (count - 1);
    return coordinates;
}

static Point node_cell(const Maze *maze, Point node)
{
    return (Point){maze->xs[node.x], maze->ys[node.y]};
}

static void unreached_neighbours(const Map *map, const Maze *maze, Point node, Nodes *found)
{
    int count = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        const Point next = point_step(node, way);
        found->at[count] = next;
        if (rect_holds(maze->lattice, next))
            count += *map_cell(map, node_cell(maze, next)) == 0;
    }
    found->count = count;
}

static void wander(Site *site, Maze *maze)
{
    const size_t nodes = (size_t)maze->lattice.w * (size_t)maze->lattice.h;
    Point *trail = reallocate(NULL, nodes, sizeof *trail);
    int length = 0;
    int run = 0; /* Links dug since it was last stuck. */
    Point node = rng_point(site->rng, maze->lattice);
    LIST_ADD(&maze->dead_ends, node);
    for (size_t reached = 1; reached < nodes || run > 0;) {
        Nodes fresh;
        unreached_neighbours(&site->map, maze, node, &fresh);
        if (fresh.count > 0) {
            const Point next = fresh.at[rng_below(site->rng, fresh.count)];
            dig_line(site, node_cell(maze, node), node_cell(maze, next));
            trail[length++] = node;
            node = next;
            reached++;
            run++;
            continue;
        }
        if (run > 0) {
            LIST_ADD(&maze->dead_ends, node);
            observe(&site->observer, STEP_PASSAGE, rect_around(node_cell(maze, node), 0), run);
        }
        run = 0;
        node = trail[--length];
    }
    free(trail);
}

static void braid(Site *site, const Maze *maze, Point node)
{
    const Point from = node_cell(maze, node);
    Nodes walled_off = {0};
    int links = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        if (map_has(&site->map, point_step(from, way), CELL_OPEN))
            links++;
        else if (rect_holds(maze->lattice, point_step(node, way)))
            walled_off.at[walled_off.count++] = point_step(node, way);
    }
    if (links > 1 || !rng_percent(site->rng, BRAID_PERCENT))
        return;
    const Point to = node_cell(maze, walled_off.at[rng_below(site->rng, walled_off.count)]);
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
