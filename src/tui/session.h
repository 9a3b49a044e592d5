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
    int reminded_depth; /* Where the player was last told of a shrine that they were leaving. */
} Session;

/* session.c */

/* Takes over a run, and closes the one before. */
void session_enter(Session *session, Run *run);

/* Plays one turn, or says why it cannot. */
bool session_play(Session *session, Command command);

void session_say(Session *session, Tone tone, Text text);

/* Adds what waits for the player's attention: first sights, and the surroundings if wanted. */
void session_narrate(Session *session);

/* All but the line of keys. */
Canvas *session_draw(Session *session);

/* advice.c */

/* The key of an action, or K_NONE if it has none or would be refused just now. */
Key working_key(const Session *session, Action action);

/* Fills a phrase whose {key} is the key of an action. That sentence goes if it would not work. */
Text advice(const Session *session, Phrase form, Action action, Blanks blanks);

void session_advise(Session *session, Phrase form, Action action);

/* tips.c: gives the most urgent new hint that the messages' pane has room for. */
void tips_tell(Session *session, Rect pane);

/* wares.c */

/* Over the floor, where it hides nobody: the shrine that the hero is at, or the ware underfoot. */
void draw_placard(const Board *board, Canvas *canvas);

/* Tells of a shrine's relic or a ware underfoot, if there is one. */
void tell_of_show(Session *session);

/* Says the phrase once a floor, if its shrine is known and unused. True if it did. */
bool remind_of_shrine(Session *session, Phrase form);

/* shove.c */
void choose_shove(Session *session);

/* hint.c: never in a real or daily run. */
bool may_ask_expert(const Session *session);
void ask_expert(Session *session);

/* prompt.c: the odds, or the keys that matter now. */
void draw_prompt(const Session *session, Canvas *canvas);

/* errand.c: lets the pilot play until it or the player stops. */
void session_errand(Session *session, Errand errand);

/* pack.c */
void open_pack(Session *session);
void choose_missile(Session *session);

/* With no room for the thing underfoot, it offers to swap for it, or to eat it there. */
void pick_up_or_swap(Session *session);

/* retry.c */
typedef enum {
    RETRY_FLOOR,
    RETRY_OTHER_FLOOR,
    RETRY_SEED,
    RETRY_NEW_SEED,
    RETRY_REAL_RUN,
    RETRY_REPLAY,
    RETRY_GIVE_UP,
    RETRY_LEAVE
} Retry;

/* Every way out of a run comes here. It saves, and asks the player if that fails. */
bool may_leave_run(Session *session);

/* Takes over `next` and enters it, if the player may leave. If it is NULL, says any error. */
void go_on_to(Session *session, Run *next, Retry choice, const Error *error);

void retry(Session *session, Retry choice);
void retry_floor(Session *session, int depth);
void open_retry_menu(Session *session);

/* attempts.c: the card for the attempts that the run holds. */
void show_attempts(Session *session);

/* end.c: returns when the player leaves or another run begins. */
void show_end(Session *session);
