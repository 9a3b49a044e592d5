/* A player at the screen, with a run. */
#pragma once

#include "board.h"
#include "pilot/pilot.h"
#include "tips.h"
#include "ui.h"

typedef struct {
    Ui *ui;
    Run *run;
    View view;
    Board board;
    Pilot pilot;
    Tips tips;
} Session;

/* session.c */

/* Takes over a run, and closes the one before. */
void session_enter(Session *session, Run *run);

/* Plays one turn, or says why it cannot. */
bool session_play(Session *session, Command command);

void session_say(Session *session, Tone tone, Text text);

/* Says a phrase whose {key} is the key of an action. */
void session_advise(Session *session, Phrase advice, Action action);

/* Adds what waits for the player's attention: first sights, and the surroundings if wanted. */
void session_narrate(Session *session);

/* All but the line of keys. */
Canvas *session_draw(Session *session);

/* prompt.c: the odds, or the keys that matter now. */
void draw_prompt(const Session *session, Canvas *canvas);

/* errand.c: lets the pilot play until it or the player stops. */
void session_errand(Session *session, Errand errand);

/* pack.c */
void open_pack(Session *session);
void choose_missile(Session *session);

/* retry.c */
typedef enum {
    RETRY_FLOOR,
    RETRY_SEED,
    RETRY_NEW_SEED,
    RETRY_REAL_RUN,
    RETRY_REPLAY,
    RETRY_GIVE_UP,
    RETRY_LEAVE
} Retry;

/* Every way out of a run comes here. It saves, and asks the player if that fails. */
bool may_leave_run(Session *session);

void retry(Session *session, Retry choice);
void open_retry_menu(Session *session);

/* end.c: returns when the player leaves or another run begins. */
void show_end(Session *session);
