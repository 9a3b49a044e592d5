/* Letting the pilot play, in view, until it or the player stops it. */
#include "session.h"

enum { FRAME_MS = 25 };

/* What to say, and the action whose key it may name. */
typedef struct {
    Phrase phrase;
    Action remedy;
} Reason;

static const Reason REASONS[STOP_COUNT] = {
    [STOP_MONSTER] = {SAY_STOP_MONSTER, ACTION_FIGHT},
    [STOP_BLOCKED] = {SAY_STOP_BLOCKED, ACTION_FIGHT},
    [STOP_HURT] = {SAY_STOP_HURT, ACTION_LOOK},
    [STOP_HUNGRY] = {SAY_STOP_HUNGRY, ACTION_PACK},
    [STOP_UNWELL] = {SAY_STOP_UNWELL, ACTION_REST},
    [STOP_EXPLORED] = {SAY_STOP_EXPLORED, ACTION_DESCEND},
    [STOP_ONLY_LAIR_LEFT] = {SAY_STOP_ONLY_LAIR_LEFT, ACTION_DESCEND},
    [STOP_RESTED] = {SAY_STOP_RESTED, ACTION_EXPLORE},
    [STOP_NO_WAY] = {SAY_STOP_NO_WAY, ACTION_EXPLORE},
    [STOP_NO_FOE] = {SAY_STOP_NO_FOE, ACTION_EXPLORE},
    [STOP_MARKED] = {SAY_STOP_MARKED, ACTION_WAIT},
};

/* The pace grows, so that a long errand takes little longer to watch than a short one. */
static int next_frame_after(int steps)
{
    return steps + 2 + steps / 2;
}

/* The key that began the errand does not stop it, since it may still be held. */
static bool is_interrupted(Session *session, Key first_key)
{
    Ui *ui = session->ui;
    Input input;
    if (ui->settings.animation) {
        draw_prompt(session, session_draw(session));
        input = ui_read(ui, FRAME_MS);
    } else {
        input = ui_poll(ui, 0);
    }
    return input.key != K_TIMEOUT && input.key != K_REDRAW && input.key != first_key;
}

static void tell_why(Session *session, Stop stop, int steps)
{
    const View *view = &session->view;
    Reason reason = REASONS[stop];
    if (stop == STOP_MONSTER && steps == 0)
        reason = view_health_is_low(view) ? (Reason){SAY_STOP_NOT_NOW_WEAK, ACTION_PACK}
                                          : (Reason){SAY_STOP_NOT_NOW, ACTION_FIGHT};
    if (view->locked && (stop == STOP_EXPLORED || stop == STOP_ONLY_LAIR_LEFT))
        reason = (Reason){SAY_STOP_PRIZE_LEFT, ACTION_LOOK};
    const KeyLabel key = ui_key_label(session->ui, reason.remedy);
    const Blanks blanks = {.monster = view->content->species[session->pilot.culprit].name,
                           .item = content_prize_name(view->content),
                           .key = key.at};
    if (stop != STOP_DONE)
        session_say(session, TONE_PLAIN, text_fill(phrase(reason.phrase), blanks));
    else if (session->pilot.errand.kind != ERRAND_FIGHT &&
             point_equal(view->hero.at, view->stairs) && !view->locked)
        session_advise(session, SAY_AT_STAIRS, ACTION_DESCEND);
}

void session_errand(Session *session, Errand errand)
{
    const Key first_key = session->ui->held.key;
    pilot_begin(&session->pilot, &session->view, errand);
    for (int steps = 0, frame = next_frame_after(0);; steps++) {
        Command command;
        const Stop stop = pilot_next(&session->pilot, &session->view, &command);
        if (stop != STOP_NONE) {
            tell_why(session, stop, steps);
            return;
        }
        if (steps == frame && is_interrupted(session, first_key)) {
            session_say(session, TONE_PLAIN, SAY_PLAIN(STOP_KEY));
            return;
        }
        frame = steps == frame ? next_frame_after(steps) : frame;
        if (!session_play(session, command))
            return;
    }
}
