#include "store/review.h"

#include "pilot/bot.h"
#include "view/command_words.h"

enum {
    MEMORY_TURNS = 500, /* What the player saw before these is taken as forgotten. */
    MOST_EFFORT = 7000, /* In tries. A review gives up after the turn that goes past it. */
};

/* What the player knew on a turn, and what they did. */
struct Recollection {
    View view;
    Memory memory;
    Command played;
};

/* Fills a moment for each entry of a range. The last has no command if the recording ends there. */
static bool recall(const Recording *recording, Range entries, Recollection *moments, Error *error)
{
    const int first =
        max_int(recording_arrival(recording, entries.min), entries.min - MEMORY_TURNS);
    Game *game = allocate(1, sizeof *game);
    bool good = recording_seek(recording, first, game, NULL, error);
    for (int entry = first; good && entry <= entries.max; entry++) {
        Recollection *moment = &moments[max_int(0, entry - entries.min)];
        if (moment > moments)
            moment->memory = moment[-1].memory;
        view_update(&moment->view, game, recording->choice.content, false);
        memory_update_warily(&moment->memory, &moment->view);
        if (entry < recording_last(recording)) {
            RecordedTurn turn = {0};
            good = recording_step(recording, entry + 1, game, &turn, NULL, error);
            moment->played = turn.command;
        }
    }
    free(game);
    return good;
}

Review review_of(const Recording *recording)
{
    const int turns = min_int(REVIEW_TURNS, recording_last(recording));
    return (Review){.recording = recording, .left = turns, .done = turns == 0};
}

static void search_next(Review *review)
{
    const Recollection *moment = &review->moments[--review->left];
    Verdict *verdict = &review->verdict;
    verdict->found = way_out_find(&moment->view, &moment->memory, moment->played, &verdict->way,
                                  &review->effort);
    if (verdict->found) {
        verdict->turn = moment->view.turn;
        verdict->advice = describe_command(&moment->view, verdict->way.command);
    }
    review->done = verdict->found || review->left == 0 || review->effort > MOST_EFFORT;
}

bool review_step(Review *review, Error *error)
{
    if (review->moments != NULL) {
        search_next(review);
        return true;
    }
    const int death = recording_last(review->recording);
    review->moments = allocate((size_t)review->left, sizeof *review->moments);
    review->done = !recall(review->recording, (Range){death - review->left, death - 1},
                           review->moments, error);
    return !review->done;
}

void review_free(Review *review)
{
    free(review->moments);
    review->moments = NULL;
}

int verdict_tenths(const Verdict *verdict)
{
    const WayOut *way = &verdict->way;
    return way->survived == way->tries
               ? 10
               : min_int(9, (10 * way->survived + way->tries / 2) / way->tries);
}

Text verdict_text(const Verdict *verdict)
{
    return verdict->found ? SAY(REVIEW_FOUND, .n = verdict->turn, .text = verdict->advice.at,
                                .m = verdict_tenths(verdict))
                          : SAY_PLAIN(REVIEW_NOTHING);
}

bool review_hint(const Recording *recording, int entry, Text *advice, Error *error)
{
    Recollection *now = allocate(1, sizeof *now);
    const bool good = recall(recording, (Range){entry, entry}, now, error);
    if (good) {
        Bot expert = {.style = STYLE_EXPERT, .memory = now->memory};
        *advice = describe_command(&now->view, bot_choose(&expert, &now->view));
    }
    free(now);
    return good;
}
