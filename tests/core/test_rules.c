/* Moving, fighting, time, the stairs, the pack, and how monsters without a trick behave. */
#include "support/scene.h"

TEST(the_hero_walks_in_eight_directions)
{
    Scene *s = scene("...\n"
                     ".@.\n"
                     "...");
    play(s, "n se sw nw ne e s w");
    assert_scene(s, "...\n"
                    ".@.\n"
                    "...");
    assert_int_equal(s->game.turn, 8);
}

TEST(nobody_steps_past_a_corner)
{
    Scene *s = scene("@#\n"
                     "..");
    assert_int_equal(try_to(s, "e"), REFUSED_WALL);
    assert_int_equal(try_to(s, "se"), REFUSED_CORNER);

    s = scene("r###\n"
              "...@");
    play(s, "wait");
    assert_scene(s, ".###\n"
                    "r..@");
}

TEST(nobody_strikes_past_a_corner)
{
    Scene *s = scene("@#\n"
                     ".r");
    assert_int_equal(try_to(s, "se"), REFUSED_CORNER);
    play(s, "wait");
    assert_scene(s, "@#\n"
                    "r.");
    assert_int_equal(s->hero->hp, 60);
}

TEST(walking_into_a_monster_trades_blows_until_it_dies)
{
    Scene *s = scene("@r.");
    play(s, "e");
    assert_int_equal(monster(s, 'r')->hp, 15);
    assert_int_equal(s->hero->hp, 56);
    play(s, "e e e");
    assert_scene(s, "@..");
    assert_int_equal(s->hero->hp, 48);
    assert_int_equal(s->game.hero.kills, 1);
    assert_int_equal(s->game.hero.xp, 1);
}

TEST(death_ends_the_run_and_names_the_killer)
{
    Scene *s = scene("r@w.");
    s->hero->hp = 4;
    play(s, "wait");
    assert_int_equal(s->game.ending, ENDING_DIED);
    assert_int_equal(s->game.death.by, monster(s, 'r')->species);
    assert_int_equal(told(s, EVENT_HITS), 1);
    assert_int_equal(try_to(s, "wait"), REFUSED_OVER);
}

TEST(giving_up_is_not_answered_with_a_blow)
{
    Scene *s = scene("@r.");
    play(s, "give_up");
    assert_int_equal(s->game.ending, ENDING_GAVE_UP);
    assert_int_equal(s->hero->hp, 60);
}

TEST(experience_brings_levels_health_and_strength)
{
    Scene *s = scene("@x.");
    s->content.hero.levels_per_damage = 3;
    species(s, 'x')->xp = xp_for_level(&s->content.hero, 3);
    play(s, "e e e e");
    assert_int_equal(told(s, EVENT_LEVELS_UP), 2);
    assert_int_equal(s->view.level, 3);
    assert_int_equal(s->hero->hp, 80);
    assert_int_equal(s->hero->max_hp, 80);
    assert_int_equal(s->view.hero.fighter.damage.min, 6);
}

TEST(health_returns_evenly_up_to_full)
{
    Scene *s = scene("@.");
    s->content.hero.heal_turns = 120;
    s->hero->hp = 50;
    wait_turns(s, 10);
    assert_int_equal(s->hero->hp, 55);
    wait_turns(s, 20);
    assert_int_equal(s->hero->hp, 60);
}

TEST(hunger_warns_three_times_and_then_kills)
{
    Scene *s = scene("@.");
    s->content.hero.heal_turns = 1;
    s->game.hero.fed_until = 301;
    play(s, "wait");
    assert_true(told(s, EVENT_HUNGRY));
    wait_turns(s, 200);
    assert_true(told(s, EVENT_WEAK));
    wait_turns(s, 100);
    assert_true(told(s, EVENT_STARVING));
    assert_int_equal(s->hero->hp, 60);
    wait_turns(s, 100);
    assert_int_equal(s->hero->hp, 30);
    s->hero->hp = 3;
    wait_turns(s, 9);
    assert_int_equal(s->game.death.cause, CAUSE_HUNGER);
}

TEST(a_meal_feeds_unless_it_would_be_wasted)
{
    Scene *s = scene("@.");
    use(s, "bread");
    use(s, "bread");
    assert_int_equal(s->view.food, 1998);
    give(s, "bread");
    assert_int_equal(try_to(s, "use"), REFUSED_NOT_HUNGRY);
    s->game.hero.fed_until = 0;
    play(s, "use");
    assert_int_equal(s->view.food, 499);
}

TEST(the_stairs_of_a_drawn_floor_end_the_run)
{
    Scene *s = scene("@>");
    assert_int_equal(try_to(s, "descend"), REFUSED_NO_STAIRS);
    play(s, "e descend");
    assert_int_equal(s->game.ending, ENDING_WON);
}

TEST(arriving_costs_no_health_even_beside_a_monster_and_poisoned)
{
    Scene *s = scene(">@w");
    s->game.last_floor = false;
    s->hero->at = at(s, 0, 0);
    s->game.hero.fed_until = 0;
    s->hero->hp = 1;
    set_condition(s, s->hero, CONDITION_POISONED, 9);
    play(s, "descend");
    assert_scene(s, ">@w");
    assert_int_equal(s->game.depth, 2);
    assert_int_equal(s->game.arrival_turn, 1);
    assert_int_equal(s->hero->hp, 1);
}

TEST(the_prize_wakes_the_floor_and_opens_the_way_out)
{
    Scene *s = scene("&>@#x");
    s->game.locked = true;
    monster(s, 'x')->mood = MOOD_ASLEEP;
    play(s, "w");
    assert_int_equal(try_to(s, "descend"), REFUSED_LOCKED);
    play(s, "w");
    assert_int_equal(monster(s, 'x')->mood, MOOD_HUNTING);
    const int score = game_score(&s->game);
    play(s, "e descend");
    assert_int_equal(s->game.ending, ENDING_WON);
    assert_true(game_score(&s->game) > score);
}

TEST(a_hunter_closes_in_at_its_speed)
{
    Scene *s = scene("r....@....w");
    play(s, "wait");
    assert_scene(s, ".r...@..w..");
}

TEST(a_hunter_follows_round_corners)
{
    Scene *s = scene("r.@.#\n"
                     "###.#\n"
                     "....#");
    play(s, "e s s w w w");
    assert_scene(s, "....#\n"
                    "###.#\n"
                    "@.r.#");
}

TEST(a_hunter_goes_to_where_it_last_saw_the_hero_and_gives_up)
{
    Scene *s = scene("r...#@.");
    monster(s, 'r')->goal = at(s, 3, 0);
    wait_turns(s, 3);
    assert_scene(s, "...r#@.");
    assert_int_equal(monster(s, 'r')->mood, MOOD_HUNTING);
    play(s, "wait");
    assert_int_equal(monster(s, 'r')->mood, MOOD_WANDERING);
}

TEST(a_hunter_takes_the_way_round_another_and_keeps_to_it)
{
    Scene *s = scene(".rx@\n"
                     ".##.\n"
                     "....");
    wait_turns(s, 7);
    assert_scene(s, "..x@\n"
                    ".##r\n"
                    "....");
}

TEST(hunters_queue_where_there_is_no_way_round)
{
    Scene *s = scene("@x...r");
    wait_turns(s, 5);
    assert_scene(s, "@xr...");
}

TEST(a_wanderer_roams_and_spends_a_turn_on_noticing)
{
    Scene *s = scene("r...#@.");
    monster(s, 'r')->mood = MOOD_WANDERING;
    play(s, "wait");
    assert_scene(s, ".r..#@.");

    s = scene("r@.");
    monster(s, 'r')->mood = MOOD_WANDERING;
    play(s, "wait");
    assert_true(told(s, EVENT_NOTICES));
    assert_int_equal(s->hero->hp, 60);
    play(s, "wait");
    assert_int_equal(s->hero->hp, 56);
}

TEST(a_sleeper_wakes_only_in_sight_of_the_hero)
{
    Scene *s = scene("r#@.w");
    monster(s, 'r')->mood = monster(s, 'w')->mood = MOOD_ASLEEP;
    species(s, 'w')->damage = (Range){0, 0};
    wait_turns(s, 60);
    assert_scene(s, "r#@w.");
    assert_int_equal(monster(s, 'r')->mood, MOOD_ASLEEP);
}

TEST(a_sleeper_takes_double_damage_and_wakes)
{
    Scene *s = scene("@r.");
    monster(s, 'r')->mood = MOOD_ASLEEP;
    play(s, "e");
    assert_true(told(s, EVENT_AMBUSHES));
    assert_int_equal(monster(s, 'r')->hp, 10);
    assert_int_equal(monster(s, 'r')->mood, MOOD_HUNTING);
}

static Scene *house(void)
{
    Scene *s = scene("###.r\n"
                     "@....\n"
                     "###w.");
    monster(s, 'r')->mood = monster(s, 'w')->mood = MOOD_ASLEEP;
    s->game.lairs[s->game.lair_count++] =
        (Lair){.box = rect_spanning(at(s, 3, 0), at(s, 4, 2)), .house = true};
    return s;
}

TEST(a_house_is_seen_first_and_wakes_when_entered)
{
    Scene *s = house();
    play(s, "e");
    assert_true(told(s, EVENT_HOUSE_SEEN));
    play(s, "e");
    wait_turns(s, 50);
    assert_int_equal(monster(s, 'r')->mood, MOOD_ASLEEP);
    play(s, "e");
    assert_true(told(s, EVENT_HOUSE_WAKES));
    assert_int_equal(s->hero->hp, 60);
    assert_int_equal(s->view.lair_count, 0);
    play(s, "wait");
    assert_int_equal(s->hero->hp, 48);
}

TEST(a_wound_to_one_wakes_the_whole_house)
{
    Scene *s = house();
    play(s, "e e");
    throw_at(s, "dart", 4, 0);
    assert_int_equal(monster(s, 'w')->mood, MOOD_HUNTING);
}

TEST(walking_over_things_picks_them_up_and_like_things_stack)
{
    Scene *s = scene("@%%$.");
    play(s, "e e e e");
    assert_scene(s, "....@");
    assert_int_equal(s->view.pack[0].count, 2);
    assert_int_equal(s->view.pack[1].count, 0);
    assert_int_equal(s->view.gold, 10);
}

TEST(wands_pool_their_charges_and_gear_does_not_stack)
{
    Scene *s = scene("@/).");
    s->game.loot[0].item = s->game.hero.pack[give(s, "force")];
    s->game.loot[1].item = s->game.hero.pack[give(s, "sword")];
    play(s, "e e");
    assert_int_equal(s->view.pack[0].charges, 4);
    assert_int_equal(s->view.pack[1].count, 1);
    assert_int_equal(s->view.pack[2].kind, kind_id(s, "sword"));
}

TEST(a_full_pack_takes_only_gold_and_what_stacks)
{
    Scene *s = scene("@%$).");
    give(s, "bread");
    for (int slot = 1; slot < PACK_SLOTS; slot++)
        give(s, "sword");
    play(s, "e e e");
    assert_true(told(s, EVENT_HAS_NO_ROOM));
    assert_int_equal(try_to(s, "pick_up"), REFUSED_PACK_FULL);
    play(s, "e");
    assert_scene(s, "...)@");
}

TEST(a_dropped_thing_stays_until_it_is_asked_for)
{
    Scene *s = scene("@.");
    wear(s, "sword");
    play(s, "drop e w e");
    assert_scene(s, ")@");
    assert_int_equal(try_to(s, "pick_up"), REFUSED_NOTHING_HERE);
    play(s, "w pick_up");
    assert_int_equal(s->view.pack[0].count, 1);
    assert_false(s->view.pack[0].worn);
}

TEST(a_floor_that_is_full_takes_no_more)
{
    Scene *s = scene("@%.");
    s->game.loot_count = MAX_LOOT;
    for (int i = 1; i < MAX_LOOT; i++)
        s->game.loot[i] = s->game.loot[0];
    s->game.loot[0] = (Loot){0};
    give(s, "sword");
    assert_int_equal(try_to(s, "drop"), REFUSED_FLOOR_FULL);
}

TEST(gear_is_put_on_swapped_and_taken_off)
{
    Scene *s = scene("@.");
    use(s, "sword");
    use(s, "axe");
    assert_int_equal(view_worn(&s->view, CLASS_WEAPON)->kind, kind_id(s, "axe"));
    assert_int_equal(attempt(s, (Command){.kind = COMMAND_USE, .slot = 1}), ACCEPTED);
    assert_null(view_worn(&s->view, CLASS_WEAPON));
}

TEST(commands_that_make_no_sense_are_refused)
{
    Scene *s = scene("@.");
    assert_int_equal(try_to(s, "use"), REFUSED_NO_ITEM);
    give(s, "dart");
    assert_int_equal(try_to(s, "use"), REFUSED_WRONG_USE);
    assert_int_equal(try_to(s, "zap"), REFUSED_WRONG_USE);
    assert_int_equal(attempt(s, (Command){.kind = COMMAND_DROP, .slot = PACK_SLOTS}),
                     REFUSED_NO_ITEM);
    const Point targets[] = {s->hero->at, at(s, 0, -1), {500, 1}};
    for (int i = 0; i < COUNT_OF(targets); i++)
        assert_int_equal(attempt(s, (Command){.kind = COMMAND_THROW, .target = targets[i]}),
                         REFUSED_NO_PATH);
}

RUN_TESTS(cmocka_unit_test(the_hero_walks_in_eight_directions),
          cmocka_unit_test(nobody_steps_past_a_corner),
          cmocka_unit_test(nobody_strikes_past_a_corner),
          cmocka_unit_test(walking_into_a_monster_trades_blows_until_it_dies),
          cmocka_unit_test(death_ends_the_run_and_names_the_killer),
          cmocka_unit_test(giving_up_is_not_answered_with_a_blow),
          cmocka_unit_test(experience_brings_levels_health_and_strength),
          cmocka_unit_test(health_returns_evenly_up_to_full),
          cmocka_unit_test(hunger_warns_three_times_and_then_kills),
          cmocka_unit_test(a_meal_feeds_unless_it_would_be_wasted),
          cmocka_unit_test(the_stairs_of_a_drawn_floor_end_the_run),
          cmocka_unit_test(arriving_costs_no_health_even_beside_a_monster_and_poisoned),
          cmocka_unit_test(the_prize_wakes_the_floor_and_opens_the_way_out),
          cmocka_unit_test(a_hunter_closes_in_at_its_speed),
          cmocka_unit_test(a_hunter_follows_round_corners),
          cmocka_unit_test(a_hunter_goes_to_where_it_last_saw_the_hero_and_gives_up),
          cmocka_unit_test(a_hunter_takes_the_way_round_another_and_keeps_to_it),
          cmocka_unit_test(hunters_queue_where_there_is_no_way_round),
          cmocka_unit_test(a_wanderer_roams_and_spends_a_turn_on_noticing),
          cmocka_unit_test(a_sleeper_wakes_only_in_sight_of_the_hero),
          cmocka_unit_test(a_sleeper_takes_double_damage_and_wakes),
          cmocka_unit_test(a_house_is_seen_first_and_wakes_when_entered),
          cmocka_unit_test(a_wound_to_one_wakes_the_whole_house),
          cmocka_unit_test(walking_over_things_picks_them_up_and_like_things_stack),
          cmocka_unit_test(wands_pool_their_charges_and_gear_does_not_stack),
          cmocka_unit_test(a_full_pack_takes_only_gold_and_what_stacks),
          cmocka_unit_test(a_dropped_thing_stays_until_it_is_asked_for),
          cmocka_unit_test(a_floor_that_is_full_takes_no_more),
          cmocka_unit_test(gear_is_put_on_swapped_and_taken_off),
          cmocka_unit_test(commands_that_make_no_sense_are_refused))
