/* Choosing with few tries. The habit is tried first, and kept if it ends well. If not, the
 * candidates run heats on the same dice, and the worse half drops out after each. The best of many
 * noisy tries flatters itself, so the winner must then beat the habit clearly on fresh dice. */
#include "lookahead_parts.h"

enum {
    TURNS = 20,
    FIRST_TRIES = 3,
    HEAT_TRIES = 2,
    FINAL_TRIES = 12,

    /* In points, for the mean try. */
    WORRY = 100,
    CLEAR_GAIN = 25,
};

typedef struct {
    Command command;
    int value;
} Runner;

/* Hands out fresh dice. */
static Trial next_trial(uint64_t *dice, int tries)
{
    const Trial trial = {*dice, tries, TURNS};
    *dice += (uint64_t)tries;
    return trial;
}

/* Leaves the best first, and equals in the order that they had. */
static void run_heat(Lookahead *ahead, Runner *runners, int count, Trial trial)
{
    for (int i = 0; i < count; i++) {
        Runner runner = runners[i];
        runner.value += lookahead_try(ahead, runner.command, trial).value;
        int place = i;
        for (; place > 0 && runners[place - 1].value < runner.value; place--)
            runners[place] = runners[place - 1];
        runners[place] = runner;
    }
}

Command lookahead_best(Lookahead *ahead, Command habit)
{
    const View *view = ahead->view;
    uint64_t dice = (uint64_t)view->turn << 16;
    const int loss =
        -lookahead_try(ahead, habit, next_trial(&dice, FIRST_TRIES)).value / FIRST_TRIES;
    if (loss < WORRY)
        return habit;

    Candidates candidates;
    lookahead_candidates(ahead, &candidates);
    Runner runners[COUNT_OF(candidates.at)];
    int count = 0;
    for (const Command *command = candidates.at; command < candidates.at + candidates.count;
         command++)
        if (!command_equal(*command, habit) && price_of(view, *command) <= loss)
            runners[count++] = (Runner){*command, 0};
    if (count == 0)
        return habit;
    for (; count > 1; count = divide_up(count, 2))
        run_heat(ahead, runners, count, next_trial(&dice, HEAT_TRIES));

    const Trial final = next_trial(&dice, FINAL_TRIES);
    const int gain = lookahead_try(ahead, runners[0].command, final).value -
                     lookahead_try(ahead, habit, final).value;
    return gain > CLEAR_GAIN * FINAL_TRIES ? runners[0].command : habit;
}
