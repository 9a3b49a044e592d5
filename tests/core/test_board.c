/* How the main screen is drawn. */
#include "../../src/tui/session.h"
#include "base/file.h"
#include "support/scene.h"

#include <string.h>
#include <unistd.h>

static Spot spot_at(const Scene *s, int x, int y)
{
    static const Log SILENCE;
    Board board = {.view = &s->view, .log = &SILENCE, .seed = "1"};
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){80, 24});
    board_draw(&board, &canvas, s->hero->at);
    const Spot spot = *canvas_spot(&canvas, camera_to_screen(&board.camera, at(s, x, y)));
    free(canvas.spots);
    return spot;
}

TEST(a_lit_place_seen_across_the_dark_from_a_lit_room_is_drawn_as_in_view)
{
    Scene *s = scene("@...........>");
    const Map map = game_map(&s->game);
    map_remove(&map, rect_spanning(at(s, 3, 0), at(s, 7, 0)), CELL_LIT);
    refresh(s);
    assert_int_equal(spot_at(s, 6, 0).style.ink, INK_REMEMBERED);
    assert_int_equal(spot_at(s, 10, 0).style.ink, spot_at(s, 1, 0).style.ink);
    assert_int_not_equal(spot_at(s, 10, 0).style.ink, INK_REMEMBERED);
}

TEST(ground_out_of_view_is_drawn_as_it_was_last_seen)
{
    Scene *s = scene("@.....~..>");
    assert_int_equal(spot_at(s, 6, 0).paper.hue, COLOUR_BLUE);
    const Map map = game_map(&s->game);
    map_clear(&map, CELL_LIT);
    s->game.ground[game_index(&s->game, at(s, 6, 0))] = PLAIN_GROUND;
    refresh(s);
    assert_int_equal(spot_at(s, 6, 0).code, '~');
    assert_int_equal(spot_at(s, 6, 0).style.ink, INK_REMEMBERED);
}

TEST(ground_in_a_lair_and_a_monster_in_fire_are_told_without_colour)
{
    Scene *s = scene("@.~.x~>");
    s->game.lairs[s->game.lair_count++] =
        (Lair){rect_spanning(at(s, 2, 0), at(s, 3, 0)), .seen = true};
    s->game.ground[game_index(&s->game, at(s, 4, 0))] = s->content.fire;
    refresh(s);
    assert_int_equal(spot_at(s, 2, 0).code, '~');
    assert_int_equal(spot_at(s, 3, 0).code, GLYPH_LAIR);
    assert_int_equal(spot_at(s, 4, 0).code, 'x');
    for (int x = 2; x <= 5; x++)
        assert_int_equal((spot_at(s, x, 0).style.emphasis & EMPHASIS_REVERSE) != 0, x % 2 == 0);
}

TEST(torchlight_falls_off)
{
    Scene *s = scene("@.....>");
    darken(s);
    for (int x = 1; x <= TORCH_RANGE; x++)
        assert_int_equal(spot_at(s, x, 0).paper.shade, SHADE_TORCH_NEAR + x - 1);
}

TEST(the_frame_stays_together_and_the_floor_is_in_its_middle)
{
    const Size floor = {41, 13};
    for (Size screen = {40, 12}; screen.height <= 100; screen.height++) {
        for (screen.width = 40; screen.width <= 300; screen.width++) {
            const Size frame = frame_for(screen, floor);
            const Panes panes = panes_for(frame, floor);
            assert_true(frame.width <= min_int(screen.width, 140) && frame.height <= screen.height);
            assert_int_equal(panes.map.y, panes.messages.h);
            assert_int_equal(panes.map.y + panes.map.h, panes.status.y);
            assert_int_equal(panes.map.w + panes.sidebar.w, frame.width);
            assert_int_equal(panes.keys.y, frame.height - 1);
            Camera camera = {0};
            camera_follow(&camera, panes.map, floor, (Point){screen.width % floor.width, 1});
            const int left = camera_to_screen(&camera, (Point){0, 0}).x;
            if (panes.map.w >= floor.width)
                assert_in_range(panes.map.w - floor.width - 2 * left, 0, 1);
        }
    }
}

static Run run;
static Ui ui;
static Session session = {.ui = &ui, .run = &run};

/* The screen of play, as text. */
static const char *screen_of(Scene *s, Size size)
{
    static char text[16384];
    refresh(s);
    ui.settings = settings_default();
    session.view = s->view;
    session.board = (Board){.view = &session.view, .log = &run.log, .seed = "1"};
    canvas_reset(&ui.canvas, size);
    board_draw(&session.board, &ui.canvas, s->hero->at);
    draw_prompt(&session, &ui.canvas);
    FILE *file = fmemopen(text, sizeof text, "w");
    canvas_print(&ui.canvas, file);
    fclose(file);
    return text;
}

static const Size USUAL = {80, 24};

TEST(a_shrine_is_read_from_beside_it)
{
    Scene *s = scene("@.%%%.>");
    static const char *const IDS[] = {"dart", "sword", "spear"};
    static const char *const RULES[] = {"First rule.", "Second rule.", "Third rule."};
    for (int i = 0; i < 3; i++) {
        kind(s, IDS[i])->class = CLASS_RELIC;
        snprintf(kind(s, IDS[i])->about, ABOUT_SIZE, "%s", RULES[i]);
        s->game.loot[i].item.kind = kind_id(s, IDS[i]);
        s->game.loot[i].offer = true;
    }
    assert_null(strstr(screen_of(s, USUAL), RULES[0]));
    play(s, "e");
    for (int i = 0; i < 3; i++)
        assert_contains(screen_of(s, USUAL), RULES[i]);
    assert_contains(screen_of(s, USUAL), phrase(SAY_SHRINE_TITLE));
    play(s, "e");
    assert_contains(screen_of(s, USUAL), "g take relic");
}

static const Size SMALLEST = {40, 12};

TEST(on_the_smallest_screen_a_shrine_is_named_from_beside_it_and_read_from_on_it)
{
    Scene *s = scene("@%%%.>");
    static const char *const IDS[] = {"dart", "sword", "spear"};
    for (int i = 0; i < 3; i++) {
        kind(s, IDS[i])->class = CLASS_RELIC;
        snprintf(kind(s, IDS[i])->about, ABOUT_SIZE, "A rule that is too long for one row: %d.", i);
        s->game.loot[i].item.kind = kind_id(s, IDS[i]);
        s->game.loot[i].offer = true;
    }
    assert_contains(screen_of(s, SMALLEST), "& dart\n & sword\n & spear\n");
    play(s, "e e");
    assert_contains(screen_of(s, SMALLEST), "@ sword: ");
    assert_contains(screen_of(s, SMALLEST), "row: 1.");
}

TEST(a_status_line_that_takes_two_rows_hides_no_monster)
{
    Scene *s = scene("@\n.\n.\n.\n.\n.\n.\n.\n.\n.\nx\n.\n.\n.\n>");
    for (int condition = 0; condition < FIRST_BAD_CONDITION; condition++)
        set_condition(s, s->hero, (Condition)condition, 99);
    for (int y = 0; y < 10; y++) {
        s->hero->at = at(s, 0, y);
        screen_of(s, SMALLEST);
        const Rect map = session.board.panes.map;
        assert_true(status_overflows(&session.board));
        assert_int_equal(map.y + map.h, session.board.panes.status.y - 1);
        const Point x = camera_to_screen(&session.board.camera, at(s, 0, 10));
        assert_true(y < 8 || canvas_spot(&ui.canvas, x)->code == 'x');
    }
}

TEST(a_shrine_that_was_passed_is_recalled_once_a_floor)
{
    Scene *s = scene("@.%.>");
    screen_of(s, USUAL);
    assert_false(remind_of_shrine(&session, SAY_SHRINE_LEFT));
    s->game.loot[0].offer = true;
    screen_of(s, USUAL);
    assert_true(remind_of_shrine(&session, SAY_SHRINE_LEFT));
    assert_contains(screen_of(s, USUAL), phrase(SAY_SHRINE_LEFT));
    assert_false(remind_of_shrine(&session, SAY_SHRINE_LEFT_HERE));
    s->game.depth++;
    s->hero->at = s->game.stairs;
    screen_of(s, USUAL);
    assert_true(remind_of_shrine(&session, SAY_SHRINE_LEFT_HERE));
    assert_contains(log_recent(&run.log, 0)->text.at, "Press > again to go down.");
    run.log = (Log){0};
}

TEST(a_ware_shows_its_price_and_is_offered_only_to_who_can_pay)
{
    Scene *s = scene("@%.>");
    s->game.loot[0].price = 30;
    s->game.hero.gold = 29;
    play(s, "e");
    assert_contains(screen_of(s, USUAL), "$30, too dear");
    assert_null(strstr(screen_of(s, USUAL), "g buy"));
    tell_of_show(&session);
    assert_contains(log_recent(&run.log, 0)->text.at, "costs 30 gold, and you have only 29.");
    s->game.hero.gold = 30;
    assert_null(strstr(screen_of(s, USUAL), "too dear"));
    assert_contains(screen_of(s, USUAL), "g buy");
}

TEST(a_boss_and_the_hunt_are_named_and_help_stays_at_any_width)
{
    Scene *s = scene("r@r\nrrr\n..>");
    species(s, 'r')->boss = true;
    s->game.hero.hunted = true;
    s->hero->hp = 1;
    assert_contains(screen_of(s, USUAL), "boss, hunting");
    assert_contains(screen_of(s, USUAL), phrase(SAY_STATUS_HUNTED));
    for (Size size = {40, 12}; size.width <= 110; size.width++) {
        assert_contains(screen_of(s, size), "? help\n");
        assert_contains(screen_of(s, size), phrase(SAY_STATUS_HUNTED_SHORT));
    }
}

TEST(the_odds_never_hide_the_deadliest_foe)
{
    Scene *s = scene("r@T\n..>");
    monster(s, 'r')->hp = 1;
    assert_contains(screen_of(s, USUAL), "it kills you in 15+  ");
    species(s, 'T')->damage = (Range){30, 30};
    assert_contains(screen_of(s, USUAL), "kills you in 15+, T in 2+");
    for (Size size = SMALLEST; size.width <= 110; size.width++) {
        const char *screen = screen_of(s, size);
        assert_true(strstr(screen, "T in 2+") != NULL ||
                    strstr(screen, "T: kills you in 2+") != NULL);
    }
    species(s, 'r')->damage = (Range){0, 0};
    assert_contains(screen_of(s, USUAL), "T kills you in 2+");
    monster(s, 'T')->mood = MOOD_ASLEEP;
    assert_null(strstr(screen_of(s, USUAL), "in 2+"));
}

TEST(the_sidebar_has_the_gear_and_in_a_larger_frame_the_pack)
{
    Scene *s = scene("@.>");
    wear(s, "sword");
    give(s, "dart");
    assert_contains(screen_of(s, USUAL), ") sword");
    assert_contains(screen_of(s, USUAL), phrase(SAY_STATUS_SHOVE_READY));
    assert_null(strstr(screen_of(s, USUAL), "( dart"));
    assert_contains(screen_of(s, frame_for((Size){160, 50}, s->view.size)), "( dart");
}

TEST(the_recording_of_the_readmes_picture_can_be_read)
{
    Recording recording = {0};
    Error error;
    const int file = file_open("docs/fight.jsonl");
    assert_true(recording_read(&recording, file, "fight", NULL, &error) &&
                recording_is_whole(&recording, &error));
    close(file);
    recording_free(&recording);
}

RUN_TESTS(
    cmocka_unit_test(a_shrine_that_was_passed_is_recalled_once_a_floor),
    cmocka_unit_test(the_odds_never_hide_the_deadliest_foe),

    cmocka_unit_test(on_the_smallest_screen_a_shrine_is_named_from_beside_it_and_read_from_on_it),
    cmocka_unit_test(a_status_line_that_takes_two_rows_hides_no_monster),
    cmocka_unit_test(the_recording_of_the_readmes_picture_can_be_read),
    cmocka_unit_test(a_shrine_is_read_from_beside_it),
    cmocka_unit_test(a_ware_shows_its_price_and_is_offered_only_to_who_can_pay),
    cmocka_unit_test(a_boss_and_the_hunt_are_named_and_help_stays_at_any_width),
    cmocka_unit_test(the_sidebar_has_the_gear_and_in_a_larger_frame_the_pack),
    cmocka_unit_test(torchlight_falls_off),
    cmocka_unit_test(the_frame_stays_together_and_the_floor_is_in_its_middle),
    cmocka_unit_test(a_lit_place_seen_across_the_dark_from_a_lit_room_is_drawn_as_in_view),
    cmocka_unit_test(ground_out_of_view_is_drawn_as_it_was_last_seen),
    cmocka_unit_test(ground_in_a_lair_and_a_monster_in_fire_are_told_without_colour))
