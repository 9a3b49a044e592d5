/* stairwell explain */
#include "choose.h"
#include "print.h"
#include "view/storyboard.h"

#include <stdio.h>

static void print_storyboard(const Storyboard *storyboard)
{
    for (int i = 0; i < storyboard->count; i++) {
        const Frame *frame = &storyboard->at[i];
        printf("%sStep %d of %d: %s\n", i > 0 ? "\n" : "", i + 1, storyboard->count,
               frame->caption.at);
        print_sheet(&frame->sheet);
    }
}

static Status run_explain(const Arguments *arguments, Error *error)
{
    Choice choice = {0};
    const Status status = choose_one_playable(arguments, &choice, error);
    if (status == STATUS_OK) {
        report_fresh_seed(arguments, &choice);
        const Dungeon dungeon = choice_dungeon(&choice);
        Storyboard storyboard = storyboard_record(&dungeon, choice.depth);
        print_storyboard(&storyboard);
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
    .details = "':' is an area that waits for its room, and '|' and '-' are dividing lines.\n"
               "The last step is the floor that map prints.\n",
    .example = "stairwell explain --seed 42 --layout streets",
    .run = run_explain,
};
