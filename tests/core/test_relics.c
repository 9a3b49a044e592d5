/* Each relic of the built-in data, in its situation. The hero's blow does 5. */
#include "support/builtin.h"
#include "support/scene.h"
#include "view/describe.h"
#include "view/foresight.h"
#include "view/shove.h"

#include <stdio.h>

/* A scene whose hero holds these built-in relics, parted by spaces. */
static Scene *holding(const char *relics, const char *picture)
{
    Scene *s = scene(picture);
    Content *builtin = content_with_monsters(NULL);
    char id[ID_SIZE];
    for (int held = 0, length = 0; sscanf(relics, "%31s%n", id, &length) == 1; relics += length) {
        assert_int_not_equal(content_find_kind(builtin, id), NO_KIND);
        s->content.kinds[s->content.kind_end] = builtin->kinds[content_find_kind(builtin, id)];
        s->game.hero.relics[held++] = s->content.kind_end++;
    }
    free(builtin);
    s->content.hero.hunted_turns = 10;
    refresh(s);
    return s;
}

static void shove_east(Scene *s)
{
    assert_int_equal(attempt(s, (Command){COMMAND_SHOVE, .direction = EAST}), ACCEPTED);
}

static Creature *nth(Scene *s, int place)
{
    return &s->game.creatures[place];
}

static bool is_stunned(Scene *s, char glyph)
{
    return creature_is(monster(s, glyph), CONDITION_STUNNED);
}

TEST(the_spur_strikes_what_is_stepped_at_and_no_sleeper)
{
    Scene *s = holding("spur", "@.x\n...");
    play(s, "e");
    assert_int_equal(monster(s, 'x')->hp, 15);
    play(s, "sw ne");
    assert_int_equal(monster(s, 'x')->hp, 15);

    s = holding("spur", "@.G");
    play(s, "e");
    assert_true(s->view.monsters[0].dormant);
}

TEST(the_sash_strikes_in_passing)
{
    Scene *s = holding("sash", "@x\n..");
    play(s, "s e");
    assert_int_equal(monster(s, 'x')->hp, 10);
}

TEST(the_foil_answers_a_wind_up_that_misses)
{
    Scene *s = holding("foil", "@..D\n....");
    play(s, "wait s");
    assert_true(monster(s, 'D')->hp < 15);
    s = holding("foil", "@..D\n....");
    play(s, "wait wait");
    assert_int_equal(monster(s, 'D')->hp, 20);
}

TEST(the_boots_leap_one_cell_and_stun_on_landing)
{
    Scene *s = holding("boots", "@:.x\n.:..");
    play(s, "e");
    assert_scene(s, ".:@x\n.:..");
    assert_true(is_stunned(s, 'x'));
    assert_int_equal(try_to(holding("boots", ".@::."), "e"), REFUSED_NO_FOOTING);
}

TEST(the_cinder_spares_its_bearer_and_leaves_fire_when_wounded)
{
    Scene *s = holding("cinder", "..^@r");
    play(s, "wait w w");
    assert_scene(s, ".@^^r");
    assert_int_equal(s->hero->hp, 56);
}

TEST(the_cinder_doubles_the_blows_of_a_bearer_who_is_struck_below_half_health)
{
    Scene *s = holding("cinder", ".@r");
    play(s, "wait");
    assert_false(creature_is(s->hero, CONDITION_MIGHTY));
    s->hero->hp = s->hero->max_hp / 2;
    play(s, "wait e");
    assert_int_equal(monster(s, 'r')->hp, 10);
}

TEST(the_acorn_grows_grass_that_hides_and_startles)
{
    Scene *s = holding("acorn", "..@..r");
    play(s, "w w");
    assert_view(s, "@\"\"...");
    s = holding("acorn", ".@\"r");
    play(s, "wait");
    assert_true(is_stunned(s, 'r'));
}

TEST(the_snare_nets_a_pursuer_for_a_shove)
{
    Scene *s = holding("snare", "..@r");
    play(s, "w w");
    assert_scene(s, "@.r.");
    assert_true(s->view.shove_wait > 0 && s->view.hero.fighter.stealthy);
}

TEST(the_hourglass_doubles_the_blow_after_a_wait)
{
    Scene *s = holding("hourglass", "@..r");
    play(s, "wait wait e");
    assert_int_equal(monster(s, 'r')->hp, 10);
    s = holding("hourglass", ".@r");
    play(s, "wait e");
    assert_int_equal(monster(s, 'r')->hp, 10);
}

TEST(the_token_strikes_what_steps_up_to_a_waiting_hero)
{
    Scene *s = holding("pike", "@.r");
    play(s, "wait wait");
    assert_int_equal(monster(s, 'r')->hp, 15);
    s = holding("pike", "@..r");
    play(s, "e");
    assert_int_equal(monster(s, 'r')->hp, 20);
}

TEST(a_bat_that_flits_up_is_struck_or_startled_like_any_walker)
{
    Scene *s = holding("pike", "@.b");
    play(s, "wait");
    assert_int_equal(monster(s, 'b')->hp, 15);
    s = holding("mask", "@.+b");
    play(s, "wait");
    assert_true(is_stunned(s, 'b'));
}

TEST(the_blow_of_the_token_uses_up_the_hourglass_but_not_a_potion)
{
    Scene *s = holding("hourglass pike", "@.r");
    play(s, "wait");
    assert_int_equal(monster(s, 'r')->hp, 10);
    play(s, "e");
    assert_int_equal(monster(s, 'r')->hp, 5);

    s = holding("hourglass pike", "@.r");
    set_condition(s, s->hero, CONDITION_MIGHTY, 9);
    play(s, "wait");
    assert_true(creature_is(s->hero, CONDITION_MIGHTY));
}

TEST(the_mask_stuns_what_comes_through_a_door_but_not_what_was_seen)
{
    Scene *s = holding("mask", "@.+r");
    play(s, "wait");
    assert_true(is_stunned(s, 'r'));
    s = holding("mask", "@..r");
    play(s, "wait");
    assert_false(is_stunned(s, 'r'));
}

TEST(a_wounded_monster_is_not_startled)
{
    Scene *s = holding("acorn", ".@\"r");
    monster(s, 'r')->hp--;
    play(s, "wait");
    assert_int_equal(point_distance(monster(s, 'r')->at, s->hero->at), 1);
    assert_false(is_stunned(s, 'r'));
}

TEST(the_shell_leaves_a_pool_that_heals)
{
    Scene *s = holding("shell", ".@x..");
    monster(s, 'x')->hp = s->hero->hp = 1;
    play(s, "e wait wait");
    assert_true(view_ground(&s->view, at(s, 2, 0))->conducts && s->hero->hp > 3);
}

TEST(the_horn_shoves_far_and_stuns_against_a_wall)
{
    Scene *s = holding("horn", "@x....");
    shove_east(s);
    assert_scene(s, "@...x.");
    assert_false(is_stunned(s, 'x'));
    s = holding("horn", "@x.");
    shove_east(s);
    assert_true(is_stunned(s, 'x'));
}

TEST(the_belt_throws_over_the_shoulder_and_with_the_horn_far)
{
    Scene *s = holding("belt", "..@x");
    shove_east(s);
    assert_scene(s, ".x@.");
    assert_true(is_stunned(s, 'x'));
    s = holding("belt horn", ":..@x");
    shove_east(s);
    assert_int_equal(count_monsters(s), 0);
}

TEST(the_brand_holds_a_monster_in_fire)
{
    Scene *s = holding("brand", "@r..");
    shove_east(s);
    play(s, "wait");
    assert_scene(s, "@.r.");
    play(s, "wait");
    assert_scene(s, "@r^.");
    assert_between(monster(s, 'r')->hp, 20 - 8, 20 - 6);
}

static Text preview_east(const char *relics, const char *picture)
{
    return shove_preview(&holding(relics, picture)->view, EAST).words;
}

TEST(the_preview_of_a_shove_tells_what_a_relic_adds)
{
    assert_string_equal(preview_east("drum", "@r..").at, "It is driven back.");
    assert_string_equal(preview_east("brand", "@r..").at, "The fire burns it for 3-4. It is held.");
    assert_string_equal(preview_east("belt", ".@r.").at, "It is driven back. It is stunned.");
    assert_string_equal(preview_east("buckler", "@r..").at, "It is driven back. You are shielded.");
}

static ShovePreview preview_for_the_dying(Scene *s)
{
    monster(s, 'r')->hp = 1;
    refresh(s);
    return shove_preview(&s->view, EAST);
}

TEST(the_preview_of_a_shove_that_kills_tells_how_and_where)
{
    ShovePreview preview = preview_for_the_dying(holding("brand", "@r.."));
    assert_string_equal(preview.words.at, "The fire burns it for 3-4. That kills it.");
    assert_true(preview.is_good);

    Scene *s = holding("horn", "@r..#.");
    preview = preview_for_the_dying(s);
    assert_contains(preview.words.at, "That kills it.");
    assert_true(point_equal(preview.landing, at(s, 3, 0)));
}

TEST(the_buckler_halves_what_follows_a_shove)
{
    Scene *s = holding("buckler", ".@r");
    shove_east(s);
    assert_int_equal(s->hero->hp, 58);
}

TEST(the_drum_brings_the_shove_back_with_a_kill)
{
    Scene *s = holding("drum", ".@x");
    shove_east(s);
    monster(s, 'x')->hp = 1;
    play(s, "e");
    assert_int_equal(s->view.shove_wait, 0);
}

TEST(the_drum_stuns_those_beside_the_hero_with_a_kill_and_not_with_a_wound)
{
    Scene *s = holding("drum", ".r@x");
    play(s, "e");
    assert_false(is_stunned(s, 'r'));
    monster(s, 'x')->hp = 1;
    play(s, "e");
    assert_true(is_stunned(s, 'r'));
}

TEST(the_banner_is_foreseen_to_carry_a_kill_on_to_thorns)
{
    Scene *s = holding("banner", ".@rx");
    Content *builtin = content_with_monsters(NULL);
    species(s, 'x')->tricks = builtin->species[content_find_species(builtin, "hedgehog")].tricks;
    free(builtin);
    s->content.hero.damage = (Range){3, 8};
    monster(s, 'r')->hp = monster(s, 'x')->hp = 6;
    refresh(s);
    assert_true(foresee_backlash(&s->view, (Command){COMMAND_MOVE, .direction = EAST}));
}

TEST(the_cord_returns_what_is_thrown)
{
    Scene *s = holding("cord", "@..x");
    kind(s, "cord")->traits.at[0].power = 100;
    throw_at(s, "dart", 3, 0);
    assert_true(monster(s, 'x')->hp == 17 && s->view.pack[0].count == 1);
}

TEST(the_quiver_spreads_a_throw_and_slows)
{
    Scene *s = holding("quiver", "@..xx.x");
    throw_at(s, "dart", 3, 0);
    assert_true(nth(s, 1)->hp == 17 && nth(s, 2)->hp == 17 && nth(s, 3)->hp == 20);
    assert_true(creature_is(nth(s, 1), CONDITION_SLOWED));
}

TEST(the_hook_drags_its_target_over_a_brink)
{
    Scene *s = holding("hook", "@.:x");
    throw_at(s, "dart", 3, 0);
    assert_true(told(s, EVENT_FALLS) && s->game.hero.kills_by[KILL_BY_GROUND] == 1);
}

TEST(the_hook_spends_the_shove_so_a_second_throw_does_not_stun_again)
{
    Scene *s = holding("hook", "@....x");
    throw_at(s, "dart", 5, 0);
    assert_scene(s, "@...x.");
    assert_true(is_stunned(s, 'x') && s->view.shove_wait > 0);
    const int stunned_until = monster(s, 'x')->until[CONDITION_STUNNED];
    throw_at(s, "dart", 4, 0);
    assert_scene(s, "@...x.");
    assert_int_equal(monster(s, 'x')->until[CONDITION_STUNNED], stunned_until);
}

TEST(the_hood_doubles_a_blow_on_the_stunned_and_the_odds_say_so)
{
    Scene *s = holding("hood", ".@x");
    set_condition(s, monster(s, 'x'), CONDITION_STUNNED, 3);
    assert_int_equal(odds_of(&s->view.hero.fighter, &s->view.monsters[0].fighter).damage.min, 10);
    play(s, "e");
    assert_int_equal(monster(s, 'x')->hp, 10);
}

TEST(the_fang_poisons_only_the_unhurt)
{
    Scene *s = holding("fang", "x@x.");
    nth(s, 1)->hp = 19;
    play(s, "w e");
    assert_true(!creature_is(nth(s, 1), CONDITION_POISONED) &&
                creature_is(nth(s, 2), CONDITION_POISONED));
}

TEST(the_ring_leaps_to_neighbours_and_through_a_pool)
{
    Scene *s = holding("ring", ".@xx~x.x");
    for (int x = 2; x <= 5; x++)
        s->game.ground[game_index(&s->game, at(s, x, 0))] = s->content.water;
    play(s, "e");
    assert_true(nth(s, 2)->hp < 20 && nth(s, 3)->hp < 20 && nth(s, 4)->hp == 20);
}

TEST(the_pelt_quickens_after_a_kill)
{
    Scene *s = holding("pelt", ".@x");
    monster(s, 'x')->hp = 1;
    play(s, "e");
    assert_true(creature_is(s->hero, CONDITION_HASTED));
}

TEST(the_banner_carries_a_kill_into_the_next)
{
    Scene *s = holding("banner", ".@xxx");
    nth(s, 1)->hp = nth(s, 2)->hp = 1;
    play(s, "e");
    assert_scene(s, "...@x");
    assert_int_equal(monster(s, 'x')->hp, 15);
}

TEST(the_powder_bursts_the_dead_over_their_friends_alone)
{
    Scene *s = holding("powder", ".@xx");
    nth(s, 1)->hp = 1;
    play(s, "e");
    assert_true(nth(s, 2)->hp < 20 && s->hero->hp == 60);
}

TEST(the_censer_passes_poison_on)
{
    Scene *s = holding("censer", ".@x.x");
    nth(s, 1)->hp = 1;
    set_condition(s, nth(s, 1), CONDITION_POISONED, 3);
    play(s, "wait");
    assert_true(creature_is(nth(s, 2), CONDITION_POISONED));
}

TEST(the_charm_heals_for_a_kill_by_the_ground_alone)
{
    Scene *s = holding("scythe", "x@x:\n....");
    s->hero->hp = nth(s, 1)->hp = 1;
    play(s, "w");
    assert_int_equal(s->hero->hp, 1);
    shove_east(s);
    assert_true(s->hero->hp > 5 && s->view.shove_wait == 0);
}

TEST(a_shrine_gives_one_of_its_offers_and_never_in_passing)
{
    Scene *s = holding("spur sash", "@%%.");
    for (int i = 0; i < 2; i++) {
        s->game.loot[i].item.kind = s->game.hero.relics[i];
        s->game.loot[i].offer = true;
        s->game.hero.relics[i] = NO_KIND;
    }
    play(s, "e e");
    assert_int_equal(s->game.hero.relics[0], NO_KIND);
    play(s, "pick_up e");
    assert_scene(s, "...@");
    assert_true(s->game.hero.relics[0] == kind_id(s, "sash") && s->view.pack[0].count == 0);
}

TEST(a_ware_is_bought_on_purpose_and_costs_no_score)
{
    Scene *s = scene("@%.");
    s->game.loot[0].price = 30;
    s->game.hero.gold = 29;
    play(s, "e");
    assert_int_equal(try_to(s, "pick_up"), REFUSED_TOO_DEAR);
    assert_int_equal(try_to(s, "eat"), REFUSED_NOTHING_HERE);
    give(s, "dart");
    assert_int_equal(try_to(s, "swap"), REFUSED_TOO_DEAR);
    s->game.hero.gold = 35;
    play(s, "e w");
    const int score = game_score(&s->game);
    play(s, "pick_up");
    assert_true(s->view.gold == 5 && s->view.pack[1].count == 1 && game_score(&s->game) == score);
}

TEST(time_heals_nobody_who_is_hunted_by_what_can_reach_them)
{
    Scene *s = holding("", ".@+....x");
    s->content.hero.heal_turns = 60;
    species(s, 'x')->speed = 100;
    s->hero->hp = 30;
    play(s, "e");
    set_condition(s, monster(s, 'x'), CONDITION_STUNNED, 99);
    play(s, "w");
    wait_turns(s, 8);
    assert_true(s->view.hunted && s->hero->hp == 30);
    wait_turns(s, 3);
    assert_true(!s->view.hunted && s->hero->hp > 30);

    s = holding("", ".@.:r");
    play(s, "wait");
    assert_false(s->view.hunted);

    /* There is a way, but a sleeper lies in it. */
    s = holding("", ".@..Gx");
    species(s, 'x')->speed = 100;
    wait_turns(s, 12);
    assert_true(monster(s, 'x')->mood == MOOD_HUNTING && !s->view.hunted);

    s = holding("", ".@r");
    play(s, "e e e");
    assert_true(s->view.hunted);
    play(s, "e");
    assert_false(s->view.hunted);
}

TEST(a_blow_strikes_nobody_twice_however_many_things_sweep)
{
    Scene *s = holding("spur sash foil", "xxx.\nx@x.\nxxx.");
    for (int i = 0; i < 3; i++)
        s->content.kinds[s->game.hero.relics[i]].traits = kind(s, "axe")->traits;
    play(s, "e");
    assert_int_equal(told(s, EVENT_HITS), 8);
}

TEST(the_sash_strikes_no_more_once_its_bearer_is_dead)
{
    Scene *s = holding("sash", "xx.\n@..\nxx.");
    species(s, 'x')->tricks = (Talents){{{ability_find(ABILITIES, "thorns"), .power = 99}}, 1};
    play(s, "e");
    assert_int_equal(s->game.ending, ENDING_DIED);
    assert_int_equal(told_of(s, "circles"), 1);
}

TEST(a_blow_at_the_pinned_is_told_as_an_ambush_and_not_counted_on_to_last)
{
    Scene *s = holding("spur", "@x.");
    s->content.kinds[s->game.hero.relics[0]].traits =
        (Talents){{{ability_find(ABILITIES, "executes"), .power = 0}}, 1};
    set_condition(s, monster(s, 'x'), CONDITION_HELD, 1);
    refresh(s);
    const Text odds = describe_odds(&s->view, &s->view.monsters[0], false);
    assert_contains(odds.at, "2-3");
    play(s, "e");
    assert_int_equal(told(s, EVENT_AMBUSHES), 1);
}

RUN_TESTS(
    cmocka_unit_test(the_spur_strikes_what_is_stepped_at_and_no_sleeper),
    cmocka_unit_test(the_sash_strikes_in_passing),
    cmocka_unit_test(the_foil_answers_a_wind_up_that_misses),
    cmocka_unit_test(the_boots_leap_one_cell_and_stun_on_landing),
    cmocka_unit_test(the_cinder_spares_its_bearer_and_leaves_fire_when_wounded),
    cmocka_unit_test(the_acorn_grows_grass_that_hides_and_startles),
    cmocka_unit_test(the_snare_nets_a_pursuer_for_a_shove),
    cmocka_unit_test(the_hourglass_doubles_the_blow_after_a_wait),
    cmocka_unit_test(the_token_strikes_what_steps_up_to_a_waiting_hero),
    cmocka_unit_test(the_blow_of_the_token_uses_up_the_hourglass_but_not_a_potion),
    cmocka_unit_test(the_mask_stuns_what_comes_through_a_door_but_not_what_was_seen),
    cmocka_unit_test(a_wounded_monster_is_not_startled),
    cmocka_unit_test(the_shell_leaves_a_pool_that_heals),
    cmocka_unit_test(the_horn_shoves_far_and_stuns_against_a_wall),
    cmocka_unit_test(the_belt_throws_over_the_shoulder_and_with_the_horn_far),
    cmocka_unit_test(the_brand_holds_a_monster_in_fire),
    cmocka_unit_test(the_buckler_halves_what_follows_a_shove),
    cmocka_unit_test(the_drum_brings_the_shove_back_with_a_kill),
    cmocka_unit_test(the_banner_is_foreseen_to_carry_a_kill_on_to_thorns),
    cmocka_unit_test(the_cord_returns_what_is_thrown),
    cmocka_unit_test(the_quiver_spreads_a_throw_and_slows),
    cmocka_unit_test(the_hook_drags_its_target_over_a_brink),
    cmocka_unit_test(the_hook_spends_the_shove_so_a_second_throw_does_not_stun_again),
    cmocka_unit_test(the_hood_doubles_a_blow_on_the_stunned_and_the_odds_say_so),
    cmocka_unit_test(the_fang_poisons_only_the_unhurt),
    cmocka_unit_test(the_ring_leaps_to_neighbours_and_through_a_pool),
    cmocka_unit_test(the_pelt_quickens_after_a_kill),
    cmocka_unit_test(the_banner_carries_a_kill_into_the_next),
    cmocka_unit_test(the_powder_bursts_the_dead_over_their_friends_alone),
    cmocka_unit_test(the_censer_passes_poison_on),
    cmocka_unit_test(the_charm_heals_for_a_kill_by_the_ground_alone),
    cmocka_unit_test(a_shrine_gives_one_of_its_offers_and_never_in_passing),
    cmocka_unit_test(a_ware_is_bought_on_purpose_and_costs_no_score),
    cmocka_unit_test(time_heals_nobody_who_is_hunted_by_what_can_reach_them),
    cmocka_unit_test(a_blow_strikes_nobody_twice_however_many_things_sweep),
    cmocka_unit_test(the_sash_strikes_no_more_once_its_bearer_is_dead),
    cmocka_unit_test(a_blow_at_the_pinned_is_told_as_an_ambush_and_not_counted_on_to_last),
    cmocka_unit_test(a_bat_that_flits_up_is_struck_or_startled_like_any_walker),
    cmocka_unit_test(the_preview_of_a_shove_tells_what_a_relic_adds),
    cmocka_unit_test(the_drum_stuns_those_beside_the_hero_with_a_kill_and_not_with_a_wound),
    cmocka_unit_test(the_cinder_doubles_the_blows_of_a_bearer_who_is_struck_below_half_health),
    cmocka_unit_test(the_preview_of_a_shove_that_kills_tells_how_and_where))
