#include "run_score.h"

#include "rules/odds.h"
#include "store/scores.h"
#include "store/scouting.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char at[sizeof "YYYY-MM-DD"];
} Day;

static Day today(void)
{
    Day day;
    const time_t now = time(NULL);
    struct tm utc;
    strftime(day.at, sizeof day.at, "%Y-%m-%d", gmtime_r(&now, &utc));
    return day;
}

bool day_has_come(const Seed *day)
{
    const Day now = today();
    return strcmp(day->text, now.at) <= 0;
}

int run_points(const Run *run)
{
    /* With the same ending on both sides, a prize that was handed over is worth nothing. */
    Game *given = memcpy(allocate(1, sizeof *given), &run->start, sizeof *given);
    given->ending = run->game.ending;
    const int points = game_score(&run->game) - game_score(given);
    free(given);
    return max_int(0, points);
}

static void name_gear(const Hero *hero, const Content *content, ItemClass class, char *name,
                      size_t size)
{
    const int slot = worn_slot(hero, content, class);
    if (slot < 0)
        return;
    const Item *worn = &hero->pack[slot];
    if (worn->bonus != 0)
        snprintf(name, size, "%s%+d", content->kinds[worn->kind].id, worn->bonus);
    else
        snprintf(name, size, "%s", content->kinds[worn->kind].id);
}

static Build build_of(const Hero *hero, const Content *content)
{
    Build build = {.level = hero->level};
    name_gear(hero, content, CLASS_WEAPON, build.weapon, sizeof build.weapon);
    name_gear(hero, content, CLASS_ARMOUR, build.armour, sizeof build.armour);
    for (int i = 0; i < MAX_RELICS && hero->relics[i] != NO_KIND; i++)
        memcpy(build.relics[i], content->kinds[hero->relics[i]].id, ID_SIZE);
    return build;
}

static Score score_of(const Run *run)
{
    const Game *game = &run->game;
    const Choice *choice = &run->recording.choice;
    Score score = {.id = run->journal.id,
                   .kind = run->recording.kind,
                   .seed = choice->seed,
                   .ending = game->ending,
                   .first_depth = run->start.depth,
                   .depth = game->depth,
                   .turns = game->turn,
                   .points = run_points(run),
                   .assisted = run->assisted,
                   .build = build_of(&game->hero, choice->content)};
    if (game->ending == ENDING_DIED)
        snprintf(score.cause, sizeof score.cause, "%s", blame_id(game->death, choice->content));
    const Day day = today();
    memcpy(score.date, day.at, sizeof score.date);
    return score;
}

/* What the finished runs tell of one that has ended. */
typedef struct {
    const Score *own; /* Its score, if a crash or a failure came after that was written. */
    bool seed_played, day_played;
    bool ended_before; /* In another way, and then a backup brought it back. */
} Past;

static Past look_up(const Run *run, const Scores *scores)
{
    const Journal *journal = &run->journal;
    const Game *game = &run->game;
    Past past = {.ended_before = journal->shelf < SHELF_FINISHED && journal->descriptor >= 0 &&
                                 shelf_find(journal->id.at, journal->shelf) == SHELF_FINISHED};
    for (int i = 0; i < scores->list.count; i++) {
        const Score *score = &scores->list.at[i];
        if (score->seed.value != run->recording.choice.seed.value)
            continue;
        const bool same_id = strcmp(score->id.at, journal->id.at) == 0;
        if (run->maybe_scored && same_id && score->turns == game->turn &&
            score->ending == game->ending)
            past.own = score;
        past.seed_played = true;
        past.day_played |= score->kind == RUN_DAILY;
        past.ended_before |= same_id;
    }
    return past;
}

static void judge(Run *run, const Past *past)
{
    Recording *recording = &run->recording;
    const Seed *seed = &recording->choice.seed;
    if (past->own != NULL) {
        recording->kind = past->own->kind;
        run->assisted = past->own->assisted;
        return;
    }
    /* What the player sees after the end, while a failure holds up the score, is no help. */
    if (!run->judged)
        run->assisted = past->ended_before || !run_is_in_place(run) ||
                        (run_kind_counts(recording->kind) &&
                         (past->seed_played || scouting_found(seed, run->journal.id.at)));
    run->judged = true;
    /* Two terminals may each have begun a first try, and a player may have gone on from the bot. */
    if (recording->kind == RUN_BOT ||
        (recording->kind == RUN_DAILY && (past->day_played || !day_has_come(seed))))
        recording->kind = RUN_PRACTICE;
}

static bool is_taken(const RunId *id, const Scores *scores)
{
    for (int i = 0; i < scores->list.count; i++)
        if (strcmp(scores->list.at[i].id.at, id->at) == 0)
            return true;
    return shelf_find(id->at, NO_SHELF) != NO_SHELF;
}

static bool take_new_id(Run *run, const Scores *scores)
{
    Journal *journal = &run->journal;
    RunId id = journal->id;
    for (int number = 2; is_taken(&id, scores); number++)
        id = run_id_numbered(journal->id.at, number);
    if (!run_is_in_place(run)) {
        journal->id = id;
        return true;
    }
    /* Under its new id, only the mark would tell after a crash that it is assisted. */
    return scouting_mark(&run->recording.choice.seed) && journal_move(journal, journal->shelf, id);
}

/* The score comes first and the move second: a crash in between leaves the run where the next
 * start finds it, and finishes the job. */
static bool put_away(Run *run, const Past *past, const Scores *scores)
{
    if (past->own == NULL) {
        if (past->ended_before && !take_new_id(run, scores))
            return false;
        const Score score = score_of(run);
        run->maybe_scored = true;
        if (!scores_add(&score))
            return false;
    }
    return !run_is_in_place(run) || journal_move(&run->journal, SHELF_FINISHED, run->journal.id);
}

void run_settle(Run *run)
{
    Scores scores;
    Error error;
    const bool read = scores_read(&scores, &error);
    if (!read && !run_is_unsaved(run))
        run->journal.trouble = errno;
    const Past past = look_up(run, &scores);
    judge(run, &past);
    run->judged &= read;
    if (!run_is_unsaved(run)) {
        run->settled = put_away(run, &past, &scores);
        run->journal.trouble = run->settled ? 0 : errno;
    }
    free(scores.list.at);
}
