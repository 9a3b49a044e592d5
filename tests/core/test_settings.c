/* config.ini means what it says, or gets a message with file, line and cause. */
#include "base/rng.h"
#include "settings/settings.h"
#include "support/program.h"
#include "support/runs.h"
#include "support/soak.h"

static Settings parsed(const char *text)
{
    Settings settings;
    Error error;
    if (!settings_parse("config.ini", text, &settings, &error))
        fail_msg("%s\nin:\n%s", error.text, text);
    return settings;
}

static void assert_same_settings(const Settings *a, const Settings *b)
{
    assert_true(a->theme == b->theme && a->preset == b->preset && a->unicode == b->unicode &&
                a->mouse == b->mouse && a->animation == b->animation &&
                a->describe == b->describe && a->hints == b->hints);
    assert_memory_equal(a->keys, b->keys, sizeof a->keys);
    assert_memory_equal(a->actions, b->actions, sizeof a->actions);
}

TEST(the_defaults_are_those_of_the_manual)
{
    const Settings settings = settings_default();
    assert_true(settings.theme == THEME_DARK && !settings.unicode && settings.mouse &&
                settings.animation && !settings.describe && settings.hints);
    const char *keys = ".zo\t>xvitsgam?RQ";
    for (int action = ACTION_WAIT; action < ACTION_COUNT; action++)
        assert_int_equal(settings_action(&settings, keys[action - ACTION_WAIT]), action);
    assert_int_equal(settings_action(&settings, 'y'), ACTION_TO_MOVE(NORTH_WEST));
    assert_int_equal(settings_action(&settings, 'N'), ACTION_TO_RUN(SOUTH_EAST));
}

TEST(in_every_preset_each_action_has_a_key_and_the_arrows_move)
{
    static const char *const FILES[] = {"[keys]\npreset = vi", "[keys]\npreset = wasd",
                                        "[keys]\npreset = arrows"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const Settings settings = parsed(FILES[i]);
        for (int action = 0; action < ACTION_COUNT; action++) {
            const Key key = settings_key(&settings, (Action)action);
            assert_int_not_equal(key, K_NONE);
            assert_int_equal(settings_action(&settings, key), action);
        }
        assert_int_equal(settings_action(&settings, K_LEFT), ACTION_TO_MOVE(WEST));
        assert_int_equal(settings_action(&settings, 'h') == ACTION_NONE, i != PRESET_VI);
    }
}

TEST(a_line_replaces_the_presets_keys_wherever_the_preset_stands)
{
    const Settings settings = parsed("[keys]\nnorth = p 8\nlook = 5\nrest = none\npreset = wasd");
    assert_int_equal(settings_action(&settings, 'p'), ACTION_TO_MOVE(NORTH));
    assert_int_equal(settings_action(&settings, 'P'), ACTION_TO_RUN(NORTH));
    assert_int_equal(settings_action(&settings, 'w'), ACTION_NONE);
    assert_int_equal(settings_action(&settings, 'a'), ACTION_TO_MOVE(WEST));
    assert_int_equal(settings_action(&settings, '5'), ACTION_LOOK);
    assert_int_equal(settings_key(&settings, ACTION_REST), K_NONE);
}

TEST(lists_of_keys_mean_what_they_seem_to)
{
    static const struct {
        const char *value;
        KeyList keys;
    } CASES[] = {{"a A", {{'a', 'A'}, 2}},
                 {"a,A , space", {{'a', 'A', ' '}, 3}},
                 {",", {{','}, 1}},
                 {"\",\"", {{','}, 1}},
                 {"\",\" a", {{',', 'a'}, 2}},
                 {"a, ','", {{'a', ','}, 2}},
                 {"a \" \"", {{'a', ' '}, 2}},
                 {"\"a\", \"Delete\"", {{'a', K_DELETE}, 2}},
                 {"\"a s\"", {{'a', 's'}, 2}},
                 {"\"#\" \";\" ; both", {{'#', ';'}, 2}},
                 {"'\"' \"'\"", {{'"', '\''}, 2}},
                 {"'", {{'\''}, 1}},
                 {"=", {{'='}, 1}},
                 {"ctrl-p F12 shift-pgup", {{16, K_F1 + 11, K_SHIFT_UP + NORTH_EAST}, 3}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[64];
        snprintf(text, sizeof text, "[keys]\nlook = %s\n", CASES[i].value);
        const Settings settings = parsed(text);
        if (memcmp(&settings.keys[ACTION_LOOK], &CASES[i].keys, sizeof(KeyList)) != 0)
            fail_msg("misread: %s", text);
    }
}

TEST(a_mistake_gets_file_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"theme = dark", ":1: 'theme' needs a [display] or [keys]"},
        {"\n[screen]\ntheme = dark", ":2: unknown section [screen]"},
        {"[display]\ntheme = pink", ":2: unknown theme 'pink'; use one of dark, light"},
        {"[display]\nmouse = maybe", ":2: mouse must be yes or no"},
        {"[display]\nmice = no", ":2: unknown key 'mice'"},
        {"[display]\nmouse", ":2: expected [section] or key = value"},
        {"[display]\nmouse = no\nMouse = yes", ":3: duplicate key 'mouse'; it is also on line 2"},
        {"[keys]\npreset = emacs", ":2: unknown preset 'emacs'"},
        {"[keys]\nlook =", ":2: 'look' has no value"},
        {"[keys]\nlook = ;", ":2: is the last ';' a comment?"},
        {"[keys]\nlook = a #", ":2: is the last '#' a comment?"},
        {"[keys]\nlook = a,", ":2: 'a,' has a stray comma"},
        {"[keys]\nlook = é", ":2: 'é' is not a key"},
        {"[keys]\nlook = Ctrl-H", ":2: 'Ctrl-H' is not a key"},
        {"[keys]\nlook = a none", ":2: 'none' is not a key"},
        {"[keys]\nlook = Esc", ":2: Esc cannot be bound"},
        {"[keys]\nlook = Ctrl-C", ":2: Ctrl-C cannot be bound"},
        {"[keys]\nlook = Ctrl-\\", ":2: Ctrl-\\ cannot be bound"},
        {"[keys]\nlook = 1 2 3 4 5 6 7", ":2: an action can have at most 6 keys"},
        {"[keys]\nlook = a\n\npack = a", ":4: 'a' is the key of both look and pack"},
        {"[keys]\nlook = h", ":2: 'h' is the key of both west and look; give west another"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings;
        Error error;
        assert_false(settings_parse("config.ini", CASES[i][0], &settings, &error));
        assert_ptr_equal(strstr(error.text, "config.ini:"), error.text);
        assert_contains(error.text, CASES[i][1]);
    }
}

static const char CLEAN[] = "[display]\ntheme = colour-blind\nunicode = yes\nmouse = no\n"
                            "[keys]\npreset = wasd\nexplore = Space F\nlook = semicolon\n";

static Settings loaded(const char *text)
{
    const Path path = config_path();
    Settings settings;
    Error error;
    make_folders_for(path.at);
    write_file(path.at, text);
    if (!settings_load(&settings, &error))
        fail_msg("%s", error.text);
    return settings;
}

TEST(a_file_as_people_save_it_means_what_a_clean_one_does)
{
    scratch_enter();
    const Settings clean = parsed(CLEAN);
    const Settings saved = loaded("\xef\xbb\xbf# mine\r\n[ Display ]  ; looks\r\n"
                                  "  THEME=\"Color-Blind\"\r\n\tunicode : On # nicer\r\n\r\n"
                                  "    Mouse\t=\tFALSE \r\n[KEYS]\r\n preset = 'WASD'\r\n"
                                  " explore = SPACE, F ; thumb\r\n look = \";\"");
    assert_same_settings(&saved, &clean);
}

TEST(what_config_prints_reads_back_as_the_same_settings)
{
    scratch_enter();
    const Settings defaults = settings_default();
    const Settings printed_defaults = loaded(output_of("stairwell config"));
    assert_same_settings(&printed_defaults, &defaults);
    const Settings mine = loaded(CLEAN);
    const Settings printed = loaded(output_of("stairwell config"));
    assert_same_settings(&printed, &mine);
}

static Settings written_and_read(const Settings *settings)
{
    static char text[SETTINGS_FILE_LIMIT];
    FILE *file = fmemopen(text, sizeof text, "w");
    settings_write(settings, file);
    assert_int_equal(fclose(file), 0);
    return parsed(text);
}

static bool can_be_bound(Key key)
{
    return key != K_ESCAPE && (key > ' ' || strchr("\003\b\n\f\032\034", key) == NULL);
}

TEST(any_keys_are_written_so_that_they_read_back)
{
    int keys[K_LIMIT];
    int count = 0;
    for (Key key = K_NONE + 1; key < K_LIMIT; key++)
        if (can_be_bound(key))
            keys[count++] = key;
    Rng rng = {1};
    for (int round = 0; round < soak(100); round++) {
        Settings settings = settings_default();
        const int *next = keys;
        rng_shuffle(&rng, keys, count);
        for (KeyList *list = settings.keys; list < settings.keys + ACTION_COUNT; list++) {
            *list = (KeyList){.count = rng_below(&rng, 5)};
            for (int i = 0; i < list->count; i++)
                list->at[i] = *next++;
        }
        const Settings again = written_and_read(&settings);
        assert_memory_equal(again.keys, settings.keys, sizeof again.keys);
    }
}

#define KEYS_FILE "\"$SOURCE/tests/fixtures/0.1.0/keys-%s.ini\""

/* 0.1.0 printed these files. In each, explore has the key that is now the shove's. */
TEST(an_older_file_keeps_its_keys_and_the_shove_takes_a_free_one)
{
    static const struct {
        const char *preset;
        Key usual, free;
    } CASES[] = {{"vi", 's', 'f'}, {"wasd", 'f', 'p'}, {"arrows", 's', 'f'}};
    scratch_enter();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings = parsed(output_of("cat " KEYS_FILE, CASES[i].preset));
        assert_int_equal(settings_action(&settings, CASES[i].usual), ACTION_EXPLORE);
        assert_int_equal(settings_key(&settings, ACTION_SHOVE), CASES[i].free);
        assert_int_equal(settings_action(&settings, CASES[i].free), ACTION_SHOVE);
        settings = parsed(output_of("grep -v ^explore " KEYS_FILE, CASES[i].preset));
        assert_int_equal(settings_action(&settings, CASES[i].usual), ACTION_SHOVE);
    }
}

TEST(a_file_that_binds_the_hints_key_keeps_it)
{
    const Settings settings = parsed("[keys]\nexplore = a\n");
    assert_int_equal(settings_action(&settings, 'a'), ACTION_EXPLORE);
    assert_int_equal(settings_action(&settings, 'f'), ACTION_HINT);
}

RUN_TESTS(cmocka_unit_test(a_file_that_binds_the_hints_key_keeps_it),
          cmocka_unit_test(an_older_file_keeps_its_keys_and_the_shove_takes_a_free_one),
          cmocka_unit_test(the_defaults_are_those_of_the_manual),
          cmocka_unit_test(in_every_preset_each_action_has_a_key_and_the_arrows_move),
          cmocka_unit_test(a_line_replaces_the_presets_keys_wherever_the_preset_stands),
          cmocka_unit_test(lists_of_keys_mean_what_they_seem_to),
          cmocka_unit_test(a_mistake_gets_file_line_and_cause),
          cmocka_unit_test(a_file_as_people_save_it_means_what_a_clean_one_does),
          cmocka_unit_test(what_config_prints_reads_back_as_the_same_settings),
          cmocka_unit_test(any_keys_are_written_so_that_they_read_back))
