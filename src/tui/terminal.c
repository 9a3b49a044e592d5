#include "terminal.h"

#include "theme.h"
#include "tui/tui.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* More than any screen uses; it bounds the cost of a frame. */
enum { LARGEST_WIDTH = 400, LARGEST_HEIGHT = 120 };

/* More than any real terminal has. Curses counts in shorts, and keeps three copies of each cell. */
enum { MOST_COLUMNS = 512, MOST_ROWS = 1024 };

/* A paste that falls silent for this long has lost its end mark. */
enum { PASTE_GAP_MS = 2000 };

/* A bit of terminfo's "ncv". */
enum { NO_DIM_WITH_COLOUR = 16 };

bool ui_has_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool ui_output_has_colour(void)
{
    int reason = 0;
    if (!isatty(STDOUT_FILENO) || setupterm(NULL, STDOUT_FILENO, &reason) != OK)
        return false;
    const bool has_colour = tigetnum("colors") >= 8;
    del_curterm(cur_term);
    return has_colour;
}

/* Terminals that lack marked pastes or mouse reports ignore the request. */
static void request_reports(const Terminal *terminal)
{
    fputs(terminal->mouse ? "\033[?2004h\033[?1000h\033[?1006h" : "\033[?2004h", stdout);
    fflush(stdout);
}

static void give_back(void)
{
    if (stdscr != NULL && !isendwin()) {
        /* Where the screen is not put back, what is printed next goes on the last row. */
        bkgdset(' ');
        move(LINES - 1, 0);
        clrtoeol();
        refresh();
        fputs("\033[?1006l\033[?1000l\033[?2004l", stdout);
        fflush(stdout);
        endwin();
    }
}

static void start_colours(Terminal *terminal)
{
    if (colour_is_refused() || !has_colors())
        terminal->theme = THEME_NONE;
    if (terminal->theme == THEME_NONE)
        return;
    start_color();
    terminal->background = use_default_colors() == OK ? OWN_COLOUR : COLOR_BLACK;
    terminal->dims_only_own = (max_int(0, tigetnum("ncv")) & NO_DIM_WITH_COLOUR) != 0;
}

/* A length of 0 is unknown, and left to terminfo. */
static void export_length(const char *variable, int length)
{
    char text[16];
    snprintf(text, sizeof text, "%d", length);
    setenv(variable, text, 1);
}

/* Curses believes LINES and COLUMNS before the terminal, both as it starts and as it resumes. So
 * they are set to the real size, within bounds. The user's own are often out of date. */
static Size measure(void)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    const Size size = {min_int(window.ws_col, MOST_COLUMNS), min_int(window.ws_row, MOST_ROWS)};
    export_length("COLUMNS", size.width);
    export_length("LINES", size.height);
    return size;
}

/* Asked before curses starts, which changes the terminal's modes and leaks if it fails. Reading
 * terminfo twice adds about 1% to a launch. */
static bool can_move_cursor(void)
{
    int reason = 0;
    if (setupterm(NULL, STDOUT_FILENO, &reason) != OK)
        return false;
    const bool can = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return can;
}

bool terminal_open(Terminal *terminal, const Settings *settings, Error *error)
{
    if (!ui_has_terminal())
        return fail(
            error, "this needs a terminal; without one, try 'stairwell map' or 'stairwell --help'");
    terminal->output = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
    if (terminal->output == NULL)
        return fail(error, "cannot open the terminal: %s", strerror(errno));
    /* A job in the background stops here, before it takes the shell's modes for the usual ones. */
    tcdrain(STDOUT_FILENO);
    signals_catch(fileno(terminal->output));
    measure();
    terminal->screen = can_move_cursor() ? newterm(NULL, terminal->output, stdin) : NULL;
    if (terminal->screen == NULL) {
        const char *name = getenv("TERM");
        return fail(
            error,
            "TERM is '%.60s', which is unknown or cannot move the cursor; try TERM=xterm-256color",
            name != NULL ? name : "");
    }
    /* Until it has once been ended and resumed, ncurses makes a write of each cursor movement. */
    endwin();
    refresh();
    terminal->theme = settings->theme;
    terminal->mouse = settings->mouse;
    start_colours(terminal);
    keyboard_start();
    atexit(give_back);
    request_reports(terminal);
    return true;
}

void terminal_close(Terminal *terminal)
{
    give_back();
    delscreen(terminal->screen);
    free(terminal->shown.spots);
}

Size terminal_size(void)
{
    return (Size){clamp(COLS, 1, LARGEST_WIDTH), clamp(LINES, 1, LARGEST_HEIGHT)};
}

/* Curses makes each pair of colours when it is first asked for. */
static cchar_t character_for(const Terminal *terminal, Spot spot)
{
    const Paint paint = theme_paint(terminal->theme, COLORS, spot);
    const int background = paint.background != OWN_COLOUR ? paint.background : terminal->background;
    const bool is_own =
        paint.colour == OWN_COLOUR || (paint.colour == COLOR_WHITE && terminal->dims_only_own);
    const int pair = is_own ? 0 : alloc_pair(paint.colour, background);
    const attr_t attributes =
        (paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) | (paint.reverse ? A_REVERSE : 0);
    cchar_t character;
    setcchar(&character, (wchar_t[]){spot.code != 0 ? spot.code : L' ', spot.accent, 0}, attributes,
             (short)max_int(0, pair), NULL);
    return character;
}

static bool spot_equal(const Spot *a, const Spot *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Most spots are like the one before, and need no new character. */
static void show_row(const Terminal *terminal, Point start, const Spot *wanted, Spot *shown)
{
    const Spot *last = NULL;
    cchar_t character;
    for (int x = 0; x < terminal->shown.size.width; x++) {
        if (!spot_equal(&wanted[x], &shown[x]) && wanted[x].code != WIDE_TAIL) {
            if (last == NULL || !spot_equal(&wanted[x], last))
                character = character_for(terminal, wanted[x]);
            last = &wanted[x];
            mvadd_wch(start.y, start.x + x, &character);
        }
        shown[x] = wanted[x];
    }
}

void terminal_show(Terminal *terminal, const Canvas *canvas)
{
    const Size size = canvas->size;
    if (memcmp(&size, &terminal->shown.size, sizeof size) != 0) {
        canvas_reset(&terminal->shown, size);
        const cchar_t page = character_for(terminal, (Spot){0});
        bkgrndset(&page);
        erase();
    }
    const Point corner = {max_int(0, COLS - size.width) / 2, max_int(0, LINES - size.height) / 2};
    terminal->corner = corner;
    for (int y = 0; y < size.height; y++) {
        const Spot *wanted = canvas_spot(canvas, (Point){0, y});
        Spot *shown = canvas_spot(&terminal->shown, (Point){0, y});
        if (memcmp(wanted, shown, (size_t)size.width * sizeof(Spot)) != 0)
            show_row(terminal, (Point){corner.x, corner.y + y}, wanted, shown);
    }
    move(corner.y + canvas->cursor.y, corner.x + canvas->cursor.x);
    refresh();
}

/* Trusts nothing about the screen: its size may have changed, and others may have written on it. */
static Input start_afresh(Terminal *terminal)
{
    const Size size = measure();
    if (size.width > 0 && size.height > 0)
        resize_term(size.height, size.width);
    terminal->shown.size = (Size){0, 0};
    clearok(curscr, TRUE);
    return (Input){.key = K_REDRAW};
}

static Input take_back(Terminal *terminal)
{
    reset_prog_mode();
    request_reports(terminal);
    /* The size comes first: on resuming, curses limits scrolling to the rows that it knows of. */
    const Input input = start_afresh(terminal);
    erase();
    refresh();
    return input;
}

static Input suspend(Terminal *terminal, bool whole_job)
{
    give_back();
    return signals_stop(whole_job) ? take_back(terminal) : (Input){.key = K_LEAVE};
}

static Input read_key(Terminal *terminal)
{
    Input input = keyboard_read(&terminal->keyboard);
    input.at = (Point){input.at.x - terminal->corner.x, input.at.y - terminal->corner.y};
    switch (input.key) {
    case CONTROL_KEY('C'):
    case CONTROL_KEY('\\'):
        return (Input){.key = K_LEAVE};
    case CONTROL_KEY('Z'):
        return suspend(terminal, true);
    case CONTROL_KEY('L'):
        return start_afresh(terminal);
    case K_CLICK:
    case K_RIGHT_CLICK:
    case K_WHEEL_UP:
    case K_WHEEL_DOWN:
        return terminal->mouse ? input : (Input){.key = K_IGNORED};
    default:
        return input;
    }
}

Input terminal_read(Terminal *terminal, int milliseconds)
{
    /* A closed terminal is always readable and never has a byte, whatever became of SIGHUP. */
    enum { EMPTY_READS_OF_A_HANG_UP = 8 };
    for (int empty_reads = 0; empty_reads < EMPTY_READS_OF_A_HANG_UP;) {
        const bool may_have_more = terminal->keyboard.may_have_more;
        const bool pasting = terminal->keyboard.pasting;
        const Wake wake = signals_wait(may_have_more ? 0 : pasting ? PASTE_GAP_MS : milliseconds);
        if (wake == WAKE_END)
            break;
        if (wake == WAKE_STOP)
            return suspend(terminal, false);
        if (wake == WAKE_CONTINUE)
            return take_back(terminal);
        if (wake == WAKE_RESIZE)
            return start_afresh(terminal);
        if (wake == WAKE_TIMEOUT && !may_have_more) {
            terminal->keyboard.pasting = false;
            return (Input){.key = pasting ? K_PASTE : K_TIMEOUT};
        }
        const Input input = read_key(terminal);
        if (input.key != K_NONE && input.key != K_IGNORED)
            return input;
        empty_reads = input.key == K_NONE ? empty_reads + 1 : 0;
    }
    return (Input){.key = K_LEAVE};
}
