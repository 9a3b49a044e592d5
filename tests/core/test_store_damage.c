/* Files that are cut, changed or forged. SOAK in the environment tries every byte. */
#include "base/rng.h"
#include "support/runs.h"
#include "view/describe.h"

#include <stdio.h>
#include <unistd.h>

enum { TURNS = 12 };

/* A short real run on the shelf, and its state at each turn. */
static Path path;
static FileBytes file;
static Game states[TURNS + 1];
static Error error;

static void set_up(void)
{
    scratch_enter();
    Run *run = start_run("3", RUN_REAL);
    states[0] = run->game;
    for (int turn = 1; turn <= TURNS; turn++) {
        play_turns(run, 1);
        states[turn] = run->game;
    }
    path = run->journal.path;
    run_close(run);
    free(file.bytes);
    file = bytes_of(path.at);
}

static Run *try_resume(const char *name, Flaw *flaw)
{
    error.text[0] = '\0';
    Run *run = run_resume(name, NULL, flaw, &error);
    assert_true(run != NULL || (error.text[0] != '\0' && text_is_plain(error.text)));
    return run;
}

static Run *resume_latest(void)
{
    Error skipped;
    Run *run = run_resume_latest(NULL, &skipped, &error);
    assert_string_equal(error.text, "");
    assert_string_equal(skipped.text, "");
    if (run != NULL)
        run_activate(run);
    return run;
}

/* The line of the file, from 1, that this byte is in. */
static int line_of(size_t place)
{
    int line = 1;
    for (size_t i = 0; i < place; i++)
        line += file.bytes[i] == '\n';
    return line;
}

/* The ends of lines are where a mistake would be, so the sample has all of those. */
static bool is_sampled(size_t place)
{
    return is_soaking() || place % 23 == 0 || place + 2 >= file.length ||
           memchr(file.bytes + place - 1, '\n', 3) != NULL;
}

TEST(a_file_cut_at_any_byte_opens_at_its_last_whole_turn)
{
    set_up();
    for (size_t length = 0; length <= file.length; length++) {
        if (!is_sampled(length))
            continue;
        write_bytes(path.at, file.bytes, length);
        const int turn = line_of(length) - 3 + (file.bytes[length] == '\n');
        Flaw flaw = FLAW_NONE;
        Run *run = try_resume(path.at, &flaw);
        assert_int_equal(flaw, turn < 0 ? FLAW_EMPTY : FLAW_NONE);
        if (turn < 0) {
            assert_null(resume_latest());
            continue;
        }
        assert_same_game(&run->game, &states[turn]);
        assert_int_equal(run_play(run, (Command){.kind = COMMAND_WAIT}), ACCEPTED);
        run_close(run);
        run = try_resume(path.at, &flaw);
        assert_int_equal(flaw, FLAW_NONE);
        assert_int_equal(run->game.turn, turn + 1);
        assert_file_is(path.at, run->recording.bytes, run->recording.length);
        run_close(run);
    }
}

static void try_changed_byte(size_t place, char byte)
{
    const char good = file.bytes[place];
    if (byte == good)
        return;
    file.bytes[place] = byte;
    write_bytes(path.at, file.bytes, file.length);
    Flaw flaw = FLAW_NONE;
    Run *run = try_resume(path.at, &flaw);
    RunSummary summary;
    assert_int_equal(run_summarise_whole(path.at, &summary, &error), run != NULL);
    const int line = line_of(place);

    if (run == NULL) {
        assert_true(line <= 2);
    } else if (flaw == FLAW_NONE) {
        assert_same_game(&run->game, &states[TURNS]);
    } else {
        assert_same_game(&run->game, &states[line - 3]);
        /* A line end in place of the first byte moves the rest down a line. */
        const int named = line + (byte == '\n' && file.bytes[place - 1] == '\n');
        assert_contains(last_message(run),
                        text_fill("damaged at line {n},", (Blanks){.n = named}).at);
        assert_int_equal(run_play(run, (Command){.kind = COMMAND_WAIT}), ACCEPTED);
        assert_contains(run->journal.path.at, MENDED_SUFFIX);
        assert_int_equal(unlink(run->journal.path.at), 0);
    }
    run_close(run);
    assert_file_is(path.at, file.bytes, file.length);
    file.bytes[place] = good;
}

TEST(a_changed_byte_gives_a_message_or_no_difference)
{
    set_up();
    for (size_t place = 0; place < file.length; place++) {
        const char bytes[] = {
            (char)(file.bytes[place] ^ 1), '\n', '\r', '\0', ' ', '9', '\033', '\xff'};
        for (int i = 0; i < COUNT_OF(bytes) && is_sampled(place); i++)
            if (is_soaking() || file.bytes[place] == '\n' || i == (int)(place % sizeof bytes))
                try_changed_byte(place, bytes[i]);
    }
}

TEST(a_lost_repeated_or_moved_line_is_damage)
{
    set_up();
    const char *const edits[] = {"6d", "5p", "6{h;d;};7G"};
    write_bytes("good", file.bytes, file.length);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        output_of("sed '%s' good >bad", edits[i]);
        Recording recording;
        assert_true(run_file_read("bad", NULL, &recording, &error));
        assert_int_equal(recording.flaw, FLAW_DAMAGED);
        assert_int_equal(recording.damaged_line, 6);
        recording_free(&recording);
    }
}

static void damage_line(const char *name, int line)
{
    output_of("sed '%ds/turn/tern/' '%s' >edited && cat edited >'%s'", line, name, name);
}

TEST(a_damaged_run_goes_on_once_and_stays_real)
{
    set_up();
    damage_line(path.at, 8);
    Run *run = resume_latest();
    assert_int_equal(run->game.turn, 5);
    assert_int_equal(run->recording.kind, RUN_REAL);
    play_turns(run, 10);
    const Path mended = run->journal.path;
    run_close(run);

    /* By its old name, and after more damage, it is still the one run. */
    run = resume_run(path.at);
    assert_string_equal(run->journal.path.at, mended.at);
    run_close(run);
    damage_line(mended.at, 12);
    run_close(resume_latest());
    run = resume_run(path.at);
    assert_int_equal(run->game.turn, 9);
    give_up(run);
    run_close(run);

    assert_null(resume_latest());
    Path latest;
    assert_false(shelf_resolve(NULL, SHELF_PRACTICE, &latest, &error));
    Flaw flaw = FLAW_NONE;
    assert_null(try_resume(path.at, &flaw));
    assert_contains(error.text, "this run is over");
}

TEST(a_new_file_with_no_turn_in_it_does_not_hide_the_damaged_one)
{
    set_up();
    damage_line(path.at, 8);
    Run *run = resume_latest();
    const Path mended = run->journal.path;
    run_close(run);
    assert_int_equal(truncate(mended.at, 200), 0);
    run = resume_latest();
    assert_int_equal(run->game.turn, 5);
    play_turns(run, 1);
    run_close(run);
    run = resume_run(path.at);
    assert_int_equal(run->game.turn, 6);
    run_close(run);
}

TEST(a_damaged_copy_is_practice_and_does_not_hide_the_run_on_the_shelf)
{
    set_up();
    const Text copy = text_fill("{text}.jsonl", (Blanks){.text = run_id_of(path.at).at});
    write_bytes(copy.at, file.bytes, file.length);
    damage_line(copy.at, 8);
    Run *run = resume_run(copy.at);
    assert_int_equal(run->recording.kind, RUN_PRACTICE);
    play_turns(run, 1);
    run_close(run);
    run = resume_latest();
    assert_same_game(&run->game, &states[TURNS]);
    run_close(run);
}

TEST(a_file_that_cannot_be_opened_is_named_and_passed_over)
{
    set_up();
    const Path junk = shelf_path(SHELF_REAL, "junk");
    write_bytes(junk.at, "hello\n", strlen("hello\n"));
    output_of("echo '{\"id\":\"junk\"}' >>data/stairwell/played.jsonl");
    Error skipped;
    Run *run = run_resume_latest(NULL, &skipped, &error);
    assert_same_game(&run->game, &states[TURNS]);
    assert_contains(skipped.text, "junk.jsonl: it is not a run file");
    run_close(run);
}

TEST(only_the_start_of_a_line_or_zeroes_pass_for_a_torn_end)
{
    set_up();
    write_bytes("good", file.bytes, file.length);
    const struct {
        const char *command;
        Flaw flaw;
    } cases[] = {{"cat good; head -c 4096 /dev/zero", FLAW_NONE},
                 {"cat good; printf 'a note'", FLAW_DAMAGED},
                 {"printf 'a note'", FLAW_UNREADABLE},
                 {"tr '\\n' '\\r' <good", FLAW_UNREADABLE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        output_of("(%s) >other", cases[i].command);
        Flaw flaw = FLAW_NEWER;
        run_close(try_resume("other", &flaw));
        assert_int_equal(flaw, cases[i].flaw);
    }
}

TEST(crlf_a_byte_order_mark_and_empty_lines_make_no_difference)
{
    set_up();
    const char *const edits[] = {"sed 's/$/\r/'",
                                 "(printf '\\357\\273\\277'; cat)",
                                 "(echo; sed G)",
                                 "awk '{printf \"%s%s\\r\", end, $0; end = \"\\n\"}'",
                                 "awk '{printf \"%s%s\", end, $0; end = \"\\r\\n\"}'",
                                 "sed 's/$/ \t/'"};
    write_bytes("good", file.bytes, file.length);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        output_of("cat good | %s >'%s'", edits[i], path.at);
        for (int more = 0; more < 2; more++) {
            RunSummary summary;
            assert_true(run_summarise(path.at, &summary, &error));
            assert_int_equal(summary.turn, TURNS + more);
            Flaw flaw = FLAW_DAMAGED;
            Run *run = try_resume(path.at, &flaw);
            assert_int_equal(flaw, FLAW_NONE);
            assert_int_equal(run->game.turn, TURNS + more);
            if (more == 0)
                assert_same_game(&run->game, &states[TURNS]);
            play_turns(run, 1);
            run_close(run);
        }
    }
}

TEST(a_newer_format_is_refused_and_left_untouched)
{
    set_up();
    static const char NEWER[] = "{\"format\":3,\"sum\":\"made in another way\"}\n{\"torn";
    write_file(path.at, NEWER);
    Flaw flaw = FLAW_NONE;
    assert_null(try_resume(path.at, &flaw));
    assert_int_equal(flaw, FLAW_NEWER);
    Error skipped;
    assert_null(run_resume_latest(NULL, &skipped, &error));
    assert_contains(error.text, "its format 3 is newer than this version's 2; upgrade");
    assert_file_is(path.at, NEWER, strlen(NEWER));
}

TEST(a_file_or_a_line_past_the_limit_is_refused)
{
    set_up();
    Flaw flaw = FLAW_NONE;
    assert_int_equal(truncate(path.at, RUN_FILE_LIMIT + 1), 0);
    assert_null(try_resume(path.at, &flaw));
    assert_contains(error.text, "too large; the limit is 131072 KiB");
    assert_int_equal(truncate(path.at, (off_t)file.length + RUN_LINE_LIMIT + 1), 0);
    assert_null(try_resume(path.at, &flaw));
    assert_contains(error.text, "line 15 is too long; the limit is 8192 KiB");
}

TEST(only_a_plain_file_can_be_resumed)
{
    set_up();
    output_of("mkfifo pipe");
    Flaw flaw = FLAW_NONE;
    assert_null(try_resume("pipe", &flaw));
    assert_contains(error.text, "pipe is not a file");
    assert_null(try_resume("data", &flaw));
    assert_contains(error.text, "data is not a file");
}

/* Adds a member to the end of the last turn's state. */
static void forge_last_state(const char *member)
{
    forge("forged", file.bytes, file.bytes + file.length - strlen("}}\n"), 0, member);
}

static void assert_forgery_refused(const char *why)
{
    Flaw flaw = FLAW_NONE;
    assert_null(try_resume("forged", &flaw));
    assert_contains(error.text, why);
}

TEST(values_that_no_game_has_are_refused_whatever_the_sums_say)
{
    set_up();
    forge_last_state(",\"locked\":true");
    Run *run = resume_run("forged");
    assert_true(run->game.locked);
    run_close(run);

    static const struct {
        const char *from, *to, *why;
    } CASES[] = {
        {"\"format\":2", "\"format\":0", "not a run file"},
        {"\"format\":2", "\"format\":\"1\"", "not a run file"},
        {"\"seed\":\"3\"", "\"seed\":\"\\u001b[2J\"", "no control characters"},
        {"\"seed\":\"3\"", "\"seed\":3", "lacks a seed"},
        {"\"kind\":\"real\"", "\"kind\":\"unreal\"", "known kind"},
        {"\"floor\":1", "\"floor\":4294967297", "first floor"},
        {"\"options\":{}", "\"options\":{\"size\":\"2000x2000\"}", "up to 200x60"},
        {"\"options\":{}", "\"options\":{\"\\u0007\":\"1\"}", "unknown floor option '?'"},
        {"\"data\":{}", "\"data\":{\"items.ini\":\"[\\u001b]\\nx=1\"}", "its data/items.ini:"},
        {"\"data\":{}", "\"data\":{},\"drawing\":\"@\\u001b>\"", "its drawing:"},
        {"\"data\":{}", "\"data\":{},\"drawing\":7", "is not text"},
        {"\"whole\":\"arrival\",", "", "whole state"},
        {"\"kind\":\"arrives\"", "\"kind\":\"\\u009b\"", "kind: the value is out of range"},
        {"\"level\":1", "\"level\":51", "hero: level: the value is out of range"},
        {"\"level\":1", "\"level\":1.0", "hero: level: the value is out of range"},
        {"\"level\":1", "\"level\":1,\"level\":2", "whole state"},
        {"\"level\":1", "\"level\":1,\"wings\":2", "unknown field 'wings'"},
        {"\"pack\":{\"0\"", "\"pack\":{\"12\"", "there is no '12'"},
        {"\"pack\":{\"0\"", "\"pack\":{\"-1\"", "there is no '-1'"},
        {"\"species\":\"", "\"species\":\"\\u001b", "the data in use has no '?"},
        {"\"look\":", "\"look\":21", "look: the value is out of range"},
        {"\"creatures\":{\"count\":", "\"creatures\":{\"count\":257", "count is out of range"},
        {"\"max_hp\":", "\"max_hp\":1,\"summoned\":", "impossible health"},
        {"\"open\":[", "\"open\":[0,1,", "the border is open"},
        {"\"open\":[", "\"open\":[11999,2,", "open: the value is out of range"},
        {"\"open\":[", "\"open\":[11999,-2,", "open: the value is out of range"},
        {"\"turn\":7,", "\"turn\":8,", "line 9: it is not the next turn"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        forge("forged", file.bytes, strstr(file.bytes, CASES[i].from), strlen(CASES[i].from),
              CASES[i].to);
        assert_forgery_refused(CASES[i].why);
    }
    forge_last_state(",\"size\":{\"width\":3}");
    assert_forgery_refused("line 14: the border is open");
    forge_last_state(",\"ending\":\"died\"");
    assert_forgery_refused("line 14: the hero is missing, or the ending");
}

/* Does with a state all that the game would. */
static void use(const Recording *recording, const Game *state, Rng *rng)
{
    static View view;
    static Game game;
    const Dungeon dungeon = choice_dungeon(&recording->choice);
    game = *state;
    for (int i = 0; i < 4; i++) {
        view_update(&view, &game, dungeon.content, rng_coin(rng));
        Page page = {0};
        describe_surroundings(&view, &page);
        page_add(&page, TONE_PLAIN, describe_ending(&view));
        free(page.at);
        Command command = {.kind = (CommandKind)rng_below(rng, COMMAND_GIVE_UP)};
        command.direction = (Direction)rng_below(rng, DIRECTION_COUNT);
        command.slot = rng_below(rng, PACK_SLOTS);
        command.target = game.stairs;
        Events events;
        game_apply(&game, &dungeon, command, &events);
        assert_true(game_check(&game, dungeon.content, &error));
    }
}

/* The number or string that starts at or after a random place, away from the sums. */
static const char *any_token(const char *text, size_t size, size_t *length, Rng *rng)
{
    for (;;) {
        const char *at = text + rng_between(rng, 20, (int)size - 1);
        if (strchr(":,[{", at[-1]) == NULL || memchr(at - 18, '\n', 18) != NULL)
            continue;
        *length = *at == '"' ? strcspn(at + 1, "\"") + 2 : strspn(at, "-0123456789");
        if (*length > 0)
            return at;
    }
}

TEST(whatever_forgery_is_accepted_is_safe_to_show_and_play)
{
    static const char *const VALUES[] = {
        "0",    "1",    "-1",   "2",     "19",        "20",         "59",
        "199",  "255",  "9999", "99999", "499999999", "999999999",  "2147483648",
        "null", "true", "[]",   "{}",    "\"\"",      "\"\\u001b\""};
    static Game game;
    static Log log;
    scratch_enter();
    Choice choice = choice_of("5", 14, NULL, NULL);
    Run *run = run_start(&choice, RUN_PRACTICE);
    play_turns(run, 40);
    const FileBytes good = bytes_of(run->journal.path.at);
    run_close(run);

    Rng rng = {1};
    const int rounds = is_soaking() ? 40000 : 500;
    int accepted = 0;
    for (int round = 0; round < rounds; round++) {
        size_t length = 0, other_length = 0;
        const char *at = any_token(good.bytes, good.length, &length, &rng);
        const char *other = any_token(good.bytes, good.length, &other_length, &rng);
        char with[64];
        snprintf(with, sizeof with, "%.*s", (int)other_length, other);
        forge("forged", good.bytes, at, length,
              rng_coin(&rng) ? with : VALUES[rng_below(&rng, COUNT_OF(VALUES))]);

        Recording recording;
        bool sound = run_file_read("forged", NULL, &recording, &error);
        const int later = rng_below(&rng, max_int(1, recording.entries.count));
        RecordedTurn turn;
        for (int index = 0; sound && index < recording.entries.count; index++) {
            sound = recording_step(&recording, index, &game, &turn, &log, &error);
            const Entry *entry = &recording.entries.at[index];
            if (sound &&
                (index == later || (size_t)(at - good.bytes) - entry->offset < entry->length))
                use(&recording, &game, &rng);
        }
        if (sound)
            recording_check(&recording, &error);
        assert_true(text_is_plain(error.text));
        accepted += sound;
        recording_free(&recording);
    }
    assert_between(accepted, rounds / 50, rounds - rounds / 50);
    free(good.bytes);
}

RUN_TESTS(cmocka_unit_test(a_file_cut_at_any_byte_opens_at_its_last_whole_turn),
          cmocka_unit_test(a_changed_byte_gives_a_message_or_no_difference),
          cmocka_unit_test(a_lost_repeated_or_moved_line_is_damage),
          cmocka_unit_test(a_damaged_run_goes_on_once_and_stays_real),
          cmocka_unit_test(a_new_file_with_no_turn_in_it_does_not_hide_the_damaged_one),
          cmocka_unit_test(a_damaged_copy_is_practice_and_does_not_hide_the_run_on_the_shelf),
          cmocka_unit_test(a_file_that_cannot_be_opened_is_named_and_passed_over),
          cmocka_unit_test(only_the_start_of_a_line_or_zeroes_pass_for_a_torn_end),
          cmocka_unit_test(crlf_a_byte_order_mark_and_empty_lines_make_no_difference),
          cmocka_unit_test(a_newer_format_is_refused_and_left_untouched),
          cmocka_unit_test(a_file_or_a_line_past_the_limit_is_refused),
          cmocka_unit_test(only_a_plain_file_can_be_resumed),
          cmocka_unit_test(values_that_no_game_has_are_refused_whatever_the_sums_say),
          cmocka_unit_test(whatever_forgery_is_accepted_is_safe_to_show_and_play))
