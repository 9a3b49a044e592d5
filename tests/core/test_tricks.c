/* Each trick of the monsters. */
#include "support/scene.h"
#include "support/start.h"

TEST(a_pack_is_placed_together)
{
    Scene *s = scene("@.");
    const SpeciesId jackal = content_find_species(&s->content, "jackal");
    for (SpeciesId id = 1; id < s->content.species_end; id++)
        s->content.species[id].weight = id == jackal;
    s->content.plans[1].monsters = (Range){1, 1};
    s->dungeon.options.drawing = NULL;
    game_start(&s->game, &s->dungeon, 1, &s->events);
    assert_int_equal(count_monsters(s), 3);
    for (int i = 2; i <= 3; i++)
        assert_between(point_distance(s->game.creatures[1].at, s->game.creatures[i].at), 1, 2);
}

TEST(an_erratic_monster_flits_in_place_of_a_blow)
{
    Scene *s = scene("@b.");
    play(s, "wait");
    assert_scene(s, "@.b");
    species(s, 'b')->tricks.at[0].chance = 0;
    play(s, "wait wait");
    assert_int_equal(s->hero->hp, 56);
}

TEST(a_shooter_needs_a_clear_straight_line_within_its_range)
{
    Scene *s = scene("@.....k");
    play(s, "wait");
    assert_int_equal(s->hero->hp, 60);
    play(s, "wait");
    assert_scene(s, "@....k.");
    assert_true(told(s, EVENT_SHOOTS));
    assert_int_equal(s->hero->hp, 56);

    s = scene("@...k\n"
              ".....");
    play(s, "s");
    assert_int_equal(s->hero->hp, 60);

    s = scene("@.x.k");
    play(s, "wait");
    assert_scene(s, "@.xk.");
}

TEST(nothing_attacks_from_the_dark)
{
    static const char *const PICTURES[] = {"@....k", "@....t", "@....D", "@...W", "@....N"};
    for (int i = 0; i < COUNT_OF(PICTURES); i++) {
        Scene *s = scene(PICTURES[i]);
        darken(s);
        const Map map = game_map(&s->game);
        *map_cell(&map, s->hero->at) |= CELL_LIT;
        const Creature *foe = &s->game.creatures[1];
        const int x = foe->at.x;
        play(s, "wait");
        assert_int_equal(s->events.count, 0);
        assert_int_equal(foe->at.x, x - 1);
    }
}

TEST(a_smash_is_marked_and_can_be_dodged)
{
    Scene *s = scene("...\n"
                     ".@O\n"
                     "...");
    play(s, "wait");
    assert_view(s, ".*.\n"
                   ".@O\n"
                   ".*.");
    play(s, "wait");
    assert_int_equal(s->hero->hp, 52);
    play(s, "wait");
    assert_int_equal(s->events.count, 0); /* It staggers. */
    play(s, "wait w");
    assert_true(told_of(s, "smashes"));
    assert_int_equal(s->hero->hp, 52);
}

TEST(smashes_and_bursts_stop_at_corners)
{
    Scene *s = scene(".#\n"
                     "@O\n"
                     "..");
    play(s, "wait");
    assert_view(s, ".#\n"
                   "@O\n"
                   "*.");

    s = scene(".#\n"
              "@p");
    play(s, "wait n");
    assert_true(told_of(s, "explodes"));
    assert_int_equal(s->hero->hp, 60);
}

TEST(a_breath_burns_everyone_on_its_line)
{
    Scene *s = scene("D.x.@....\n"
                     ".........");
    play(s, "wait");
    assert_view(s, "D*x*@***.\n"
                   ".........");
    play(s, "e");
    assert_int_equal(s->hero->hp, 52);
    assert_int_equal(monster(s, 'x')->hp, 12);
}

TEST(a_quake_is_a_cross_that_a_diagonal_step_escapes)
{
    Scene *s = scene(".....\n"
                     "W..@.\n"
                     ".....");
    play(s, "wait");
    assert_view(s, "...*.\n"
                   "W.*@*\n"
                   "...*.");
    play(s, "ne");
    assert_true(told_of(s, "quakes"));
    assert_int_equal(s->hero->hp, 60);
}

TEST(even_a_fast_monster_leaves_a_turn_to_answer_its_wind_up)
{
    Scene *s = scene(".@O");
    species(s, 'O')->speed = 400;
    play(s, "wait w");
    assert_int_equal(s->hero->hp, 60);
}

TEST(a_wind_up_hits_exactly_the_cells_that_were_marked)
{
    static const char CROWD[] = "xx#xxxxx\n"
                                "xxxxxxxx\n"
                                "xxxx@x#x\n"
                                "xx#xxxxx\n"
                                "xxxxxxx.";
    static const char *const WINDERS[] = {"ogre", "drake", "warden", "puffball"};
    int releases = 0;
    for (int trial = 0; trial < COUNT_OF(WINDERS) * 35; trial++) {
        Scene *s = scene(CROWD);
        Creature *winder = &s->game.creatures[1 + trial % 35];
        winder->species = content_find_species(&s->content, WINDERS[trial / 35]);
        const Map map = game_map(&s->game);
        map_cover(&map, s->game.sight, SIGHT_SEEN);
        play(s, "wait");
        if (winder->windup == 0)
            continue;
        static View before;
        before = s->view;
        play(s, "wait");
        releases++;
        for (const Creature *c = s->hero; c < s->hero + s->game.creature_count; c++)
            if (c != winder)
                assert_int_equal(c->hp < c->max_hp, view_is_danger(&before, c->at));
    }
    assert_true(releases > 50);
}

TEST(a_splitter_halves_if_it_has_room)
{
    Scene *s = scene("@J.");
    play(s, "e");
    assert_scene(s, "@JJ");
    assert_int_equal(s->game.creatures[1].hp, 8);
    assert_int_equal(s->game.creatures[2].hp, 7);

    s = scene(".@J");
    play(s, "e");
    assert_scene(s, ".@J");
    assert_int_equal(monster(s, 'J')->hp, 15);
}

TEST(a_thief_takes_what_is_not_worn_runs_and_drops_it_in_death)
{
    Scene *s = scene("@m...");
    wear(s, "sword");
    play(s, "wait");
    assert_false(told_of(s, "steals"));
    const int slot = give(s, "bread");
    play(s, "wait wait wait");
    assert_scene(s, "@..m.");
    assert_int_equal(s->view.pack[slot].count, 0);
    monster(s, 'm')->hp = 1;
    throw_at(s, "dart", 3, 0);
    assert_scene(s, "@..%.");
}

TEST(a_cornered_thief_fights)
{
    Scene *s = scene(".@m");
    give(s, "bread");
    play(s, "wait wait");
    assert_int_equal(s->hero->hp, 52);
}

TEST(acid_pits_weapon_and_armour_down_to_a_limit)
{
    Scene *s = scene("@a.");
    monster(s, 'a')->hp = monster(s, 'a')->max_hp = 99;
    const Item *sword = wear(s, "sword");
    const Item *mail = wear(s, "mail");
    play(s, "wait");
    assert_int_equal(sword->bonus, 0);
    assert_int_equal(mail->bonus, -1);
    play(s, "e e e e e");
    assert_int_equal(sword->bonus, LEAST_BONUS);
    assert_int_equal(mail->bonus, LEAST_BONUS);
}

TEST(an_exploder_swells_and_then_bursts_over_its_neighbours)
{
    Scene *s = scene(".@px");
    play(s, "wait w");
    assert_scene(s, "@..x");
    assert_int_equal(s->hero->hp, 60);
    assert_int_equal(monster(s, 'x')->hp, 16);
}

TEST(an_exploder_bursts_when_killed_and_sets_off_the_next)
{
    Scene *s = scene("@ppx.");
    s->game.creatures[1].hp = s->game.creatures[2].hp = 1;
    play(s, "e");
    assert_scene(s, "@..x.");
    assert_int_equal(s->hero->hp, 56);
    assert_int_equal(monster(s, 'x')->hp, 16);
}

TEST(a_puller_drags_the_hero_to_its_side)
{
    Scene *s = scene("@...t");
    play(s, "wait");
    assert_scene(s, "...@t");
    assert_int_equal(s->hero->hp, 60);
}

TEST(a_pusher_throws_the_hero_back_and_a_wall_makes_it_hurt)
{
    Scene *s = scene("...@M");
    play(s, "wait");
    assert_scene(s, ".@..M");
    assert_int_equal(s->hero->hp, 56);
    wait_turns(s, 3);
    assert_scene(s, "@.M..");
    assert_true(told(s, EVENT_SLAMMED));
    assert_int_equal(s->hero->hp, 50);
}

TEST(a_summoner_calls_as_many_as_its_power)
{
    Scene *s = scene("@....N.");
    wait_turns(s, 2);
    assert_scene(s, "@...xNx");
    s->game.creatures[2] = s->game.creatures[3] = (Creature){0};
    refresh(s);
    play(s, "wait");
    assert_scene(s, "@...N..");
}

TEST(the_summoned_summon_nobody)
{
    Scene *s = scene("@......\n"
                     "....N..");
    species(s, 'N')->tricks.at[0].summons = monster(s, 'N')->species;
    wait_turns(s, 6);
    assert_int_equal(count_monsters(s), 3);
}

TEST(a_guard_sleeps_until_its_treasure_is_touched)
{
    Scene *s = scene("@.$G");
    play(s, "e");
    wait_turns(s, 50);
    assert_true(s->view.monsters[0].dormant);
    play(s, "e");
    assert_int_equal(s->hero->hp, 60);
    play(s, "wait");
    assert_int_equal(s->hero->hp, 56);
}

TEST(a_holder_pins_the_hero_until_it_dies)
{
    Scene *s = scene(".@s");
    play(s, "wait");
    assert_int_equal(try_to(s, "w"), REFUSED_HELD);
    play(s, "e e e e w");
    assert_scene(s, "@..");
}

TEST(a_food_eater_empties_the_belly)
{
    Scene *s = scene(".@g");
    s->game.hero.fed_until = 70;
    play(s, "wait");
    assert_int_equal(s->view.food, 19);
    play(s, "wait");
    assert_int_equal(s->view.hunger, HUNGER_STARVING);
}

TEST(a_big_monster_stops_at_a_corridor)
{
    Scene *s = scene("###...\n"
                     "@....B");
    wait_turns(s, 5);
    assert_scene(s, "###...\n"
                    "@..B..");
}

TEST(an_inflicter_gives_its_condition_with_a_hit)
{
    Scene *s = scene(".@v");
    play(s, "wait");
    assert_int_equal(s->view.hero.turns_left[CONDITION_POISONED], 3);
}

TEST(a_regenerator_heals_unless_it_is_poisoned)
{
    Scene *s = scene(".@T");
    play(s, "e");
    assert_int_equal(monster(s, 'T')->hp, 17);
    set_condition(s, monster(s, 'T'), CONDITION_POISONED, 3);
    play(s, "wait");
    assert_int_equal(monster(s, 'T')->hp, 16);
}

TEST(a_drainer_heals_by_the_damage_that_it_does)
{
    Scene *s = scene(".@V");
    play(s, "e");
    assert_int_equal(monster(s, 'V')->hp, 19);
}

TEST(a_blinker_is_gone_after_its_hit)
{
    Scene *s = scene("@i.......");
    play(s, "wait");
    assert_int_equal(s->hero->hp, 56);
    assert_between(point_distance(monster(s, 'i')->at, at(s, 1, 0)), 2, 4);
}

RUN_TESTS(cmocka_unit_test(a_pack_is_placed_together),
          cmocka_unit_test(an_erratic_monster_flits_in_place_of_a_blow),
          cmocka_unit_test(a_shooter_needs_a_clear_straight_line_within_its_range),
          cmocka_unit_test(nothing_attacks_from_the_dark),
          cmocka_unit_test(a_smash_is_marked_and_can_be_dodged),
          cmocka_unit_test(smashes_and_bursts_stop_at_corners),
          cmocka_unit_test(a_breath_burns_everyone_on_its_line),
          cmocka_unit_test(a_quake_is_a_cross_that_a_diagonal_step_escapes),
          cmocka_unit_test(even_a_fast_monster_leaves_a_turn_to_answer_its_wind_up),
          cmocka_unit_test(a_wind_up_hits_exactly_the_cells_that_were_marked),
          cmocka_unit_test(a_splitter_halves_if_it_has_room),
          cmocka_unit_test(a_thief_takes_what_is_not_worn_runs_and_drops_it_in_death),
          cmocka_unit_test(a_cornered_thief_fights),
          cmocka_unit_test(acid_pits_weapon_and_armour_down_to_a_limit),
          cmocka_unit_test(an_exploder_swells_and_then_bursts_over_its_neighbours),
          cmocka_unit_test(an_exploder_bursts_when_killed_and_sets_off_the_next),
          cmocka_unit_test(a_puller_drags_the_hero_to_its_side),
          cmocka_unit_test(a_pusher_throws_the_hero_back_and_a_wall_makes_it_hurt),
          cmocka_unit_test(a_summoner_calls_as_many_as_its_power),
          cmocka_unit_test(the_summoned_summon_nobody),
          cmocka_unit_test(a_guard_sleeps_until_its_treasure_is_touched),
          cmocka_unit_test(a_holder_pins_the_hero_until_it_dies),
          cmocka_unit_test(a_food_eater_empties_the_belly),
          cmocka_unit_test(a_big_monster_stops_at_a_corridor),
          cmocka_unit_test(an_inflicter_gives_its_condition_with_a_hit),
          cmocka_unit_test(a_regenerator_heals_unless_it_is_poisoned),
          cmocka_unit_test(a_drainer_heals_by_the_damage_that_it_does),
          cmocka_unit_test(a_blinker_is_gone_after_its_hit))
