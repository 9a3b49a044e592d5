/* Sight and distances, on every tiny map and on seeded larger ones. */
#include "base/rng.h"
#include "map/flood.h"
#include "map/sight.h"
#include "support/test.h"

enum { WIDTH = 18, HEIGHT = 13, AREA = WIDTH * HEIGHT, RANDOM_MAPS = 60 };

static Map random_map(Cell cells[AREA], int seed)
{
    const Map map = {WIDTH, HEIGHT, memset(cells, 0, AREA)};
    const Rect inside = rect_grown(map_bounds(&map), -1);
    Rng rng = {(uint64_t)seed};
    const int open = rng_between(&rng, 55, 95);
    FOR_EACH_POINT (p, inside)
        *map_cell(&map, p) = rng_percent(&rng, open) ? CELL_OPEN : 0;
    *map_cell(&map, rect_centre(inside)) = CELL_OPEN;
    return map;
}

/* Marks of sight, in flags that these maps have no other use for. */
enum { IN_SIGHT = CELL_LIT, ONCE_IN_SIGHT = CELL_ROOM };

static void look(const Map *map, Point eye, int range, Cell seen[AREA])
{
    const Map copy = {map->width, map->height, memcpy(seen, map->cells, (size_t)map_area(map))};
    sight_cast(&copy, eye, range, seen, IN_SIGHT);
}

static void assert_missile_arrives(const Map *map, Point from, Point to)
{
    Line line;
    const int length = point_distance(from, to);
    sight_line(map, from, to, length, &line);
    assert_int_equal(line.count, length);
    assert_true(point_equal(line.at[length - 1], to));
    for (int i = 0; i < length; i++)
        assert_true(point_distance(line.at[i], i > 0 ? line.at[i - 1] : from) == 1 &&
                    map_has(map, line.at[i], CELL_OPEN));
}

static void assert_sight_is_fair(const Map *map)
{
    static Cell seen[AREA][AREA];
    int open[AREA];
    int count = 0;
    for (int index = 0; index < map_area(map); index++) {
        if (map->cells[index] == CELL_OPEN) {
            look(map, map_point(map, index), SIGHT_UNLIMITED, seen[index]);
            open[count++] = index;
        }
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            assert_int_equal(seen[open[i]][open[j]], seen[open[j]][open[i]]);
            if (i != j && (seen[open[i]][open[j]] & IN_SIGHT) != 0)
                assert_missile_arrives(map, map_point(map, open[i]), map_point(map, open[j]));
        }
    }
}

TEST(sight_is_mutual_and_missiles_follow_it_on_every_tiny_map)
{
    enum { ACROSS = 4, DOWN = 3 };
    for (int bits = 0; bits < 1 << (ACROSS * DOWN); bits++) {
        Cell cells[AREA] = {0};
        const Map map = {ACROSS + 2, DOWN + 2, cells};
        for (int i = 0; i < ACROSS * DOWN; i++)
            *map_cell(&map, (Point){1 + i % ACROSS, 1 + i / ACROSS}) =
                (bits >> i & 1) != 0 ? CELL_OPEN : 0;
        assert_sight_is_fair(&map);
    }
}

TEST(sight_is_mutual_and_missiles_follow_it_on_random_maps)
{
    for (int seed = 0; seed < RANDOM_MAPS / 3; seed++) {
        Cell cells[AREA];
        const Map map = random_map(cells, seed);
        assert_sight_is_fair(&map);
    }
}

TEST(a_pillar_casts_a_shadow_and_stops_a_missile)
{
    Cell cells[AREA] = {0};
    const Map map = {WIDTH, HEIGHT, cells};
    map_add(&map, rect_grown(map_bounds(&map), -1), CELL_OPEN);
    const Point eye = {2, 6};
    sight_cast(&map, eye, SIGHT_UNLIMITED, cells, ONCE_IN_SIGHT);
    assert_int_equal(map_count(&map, map_bounds(&map), ONCE_IN_SIGHT), AREA);

    *map_cell(&map, (Point){5, 6}) = 0;
    sight_cast(&map, eye, SIGHT_UNLIMITED, cells, IN_SIGHT);
    assert_int_equal(map_count(&map, (Rect){0, 6, 6, 1}, IN_SIGHT), 6);
    assert_int_equal(map_count(&map, (Rect){6, 6, WIDTH - 6, 1}, IN_SIGHT), 0);
    Line line;
    sight_line(&map, eye, (Point){3, 6}, 99, &line);
    assert_int_equal(line.count, 2);
}

TEST(range_cuts_the_view_to_a_disc_and_changes_nothing_in_it)
{
    for (int seed = 0; seed < RANDOM_MAPS; seed++) {
        Cell cells[AREA];
        Cell far[AREA];
        Cell near[AREA];
        const Map map = random_map(cells, seed);
        const Point eye = rect_centre(map_bounds(&map));
        look(&map, eye, SIGHT_UNLIMITED, far);
        for (int range = 0; range < 10; range++) {
            look(&map, eye, range, near);
            for (int i = 0; i < AREA; i++)
                assert_int_equal(near[i],
                                 point_within(eye, map_point(&map, i), range) ? far[i] : cells[i]);
        }
    }
}

/* One wave a step, straight from the rule: no diagonal passes the corner of a wall. */
static void naive_flood(const Map *map, Point origin, FloodRules rules, int32_t steps[AREA])
{
    for (int i = 0; i < AREA; i++)
        steps[i] = i == map_index(map, origin) ? 0 : UNREACHED;
    for (int wave = 0; wave < (rules.max_steps != 0 ? rules.max_steps : AREA); wave++) {
        for (int i = 0; i < AREA; i++) {
            if (steps[i] != wave)
                continue;
            const Point from = map_point(map, i);
            const Rect around = rect_around(from, 1);
            FOR_EACH_POINT (to, around)
                if (steps[map_index(map, to)] == UNREACHED && !map_has(map, to, rules.avoid) &&
                    map_count(map, rect_spanning(from, to), CELL_OPEN) ==
                        (abs(from.x - to.x) + 1) * (abs(from.y - to.y) + 1))
                    steps[map_index(map, to)] = wave + 1;
        }
    }
}

TEST(flood_agrees_with_a_naive_one)
{
    for (int seed = 0; seed < RANDOM_MAPS; seed++) {
        Cell cells[AREA];
        const Map map = random_map(cells, seed);
        const Point origin = rect_centre(map_bounds(&map));
        for (int i = seed % 7; i < AREA; i += 7)
            cells[i] |= CELL_TAKEN;
        const FloodRules rules = {.avoid = seed % 2 == 0 ? CELL_TAKEN : 0,
                                  .max_steps = seed % 3 == 0 ? 4 : 0};
        int32_t expected[AREA];
        int32_t steps[AREA];
        int32_t order[AREA];
        Flood flood = {steps, order, 0};
        naive_flood(&map, origin, rules, expected);
        flood_from(&flood, &map, origin, rules);
        assert_memory_equal(steps, expected, sizeof steps);
        for (int i = 1; i < flood.count; i++)
            assert_true(steps[order[i - 1]] <= steps[order[i]]);
    }
}

TEST(surrounding_marks_the_chosen_cells_and_their_neighbours)
{
    const Rect part = {2, 2, WIDTH / 2, HEIGHT / 2};
    for (int seed = 0; seed < RANDOM_MAPS; seed++) {
        Cell cells[AREA];
        const Map map = random_map(cells, seed);
        map_surround(&map, part, CELL_OPEN, CELL_LIT);
        FOR_EACH_POINT (p, map_bounds(&map)) {
            bool expected = false;
            FOR_EACH_POINT (near, rect_around(p, 1))
                expected |= rect_holds(part, near) && map_has(&map, near, CELL_OPEN);
            assert_int_equal(map_has(&map, p, CELL_LIT), expected);
        }
    }
}

TEST(first_steps_make_a_shortest_walk)
{
    for (int seed = 0; seed < RANDOM_MAPS; seed++) {
        Cell cells[AREA];
        const Map map = random_map(cells, seed);
        const Point goal = {1 + seed % (WIDTH - 2), 1};
        Point at = rect_centre(map_bounds(&map));
        int32_t expected[AREA];
        naive_flood(&map, at, (FloodRules){0}, expected);

        Point next;
        int left = expected[map_index(&map, goal)];
        for (; left > 0; left--, at = next) {
            assert_int_equal(flood_path(&map, at, (FloodRules){.goal = goal}, &next), left);
            assert_true(map_can_step(&map, at, next));
        }
        assert_int_equal(flood_path(&map, at, (FloodRules){.goal = goal}, &next), left);
    }
}

TEST(a_walk_that_needs_no_flood_starts_as_the_flood_would_have_it)
{
    for (int seed = 0; seed < RANDOM_MAPS; seed++) {
        Cell cells[AREA];
        const Map map = random_map(cells, seed);
        const Rect inside = rect_grown(map_bounds(&map), -1);
        const Point origin = rect_centre(inside);
        Rng rng = {(uint64_t)seed};
        for (int i = 0; i < 20; i++)
            *map_cell(&map, rng_point(&rng, inside)) |= i % 2 ? CELL_TAKEN : CELL_NO_FOOTING;
        FOR_EACH_POINT (goal, inside) {
            const FloodRules rules = {(Cell)(seed % 2 ? CELL_TAKEN : 0), seed % 3 == 0, goal,
                                      .max_steps = seed % 7};
            int32_t steps[AREA];
            int32_t order[AREA];
            Flood flood = {steps, order, 0};
            const int found = flood_from(&flood, &map, origin, rules);
            Point step;
            assert_int_equal(flood_path(&map, origin, rules, &step),
                             found == UNREACHED ? UNREACHED : steps[found]);
            if (found != UNREACHED)
                assert_true(point_equal(step, flood_first_step(&flood, &map, origin, goal)));
        }
    }
}

RUN_TESTS(cmocka_unit_test(sight_is_mutual_and_missiles_follow_it_on_every_tiny_map),
          cmocka_unit_test(sight_is_mutual_and_missiles_follow_it_on_random_maps),
          cmocka_unit_test(a_pillar_casts_a_shadow_and_stops_a_missile),
          cmocka_unit_test(range_cuts_the_view_to_a_disc_and_changes_nothing_in_it),
          cmocka_unit_test(flood_agrees_with_a_naive_one),
          cmocka_unit_test(surrounding_marks_the_chosen_cells_and_their_neighbours),
          cmocka_unit_test(first_steps_make_a_shortest_walk),
          cmocka_unit_test(a_walk_that_needs_no_flood_starts_as_the_flood_would_have_it))
