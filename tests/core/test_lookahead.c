/* The look-ahead finds what the rules allow, though it knows nothing of any one of them. */
#include "pilot/bot.h"
#include "pilot/lookahead.h"
#include "support/scene.h"
#include "view/foresight.h"

static const Command WAIT = {.kind = COMMAND_WAIT};
static const Memory BLANK;

static Prospect try_out(const Scene *s, const Memory *memory, Command command, int turns)
{
    Lookahead *ahead = lookahead_begin(&s->view, memory);
    const Prospect prospect = lookahead_try(ahead, command, (Trial){1, .tries = 40, turns});
    lookahead_end(ahead);
    return prospect;
}

static Command choice_of(const Scene *s, BotStyle style)
{
    return bot_choose(&(Bot){.style = style}, &s->view);
}

static int give_known(Scene *s, const char *id)
{
    const int slot = give(s, id);
    s->game.lore[kind_id(s, id)].known = true;
    refresh(s);
    return slot;
}

static void lay(Scene *s, const char *ground, int x, int y)
{
    s->game.ground[game_index(&s->game, at(s, x, y))] = content_find_ground(&s->content, ground);
    refresh(s);
}

TEST(a_try_tells_what_saves_the_hero_and_what_does_not)
{
    Scene *s = scene("@r.");
    s->hero->hp = 4;
    const Command drink = {COMMAND_USE, .slot = give_known(s, "healing")};
    const Prospect waiting = try_out(s, &BLANK, WAIT, 20);
    assert_int_equal(waiting.survivals, 0);
    assert_int_equal(waiting.value, -VALUE_OF_LIFE * waiting.tries);
    const Prospect drinking = try_out(s, &BLANK, drink, 20);
    assert_int_equal(drinking.survivals, drinking.tries);
    assert_true(waiting.value < drinking.value && drinking.value < 0);
}

TEST(an_unknown_potion_is_guessed_afresh_for_each_try)
{
    Scene *s = scene("@r.");
    s->hero->hp = 4;
    const Command drink = {COMMAND_USE, .slot = give(s, "healing")};
    s->game.lore[kind_id(s, "healing")].known = false;
    refresh(s);
    const Prospect prospect = try_out(s, &BLANK, drink, 20);
    assert_in_range(prospect.survivals, 1, prospect.tries - 1);
}

TEST(the_rules_allow_every_candidate)
{
    Scene *s = scene("r...\n"
                     ".@r#\n"
                     "#..>");
    lay(s, "plate", 1, 0);
    lay(s, "chasm", 2, 0);
    const char *const ids[] = {"sword", "bread", "healing", "fire", "force", "blinking", "dart"};
    for (int i = 0; i < COUNT_OF(ids); i++)
        give_known(s, ids[i]);
    Lookahead *ahead = lookahead_begin(&s->view, &BLANK);
    Candidates candidates;
    lookahead_candidates(ahead, &candidates);
    lookahead_end(ahead);
    unsigned kinds = 0;
    for (int i = 0; i < candidates.count; i++) {
        assert_int_equal(game_allows(&s->game, &s->content, candidates.at[i]), ACCEPTED);
        kinds |= 1U << candidates.at[i].kind;
    }
    assert_int_equal(kinds, 1U << COMMAND_MOVE | 1U << COMMAND_WAIT | 1U << COMMAND_SHOVE |
                                1U << COMMAND_USE | 1U << COMMAND_THROW | 1U << COMMAND_ZAP);
}

TEST(a_hunter_just_out_of_view_is_reckoned_with)
{
    Scene *s = scene("....@..x");
    darken(s);
    monster(s, 'x')->mood = MOOD_HUNTING;
    static Memory memory;
    memory_update(&memory, &s->view);
    play(s, "w");
    memory_update(&memory, &s->view);
    assert_int_equal(s->view.monster_count, 0);
    species(s, 'x')->speed = 100;
    assert_true(try_out(s, &memory, WAIT, 20).value < try_out(s, &BLANK, WAIT, 20).value);
}

TEST(wary_bots_shove_a_foe_over_the_edge_even_in_a_fight_that_they_would_win)
{
    Scene *s = scene("..@r.");
    lay(s, "chasm", 4, 0);
    assert_int_equal(choice_of(s, STYLE_RECKLESS).kind, COMMAND_MOVE);
    assert_int_equal(choice_of(s, STYLE_CAREFUL).kind, COMMAND_SHOVE);
    assert_int_equal(choice_of(s, STYLE_EXPERT).kind, COMMAND_SHOVE);
    s = scene("..@r.");
    assert_int_equal(choice_of(s, STYLE_CAREFUL).kind, COMMAND_MOVE);
    assert_int_equal(choice_of(s, STYLE_EXPERT).kind, COMMAND_MOVE);
}

TEST(a_try_takes_a_shove_that_its_first_command_has_set_up)
{
    int values[2];
    for (int ready = 0; ready <= 1; ready++) {
        Scene *s = scene("..@r.");
        lay(s, "chasm", 4, 0);
        s->game.hero.shove_turn = ready ? 0 : 99;
        refresh(s);
        values[ready] = try_out(s, &BLANK, WAIT, 20).value;
    }
    assert_true(values[1] > values[0]);
}

TEST(the_expert_keeps_its_wand_until_a_blow_will_not_do)
{
    Scene *s = scene("@r.");
    give_known(s, "lightning");
    s->game.hero.shove_turn = 99;
    refresh(s);
    assert_int_equal(choice_of(s, STYLE_EXPERT).kind, COMMAND_MOVE);
    s = scene("@r.");
    kind(s, "lightning")->damage = (Range){20, 20};
    give_known(s, "lightning");
    s->hero->hp = 4;
    refresh(s);
    assert_int_equal(choice_of(s, STYLE_EXPERT).kind, COMMAND_ZAP);
}

TEST(leaving_a_floor_is_a_loss_unless_it_ends_the_run)
{
    Scene *s = scene("@>");
    play(s, "e");
    const Command descend = {.kind = COMMAND_DESCEND};
    assert_true(try_out(s, &BLANK, descend, 1).value > 0);
    s->game.last_floor = false;
    refresh(s);
    assert_true(try_out(s, &BLANK, descend, 1).value < try_out(s, &BLANK, WAIT, 1).value);
}

TEST(wary_bots_step_out_of_grass_that_is_about_to_catch)
{
    Scene *s = scene(".@..");
    lay(s, "fire", 0, 0);
    lay(s, "flat_grass", 1, 0);
    s->hero->hp = s->hero->max_hp / 2;
    refresh(s);
    for (int i = 0; i < 2; i++) {
        const Command command = choice_of(s, i == 0 ? STYLE_CAREFUL : STYLE_EXPERT);
        assert_int_equal(command.kind, COMMAND_MOVE);
        assert_int_equal(command.direction, EAST);
    }
}

/* Else a way past that grass would open and shut with each step that hid or showed it. */
TEST(a_fire_out_of_view_threatens_no_grass_in_view)
{
    Scene *s = scene("...@.\n"
                     ".####");
    lay(s, "flat_grass", 0, 0);
    s->game.recalled[game_index(&s->game, at(s, 0, 1))] = s->content.fire;
    refresh(s);
    assert_false(view_sees(&s->view, at(s, 0, 1)));
    assert_false(foresee_hazard(&s->view, at(s, 0, 0)));
}

RUN_TESTS(cmocka_unit_test(a_fire_out_of_view_threatens_no_grass_in_view),
          cmocka_unit_test(a_try_tells_what_saves_the_hero_and_what_does_not),
          cmocka_unit_test(an_unknown_potion_is_guessed_afresh_for_each_try),
          cmocka_unit_test(the_rules_allow_every_candidate),
          cmocka_unit_test(a_hunter_just_out_of_view_is_reckoned_with),
          cmocka_unit_test(wary_bots_shove_a_foe_over_the_edge_even_in_a_fight_that_they_would_win),
          cmocka_unit_test(a_try_takes_a_shove_that_its_first_command_has_set_up),
          cmocka_unit_test(the_expert_keeps_its_wand_until_a_blow_will_not_do),
          cmocka_unit_test(leaving_a_floor_is_a_loss_unless_it_ends_the_run),
          cmocka_unit_test(wary_bots_step_out_of_grass_that_is_about_to_catch))
