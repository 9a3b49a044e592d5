/* Loading the data files. */
#include "support/builtin.h"

#include <stdio.h>

#define RAT "[rat]\nglyph = r\nhp = 6\ndamage = 1-3\n"
#define GOLD "[gold]\nclass = gold\n"

typedef struct {
    const char *text, *error;
} Refusal;

static void assert_refusals(DataFile file, const Refusal *cases, int count)
{
    for (int i = 0; i < count; i++) {
        Error error;
        assert_null(content_with(file, cases[i].text, &error));
        assert_contains(error.text, cases[i].error);
    }
}

TEST(a_monster_gets_its_keys_and_defaults)
{
    Content *content = content_with_monsters(
        RAT "trick = Summons\nsummons = IMP\n[imp]\nglyph = i\nhp = 2\ndamage = 4\n");
    const Species *rat = &content->species[content_find_species(content, "RAT")];
    assert_string_equal(rat->name, "rat");
    assert_true(rat->hp == 6 && rat->damage.min == 1 && rat->damage.max == 3);
    assert_int_equal(rat->speed, 100);
    assert_int_equal(rat->trick, TRICK_SUMMONS);
    assert_int_equal(content->species[rat->summons].glyph, 'i');
    assert_int_equal(content_find_species(content, "jackal"), NO_SPECIES);
    free(content);
}

TEST(bad_monsters_name_file_and_line)
{
    static const Refusal CASES[] = {
        {"", "mod/monsters.ini:1: no monsters"},
        {"hp = 6\n", "mod/monsters.ini:1: 'hp' stands before the first [section]"},
        {RAT "hit = 1\n", ":5: unknown key 'hit'; the keys are name, "},
        {RAT "hp = 7\n", ":5: duplicate key 'hp'; it is also on line 3"},
        {RAT RAT, ":5: duplicate monster [rat]"},
        {RAT "speed = 0\n", ":5: speed must be a whole number from 1 to"},
        {RAT "floors = 5-21\n", ":5: floors must be N or MIN-MAX, from 1 to 20"},
        {RAT "colour = puce\n", ":5: unknown colour 'puce'; use one of white, "},
        {RAT "guardian = 2\n", ":5: guardian must be yes or no"},
        {RAT "name = the rat with a name that goes on and on and on and on\n",
         ":5: name is too long"},
        {RAT "summons = imp\nxp = 1\n", ":5: unknown monster 'imp'"},
        {RAT "trick = summons\n", ":1: 'trick = summons' needs the key 'summons'"},
        {"\n[bat]\nglyph = b\n" RAT, ":2: this section lacks the key 'hp'"},
        {"[bat]\nglyph = !\n", ":2: glyph must be one ASCII character"},
        {"[big bat]\nglyph = b\n", ":1: 'big bat' is not an id"},
        {RAT "guardian = yes\n[b]\nguardian = yes\nglyph = b\nhp = 1\ndamage = 1\n",
         ":7: [rat] is the guardian already"},
    };
    assert_refusals(DATA_MONSTERS, CASES, COUNT_OF(CASES));
}

TEST(one_monster_too_many_is_refused)
{
    char text[MAX_SPECIES * 64] = "";
    for (int i = 0; i < MAX_SPECIES; i++)
        snprintf(text + strlen(text), 64, "[m%d]\nglyph = m\nhp = 1\ndamage = 1\n", i);
    assert_refusals(DATA_MONSTERS, &(Refusal){text, "too many monsters"}, 1);
}

TEST(bad_items_name_file_and_line)
{
    static const Refusal CASES[] = {
        {GOLD, "mod/items.ini:1: the file needs one item with class = gold and one with"},
        {GOLD GOLD, ":3: duplicate item [gold]"},
        {GOLD "[coin]\nclass = gold\n", ":3: too many of class gold"},
        {GOLD "food = 5\n", ":3: this food does not go with class = gold"},
        {"[club]\nclass = weapon\n", ":1: 'club' needs the key 'damage'"},
        {GOLD "[cup]\nclass = prize\n", "built-in floors.ini:"},
    };
    assert_refusals(DATA_ITEMS, CASES, COUNT_OF(CASES));
}

TEST(bad_floors_name_file_and_line)
{
    static const Refusal CASES[] = {
        {"[floor 1]\nlayouts = chain\n", "mod/floors.ini:1: the file lacks a [hero] section"},
        {"[floor 21]\nlayouts = chain\n", ":1: unknown section [floor 21]"},
        {"[floor 1]\nlayouts = chain\n[floor 01]\ndark = 1\n", ":3: duplicate section"},
        {"[floor 1]\nlayouts = chain, moat\n", ":2: unknown layout 'moat'"},
        {"[floor 1]\nsize = 13x20\nlayouts = chain\n", ":2: size 13x20 is too small for chain"},
        {"[floor 1]\nsize = 201x20\n", ":2: size must be WIDTHxHEIGHT, up to 200x60"},
        {"[floor 1]\nkit = spoon\n", ":2: unknown item 'spoon'"},
        {"[floor 1]\nsure = bread+1\n", ":2: 'bread' cannot take '+'"},
        {"[floor 1]\nsure = gold\n", ":2: 'gold' cannot be listed here"},
    };
    assert_refusals(DATA_FLOORS, CASES, COUNT_OF(CASES));
}

RUN_TESTS(cmocka_unit_test(a_monster_gets_its_keys_and_defaults),
          cmocka_unit_test(bad_monsters_name_file_and_line),
          cmocka_unit_test(one_monster_too_many_is_refused),
          cmocka_unit_test(bad_items_name_file_and_line),
          cmocka_unit_test(bad_floors_name_file_and_line))
