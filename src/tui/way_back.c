#include "way_back.h"

#include "base/text.h"

WayBack way_back_of(const Run *run)
{
    if (run->game.ending != ENDING_DIED)
        return (WayBack){0};
    const Review review = review_of(&run->recording);
    return (WayBack){review,
                     review.done ? verdict_text(&review.verdict) : SAY_PLAIN(REVIEW_LOOKING)};
}

static bool is_looking(const WayBack *back)
{
    return back->review.recording != NULL && !back->review.done;
}

static void look_further(WayBack *back)
{
    Error error;
    if (!review_step(&back->review, &error))
        back->says = text_of(error.text);
    else if (back->review.done)
        back->says = verdict_text(&back->review.verdict);
}

static void write_band(Pen *pen, const WayBack *back)
{
    const bool found = back->review.verdict.found;
    pen_flow(pen, back->says.at, found ? tone_style(TONE_WARNING) : PLAIN);
    if (!found)
        return;
    const KeyLabel key = key_label(WAY_BACK_KEY);
    const Text button = SAY(REVIEW_GO_BACK, .key = key.at);
    const int columns = text_columns(button.at);
    pen->at.x += 2;
    if (pen->at.x + columns > pen->box.w)
        pen_end_row(pen);
    pen_button(pen, columns, WAY_BACK_KEY);
    pen_write(pen, button.at, KEY_STYLE);
}

void way_back_draw(const WayBack *back, const Board *board, Canvas *canvas)
{
    const Rect map = board->panes.map;
    Rect band = board->panes.status;
    Pen measure = pen_measuring(band.w);
    write_band(&measure, back);
    band.h = min_int(pen_rows(&measure), map.h);
    band.y -= band.h;
    /* It keeps off the place of death. */
    if (camera_to_screen(&board->camera, board->view->hero.at).y >= band.y)
        band.y = map.y;
    canvas_erase(canvas, band);
    Pen pen = pen_in(canvas, band);
    write_band(&pen, back);
}

Input way_back_read(WayBack *back, Ui *ui)
{
    if (!is_looking(back))
        return ui_read(ui, FOREVER);
    Input input = ui_read(ui, 0);
    while (input.key == K_TIMEOUT && is_looking(back)) {
        look_further(back);
        input = ui_poll(ui, 0);
    }
    return input;
}

void way_back_take(WayBack *back, Session *session)
{
    while (is_looking(back))
        look_further(back);
    const Verdict *verdict = &back->review.verdict;
    if (!verdict->found || !may_leave_run(session))
        return;
    const Recording *recording = &session->run->recording;
    const int entry = verdict->turn - recording->first_turn;
    Error error;
    Run *practice =
        run_branch(recording, (Range){recording_arrival(recording, entry), entry}, &error);
    if (practice == NULL) {
        back->says = text_of(error.text);
        return;
    }
    session_enter(session, practice);
    log_next_moment(&practice->log);
    session_say(session, TONE_WARNING,
                SAY(REVIEW_TRY, .text = verdict->advice.at, .m = verdict_tenths(verdict)));
}
