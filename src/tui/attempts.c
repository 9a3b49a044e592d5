/* The card that ends a retried floor: this attempt beside the earlier ones, and the expert's. */
#include "offers.h"
#include "pilot/bot.h"
#include "session.h"

#include "base/text.h"

#include <stdio.h>

enum { LET_GO_MS = 600, CARD_WIDTH = 40, FRAME_ROWS = 3, LABEL_COLUMNS = 7, RESULT_COLUMNS = 8 };

/* With the two above, they fill the smallest screen. */
static const struct {
    Phrase heading;
    int columns;
} FIGURES[] = {{SAY_CARD_TURNS, 5}, {SAY_CARD_HEALTH, 8}, {SAY_CARD_KILLS, 6}, {SAY_CARD_USED, 5}};

static const struct {
    Phrase word, title;
} RESULTS[] = {[ATTEMPT_DIED] = {SAY_CARD_DIED, SAY_CARD_TITLE_DIED},
               [ATTEMPT_CLEARED] = {SAY_CARD_CLEARED, SAY_CARD_TITLE_CLEARED},
               [ATTEMPT_FELL] = {SAY_CARD_FELL, SAY_CARD_TITLE_FELL}};

typedef struct {
    Attempts attempts; /* The last is the one that has just ended. */
    Recording expert;  /* Empty until it is asked for. */
    Attempt experts;
    bool expert_ended;
    int skipped; /* Earlier attempts, from the latest back, that have been scrolled past. */
} Card;

static void write_right(Pen *pen, const char *text, int columns, Style style)
{
    pen->at.x += max_int(0, columns - text_columns(text));
    pen_write(pen, text, style);
}

static void write_row(Pen *pen, Text label, Attempt attempt, Style style)
{
    pen_write_within(pen, label.at, LABEL_COLUMNS - 1, style);
    pen->at.x = LABEL_COLUMNS;
    pen_write(pen, phrase(RESULTS[attempt.result].word), style);
    pen->at.x = LABEL_COLUMNS + RESULT_COLUMNS;
    const int figures[] = {attempt.turns, attempt.health_lost, attempt.kills, attempt.things_used};
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%s%d", i > 0 ? " " : "", figures[i]);
        write_right(pen, digits, FIGURES[i].columns, style);
    }
    pen_end_row(pen);
}

/* The first attempt always has its row. Those between it and this one scroll if need be. */
static void write_attempts(Pen *pen, Card *card, int rows)
{
    const Attempts *attempts = &card->attempts;
    const int now = attempts->count - 1;
    const int between = max_int(0, now - 1);
    const int shown = min_int(between, rows - 2);
    card->skipped = clamp(card->skipped, 0, between - shown);
    for (int i = 0; i < now; i++)
        if (i == 0 || (i >= now - card->skipped - shown && i < now - card->skipped))
            write_row(pen, SAY(CARD_NUMBER, .n = i + 1), attempts->at[i], PLAIN);
    write_row(pen, SAY_PLAIN(CARD_NOW), attempts->at[now], STRONG);
}

static void draw_card(Session *session, Card *card, Canvas *canvas)
{
    const Panes *panes = &session->board.panes;
    const int wanted = FRAME_ROWS + card->attempts.count + card->expert_ended;
    Rect box = panes->map;
    if (wanted > box.h || box.w < CARD_WIDTH)
        box = (Rect){0, 0, canvas->size.width, panes->status.y};
    box.h = min_int(box.h, wanted);
    canvas_erase(canvas, box);
    canvas->has_menu = true;

    Pen pen = pen_in(canvas, box);
    const AttemptResult result = card->attempts.at[card->attempts.count - 1].result;
    const Text title =
        text_fill(phrase(RESULTS[result].title),
                  (Blanks){.n = session->run->start.depth, .m = card->attempts.count});
    canvas->cursor = pen_position(&pen);
    pen_write(&pen, title.at, STRONG);
    pen.at.x++;
    pen_rule(&pen, session->board.unicode);
    pen.at = (Point){LABEL_COLUMNS + RESULT_COLUMNS, 1};
    for (int i = 0; i < COUNT_OF(FIGURES); i++)
        write_right(&pen, phrase(FIGURES[i].heading), FIGURES[i].columns, PLAIN);
    pen_end_row(&pen);
    write_attempts(&pen, card, box.h - FRAME_ROWS - card->expert_ended);
    if (card->expert_ended)
        write_row(&pen, SAY_PLAIN(CARD_EXPERT), card->experts, PLAIN);
    if (box.h < wanted) {
        const Text more = SAY(AND_MORE, .n = wanted - box.h);
        pen_write(&pen, more.at, FAINT);
        pen.at.x++;
    }
    pen_rule(&pen, session->board.unicode);
}

/* Its recording stays in memory, so it enters no table. */
static void let_expert_play(const Run *run, Card *card)
{
    Recording *recording = &card->expert;
    recording_begin_like(recording, &run->recording, RUN_BOT, NOT_STATED);
    recording_copy(recording, &run->recording, (Range){0, 0});
    Game *game = allocate(1, sizeof *game);
    recording->last = allocate(1, sizeof *recording->last);
    *game = *recording->last = run->start;
    const Dungeon dungeon = choice_dungeon(&recording->choice);
    bot_play_floor(game, &dungeon, STYLE_EXPERT, (Spectator){recording_add_turn, recording});
    free(game);
    Arrival arrival;
    card->expert_ended = attempt_measure(recording, 0, &arrival, &card->experts);
}

static void watch_expert(Session *session, Card *card)
{
    if (card->expert.entries.count == 0) {
        Canvas *canvas = session_draw(session);
        draw_card(session, card, canvas);
        offers_draw(&(Offers){0}, canvas, phrase(SAY_CARD_THINKING), PLAIN);
        ui_flash(session->ui, 1);
        let_expert_play(session->run, card);
    }
    Error error = {""};
    Run *taken_over = NULL;
    tui_replay(session->ui, &card->expert, 0, false, &taken_over, &error);
    go_on_to(session, taken_over, RETRY_REPLAY, &error);
}

static Input read_choice(Session *session, Card *card)
{
    Canvas *canvas = session_draw(session);
    draw_card(session, card, canvas);
    Offers offers = {0};
    offer(&offers, SAY_DO_AGAIN, 'f');
    offer(&offers, SAY_DO_WATCH_EXPERT, 'w');
    offer(&offers, SAY_DO_GO_ON, K_ENTER);
    offers_draw(&offers, canvas, "", PLAIN);
    return ui_read(session->ui, FOREVER);
}

void show_attempts(Session *session)
{
    Card card = {.attempts = session->run->attempts};
    ui_block_held_key(session->ui, LET_GO_MS);
    /* Another run that is entered has no attempts to show. */
    for (bool done = false; !done && !session->ui->leaving && session->run->attempts.count > 0;) {
        const Input input = read_choice(session, &card);
        if (input.key == 'f')
            retry_floor(session, session->run->start.depth);
        else if (input.key == 'w')
            watch_expert(session, &card);
        else if (input.action == ACTION_RETRY)
            open_retry_menu(session);
        else
            card.skipped -= input_rise(input);
        done = input.key == K_ENTER || input_backs_out(input);
    }
    session->run->attempts.count = 0;
    recording_free(&card.expert);
}
