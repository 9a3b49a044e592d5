/* What every screen does: draw on a blank canvas, then wait for input. */
#pragma once

#include "pen.h"
#include "terminal.h"
#include "tui/tui.h"

enum { SMALLEST_WIDTH = 40, SMALLEST_HEIGHT = 12 };

/* Terminals report no release of a key, so a held key is one that comes again without a pause. */
typedef struct {
    Key key;
    int64_t pressed_at;
    int pause; /* While this is not 0, the key acts only after a pause of so many milliseconds. */
    int64_t blocked_at;
} HeldKey;

struct Ui {
    Settings settings;
    Terminal terminal;
    Canvas canvas;
    Size floor; /* That is being shown. A large one widens the frame. */
    HeldKey held;
    Input put_back;
    bool leaving;
    bool must_answer; /* The key that leaves does nothing, so that pressing it twice is no yes. */
};

/* Of the frame: never less than the smallest screen, whatever the terminal's size. */
Size ui_size(const Ui *ui);

/* Blank, and of that size. */
Canvas *ui_canvas(Ui *ui);

/* Shows the canvas and waits. Once the player is leaving, it gives K_LEAVE at once. */
Input ui_read(Ui *ui, int milliseconds);

/* Waits with the screen as it is. */
Input ui_poll(Ui *ui, int milliseconds);

/* Shows the canvas for a moment. False if input cut it short; the next read gets that input. */
bool ui_flash(Ui *ui, int milliseconds);

/* Takes back the player's leaving, unless a signal or a closed terminal is behind it. */
void ui_stay(Ui *ui);

/* Ignores repeats of the last key until they pause for this long. */
void ui_block_held_key(Ui *ui, int pause);

/* Drops the key that followed the last Escape at once, if one did. */
void ui_drop_alt_key(Ui *ui);

/* Whether it closes a menu or a page. */
static inline bool input_backs_out(Input input)
{
    return input.key == K_ESCAPE || input.key == K_RIGHT_CLICK || input.key == K_LEAVE;
}

/* -1, 0 or 1, for input that moves up or down a list. */
static inline int input_rise(Input input)
{
    const bool up =
        input.key == K_UP || input.key == K_WHEEL_UP || input.action == ACTION_TO_MOVE(NORTH);
    const bool down =
        input.key == K_DOWN || input.key == K_WHEEL_DOWN || input.action == ACTION_TO_MOVE(SOUTH);
    return down - up;
}
