/* Loading the data files. */
#include "support/builtin.h"

#include <stdio.h>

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
    assert_string_equal(rat->tricks.at[0].ability->name, "summons");
    assert_int_equal(content->species[rat->tricks.at[0].summons].glyph, 'i');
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
        {RAT "summons = imp\ntrick = summons\n", ":5: unknown monster 'imp'"},
        {RAT "condition = slowed\n", ":5: 'condition' would do nothing"},
        {RAT "summons = rat\n", ":5: 'summons' would do nothing"},
        {RAT "trick = splits\nchance = 5\n", ":6: 'chance' would do nothing"},
        {RAT "power = 5\ntrick = steals\n", ":5: 'power' would do nothing"},
        {RAT "trick = shoots\nturns = 5\n", ":6: 'turns' would do nothing"},
        {RAT "trick = stab\n", ":5: unknown trick 'stab'; use one of none, pack"},
        {RAT "trick = holds, holds\n", ":5: trick names 'holds' twice"},
        {RAT "trick = holds, shoots, pulls\n", ":5: too many abilities; the limit is 2"},
        {RAT "trick = holds, shoots\npower = 1, 2\n",
         ":6: power needs one number, or one for each"},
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
        {GOLD "food = 5\n", ":3: 'food' would do nothing: it does not go with class = gold"},
        {"[rod]\nclass = wand\ndamage = 5\n", ":3: 'damage' would do nothing"},
        {"[rod]\nclass = wand\nreach = line\n", ":3: 'reach' would do nothing"},
        {"[rod]\nclass = wand\neffect = descend\n",
         ":3: effect = descend does not go with class = wand"},
        {"[note]\nclass = scroll\neffect = blink\n", ":3: effect = blink does not go with class"},
        {"[cap]\nclass = armour\naccuracy = 5\n", ":3: 'accuracy' would do nothing"},
        {"[cap]\nclass = armour\ncount = 2\n", ":3: 'count' would do nothing"},
        {"[cap]\nclass = armour\ntrait = stab\n",
         ":3: trait = stab does not go with class = armour"},
        {"[cap]\nclass = armour\neffect = heal\n",
         ":3: effect = heal does not go with class = armour"},
        {"[pie]\nclass = food\narmour = 5\n", ":3: 'armour' would do nothing"},
        {"[pie]\nclass = food\nevasion = 5\n", ":3: 'evasion' would do nothing"},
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
        {"[floor 1]\nlayouts = chain\nrooms = 30-40\n",
         ":3: chain at 60x20 did not meet this bound on rooms"},
        {"[floor 1]\nlayouts = hall, maze\nopen = 60-100\n",
         ":3: maze at 60x20 did not meet this bound on open"},
        {"[floor 1]\nkit = spoon\n", ":2: unknown item 'spoon'"},
        {"[floor 1]\nsure = bread+1\n", ":2: 'bread' cannot take '+'"},
        {"[floor 1]\nsure = gold\n", ":2: 'gold' cannot be listed here"},
    };
    assert_refusals(DATA_FLOORS, CASES, COUNT_OF(CASES));
}

TEST(bad_ground_names_file_and_line)
{
    static const Refusal CASES[] = {
        {"[moss]\ncolour = green\n", "mod/ground.ini:1: this section lacks the key 'glyph'"},
        {"[moss]\nglyph = !\n", ":2: glyph must be one ASCII character"},
        {"[moss]\nglyph = x\n[mud]\nglyph = x\n", ":4: glyph must be one ASCII character"},
        {"[moss]\nglyph = x\nblocks = smell\n", ":3: blocks takes walking, sight and missiles"},
        {"[moss]\nglyph = x\ntrodden = mud\n", ":3: trodden must be floor or a kind of ground"},
        {"[pit]\nglyph = x\nblocks = walking\n[plank]\nglyph = y\ntrodden = pit\n",
         ":6: trodden must be ground that can be stood on"},
        {"[moss]\nglyph = x\nswallows = yes\n", ":3: 'swallows' would do nothing"},
        {"[moss]\nglyph = x\neffect = map\n", ":3: unknown effect 'map'"},
        {"[moss]\nglyph = x\neffect = blast\n", ":1: 'effect = blast' needs the key 'damage'"},
    };
    assert_refusals(DATA_GROUND, CASES, COUNT_OF(CASES));
}

TEST(abilities_have_useful_defaults_and_two_share_a_list_of_numbers)
{
    Content *content = content_with_monsters(
        RAT "trick = smashes\n[boss]\nglyph = B\nhp = 9\ndamage = 1\ntrick = quakes, summons\n"
            "summons = rat\npower = 150, 2\nchance = 30\n");
    assert_int_equal(content->species[1].tricks.at[0].power, 200);
    const Talents *boss = &content->species[2].tricks;
    assert_true(boss->count == 2 && boss->at[0].power == 150 && boss->at[1].power == 2);
    assert_true(boss->at[0].chance == 30 && boss->at[1].chance == 30);
    free(content);

    char items[DATA_FILE_LIMIT];
    snprintf(items, sizeof items, "%s[balm]\nclass = potion\neffect = heal\n",
             data_text(&(DataTexts){0}, DATA_ITEMS));
    Error error;
    content = content_with(DATA_ITEMS, items, &error);
    assert_non_null(content);
    assert_int_equal(content->kinds[content_find_kind(content, "balm")].effect.power, 50);
    free(content);
}

/* The built-in floors are spared the digging that a mod's get. */
TEST(the_built_in_bounds_can_be_met)
{
    Error error;
    Content *content = content_with(DATA_FLOORS, data_text(&(DataTexts){0}, DATA_FLOORS), &error);
    if (content == NULL)
        fail_msg("%s", error.text);
    free(content);
}

RUN_TESTS(cmocka_unit_test(bad_ground_names_file_and_line),
          cmocka_unit_test(abilities_have_useful_defaults_and_two_share_a_list_of_numbers),
          cmocka_unit_test(the_built_in_bounds_can_be_met),
          cmocka_unit_test(a_monster_gets_its_keys_and_defaults),
          cmocka_unit_test(bad_monsters_name_file_and_line),
          cmocka_unit_test(one_monster_too_many_is_refused),
          cmocka_unit_test(bad_items_name_file_and_line),
          cmocka_unit_test(bad_floors_name_file_and_line))
