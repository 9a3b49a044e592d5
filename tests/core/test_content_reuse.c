/* A process that loads the built-in content often gets copies of one that is kept. */
#include "support/builtin.h"

enum { LOADS = 6 };

TEST(every_load_is_the_same_whatever_was_done_to_the_last)
{
    Content *first = content_with_monsters(NULL);
    for (int load = 0; load < LOADS; load++) {
        Content *next = content_with_monsters(NULL);
        assert_int_equal(memcmp((const void *)next, (const void *)first, sizeof *first), 0);
        next->species[1].hp++;
        free(next);
    }
    free(first);
}

TEST(a_mod_and_the_built_in_content_never_stand_in_for_each_other)
{
    for (int load = 0; load < LOADS; load++) {
        Content *builtin = content_with_monsters(NULL);
        Content *mod = content_with_monsters("[newt]\nglyph = n\nhp = 1\ndamage = 1\n");
        assert_int_equal(content_find_species(builtin, "newt"), NO_SPECIES);
        assert_int_equal(content_find_species(mod, "newt"), 1);
        free(builtin);
        free(mod);
    }
}

RUN_TESTS(cmocka_unit_test(every_load_is_the_same_whatever_was_done_to_the_last),
          cmocka_unit_test(a_mod_and_the_built_in_content_never_stand_in_for_each_other))
