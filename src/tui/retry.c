/* Going from one run to another. */
#include "menu.h"
#include "session.h"
#include "store/arrivals.h"

#include <string.h>

enum { LAST_TURNS = 40 }; /* The replay of a run that has just ended starts with these. */

static bool confirm_giving_up(Session *session)
{
    Menu menu = {.title = SAY_PLAIN(GIVE_UP_TITLE)};
    menu_add(&menu, 'n', SAY_PLAIN(MENU_NO), false);
    menu_add(&menu, 'y', SAY_PLAIN(MENU_YES), true);
    return menu_choose(session->ui, &session->board, &menu) == true;
}

static bool confirm_losing(Session *session)
{
    const Text about = SAY(ABOUT_LOSING, .text = strerror(session->run->journal.trouble));
    Menu menu = {.title = SAY_PLAIN(LOSE_TITLE)};
    page_add(&menu_add(&menu, 'n', SAY_PLAIN(MENU_STAY), false)->about, TONE_BAD, about);
    page_add(&menu_add(&menu, 'y', SAY_PLAIN(MENU_LOSE), true)->about, TONE_BAD, about);
    session->ui->must_answer = true;
    ui_stay(session->ui);
    const bool lose = menu_choose(session->ui, &session->board, &menu) == true;
    session->ui->must_answer = false;
    return lose;
}

bool may_leave_run(Session *session)
{
    run_sync(session->run);
    session->board.unsaved = run_is_unsaved(session->run);
    return !run_is_unsaved(session->run) || confirm_losing(session);
}

static bool starts_again(Retry choice)
{
    return choice == RETRY_FLOOR || choice == RETRY_OTHER_FLOOR || choice == RETRY_SEED;
}

void go_on_to(Session *session, Run *next, Retry choice, const Error *error)
{
    if (next == NULL && error->text[0] != '\0')
        session_say(session, TONE_BAD, text_of(error->text));
    if (next == NULL || !may_leave_run(session)) {
        run_close(next);
        return;
    }
    if (starts_again(choice))
        run_replace(session->run, next);
    session_enter(session, next);
}

static Run *real_run(Error *error)
{
    Error skipped;
    Run *run = run_resume_latest(NULL, &skipped, error);
    if (run == NULL && error->text[0] == '\0')
        error_set(error, "%s", skipped.text[0] != '\0' ? skipped.text : phrase(SAY_NO_REAL_RUN));
    return run;
}

void retry_floor(Session *session, int depth)
{
    Error error = {""};
    go_on_to(session, run_retry(&session->run->recording, depth, &error), RETRY_FLOOR, &error);
}

static void choose_floor(Session *session)
{
    static const char KEYS[LAST_DEPTH + 1] = "1234567890abcdefghij";
    const Arrivals arrivals = arrivals_of(&session->run->recording);
    Menu menu = {.title = SAY_PLAIN(FLOORS_TITLE)};
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        if (depth == session->run->game.depth)
            menu.first = menu.count;
        if (arrivals.turns[depth] != NOT_STATED)
            menu_add(&menu, KEYS[depth - 1],
                     SAY(MENU_FLOOR, .n = depth, .m = arrivals.turns[depth]), depth);
    }
    const int depth = menu_choose(session->ui, &session->board, &menu);
    if (depth != NO_CHOICE)
        retry_floor(session, depth);
}

void retry(Session *session, Retry choice)
{
    const Recording *recording = &session->run->recording;
    const int arrival = recording_arrival(recording, recording_last(recording));
    Error error = {""};
    Run *next = NULL;
    switch (choice) {
    case RETRY_FLOOR:
        retry_floor(session, session->run->game.depth);
        break;
    case RETRY_OTHER_FLOOR:
        choose_floor(session);
        break;
    case RETRY_SEED:
    case RETRY_NEW_SEED:
        next = run_restart(recording, choice == RETRY_NEW_SEED);
        break;
    case RETRY_REAL_RUN:
        next = real_run(&error);
        break;
    case RETRY_REPLAY:
        tui_replay(session->ui, recording, max_int(arrival, recording_last(recording) - LAST_TURNS),
                   false, &next, &error);
        break;
    case RETRY_LEAVE:
        session->ui->leaving = true;
        break;
    case RETRY_GIVE_UP:
        if (confirm_giving_up(session))
            session_play(session, (Command){.kind = COMMAND_GIVE_UP});
        break;
    }
    go_on_to(session, next, choice, &error);
}

/* The one that real_run would open, unless this is a real run itself. */
static bool find_real_run(const Run *run, RunSummary *summary)
{
    if (run->journal.shelf == SHELF_REAL && run->has_turns)
        return false;
    ShelvedRuns runs = shelf_list(SHELF_REAL);
    bool found = false;
    for (int i = 0; i < runs.count && !found; i++) {
        const Path path = shelf_path(SHELF_REAL, runs.at[i].id);
        Error error;
        found = !shelved_run_is_void(&runs.at[i]) && run_summarise(path.at, summary, &error);
    }
    shelved_runs_free(&runs);
    return found;
}

static bool has_other_floors(const Recording *recording)
{
    const Arrivals arrivals = arrivals_of(recording);
    int count = 0;
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        count += arrivals.turns[depth] != NOT_STATED;
    return count > 1;
}

static void add_choice(Menu *menu, Key key, Phrase label, Retry choice)
{
    menu_add(menu, key, text_of(phrase(label)), (int)choice);
}

/* Adds to the description of the last row. */
static void explain(Menu *menu, Text text)
{
    page_add(&menu->rows[menu->count - 1].about, TONE_PLAIN, text);
}

void open_retry_menu(Session *session)
{
    const Run *run = session->run;
    const bool over = run->game.ending != ENDING_NONE;
    const bool kept = run->has_turns && !over;
    Menu menu = {.title = SAY_PLAIN(RETRY_TITLE)};
    add_choice(&menu, 'f', SAY_MENU_FLOOR_AGAIN, RETRY_FLOOR);
    explain(&menu, SAY_PLAIN(ABOUT_FLOOR_AGAIN));
    if (has_other_floors(&run->recording)) {
        add_choice(&menu, 'o', SAY_MENU_OTHER_FLOOR, RETRY_OTHER_FLOOR);
        explain(&menu, SAY_PLAIN(ABOUT_OTHER_FLOOR));
    }
    add_choice(&menu, 's', SAY_MENU_SEED_AGAIN, RETRY_SEED);
    add_choice(&menu, 'n', SAY_MENU_NEW_SEED, RETRY_NEW_SEED);
    RunSummary real;
    if (find_real_run(run, &real)) {
        add_choice(&menu, 'b', SAY_MENU_REAL_RUN, RETRY_REAL_RUN);
        explain(&menu, SAY(ABOUT_REAL_RUN, .n = real.depth, .text = real.seed.text));
    }
    for (int i = 0; i < menu.count; i++) {
        Page *about = &menu.rows[i].about;
        const bool again = starts_again((Retry)menu.rows[i].value);
        if (run_is_unsaved(run))
            page_add(about, TONE_BAD, SAY_PLAIN(ABOUT_UNSAVED));
        else if (kept)
            page_add(about, TONE_PLAIN,
                     again && run_is_attempt(run) ? SAY_PLAIN(ABOUT_REPLACED)
                                                  : SAY_PLAIN(ABOUT_KEPT));
        if (again && run_kind_counts(run->recording.kind))
            page_add(about, TONE_PLAIN, SAY_PLAIN(ABOUT_ASSISTED));
    }
    if (over) {
        add_choice(&menu, 'r', SAY_MENU_REPLAY, RETRY_REPLAY);
        add_choice(&menu, 'q', SAY_MENU_LEAVE, RETRY_LEAVE);
    } else {
        add_choice(&menu, 'g', SAY_MENU_GIVE_UP, RETRY_GIVE_UP);
        explain(&menu, SAY_PLAIN(ABOUT_GIVE_UP));
    }
    const int choice = menu_choose(session->ui, &session->board, &menu);
    if (choice != NO_CHOICE)
        retry(session, (Retry)choice);
}
