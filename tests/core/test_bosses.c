/* Each boss of the built-in data uses both its tricks. */
#include "support/builtin.h"
#include "support/scene.h"

/* The scene's post becomes the boss, which takes every chance and never misses. */
static Scene *facing(const char *id, const char *picture)
{
    Scene *s = scene(picture);
    Content *builtin = content_with_monsters(NULL);
    Creature *boss = monster(s, 'x');
    Species *kind = species(s, 'x');
    *kind = builtin->species[content_find_species(builtin, id)];
    free(builtin);
    assert_true(kind->boss && kind->tricks.count == 2);
    kind->glyph = 'x';
    kind->accuracy = 200;
    for (int i = 0; i < kind->tricks.count; i++) {
        kind->tricks.at[i].chance = 100;
        kind->tricks.at[i].summons = content_find_species(&s->content, "rat");
    }
    boss->hp = boss->max_hp = kind->hp;
    s->hero->hp = s->hero->max_hp = 500;
    refresh(s);
    return s;
}

TEST(no_boss_budges)
{
    Scene *s = facing("old_tusk", ".@x:");
    assert_int_equal(attempt(s, (Command){COMMAND_SHOVE, .direction = EAST}), REFUSED_STEADFAST);
}

TEST(the_rat_king_calls_rats_and_throws_them)
{
    Scene *s = facing("rat_king", ".@...x");
    play(s, "wait");
    assert_scene(s, ".@..rx");
    play(s, "wait");
    assert_scene(s, "r@...x");
}

TEST(the_rat_king_leaves_a_fire_before_he_calls_or_bites)
{
    Scene *s = facing("rat_king", "@......x.");
    throw_at(s, "firepot", 7, 0);
    assert_scene(s, "@.....x^^");
    play(s, "wait");
    assert_scene(s, "@....x^^^");

    s = facing("rat_king", ".@x.");
    s->game.ground[game_index(&s->game, at(s, 2, 0))] = s->content.fire;
    s->game.is_restless = true;
    play(s, "wait");
    assert_scene(s, ".@^x");
}

TEST(old_tusk_charges_onto_plates_and_rages)
{
    Scene *s = facing("old_tusk", "_.@..x\n......");
    s->game.ground[game_index(&s->game, at(s, 0, 0))] =
        content_find_ground(&s->content, "plate:blast");
    play(s, "wait s");
    assert_scene(s, "x.....\n..@...");
    assert_true(monster(s, 'x')->hp < monster(s, 'x')->max_hp);
    monster(s, 'x')->hp = 20;
    play(s, "w nw");
    assert_true(creature_is(monster(s, 'x'), CONDITION_MIGHTY));
}

TEST(the_fen_mother_pulls_into_her_pool_and_shocks_it)
{
    Scene *s = facing("fen_mother", "@.~~x");
    s->game.ground[game_index(&s->game, at(s, 4, 0))] = s->content.water;
    play(s, "wait");
    assert_scene(s, "..~@x");
    play(s, "wait");
    assert_true(told_of(s, "shocks") && s->hero->hp < 500);
}

TEST(the_cinder_duke_lobs_fire_and_trails_it)
{
    Scene *s = facing("cinder_duke", ".@......x");
    play(s, "wait wait w");
    assert_scene(s, "@^.....x^");
}

TEST(the_cinder_duke_lobs_at_a_hero_beside_him_as_no_bombardier_dares)
{
    Scene *s = facing("cinder_duke", "..@x");
    play(s, "wait w");
    assert_scene(s, ".@^x");
    s = scene("..@y");
    play(s, "wait");
    assert_true(!told(s, EVENT_WINDS_UP) && told(s, EVENT_HITS));
}

TEST(the_bone_regent_raises_a_court_and_cuts_it)
{
    Scene *s = facing("bone_regent", "..@.x.");
    play(s, "wait");
    assert_true(told_of(s, "summons"));
    s = facing("bone_regent", ".@xr");
    play(s, "wait w");
    assert_true(told_of(s, "whirls") && s->hero->hp == 500 && count_monsters(s) == 1);
}

TEST(the_zephyr_blows_the_hero_at_the_lava_and_pounces)
{
    Scene *s = facing("zephyr", "=.@.x");
    play(s, "wait");
    assert_true(told(s, EVENT_SCORCHED));
    s = facing("zephyr", "@.:.x");
    play(s, "wait");
    assert_scene(s, "@x:..");
}

TEST(the_warden_drags_the_hero_in_and_breaks_the_ground)
{
    Scene *s = facing("warden", "@....x\n......");
    species(s, 'x')->speed = 100;
    play(s, "wait");
    assert_scene(s, "....@x\n......");
    play(s, "wait wait");
    assert_true(told_of(s, "quakes") && s->hero->hp < 500);
}

TEST(whoever_has_the_prize_never_loses_the_trail)
{
    for (int has_prize = 0; has_prize <= 1; has_prize++) {
        Scene *s = facing("warden", "@..+...+..x");
        Creature *warden = monster(s, 'x');
        warden->mood = MOOD_WANDERING;
        warden->carried = has_prize ? (Item){s->content.prize, .count = 1} : (Item){0};
        refresh(s);
        wait_turns(s, 2);
        assert_int_equal(warden->mood, has_prize ? MOOD_HUNTING : MOOD_WANDERING);
        assert_true(!has_prize || point_equal(warden->goal, s->hero->at));
    }
}

TEST(a_prize_that_falls_out_of_view_shows_on_the_known_floor)
{
    Scene *s = scene(".@+..x");
    Creature *bearer = monster(s, 'x');
    bearer->carried = (Item){s->content.prize, .count = 1};
    bearer->hp = 1;
    set_condition(s, bearer, CONDITION_STUNNED, 9);
    play(s, "e w");
    set_condition(s, bearer, CONDITION_POISONED, 9);
    play(s, "wait");
    assert_false(view_sees(&s->view, at(s, 5, 0)));
    assert_non_null(view_loot_at(&s->view, at(s, 5, 0)));
}

RUN_TESTS(cmocka_unit_test(a_prize_that_falls_out_of_view_shows_on_the_known_floor),
          cmocka_unit_test(whoever_has_the_prize_never_loses_the_trail),
          cmocka_unit_test(no_boss_budges),
          cmocka_unit_test(the_warden_drags_the_hero_in_and_breaks_the_ground),
          cmocka_unit_test(the_rat_king_calls_rats_and_throws_them),
          cmocka_unit_test(the_rat_king_leaves_a_fire_before_he_calls_or_bites),
          cmocka_unit_test(old_tusk_charges_onto_plates_and_rages),
          cmocka_unit_test(the_fen_mother_pulls_into_her_pool_and_shocks_it),
          cmocka_unit_test(the_cinder_duke_lobs_fire_and_trails_it),
          cmocka_unit_test(the_cinder_duke_lobs_at_a_hero_beside_him_as_no_bombardier_dares),
          cmocka_unit_test(the_bone_regent_raises_a_court_and_cuts_it),
          cmocka_unit_test(the_zephyr_blows_the_hero_at_the_lava_and_pounces))
