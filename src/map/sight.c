#include "map/sight.h"

/* Columns across for each row outward, as a fraction from -1 to 1 with a positive `run`. */
typedef struct {
    int rise, run;
} Slope;

/* A quarter of the view, turned so that its rows lead away from the eye. */
typedef struct {
    const Cell *eye;
    uint8_t *marks; /* At the eye. */
    ptrdiff_t row_stride, column_stride;
    int range;
    uint8_t mark;
} Quadrant;

/* The slope of the line that grazes a cell on the side of the lower columns. */
static Slope near_edge(int row, int column)
{
    return (Slope){2 * column - 1, 2 * row};
}

/* The first column of a row that lies past the slope. Adding `row` keeps the division positive. */
static int first_column(int row, Slope slope)
{
    return (2 * row * (slope.rise + slope.run) + slope.run) / (2 * slope.run) - row;
}

static int last_column(int row, Slope slope)
{
    return -first_column(row, (Slope){-slope.rise, slope.run});
}

/* Marks the sector between two slopes from `row` outward. `reach` is the farthest column that was
 * in range on the row before. */
static void scan(const Quadrant *quadrant, int row, int reach, Slope start, Slope end)
{
    const ptrdiff_t stride = quadrant->column_stride;
    const uint8_t mark = quadrant->mark;
    const int range = quadrant->range;
    for (; row <= range; row++) {
        while (!point_within((Point){0, 0}, (Point){row, min_int(reach, row)}, range))
            reach = min_int(reach, row) - 1;
        const int first = max_int(first_column(row, start), -reach);
        const int last = min_int(last_column(row, end), reach);
        if (first > last)
            return;

        /* Only the cells at the two ends can have their centres outside the sector. */
        const int first_centre = first + (first * start.run < row * start.rise);
        const int last_centre = last - (last * end.run > row * end.rise);
        const Cell *cells = quadrant->eye + row * quadrant->row_stride;
        uint8_t *marks = quadrant->marks + row * quadrant->row_stride;
        int column = first;
        for (;;) {
            const int gap_start = column;
            for (; column <= last && cell_is_clear(cells[column * stride], CELL_OPAQUE); column++)
                if (column >= first_centre && column <= last_centre)
                    marks[column * stride] |= mark;
            if (column > last)
                break;
            if (column > gap_start)
                scan(quadrant, row + 1, reach, start, near_edge(row, column));
            for (; column <= last && !cell_is_clear(cells[column * stride], CELL_OPAQUE); column++)
                marks[column * stride] |= mark;
            if (column > last)
                return;
            start = near_edge(row, column);
        }
    }
}

void sight_cast(const Map *map, Point eye, int range, uint8_t *marks, uint8_t mark)
{
    const Cell *origin = map_cell(map, eye);
    const ptrdiff_t down = map->width;
    marks += map_index(map, eye);
    const Quadrant quadrants[] = {
        {origin, marks, -down, 1, range, mark},
        {origin, marks, down, 1, range, mark},
        {origin, marks, -1, down, range, mark},
        {origin, marks, 1, down, range, mark},
    };
    *marks |= mark;
    for (int i = 0; i < COUNT_OF(quadrants); i++)
        scan(&quadrants[i], 1, range, (Slope){-1, 1}, (Slope){1, 1});
}

/* `offset` * `step` / `steps` to the nearest whole number; a half goes outward or inward. */
static int share(int offset, int step, int steps, bool outward)
{
    return sign(offset) * ((2 * abs(offset) * step + steps - (outward ? 0 : 1)) / (2 * steps));
}

typedef enum { SHUT, COVERED, CLEAR } Passage;

static Passage passage(const Map *map, Point p)
{
    if (!map_has(map, p, CELL_OPEN))
        return SHUT;
    return map_has(map, p, CELL_COVER) ? COVERED : CLEAR;
}

void sight_line(const Map *map, Point from, Point through, int length, Line *line)
{
    const Point offset = {through.x - from.x, through.y - from.y};
    const int steps = point_distance(from, through);
    line->count = 0;
    for (int step = 1; steps > 0 && step <= min_int(length, COUNT_OF(line->at)); step++) {
        /* Sight passes along the edge between two cells if either is clear, so try both. */
        Point sides[2];
        for (int side = 0; side < 2; side++)
            sides[side] = (Point){from.x + share(offset.x, step, steps, side == 1),
                                  from.y + share(offset.y, step, steps, side == 1)};
        const Point next = sides[passage(map, sides[1]) > passage(map, sides[0])];
        if (passage(map, next) != SHUT)
            line->at[line->count++] = next;
        if (passage(map, next) != CLEAR)
            return;
    }
}
