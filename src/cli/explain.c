/* stairwell explain */
#include "choose.h"
#include "print.h"
#include "tui/tui.h"

#include <stdio.h>

static void print_storyboard(const Storyboard *storyboard)
{
    for (int i = 0; i < storyboard->count; i++) {
        const Frame *frame = &storyboard->at[i];
        const Text caption =
            SAY(EXPLAIN_STEP, .n = i + 1, .m = storyboard->count, .text = frame->caption.at);
        printf("%s%s\n", i > 0 ? "\n" : "", caption.at);
        print_sheet(&frame->sheet);
    }
}

static bool show_storyboard(const Storyboard *storyboard, const Seed *seed, Error *error)
{
    if (!ui_has_terminal()) {
        print_storyboard(storyboard);
        return true;
    }
    Ui *ui = ui_open(error);
    if (ui == NULL)
        return false;
    tui_explain(ui, storyboard, seed);
    ui_close(ui);
    return true;
}

static Status explain_main(const Arguments *arguments, Error *error)
{
    Choice choice = {0};
    Status status = choose_one_playable(arguments, &choice, error);
    if (status == STATUS_OK) {
        report_fresh_seed(arguments, &choice);
        const Dungeon dungeon = choice_dungeon(&choice);
        Storyboard storyboard = storyboard_record(&dungeon, choice.depth);
        status = show_storyboard(&storyboard, &choice.seed, error) ? STATUS_OK : STATUS_FAILED;
        storyboard_free(&storyboard);
    }
    choice_free(&choice);
    return status;
}

const Subcommand EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "",
    .options = TAKES_FLOOR_CHOICE,
    .summary = "Show a floor being built, step by step.",
    .details = "On a terminal it plays by itself: Space pauses, and the arrows step both ways.\n"
               "Otherwise it prints every step.\n"
               "',' is an area that waits for its room, and '|' and '-' are dividing lines.\n"
               "The last step is the floor that map prints.\n",
    .example = "stairwell explain --seed 42 --layout streets",
    .run = explain_main,
};
