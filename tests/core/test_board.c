/* How the floor is drawn. */
#include "../../src/tui/board.h"
#include "support/scene.h"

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

RUN_TESTS(cmocka_unit_test(torchlight_falls_off),
          cmocka_unit_test(the_frame_stays_together_and_the_floor_is_in_its_middle),
          cmocka_unit_test(a_lit_place_seen_across_the_dark_from_a_lit_room_is_drawn_as_in_view),
          cmocka_unit_test(ground_out_of_view_is_drawn_as_it_was_last_seen),
          cmocka_unit_test(ground_in_a_lair_and_a_monster_in_fire_are_told_without_colour))
