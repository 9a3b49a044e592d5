/* Going from one run to another. */
#include "menu.h"
#include "session.h"

static bool confirm_giving_up(Session *session)
{
    Menu menu = {.title = SAY_PLAIN(GIVE_UP_TITLE)};
    menu_add(&menu, 'n', SAY_PLAIN(MENU_NO), false);
    menu_add(&menu, 'y', SAY_PLAIN(MENU_YES), true);
    return menu_choose(session->ui, &session->board, &menu) == true;
}

static Run *real_run(Error *error)
{
    Error skipped;
    Run *run = run_resume_latest(NULL, &skipped, error);
    if (run == NULL && error->text[0] == '\0')
        error_set(error, "%s", skipped.text[0] != '\0' ? skipped.text : phrase(SAY_NO_REAL_RUN));
    return run;
}

void retry(Session *session, Retry choice)
{
    const Recording *recording = &session->run->recording;
    const int arrival = recording_arrival(recording, recording_last(recording));
    Error error = {""};
    Run *next = NULL;
    switch (choice) {
    case RETRY_FLOOR:
        next = run_branch(recording, (Range){arrival, arrival}, &error);
        break;
    case RETRY_SEED:
    case RETRY_NEW_SEED:
        next = run_restart(recording, choice == RETRY_NEW_SEED);
        break;
    case RETRY_REAL_RUN:
        next = real_run(&error);
        break;
    case RETRY_REPLAY:
        tui_replay(session->ui, recording, 0, false, &next, &error);
        break;
    case RETRY_GIVE_UP:
        if (confirm_giving_up(session))
            session_play(session, (Command){.kind = COMMAND_GIVE_UP});
        break;
    }
    if (next != NULL)
        session_enter(session, next);
    else if (error.text[0] != '\0')
        session_say(session, TONE_BAD, text_of(error.text));
}

static bool has_real_run_elsewhere(const Run *run)
{
    ShelvedRuns runs = shelf_list(SHELF_REAL);
    const bool any = runs.count > 0;
    shelved_runs_free(&runs);
    return any && (run->journal.shelf != SHELF_REAL || !run->has_turns);
}

static Page *add_choice(Menu *menu, Key key, Phrase label, Retry choice)
{
    return &menu_add(menu, key, text_of(phrase(label)), (int)choice)->about;
}

void open_retry_menu(Session *session)
{
    const Run *run = session->run;
    Menu menu = {.title = SAY_PLAIN(RETRY_TITLE)};
    page_add(add_choice(&menu, 'f', SAY_MENU_FLOOR_AGAIN, RETRY_FLOOR), TONE_PLAIN,
             SAY_PLAIN(ABOUT_FLOOR_AGAIN));
    add_choice(&menu, 's', SAY_MENU_SEED_AGAIN, RETRY_SEED);
    add_choice(&menu, 'n', SAY_MENU_NEW_SEED, RETRY_NEW_SEED);
    if (has_real_run_elsewhere(run))
        add_choice(&menu, 'b', SAY_MENU_REAL_RUN, RETRY_REAL_RUN);
    for (int i = 0; i < menu.count; i++) {
        if (run_is_unsaved(run))
            page_add(&menu.rows[i].about, TONE_BAD, SAY_PLAIN(ABOUT_UNSAVED));
        else if (run->has_turns && run->game.ending == ENDING_NONE)
            page_add(&menu.rows[i].about, TONE_PLAIN, SAY_PLAIN(ABOUT_KEPT));
    }
    if (run->game.ending == ENDING_NONE)
        page_add(add_choice(&menu, 'g', SAY_MENU_GIVE_UP, RETRY_GIVE_UP), TONE_PLAIN,
                 SAY_PLAIN(ABOUT_GIVE_UP));
    else
        add_choice(&menu, 'r', SAY_MENU_REPLAY, RETRY_REPLAY);
    const int choice = menu_choose(session->ui, &session->board, &menu);
    if (choice != NO_CHOICE)
        retry(session, (Retry)choice);
}
