/* Watching a recording. No rule runs, so there are no odds. */
#include "board.h"
#include "frames.h"
#include "help.h"
#include "pager.h"
#include "store/scouting.h"
#include "transport.h"

#include <string.h>

enum { TURN_MS = 100, MOST_DIGITS = 9 };

typedef struct {
    const Recording *recording;
    int entry; /* Of the game; -1 at first. */
    Game game;
    Log log;
    View view;
    Board board;
    bool revealed;
} Replay;

static Replay *replay_new(const Recording *recording, bool unicode)
{
    Replay *replay = allocate(1, sizeof *replay);
    replay->recording = recording;
    replay->entry = -1;
    replay->board = (Board){.view = &replay->view,
                            .log = &replay->log,
                            .seed = recording->choice.seed.text,
                            .unicode = unicode};
    return replay;
}

static bool go_to(Replay *replay, int entry, Error *error)
{
    const Recording *recording = replay->recording;
    const bool moved = entry != replay->entry;
    RecordedTurn turn;
    if (moved && !(entry == replay->entry + 1
                       ? recording_step(recording, entry, &replay->game, &turn, &replay->log, error)
                       : recording_seek(recording, entry, &replay->game, &replay->log, error)))
        return false;
    replay->entry = entry;
    view_update(&replay->view, &replay->game, recording->choice.content, replay->revealed);
    if (moved && replay->game.ending != ENDING_NONE)
        log_add(&replay->log, replay->game.turn, TONE_HEADING, describe_ending(&replay->view));
    if (moved && recording->flaw == FLAW_DAMAGED &&
        (entry == 0 || entry == recording_last(recording)))
        log_add(&replay->log, replay->game.turn, TONE_BAD,
                SAY(REPLAY_DAMAGED, .n = recording->damaged_line));
    replay->board.mode =
        SAY(REPLAY_POSITION, .n = replay->game.turn, .m = recording_last_turn(recording));
    return true;
}

static Canvas *draw(Ui *ui, Replay *replay)
{
    ui->floor = replay->view.size;
    Canvas *canvas = ui_canvas(ui);
    board_draw(&replay->board, canvas, replay->view.hero.at);
    return canvas;
}

/* Returns the entry of the turn that is typed, or of the present one. */
static int ask_for_turn(Ui *ui, Replay *replay)
{
    const int first = replay->recording->first_turn;
    const int last = recording_last_turn(replay->recording);
    char digits[MOST_DIGITS + 1] = "";
    for (size_t length = 0;;) {
        const Text prompt = SAY(GO_TO_PROMPT, .n = first, .m = last, .text = digits);
        Canvas *canvas = draw(ui, replay);
        Pen pen = pen_in(canvas, replay->board.panes.keys);
        pen_write(&pen, prompt.at, PLAIN);
        canvas->cursor = (Point){min_int(pen.at.x, pen.box.w - 1), pen.box.y};

        const Input input = ui_read(ui, FOREVER);
        if (input.key == K_ENTER && length > 0)
            return clamp((int)strtol(digits, NULL, 10), first, last) - first;
        if (input.key == K_ENTER || input_backs_out(input))
            return replay->entry;
        if (input.key == K_BACKSPACE && length > 0)
            digits[--length] = '\0';
        if (input.key >= '0' && input.key <= '9' && length < MOST_DIGITS)
            digits[length++] = (char)input.key;
    }
}

static int next_arrival(const Recording *recording, int entry)
{
    while (entry < recording_last(recording) &&
           recording->entries.at[++entry].kind != ENTRY_ARRIVAL)
        continue;
    return entry;
}

static Input read_input(Ui *ui, Replay *replay, const Transport *transport)
{
    Offers offers = {0};
    transport_offer(transport, &offers);
    offer(&offers, SAY_DO_FLOORS, '>');
    offer(&offers, SAY_DO_REVEAL, 'r');
    offer(&offers, SAY_DO_TAKE_OVER, 't');
    offer(&offers, SAY_DO_HELP, '?');
    offers_draw(&offers, draw(ui, replay), "", PLAIN);
    const Input input = ui_read(ui, transport_wait(transport));
    return input.key == '?' ? (Input){.key = show_replay_help(ui), .action = ACTION_NONE} : input;
}

static void toggle_reveal(Replay *replay)
{
    Error error;
    if (replay->revealed || scouting_allow(&replay->recording->choice.seed, &error))
        replay->revealed = !replay->revealed;
    else
        log_add(&replay->log, replay->game.turn, TONE_BAD, SAY(NOT_REVEALED, .text = error.text));
}

static void handle(Ui *ui, Replay *replay, Transport *transport, Input input)
{
    const Recording *recording = replay->recording;
    switch (input.key) {
    case '<':
        transport->at = recording_arrival(recording, max_int(0, replay->entry - 1));
        transport->playing = false;
        break;
    case '>':
        transport->at = next_arrival(recording, replay->entry);
        transport->playing = false;
        break;
    case 'g':
        transport->at = ask_for_turn(ui, replay);
        transport->playing = false;
        break;
    case 'r':
        toggle_reveal(replay);
        break;
    case 'm':
        show_messages(ui, &replay->log);
        break;
    default:
        transport_handle(transport, input);
    }
}

bool tui_replay(Ui *ui, const Recording *recording, int entry, bool paused, Run **taken_over,
                Error *error)
{
    Replay *replay = replay_new(recording, ui->settings.unicode);
    Transport transport = {entry, recording_last(recording), !paused, TURN_MS};
    bool good = true;
    *taken_over = NULL;
    while ((good = go_to(replay, transport.at, error))) {
        const Input input = read_input(ui, replay, &transport);
        if (input.key == 't') {
            /* From the end of a run, the turn before is the one to try again. */
            const int last = max_int(0, replay->entry - (replay->game.ending != ENDING_NONE));
            *taken_over =
                run_branch(recording, (Range){recording_arrival(recording, last), last}, error);
            good = *taken_over != NULL;
        }
        if (input.key == 't' || transport_quits(input))
            break;
        handle(ui, replay, &transport, input);
    }
    free(replay);
    return good;
}

bool replay_frames(const Recording *recording, Range entries, FrameVisitor *visit, void *context,
                   Error *error)
{
    Replay *replay = replay_new(recording, false);
    Canvas canvas = {0};
    int entry = entries.min;
    for (; entry <= entries.max && go_to(replay, entry, error); entry++) {
        canvas_reset(&canvas, (Size){FRAME_WIDTH, FRAME_HEIGHT});
        board_draw(&replay->board, &canvas, replay->view.hero.at);
        visit(context, &canvas);
    }
    free(canvas.spots);
    free(replay);
    return entry > entries.max;
}

static void print_frame(void *file, const Canvas *canvas)
{
    canvas_print(canvas, file);
}

bool tui_print(const Recording *recording, int entry, FILE *file, Error *error)
{
    return replay_frames(recording, (Range){entry, entry}, print_frame, file, error);
}
