/* What every layout guarantees, and what makes each one itself. */
#include "base/hash.h"
#include "dungeon/floor.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>

enum { LEAST_OPEN_CELLS = 8, HOLLOW = CELL_OPEN | CELL_ROOM };

static const Size SCREEN = {SCREEN_MAP_WIDTH, SCREEN_MAP_HEIGHT};

/* Every test builds into this one. */
static Floor built;

static const Layout *named(const char *name)
{
    const Layout *layout = NULL;
    Error error;
    assert_true(layout_find(name, &layout, &error));
    return layout;
}

static LayoutOptions defaults(const Layout *layout, Size size)
{
    return (LayoutOptions){.size = size, .room_size = layout->room_size};
}

static void build_watched(const Layout *layout, LayoutOptions options, int seed, Observer observer)
{
    Rng rng = rng_stream((uint64_t)seed, STREAM_TERRAIN, 1);
    floor_reset(&built, 1, options.size);
    layout_build(layout, &(Site){built.map, &built.rooms, options, &rng, observer});
}

static void build(const Layout *layout, LayoutOptions options, int seed)
{
    build_watched(layout, options, seed, (Observer){0});
}

static int count_cells(Cell flags)
{
    return map_count(&built.map, map_bounds(&built.map), flags);
}

static uint64_t terrain_hash(uint64_t hash)
{
    return hash_bytes(hash, built.map.cells, (size_t)map_area(&built.map));
}

static bool is_one_of(const Layout *layout, const char *names)
{
    return strstr(names, layout->name) != NULL;
}

static int ways_from(const Cell *cell)
{
    const int width = built.map.width;
    return (cell[-1] != 0) + (cell[1] != 0) + (cell[-width] != 0) + (cell[width] != 0);
}

static bool has_open_border(const Map *map)
{
    return map_count(map, (Rect){0, 0, map->width, 1}, CELL_OPEN) > 0 ||
           map_count(map, (Rect){0, map->height - 1, map->width, 1}, CELL_OPEN) > 0 ||
           map_count(map, (Rect){0, 0, 1, map->height}, CELL_OPEN) > 0 ||
           map_count(map, (Rect){map->width - 1, 0, 1, map->height}, CELL_OPEN) > 0;
}

/* These name a guarantee that the floor breaks, or return NULL. */

static const char *fault_in_cells(void)
{
    const Map *map = &built.map;
    const int open = count_cells(CELL_OPEN);
    for (const Cell *cell = map->cells, *end = cell + map_area(map); cell < end; cell++)
        if (*cell != 0 && *cell != CELL_OPEN && *cell != HOLLOW)
            return "stray flags";
    if (has_open_border(map))
        return "an open cell on the border";
    if (open < LEAST_OPEN_CELLS)
        return "too few open cells";
    int first = 0;
    while (map->cells[first] == 0)
        first++;
    /* No step cuts a corner, so this reaches just what orthogonal steps do. */
    flood_from(&built.flood, map, map_point(map, first), (FloodRules){0});
    return built.flood.count == open ? NULL : "not connected";
}

static const char *fault_in_room(const Room *room, Range sides)
{
    const Rect box = room->box;
    const int cells = map_count(&built.map, box, CELL_ROOM);
    if (!range_holds(sides, box.w) || !range_holds(sides, box.h))
        return "a room of the wrong size";
    if (cells == 0)
        return "a room with no cells";
    if (map_count(&built.map, rect_grown(box, 1), CELL_ROOM) != cells)
        return "rooms that touch";
    if (room->shape != SHAPE_RECTANGLE && cells == box.w * box.h)
        return "a shaped room that is a rectangle";
    return NULL;
}

static const char *fault_in_rooms(const Layout *layout, LayoutOptions options)
{
    const int count = built.rooms.count;
    if (is_one_of(layout, "maze cave")) {
        const int wanted = is_one_of(layout, "cave") ? count_cells(CELL_OPEN) : 0;
        return count == 0 && count_cells(CELL_ROOM) == wanted ? NULL : "rooms where none belong";
    }
    if (is_one_of(layout, "hall") ? count != 1 : count < 2)
        return "the wrong number of rooms";

    Range sides = is_one_of(layout, "hall") ? (Range){1, MAP_MAX_SIDE} : options.room_size;
    sides.min -= is_one_of(layout, "chain");
    int cells = 0;
    for (int i = 0; i < count; i++) {
        const Room *room = &built.rooms.at[i];
        const char *fault = fault_in_room(room, sides);
        if (fault != NULL)
            return fault;
        if (options.shapes == SHAPE_MIXED ? room->shape == SHAPE_MIXED
                                          : room->shape != options.shapes)
            return "a room of the wrong shape";
        cells += map_count(&built.map, room->box, CELL_ROOM);
    }
    return cells == count_cells(CELL_ROOM) ? NULL : "room cells in no room, or in two";
}

static bool has_open_pair(Point first, Direction direction, int length)
{
    for (Point p = first; length > 1; length--) {
        const Point next = point_step(p, direction);
        if (*map_cell(&built.map, p) != 0 && *map_cell(&built.map, next) != 0)
            return true;
        p = next;
    }
    return false;
}

static const char *fault_in_corridors(void)
{
    const Map *map = &built.map;
    for (int i = 0; i < built.flood.count; i++) {
        const Cell *cell = &map->cells[built.flood.order[i]];
        if (*cell != CELL_OPEN)
            continue;
        if (ways_from(cell) < 2)
            return "a dead end";
        if (cell[1] == CELL_OPEN && cell[map->width] == CELL_OPEN &&
            cell[map->width + 1] == CELL_OPEN)
            return "a corridor two cells wide";
    }
    for (int i = 0; i < built.rooms.count; i++) {
        const Rect box = built.rooms.at[i].box;
        const Rect ring = rect_grown(box, 1);
        const Point first = {ring.x, ring.y};
        const Point last = {box.x + box.w, box.y + box.h};
        if (map_count(map, box, CELL_ROOM) != box.w * box.h)
            return "wall inside a room";
        if (has_open_pair(first, EAST, ring.w) || has_open_pair(first, SOUTH, ring.h) ||
            has_open_pair(last, WEST, ring.w) || has_open_pair(last, NORTH, ring.h))
            return "a corridor along a room";
    }
    return NULL;
}

static void check(const Layout *layout, LayoutOptions options, int seed)
{
    build(layout, options, seed);
    const char *fault = fault_in_cells();
    if (fault == NULL)
        fault = fault_in_rooms(layout, options);
    if (fault == NULL && options.shapes == SHAPE_RECTANGLE &&
        is_one_of(layout, "streets chain bsp grid"))
        fault = fault_in_corridors();
    if (fault != NULL)
        fail_msg("%s: --layout %s --size %dx%d --room-size %d-%d --shapes %s --loops %d --seed %d",
                 fault, layout->name, options.size.width, options.size.height,
                 options.room_size.min, options.room_size.max, SHAPE_NAMES[options.shapes],
                 options.loops, seed);
}

static void check_with_passes(const Layout *layout, LayoutOptions options, int seed)
{
    check(layout, options, seed);
    options.loops = MAX_LOOPS;
    check(layout, options, seed);
    options.loops = seed % 4;
    options.shapes = (Shape)(SHAPE_ROUND + seed % 3);
    check(layout, options, seed);
}

TEST(guarantees_hold_at_the_size_of_the_screen)
{
    for (int i = 0; i < layout_count(); i++)
        for (int seed = 0; seed < 200; seed++)
            check_with_passes(layout_at(i), defaults(layout_at(i), SCREEN), seed);
}

TEST(guarantees_hold_at_every_size_near_the_minimum)
{
    for (int i = 0; i < layout_count(); i++) {
        const Layout *layout = layout_at(i);
        const Size least = layout->min_size(layout->room_size);
        const Rect sizes = {least.width, least.height, 21, 21};
        int seed = 0;
        FOR_EACH_POINT (size, sizes)
            check_with_passes(layout, defaults(layout, (Size){size.x, size.y}), seed++);
        for (seed = 0; seed < 200; seed++)
            check_with_passes(layout, defaults(layout, least), seed);
    }
}

TEST(guarantees_hold_for_odd_room_sizes_and_thin_maps)
{
    static const Range SIDES[] = {{3, 3}, {4, 4}, {4, 5}, {9, 9}, {7, 12}, {3, 2000}, {20, 23}};
    Rng rng = {1};
    for (int i = 0; i < layout_count(); i++) {
        const Layout *layout = layout_at(i);
        for (int j = 0; j < COUNT_OF(SIDES); j++) {
            if (SIDES[j].min < layout->least_room_side)
                continue;
            const Size least = layout->min_size(SIDES[j]);
            for (int seed = 0; seed < 12; seed++) {
                const Point size = rng_point(&rng, (Rect){least.width, least.height, 40, 20});
                check_with_passes(layout, (LayoutOptions){.size = {size.x, size.y}, SIDES[j]},
                                  seed);
            }
            check_with_passes(layout, (LayoutOptions){.size = least, SIDES[j]}, j);
        }
        const Size least = layout->min_size(layout->room_size);
        check_with_passes(layout, defaults(layout, (Size){MAP_MAX_SIDE, least.height}), i);
        check_with_passes(layout, defaults(layout, (Size){least.width, MAP_MAX_SIDE}), i);
    }
}

TEST(a_size_below_the_minimum_is_refused_with_the_minimum)
{
    static const struct {
        const char *name;
        Size least;
    } MINIMUMS[] = {{"streets", {11, 11}}, {"chain", {14, 14}}, {"bsp", {11, 11}},
                    {"grid", {10, 10}},    {"hall", {13, 9}},   {"suite", {11, 11}},
                    {"maze", {9, 7}},      {"cave", {12, 8}}};
    assert_int_equal(COUNT_OF(MINIMUMS), layout_count());
    for (int i = 0; i < COUNT_OF(MINIMUMS); i++) {
        const Layout *layout = named(MINIMUMS[i].name);
        const Size least = MINIMUMS[i].least;
        char wanted[64];
        snprintf(wanted, sizeof wanted, "its minimum is %dx%d", least.width, least.height);
        Error error;
        LayoutOptions options = defaults(layout, least);
        assert_true(layout_check(layout, &options, &error));
        options.size = (Size){least.width - 1, least.height};
        assert_false(layout_check(layout, &options, &error));
        options.size = (Size){least.width, least.height - 1};
        assert_false(layout_check(layout, &options, &error));
        assert_contains(error.text, wanted);
    }
}

static void assert_within_two_percent(double value, double wanted)
{
    if (value < wanted * 0.98 || value > wanted * 1.02)
        fail_msg("%f is not within 2%% of %f", value, wanted);
}

TEST(streets_and_chain_have_their_known_figures)
{
    enum { FLOORS = 20000 };
    static const struct {
        const char *name;
        Size size;
        double rooms, width, height, open;
    } FIGURES[] = {
        {"streets", {40, 20}, 4.589, 8.50, 5.14, 0.324},
        {"streets", {60, 20}, 5.030, 11.52, 5.04, 0.318},
        {"streets", {80, 21}, 5.390, 14.44, 5.11, 0.313},
        {"chain", {20, 20}, 3.076, 4.96, 4.96, 0.231},
        {"chain", {60, 20}, 3.328, 5.34, 4.93, 0.118},
        {"chain", {80, 21}, 3.408, 5.35, 4.98, 0.099},
    };
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        const Layout *layout = named(FIGURES[i].name);
        double rooms = 0, width = 0, height = 0, open = 0;
        for (int seed = 0; seed < FLOORS; seed++) {
            build(layout, defaults(layout, FIGURES[i].size), seed);
            rooms += built.rooms.count;
            open += (double)count_cells(CELL_OPEN) / map_area(&built.map);
            for (int room = 0; room < built.rooms.count; room++) {
                width += built.rooms.at[room].box.w;
                height += built.rooms.at[room].box.h;
            }
        }
        assert_within_two_percent(rooms / (double)FLOORS, FIGURES[i].rooms);
        assert_within_two_percent(width / rooms, FIGURES[i].width);
        assert_within_two_percent(height / rooms, FIGURES[i].height);
        assert_within_two_percent(open / (double)FLOORS, FIGURES[i].open);
    }
}

TEST(bsp_fills_a_classic_screen_with_14_to_20_rooms)
{
    const Layout *bsp = named("bsp");
    int usual = 0;
    for (int seed = 0; seed < 1000; seed++) {
        build(bsp, defaults(bsp, (Size){80, 21}), seed);
        usual += range_holds((Range){14, 20}, built.rooms.count);
    }
    assert_between(usual, 900, 1000);
}

/* Independent ways round, by Euler's formula: each is a mass of wall that stands free. */
static int count_loops(void)
{
    const int width = built.map.width;
    int loops = 1;
    for (int i = 0; i < map_area(&built.map); i++) {
        const Cell *cell = &built.map.cells[i];
        if (*cell != 0)
            loops += (cell[1] != 0) + (cell[width] != 0) - 1 -
                     (cell[1] != 0 && cell[width] != 0 && cell[width + 1] != 0);
    }
    return loops;
}

TEST(each_extra_corridor_makes_one_loop_up_to_the_number_asked)
{
    enum { FLOORS = 100, ASKED = 2 };
    for (int i = 0; i < layout_count(); i++) {
        const Layout *layout = layout_at(i);
        if (is_one_of(layout, "hall maze cave"))
            continue;
        int in_full = 0;
        for (int seed = 0; seed < FLOORS; seed++) {
            LayoutOptions options = defaults(layout, SCREEN);
            build(layout, options, seed);
            const int before = count_loops();
            options.loops = ASKED;
            build(layout, options, seed);
            const int added = count_loops() - before;
            assert_between(added, 0, ASKED);
            in_full += added == ASKED;
        }
        assert_between(in_full, FLOORS * 3 / 4, FLOORS);
    }
}

TEST(a_grid_always_has_a_loop_and_a_hall_has_pillars)
{
    for (int seed = 0; seed < 100; seed++) {
        build(named("grid"), defaults(named("grid"), SCREEN), seed);
        assert_true(count_loops() >= 1);
        build(named("hall"), defaults(named("hall"), SCREEN), seed);
        assert_true(count_loops() >= 4);
    }
}

TEST(a_maze_is_narrow_and_has_few_dead_ends)
{
    const Layout *maze = named("maze");
    for (int seed = 0; seed < 30; seed++) {
        build(maze, defaults(maze, SCREEN), seed);
        int dead_ends = 0;
        FOR_EACH_POINT (p, map_bounds(&built.map)) {
            if (map_has(&built.map, p, CELL_OPEN)) {
                assert_true(map_is_corridor(&built.map, p));
                dead_ends += ways_from(map_cell(&built.map, p)) == 1;
            }
        }
        assert_between(dead_ends, 0, 9);
    }
}

TEST(passes_change_nothing_where_they_do_not_apply)
{
    for (int i = 0; i < layout_count(); i++) {
        const Layout *layout = layout_at(i);
        if (!is_one_of(layout, "hall maze cave"))
            continue;
        LayoutOptions options = defaults(layout, SCREEN);
        build(layout, options, 1);
        const uint64_t plain = terrain_hash(HASH_START);
        options.loops = 9;
        options.shapes = is_one_of(layout, "hall") ? SHAPE_RECTANGLE : SHAPE_MIXED;
        build(layout, options, 1);
        assert_int_equal(terrain_hash(HASH_START), plain);
    }
}

typedef struct {
    int steps;
    uint64_t last_seen;
} Watch;

static void notice(void *context, Step step)
{
    Watch *watch = context;
    const Rect focus = step.focus;
    assert_true(focus.x >= 0 && focus.x + focus.w <= built.map.width);
    assert_true(focus.y >= 0 && focus.y + focus.h <= built.map.height);
    watch->steps++;
    watch->last_seen = terrain_hash(HASH_START);
}

TEST(an_observer_sees_the_whole_work_and_changes_nothing)
{
    for (int i = 0; i < layout_count(); i++) {
        for (int seed = 0; seed < 10; seed++) {
            const LayoutOptions options = {SCREEN, layout_at(i)->room_size, SHAPE_MIXED, 2};
            Watch watch = {0};
            build_watched(layout_at(i), options, seed, (Observer){notice, &watch});
            build(layout_at(i), options, seed);
            assert_int_equal(watch.last_seen, terrain_hash(HASH_START));
            assert_between(watch.steps, 5, 120);
        }
    }
}

static uint64_t hash_of_floors(const Layout *layout, Shape shapes, int loops)
{
    uint64_t hash = HASH_START;
    for (int seed = 1; seed <= 50; seed++) {
        build(layout, (LayoutOptions){SCREEN, layout->room_size, shapes, loops}, seed);
        hash = terrain_hash(hash);
    }
    return hash;
}

/* People share seeds, so a released layout must go on making the same terrain. */
TEST(terrain_is_pinned)
{
    static const struct {
        const char *name;
        uint64_t plain, with_passes;
    } PINS[] = {
        {"streets", 0x97bd46fb6b5fa665, 0x7d76b6c07376e4e0},
        {"chain", 0x0720af9e98c5e1a3, 0x67d39051ed6e873b},
        {"bsp", 0xa918b98742a24215, 0xf08b2e0b8d6f288f},
        {"grid", 0xf1b17d19f499e1fe, 0x3063e5f3a3025857},
        {"hall", 0x29df4d2e28048bc1, 0xc0dc19d0358d73df},
        {"suite", 0x824f2db42f65b718, 0x09b0d42962407a27},
        {"maze", 0x2716dc9697a5d2d1, 0x2716dc9697a5d2d1},
        {"cave", 0xa68d1bce7a6c0087, 0xa68d1bce7a6c0087},
    };
    assert_int_equal(COUNT_OF(PINS), layout_count());
    for (int i = 0; i < COUNT_OF(PINS); i++) {
        const uint64_t plain = hash_of_floors(named(PINS[i].name), SHAPE_RECTANGLE, 0);
        const uint64_t with_passes = hash_of_floors(named(PINS[i].name), SHAPE_MIXED, 3);
        if (plain != PINS[i].plain || with_passes != PINS[i].with_passes)
            fail_msg("%s now hashes to 0x%016" PRIx64 " and 0x%016" PRIx64, PINS[i].name, plain,
                     with_passes);
    }
}

RUN_TESTS(cmocka_unit_test(guarantees_hold_at_the_size_of_the_screen),
          cmocka_unit_test(guarantees_hold_at_every_size_near_the_minimum),
          cmocka_unit_test(guarantees_hold_for_odd_room_sizes_and_thin_maps),
          cmocka_unit_test(a_size_below_the_minimum_is_refused_with_the_minimum),
          cmocka_unit_test(streets_and_chain_have_their_known_figures),
          cmocka_unit_test(bsp_fills_a_classic_screen_with_14_to_20_rooms),
          cmocka_unit_test(each_extra_corridor_makes_one_loop_up_to_the_number_asked),
          cmocka_unit_test(a_grid_always_has_a_loop_and_a_hall_has_pillars),
          cmocka_unit_test(a_maze_is_narrow_and_has_few_dead_ends),
          cmocka_unit_test(passes_change_nothing_where_they_do_not_apply),
          cmocka_unit_test(an_observer_sees_the_whole_work_and_changes_nothing),
          cmocka_unit_test(terrain_is_pinned))
