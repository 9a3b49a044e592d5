/* What each run is dealt. */
#include "dungeon/dungeon.h"
#include "dungeon/loot.h"
#include "support/builtin.h"
#include "support/soak.h"
#include "support/start.h"
#include "view/log.h"

#include <assert.h>
#include <stdio.h>

static Dungeon run_of(const Content *content, int seed)
{
    assert(content != NULL);
    return (Dungeon){.seed = (uint64_t)seed, .content = content};
}

static int times_dealt(const Dungeon *dungeon, const char *layout, Range depths)
{
    int times = 0;
    for (int depth = depths.min; depth <= depths.max; depth++)
        times += strcmp(dungeon_layout(dungeon, depth)->name, layout) == 0;
    return times;
}

TEST(chain_and_streets_open_a_run_and_come_back_and_no_layout_comes_twice_in_a_row)
{
    Content *content = content_with_monsters(NULL);
    const int runs = soak(500);
    int chain_first = 0;
    for (int seed = 0; seed < runs; seed++) {
        const Dungeon run = run_of(content, seed);
        chain_first += times_dealt(&run, "chain", (Range){1, 1});
        assert_int_equal(times_dealt(&run, "chain", (Range){1, 2}), 1);
        assert_int_equal(times_dealt(&run, "streets", (Range){1, 2}), 1);
        assert_true(times_dealt(&run, "chain", (Range){3, LAST_DEPTH}) > 0);
        assert_true(times_dealt(&run, "streets", (Range){3, LAST_DEPTH}) > 0);
        for (int depth = 2; depth <= LAST_DEPTH; depth++)
            assert_ptr_not_equal(dungeon_layout(&run, depth), dungeon_layout(&run, depth - 1));
    }
    assert_between(100 * chain_first / runs, 40, 60);
    free(content);
}

/* Returns how many kinds the run may meet. */
static int find_cast(const Dungeon *run, bool cast[MAX_SPECIES])
{
    int kinds = 0;
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        int weights[MAX_SPECIES];
        dungeon_species_weights(run, depth, weights);
        for (SpeciesId id = 1; id < run->content->species_end; id++) {
            kinds += weights[id] > 0 && !cast[id];
            cast[id] |= weights[id] > 0;
        }
    }
    return kinds;
}

TEST(two_runs_share_few_layouts_and_few_monsters)
{
    enum { PAIRS = 1000 };
    Content *content = content_with_monsters(NULL);
    int same_layouts = 0;
    int in_both = 0;
    int in_either = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        const Dungeon runs[] = {run_of(content, 2 * pair), run_of(content, 2 * pair + 1)};
        for (int depth = 1; depth <= LAST_DEPTH; depth++)
            same_layouts += dungeon_layout(&runs[0], depth) == dungeon_layout(&runs[1], depth);
        bool casts[2][MAX_SPECIES] = {{false}};
        for (int i = 0; i < 2; i++)
            assert_between(find_cast(&runs[i], casts[i]), 23, 28);
        for (SpeciesId id = 1; id < content->species_end; id++) {
            in_both += casts[0][id] && casts[1][id];
            in_either += casts[0][id] || casts[1][id];
        }
    }
    assert_true(100 * same_layouts <= 40 * PAIRS * LAST_DEPTH);
    assert_true(100 * in_both <= 60 * in_either);
    free(content);
}

static void check_cast(const Dungeon *run)
{
    const Content *content = run->content;
    bool cast[MAX_SPECIES] = {false};
    find_cast(run, cast);
    bool has_flusher[STRETCH_COUNT] = {false};
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        int weights[MAX_SPECIES];
        dungeon_species_weights(run, depth, weights);
        int kinds = 0;
        for (SpeciesId id = 1; id < content->species_end; id++) {
            const Talents *tricks = &content->species[id].tricks;
            if (weights[id] == 0)
                continue;
            kinds++;
            has_flusher[(depth - 1) / STRETCH_FLOORS] |= talents_play(tricks, ROLE_FLUSHER);
            for (const Talent *trick = tricks->at; trick < talents_end(tricks); trick++)
                assert_true(cast[trick->summons] || content->species[trick->summons].weight == 0);
        }
        assert_true(kinds >= 3);
    }
    for (int i = 0; i < STRETCH_COUNT; i++)
        assert_true(has_flusher[i]);
}

TEST(a_run_has_kinds_for_each_depth_a_flusher_for_each_stretch_and_what_is_summoned)
{
    Content *content = content_with_monsters(NULL);
    for (int seed = 0; seed < soak(200); seed++) {
        const Dungeon run = run_of(content, seed);
        check_cast(&run);
    }
    free(content);
}

static bool is_in_a_piece(const Floor *floor, Point p)
{
    for (int i = 0; i < floor->pieces.count; i++)
        if (rect_holds(floor->pieces.at[i].box, p))
            return true;
    return false;
}

static void check_twist(const Content *content, const Floor *floor)
{
    const Twist *twist = &content->twists[floor->twist];
    const Map *map = &floor->map;
    int its_cells = 0;
    for (int i = 0; i < map_area(map); i++)
        its_cells += twist->mix.weights[content->grounds[floor->ground[i]].first] > 0;
    assert_true(twist->mix.features.max == 0 || its_cells >= 3);
    assert_true(!twist->unlit || floor_has_house(floor) || !map_has(map, floor->stairs, CELL_LIT) ||
                floor->pieces.count > 0);
    SpeciesId kind = NO_SPECIES;
    for (int i = 0; i < floor->monsters.count && twist->nest; i++) {
        const FloorMonster *monster = &floor->monsters.at[i];
        if (is_in_a_piece(floor, monster->at) || content->species[monster->species].weight == 0)
            continue;
        assert_true(kind == NO_SPECIES || kind == monster->species);
        kind = monster->species;
    }
}

TEST(one_floor_in_three_has_a_twist_that_it_lives_up_to_and_every_twist_turns_up)
{
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    const int floors = soak(2000);
    int times[MAX_TWISTS] = {0};
    for (int i = 0; i < floors; i++) {
        const Dungeon run = run_of(content, i / LAST_DEPTH);
        dungeon_build(&run, 1 + i % LAST_DEPTH, STAGE_WHOLE, (Observer){0}, &floor);
        check_twist(content, &floor);
        times[floor.twist]++;
    }
    assert_between(100 * times[NO_TWIST] / floors, 62, 71);
    assert_true(content->twist_end > 6);
    for (TwistId id = 1; id < content->twist_end; id++)
        assert_true(100 * times[id] >= floors);
    floor_free(&floor);
    free(content);
}

TEST(houses_fall_on_different_depths_from_run_to_run)
{
    enum { RUNS = 300 };
    Content *content = content_with_monsters(NULL);
    int depths = 0;
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        int houses = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            const Dungeon run = run_of(content, seed);
            houses += dungeon_wants_house(&run, depth);
        }
        assert_between(houses, 0, RUNS * 2 / 5);
        depths += houses > 0;
    }
    assert_true(depths >= 10);
    free(content);
}

static int ways_into(const Map *map, Rect room)
{
    const Rect walls = rect_grown(room, 1);
    return map_count(map, walls, CELL_OPEN) - map_count(map, room, CELL_OPEN);
}

static bool holds_flusher(const Content *content, const Floor *floor, Rect room)
{
    bool holds = false;
    for (int i = 0; i < floor->monsters.count; i++)
        holds |=
            rect_holds(room, floor->monsters.at[i].at) &&
            talents_play(&content->species[floor->monsters.at[i].species].tricks, ROLE_FLUSHER);
    return holds;
}

TEST(most_houses_cannot_be_held_off_from_one_doorway)
{
    Content *content = content_with_monsters(NULL);
    Floor floor = {0};
    int houses = 0;
    int open = 0;
    int flushed = 0;
    for (int index = 0; index < 400 * LAST_DEPTH; index++) {
        const Dungeon run = run_of(content, index / LAST_DEPTH);
        const int depth = 1 + index % LAST_DEPTH;
        if (!dungeon_wants_house(&run, depth))
            continue;
        dungeon_build(&run, depth, STAGE_WHOLE, (Observer){0}, &floor);
        for (const FloorLair *lair = floor.lairs.at; lair < floor.lairs.at + floor.lairs.count;
             lair++) {
            houses += lair->house;
            open += lair->house && ways_into(&floor.map, lair->box) > 1;
            flushed += lair->house && holds_flusher(content, &floor, lair->box);
        }
    }
    /* By chance alone each would be under 80%. */
    assert_true(100 * open > 81 * houses && 100 * flushed > 81 * houses);
    floor_free(&floor);
    free(content);
}

TEST(a_twist_is_named_on_arrival)
{
    Content *content = content_with_monsters(NULL);
    Game *game = allocate(1, sizeof *game);
    Log *log = allocate(1, sizeof *log);
    int named = 0;
    for (int seed = 0; seed < 20; seed++) {
        const Dungeon run = run_of(content, seed);
        Events events;
        game_start(game, &run, 7, &events);
        memset(log, 0, sizeof *log);
        log_events(log, game, content, &events);
        char sentence[2 * NAME_SIZE];
        snprintf(sentence, sizeof sentence, "It is %s.", content->twists[game->twist].name);
        bool is_named = false;
        for (int age = 0; age < log_count(log); age++)
            is_named |= strcmp(log_recent(log, age)->text.at, sentence) == 0;
        assert_int_equal(is_named, game->twist != NO_TWIST);
        named += is_named;
    }
    assert_true(named > 0);
    free(log);
    free(game);
    free(content);
}

TEST(a_treasure_lasts_and_is_better_than_what_lies_about)
{
    Content *content = content_with_monsters(NULL);
    Rng rng = {1};
    for (int i = 0; i < 400; i++) {
        const Item item = loot_treasure(content, 1 + i % LAST_DEPTH, &rng);
        const ItemKind *kind = &content->kinds[item.kind];
        if (class_is_gear(kind->class))
            assert_true(item.bonus >= 2);
        else if (kind->class == CLASS_WAND)
            assert_true(item.charges >= 2 * kind->count.min);
        else
            assert_true(kind->effect.ability->gist == GIST_IMPROVES && item.count >= 2);
    }
    free(content);
}

TEST(bad_deals_and_mixes_name_file_and_line)
{
    static const char *const CASES[][2] = {
        {"[deal]\ntwists = 1\n[deal]\ntwists = 1\n", ":3: duplicate section [deal]"},
        {"[twist wet]\nname = wet\nground = water\n", "'ground' needs the key 'features'"},
        {"[twist wet]\nground = watre\n", ":2: ground.ini has no 'watre'"},
        {"[twist hot]\nground = fire\n", ":2: ground.ini has no 'fire' with the key 'forms'"},
        {"[twist wet]\nground = water*0\n", ":2: 'water*0' must end in a number"},
        {"[terrain cave]\nlayout = cave\n", ":1: 'cave' is a layout"},
        {"[terrain nook]\nlayout = cave\nsize = 5x5\n", ":3: size 5x5 is too small for cave"},
        {"[terrain nook]\nlayout = cave\n[floor 1]\nlayouts = noko\n", "or a [terrain] further up"},
        {"[terrain nook]\nlayout = cave\n[floor 1]\nlayouts = nook\nsize = 5x5\n",
         ":5: size 5x5 is too small for cave"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(content_with(DATA_FLOORS, CASES[i][0], &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

RUN_TESTS(
    cmocka_unit_test(a_twist_is_named_on_arrival),
    cmocka_unit_test(a_treasure_lasts_and_is_better_than_what_lies_about),
    cmocka_unit_test(bad_deals_and_mixes_name_file_and_line),
    cmocka_unit_test(chain_and_streets_open_a_run_and_come_back_and_no_layout_comes_twice_in_a_row),
    cmocka_unit_test(two_runs_share_few_layouts_and_few_monsters),
    cmocka_unit_test(one_floor_in_three_has_a_twist_that_it_lives_up_to_and_every_twist_turns_up),
    cmocka_unit_test(houses_fall_on_different_depths_from_run_to_run),
    cmocka_unit_test(
        a_run_has_kinds_for_each_depth_a_flusher_for_each_stretch_and_what_is_summoned),
    cmocka_unit_test(most_houses_cannot_be_held_off_from_one_doorway))
