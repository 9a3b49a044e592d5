#include "support/stage.h"

#include "store/shelf.h"

#include <stdio.h>

const char *const TERMS[] = {"xterm-256color", "tmux-256color", "linux", "vt100"};

const GameScreen SCREENS[] = {
    {"map", DRAWN, ".", SAY_DO_HELP, 1},
    {"help", DRAWN, ".?", SAY_HELP_TITLE, 1},
    {"pack", DRAWN, ".i", SAY_PACK_TITLE, 1},
    {"item", DRAWN, ".i\r", SAY_MENU_DROP, 1},
    {"look", DRAWN, ".x", SAY_DO_TRAVEL, 1},
    {"aim", DRAWN, ".t\r", SAY_DO_FIRE, 1},
    {"messages", DRAWN, ".m", SAY_MESSAGES_TITLE, 1},
    {"R menu", DRAWN, ".R", SAY_RETRY_TITLE, 1},
    {"giving up", DRAWN, ".Rg", SAY_GIVE_UP_TITLE, 1},
    {"end", DRAWN, ".Rgy", SAY_DO_FLOOR_AGAIN, 2},
    {"story", DRAWN, ".Rgym", SAY_STORY_TITLE, 2},
    {"replay", DRAWN, ".Rgyr", SAY_DO_REVEAL, 2},
    {"replay help", DRAWN, ".Rgyr?", SAY_REPLAY_HELP_REVEAL, 2},
    {"go to turn", DRAWN, ".Rgyrg", SAY_GO_TO_PROMPT, 2},
    {"explain", "explain --seed 1", " ", SAY_DO_LAST_STEP, 0},
};

void stage_settings(const char *lines)
{
    char text[1024];
    snprintf(text, sizeof text, "[display]\nhints = no\n%s\n", lines);
    const Path path = config_path();
    make_folders_for(path.at);
    write_file(path.at, text);
}

void stage_floor(const char *drawing)
{
    scratch_enter();
    write_file("floor", drawing);
    stage_settings("");
}

const char *expect_runs(int count)
{
    const char *runs = output_of("stairwell runs --format json");
    int lines = 0;
    for (const char *at = runs; *at != '\0'; at++)
        lines += *at == '\n';
    if (lines != count)
        fail_msg("expected %d runs in:\n%s", count, runs);
    return runs;
}

int saved_turn(void)
{
    Path path;
    RunSummary summary = {0};
    Error error;
    if (!shelf_resolve(NULL, SHELF_FINISHED, &path, &error))
        return 0;
    if (!run_summarise_whole(path.at, &summary, &error) && summary.flaw != FLAW_EMPTY)
        fail_msg("%s", error.text);
    assert_int_not_equal(summary.flaw, FLAW_DAMAGED);
    return summary.turn;
}

void pty_go_to(const GameScreen *screen)
{
    const Text sign = words_of(screen->sign);
    pty_await_game();
    pty_type(screen->keys);
    /* Only a whole frame is sure to hold whole words. */
    pty_type("\f");
    assert_true(pty_clears_within(PATIENCE_MS));
    pty_await(sign.at);
}
