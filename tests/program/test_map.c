/* stairwell map, as a user calls it. */
#include "support/program.h"
#include "support/test.h"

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

RUN_TESTS(cmocka_unit_test(printed_floor_is_valid_input),
          cmocka_unit_test(small_size_is_refused_with_the_minimum))
