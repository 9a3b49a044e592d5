/* Which files of a mod's folder are read. */
#include "base/file.h"
#include "content/content.h"
#include "rules/play.h"
#include "support/program.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define RAT "[rat]\nglyph = r\nhp = 6 #six\ndamage = 1-3\n"

static void empty_folder(void)
{
    output_of("rm -rf mod && mkdir mod");
}

static void add_file(const char *name, const char *text)
{
    char path[64];
    snprintf(path, sizeof path, "mod/%s", name);
    write_file(path, text);
}

static Error refusal(void)
{
    DataTexts data;
    Error error;
    assert_false(data_read("mod", &data, &error));
    data_free(&data);
    return error;
}

static void assert_lists_the_files(const char *part)
{
    const Error error = refusal();
    assert_contains(error.text, part);
    for (int file = 0; file < DATA_FILE_COUNT; file++)
        assert_contains(error.text, DATA_FILE_NAMES[file]);
}

TEST(a_folder_with_no_data_is_refused)
{
    empty_folder();
    assert_lists_the_files("mod holds no data file");
    add_file("monsters.ini.bak", RAT);
    assert_lists_the_files("mod holds no data file");
}

TEST(a_misnamed_file_is_refused_even_beside_a_good_one)
{
    static const char *const NAMES[] = {"monster.ini",   "monsters.ini.txt", "Monsters.INI.ini",
                                        "monsters.ini ", "gold.ini",         "monsters.txt",
                                        "monsters",      "monster.cfg"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        empty_folder();
        add_file(NAMES[i], RAT);
        assert_lists_the_files(NAMES[i]);
        add_file("items.ini", data_text(&(DataTexts){0}, DATA_ITEMS));
        assert_lists_the_files(NAMES[i]);
    }
}

TEST(a_file_is_read_whatever_its_case_and_its_company)
{
    static const char *const NAMES[] = {"monsters.ini~",  ".monsters.ini.swp", "._monsters.ini",
                                        "#monsters.ini#", "items.ini.bak",     "items.ini.orig",
                                        "items-old.ini",  "items - Copy.ini",  "config.ini"};
    empty_folder();
    add_file("Monsters.ini", RAT "about = Public enemy #1 of the marsh\n");
    add_file("README.md", "# My mod\n");
    add_file("floors.txt", "#####\n#@.>#\n#####\n");
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        add_file(NAMES[i], RAT);
    DataTexts data;
    Error error;
    assert_true(data_read("mod", &data, &error));
    Content *content = content_load(&data, ABILITIES, "mod", &error);
    assert_non_null(content);
    const Species *rat = &content->species[content_find_species(content, "rat")];
    assert_string_equal(rat->about, "Public enemy #1 of the marsh");
    assert_int_equal(rat->hp, 6);
    free(content);
    data_free(&data);
}

TEST(two_files_that_differ_in_case_are_refused)
{
    empty_folder();
    add_file("Monsters.ini", RAT);
    if (!file_is_missing("mod/monsters.ini"))
        skip(); /* This file system cannot hold both. */
    add_file("monsters.ini", RAT);
    const Error error = refusal();
    assert_contains(error.text, "mod has both Monsters.ini and monsters.ini");
}

RUN_TESTS(cmocka_unit_test(a_folder_with_no_data_is_refused),
          cmocka_unit_test(a_misnamed_file_is_refused_even_beside_a_good_one),
          cmocka_unit_test(a_file_is_read_whatever_its_case_and_its_company),
          cmocka_unit_test(two_files_that_differ_in_case_are_refused))
