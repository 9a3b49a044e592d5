#include "keyboard.h"

#include <curses.h>
#include <stdio.h>
#include <string.h>

enum {
    ESCAPE_DELAY_MS = 40,
    SEQUENCE_GAP_MS = 100, /* The longest wait for the rest of a sequence that has begun. */
    LONGEST_SEQUENCE = 4096,
    OWN_CODES = 0x4000, /* Curses gives back OWN_CODES + key for the sequences defined here. */
    PASTE_START = K_INPUT_LIMIT,
    PASTE_END,
};

static void define(const char *start, char last, Key key)
{
    char sequence[16];
    const size_t length = strlen(start);
    sequence[0] = K_ESCAPE;
    memcpy(sequence + 1, start, length);
    sequence[length + 1] = last;
    sequence[length + 2] = '\0';
    define_key(sequence, OWN_CODES + key);
}

/* TERM often names another terminal than the one in use, so the forms that xterm, VT220, rxvt,
 * PuTTY and the Linux console send are all taught. */
static void define_usual_forms(void)
{
    static const struct {
        char last;
        Key key;
    } LETTERS[] = {{'A', K_UP},   {'B', K_DOWN}, {'C', K_RIGHT},
                   {'D', K_LEFT}, {'H', K_HOME}, {'F', K_END}};
    static const struct {
        const char *start;
        Key key;
    } NUMBERS[] = {{"[1", K_HOME}, {"[7", K_HOME},    {"[4", K_END},
                   {"[8", K_END},  {"[5", K_PAGE_UP}, {"[6", K_PAGE_DOWN}};
    const int shift = K_SHIFT_UP - K_UP;

    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        define("[", LETTERS[i].last, LETTERS[i].key);
        define("O", LETTERS[i].last, LETTERS[i].key);
        define("[1;2", LETTERS[i].last, LETTERS[i].key + shift);
        if (LETTERS[i].last <= 'D')
            define("[", (char)(LETTERS[i].last - 'A' + 'a'), LETTERS[i].key + shift);
    }
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        define(NUMBERS[i].start, '~', NUMBERS[i].key);
        define(NUMBERS[i].start, '$', NUMBERS[i].key + shift);
    }
    define("[5;2", '~', K_PAGE_UP + shift);
    define("[6;2", '~', K_PAGE_DOWN + shift);

    /* The keypad in application mode sends each character plus 64. */
    for (const char *key = "0123456789*+,-./\r"; *key != '\0'; key++)
        define("O", (char)(*key + 64), *key);
    define("[", 'E', K_CENTRE);
    define("O", 'E', K_CENTRE);
    define("[", 'G', K_CENTRE);
    define("[", 'Z', K_BACK_TAB);
    define("[200", '~', PASTE_START);
    define("[201", '~', PASTE_END);
}

static void define_function_keys(void)
{
    static const char *const NUMBERS[] = {"[11", "[12", "[13", "[14", "[15", "[17",
                                          "[18", "[19", "[20", "[21", "[23", "[24"};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        define(NUMBERS[i], '~', K_F1 + i);
    for (int i = 0; i < 4; i++)
        define("O", (char)('P' + i), K_F1 + i);
    for (int i = 0; i < 5; i++)
        define("[[", (char)('A' + i), K_F1 + i);
    define("[2", '~', K_INSERT);
    define("[3", '~', K_DELETE);
}

void keyboard_start(void)
{
    raw();
    noecho();
    nonl();
    typeahead(-1); /* Or a held key would leave frames half drawn. */
    keypad(stdscr, TRUE);
    if (getenv("ESCDELAY") == NULL)
        set_escdelay(ESCAPE_DELAY_MS);
    /* Curses reads only the one form of mouse report that TERM names; read_control reads both. */
    define_key(NULL, KEY_MOUSE);
    /* In the older form this byte is a column or a row, so curses must hand it over as it is. */
    define_key("\177", 0);
    define_usual_forms();
    define_function_keys();
}

static int next_code(int milliseconds)
{
    timeout(milliseconds);
    return getch();
}

static Key key_of(int code)
{
    static const struct {
        int code;
        Key key;
    } KNOWN[] = {{KEY_UP, K_UP},
                 {KEY_DOWN, K_DOWN},
                 {KEY_LEFT, K_LEFT},
                 {KEY_RIGHT, K_RIGHT},
                 {KEY_HOME, K_HOME},
                 {KEY_END, K_END},
                 {KEY_PPAGE, K_PAGE_UP},
                 {KEY_NPAGE, K_PAGE_DOWN},
                 {KEY_A1, K_HOME},
                 {KEY_A3, K_PAGE_UP},
                 {KEY_B2, K_CENTRE},
                 {KEY_C1, K_END},
                 {KEY_C3, K_PAGE_DOWN},
                 {KEY_SR, K_SHIFT_UP + NORTH},
                 {KEY_SF, K_SHIFT_UP + SOUTH},
                 {KEY_SLEFT, K_SHIFT_UP + WEST},
                 {KEY_SRIGHT, K_SHIFT_UP + EAST},
                 {KEY_IC, K_INSERT},
                 {KEY_DC, K_DELETE},
                 {KEY_ENTER, K_ENTER},
                 {'\n', K_ENTER},
                 {KEY_BACKSPACE, K_BACKSPACE},
                 {'\b', K_BACKSPACE},
                 {KEY_SUSPEND, CONTROL_KEY('Z')},
                 {KEY_RESIZE, K_REDRAW},
                 {'\0', K_IGNORED},
                 {ERR, K_NONE}};
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        if (KNOWN[i].code == code)
            return KNOWN[i].key;
    if (code >= OWN_CODES)
        return code - OWN_CODES;
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return K_F1 + code - KEY_F(1);
    if (code <= K_BACKSPACE)
        return code;
    /* Only the first byte of a UTF-8 character counts. */
    return code >= 0xc0 && code <= 0xff ? K_FOREIGN : K_IGNORED;
}

/* Columns and rows count from 1. Releases and drags are ignored, and so are Shift, Alt and Ctrl. */
static Input mouse_press(int buttons, int column, int row)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    static const Key KEYS[] = {[LEFT] = K_CLICK,
                               [RIGHT] = K_RIGHT_CLICK,
                               [WHEEL_UP] = K_WHEEL_UP,
                               [WHEEL_DOWN] = K_WHEEL_DOWN};
    const int button = buttons & ~MODIFIERS;
    const bool known =
        button >= 0 && button < COUNT_OF(KEYS) && KEYS[button] != K_NONE && column > 0 && row > 0;
    return (Input){.key = known ? KEYS[button] : K_IGNORED, .at = {column - 1, row - 1}};
}

/* Reads what follows "ESC [" or "ESC O": parameters, then one final byte. */
static Input read_control(void)
{
    int numbers[3] = {0};
    int count = 0;
    const int first = next_code(SEQUENCE_GAP_MS);
    if (first == 'M') {
        for (int i = 0; i < COUNT_OF(numbers); i++)
            numbers[i] = next_code(SEQUENCE_GAP_MS) - ' ';
        return mouse_press(numbers[0], numbers[1], numbers[2]);
    }
    /* The Linux console's function keys have a second '['. rxvt ends some keys with '$'. */
    int code = first == '[' ? next_code(SEQUENCE_GAP_MS) : first;
    for (int length = 0; code >= ' ' && code < '@' && length < LONGEST_SEQUENCE; length++) {
        count += code == ';';
        if (code >= '0' && code <= '9' && count < COUNT_OF(numbers))
            numbers[count] = min_int(10 * numbers[count] + code - '0', INT16_MAX);
        code = next_code(code == '$' ? 0 : SEQUENCE_GAP_MS);
    }
    if (code != ERR && (code < ' ' || code > '~'))
        ungetch(code);
    return first == '<' && code == 'M' ? mouse_press(numbers[0], numbers[1], numbers[2])
                                       : (Input){.key = K_IGNORED};
}

/* A terminal's report, which ends with BEL or "ESC \". */
static void skip_string(void)
{
    int code = 0;
    for (int length = 0;
         length < LONGEST_SEQUENCE && code != ERR && code != '\a' && code != K_ESCAPE; length++)
        code = next_code(SEQUENCE_GAP_MS);
    if (code == K_ESCAPE)
        next_code(SEQUENCE_GAP_MS);
}

/* Curses gives a bare Escape when the bytes after it match nothing that it knows. */
static Input read_after_escape(Keyboard *keyboard)
{
    const int code = next_code(0);
    keyboard->may_have_more = code != ERR;
    if (code == '[' || code == 'O')
        return read_control();
    if (code == ']' || code == 'P' || code == '_' || code == '^') {
        skip_string();
        return (Input){.key = K_IGNORED};
    }
    if (code != ERR)
        ungetch(code);
    keyboard->after_escape = code > ' ' || code == K_TAB;
    return (Input){.key = K_ESCAPE};
}

/* Returns now and then, so that signals are heeded during a long paste. */
static Input skip_pasted_text(Keyboard *keyboard, Key key)
{
    Key last = key;
    for (int length = 0; length < LONGEST_SEQUENCE && key != K_NONE && key != PASTE_END; length++) {
        last = key;
        key = key_of(next_code(0));
    }
    /* If the end mark is lost, these must still work. Typed, they have nothing on their heels. */
    const bool typed = key == K_NONE && (last == CONTROL_KEY('C') || last == CONTROL_KEY('L'));
    keyboard->pasting = key != PASTE_END && !typed;
    keyboard->may_have_more = key != K_NONE;
    return (Input){.key = typed ? last : keyboard->pasting ? K_IGNORED : K_PASTE};
}

Input keyboard_read(Keyboard *keyboard)
{
    keyboard->may_have_more = keyboard->after_escape = false;
    const Key key = key_of(next_code(0));
    if (key == PASTE_START || (keyboard->pasting && key != K_NONE))
        return skip_pasted_text(keyboard, key);
    return key == K_ESCAPE ? read_after_escape(keyboard)
                           : (Input){.key = key == PASTE_END ? K_IGNORED : key};
}

void keyboard_drop_alt_key(Keyboard *keyboard)
{
    if (keyboard->after_escape)
        keyboard_read(keyboard);
}

void keyboard_drop_all(void)
{
    flushinp();
}
