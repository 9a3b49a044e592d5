/* The pilot's errands, and each reason for which it stops. */
#include "support/builtin.h"
#include "support/flight.h"
#include "support/start.h"

static Errand travel(const Scene *s, int x, int y)
{
    return (Errand){.kind = ERRAND_TRAVEL, .destination = at(s, x, y)};
}

static Errand run(Direction direction)
{
    return (Errand){.kind = ERRAND_RUN, .direction = direction};
}

TEST(explore_fetches_what_it_can_carry_and_leaves_the_rest)
{
    Scene *s = scene("&.@.....%..");
    darken(s);
    give(s, "sword");
    play(s, "drop");
    assert_int_equal(fly(s, EXPLORE), STOP_EXPLORED);
    assert_view(s, "&.).....@..");
}

TEST(explore_keeps_out_of_a_lair)
{
    Scene *s = scene("@.$G.%\n"
                     "......");
    assert_int_equal(fly(s, EXPLORE), STOP_ONLY_LAIR_LEFT);
    assert_scene(s, "..$G.@\n"
                    "......");
}

TEST(a_sleeper_stops_the_pilot_once_and_a_hunter_each_time)
{
    Scene *s = scene("@.......%\n"
                     "#####x###");
    monster(s, 'x')->mood = MOOD_ASLEEP;
    darken(s);
    Pilot pilot = {0};
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_MONSTER);
    assert_int_equal(pilot.culprit, monster(s, 'x')->species);
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_EXPLORED);

    s = scene("%..@..x");
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_MONSTER);
    assert_int_equal(fly_with(&pilot, s, REST), STOP_MONSTER);
    assert_int_equal(s->game.turn, 0);
    assert_int_equal(fly_with(&pilot, s, travel(s, 0, 0)), STOP_MONSTER);
    assert_scene(s, "%.@...x");
}

static void stop_once_for_lair(bool house)
{
    Scene *s = scene("@............%\n"
                     "....x..x..x...");
    for (Creature *sleeper = s->hero + 1; sleeper < s->hero + s->game.creature_count; sleeper++)
        sleeper->mood = MOOD_ASLEEP;
    const Point corner = at(s, 4, 1);
    s->game.lairs[s->game.lair_count++] = (Lair){{corner.x, corner.y, 7, 1}, .house = house};
    darken(s);
    Pilot pilot = {0};
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_MONSTER);
    assert_int_equal(s->view.monster_count, 1);
    assert_int_equal(fly_with(&pilot, s, EXPLORE), STOP_ONLY_LAIR_LEFT);
}

TEST(a_lair_stops_the_pilot_once_however_many_sleep_in_it)
{
    stop_once_for_lair(true);
    stop_once_for_lair(false);
}

TEST(travel_takes_a_shortest_way_by_the_corner_rule)
{
    Scene *s = scene("@.#..\n"
                     "..#..\n"
                     ".....");
    use(s, "mapping");
    assert_int_equal(fly(s, travel(s, 4, 0)), STOP_DONE);
    assert_scene(s, "..#.@\n"
                    "..#..\n"
                    ".....");
    assert_int_equal(s->game.turn, 1 + 6);
}

TEST(travel_needs_a_known_way)
{
    Scene *s = scene("@.....#.");
    darken(s);
    assert_int_equal(fly(s, travel(s, 5, 0)), STOP_NO_WAY);
    use(s, "mapping");
    assert_int_equal(fly(s, travel(s, 6, 0)), STOP_NO_WAY);
    assert_int_equal(fly(s, travel(s, 7, 0)), STOP_NO_WAY);
    assert_int_equal(fly(s, travel(s, -9, 99)), STOP_NO_WAY);
}

TEST(a_monster_in_view_across_the_dark_can_be_approached)
{
    Scene *s = scene("@........x.");
    monster(s, 'x')->mood = MOOD_ASLEEP;
    darken(s);
    const Map map = game_map(&s->game);
    *map_cell(&map, at(s, 9, 0)) |= CELL_LIT;
    refresh(s);
    assert_view(s, "@...     x ");
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
    assert_point(s->hero->at, at(s, 1, 0).x, at(s, 1, 0).y);
}

TEST(travel_into_a_lair_stops_at_its_nearest_edge)
{
    Scene *s = scene("@....\n"
                     ".###.\n"
                     ".....");
    s->game.lairs[0] = (Lair){.box = rect_spanning(at(s, 2, 0), at(s, 3, 0)), .seen = true};
    s->game.lair_count = 1;
    const Map map = game_map(&s->game);
    map_cover(&map, s->game.sight, SIGHT_SEEN);
    refresh(s);
    assert_int_equal(fly(s, travel(s, 3, 0)), STOP_LAIR);
    assert_point(s->hero->at, at(s, 1, 0).x, at(s, 1, 0).y);
}

TEST(travel_attacks_nobody)
{
    Scene *s = scene("@..x.");
    monster(s, 'x')->mood = MOOD_ASLEEP;
    assert_int_equal(fly(s, travel(s, 4, 0)), STOP_BLOCKED);
    assert_scene(s, "..@x.");
}

TEST(travel_passes_a_sleeper_wherever_it_lies_in_a_room)
{
    const Rect room = {0, 0, 5, 5};
    FOR_EACH_POINT (bed, room) {
        FOR_EACH_POINT (goal, room) {
            if (point_equal(bed, goal) || point_equal(bed, (Point){0, 0}))
                continue;
            Scene *s = scene("@....\n.....\n..x..\n.....\n.....");
            Creature *sleeper = monster(s, 'x');
            sleeper->at = at(s, bed.x, bed.y);
            sleeper->mood = MOOD_ASLEEP;
            set_condition(s, sleeper, CONDITION_STUNNED, 99);
            assert_int_equal(fly(s, travel(s, goal.x, goal.y)), STOP_DONE);
            assert_true(s->game.turn <= max_int(goal.x, goal.y) + 1);
        }
    }
}

TEST(fight_walks_round_a_sleeper_to_reach_a_hunter)
{
    Scene *s = scene("@r..x\n"
                     ".....");
    monster(s, 'r')->mood = MOOD_ASLEEP;
    set_condition(s, monster(s, 'r'), CONDITION_STUNNED, 9);
    set_condition(s, monster(s, 'x'), CONDITION_STUNNED, 9);
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
    assert_scene(s, ".r..x\n"
                    ".@...");
}

TEST(a_run_follows_a_corridor_to_a_fork)
{
    Scene *s = scene("@..##.#\n"
                     "##....>");
    assert_int_equal(fly(s, run(EAST)), STOP_DONE);
    assert_scene(s, "...##.#\n"
                    "##...@>");
}

TEST(a_run_halts_at_a_doorway_an_opening_the_stairs_and_a_wall)
{
    Scene *s = scene("#####.####\n"
                     "@......>..\n"
                     "###.......");
    static const int HALTS[] = {2, 5, 7, 9, 9};
    for (int i = 0; i < COUNT_OF(HALTS); i++) {
        assert_int_equal(fly(s, run(EAST)), STOP_DONE);
        assert_int_equal(s->hero->at.x, at(s, HALTS[i], 1).x);
    }
}

TEST(a_run_halts_before_a_lair)
{
    Scene *s = scene(">@..$G");
    assert_int_equal(fly(s, run(EAST)), STOP_LAIR);
    assert_scene(s, ">..@$G");
}

TEST(a_run_round_a_ring_ends)
{
    Scene *s = scene("@..#.\n"
                     ".#.##\n"
                     "...##");
    s->game.stairs = at(s, 4, 0);
    assert_int_equal(fly(s, run(EAST)), STOP_DONE);
}

TEST(rest_lasts_until_health_is_full_and_ills_are_over)
{
    Scene *s = scene("@.");
    s->content.hero.heal_turns = 60;
    s->hero->hp = 50;
    set_condition(s, s->hero, CONDITION_CONFUSED, 4);
    assert_int_equal(fly(s, REST), STOP_RESTED);
    assert_int_equal(s->game.turn, 10);
    set_condition(s, s->hero, CONDITION_SLOWED, 4);
    assert_int_equal(fly(s, REST), STOP_RESTED);
    assert_int_equal(s->game.turn, 14);
}

TEST(damage_hunger_and_confusion_each_stop_it)
{
    Scene *s = scene("@.......%");
    set_condition(s, s->hero, CONDITION_POISONED, 1);
    assert_int_equal(fly(s, EXPLORE), STOP_HURT);
    s->game.hero.fed_until = s->game.turn + 302;
    refresh(s);
    assert_int_equal(fly(s, EXPLORE), STOP_HUNGRY);
    set_condition(s, s->hero, CONDITION_CONFUSED, 5);
    assert_int_equal(fly(s, EXPLORE), STOP_UNWELL);
    s->game.hero.fed_until = 0;
    refresh(s);
    assert_int_equal(fly(s, REST), STOP_HUNGRY);
    assert_scene(s, "...@....%");
}

TEST(fight_takes_one_step_or_strikes_the_weakest_in_reach)
{
    Scene *s = scene("@..x");
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
    assert_scene(s, ".@.x");

    s = scene("r@x.");
    monster(s, 'x')->hp = 5;
    refresh(s);
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
    assert_scene(s, "r@..");
}

TEST(fight_prefers_the_awake_and_leaves_guards_alone)
{
    Scene *s = scene("r@..x");
    monster(s, 'r')->mood = MOOD_ASLEEP;
    refresh(s);
    fly(s, FIGHT);
    assert_scene(s, "r.@.x");
    assert_int_equal(fly(scene(".@G"), FIGHT), STOP_NO_FOE);
    assert_int_equal(fly(scene("@."), FIGHT), STOP_NO_FOE);
}

TEST(no_errand_stays_on_or_steps_onto_a_marked_cell)
{
    Scene *s = scene("..@O");
    species(s, 'O')->speed = 50;
    play(s, "wait wait");
    assert_int_equal(fly(s, FIGHT), STOP_MARKED);
    play(s, "w");
    assert_view(s, ".@*O");
    assert_int_equal(fly(s, FIGHT), STOP_MARKED);
    assert_int_equal(fly(s, run(EAST)), STOP_MARKED);
    assert_int_equal(fly(s, travel(s, 2, 0)), STOP_MARKED);
}

TEST(a_held_hero_is_sent_nowhere_but_can_fight)
{
    Scene *s = scene("..@s");
    play(s, "wait");
    assert_int_equal(fly(s, travel(s, 0, 0)), STOP_UNWELL);
    assert_int_equal(fly(s, run(WEST)), STOP_UNWELL);
    assert_int_equal(fly(s, FIGHT), STOP_DONE);
    assert_int_equal(monster(s, 's')->hp, 15);
}

static Scene *real_floor(const Content *content, uint64_t seed, int depth)
{
    Scene *s = scene("@.");
    s->content = *content;
    s->dungeon = (Dungeon){.seed = seed, .content = &s->content};
    game_start(&s->game, &s->dungeon, depth, &s->events);
    refresh(s);
    return s;
}

TEST(among_live_monsters_every_errand_ends_and_no_command_is_refused)
{
    Content *content = content_with_monsters(NULL);
    Rng rng = {1};
    for (int trial = 0; trial < 3 * LAST_DEPTH; trial++) {
        Scene *s = real_floor(content, (uint64_t)trial, 1 + trial % LAST_DEPTH);
        Pilot pilot = {0};
        for (int errands = 0; errands < 100; errands++) {
            Errand errand = run((Direction)rng_below(&rng, DIRECTION_COUNT));
            errand.kind = (ErrandKind)rng_between(&rng, ERRAND_EXPLORE, ERRAND_FIGHT);
            errand.destination = rng_point(&rng, rect_around(s->hero->at, 9));
            fly_with(&pilot, s, errand);
        }
        assert_true(s->game.turn > 0);
    }
    free(content);
}

/* With its lairs, but no other monsters and no hunger. */
static Scene *quiet_floor(const Content *content, uint64_t seed, int depth)
{
    Scene *s = real_floor(content, seed, depth);
    s->game.hero.fed_until = MAX_TALLY;
    for (Creature *other = s->hero + 1; other < s->hero + s->game.creature_count; other++)
        if (!game_is_dormant(&s->game, other))
            *other = (Creature){0};
    refresh(s);
    return s;
}

static void assert_all_seen_outside_lairs(Scene *s)
{
    static int32_t steps[PLAY_MAX_CELLS];
    static int32_t order[PLAY_MAX_CELLS];
    const Map map = game_map(&s->game);
    for (int i = 0; i < s->game.lair_count; i++) {
        assert_true(s->game.lairs[i].box.w > 0);
        map_add(&map, s->game.lairs[i].box, CELL_HAZARD);
    }
    Flood flood = {steps, order, 0};
    flood_from(&flood, &map, s->hero->at, (FloodRules){.avoid = CELL_HAZARD});
    for (int i = 0; i < flood.count; i++)
        assert_true(s->view.sight[order[i]] & SIGHT_SEEN);
    refresh(s);
}

TEST(real_floors_are_explored_whole_and_crossed_with_no_step_back)
{
    Content *content = content_with_monsters(NULL);
    for (int trial = 0; trial < 5 * LAST_DEPTH; trial++) {
        Scene *s = quiet_floor(content, (uint64_t)trial, 1 + trial % LAST_DEPTH);
        Pilot pilot = {0};
        Stop stop = STOP_MONSTER;
        for (int errands = 0; (stop == STOP_MONSTER || stop == STOP_NO_ROOM ||
                               stop == STOP_SHRINE || stop == STOP_SHOP) &&
                              errands <= count_monsters(s) + s->game.loot_count;
             errands++)
            stop = fly_with(&pilot, s, EXPLORE);
        const Map known = view_map(&s->view);
        if (stop == STOP_ONLY_HAZARD_LEFT)
            assert_true(map_count(&known, map_bounds(&known), CELL_HAZARD) > 0);
        else
            assert_int_equal(stop, s->game.lair_count > 0 ? STOP_ONLY_LAIR_LEFT : STOP_EXPLORED);
        assert_all_seen_outside_lairs(s);

        bool trodden[PLAY_MAX_CELLS] = {false};
        const Map map = game_map(&s->game);
        pilot_begin(&pilot, &s->view, (Errand){ERRAND_TRAVEL, .destination = s->view.stairs});
        for (Command command; pilot_next(&pilot, &s->view, &command) == STOP_NONE;) {
            trodden[map_index(&map, s->hero->at)] = true;
            assert_int_equal(attempt(s, command), ACCEPTED);
            assert_false(trodden[map_index(&map, s->hero->at)]);
        }
        assert_true(point_equal(s->hero->at, s->game.stairs));
    }
    free(content);
}

RUN_TESTS(cmocka_unit_test(explore_fetches_what_it_can_carry_and_leaves_the_rest),
          cmocka_unit_test(explore_keeps_out_of_a_lair),
          cmocka_unit_test(a_sleeper_stops_the_pilot_once_and_a_hunter_each_time),
          cmocka_unit_test(a_lair_stops_the_pilot_once_however_many_sleep_in_it),
          cmocka_unit_test(travel_takes_a_shortest_way_by_the_corner_rule),
          cmocka_unit_test(travel_needs_a_known_way),
          cmocka_unit_test(a_monster_in_view_across_the_dark_can_be_approached),
          cmocka_unit_test(travel_into_a_lair_stops_at_its_nearest_edge),
          cmocka_unit_test(travel_attacks_nobody),
          cmocka_unit_test(travel_passes_a_sleeper_wherever_it_lies_in_a_room),
          cmocka_unit_test(fight_walks_round_a_sleeper_to_reach_a_hunter),
          cmocka_unit_test(a_run_follows_a_corridor_to_a_fork),
          cmocka_unit_test(a_run_halts_at_a_doorway_an_opening_the_stairs_and_a_wall),
          cmocka_unit_test(a_run_halts_before_a_lair), cmocka_unit_test(a_run_round_a_ring_ends),
          cmocka_unit_test(rest_lasts_until_health_is_full_and_ills_are_over),
          cmocka_unit_test(damage_hunger_and_confusion_each_stop_it),
          cmocka_unit_test(fight_takes_one_step_or_strikes_the_weakest_in_reach),
          cmocka_unit_test(fight_prefers_the_awake_and_leaves_guards_alone),
          cmocka_unit_test(no_errand_stays_on_or_steps_onto_a_marked_cell),
          cmocka_unit_test(a_held_hero_is_sent_nowhere_but_can_fight),
          cmocka_unit_test(among_live_monsters_every_errand_ends_and_no_command_is_refused),
          cmocka_unit_test(real_floors_are_explored_whole_and_crossed_with_no_step_back))
