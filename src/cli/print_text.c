#include "print.h"
#include "settings/settings.h"
#include "tui/tui.h"

#include <stdio.h>
#include <string.h>

/* Select Graphic Rendition codes that every colour terminal knows. */
enum { SGR_PLAIN = 0, SGR_BOLD = 1, SGR_FAINT = 2 };
static const uint8_t SGR_COLOURS[] = {
    [COLOUR_WHITE] = SGR_BOLD, [COLOUR_GREY] = SGR_BOLD,  [COLOUR_RED] = 31,
    [COLOUR_ORANGE] = 33,      [COLOUR_YELLOW] = 33,      [COLOUR_GREEN] = 32,
    [COLOUR_CYAN] = 36,        [COLOUR_BLUE] = 94,        [COLOUR_MAGENTA] = 35,
    [COLOUR_BROWN] = 33,       [SHEET_PLAIN] = SGR_PLAIN,
};

bool wants_colour(void)
{
    return !colour_is_refused() && ui_output_has_colour();
}

static void print_coloured_row(FILE *out, const char *glyphs, const uint8_t *colours, int count)
{
    uint8_t current = SGR_PLAIN;
    for (int i = 0; i < count; i++) {
        const uint8_t style = glyphs[i] == GLYPH_WALL ? SGR_FAINT : SGR_COLOURS[colours[i]];
        if (style != current)
            fprintf(out, "\033[0;%dm", style);
        current = style;
        putc(glyphs[i], out);
    }
    fputs("\033[0m\n", out);
}

static void print_coloured(FILE *out, const Sheet *sheet)
{
    const int width = sheet->size.width;
    for (int y = 0; y < sheet->size.height; y++)
        print_coloured_row(out, &sheet->glyphs[y * width], &sheet->colours[y * width], width);
}

/* In blocks, since a call to stdio for each row would take longer than digging the floor. */
static void print_plain(FILE *out, const Sheet *sheet)
{
    char block[4 * (MAP_MAX_SIDE + 1)];
    const size_t width = (size_t)sheet->size.width;
    const size_t height = (size_t)sheet->size.height;
    size_t length = 0;
    for (size_t y = 0; y < height; y++) {
        memcpy(&block[length], &sheet->glyphs[y * width], width);
        length += width;
        block[length++] = '\n';
        if (y + 1 == height || length + width >= sizeof block) {
            fwrite(block, 1, length, out);
            length = 0;
        }
    }
}

void print_sheet(const Sheet *sheet)
{
    (wants_colour() ? print_coloured : print_plain)(stdout, sheet);
}

static void print_as(FILE *out, void (*print)(FILE *, const Sheet *), const Printout *printout)
{
    Sheet sheet = printout_sheet(printout);
    print(out, &sheet);
    sheet_free(&sheet);
}

void print_text(FILE *out, const Printout *printout, const Seed *seed)
{
    (void)seed;
    print_as(out, print_plain, printout);
}

void print_coloured_text(FILE *out, const Printout *printout, const Seed *seed)
{
    (void)seed;
    print_as(out, print_coloured, printout);
}
