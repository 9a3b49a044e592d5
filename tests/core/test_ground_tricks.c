/* The tricks that use the ground, or other monsters. */
#include "support/scene.h"

static void flood_under(Scene *s, const Creature *creature)
{
    s->game.ground[game_index(&s->game, creature->at)] = content_find_ground(&s->content, "water");
    refresh(s);
}

TEST(a_flier_crosses_what_has_no_footing_and_treads_nothing)
{
    Scene *s = scene(".@\":=c");
    wait_turns(s, 3);
    assert_scene(s, ".@c:=.");
    monster(s, 'c')->hp = 1;
    play(s, "e");
    assert_scene(s, ".@\":=.");
}

TEST(a_fire_trailer_lights_each_cell_that_it_leaves_and_does_not_burn)
{
    Scene *s = scene(".@.^.e");
    wait_turns(s, 3);
    assert_scene(s, ".@e^^^");
    assert_int_equal(monster(s, 'e')->hp, 20);
}

TEST(a_sower_leaves_grass_behind_it)
{
    Scene *s = scene(".@.~.Y");
    wait_turns(s, 3);
    assert_scene(s, ".@Y~\"\"");
}

TEST(a_sniper_backs_off_to_shoot_again)
{
    Scene *s = scene("@X....");
    for (int turns = 0; turns < 9 && told(s, EVENT_SHOOTS) == 0; turns++)
        play(s, "wait");
    assert_scene(s, "@.X...");
    assert_true(told(s, EVENT_SHOOTS));
}

TEST(a_pike_strikes_over_a_friend)
{
    Scene *s = scene(".@xo");
    play(s, "wait");
    assert_int_equal(s->hero->hp, 56);
    play(s, "w");
    assert_int_equal(s->hero->hp, 56);
}

TEST(a_pouncer_crosses_any_ground_and_strikes_as_it_lands)
{
    Scene *s = scene(".@.:L");
    play(s, "wait");
    assert_scene(s, ".@L:.");
    assert_int_equal(s->hero->hp, 56);
}

TEST(a_hexer_gives_its_condition_along_a_line)
{
    Scene *s = scene("@...H\n.....");
    play(s, "s");
    assert_false(creature_is(s->hero, CONDITION_SLOWED));
    play(s, "n");
    assert_true(creature_is(s->hero, CONDITION_SLOWED));
}

TEST(a_gust_blows_the_hero_back)
{
    Scene *s = scene("...@.:A");
    play(s, "wait");
    assert_scene(s, ".@...:A");
}

TEST(a_shocker_keeps_to_its_pool_and_hits_all_others_in_it)
{
    Scene *s = scene("@.~~~x~E");
    flood_under(s, monster(s, 'E'));
    flood_under(s, monster(s, 'x'));
    play(s, "e");
    assert_int_equal(s->hero->hp, 60);
    play(s, "e");
    assert_true(s->hero->hp == 56 && monster(s, 'x')->hp == 16 && monster(s, 'E')->hp == 20);
}

TEST(a_dragger_keeps_to_the_water_and_pulls_the_hero_in)
{
    Scene *s = scene("@.~l");
    flood_under(s, monster(s, 'l'));
    wait_turns(s, 3);
    assert_scene(s, "@.l~");
    play(s, "e");
    assert_scene(s, "..@l");
    assert_int_equal(try_to(s, "w"), REFUSED_HELD);
}

TEST(a_howler_wakes_those_near_once)
{
    Scene *s = scene("@..d#r#...w");
    monster(s, 'r')->mood = monster(s, 'w')->mood = MOOD_ASLEEP;
    play(s, "wait");
    assert_true(monster(s, 'r')->mood == MOOD_HUNTING && monster(s, 'w')->mood == MOOD_ASLEEP);
    play(s, "wait");
    assert_false(told_of(s, "howls"));
}

TEST(a_healer_mends_its_most_hurt_friend_but_not_itself)
{
    Scene *s = scene(".@xxS");
    s->game.creatures[1].hp = 15;
    s->game.creatures[2].hp = 10;
    monster(s, 'S')->hp = 1;
    play(s, "wait");
    assert_true(s->game.creatures[1].hp == 15 && s->game.creatures[2].hp == 18);
    assert_int_equal(monster(s, 'S')->hp, 1);
}

TEST(a_hurler_throws_a_friend_behind_the_hero)
{
    Scene *s = scene(".@..Ir");
    play(s, "wait");
    assert_scene(s, "r@..I.");
    assert_int_equal(s->hero->hp, 60);
}

TEST(a_brawler_bites_its_friends)
{
    Scene *s = scene(".@ux");
    play(s, "wait");
    assert_true(s->hero->hp == 60 && monster(s, 'x')->hp == 16);
    assert_true(s->events.at[0].by == monster(s, 'u')->species &&
                s->events.at[0].whom == monster(s, 'x')->species);
}

TEST(a_whirler_cuts_everyone_beside_it_but_itself)
{
    Scene *s = scene(".@Qx");
    play(s, "wait w");
    assert_true(s->hero->hp == 60 && monster(s, 'x')->hp == 12 && monster(s, 'Q')->hp == 20);
}

TEST(a_lobber_marks_one_cell_over_any_head_and_leaves_it_burning)
{
    Scene *s = scene(".@x.y");
    play(s, "wait w");
    assert_scene(s, "@^x.y");
    assert_int_equal(s->hero->hp, 60);
}

TEST(a_charger_tramples_its_line_and_cannot_stop)
{
    Scene *s = scene("..@x.q");
    play(s, "wait");
    assert_view(s, "**@x*q");
    play(s, "wait");
    assert_scene(s, "q.@x..");
    assert_true(s->hero->hp == 52 && monster(s, 'x')->hp == 12 && monster(s, 'q')->hp == 16);

    s = scene(":.@..q\n......");
    play(s, "wait s");
    assert_true(told(s, EVENT_FALLS) && count_monsters(s) == 0);
}

TEST(a_trader_takes_the_heros_place)
{
    Scene *s = scene(".@n");
    play(s, "wait");
    assert_scene(s, ".n@");
}

TEST(a_rager_does_double_below_half_health)
{
    Scene *s = scene(".@U");
    play(s, "e");
    assert_int_equal(s->hero->hp, 56);
    play(s, "e");
    assert_int_equal(s->hero->hp, 48);
}

RUN_TESTS(cmocka_unit_test(a_flier_crosses_what_has_no_footing_and_treads_nothing),
          cmocka_unit_test(a_fire_trailer_lights_each_cell_that_it_leaves_and_does_not_burn),
          cmocka_unit_test(a_sower_leaves_grass_behind_it),
          cmocka_unit_test(a_sniper_backs_off_to_shoot_again),
          cmocka_unit_test(a_pike_strikes_over_a_friend),
          cmocka_unit_test(a_pouncer_crosses_any_ground_and_strikes_as_it_lands),
          cmocka_unit_test(a_hexer_gives_its_condition_along_a_line),
          cmocka_unit_test(a_gust_blows_the_hero_back),
          cmocka_unit_test(a_shocker_keeps_to_its_pool_and_hits_all_others_in_it),
          cmocka_unit_test(a_dragger_keeps_to_the_water_and_pulls_the_hero_in),
          cmocka_unit_test(a_howler_wakes_those_near_once),
          cmocka_unit_test(a_healer_mends_its_most_hurt_friend_but_not_itself),
          cmocka_unit_test(a_hurler_throws_a_friend_behind_the_hero),
          cmocka_unit_test(a_brawler_bites_its_friends),
          cmocka_unit_test(a_whirler_cuts_everyone_beside_it_but_itself),
          cmocka_unit_test(a_lobber_marks_one_cell_over_any_head_and_leaves_it_burning),
          cmocka_unit_test(a_charger_tramples_its_line_and_cannot_stop),
          cmocka_unit_test(a_trader_takes_the_heros_place),
          cmocka_unit_test(a_rager_does_double_below_half_health))
