/* Choosing with few tries. The habit is tried first. If it ends well, it is set only against
 * openings; if not, against every candidate that costs less than it loses. They run heats on the
 * same dice, and the worse half drops out after each. The best of many noisy tries flatters itself,
 * so the winner must then beat the habit on fresh dice. */
#include "lookahead_parts.h"

enum {
    TURNS = 20,
    FIRST_TRIES = 3,
    HEAT_TRIES = 2,
    FINAL_TRIES = 4, /* In each round. */
    FINAL_ROUNDS = 3,

    /* In points, for the mean try. */
    WORRY = 100,
    LEAST_GAIN = 5,
    CLEAR_GAIN = 25,  /* The most that is ever asked. */
    PLAIN_GAIN = 300, /* It needs no further round. */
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

static bool wins_final(Lookahead *ahead, Command rival, Command habit, int margin, uint64_t *dice)
{
    int gain = 0;
    for (int tries = FINAL_TRIES; tries <= FINAL_ROUNDS * FINAL_TRIES; tries += FINAL_TRIES) {
        const Trial trial = next_trial(dice, FINAL_TRIES);
        gain += lookahead_try(ahead, rival, trial).value - lookahead_try(ahead, habit, trial).value;
        if (gain <= 0 || (tries > FINAL_TRIES && gain > PLAIN_GAIN * tries))
            break;
    }
    return gain > margin * FINAL_ROUNDS * FINAL_TRIES;
}

Command lookahead_best(Lookahead *ahead, Command habit)
{
    const View *view = ahead->view;
    uint64_t dice = (uint64_t)view->turn << 16;
    const Prospect usual = lookahead_try(ahead, habit, next_trial(&dice, FIRST_TRIES));
    const int loss = -usual.value / usual.tries;

    Candidates candidates;
    if (loss < WORRY)
        list_openings(ahead, &candidates);
    else
        lookahead_candidates(ahead, &candidates);
    Runner runners[1 + COUNT_OF(candidates.at)];
    int count = 0;
    runners[count++] = (Runner){habit, 0};
    for (int i = 0; i < candidates.count; i++)
        if (!command_equal(candidates.at[i], habit) &&
            price_of(view, candidates.at[i]) <= max_int(0, loss))
            runners[count++] = (Runner){candidates.at[i], 0};
    for (; count > 1; count = divide_up(count, 2))
        run_heat(ahead, runners, count, next_trial(&dice, HEAT_TRIES));

    const Command best = runners[0].command;
    const int margin = clamp(loss / 4, LEAST_GAIN, CLEAR_GAIN);
    return !command_equal(best, habit) && wins_final(ahead, best, habit, margin, &dice) ? best
                                                                                        : habit;
}
