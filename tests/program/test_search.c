/* stairwell search, as a user calls it. */
#include "base/numbers.h"
#include "content/terms.h"
#include "support/json_lines.h"
#include "support/program.h"
#include "support/test.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

/* Defines a shell function: `upto N PREFIX` prints the numbers from 1, a line each. */
#define UPTO "upto() { awk \"BEGIN { for (i = 1; i <= $1; i++) print \\\"$2\\\" i }\"; }; "

enum { SEEDS = 60, TEXT_SIZE = 4096 };

/* A clause, and the same for a reader of JSON. Zero and NULL ask nothing. */
typedef struct {
    const char *text;
    Range floors;
    const char *layout, *monster, *item;
    bool house;
    int least_rooms, most_walk;
} Wish;

static bool lists(json_t *floor, const char *key, const char *id)
{
    json_t *things = json_object_get(floor, key);
    for (size_t i = 0; id != NULL && i < json_array_size(things); i++)
        if (strcmp(json_string_value(json_object_get(json_array_get(things, i), "id")), id) == 0)
            return true;
    return id == NULL;
}

static bool grants(json_t *floor, const Wish *wish)
{
    const char *layout = json_string_value(json_object_get(floor, "layout"));
    return (wish->layout == NULL || strcmp(layout, wish->layout) == 0) &&
           lists(floor, "monsters", wish->monster) && lists(floor, "items", wish->item) &&
           (!wish->house || json_is_true(json_object_get(floor, "house"))) &&
           (int)json_array_size(json_object_get(floor, "rooms")) >= wish->least_rooms &&
           (wish->most_walk == 0 ||
            json_integer_value(json_object_get(floor, "walk")) <= wish->most_walk);
}

static int first_depth(json_t *floors, int seed, const Wish *wish)
{
    for (int depth = wish->floors.min; depth <= wish->floors.max; depth++)
        if (grants(json_array_get(floors, (size_t)((depth - 1) * SEEDS + seed - 1)), wish))
            return depth;
    return 0;
}

TEST(finds_what_reading_the_maps_finds)
{
    static const Wish PAIRS[][2] = {
        {{"floor=1-3 item=longsword", {1, 3}, .item = "longsword"},
         {"floor=2 rooms>=6", {2, 2}, .least_rooms = 6}},
        {{"house", {1, 20}, .house = true},
         {"monster=jackal item=bread", {1, 20}, .monster = "jackal", .item = "bread"}},
        {{"floor>=4 item=healing", {4, 20}, .item = "healing"},
         {"walk <= 40 rooms>=5", {1, 20}, .least_rooms = 5, .most_walk = 40}},
        {{"floor=2-9 rooms>=7", {2, 9}, .least_rooms = 7},
         {"layout=chain", {1, 20}, .layout = "chain"}},
        {{"floor=6-12 house", {6, 12}, .house = true},
         {"LAYOUT=Streets walk<=60", {1, 20}, .layout = "streets", .most_walk = 60}},
    };
    const char *maps = output_of(UPTO "for n in $(upto %d); do stairwell map --seed 1 --count %d "
                                      "--floor $n --format json; done",
                                 LAST_DEPTH, SEEDS);
    json_t *floors = json_lines(maps);
    assert_int_equal(json_array_size(floors), LAST_DEPTH * SEEDS);
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        char expected[TEXT_SIZE] = "";
        for (int seed = 1; seed <= SEEDS; seed++) {
            const int first = first_depth(floors, seed, &PAIRS[i][0]);
            const int second = first_depth(floors, seed, &PAIRS[i][1]);
            if (first != 0 && second != 0)
                snprintf(expected + strlen(expected), 32, "%d  floor %d; floor %d\n", seed, first,
                         second);
        }
        assert_string_not_equal(expected, "");
        assert_string_equal(output_of("stairwell search '%s' '%s' --count %d --limit 0 | sed -E "
                                      "'s/(floor [0-9]+)[^;]*/\\1/g'",
                                      PAIRS[i][0].text, PAIRS[i][1].text, SEEDS),
                            expected);
    }
    json_decref(floors);
}

TEST(threads_do_not_change_the_order)
{
    const char *one =
        output_of("stairwell search 'floor=2 walk>=50' --count 1100 --limit 0 --jobs 1");
    assert_string_equal(
        output_of("stairwell search 'floor=2 walk>=50' --count 1100 --limit 0 --jobs 5"), one);
    /* Far more seeds than the threads may work ahead. */
    output_of(
        UPTO "upto 30001 >all; stairwell search floor=1 --count 30001 --limit 0 --jobs 3 >found && "
             "cut -d' ' -f1 found | cmp - all");
}

TEST(limit_and_first_seed_are_kept)
{
    assert_string_equal(output_of("stairwell search floor=3 | tail -n 1"), "10  floor 3\n");
    assert_string_equal(output_of("stairwell search floor=3 --seed 18446744073709551615 --count "
                                  "18446744073709551615 --limit 2"),
                        "18446744073709551615  floor 3\n0  floor 3\n");
    assert_string_equal(output_of("stairwell search floor=3 --seed Moria --count 1"),
                        "moria  floor 3\n");
}

TEST(no_match_is_status_1)
{
    assert_refused(shell("stairwell search 'floor=1 rooms>=999' --count 9"), 1,
                   "no seed matches among 9");
    assert_refused(shell("stairwell search 'floor=1 floor=2'"), 1, "no depth can have");
}

TEST(data_is_searched_too)
{
    output_of("mkdir mod");
    write_file("mod/monsters.ini", "[ox]\nglyph = o\nhp = 1\ndamage = 1\nfloors = 7-7\n");
    assert_string_equal(output_of("stairwell search --data mod monster=ox --limit 1"),
                        "1  floor 7 monster=ox\n");
    assert_refused(shell("stairwell search --data mod monster=rat"), 2, "the monsters are ox\n");
}

TEST(bad_usage_says_what_is_accepted)
{
    const char *const cases[][2] = {
        {"", "needs a clause"},
        {"' '", "empty"},
        {"room=3", "floor, layout, monster, item, ground, piece, twist, house, rooms, walk"},
        {"item=spoon", "longsword"},
        {"layout=moat", "streets"},
        {"floor=21", "from 1 to 20"},
        {"'rooms>6'", "rooms>=N"},
        {"walk", "in quotes"},
        {"house=no", "alone"},
        {"'monster>=rat'", "monster=NAME"},
        {"house --jobs 257", "from 1 to 256"},
        {"house --count 0", "--count"},
        {"$(upto 33 walk=)", "too many clauses; the limit is 32"},
        {"\"$(upto 17 walk=)\"", "too many terms in one clause; the limit is 16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(shell(UPTO "stairwell search %s", cases[i][0]), 2, cases[i][1]);
}

TEST(an_interrupt_keeps_the_matches_and_says_where_to_go_on)
{
    const Result result =
        shell("stairwell search 'floor=2 walk>=1' --limit 0 --count 99999999999 >some & "
              "while [ ! -s some ] && kill -0 $!; do sleep 0.01; done; "
              "kill -INT $!; wait $! && echo \"--seed $(($(wc -l <some) + 1))\"");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, result.out);
    assert_lacks(result.err, "\033");
}

TEST(output_that_is_closed_or_full_ends_the_search)
{
    const char *const endless = "stairwell search floor=1 --limit 0 --count 99999999999999";
    const Result result = shell("%s | head -n 1", endless);
    assert_string_equal(result.out, "1  floor 1\n");
    assert_string_equal(result.err, "");
    assert_refused(shell("ulimit -f 1; %s >full", endless), 1, "cannot write");
}

TEST(ids_are_listed_and_completed)
{
    assert_refused(shell("stairwell search piece=x"), 2, "archers, tinder");
    assert_refused(shell("stairwell search ground=x"), 2, "lava, plate, fire");
    assert_refused(shell("stairwell search twist=x"), 2, "unknown twist 'x'");
    assert_refused(shell("stairwell search 'piece=archers floor=5'"), 1, "no depth can have");
    assert_contains(output_of("stairwell --complete search gr"), "\nground=water\n");
    assert_contains(output_of("stairwell --complete search ground w"), "\nwater\n");
}

TEST(a_treasure_from_further_down_is_found)
{
    output_of("mkdir deep");
    write_file("deep/monsters.ini", "[ox]\nglyph = o\nhp = 1\ndamage = 1\ntrick = guards\n");
    write_file("deep/items.patch.ini",
               "[pick]\nclass = weapon\ndamage = 9\nfloors = 6-6\nweight = 999\n");
    assert_contains(output_of("stairwell search --data deep 'floor=3 item=pick' --limit 1"),
                    "floor 3 item=pick\n");
    assert_refused(shell("stairwell search --data deep 'floor=2 item=pick'"), 1,
                   "no depth can have");
}

RUN_TESTS(cmocka_unit_test(ids_are_listed_and_completed),
          cmocka_unit_test(finds_what_reading_the_maps_finds),
          cmocka_unit_test(threads_do_not_change_the_order),
          cmocka_unit_test(limit_and_first_seed_are_kept), cmocka_unit_test(no_match_is_status_1),
          cmocka_unit_test(data_is_searched_too), cmocka_unit_test(bad_usage_says_what_is_accepted),
          cmocka_unit_test(an_interrupt_keeps_the_matches_and_says_where_to_go_on),
          cmocka_unit_test(output_that_is_closed_or_full_ends_the_search),
          cmocka_unit_test(a_treasure_from_further_down_is_found))
