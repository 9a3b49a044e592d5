#include "support/runs.h"
#include "rules/play.h"

#include "base/hash.h"
#include "pilot/bot.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

bool is_soaking(void)
{
    return getenv("SOAK") != NULL;
}

Choice choice_of(const char *seed, int depth, const char *data_folder, const char *drawing)
{
    Choice choice = {
        .depth = depth, .for_play = true, .drawing_text = drawing != NULL ? strdup(drawing) : NULL};
    Error error;
    if (!seed_parse(seed, &choice.seed, &error) ||
        (data_folder != NULL && !data_read(data_folder, &choice.data, &error)) ||
        !choice_load(&choice, ABILITIES, data_folder, "drawing", &error))
        fail_msg("%s", error.text);
    return choice;
}

Run *start_run(const char *seed, RunKind kind)
{
    Choice choice = choice_of(seed, 1, NULL, NULL);
    Run *run = run_start(&choice, kind);
    run_activate(run);
    return run;
}

Run *resume_run(const char *path)
{
    Flaw flaw = FLAW_NONE;
    Error error;
    Run *run = run_resume(path, NULL, &flaw, &error);
    if (run == NULL)
        fail_msg("%s", error.text);
    run_activate(run);
    return run;
}

void play_turns(Run *run, int turns)
{
    static View view;
    Bot bot = {0};
    for (; turns > 0 && run->game.ending == ENDING_NONE; turns--) {
        view_update(&view, &run->game, run->recording.choice.content, false);
        assert_int_equal(run_play(run, bot_choose(&bot, &view)), ACCEPTED);
    }
}

void give_up(Run *run)
{
    assert_int_equal(run_play(run, (Command){.kind = COMMAND_GIVE_UP}), ACCEPTED);
}

Path saved_run(const char *seed, int turns)
{
    Run *run = start_run(seed, RUN_REAL);
    play_turns(run, turns);
    assert_int_equal(run->game.turn, turns);
    const Path path = run->journal.path;
    run_close(run);
    return path;
}

/* Padding follows the last of a struct's flags, up to the next int. */
static void clear_after(bool *flag)
{
    for (char *byte = (char *)(flag + 1); (uintptr_t)byte % sizeof(int) != 0; byte++)
        *byte = 0;
}

static void clear_padding(Game *game)
{
    clear_after(&game->locked);
    clear_after(&game->hero.has_prize);
    for (int i = 0; i < PACK_SLOTS; i++)
        clear_after(&game->hero.pack[i].worn);
    for (int i = 0; i < MAX_KINDS; i++)
        clear_after(&game->lore[i].known);
    for (int i = 0; i < MAX_CREATURES; i++)
        clear_after(&game->creatures[i].carried.worn);
    for (int i = 0; i < MAX_LOOT; i++) {
        clear_after(&game->loot[i].item.worn);
        clear_after(&game->loot[i].dropped);
    }
    for (int i = 0; i < MAX_LAIRS; i++)
        clear_after(&game->lairs[i].seen);
}

void assert_same_game(const Game *a, const Game *b)
{
    static Game copies[2];
    if (memcmp((const void *)a, (const void *)b, sizeof *a) == 0)
        return;
    copies[0] = *a;
    copies[1] = *b;
    clear_padding(&copies[0]);
    clear_padding(&copies[1]);
    if (memcmp((const void *)&copies[0], (const void *)&copies[1], sizeof *a) != 0)
        assert_memory_equal(&copies[0], &copies[1], sizeof *a);
}

const char *last_message(const Run *run)
{
    return log_recent(&run->log, 0)->text.at;
}

FileBytes bytes_of(const char *path)
{
    const int descriptor = open(path, O_RDONLY);
    FileBytes file;
    Error error;
    if (!file_read_open(descriptor, path, RUN_FILE_LIMIT, &file, &error))
        fail_msg("%s", error.text);
    close(descriptor);
    return file;
}

void write_bytes(const char *path, const char *bytes, size_t length)
{
    /* Some file systems wait for the disk when a file is emptied and written again. */
    unlink(path);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

void assert_file_is(const char *path, const char *bytes, size_t length)
{
    const FileBytes file = bytes_of(path);
    assert_int_equal(file.length, length);
    assert_int_equal(memcmp(file.bytes, bytes, length), 0);
    free(file.bytes);
}

/* Works the sums out as docs/run-file.md tells, without the game's own code for it. */
void forge(const char *path, const char *text, const char *at, size_t length, const char *with)
{
    enum { SUM_AT = 8, DIGITS = 8, BODY_AT = 18 };
    assert_non_null(at);
    const size_t size = strlen(text) + strlen(with) + 1;
    char *forged = allocate(size, 1);
    snprintf(forged, size, "%.*s%s%s", (int)(at - text), text, with, at + length);
    char sum[DIGITS + 1] = "";
    for (char *line = forged; *line != '\0'; line = strchr(line, '\n') + 1) {
        const uint64_t start = hash_bytes(HASH_START, sum, strlen(sum));
        snprintf(sum, sizeof sum, "%08x",
                 (unsigned)hash_bytes(start, line + BODY_AT, strcspn(line + BODY_AT, "\n")));
        memcpy(line + SUM_AT, sum, DIGITS);
    }
    write_bytes(path, forged, strlen(forged));
    free(forged);
}

void make_rat_mod(const char *folder, int hp)
{
    output_of(
        "mkdir -p %s && sed '/^\\[rat\\]/,/^hp/s/^hp.*/hp = %d/' \"$SOURCE/data/monsters.ini\" "
        ">%s/monsters.ini",
        folder, hp, folder);
}
