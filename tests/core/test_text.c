/* Text, errors, typed values and seeds. */
#include "base/parse.h"
#include "base/seed.h"
#include "support/test.h"

TEST(only_printable_utf8_is_plain)
{
    assert_true(text_is_plain("a <b> & \"é\" 日本 \xef\xbf\xbf \u200d\u00ad\ufff9"));
    const char *const bad[] = {"\033[0m", "a\nb",     "\x7f",         "\xc2\x9b",         "\xff",
                               "\xc3",    "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\u2028"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_is_plain(bad[i]));
}

TEST(copies_keep_whole_characters)
{
    char copy[6];
    text_copy(copy, sizeof copy, "日本");
    assert_string_equal(copy, "日");
    text_copy(copy, sizeof copy, "a\033\xffz");
    assert_string_equal(copy, "a??z");
}

TEST(widths_count_columns)
{
    assert_int_equal(text_columns("a日e\xcc\x81"), 4);
    assert_int_equal(text_fit("a日本", 4), 4);
    assert_int_equal(text_wrap("one two three", 7), 7);
    assert_int_equal(text_wrap("one two three", 6), 3);
    assert_int_equal(text_wrap("unbroken", 4), 4);
    assert_int_equal(text_wrap("日本", 1), 3);
}

TEST(trimming_takes_no_break_spaces_too)
{
    char spaced[] = "\xc2\xa0 \tvoilà là \xc2\xa0\n";
    assert_string_equal(text_trim(spaced), "voilà là");
    char blank[] = " \xc2\xa0";
    assert_string_equal(text_trim(blank), "");
}

TEST(errors_are_one_safe_line_and_can_grow)
{
    Error error;
    error_set(&error, "bad '%s'", "\033[2J\n");
    error_set(&error, "file: %s", error.text);
    assert_string_equal(error.text, "file: bad '?[2J?'");
    error_set(&error, "%*s", (int)sizeof error.text + 1, "日");
    assert_true(text_is_plain(error.text));
}

TEST(numbers_are_whole_and_within_limits)
{
    int value = 0;
    assert_true(parse_int(" 010 ", (Range){-5, 10}, &value));
    const char *const bad[] = {"",    "11",  "-6",         "1.5",
                               "0x1", "1 2", "4294967297", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_int(bad[i], (Range){-5, 10}, &value));
    assert_int_equal(value, 10);

    uint64_t large = 0;
    assert_true(parse_uint64("18446744073709551615", &large));
    assert_false(parse_uint64("18446744073709551616", &large));
    assert_false(parse_uint64("-1", &large));
    assert_true(large == UINT64_MAX);
}

TEST(pairs_and_names_parse)
{
    Range range;
    assert_true(parse_range("3 - 7", (Range){1, 9}, &range));
    assert_true(range.min == 3 && range.max == 7);
    assert_true(parse_range("5", (Range){1, 9}, &range));
    assert_true(range.min == 5 && range.max == 5);
    const char *const bad[] = {"7-3", "3-", "-3", "3-10", "1-2-3"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(parse_range(bad[i], (Range){1, 9}, &range));

    Size size;
    assert_true(parse_size("60X20", (Size){60, 20}, &size));
    assert_true(size.width == 60 && size.height == 20);
    assert_false(parse_size("60x21", (Size){60, 20}, &size));
    assert_false(parse_size("0x20", (Size){60, 20}, &size));

    Point point;
    assert_true(parse_point("12, 0", &point));
    assert_false(parse_point("-1,2", &point));
    assert_point(point, 12, 0);

    bool on = false;
    assert_true(parse_switch("TRUE", &on) && on);
    assert_true(parse_switch("off", &on) && !on);
    assert_false(parse_switch("maybe", &on));
}

static Seed seed_of(const char *text)
{
    Seed seed;
    Error error;
    assert_true(seed_parse(text, &seed, &error));
    return seed;
}

TEST(seeds_have_one_spelling)
{
    const Seed number = seed_of(" 0042 ");
    assert_int_equal(number.value, 42);
    assert_string_equal(number.text, "42");
    const Seed word = seed_of("\tA ");
    assert_string_equal(word.text, "a");
    assert_true(word.value == UINT64_C(0xaf63dc4c8601ec8c)); /* FNV-1a of "a". */
    assert_true(seed_of("É").value != seed_of("é").value);

    const Seed last = seed_of("18446744073709551615");
    assert_int_equal(seed_after(&last, 1).value, 0);
    assert_between(seed_fresh().value, 1, 999999999);
}

TEST(bad_seeds_say_why)
{
    char long_seed[SEED_MAX_BYTES + 2] = "";
    memset(long_seed, 'a', SEED_MAX_BYTES + 1);
    const char *const cases[][2] = {{" ", "empty"},
                                    {"18446744073709551616", "too large"},
                                    {"a\033b", "control"},
                                    {long_seed, "too long"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Seed seed;
        Error error;
        assert_false(seed_parse(cases[i][0], &seed, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(only_printable_utf8_is_plain),
          cmocka_unit_test(copies_keep_whole_characters), cmocka_unit_test(widths_count_columns),
          cmocka_unit_test(trimming_takes_no_break_spaces_too),
          cmocka_unit_test(errors_are_one_safe_line_and_can_grow),
          cmocka_unit_test(numbers_are_whole_and_within_limits),
          cmocka_unit_test(pairs_and_names_parse), cmocka_unit_test(seeds_have_one_spelling),
          cmocka_unit_test(bad_seeds_say_why))
