#include "ui.h"

#include "base/clock.h"
#include "panes.h"

/* A keyboard waits up to this long before it starts to repeat. */
enum { REPEAT_DELAY_MS = 700 };

Ui *ui_open(Error *error)
{
    Ui *ui = allocate(1, sizeof *ui);
    if (settings_load(&ui->settings, error) && terminal_open(&ui->terminal, &ui->settings, error))
        return ui;
    free(ui);
    return NULL;
}

void ui_close(Ui *ui)
{
    terminal_close(&ui->terminal);
    free(ui->canvas.spots);
    free(ui);
}

static bool is_too_small(void)
{
    const Size size = terminal_size();
    return size.width < SMALLEST_WIDTH || size.height < SMALLEST_HEIGHT;
}

Size ui_size(const Ui *ui)
{
    const Size size = frame_for(terminal_size(), ui->floor);
    return (Size){max_int(size.width, SMALLEST_WIDTH), max_int(size.height, SMALLEST_HEIGHT)};
}

Canvas *ui_canvas(Ui *ui)
{
    canvas_reset(&ui->canvas, ui_size(ui));
    return &ui->canvas;
}

static void show_too_small(Ui *ui)
{
    const Text notice = SAY(TOO_SMALL, .n = SMALLEST_WIDTH, .m = SMALLEST_HEIGHT);
    canvas_reset(&ui->canvas, terminal_size());
    Pen pen = pen_in(&ui->canvas, canvas_bounds(&ui->canvas));
    pen_flow(&pen, notice.at, PLAIN);
    terminal_show(&ui->terminal, &ui->canvas);
}

void ui_block_held_key(Ui *ui, int pause)
{
    ui->held.pause = pause;
    ui->held.blocked_at = milliseconds_now();
}

/* The gap before a keyboard's first repeat looks like a pause, so the block outlasts it. */
static bool is_blocked(HeldKey *held, Key key)
{
    const int64_t now = milliseconds_now();
    const bool repeats = key == held->key && now - held->pressed_at < held->pause;
    if (key != held->key || (!repeats && now - held->blocked_at > REPEAT_DELAY_MS))
        held->pause = 0;
    held->key = key;
    held->pressed_at = now;
    return repeats;
}

static Input interpret(Ui *ui, Input input)
{
    const Key button = input.key == K_CLICK ? canvas_button_at(&ui->canvas, input.at) : K_NONE;
    if (button != K_NONE)
        input = (Input){.key = button, .at = input.at, .clicked = true};
    input.action = settings_action(&ui->settings, input.key);
    /* A key that a menu offers keeps that meaning, even if it has been bound to leaving. */
    const bool shadowed = ui->canvas.has_menu && canvas_offers(&ui->canvas, input.key);
    ui->leaving =
        input.key == K_LEAVE || (input.action == ACTION_LEAVE && !shadowed && !ui->must_answer);
    /* Or the shell would get the button's release. */
    if (ui->leaving && input.clicked)
        keyboard_drop_all();
    return ui->leaving ? (Input){.key = K_LEAVE, .action = ACTION_NONE} : input;
}

/* A pause runs only while the game waits. Keys that queue up behind a slow disk or a slow terminal
 * are repeats, however late they are read. */
static Input read_terminal(Ui *ui, int milliseconds)
{
    if (ui->held.pause == 0)
        return terminal_read(&ui->terminal, milliseconds);
    const Input queued = terminal_read(&ui->terminal, 0);
    if (queued.key == K_TIMEOUT)
        return terminal_read(&ui->terminal, milliseconds);
    ui->held.pressed_at = milliseconds_now();
    return queued;
}

Input ui_poll(Ui *ui, int milliseconds)
{
    if (ui->leaving)
        return (Input){.key = K_LEAVE, .action = ACTION_NONE};
    Input input = ui->put_back;
    ui->put_back.key = K_NONE;
    while (input.key == K_NONE) {
        /* Nothing acts or plays on while it cannot be seen. */
        const bool hidden = is_too_small();
        if (hidden)
            show_too_small(ui);
        input = interpret(ui, read_terminal(ui, hidden ? FOREVER : milliseconds));
        const bool typed = input.key < K_LIMIT && !input.clicked;
        /* What a click begins is no held key's doing. */
        if (input.clicked || input.key == K_CLICK)
            ui->held.key = K_NONE;
        if (hidden && !input_is_notice(input))
            input.key = K_NONE;
        /* Waiting afresh after each repeat would freeze an animation while the key is held. */
        else if (typed && is_blocked(&ui->held, input.key))
            input =
                (Input){.key = milliseconds == FOREVER ? K_NONE : K_TIMEOUT, .action = ACTION_NONE};
    }
    return input;
}

Input ui_read(Ui *ui, int milliseconds)
{
    if (!ui->leaving && !is_too_small())
        terminal_show(&ui->terminal, &ui->canvas);
    return ui_poll(ui, milliseconds);
}

bool ui_flash(Ui *ui, int milliseconds)
{
    const Input input = ui_read(ui, milliseconds);
    if (input.key != K_TIMEOUT)
        ui->put_back = input;
    return input.key == K_TIMEOUT;
}

void ui_stay(Ui *ui)
{
    /* Those two come again at once, before anything is drawn. */
    ui->leaving = false;
    const Input input = ui_poll(ui, 0);
    if (!input_is_notice(input))
        ui->put_back = input;
}

void ui_drop_alt_key(Ui *ui)
{
    keyboard_drop_alt_key(&ui->terminal.keyboard);
}
