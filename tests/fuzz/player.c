/* Playing and showing whatever a target has loaded. */
#include "base/text.h"
#include "fuzz.h"
#include "pilot/bot.h"
#include "tui/tui.h"
#include "view/describe.h"

#include <string.h>

typedef struct {
    Game game;
    View view;
    Bot bot;
    Log log;
    Events events;
} Player;

void draw_entry(const Recording *recording, int entry)
{
    char *screen = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&screen, &length);
    Error error = {""};
    accepted(tui_print(recording, entry, file, &error), &error);
    fclose(file);
    assert(strlen(screen) == length);
    for (char *line = strtok(screen, "\n"); line != NULL; line = strtok(NULL, "\n"))
        assert(text_is_plain(line));
    free(screen);
}

static void describe_all(Player *player, const Content *content)
{
    View *view = &player->view;
    Page page = {0};
    view_update(view, &player->game, content, true);
    describe_surroundings(view, &page);
    describe_unknown(&player->game, content, &page);
    page_add(&page, TONE_PLAIN, describe_score(game_score(&player->game), false));
    for (int i = 0; i < view->monster_count; i++) {
        describe_cell(view, view->monsters[i].at, &page);
        page_add(&page, TONE_PLAIN, describe_odds(view, &view->monsters[i], i % 2 == 0));
    }
    for (int i = 0; i < view->loot_count; i++)
        describe_cell(view, view->loot[i].at, &page);
    for (int slot = 0; slot < PACK_SLOTS && view->pack[slot].count > 0; slot++) {
        describe_item(view, &view->pack[slot], &page);
        if (view->monster_count > 0)
            page_add(&page, TONE_PLAIN, describe_aim(view, slot, &view->monsters[0]));
    }
    for (int i = 0; i < page.count; i++)
        assert(text_is_plain(page.at[i].text.at));
    free(page.at);
}

/* The bot gets about the floor, and chance does what the bot never would. */
static Command next_command(Player *player, Rng *rng)
{
    if (rng_percent(rng, 70))
        return bot_choose(&player->bot, &player->view);
    Command command = {.kind = (CommandKind)rng_below(rng, COMMAND_GIVE_UP)};
    if (command.kind == COMMAND_MOVE)
        command.direction = (Direction)rng_below(rng, DIRECTION_COUNT);
    if (command.kind >= COMMAND_USE)
        command.slot = rng_below(rng, 6);
    if (command.kind >= COMMAND_THROW)
        command.target = player->view.monsters[0].at;
    return command;
}

static void play(Player *player, Recording *recording, int turns)
{
    const Dungeon dungeon = choice_dungeon(&recording->choice);
    Game *game = &player->game;
    Rng rng = {dungeon.seed};
    Error error = {""};
    describe_all(player, dungeon.content);
    for (; turns > 0 && game->ending == ENDING_NONE; turns--) {
        view_update(&player->view, game, dungeon.content, false);
        const Command command = next_command(player, &rng);
        if (game_apply(game, &dungeon, command, &player->events) == ACCEPTED)
            recording_add(recording, game, &command, &player->events);
    }
    if (!recording_seek(recording, recording_last(recording), game, &player->log, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    draw_entry(recording, recording_last(recording));
}

void play_on(Recording *recording, int turns)
{
    Player *player = allocate(1, sizeof *player);
    Error error = {""};
    const int last = recording_last(recording);
    if (accepted(recording_seek(recording, last, &player->game, &player->log, &error), &error)) {
        if (recording->last == NULL)
            recording->last = memcpy(allocate(1, sizeof(Game)), &player->game, sizeof(Game));
        play(player, recording, turns);
    }
    free(player);
}

void play_from_start(Choice *choice, int turns)
{
    Run *run = run_start(choice, RUN_PRACTICE);
    Player *player = allocate(1, sizeof *player);
    player->game = run->game;
    play(player, &run->recording, turns);

    /* Whatever could be played can be opened again. */
    Recording again;
    Error error = {""};
    const char *path = fuzz_file(run->recording.bytes, run->recording.length);
    if (!run_file_read(path, NULL, &again, &error) || again.flaw != FLAW_NONE) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    recording_free(&again);
    free(player);
    run_close(run);
}
