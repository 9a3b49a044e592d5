/* NAME.patch.ini */
#include "support/builtin.h"
#include "support/die.h"
#include "support/runs.h"

static Error error;
static Content *content;

static const char MONSTERS[] =
    "[imp]\nglyph = i\nhp = 5\ndamage = 1-2\n"
    "trick = inflicts\ncondition = slowed\nchance = 37\nturns = 9\n"
    "[bowman]\nglyph = b\nhp = 5\ndamage = 1\ntrick = shoots\npower = 11\n";

static const char ITEMS[] =
    "[oldpike]\nclass = weapon\ndamage = 4-7\naccuracy = 5\ntrait = pierce\n";

static bool patch(DataFile file, const char *text)
{
    DataTexts data = {0};
    data.texts[DATA_MONSTERS] = file == DATA_MONSTERS ? strdup(MONSTERS) : NULL;
    if (file == DATA_ITEMS) {
        /* The built-in floors name built-in items. */
        const char *items = data_text(&data, DATA_ITEMS);
        data.texts[file] = allocate(strlen(items) + sizeof ITEMS, 1);
        stpcpy(stpcpy(data.texts[file], items), ITEMS);
    }
    data.patches[file] = strdup(text);
    free(content);
    content = content_load(&data, ABILITIES, "mod", &error);
    data_free(&data);
    return content != NULL;
}

static const Species *patched_monster(const char *id, const char *text)
{
    static Species species;
    if (patch(DATA_MONSTERS, text))
        species = content->species[content_find_species(content, id)];
    else
        fail_msg("%s", error.text);
    return &species;
}

TEST(a_known_section_changes_only_its_keys_and_a_new_one_adds_a_record)
{
    const Species *imp =
        patched_monster("imp", "[eel]\nglyph = e\nhp = 2\ndamage = 1\n[IMP]\nhp = 50\n");
    assert_int_equal(imp->hp, 50);
    assert_int_equal(imp->damage.max, 2);
    assert_int_equal(imp->tricks.at[0].chance, 37);
    assert_int_equal(content_find_species(content, "imp"), 1);
    assert_int_equal(content_find_species(content, "eel"), 3);
}

TEST(numbers_stay_with_the_ability_that_had_them)
{
    const Talent *tricks = patched_monster("bowman", "[bowman]\ntrick = pulls\n")->tricks.at;
    assert_int_equal(tricks[0].power, tricks[0].ability->power);
    tricks = patched_monster("bowman", "[bowman]\ntrick = pulls, shoots\n")->tricks.at;
    assert_int_equal(tricks[0].power, tricks[0].ability->power);
    assert_int_equal(tricks[1].power, 11);
    tricks = patched_monster("imp", "[imp]\ntrick = shoots, inflicts\nturns = 2\n")->tricks.at;
    assert_int_equal(tricks[1].condition, CONDITION_SLOWED);
    assert_int_equal(tricks[1].chance, 37);
    assert_int_equal(tricks[1].turns, 2);
    assert_int_equal(patched_monster("imp", "[imp]\ntrick = none\n")->tricks.count, 0);
}

TEST(a_new_class_sheds_what_it_cannot_use)
{
    if (!patch(DATA_ITEMS, "[oldpike]\nclass = food\nfood = 10\n"))
        fail_msg("%s", error.text);
    const ItemKind *pike = &content->kinds[content_find_kind(content, "oldpike")];
    assert_int_equal(pike->damage.max, 0);
    assert_int_equal(pike->accuracy, 0);
    assert_int_equal(pike->traits.count, 0);
    assert_null(pike->effect.ability);
    assert_true(patch(DATA_ITEMS, "[oldpike]\nclass = potion\neffect = heal\n"));
}

TEST(a_floor_is_known_by_its_number)
{
    assert_true(patch(DATA_FLOORS, "[Floor 01]\ndark = 77\n"));
    assert_int_equal(content->plans[1].dark, 77);
}

TEST(an_error_names_the_patch_and_its_line)
{
    static const struct {
        DataFile file;
        const char *text, *message;
    } CASES[] = {
        {DATA_MONSTERS, "[imp]\n\nhp = 0\n", "monsters.patch.ini:3: hp must be"},
        {DATA_MONSTERS, "[imp]\nhp = 1\nhp = 2\n",
         "patch.ini:3: duplicate key 'hp'; it is also on line 2"},
        {DATA_MONSTERS, "[imp]\nhp = 1\n[Imp]\nxp = 2\n", "patch.ini:3: duplicate monster"},
        {DATA_MONSTERS, "\n[ipm]\nhp = 1\n", "patch.ini:2: this section lacks the key 'glyph'"},
        {DATA_MONSTERS, "[imp]\ntrick = none\nturns = 2\n",
         "patch.ini:3: 'turns' would do nothing"},
        {DATA_MONSTERS, "[imp]\ntrick = summons\nsummons = elf\n", "patch.ini:3: unknown monster"},
        {DATA_MONSTERS, "hp = 1\n", "patch.ini:1: 'hp' stands before"},
        {DATA_ITEMS, "[oldpike]\neffect = heal\n", "items.patch.ini:2: effect = heal does not go"},
        {DATA_FLOORS, "[floor 1]\ndark = 1\n[floor 01]\ngold = 1\n",
         "patch.ini:3: duplicate section"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(patch(CASES[i].file, CASES[i].text));
        assert_contains(error.text, CASES[i].message);
    }
}

TEST(every_file_is_a_patch_of_itself_that_changes_nothing)
{
    Content *plain = content_with_monsters(NULL);
    for (DataFile file = 0; file < DATA_FILE_COUNT; file++) {
        DataTexts data = {0};
        data.patches[file] = strdup(data_text(&data, file));
        Content *same = content_load(&data, ABILITIES, "mod", &error);
        if (same == NULL)
            die("%s", error.text);
        assert_int_equal(same->species_end, plain->species_end);
        assert_memory_equal(same->plans, plain->plans, sizeof plain->plans);
        assert_int_equal(same->kind_end, plain->kind_end);
        assert_int_equal(same->ground_end, plain->ground_end);
        free(same);
        data_free(&data);
    }
    free(plain);
}

TEST(an_error_spells_a_file_as_the_disk_does)
{
    scratch_enter();
    output_of("mkdir mod");
    write_file("mod/Monsters.Patch.INI", "[rat]\nhp = 0\n");
    assert_refused(shell("stairwell map --data mod"), 1, "mod/Monsters.Patch.INI:2: ");
    write_file("mod/MONSTERS.ini", "[eel]\n\nhp = 0\n");
    assert_refused(shell("stairwell map --data mod"), 1, "mod/MONSTERS.ini:3: ");
}

TEST(a_patched_run_is_custom_and_needs_its_folder_no_more)
{
    scratch_enter();
    output_of("mkdir mod");
    write_file("mod/monsters.patch.ini", "[rat]\nhp = 77\n");
    Choice choice = choice_of("1", 1, "mod", NULL);
    Run *run = run_start(&choice, RUN_REAL);
    play_turns(run, 2);
    assert_int_equal(run->recording.kind, RUN_CUSTOM);
    const Path path = run->journal.path;
    run_close(run);

    Recording recording;
    for (int changed = 0; changed < 2; changed++) {
        assert_true(run_file_read(path.at, "mod", &recording, &error));
        assert_int_equal(recording.other_data, changed);
        recording_free(&recording);
        write_file("mod/monsters.patch.ini", "[rat]\nhp = 78\n");
    }
    run = resume_run(path.at);
    const Content *stored = run->recording.choice.content;
    assert_int_equal(stored->species[content_find_species(stored, "rat")].hp, 77);
    run_close(run);
}

RUN_TESTS(cmocka_unit_test(a_known_section_changes_only_its_keys_and_a_new_one_adds_a_record),
          cmocka_unit_test(numbers_stay_with_the_ability_that_had_them),
          cmocka_unit_test(a_new_class_sheds_what_it_cannot_use),
          cmocka_unit_test(a_floor_is_known_by_its_number),
          cmocka_unit_test(an_error_names_the_patch_and_its_line),
          cmocka_unit_test(every_file_is_a_patch_of_itself_that_changes_nothing),
          cmocka_unit_test(an_error_spells_a_file_as_the_disk_does),
          cmocka_unit_test(a_patched_run_is_custom_and_needs_its_folder_no_more))
