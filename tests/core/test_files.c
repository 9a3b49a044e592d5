/* Reading text files and INI. */
#include "base/file.h"
#include "base/ini.h"
#include "support/program.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { LOG_SIZE = 1024 };

static bool log_entry(void *context, IniEntry *entry, Error *error)
{
    (void)error;
    char line[LOG_SIZE];
    snprintf(line, sizeof line, "%d %s.%s=%s", entry->line, entry->section, entry->key,
             entry->value);
    text_list_add(context, LOG_SIZE, line);
    return true;
}

/* `expected` is the entries, or the error. */
static void assert_reads(const char *text, const char *expected)
{
    char log[LOG_SIZE] = "";
    Error error;
    static const char *const PROSE[] = {"name", NULL};
    const bool read =
        ini_read("f", text, (IniVisitor){log_entry, log, false, PROSE, false}, &error);
    assert_string_equal(read ? log : error.text, expected);
}

TEST(ini_is_read_as_people_type_it)
{
    assert_reads("; note\n[ Rat ] # note\n  HP=6 ; note\n\tname : Big Rat # note",
                 "3 rat.hp=6, 4 rat.name=Big Rat");
    assert_reads("[a]\ng = \";\"\nh = '#' # note\ni = \"\nj = it's # note\n",
                 "2 a.g=;, 3 a.h=#, 4 a.i=\", 5 a.j=it's");
    assert_reads("[a]\nhp\xc2\xa0=\xc2\xa0 6\xc2\xa0\n", "2 a.hp=6");
    assert_reads("[a]\nk = 1\n\f[b]\n\vk = x\ty\f# note\n", "2 a.k=1, 4 b.k=x y");
}

TEST(a_sentence_keeps_its_marks)
{
    assert_reads("[a]\nname = Enemy #1 of it # note\nNAME: #1 fan ## note\nname = a #b ;note\n",
                 "2 a.name=Enemy #1 of it, 3 a.name=#1 fan, 4 a.name=a #b");
    assert_reads("[a]\nname = Hi ;) or ;-) ; note\n#name = x\n", "2 a.name=Hi ;) or ;-)");
    assert_reads("[a]\nname = Press #\n",
                 "f:2: is the last '#' a comment? Remove it, or write \"#\"");
    assert_reads("[a] #one\nhp = 5 #five\nnames = x ;)\n", "2 a.hp=5, 3 a.names=x");
}

TEST(quotes_keep_any_mark_and_an_apostrophe_hides_no_comment)
{
    assert_reads("[a]\nk = \"x ; y # z\" ; note\nk = \"x\f; y\"\n", "2 a.k=x ; y # z, 3 a.k=x ; y");
    assert_reads("[a]\nname = 'Tis a rat # it's new\nname = The '90s ; note\n",
                 "2 a.name='Tis a rat, 3 a.name=The '90s");
}

/* Their last bytes are 0xa0 and 0x85, which some systems take for spaces. */
TEST(ini_takes_no_part_of_a_letter_for_a_space)
{
    assert_reads("[à;Å]\nvoilà = là;là#là\nÅ=Å\n", "2 à;Å.voilà=là;là#là, 3 à;Å.Å=Å");
}

TEST(ini_drops_nothing_in_silence)
{
    assert_reads("[a]\nk = 1\nwords\n", "f:3: expected [section] or key = value");
    assert_reads("[a] k = 1\n", "f:1: expected [section] alone on its line");
    assert_reads("[a]\n\n[b]\nk = 1\n", "f:1: this section has no keys");
    assert_reads("[a]\nk = 1\n[b]\n", "f:3: this section has no keys");
    assert_reads("[a]\nk =\n", "f:2: 'k' has no value");
    assert_reads("[a]\nk = ;\n", "f:2: is the last ';' a comment? Remove it, or write \";\"");
    assert_reads("[a                                                b]\nk = 1\n",
                 "f:1: the section's name is too long; the limit is 49 bytes");
    assert_reads("[a]\nk = caf\xe9\n", "f:2: 'k' must be UTF-8 text with no control characters");
}

TEST(only_comments_may_make_a_line_long)
{
    char text[LOG_SIZE];
    snprintf(text, sizeof text, "[a]\nk = 1 ; %0500d\n", 0);
    assert_reads(text, "2 a.k=1");
    snprintf(text, sizeof text, "[a]\nk = %0500d\n", 0);
    assert_reads(text, "f:2: the line is too long; the limit is 197 bytes");
}

TEST(text_files_lose_their_mark_and_carriage_returns)
{
    write_file("typed", "\xef\xbb\xbfone\r\ntwo\rthree\n");
    Error error;
    char *text = file_read_text("typed", 18, &error);
    assert_string_equal(text, "one\ntwo\nthree\n");
    free(text);
    assert_null(file_read_text("typed", 17, &error));
    assert_contains(error.text, "typed: too large");
}

TEST(unreadable_files_say_why)
{
    output_of("printf 'a\\0b\\0' >wide; mkdir folder; ln -s nowhere dangling");
    const char *const cases[][2] = {{"wide", "UTF-16"},
                                    {"folder", "folder: Is a directory"},
                                    {"absent", "absent: No such file"},
                                    {"/dev/zero", "the limit is 64 KiB"}};
    for (int i = 0; i < 4; i++) {
        Error error;
        assert_null(file_read_text(cases[i][0], 65536, &error));
        assert_contains(error.text, cases[i][1]);
    }
    assert_true(file_is_missing("absent"));
    assert_false(file_is_missing("dangling"));
}

RUN_TESTS(cmocka_unit_test(ini_is_read_as_people_type_it),
          cmocka_unit_test(ini_takes_no_part_of_a_letter_for_a_space),
          cmocka_unit_test(ini_drops_nothing_in_silence),
          cmocka_unit_test(a_sentence_keeps_its_marks),
          cmocka_unit_test(quotes_keep_any_mark_and_an_apostrophe_hides_no_comment),
          cmocka_unit_test(only_comments_may_make_a_line_long),
          cmocka_unit_test(text_files_lose_their_mark_and_carriage_returns),
          cmocka_unit_test(unreadable_files_say_why))
