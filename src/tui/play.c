/* The main loop: from a key or a click to what it does. */
#include "cursor.h"
#include "help.h"
#include "pager.h"
#include "session.h"

static void play(Session *session, CommandKind kind)
{
    session_play(session, (Command){.kind = kind});
}

static void travel(Session *session, Point destination)
{
    session_errand(session, (Errand){.kind = ERRAND_TRAVEL, .destination = destination});
}

/* A cell that is unknown, or cannot be stood on, stands for the nearest known floor. */
static Point nearest_floor(const View *view, Point cell)
{
    const Map map = view_map(view);
    const Rect bounds = map_bounds(&map);
    Point best = view->hero.at;
    FOR_EACH_POINT (p, bounds)
        if (cell_is_clear(*map_cell(&map, p), CELL_NO_FOOTING) &&
            point_distance_squared(p, cell) < point_distance_squared(best, cell))
            best = p;
    return best;
}

static void go_to(Session *session, Point cell)
{
    const View *view = &session->view;
    const Map map = view_map(view);
    if (map_can_reach(&map, view->hero.at, cell))
        session_play(session, command_step(view->hero.at, cell));
    else
        travel(session, nearest_floor(view, cell));
}

static void look_from(Session *session, Point cell)
{
    if (look(session->ui, &session->board, &cell))
        go_to(session, cell);
}

static void descend(Session *session)
{
    const View *view = &session->view;
    if (!view->knows_stairs) {
        session_advise(session, SAY_STAIRS_UNKNOWN, ACTION_EXPLORE);
    } else if (!point_equal(view->hero.at, view->stairs)) {
        remind_of_shrine(session, SAY_SHRINE_LEFT);
        travel(session, view->stairs);
    } else if (!remind_of_shrine(session, SAY_SHRINE_LEFT_HERE)) {
        play(session, COMMAND_DESCEND);
    }
}

/* A hunter that is out of sight is waited out. */
static void rest(Session *session)
{
    const View *view = &session->view;
    if (view->hunted && view_nearest_threat(view) == NULL && view->hero.hp < view->hero.max_hp)
        session_say(session, TONE_PLAIN, SAY_PLAIN(REST_HUNTED));
    session_errand(session, (Errand){.kind = ERRAND_REST});
}

/* As messages if they fit, so that a screen reader need not leave the floor. */
static void describe(Session *session)
{
    Page page = {0};
    describe_surroundings(&session->view, &page);
    Pen pen = pen_measuring(session->board.panes.messages.w);
    for (int i = 0; i < page.count; i++)
        pen_flow(&pen, page.at[i].text.at, PLAIN);
    if (pen_rows(&pen) > session->board.panes.messages.h) {
        show_page(session->ui, SAY_AROUND_TITLE, page, false);
        return;
    }
    for (int i = 0; i < page.count; i++)
        session_say(session, page.at[i].tone, page.at[i].text);
    free(page.at);
}

static void act(Session *session, Action action)
{
    switch (action) {
    case ACTION_WAIT:
        play(session, COMMAND_WAIT);
        break;
    case ACTION_PICK_UP:
        pick_up_or_swap(session);
        break;
    case ACTION_SHOVE:
        choose_shove(session);
        break;
    case ACTION_REST:
        rest(session);
        break;
    case ACTION_EXPLORE:
        session_errand(session, (Errand){.kind = ERRAND_EXPLORE});
        break;
    case ACTION_FIGHT:
        session_errand(session, (Errand){.kind = ERRAND_FIGHT});
        break;
    case ACTION_DESCEND:
        descend(session);
        break;
    case ACTION_LOOK:
        look_from(session, first_target(&session->view));
        break;
    case ACTION_DESCRIBE:
        describe(session);
        break;
    case ACTION_PACK:
        open_pack(session);
        break;
    case ACTION_THROW:
        choose_missile(session);
        break;
    case ACTION_HINT:
        ask_expert(session);
        break;
    case ACTION_MESSAGES:
        show_messages(session->ui, &session->run->log);
        break;
    case ACTION_HELP:
        act(session,
            settings_action(&session->ui->settings, show_help(session->ui, session->view.content)));
        break;
    case ACTION_RETRY:
        open_retry_menu(session);
        break;
    default:
        if (action_is_run(action))
            session_errand(session,
                           (Errand){.kind = ERRAND_RUN, .direction = action_direction(action)});
        else if (action_has_direction(action))
            session_play(session,
                         (Command){.kind = COMMAND_MOVE, .direction = action_direction(action)});
    }
}

/* A click on the hero does the obvious thing there, unless that has a price. */
static void click(Session *session, Point cell)
{
    const View *view = &session->view;
    if (!point_equal(cell, view->hero.at))
        go_to(session, cell);
    else if (point_equal(cell, view->stairs))
        descend(session);
    else if (view_show_at(view, cell) != NULL)
        tell_of_show(session);
    else if (view_loot_at(view, cell) != NULL)
        pick_up_or_swap(session);
    else
        play(session, COMMAND_WAIT);
}

static void tell_of_idle_key(Session *session, Key key)
{
    if (key == K_PASTE || key == K_FOREIGN) {
        session_say(session, TONE_HINT,
                    text_of(phrase(key == K_PASTE ? SAY_KEY_PASTED : SAY_KEY_FOREIGN)));
    } else if (key < K_LIMIT) {
        const KeyLabel label = key_label(key);
        session_say(session, TONE_HINT,
                    advice(session, SAY_KEY_UNBOUND, ACTION_HELP, (Blanks){.text = label.at}));
    }
}

static bool is_silent(Input input)
{
    return input.action == ACTION_NONE &&
           (input.key == K_ESCAPE || input.key == K_ENTER || input.key == ' ' ||
            input.key == K_WHEEL_DOWN || input_is_notice(input));
}

static void handle(Session *session, Input input)
{
    /* With nothing to back out of, an Escape and a key together can only be Alt and that key. */
    if (input.key == K_ESCAPE)
        ui_drop_alt_key(session->ui);
    if (input.key == K_ENTER && input.action == ACTION_NONE &&
        point_equal(session->view.hero.at, session->view.stairs))
        input.action = ACTION_DESCEND;
    if (is_silent(input))
        return;

    const Run *run = session->run;
    const int turn = run->game.turn;
    const Point from = session->view.hero.at;
    const bool is_click = input.key == K_CLICK || input.key == K_RIGHT_CLICK;
    Point cell;
    if (is_click && !board_cell_at(&session->board, input.at, &cell))
        return;
    log_next_moment(&session->run->log);
    if (is_click)
        (input.key == K_CLICK ? click : look_from)(session, cell);
    else if (input.action != ACTION_NONE || input.key == K_WHEEL_UP)
        act(session, input.key == K_WHEEL_UP ? ACTION_MESSAGES : input.action);
    else
        tell_of_idle_key(session, input.key);
    if (session->run != run || run->game.turn == turn)
        return;
    if (!point_equal(from, session->view.hero.at))
        tell_of_show(session);
    session_narrate(session);
}

Run *tui_play(Ui *ui, Run *run)
{
    Session *session = allocate(1, sizeof *session);
    session->ui = ui;
    session_enter(session, run);
    /* A signal, a closed terminal or a second Ctrl-C leaves with no answer. */
    while (!ui->leaving || (!may_leave_run(session) && !ui->leaving)) {
        if (session->run->attempts.count > 0) {
            show_attempts(session);
        } else if (session->run->game.ending != ENDING_NONE) {
            show_end(session);
        } else {
            draw_prompt(session, session_draw(session));
            handle(session, ui_read(ui, FOREVER));
        }
    }
    run = session->run;
    free(session);
    return run;
}
