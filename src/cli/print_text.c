#include "print.h"

#include <stdio.h>

/* Select Graphic Rendition codes that every colour terminal knows. */
enum { SGR_PLAIN = 0, SGR_BOLD = 1, SGR_FAINT = 2 };
static const uint8_t SGR_COLOURS[COLOUR_COUNT] = {
    [COLOUR_WHITE] = SGR_BOLD, [COLOUR_GREY] = SGR_BOLD, [COLOUR_RED] = 31,  [COLOUR_ORANGE] = 33,
    [COLOUR_YELLOW] = 33,      [COLOUR_GREEN] = 32,      [COLOUR_CYAN] = 36, [COLOUR_BLUE] = 94,
    [COLOUR_MAGENTA] = 35,     [COLOUR_BROWN] = 33,
};

bool printout_shows(const Printout *printout, Point at)
{
    const Map *map = &printout->floor->map;
    return map_has(map, at, CELL_OPEN) && (!printout->in_sight || map_has(map, at, CELL_IN_SIGHT));
}

static size_t text_length(const Map *map)
{
    return (size_t)(map->width + 1) * (size_t)map->height;
}

/* Glyphs, and the SGR code of each if `styles` is not NULL. */
typedef struct {
    char *glyphs;
    uint8_t *styles;
} Sheet;

static void put(const Printout *printout, Sheet sheet, Point at, char glyph, uint8_t style)
{
    if (!printout_shows(printout, at))
        return;
    const int index = at.y * (printout->floor->map.width + 1) + at.x;
    sheet.glyphs[index] = glyph;
    if (sheet.styles != NULL)
        sheet.styles[index] = style;
}

static void put_terrain(const Printout *printout, char *restrict glyphs)
{
    const Map map = printout->floor->map;
    const Cell needed = printout->in_sight ? CELL_IN_SIGHT : 0;
    const Cell *cells = map.cells;
    for (int y = 0; y < map.height; y++, cells += map.width) {
        for (int x = 0; x < map.width; x++) {
            const char terrain = (cells[x] & CELL_OPEN) != 0 ? GLYPH_FLOOR : GLYPH_WALL;
            *glyphs++ = (char)((cells[x] & needed) == needed ? terrain : ' ');
        }
        *glyphs++ = '\n';
    }
}

static void fill_sheet(const Printout *printout, Sheet sheet)
{
    const Floor *floor = printout->floor;
    put_terrain(printout, sheet.glyphs);
    if (printout->bare)
        return;
    for (int i = 0; i < floor->items.count; i++) {
        const ItemKind *kind = &printout->content->kinds[floor->items.at[i].item.kind];
        put(printout, sheet, floor->items.at[i].at, class_glyph(kind->class),
            SGR_COLOURS[kind->colour]);
    }
    for (int i = 0; i < floor->monsters.count; i++) {
        const Species *species = &printout->content->species[floor->monsters.at[i].species];
        put(printout, sheet, floor->monsters.at[i].at, species->glyph,
            SGR_COLOURS[species->colour]);
    }
    put(printout, sheet, floor->start, GLYPH_HERO, SGR_BOLD);
    put(printout, sheet, floor->stairs, GLYPH_STAIRS, SGR_BOLD);
}

char *printout_glyphs(const Printout *printout)
{
    char *glyphs = reallocate(NULL, text_length(&printout->floor->map), 1);
    fill_sheet(printout, (Sheet){glyphs, NULL});
    return glyphs;
}

static void write_coloured(Sheet sheet, size_t length)
{
    uint8_t current = SGR_PLAIN;
    for (size_t i = 0; i < length; i++) {
        const uint8_t style = sheet.glyphs[i] == GLYPH_WALL ? SGR_FAINT : sheet.styles[i];
        if (style != current)
            printf("\033[0;%dm", style);
        current = style;
        putchar(sheet.glyphs[i]);
    }
}

void print_text(const Printout *printout)
{
    const size_t length = text_length(&printout->floor->map);
    const Sheet sheet = {reallocate(NULL, length, 1),
                         printout->coloured ? allocate(length, 1) : NULL};
    fill_sheet(printout, sheet);
    if (sheet.styles != NULL)
        write_coloured(sheet, length);
    else
        fwrite(sheet.glyphs, 1, length, stdout);
    free(sheet.glyphs);
    free(sheet.styles);
}
