/* Draws the README's picture: the screen of play at the last turn of a run file, as SVG. */
#include "../../src/tui/frames.h"
#include "../../src/tui/session.h"
#include "../../src/tui/theme.h"
#include "base/file.h"

#include <stdio.h>

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, BASELINE = 15, FONT_SIZE = 16, BORDER = 12 };

static Paint paint_at(const Canvas *canvas, Point at)
{
    Spot spot = *canvas_spot(canvas, at);
    if (point_equal(at, canvas->cursor))
        spot.style.emphasis ^= EMPHASIS_REVERSE;
    return theme_paint(THEME_DARK, RICH_COLOURS, spot);
}

static void print_backgrounds(const Canvas *canvas, int y, int page)
{
    for (int x = 0, end = 0; x < canvas->size.width; x = end) {
        const int colour = paint_at(canvas, (Point){x, y}).background;
        while (end < canvas->size.width && paint_at(canvas, (Point){end, y}).background == colour)
            end++;
        if (colour != page)
            printf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                   x * CELL_WIDTH, y * CELL_HEIGHT, (end - x) * CELL_WIDTH, CELL_HEIGHT,
                   colour_rgb(colour));
    }
}

/* Each character is placed by itself, so the grid holds in any font. */
static void print_characters(const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->size.width; x++) {
        const int code = (int)canvas_spot(canvas, (Point){x, y})->code;
        const Paint paint = paint_at(canvas, (Point){x, y});
        if (code > ' ' && paint.colour != paint.background)
            printf("<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s>&#%d;</text>", x * CELL_WIDTH,
                   y * CELL_HEIGHT + BASELINE, colour_rgb(paint.colour),
                   paint.bold ? " font-weight=\"bold\"" : "", code);
    }
    putchar('\n');
}

static void print_svg(const Canvas *canvas)
{
    const int page = theme_paint(THEME_DARK, RICH_COLOURS, (Spot){0}).background;
    const int width = canvas->size.width * CELL_WIDTH + 2 * BORDER;
    const int height = canvas->size.height * CELL_HEIGHT + 2 * BORDER;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
           "viewBox=\"0 0 %d %d\">\n",
           width, height, width, height);
    printf("<rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#%06x\"/>\n", width, height,
           colour_rgb(page));
    printf("<g transform=\"translate(%d %d)\" shape-rendering=\"crispEdges\" font-size=\"%d\" "
           "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n",
           BORDER, BORDER, FONT_SIZE);
    for (int y = 0; y < canvas->size.height; y++)
        print_backgrounds(canvas, y, page);
    for (int y = 0; y < canvas->size.height; y++)
        print_characters(canvas, y);
    puts("</g>\n</svg>");
}

int main(int count, char **arguments)
{
    static Run run;
    static Ui ui;
    static Session session = {.ui = &ui, .run = &run};
    Recording *recording = &run.recording;
    Error error = {"usage: picture RUN_FILE"};
    if (count != 2 ||
        !recording_read(recording, file_open(arguments[1]), arguments[1], NULL, &error) ||
        !recording_is_whole(recording, &error) ||
        !recording_seek(recording, recording_last(recording), &run.game, &run.log, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    ui.settings = settings_default();
    view_update(&session.view, &run.game, recording->choice.content, false);
    session.board =
        (Board){.view = &session.view, .log = &run.log, .seed = recording->choice.seed.text};
    canvas_reset(&ui.canvas, (Size){FRAME_WIDTH, FRAME_HEIGHT});
    board_draw(&session.board, &ui.canvas, session.view.hero.at);
    draw_prompt(&session, &ui.canvas);
    print_svg(&ui.canvas);
    return 0;
}
