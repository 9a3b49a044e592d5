/* What the player is told beforehand comes true. */
#include "support/scene.h"
#include "view/describe.h"
#include "view/foresight.h"
#include "view/shove.h"

static const Command SHOVE_EAST = {.kind = COMMAND_SHOVE, .direction = EAST};

static Text joined(Page page)
{
    Text text = {""};
    for (int i = 0; i < page.count; i++)
        text_add_sentence(&text, page.at[i].text.at);
    free(page.at);
    return text;
}

static Text look_at(const Scene *s, int x)
{
    Page page = {0};
    describe_cell(&s->view, at(s, x, 0), &page);
    return joined(page);
}

static void lay_plate(Scene *s, int x, const char *state)
{
    for (int id = 0; id < s->content.ground_end; id++)
        if (strcmp(s->content.grounds[id].state_id, state) == 0)
            s->game.ground[game_index(&s->game, at(s, x, 0))] = (GroundId)id;
    refresh(s);
}

TEST(look_says_when_blows_alone_could_not_kill_so_soon)
{
    Scene *s = scene(".@r");
    assert_null(strstr(look_at(s, 2).at, phrase(SAY_LOOK_MORE_THAN_BLOWS)));
    set_condition(s, s->hero, CONDITION_POISONED, 50);
    assert_contains(look_at(s, 2).at, phrase(SAY_LOOK_MORE_THAN_BLOWS));
}

TEST(a_shove_does_what_its_preview_says)
{
    static const struct {
        const char *floor, *words;
        bool is_good;
    } CASES[] = {{".@x.", "It is driven back.", false},
                 {".@x~", "It is driven back to the water.", false},
                 {".@x:", "It falls into the chasm, and is gone.", true},
                 {".@x=", "The lava burns it for ", true},
                 {".@x^", "The fire burns it for ", true},
                 {".@x#", "It hits the wall for ", false},
                 {".@xr", "It hits the rat for ", false},
                 {".@c:", "It is driven back to the chasm.", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Scene *s = scene(CASES[i].floor);
        const ShovePreview preview = shove_preview(&s->view, EAST);
        assert_contains(preview.words.at, CASES[i].words);
        assert_int_equal(shove_is_worthwhile(&s->view), CASES[i].is_good);
        assert_null(shove_preview(&s->view, WEST).monster);

        const Creature *shoved = monster(s, CASES[i].floor[2]);
        const char *figure = strstr(preview.words.at, " for ");
        char *end = NULL;
        const long least = figure != NULL ? strtol(figure + 5, &end, 10) : 0;
        const long most = end != NULL && *end == '-' ? strtol(end + 1, NULL, 10) : least;
        assert_int_equal(attempt(s, SHOVE_EAST), ACCEPTED);
        if (strstr(preview.words.at, "gone") != NULL)
            assert_int_equal(shoved->hp, 0);
        else
            assert_between(20 - shoved->hp, least, most);
        assert_null(shove_preview(&s->view, EAST).monster);
    }
}

TEST(look_gives_the_figure_for_bare_floor_where_the_ground_lowers_it)
{
    Scene *s = scene("=@M..");
    s->hero->hp = 48;
    refresh(s);
    assert_contains(look_at(s, 2).at, "kills you in 3+");
    assert_contains(look_at(s, 2).at, "On bare floor: 8+.");
    assert_null(strstr(look_at(scene(":@M.."), 2).at, "bare floor"));
}

TEST(a_preview_tells_of_plates_deaths_wind_ups_and_harm_to_the_hero)
{
    Scene *s = scene(".@x_...");
    lay_plate(s, 3, "plate:teleport");
    ShovePreview preview = shove_preview(&s->view, EAST);
    assert_contains(preview.words.at, "far away");
    assert_true(point_equal(preview.landing, at(s, 3, 0)));

    s = scene(".@p#");
    monster(s, 'p')->hp = 1;
    refresh(s);
    preview = shove_preview(&s->view, EAST);
    assert_contains(preview.words.at, "That kills it. That can hurt you too!");
    assert_false(preview.is_good);

    s = scene(".@O.");
    play(s, "wait");
    preview = shove_preview(&s->view, EAST);
    assert_contains(preview.words.at, phrase(SAY_SHOVE_BREAKS));
    assert_true(preview.is_good);
}

static bool catches_hero(Scene *s, const char *id, int x)
{
    const CommandKind use = kind(s, id)->class == CLASS_WAND ? COMMAND_ZAP : COMMAND_THROW;
    const Command command = {use, .slot = give(s, id), .target = at(s, x, 0)};
    s->game.lore[kind_id(s, id)].known = true;
    refresh(s);
    return foresee_backlash(&s->view, command);
}

TEST(a_throw_that_can_catch_the_hero_is_foreseen_unless_its_kind_is_unknown)
{
    assert_true(catches_hero(scene("@r..."), "fire", 1));
    assert_true(catches_hero(scene("@r..."), "fire", 4));
    assert_false(catches_hero(scene("@.r.."), "fire", 2));
    assert_false(catches_hero(scene("@p..."), "dart", 1));

    Scene *s = scene("@p...");
    monster(s, 'p')->hp = 3;
    assert_true(catches_hero(s, "dart", 1));

    s = scene("@~~r.");
    assert_false(catches_hero(s, "lightning", 3));
    play(s, "e");
    assert_true(catches_hero(s, "lightning", 3));

    s = scene("@r...");
    s->game.lore[kind_id(s, "fire")] = (Lore){.look = 1};
    const Command throw = {COMMAND_THROW, .slot = give(s, "fire"), .target = at(s, 1, 0)};
    refresh(s);
    assert_false(foresee_backlash(&s->view, throw));
}

TEST(look_gives_each_ground_its_sentence_and_its_damage)
{
    for (const char *glyph = "+\"~:=_^"; *glyph != '\0'; glyph++) {
        Scene *s = scene((char[]){'.', '@', *glyph, '\0'});
        const Ground *ground = view_ground(&s->view, at(s, 2, 0));
        const Text text = look_at(s, 2);
        assert_contains(text.at, ground->about);
        if (*glyph != '_')
            assert_int_equal(strstr(text.at, "Damage") != NULL, ground->damage.max > 0);
    }
    Scene *s = scene(".@_'^");
    lay_plate(s, 2, "plate:net");
    Text text = look_at(s, 2);
    assert_contains(text.at, "net");
    assert_lacks(text.at, "Damage");
    lay_plate(s, 2, "plate:blast");
    text = look_at(s, 2);
    assert_contains(text.at, "Damage");
    text = look_at(s, 3);
    assert_contains(text.at, phrase(SAY_LOOK_CATCHES));
}

TEST(the_surroundings_tell_of_ground_and_name_only_safe_steps)
{
    Scene *s = scene("#::#\n"
                     "_@O.\n"
                     "####");
    play(s, "wait");
    Page page = {0};
    describe_surroundings(&s->view, &page);
    const Text text = joined(page);
    assert_contains(text.at, "for 8, with no safe step.");
    assert_contains(text.at, "chasm, 2 cells: nearest 1 north.");
    assert_contains(text.at, "pressure plate: 1 west.");
    assert_contains(text.at, "Open: west.");
}

TEST(a_sentence_is_left_out_whole)
{
    static const char *const CASES[][2] = {{"One. Press {key} now.", "One."},
                                           {"One! Press {key}. Two.", "One! Two."},
                                           {"{key} it. Two.", "Two."},
                                           {"One. Two.", "One. Two."}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Text text = text_without_sentence(CASES[i][0], "{key}");
        assert_string_equal(text.at, CASES[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(look_says_when_blows_alone_could_not_kill_so_soon),
          cmocka_unit_test(a_shove_does_what_its_preview_says),
          cmocka_unit_test(a_preview_tells_of_plates_deaths_wind_ups_and_harm_to_the_hero),
          cmocka_unit_test(a_throw_that_can_catch_the_hero_is_foreseen_unless_its_kind_is_unknown),
          cmocka_unit_test(look_gives_each_ground_its_sentence_and_its_damage),
          cmocka_unit_test(the_surroundings_tell_of_ground_and_name_only_safe_steps),
          cmocka_unit_test(a_sentence_is_left_out_whole),
          cmocka_unit_test(look_gives_the_figure_for_bare_floor_where_the_ground_lowers_it))
