/* A picture of a floor. One unit is one cell, and whole numbers are the centres of cells. */
#include "print.h"

#include <stdio.h>
#include <string.h>

enum {
    CELL_PIXELS = 16,
    MAX_PIXELS = 8000,   /* A larger picture gets smaller cells, since viewers have limits. */
    ROWS_IN_A_PATH = 64, /* XML parsers limit the length of an attribute. */
};

/* What is painted in one go. A kind of ground is SHADE_GROUND plus its id, and lies over a floor.
 */
typedef int Shade;

enum { SHADE_UNSHOWN, SHADE_WALL, SHADE_DARK, SHADE_LIT, SHADE_GROUND };

static const struct {
    const char *rock, *wall, *dark, *lit;
} TONES[PALETTE_COUNT] = {
    [PALETTE_SAND] = {"#1c1813", "#8a7350", "#54493a", "#e3d3ac"},
    [PALETTE_MOSS] = {"#131a14", "#5f8055", "#3b4c3b", "#c9dbb2"},
    [PALETTE_FROST] = {"#121820", "#5f82a6", "#394a5e", "#cfe1ee"},
    [PALETTE_EMBER] = {"#1f1313", "#a35a40", "#583a35", "#edc8a8"},
};

const char *const INKS[COLOUR_COUNT] = {
    [COLOUR_WHITE] = "#ffffff",  [COLOUR_GREY] = "#c3c7cc",   [COLOUR_RED] = "#ff7066",
    [COLOUR_ORANGE] = "#ffa64d", [COLOUR_YELLOW] = "#ffe066", [COLOUR_GREEN] = "#86e07a",
    [COLOUR_CYAN] = "#6fe0e6",   [COLOUR_BLUE] = "#85b1ff",   [COLOUR_MAGENTA] = "#f08cf0",
    [COLOUR_BROWN] = "#d6a274",
};

static void print_byte(FILE *out, char byte)
{
    if (byte == '<' || byte == '>' || byte == '&')
        fputs(byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : "&amp;", out);
    else if (byte == '"')
        fputs("&quot;", out);
    else
        putc(byte, out);
}

/* Plain text, as the content of an element. XML has no way to write U+FFFE or U+FFFF. */
static void print_escaped(FILE *out, const char *text)
{
    while (*text != '\0') {
        if (strncmp(text, "\xef\xbf\xbe", 3) == 0 || strncmp(text, "\xef\xbf\xbf", 3) == 0) {
            fputs("&#xfffd;", out);
            text += 3;
        } else {
            print_byte(out, *text++);
        }
    }
}

static Shade shade_at(const Printout *printout, Point at)
{
    switch (printout_terrain(printout, at)) {
    case GLYPH_WALL:
        return SHADE_WALL;
    case GLYPH_FLOOR:
        return printout->bare || map_has(&printout->floor->map, at, CELL_LIT) ? SHADE_LIT
                                                                              : SHADE_DARK;
    default:
        return SHADE_UNSHOWN;
    }
}

static bool has_shade(const Printout *printout, Point at, Shade shade)
{
    if (shade < SHADE_GROUND)
        return shade_at(printout, at) == shade;
    const Ground *ground = printout_ground(printout, at);
    return ground != NULL && SHADE_GROUND + ground->first == shade;
}

/* Each run of cells is a line from centre to centre, which a square pen makes a rectangle. */
static void print_runs(FILE *out, const Printout *printout, Shade shade, int y)
{
    const int width = printout->floor->map.width;
    int pen = -1;
    for (int x = 0; x < width; x++) {
        if (!has_shade(printout, (Point){x, y}, shade))
            continue;
        const int first = x;
        while (x + 1 < width && has_shade(printout, (Point){x + 1, y}, shade))
            x++;
        if (pen < 0)
            fprintf(out, "M%d %dh%d", first, y, x - first);
        else
            fprintf(out, "m%d 0h%d", first - pen, x - first);
        pen = x;
    }
}

static void define_cells(FILE *out, const Printout *printout, const char *id, Shade shade)
{
    fprintf(out, "<g id=\"%s\"><path d=\"", id);
    for (int y = 0; y < printout->floor->map.height; y++) {
        if (y > 0 && y % ROWS_IN_A_PATH == 0)
            fprintf(out, "\"/>\n<path d=\"");
        print_runs(out, printout, shade, y);
    }
    fprintf(out, "\"/></g>\n");
}

static void paint_cells(FILE *out, const char *id, const char *colour, const char *width)
{
    fprintf(out, "<use xlink:href=\"#%s\" stroke=\"%s\" stroke-width=\"%s\"/>\n", id, colour,
            width);
}

static void print_box(FILE *out, Rect box, const char *attributes)
{
    fprintf(out, "<rect x=\"%.1f\" y=\"%.1f\" width=\"%d\" height=\"%d\" %s/>\n", box.x - 0.5,
            box.y - 0.5, box.w, box.h, attributes);
}

static void print_terrain(FILE *out, const Printout *printout, Palette palette)
{
    const Rect bounds = map_bounds(&printout->floor->map);
    fprintf(out,
            "<defs>\n<pattern id=\"flags\" x=\"-.5\" y=\"-.5\" width=\"1\" height=\"1\" "
            "patternUnits=\"userSpaceOnUse\"><path d=\"M0 0h1v1h-1z\" fill=\"none\" stroke=\"%s\" "
            "stroke-width=\".07\" stroke-opacity=\".2\"/></pattern>\n",
            TONES[palette].rock);
    define_cells(out, printout, "dark", SHADE_DARK);
    define_cells(out, printout, "lit", SHADE_LIT);
    if (printout->in_sight != NULL)
        define_cells(out, printout, "walls", SHADE_WALL);
    fprintf(out,
            "</defs>\n<g fill=\"%s\" stroke-linecap=\"square\" shape-rendering=\"crispEdges\">\n",
            TONES[palette].rock);
    print_box(out, bounds, "");
    /* A wider pen leaves a rim of wall. In a view, that would also wall off the shadows. */
    if (printout->in_sight != NULL) {
        paint_cells(out, "walls", TONES[palette].wall, "1");
    } else {
        paint_cells(out, "dark", TONES[palette].wall, "1.5");
        paint_cells(out, "lit", TONES[palette].wall, "1.5");
    }
    paint_cells(out, "dark", TONES[palette].dark, "1");
    paint_cells(out, "lit", TONES[palette].lit, "1");
    fprintf(out, "</g>\n");
    print_box(out, bounds, "fill=\"url(#flags)\"");
}

/* Its cells are painted with a tile that holds its glyph, so a wide lake costs little. */
static void print_ground(FILE *out, const Printout *printout, const Ground *ground, Palette palette)
{
    const char *ink = INKS[ground->colour];
    const char *tint = ground->swallows ? "0" : ground->glows ? ".75" : ".4";
    fprintf(out,
            "<pattern id=\"tile-%s\" x=\"-.5\" y=\"-.5\" width=\"1\" height=\"1\" "
            "viewBox=\"0 0 20 20\" patternUnits=\"userSpaceOnUse\">"
            "<path d=\"M-1-1h22v22h-22z\" fill=\"%s\"/>"
            "<path d=\"M-1-1h22v22h-22z\" fill=\"%s\" fill-opacity=\"%s\"/>"
            "<text x=\"10\" y=\"15\" fill=\"%s\">",
            ground->id, TONES[palette].rock, ink, tint, ground->glows ? INKS[COLOUR_YELLOW] : ink);
    print_byte(out, ground->glyph);
    fprintf(out, "</text></pattern>\n<g stroke=\"url(#tile-%s)\" stroke-linecap=\"square\"><title>",
            ground->id);
    print_escaped(out, ground->name);
    fprintf(out, "</title>");
    char id[sizeof "ground-" + ID_SIZE];
    snprintf(id, sizeof id, "ground-%s", ground->id);
    define_cells(out, printout, id, SHADE_GROUND + ground->first);
    fprintf(out, "</g>\n");
}

static void print_grounds(FILE *out, const Printout *printout, Palette palette)
{
    bool shown[MAX_GROUNDS] = {false};
    FOR_EACH_POINT (p, map_bounds(&printout->floor->map))
        if (printout_ground(printout, p) != NULL)
            shown[printout_ground(printout, p)->first] = true;
    for (int id = 1; id < MAX_GROUNDS; id++)
        if (shown[id])
            print_ground(out, printout, &printout->content->grounds[id], palette);
}

static void print_mark(FILE *out, const Mark *mark)
{
    const bool place = mark->kind == MARK_START || mark->kind == MARK_STAIRS;
    fprintf(out, "<g transform=\"translate(%d %d)\"><title>", mark->at.x, mark->at.y);
    print_escaped(out, mark->name);
    if (mark->kind == MARK_ITEM)
        fprintf(out,
                "</title><rect x=\"-.44\" y=\"-.44\" width=\".88\" height=\".88\" rx=\".16\"/>");
    else
        fprintf(out, "</title><circle r=\"%s/>", place ? ".62\" fill=\"#1f66d0\"" : ".5\"");
    /* Some viewers draw a font badly at a size below 1, so the text is scaled instead. */
    fprintf(out, "<text transform=\"scale(.05)\" y=\"5\" fill=\"%s\">", INKS[mark->colour]);
    print_byte(out, mark->glyph);
    fprintf(out, "</text></g>\n");
}

void print_svg(FILE *out, const Printout *printout, const Seed *seed)
{
    const Floor *floor = printout->floor;
    const Map *map = &floor->map;
    const Palette palette = content_stretch(printout->content, floor->depth)->palette;
    const int scale = min_int(CELL_PIXELS, MAX_PIXELS / max_int(map->width, map->height));
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%d\" height=\"%d\" viewBox=\"-.5 -.5 %d %d\">\n<title>Seed ",
        map->width * scale, map->height * scale, map->width, map->height);
    print_escaped(out, seed->text);
    fprintf(out, ", floor %d (%s)</title>\n", floor->depth, floor_layout_name(floor));
    print_terrain(out, printout, palette);

    const Marks marks = printout_marks(printout);
    fprintf(out,
            "<g fill=\"%s\" font-family=\"monospace\" font-size=\"15\" font-weight=\"bold\" "
            "text-anchor=\"middle\">\n",
            TONES[palette].rock);
    print_grounds(out, printout, palette);
    for (int i = 0; i < marks.count; i++)
        print_mark(out, &marks.at[i]);
    free(marks.at);
    fprintf(out, "</g>\n</svg>\n");
}
