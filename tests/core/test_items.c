/* Each trait of gear, each effect of an item, and each condition. */
#include "support/scene.h"
#include "support/start.h"

TEST(gear_and_its_bonus_count_in_a_fight)
{
    Scene *s = scene("@r.");
    wear(s, "sword")->bonus = 2;
    wear(s, "mail");
    play(s, "e");
    assert_int_equal(monster(s, 'r')->hp, 12);
    assert_int_equal(s->hero->hp, 58);
}

TEST(stab_multiplies_the_damage_to_a_sleeper)
{
    Scene *s = scene("@x.");
    monster(s, 'x')->mood = MOOD_ASLEEP;
    wear(s, "dagger");
    play(s, "e");
    assert_int_equal(monster(s, 'x')->hp, 2);
}

TEST(pierce_strikes_the_one_behind)
{
    Scene *s = scene(".@rxw");
    wear(s, "spear");
    play(s, "e");
    assert_int_equal(monster(s, 'x')->hp, 14);
    assert_int_equal(monster(s, 'w')->hp, 20);
}

TEST(sweep_strikes_all_in_reach_but_none_past_a_corner)
{
    Scene *s = scene("w#.\n"
                     "r@x");
    wear(s, "axe");
    play(s, "e");
    assert_int_equal(monster(s, 'r')->hp, 14);
    assert_int_equal(monster(s, 'x')->hp, 14);
    assert_int_equal(monster(s, 'w')->hp, 20);
}

TEST(knockback_drives_the_target_a_step)
{
    Scene *s = scene("@x..");
    wear(s, "maul");
    play(s, "e");
    assert_scene(s, "@.x.");
}

TEST(leech_heals_with_each_kill)
{
    Scene *s = scene("@x.");
    s->hero->hp = 10;
    wear(s, "sickle");
    play(s, "e");
    assert_int_equal(s->hero->hp, 13);
}

TEST(rustproof_armour_is_not_pitted)
{
    Scene *s = scene("@a.");
    const Item *leather = wear(s, "leather");
    play(s, "wait");
    assert_int_equal(s->hero->hp, 56);
    assert_int_equal(leather->bonus, 0);
}

static int wakings_in_1000_turns(const char *armour)
{
    Scene *s = scene("@r.");
    wear(s, armour);
    int count = 0;
    for (int turn = 0; turn < 1000; turn++) {
        monster(s, 'r')->mood = MOOD_ASLEEP;
        play(s, "wait");
        count += told(s, EVENT_NOTICES);
    }
    return count;
}

TEST(stealth_lets_sleepers_lie)
{
    assert_between(wakings_in_1000_turns("mail"), 250, 350);
    assert_between(wakings_in_1000_turns("cloak"), 40, 100);
}

TEST(thorns_wound_an_attacker_and_may_kill_it_before_its_trick)
{
    Scene *s = scene("@m.");
    wear(s, "thorns");
    play(s, "wait");
    assert_int_equal(monster(s, 'm')->hp, 17);
    monster(s, 'm')->hp = 3;
    const int slot = give(s, "bread");
    play(s, "wait");
    assert_scene(s, "@..");
    assert_int_equal(s->view.pack[slot].count, 1);
}

TEST(mending_doubles_healing)
{
    Scene *s = scene("@.");
    s->content.hero.heal_turns = 60;
    s->hero->hp = 10;
    wear(s, "hide");
    wait_turns(s, 5);
    assert_int_equal(s->hero->hp, 20);
}

TEST(healing_restores_a_share_and_ends_only_bad_conditions)
{
    Scene *s = scene("@.x");
    s->hero->hp = monster(s, 'x')->hp = 5;
    set_condition(s, s->hero, CONDITION_POISONED, 9);
    set_condition(s, s->hero, CONDITION_MIGHTY, 9);
    use(s, "healing");
    assert_int_equal(s->hero->hp, 35);
    assert_false(creature_is(s->hero, CONDITION_POISONED));
    assert_true(creature_is(s->hero, CONDITION_MIGHTY));
    throw_at(s, "healing", 2, 0);
    assert_int_equal(monster(s, 'x')->hp, 15);
}

TEST(vigour_fills_and_raises_health)
{
    Scene *s = scene("@.x");
    s->hero->hp = 1;
    use(s, "life");
    assert_int_equal(s->hero->hp, 65);
    assert_int_equal(s->hero->max_hp, 65);
    throw_at(s, "life", 2, 0);
    assert_int_equal(monster(s, 'x')->max_hp, 25);
}

TEST(a_condition_lasts_its_turns_on_whoever_gets_it)
{
    Scene *s = scene("@.x");
    use(s, "brew");
    wait_turns(s, 3);
    assert_int_equal(s->view.hero.turns_left[CONDITION_HASTED], 1);
    play(s, "wait");
    assert_true(told(s, EVENT_CONDITION_ENDS));
    throw_at(s, "brew", 2, 0);
    assert_int_equal(s->view.monsters[0].turns_left[CONDITION_HASTED], 4);
    assert_false(creature_is(s->hero, CONDITION_HASTED));
}

TEST(a_blast_hits_all_round_where_it_breaks)
{
    Scene *s = scene("@..xxx");
    throw_at(s, "fire", 3, 0);
    assert_int_equal(s->game.creatures[1].hp, 13);
    assert_int_equal(s->game.creatures[2].hp, 13);
    assert_int_equal(s->game.creatures[3].hp, 20);
    throw_at(s, "fire", 2, 0);
    assert_int_equal(s->game.creatures[1].hp, 6);
    s->hero->hp = 7;
    use(s, "fire");
    assert_int_equal(s->game.death.cause, CAUSE_ITEM);
    assert_int_equal(s->game.death.kind, kind_id(s, "fire"));
}

TEST(harm_in_view_spares_the_hero_and_the_unseen)
{
    Scene *s = scene("x.@.x#x");
    use(s, "thunder");
    assert_int_equal(s->hero->hp, 60);
    assert_int_equal(s->game.creatures[1].hp, 13);
    assert_int_equal(s->game.creatures[2].hp, 13);
    assert_int_equal(s->game.creatures[3].hp, 20);
}

TEST(a_bolt_in_a_line_goes_on_to_the_wall_and_the_last_charge_ends_the_wand)
{
    Scene *s = scene("@.x.x#x");
    zap_at(s, "lightning", 1, 0);
    assert_int_equal(attempt(s, (Command){.kind = COMMAND_ZAP, .target = at(s, 2, 0)}), ACCEPTED);
    assert_int_equal(s->game.creatures[1].hp, 6);
    assert_int_equal(s->game.creatures[2].hp, 6);
    assert_int_equal(s->game.creatures[3].hp, 20);
    assert_true(told(s, EVENT_CRUMBLES));
    assert_int_equal(s->view.pack[0].count, 0);
}

TEST(teleport_goes_to_the_far_half_and_never_into_a_lair)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Scene *s = scene("@......$G");
        s->dungeon.seed = seed;
        use(s, "teleport");
        assert_between(s->hero->at.x, at(s, 4, 0).x, at(s, 6, 0).x);
    }
}

TEST(a_banished_hunter_loses_the_trail)
{
    Scene *s = scene("@x........");
    zap_at(s, "banishment", 1, 0);
    assert_true(monster(s, 'x')->at.x >= at(s, 5, 0).x);
    assert_int_equal(monster(s, 'x')->mood, MOOD_WANDERING);
}

TEST(swap_trades_places_and_breaks_a_hold)
{
    Scene *s = scene("@..x.");
    set_condition(s, s->hero, CONDITION_HELD, 9);
    zap_at(s, "exchange", 3, 0);
    play(s, "e");
    assert_scene(s, "x...@");
}

TEST(push_hurls_and_a_wall_makes_it_hurt)
{
    Scene *s = scene("@x....");
    zap_at(s, "force", 1, 0);
    assert_scene(s, "@...x.");
    assert_int_equal(monster(s, 'x')->hp, 20);
    zap_at(s, "force", 4, 0);
    assert_scene(s, "@....x");
    assert_int_equal(monster(s, 'x')->hp, 13);
}

TEST(blink_lands_on_the_last_free_cell_of_its_path)
{
    Scene *s = scene("@....x");
    zap_at(s, "blinking", 2, 0);
    assert_scene(s, "..@..x");
    zap_at(s, "blinking", 5, 0);
    assert_scene(s, "....@x");
    zap_at(s, "blinking", 5, 0);
    assert_true(told(s, EVENT_FIZZLES));

    s = scene("@.......\n"
              "..x.....\n"
              "........");
    zap_at(s, "blinking", 3, 2);
    assert_scene(s, "........\n"
                    ".@x.....\n"
                    "........");
}

TEST(mapping_shows_terrain_and_items_but_no_monsters)
{
    Scene *s = scene("@.#%.x#");
    use(s, "mapping");
    assert_view(s, "@.#%..#");
}

TEST(light_ends_the_dark)
{
    Scene *s = scene("@.....x");
    darken(s);
    use(s, "light");
    assert_view(s, "@.....x");
}

TEST(a_potion_is_known_once_it_has_been_seen_to_work)
{
    Scene *s = scene("@..x");
    throw_at(s, "life", 2, 0);
    assert_true(told(s, EVENT_SHATTERS));
    const int slot = give(s, "life");
    assert_int_equal(s->view.pack[slot].kind, NO_KIND);
    throw_at(s, "life", 3, 0);
    assert_int_equal(s->view.pack[slot].kind, kind_id(s, "life"));
    use(s, "brew");
    assert_true(game_knows(&s->game, kind_id(s, "brew")));
}

TEST(identify_names_what_is_in_the_pack)
{
    Scene *s = scene("@.");
    give(s, "life");
    give(s, "mapping");
    use(s, "insight");
    assert_int_equal(s->view.pack[0].kind, kind_id(s, "life"));
    assert_int_equal(s->view.pack[1].kind, kind_id(s, "mapping"));
    assert_false(game_knows(&s->game, kind_id(s, "fire")));
}

TEST(looks_differ_within_a_class_and_follow_the_seed_alone)
{
    Scene *s = scene("@.");
    const Lore *life = &s->game.lore[kind_id(s, "life")];
    const int look = life->look;
    assert_int_not_equal(look, s->game.lore[kind_id(s, "fire")].look);
    game_start(&s->game, &s->dungeon, 9, &s->events);
    assert_int_equal(life->look, look);
    int same = 0;
    for (s->dungeon.seed = 2; s->dungeon.seed < 22; s->dungeon.seed++) {
        game_start(&s->game, &s->dungeon, 1, &s->events);
        same += life->look == look;
    }
    assert_true(same < 5);
}

TEST(sharpen_and_harden_raise_what_is_worn)
{
    Scene *s = scene("@.");
    use(s, "sharpening");
    assert_true(told(s, EVENT_FIZZLES));
    const Item *sword = wear(s, "sword");
    const Item *mail = wear(s, "mail");
    use(s, "sharpening");
    use(s, "sharpening");
    use(s, "hardening");
    assert_int_equal(sword->bonus, 2);
    assert_int_equal(mail->bonus, 1);
}

TEST(descend_sinks_a_floor_but_is_no_way_out_of_the_last)
{
    Scene *s = scene("@.");
    s->game.last_floor = false;
    use(s, "descent");
    assert_int_equal(s->game.depth, 2);
    use(s, "descent");
    assert_true(told(s, EVENT_FIZZLES));
    assert_int_equal(s->game.ending, ENDING_NONE);
}

TEST(a_missile_stops_at_the_first_creature_and_breaks_only_on_a_hit)
{
    Scene *s = scene("@..x.x");
    throw_at(s, "dart", 5, 0);
    assert_scene(s, "@..x.x");
    assert_int_equal(monster(s, 'x')->hp, 17);
    throw_at(s, "dart", 2, 0);
    assert_scene(s, "@.(x.x");
}

TEST(anything_can_be_thrown_and_fetched)
{
    Scene *s = scene("@.x");
    monster(s, 'x')->hp = 7;
    throw_at(s, "sword", 2, 0);
    assert_int_equal(monster(s, 'x')->hp, 1);
    throw_at(s, "bread", 2, 0);
    play(s, "e e");
    assert_int_equal(told(s, EVENT_PICKS_UP), 2);
}

TEST(a_net_holds_its_target_which_can_still_strike)
{
    Scene *s = scene("@.r");
    throw_at(s, "net", 2, 0);
    play(s, "wait");
    assert_scene(s, "@.r");
    play(s, "e");
    assert_int_equal(s->hero->hp, 56);
}

/* The damage done and taken in four turns beside a rat, when one of the two has a condition. */
static void assert_fight(char glyph, Condition condition, int done, int taken)
{
    Scene *s = scene(".@r");
    Creature *rat = monster(s, 'r');
    rat->hp = rat->max_hp = 100;
    set_condition(s, glyph == '@' ? s->hero : rat, condition, 4);
    play(s, "e e e e");
    assert_int_equal(100 - rat->hp, done);
    assert_int_equal(60 - s->hero->hp, taken);
}

TEST(conditions_change_a_fight_alike_for_both_sides)
{
    assert_fight('@', CONDITION_HASTED, 20, 8);
    assert_fight('r', CONDITION_HASTED, 20, 32);
    assert_fight('@', CONDITION_SLOWED, 20, 32);
    assert_fight('r', CONDITION_SLOWED, 20, 8);
    assert_fight('@', CONDITION_MIGHTY, 40, 16);
    assert_fight('r', CONDITION_MIGHTY, 20, 32);
    assert_fight('@', CONDITION_SHIELDED, 20, 8);
    assert_fight('r', CONDITION_SHIELDED, 12, 16);
    assert_fight('@', CONDITION_STUNNED, 0, 16);
    assert_fight('r', CONDITION_STUNNED, 20, 0);
    assert_fight('@', CONDITION_POISONED, 20, 16 + 8);
    assert_fight('r', CONDITION_POISONED, 20 + 16, 16);
}

TEST(poison_stops_healing_and_can_kill)
{
    Scene *s = scene("@.");
    s->content.hero.heal_turns = 1;
    s->hero->hp = 4;
    set_condition(s, s->hero, CONDITION_POISONED, 9);
    play(s, "wait wait");
    assert_int_equal(s->game.death.cause, CAUSE_POISON);
}

TEST(a_veiled_hero_is_seen_only_from_the_next_cell_and_is_hard_to_hit)
{
    Scene *s = scene("@...k");
    set_condition(s, s->hero, CONDITION_VEILED, 9);
    assert_int_equal(s->view.hero.fighter.evasion, 30);
    wait_turns(s, 3);
    assert_scene(s, "@k...");
    assert_int_equal(s->hero->hp, 60);
}

TEST(the_afraid_run_and_aim_badly)
{
    Scene *s = scene("@r...");
    set_condition(s, monster(s, 'r'), CONDITION_AFRAID, 3);
    assert_int_equal(s->view.monsters[0].fighter.accuracy, 175);
    wait_turns(s, 3);
    assert_scene(s, "@...r");
    play(s, "wait");
    assert_scene(s, "@..r.");
}

TEST(the_confused_stumble_and_forget_their_tricks)
{
    Scene *s = scene("@....k");
    species(s, 'k')->damage = (Range){0, 0};
    set_condition(s, monster(s, 'k'), CONDITION_CONFUSED, 99);
    for (int turn = 0; turn < 50; turn++) {
        play(s, "wait");
        assert_false(told(s, EVENT_SHOOTS));
    }

    s = scene("@.");
    set_condition(s, s->hero, CONDITION_CONFUSED, 200);
    int stumbles = 0;
    for (int turn = 0; turn < 200; turn++) {
        play(s, point_equal(s->hero->at, at(s, 0, 0)) ? "e" : "w");
        stumbles += told(s, EVENT_STUMBLES);
    }
    assert_between(stumbles, 75, 125);
}

TEST(stunning_or_moving_a_monster_breaks_its_wind_up)
{
    Scene *s = scene("@O....");
    kind(s, "brew")->effect.condition = CONDITION_STUNNED;
    play(s, "wait");
    throw_at(s, "brew", 1, 0);
    assert_int_equal(s->view.danger_count, 0);
    wait_turns(s, 5);
    assert_true(told(s, EVENT_WINDS_UP));
    zap_at(s, "force", 1, 0);
    assert_int_equal(s->view.danger_count, 0);
    assert_int_equal(s->hero->hp, 60);
}

TEST(what_is_told_of_a_shot_into_the_dark_is_the_same_whether_it_hits_or_not)
{
    static const char *const SHOTS[] = {"lightning", "force", "banishment", "healing", "net"};
    for (int i = 0; i < COUNT_OF(SHOTS); i++) {
        EventKind last[2];
        int count[2];
        for (int hits = false; hits <= true; hits++) {
            Scene *s = scene(hits ? "@.....x..." : "@.........");
            darken(s);
            (kind(s, SHOTS[i])->class == CLASS_WAND ? zap_at : throw_at)(s, SHOTS[i], 6, 0);
            count[hits] = s->events.count;
            last[hits] = s->events.at[s->events.count - 1].kind;
        }
        assert_int_equal(count[true], count[false]);
        assert_int_equal(last[true], last[false]);
    }
}

TEST(food_underfoot_can_be_eaten_and_a_full_pack_can_swap)
{
    Scene *s = scene("@%).");
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        give(s, "mail");
    assert_int_equal(try_to(s, "eat"), REFUSED_NOTHING_HERE);
    assert_int_equal(try_to(s, "swap"), REFUSED_NOTHING_HERE);
    play(s, "e eat e swap e");
    assert_scene(s, "..[@");
    assert_int_equal(s->view.food, 1000 + 500 - 5);
    assert_int_equal(s->view.pack[0].class, CLASS_WEAPON);
}

TEST(a_trait_of_monsters_serves_gear_and_one_of_gear_serves_a_monster)
{
    Scene *s = scene("@x.");
    kind(s, "sword")->traits = (Talents){{{ability_find(ABILITIES, "drains"), .chance = 100}}, 1};
    species(s, 'x')->tricks = (Talents){{{ability_find(ABILITIES, "thorns"), .power = 2}}, 1};
    wear(s, "sword");
    s->hero->hp = 30;
    play(s, "e");
    assert_int_equal(s->hero->hp, 30 - 2 + 6);
}

RUN_TESTS(cmocka_unit_test(what_is_told_of_a_shot_into_the_dark_is_the_same_whether_it_hits_or_not),
          cmocka_unit_test(food_underfoot_can_be_eaten_and_a_full_pack_can_swap),
          cmocka_unit_test(a_trait_of_monsters_serves_gear_and_one_of_gear_serves_a_monster),
          cmocka_unit_test(gear_and_its_bonus_count_in_a_fight),
          cmocka_unit_test(stab_multiplies_the_damage_to_a_sleeper),
          cmocka_unit_test(pierce_strikes_the_one_behind),
          cmocka_unit_test(sweep_strikes_all_in_reach_but_none_past_a_corner),
          cmocka_unit_test(knockback_drives_the_target_a_step),
          cmocka_unit_test(leech_heals_with_each_kill),
          cmocka_unit_test(rustproof_armour_is_not_pitted),
          cmocka_unit_test(stealth_lets_sleepers_lie),
          cmocka_unit_test(thorns_wound_an_attacker_and_may_kill_it_before_its_trick),
          cmocka_unit_test(mending_doubles_healing),
          cmocka_unit_test(healing_restores_a_share_and_ends_only_bad_conditions),
          cmocka_unit_test(vigour_fills_and_raises_health),
          cmocka_unit_test(a_condition_lasts_its_turns_on_whoever_gets_it),
          cmocka_unit_test(a_blast_hits_all_round_where_it_breaks),
          cmocka_unit_test(harm_in_view_spares_the_hero_and_the_unseen),
          cmocka_unit_test(a_bolt_in_a_line_goes_on_to_the_wall_and_the_last_charge_ends_the_wand),
          cmocka_unit_test(teleport_goes_to_the_far_half_and_never_into_a_lair),
          cmocka_unit_test(a_banished_hunter_loses_the_trail),
          cmocka_unit_test(swap_trades_places_and_breaks_a_hold),
          cmocka_unit_test(push_hurls_and_a_wall_makes_it_hurt),
          cmocka_unit_test(blink_lands_on_the_last_free_cell_of_its_path),
          cmocka_unit_test(mapping_shows_terrain_and_items_but_no_monsters),
          cmocka_unit_test(light_ends_the_dark),
          cmocka_unit_test(a_potion_is_known_once_it_has_been_seen_to_work),
          cmocka_unit_test(identify_names_what_is_in_the_pack),
          cmocka_unit_test(looks_differ_within_a_class_and_follow_the_seed_alone),
          cmocka_unit_test(sharpen_and_harden_raise_what_is_worn),
          cmocka_unit_test(descend_sinks_a_floor_but_is_no_way_out_of_the_last),
          cmocka_unit_test(a_missile_stops_at_the_first_creature_and_breaks_only_on_a_hit),
          cmocka_unit_test(anything_can_be_thrown_and_fetched),
          cmocka_unit_test(a_net_holds_its_target_which_can_still_strike),
          cmocka_unit_test(conditions_change_a_fight_alike_for_both_sides),
          cmocka_unit_test(poison_stops_healing_and_can_kill),
          cmocka_unit_test(a_veiled_hero_is_seen_only_from_the_next_cell_and_is_hard_to_hit),
          cmocka_unit_test(the_afraid_run_and_aim_badly),
          cmocka_unit_test(the_confused_stumble_and_forget_their_tricks),
          cmocka_unit_test(stunning_or_moving_a_monster_breaks_its_wind_up))
