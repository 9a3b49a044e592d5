#include "print.h"

#include <stdio.h>
#include <unistd.h>

/* Select Graphic Rendition codes that every colour terminal knows. */
enum { SGR_PLAIN = 0, SGR_BOLD = 1, SGR_FAINT = 2 };
static const uint8_t SGR_COLOURS[] = {
    [COLOUR_WHITE] = SGR_BOLD, [COLOUR_GREY] = SGR_BOLD,  [COLOUR_RED] = 31,
    [COLOUR_ORANGE] = 33,      [COLOUR_YELLOW] = 33,      [COLOUR_GREEN] = 32,
    [COLOUR_CYAN] = 36,        [COLOUR_BLUE] = 94,        [COLOUR_MAGENTA] = 35,
    [COLOUR_BROWN] = 33,       [SHEET_PLAIN] = SGR_PLAIN,
};

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return (no_colour == NULL || no_colour[0] == '\0') && isatty(STDOUT_FILENO);
}

static void print_coloured(const char *glyphs, const uint8_t *colours, int count)
{
    uint8_t current = SGR_PLAIN;
    for (int i = 0; i < count; i++) {
        const uint8_t style = glyphs[i] == GLYPH_WALL ? SGR_FAINT : SGR_COLOURS[colours[i]];
        if (style != current)
            printf("\033[0;%dm", style);
        current = style;
        putchar(glyphs[i]);
    }
    fputs("\033[0m", stdout);
}

void print_sheet(const Sheet *sheet)
{
    const bool coloured = wants_colour();
    const int width = sheet->size.width;
    for (int y = 0; y < sheet->size.height; y++) {
        if (coloured)
            print_coloured(&sheet->glyphs[y * width], &sheet->colours[y * width], width);
        else
            fwrite(&sheet->glyphs[y * width], 1, (size_t)width, stdout);
        putchar('\n');
    }
}

void print_text(const Printout *printout, const Seed *seed)
{
    (void)seed;
    Sheet sheet = printout_sheet(printout);
    print_sheet(&sheet);
    sheet_free(&sheet);
}
