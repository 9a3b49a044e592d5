/* A replay as an asciicast, version 2: a line of JSON that describes the terminal, and then one for
 * each turn, with its time and the bytes that change the screen. */
#include "frames.h"
#include "theme.h"
#include "tui/tui.h"

#include <jansson.h>
#include <string.h>

enum { TURN_MS = 100, LAST_LOOK_MS = 2000, TIME_DIGITS = 12 };

/* The escape sequence that sets a style. */
typedef struct {
    char at[48];
} Brush;

typedef struct {
    FILE *file;
    int64_t milliseconds;
    Canvas shown; /* Of no size before the first frame. */
    Brush brush;
    Point cursor; /* Off the screen where it is not known. */
} Cast;

static const Point NOWHERE = {-1, -1};

static void put_line(FILE *file, json_t *line)
{
    json_dumpf(line, file, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(TIME_DIGITS));
    fputc('\n', file);
    json_decref(line);
}

static void put_output(const Cast *cast, const char *bytes)
{
    put_line(cast->file, json_pack("[fss]", (double)cast->milliseconds / 1000, "o", bytes));
}

static Brush brush_for(Spot spot)
{
    const Paint paint = theme_paint(THEME_DARK, RICH_COLOURS, spot);
    Brush brush;
    snprintf(brush.at, sizeof brush.at, "\033[0%s;38;5;%d;48;5;%dm", paint.bold ? ";1" : "",
             paint.colour, paint.background);
    return brush;
}

static void send_spot(Cast *cast, FILE *bytes, Point at, Spot spot)
{
    const Brush brush = brush_for(spot);
    if (!point_equal(at, cast->cursor))
        fprintf(bytes, "\033[%d;%dH", at.y + 1, at.x + 1);
    if (strcmp(brush.at, cast->brush.at) != 0)
        fputs(brush.at, bytes);
    fprintf(bytes, "%ls", (wchar_t[]){spot.code != 0 ? spot.code : L' ', spot.accent, 0});
    cast->brush = brush;
    /* Players may disagree about the width of anything but ASCII. */
    cast->cursor = spot.code <= L'~' && spot.accent == 0 ? (Point){at.x + 1, at.y} : NOWHERE;
}

static void send_frame(void *context, const Canvas *canvas)
{
    Cast *cast = context;
    char *text = NULL;
    size_t length = 0;
    FILE *bytes = open_memstream(&text, &length);
    if (bytes == NULL)
        out_of_memory();
    const bool first = cast->shown.spots == NULL;
    if (first) {
        canvas_reset(&cast->shown, canvas->size);
        fputs("\033[?25l\033[2J", bytes);
    }
    const Rect screen = canvas_bounds(canvas);
    FOR_EACH_POINT (p, screen) {
        const Spot *wanted = canvas_spot(canvas, p);
        Spot *shown = canvas_spot(&cast->shown, p);
        if ((first || memcmp(wanted, shown, sizeof *shown) != 0) && wanted->code != WIDE_TAIL)
            send_spot(cast, bytes, p, *wanted);
        *shown = *wanted;
    }
    if (fclose(bytes) != 0)
        out_of_memory();
    put_output(cast, text);
    free(text);
    cast->milliseconds += TURN_MS;
}

bool tui_cast(const Recording *recording, Range entries, FILE *file, Error *error)
{
    const Text title = SAY(CAST_TITLE, .text = recording->choice.seed.text);
    put_line(file, json_pack("{si si si ss s{ss}}", "version", 2, "width", FRAME_WIDTH, "height",
                             FRAME_HEIGHT, "title", title.at, "env", "TERM", "xterm-256color"));
    Cast cast = {.file = file, .cursor = NOWHERE};
    const bool good = replay_frames(recording, entries, send_frame, &cast, error);
    free(cast.shown.spots);

    /* The viewer's shell goes on from the empty last row. */
    char farewell[32];
    snprintf(farewell, sizeof farewell, "\033[0m\033[%d;1H\033[?25h", FRAME_HEIGHT);
    cast.milliseconds += LAST_LOOK_MS;
    put_output(&cast, farewell);
    return good;
}
