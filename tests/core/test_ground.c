/* Each rule of the ground, and the shove. On floor 1 fire does 3-4, lava 9-12 and a trap 5-8. */
#include "map/sight.h"
#include "rules/fire.h"
#include "support/scene.h"
#include "support/soak.h"

static void shove_to(Scene *s, Direction direction)
{
    assert_int_equal(attempt(s, (Command){COMMAND_SHOVE, .direction = direction}), ACCEPTED);
}

static void lay(Scene *s, int x, int y, const char *id)
{
    s->game.ground[game_index(&s->game, at(s, x, y))] = content_find_ground(&s->content, id);
    assert_int_not_equal(content_find_ground(&s->content, id), PLAIN_GROUND);
    refresh(s);
}

static int lost(const Creature *creature)
{
    return creature->max_hp - creature->hp;
}

TEST(a_door_stops_sight_and_missiles_until_someone_stands_in_it)
{
    Scene *s = scene("@.+.x");
    assert_view(s, "@.+  ");
    throw_at(s, "dart", 4, 0);
    assert_scene(s, "@.(.x");
    play(s, "e e");
    assert_view(s, "..@.x");
    play(s, "w");
    assert_view(s, ".@+..");

    s = scene("@.+r.");
    play(s, "wait");
    assert_view(s, "@.r..");
    play(s, "wait");
    assert_view(s, "@r+..");
}

TEST(grass_stops_sight_until_it_is_trodden_but_no_missile)
{
    Scene *s = scene("@\"\".x");
    assert_view(s, "@\"   ");
    throw_at(s, "dart", 4, 0);
    assert_int_equal(lost(monster(s, 'x')), 3);
    play(s, "e e w w");
    assert_view(s, "@''.x");
}

TEST(what_changes_out_of_view_stays_as_it_was_remembered)
{
    Scene *s = scene("\"@.+.");
    play(s, "e e e");
    lay(s, 0, 0, "fire");
    play(s, "wait wait wait");
    assert_view(s, "\"..+@");
    assert_scene(s, "...+@");
}

TEST(nobody_walks_into_a_chasm_or_lava_but_fliers_sight_and_missiles_cross)
{
    Scene *s = scene(".@:=r");
    assert_int_equal(try_to(s, "e"), REFUSED_NO_FOOTING);
    throw_at(s, "dart", 4, 0);
    assert_scene(s, ".@:=r");
    assert_int_equal(lost(monster(s, 'r')), 3);

    s = scene(".@:=c");
    wait_turns(s, 2);
    play(s, "e");
    assert_scene(s, ".@c=.");
    assert_true(lost(monster(s, 'c')) == 5 && lost(s->hero) == 4);
}

TEST(a_monster_that_falls_is_gone_and_gives_no_experience)
{
    Scene *s = scene(".@m:");
    monster(s, 'm')->carried = (Item){kind_id(s, "bread"), .count = 1};
    shove_to(s, EAST);
    assert_scene(s, ".@%:");
    assert_true(told(s, EVENT_FALLS) && s->game.hero.xp == 0);

    s = scene(".@c:.");
    shove_to(s, EAST);
    assert_int_equal(count_monsters(s), 1);
}

TEST(the_hero_falls_hurt_but_alive_and_on_a_drawn_floor_that_ends_the_run)
{
    Scene *s = scene(".@.:.t");
    s->hero->hp = 2;
    play(s, "wait");
    assert_int_equal(s->game.ending, ENDING_WON);
    assert_int_equal(s->hero->hp, 1);

    s = scene(":@M\n..r");
    s->game.last_floor = false;
    s->dungeon.options.drawing = NULL;
    play(s, "wait");
    assert_true(s->game.depth == 2 && s->game.arrival_turn == 1);
    assert_int_equal(told(s, EVENT_HITS), 1); /* The rat has nobody left to bite. */
    assert_between(lost(s->hero), 4 + 5, 4 + 8);
}

TEST(whoever_is_pushed_at_lava_is_burnt_and_stays_on_the_bank)
{
    Scene *s = scene(".@x=");
    shove_to(s, EAST);
    assert_scene(s, ".@x=");
    assert_between(lost(monster(s, 'x')), 9, 12);

    s = scene("=.@M");
    play(s, "wait");
    assert_scene(s, "=@.M");
    assert_between(lost(s->hero), 4 + 9, 4 + 12);
}

TEST(lava_and_fire_give_light)
{
    Scene *s = scene("@......=x..^.");
    darken(s);
    assert_view(s, "@...  .=x .^.");
}

TEST(a_thing_that_would_land_in_a_chasm_lands_where_the_hero_can_reach_it)
{
    Scene *s = scene("@..::.");
    throw_at(s, "sword", 4, 0);
    assert_scene(s, "@.)::.");
}

TEST(a_bolt_that_touches_a_pool_hits_everyone_in_it)
{
    Scene *s = scene("@.~~..\n"
                     "..x~.x\n"
                     "..c..~");
    lay(s, 2, 1, "water");
    lay(s, 2, 2, "water");
    lay(s, 5, 1, "water");
    zap_at(s, "lightning", 5, 0);
    assert_int_equal(lost(&s->game.creatures[1]), 7);
    assert_true(lost(&s->game.creatures[2]) == 0 && lost(monster(s, 'c')) == 0);

    s = scene("@~..");
    lay(s, 0, 0, "water");
    zap_at(s, "lightning", 3, 0);
    assert_int_equal(lost(s->hero), 7);
}

TEST(each_plate_does_what_it_says_and_only_once)
{
    Scene *s = scene("@_.");
    lay(s, 1, 0, "plate:net");
    play(s, "e");
    assert_int_equal(try_to(s, "e"), REFUSED_HELD);
    wait_turns(s, 6);
    play(s, "w e w");
    assert_scene(s, "@..");

    s = scene("@_x.");
    lay(s, 1, 0, "plate:blast");
    play(s, "e");
    assert_between(lost(s->hero), 5, 8);
    assert_between(lost(monster(s, 'x')), 5, 8);

    s = scene("@_.#r");
    monster(s, 'r')->mood = MOOD_ASLEEP;
    lay(s, 1, 0, "plate:alarm");
    play(s, "e");
    assert_int_equal(monster(s, 'r')->mood, MOOD_HUNTING);

    s = scene("@_..........");
    lay(s, 1, 0, "plate:teleport");
    play(s, "e");
    assert_true(s->hero->at.x > at(s, 4, 0).x);
}

TEST(a_plate_goes_off_under_a_thrown_thing_or_a_hunter_but_not_a_flier)
{
    Scene *s = scene("@.._x");
    lay(s, 3, 0, "plate:blast");
    throw_at(s, "sword", 3, 0);
    assert_true(lost(monster(s, 'x')) > 0 && lost(s->hero) == 0);

    s = scene("@.._r");
    lay(s, 3, 0, "plate:net");
    wait_turns(s, 3);
    assert_scene(s, "@..r.");

    s = scene("@.._c");
    wait_turns(s, 2);
    assert_scene(s, "@.c_.");

    s = scene("@.#._r");
    monster(s, 'r')->mood = MOOD_WANDERING;
    wait_turns(s, 9);
    assert_scene(s, "@.#._r");
}

TEST(fire_spreads_a_cell_a_turn_and_dies_in_three)
{
    Scene *s = scene("@.^\"'+~\"");
    const Map map = game_map(&s->game);
    assert_int_equal(ground_next(&map, s->game.ground, &s->content, at(s, 3, 0)), s->content.fire);
    assert_int_not_equal(ground_next(&map, s->game.ground, &s->content, at(s, 4, 0)),
                         s->content.fire);
    static const char *const TURNS[] = {"@.^^'+~\"", "@.^^^+~\"", "@..^^^~\"",
                                        "@...^^~\"", "@....^~\"", "@.....~\""};
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        play(s, "wait");
        assert_scene(s, TURNS[i]);
    }
}

TEST(fire_hurts_whoever_ends_a_turn_in_it_and_monsters_keep_out)
{
    Scene *s = scene("@^..");
    play(s, "e");
    assert_between(lost(s->hero), 3, 4);
    s->hero->hp = 1;
    play(s, "wait");
    assert_string_equal(blame_id(s->game.death, &s->content), "fire");

    s = scene(".@.^r");
    wait_turns(s, 2);
    assert_scene(s, ".@.^r");
    play(s, "wait");
    assert_scene(s, ".@.r.");
}

TEST(breaths_blasts_and_firepots_set_things_alight)
{
    Scene *s = scene("D.'@\"\n.....");
    play(s, "wait s");
    assert_scene(s, "D.^.^\n...@.");

    s = scene("@..'\"\"");
    throw_at(s, "fire", 3, 0);
    assert_scene(s, "@..^^\"");

    s = scene("@...x~");
    throw_at(s, "firepot", 4, 0);
    assert_scene(s, "@..^x~");
    assert_between(lost(monster(s, 'x')), 3, 4);
}

TEST(a_shove_drives_back_a_cell_breaks_a_wind_up_and_takes_ten_turns_to_return)
{
    Scene *s = scene("@O..");
    play(s, "wait");
    set_condition(s, monster(s, 'O'), CONDITION_SLOWED, 1);
    shove_to(s, EAST);
    assert_true(told(s, EVENT_PUSHED) && lost(s->hero) == 0 && monster(s, 'O')->windup == 0);

    s = scene("@x..");
    assert_int_equal(attempt(s, (Command){COMMAND_SHOVE, .direction = SOUTH}),
                     REFUSED_NOBODY_THERE);
    shove_to(s, EAST);
    play(s, "e");
    wait_turns(s, 8);
    assert_int_equal(attempt(s, (Command){COMMAND_SHOVE, .direction = EAST}), REFUSED_WINDED);
    play(s, "wait");
    shove_to(s, EAST);
    assert_scene(s, ".@.x");
}

TEST(a_shove_into_a_wall_or_a_creature_hurts_and_the_steadfast_do_not_budge)
{
    Scene *s = scene(".@xx");
    shove_to(s, EAST);
    assert_between(lost(&s->game.creatures[1]), 2, 3);
    assert_between(lost(&s->game.creatures[2]), 2, 3);

    s = scene(".@x:");
    species(s, 'x')->steadfast = true;
    assert_int_equal(attempt(s, (Command){COMMAND_SHOVE, .direction = EAST}), REFUSED_STEADFAST);
    zap_at(s, "force", 2, 0);
    assert_scene(s, ".@x:");
}

/* From the hero's cell to each monster's and back, as creatures walk through doors and grass. */
TEST(sight_between_creatures_is_mutual_among_doors_and_grass)
{
    Rng rng = {1};
    int sightings = 0;
    for (int round = 0; round < soak(60); round++) {
        char picture[9 * 16];
        for (int i = 0; i < COUNT_OF(picture); i++)
            picture[i] = (char)(i % 16 == 15 ? '\n' : ".......#+\"\"^cr"[rng_below(&rng, 14)]);
        memcpy(picture + 4 * 16 + 7, "@.", 2);
        picture[COUNT_OF(picture) - 1] = '\0';
        Scene *s = scene(picture);
        s->hero->hp = s->hero->max_hp = 999;
        for (int turns = 0; turns < 10; turns++) {
            attempt(s, (Command){.direction = (Direction)rng_below(&rng, DIRECTION_COUNT)});
            const Map map = game_map(&s->game);
            for (const Creature *c = s->hero + 1; c < s->hero + s->game.creature_count; c++) {
                if (c->hp == 0)
                    continue;
                uint8_t seen[11 * 17] = {0};
                sight_cast(&map, c->at, SIGHT_UNLIMITED, seen, 1);
                const bool sees = view_monster_at(&s->view, c->at) != NULL;
                assert_int_equal(seen[map_index(&map, s->hero->at)], sees);
                sightings += sees;
            }
        }
    }
    assert_true(sightings > 500);
}

TEST(every_trap_can_say_what_it_does)
{
    for (const Ability *const *family = ABILITIES; *family != NULL; family++)
        for (const Ability *row = *family; row->name != NULL; row++)
            assert_int_equal(row->as_trap != NULL, (row->bearers & FOR_GROUND) != 0);
}

RUN_TESTS(
    cmocka_unit_test(a_door_stops_sight_and_missiles_until_someone_stands_in_it),
    cmocka_unit_test(grass_stops_sight_until_it_is_trodden_but_no_missile),
    cmocka_unit_test(what_changes_out_of_view_stays_as_it_was_remembered),
    cmocka_unit_test(nobody_walks_into_a_chasm_or_lava_but_fliers_sight_and_missiles_cross),
    cmocka_unit_test(a_monster_that_falls_is_gone_and_gives_no_experience),
    cmocka_unit_test(the_hero_falls_hurt_but_alive_and_on_a_drawn_floor_that_ends_the_run),
    cmocka_unit_test(whoever_is_pushed_at_lava_is_burnt_and_stays_on_the_bank),
    cmocka_unit_test(lava_and_fire_give_light),
    cmocka_unit_test(a_thing_that_would_land_in_a_chasm_lands_where_the_hero_can_reach_it),
    cmocka_unit_test(a_bolt_that_touches_a_pool_hits_everyone_in_it),
    cmocka_unit_test(each_plate_does_what_it_says_and_only_once),
    cmocka_unit_test(a_plate_goes_off_under_a_thrown_thing_or_a_hunter_but_not_a_flier),
    cmocka_unit_test(fire_spreads_a_cell_a_turn_and_dies_in_three),
    cmocka_unit_test(fire_hurts_whoever_ends_a_turn_in_it_and_monsters_keep_out),
    cmocka_unit_test(breaths_blasts_and_firepots_set_things_alight),
    cmocka_unit_test(a_shove_drives_back_a_cell_breaks_a_wind_up_and_takes_ten_turns_to_return),
    cmocka_unit_test(a_shove_into_a_wall_or_a_creature_hurts_and_the_steadfast_do_not_budge),
    cmocka_unit_test(sight_between_creatures_is_mutual_among_doors_and_grass),
    cmocka_unit_test(every_trap_can_say_what_it_does))
