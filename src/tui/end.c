/* The end of a run: the floor revealed, the story, and what to play next. */
#include "cursor.h"
#include "offers.h"
#include "pager.h"
#include "way_back.h"

/* The key that was fighting must not choose what comes next. */
enum { LET_GO_MS = 600, LAST_MESSAGES = 12 };

static Page summary_of(const Session *session)
{
    const View *view = &session->view;
    const Run *run = session->run;
    Page page = {0};
    page_add(&page, view->ending == ENDING_WON ? TONE_GOOD : TONE_BAD, describe_ending(view));
    page_add(&page, TONE_PLAIN, text_of(""));
    page_add(&page, TONE_HEADING, describe_score(run_points(run), run->assisted));
    page_add(
        &page, TONE_PLAIN,
        SAY(END_TALLY, .n = view->kills - run->start.hero.kills,
            .m = view->gold + run->game.hero.spent - run->start.hero.gold - run->start.hero.spent));
    describe_build(view, &page);
    const int without_unknown = page.count;
    page_add_heading(&page, SAY_END_UNKNOWN);
    const int with_heading = page.count;
    describe_unknown(&run->game, view->content, &page);
    if (page.count == with_heading)
        page.count = without_unknown;
    return page;
}

static void show_story(const Session *session)
{
    Page page = summary_of(session);
    page_add_heading(&page, SAY_END_LAST_MESSAGES);
    page_add_messages(&page, &session->run->log, LAST_MESSAGES);
    show_page(session->ui, SAY_STORY_TITLE, page, false);
}

static Input read_choice(Session *session, WayBack *back)
{
    const Settings *settings = &session->ui->settings;
    Canvas *canvas = session_draw(session);
    Offers offers = {0};
    if (session->board.panes.sidebar.w == 0) {
        const Text ending = describe_ending(&session->view);
        const Text score = describe_score(run_points(session->run), session->run->assisted);
        Pen pen = pen_in(canvas, session->board.panes.messages);
        canvas_erase(canvas, pen.box);
        pen_flow(&pen, ending.at, STRONG);
        pen_flow(&pen, score.at, PLAIN);
    }
    way_back_draw(back, &session->board, canvas);
    offer(&offers, SAY_DO_FLOOR_AGAIN, 'f');
    offer(&offers, SAY_DO_SEED_AGAIN, 's');
    offer(&offers, SAY_DO_NEW_SEED, 'n');
    offer(&offers, SAY_DO_REPLAY, 'r');
    offer(&offers, SAY_DO_STORY, 'm');
    offer(&offers, SAY_DO_LEAVE, settings_key(settings, ACTION_LEAVE));
    offer(&offers, SAY_DO_MENU, K_ENTER);
    offers_draw(&offers, canvas, "", PLAIN);
    return way_back_read(back, session->ui);
}

static void handle(Session *session, WayBack *back, Input input)
{
    Point cell = first_target(&session->view);
    switch (input.key) {
    case 'f':
        retry(session, RETRY_FLOOR);
        break;
    case 's':
        retry(session, RETRY_SEED);
        break;
    case 'n':
        retry(session, RETRY_NEW_SEED);
        break;
    case 'r':
        retry(session, RETRY_REPLAY);
        break;
    case WAY_BACK_KEY:
        way_back_take(back, session);
        break;
    case 'm':
    case K_WHEEL_UP:
        show_story(session);
        break;
    default:
        if (input.key == K_ENTER || input.action == ACTION_RETRY || input.action == ACTION_HELP)
            open_retry_menu(session);
        else if (input.action == ACTION_LOOK ||
                 (input.key == K_RIGHT_CLICK && board_cell_at(&session->board, input.at, &cell)))
            look(session->ui, &session->board, &cell);
    }
}

void show_end(Session *session)
{
    view_update(&session->view, &session->run->game, session->view.content, true);
    const Page summary = summary_of(session);
    session->board.aside = &summary;
    if (session->view.ending != ENDING_GAVE_UP)
        ui_block_held_key(session->ui, LET_GO_MS);
    WayBack back = way_back_of(session->run);
    /* Entering another run makes a new board. */
    while (!session->ui->leaving && session->board.aside != NULL)
        handle(session, &back, read_choice(session, &back));
    review_free(&back.review);
    session->board.aside = NULL;
    free(summary.at);
}
