/* stairwell map and explain, as a user calls them. */
#include "base/numbers.h"
#include "support/program.h"
#include "support/test.h"

#include <errno.h>
#include <jansson.h>

TEST(printed_floor_is_valid_input)
{
    const char *printed = output_of("stairwell map --seed 42 --floor 7 | tee floor.txt");
    assert_contains(printed, "@");
    assert_string_equal(output_of("stairwell map --seed 1 --map floor.txt"), printed);
}

TEST(small_size_is_refused_with_the_minimum)
{
    assert_refused(shell("stairwell map --layout chain --size 13x20"), 2, "14x14");
    assert_refused(shell("stairwell map --layout streets --size 40x10"), 2, "11x11");
}

/* A corridor that bends, so that the stairs and the potion are out of sight of the start. */
#define BEND "printf '@.r.\\n###.\\n#>!.\\n' | stairwell map --map - "

static void assert_json(json_t *value, const char *expected)
{
    char text[1024] = "";
    json_dumpb(value, text, sizeof text - 1, JSON_COMPACT | JSON_ENCODE_ANY);
    assert_string_equal(text, expected);
}

TEST(count_prints_the_following_seeds)
{
    assert_string_equal(output_of("stairwell map --seed 8 --count 2"),
                        output_of("stairwell map --seed 8; echo; stairwell map --seed 9"));
}

TEST(threads_do_not_change_the_floors)
{
    static const char *const OPTIONS[] = {"--count 1500 --bare",
                                          "--count 200 --floor 9 --format json",
                                          "--count 5 --size 600x500 --layout bsp"};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        output_of("for n in 1 2 7; do stairwell map --seed Moria %s --jobs $n >by$n || exit; done; "
                  "test -s by1 && cmp by1 by2 && cmp by1 by7",
                  OPTIONS[i]);
}

TEST(threads_do_not_change_which_error_comes_first)
{
    const char *const command =
        "stairwell map --seed 1 --layout cave --view 20,5 --count 999 --jobs";
    const Result one = shell("%s 1", command);
    const Result many = shell("%s 8", command);
    assert_contains(one.out, "\n\n");
    assert_contains(one.err, "is a wall on seed");
    assert_string_equal(many.out, one.out);
    assert_string_equal(many.err, one.err);
    assert_int_equal(many.status, 2);
}

TEST(output_that_is_closed_or_full_ends_the_floors)
{
    const char *const endless = "stairwell map --seed 1 --count 99999999999999 --jobs 3";
    const Result result = shell("%s | head -n 1", endless);
    assert_contains(result.out, "####\n");
    assert_string_equal(result.err, "");
    assert_refused(shell("ulimit -f 1; %s >full", endless), 1, strerror(EFBIG));
}

TEST(a_fresh_seed_is_reported)
{
    const Result result = shell("stairwell map");
    assert_memory_equal(result.err, "Seed ", 5);
    assert_string_equal(output_of("stairwell map --seed %s", result.err + 5), result.out);
}

TEST(bare_is_the_same_terrain)
{
    assert_string_equal(output_of("stairwell map --seed 3 --floor 9 --bare"),
                        output_of("stairwell map --seed 3 --floor 9 | tr -c '#\\n' ."));
}

TEST(view_hides_what_is_out_of_sight)
{
    const char *seen = output_of(BEND "--seed 1 --view 1,1");
    assert_contains(seen, "#@.r.#\n");
    assert_contains(seen, "\n      \n      \n");
    assert_contains(output_of(BEND "--seed 1 --view 1,1 --format json"), "\"items\":[]");
}

TEST(json_describes_the_floor)
{
    json_t *floor = json_loads(output_of(BEND "--seed '\"a\\' --format json"), 0, NULL);
    assert_string_equal(json_string_value(json_object_get(floor, "seed")), "\"a\\");
    assert_json(json_object_get(floor, "rows"),
                "[\"######\",\"#....#\",\"####.#\",\"##...#\",\"######\"]");
    assert_json(json_object_get(floor, "stairs"), "[2,3]");
    assert_json(json_object_get(floor, "walk"), "7");
    assert_json(json_object_get(json_array_get(json_object_get(floor, "monsters"), 0), "at"),
                "[3,1]");
    json_decref(floor);
}

static json_t *layer_part(json_t *map, size_t layer, const char *key)
{
    return json_object_get(json_array_get(json_object_get(map, "layers"), layer), key);
}

TEST(tiled_has_tiles_and_objects)
{
    json_t *map = json_loads(output_of(BEND "--seed '<\"&' --format tiled"), 0, NULL);
    assert_json(json_array_get(json_object_get(map, "properties"), 0),
                "{\"name\":\"seed\",\"type\":\"string\",\"value\":\"<\\\"&\"}");
    assert_json(layer_part(map, 0, "data"),
                "[1,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,0,1,1,1,0,0,0,1,1,1,1,1,1,1]");
    assert_json(layer_part(map, 5, "objects"),
                "[{\"id\":4,\"type\":\"stairs\",\"name\":\"stairs\",\"x\":32,\"y\":48,\"width\":16,"
                "\"height\":16,\"rotation\":0,\"visible\":true}]");
    assert_json(json_object_get(map, "nextobjectid"), "33"); /* After 4 marks and 28 cells. */
    json_decref(map);

    map = json_loads(output_of("stairwell map --seed 1 --layout chain --format tiled"), 0, NULL);
    assert_true(json_array_size(layer_part(map, 1, "objects")) >= 2);
    json_decref(map);
    map = json_loads(output_of(BEND "--seed 1 --format tiled --bare"), 0, NULL);
    assert_int_equal(json_array_size(json_object_get(map, "layers")), 2);
    json_decref(map);
}

TEST(tiled_shows_glyphs_in_place_of_tiles_that_have_no_image)
{
    json_t *map = json_loads(output_of(BEND "--seed 1 --format tiled --bare --view 1,1"), 0, NULL);
    assert_json(layer_part(map, 0, "visible"), "false");
    char picture[] = "      \n      \n      \n      \n      \n";
    json_t *cells = layer_part(map, 1, "objects");
    for (size_t i = 0; i < json_array_size(cells); i++) {
        int x = 0;
        int y = 0;
        const char *glyph = NULL;
        assert_int_equal(json_unpack(json_array_get(cells, i), "{si si s{ss}}", "x", &x, "y", &y,
                                     "text", "text", &glyph),
                         0);
        picture[y / 16 * 7 + x / 16] = glyph[0];
    }
    assert_string_equal(picture, output_of(BEND "--seed 1 --bare --view 1,1"));
    json_decref(map);

    map = json_loads(output_of("stairwell map --seed 1 --size 251x250 --format tiled --bare"), 0,
                     NULL);
    assert_int_equal(json_array_size(json_object_get(map, "layers")), 1);
    assert_json(layer_part(map, 0, "visible"), "true");
    json_decref(map);
}

TEST(svg_draws_the_cells_and_keeps_text_as_text)
{
    output_of("mkdir mod");
    write_file("mod/monsters.ini", "[x]\nname = <b>&\xef\xbf\xbf\nglyph = <\nhp = 1\ndamage = 1\n");
    const char *svg =
        output_of("echo '@<>' | stairwell map --map - --data mod --seed '</title>' --format svg");
    assert_contains(svg, "<title>Seed &lt;/title&gt;, floor 1");
    assert_contains(svg, "translate(2 1)\"><title>&lt;b&gt;&amp;&#xfffd;</title>");
    assert_contains(svg, ">&lt;</text>");
    svg = output_of("echo '@>#...' | stairwell map --map - --seed 1 --format svg --bare");
    assert_contains(svg, "d=\"M1 1h1m2 0h2\"");
    assert_lacks(svg, "<text");
}

TEST(explain_ends_on_what_map_prints)
{
    const char *steps = output_of("stairwell explain --seed 42 --floor 20");
    const char *floor = output_of("stairwell map --seed 42 --floor 20");
    assert_memory_equal(steps, "Step 1 of ", 10);
    assert_string_equal(steps + strlen(steps) - strlen(floor), floor);
    assert_contains(output_of("echo '@.>' | stairwell explain --map -"), "\n#@.>#\n");
    assert_refused(shell("stairwell explain --size 201x60"), 2, "200x60");
}

TEST(wrong_usage_says_what_is_accepted)
{
    const char *const cases[][2] = {
        {"--floor 21", "from 1 to 20"},
        {"--size 2001x20", "2000x2000"},
        {"--layout chain --room-size 3-5", "its minimum is 4"},
        {"--format png", "text, json, tiled, svg"},
        {"--format svg --count 2", "holds one floor"},
        {"--format tiled --count 2", "holds one floor"},
        {"--count 0", "from 1"},
        {"--view 3", "X,Y"},
        {"--view 0,0", "is a wall"},
        {"--view 999,1", "off the floor"},
        {"--map f --loops 1", "does not go with --map"},
        {"--seed", "needs a value"},
        {"--bare=1", "takes no value"},
        {"--jobs 0", "from 1 to 256"},
        {"--limit 2", "not an option of map"},
        {"--colour", "unknown option '--colour'"},
        {"42", "unexpected argument '42'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(shell("stairwell map %s", cases[i][0]), 2, cases[i][1]);
}

TEST(bad_files_are_failures)
{
    assert_refused(shell("stairwell map --map absent"), 1, "absent: No such file");
    assert_refused(shell("stairwell map --data absent"), 1, "--data takes a folder");
    assert_refused(shell("echo '@}>' | stairwell map --map -"), 1, "standard input:1:2:");
    assert_lacks(shell("echo '@@>' | stairwell map --map -").err, "column");
    assert_refused(shell("mkdir bad; echo x >bad/items.ini; stairwell map --data bad"), 1,
                   "bad/items.ini:1:");
    assert_refused(shell("ulimit -f 1; stairwell map --seed 1 --count 99 >full"), 1,
                   "cannot write");
}

/* The door hides the grass beyond it. */
#define POND "printf '@~+\".>\\n' | stairwell map --map - --seed 1 "

TEST(every_format_shows_the_ground)
{
    assert_contains(output_of(POND), "#@~+\".>#");
    assert_contains(output_of(POND "--bare"), "#......#");
    assert_contains(output_of(POND "--bare --view 1,1"), "#...    \n");

    json_t *floor = json_loads(output_of(POND "--format json"), 0, NULL);
    assert_json(json_array_get(json_object_get(floor, "rows"), 1), "\"#......#\"");
    assert_json(json_array_get(json_object_get(floor, "ground"), 1), "\"#.~+\\\"..#\"");
    assert_json(json_array_get(json_object_get(floor, "lit"), 1), "\"11111111\"");
    assert_json(json_object_get(floor, "twist"), "null");
    json_decref(floor);
    const char *view = output_of(POND "--format json --view 1,1");
    assert_contains(view, "\"#.~+    \"");
    assert_contains(view, "\"1111    \"");

    const char *tiled = output_of(POND "--format tiled");
    assert_contains(tiled, "\n1,0,6,3,5,0,0,1,");
    assert_contains(tiled, "{\"id\":5,\"type\":\"water\"}");
    const char *svg = output_of(POND "--format svg");
    assert_contains(svg, ">&quot;</text>");
    assert_contains(svg, "<g id=\"ground-water\"><path d=\"M2 1h0\"/>");
}

TEST(json_has_the_boxes_of_pieces_and_lairs)
{
    output_of("mkdir den; printf '[den]\\nlair = yes\\nrow1 = |.$.|\\nrow2 = |...|\\n"
              "row3 = |...|\\n' >den/pieces.ini");
    json_t *floor =
        json_loads(output_of("stairwell map --seed 1 --data den --format json"), 0, NULL);
    json_t *piece = json_array_get(json_object_get(floor, "pieces"), 0);
    assert_json(json_object_get(piece, "id"), "\"den\"");
    assert_json(json_object_get(piece, "w"), "3");
    assert_json(json_object_get(json_array_get(json_object_get(floor, "lairs"), 0), "w"), "1");
    json_decref(floor);
    assert_contains(output_of("stairwell explain --seed 1 --data den"), "set piece 'den'");
}

RUN_TESTS(cmocka_unit_test(every_format_shows_the_ground),
          cmocka_unit_test(json_has_the_boxes_of_pieces_and_lairs),
          cmocka_unit_test(printed_floor_is_valid_input),
          cmocka_unit_test(small_size_is_refused_with_the_minimum),
          cmocka_unit_test(count_prints_the_following_seeds),
          cmocka_unit_test(threads_do_not_change_the_floors),
          cmocka_unit_test(threads_do_not_change_which_error_comes_first),
          cmocka_unit_test(output_that_is_closed_or_full_ends_the_floors),
          cmocka_unit_test(a_fresh_seed_is_reported), cmocka_unit_test(bare_is_the_same_terrain),
          cmocka_unit_test(view_hides_what_is_out_of_sight),
          cmocka_unit_test(json_describes_the_floor), cmocka_unit_test(tiled_has_tiles_and_objects),
          cmocka_unit_test(tiled_shows_glyphs_in_place_of_tiles_that_have_no_image),
          cmocka_unit_test(svg_draws_the_cells_and_keeps_text_as_text),
          cmocka_unit_test(explain_ends_on_what_map_prints),
          cmocka_unit_test(wrong_usage_says_what_is_accepted),
          cmocka_unit_test(bad_files_are_failures))
