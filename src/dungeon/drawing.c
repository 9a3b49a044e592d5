/* From text as people type it to a checked Drawing. */
#include "dungeon/drawing.h"

#include "base/text.h"
#include "drawn.h"
#include "dungeon/dungeon.h"

#include <limits.h>
#include <string.h>

static const char BLANKS[] = " \t";

/* The part of the text that is the picture, and where the picture lies in the drawing. */
typedef struct {
    const char *name;
    const char *first_row;
    int first_line;
    size_t indent;
    Size size;
    Point offset;
} Picture;

/* A row's length without the blanks at its end. */
static size_t row_length(const char *row)
{
    size_t length = strcspn(row, "\n");
    while (length > 0 && strchr(BLANKS, row[length - 1]) != NULL)
        length--;
    return length;
}

static const char *next_row(const char *row)
{
    row += strcspn(row, "\n");
    return *row == '\n' ? row + 1 : row;
}

static Picture find_picture(const char *name, const char *text)
{
    Picture picture = {.name = name, .indent = SIZE_MAX};
    size_t longest = 0;
    int line = 1;
    for (const char *row = text; *row != '\0'; row = next_row(row), line++) {
        const size_t length = row_length(row);
        if (length == 0)
            continue;
        if (picture.first_row == NULL) {
            picture.first_row = row;
            picture.first_line = line;
        }
        const size_t indent = strspn(row, BLANKS);
        picture.indent = indent < picture.indent ? indent : picture.indent;
        longest = length > longest ? length : longest;
        picture.size = (Size){(int)(longest - picture.indent), line - picture.first_line + 1};
    }
    return picture;
}

static bool fail_at(const Picture *picture, Point p, const char *what, Error *error)
{
    const int line = picture->first_line + p.y - picture->offset.y;
    const int column = (int)picture->indent + p.x - picture->offset.x + 1;
    return fail(error, "%s:%d:%d: %s", picture->name, line, column, what);
}

static bool is_wall(char glyph)
{
    return glyph == GLYPH_WALL || glyph == ' ';
}

/* Outside is wall, so the drawing grows by one on each side where an open cell touches the edge. */
static Size add_border(Picture *picture)
{
    const Size size = picture->size;
    Point past = {0, 0};
    const char *row = picture->first_row;
    for (int y = 0; y < size.height; y++, row = next_row(row)) {
        const int length = (int)row_length(row) - (int)picture->indent;
        for (int x = 0; x < length; x++) {
            if (is_wall(row[picture->indent + (size_t)x]))
                continue;
            picture->offset.x |= x == 0;
            picture->offset.y |= y == 0;
            past.x |= x == size.width - 1;
            past.y |= y == size.height - 1;
        }
    }
    return (Size){picture->offset.x + size.width + past.x,
                  picture->offset.y + size.height + past.y};
}

static bool refuse_glyph(const Picture *picture, Point p, const char *text, Error *error)
{
    if (*text == '\t')
        return fail_at(picture, p, "a tab has no set width; use spaces", error);
    char glyph[8];
    text_copy(glyph, sizeof glyph, text);
    glyph[text_wrap(glyph, 0)] = '\0';
    error_set(error, "unknown glyph '%s'; use # . @ > and the glyphs of ground, monsters and items",
              glyph);
    return fail_at(picture, p, error->text, error);
}

static bool copy_glyphs(const Picture *picture, const Content *content, bool for_play,
                        Drawing *drawing, Error *error)
{
    Meaning meanings[UCHAR_MAX + 1];
    glyph_meanings(content, meanings);
    const int most_things = for_play ? PLAY_MAX_THINGS : DRAWING_MAX_THINGS;
    int counts[MEANING_COUNT] = {0};
    const char *row = picture->first_row;
    for (int y = 0; y < picture->size.height; y++, row = next_row(row)) {
        const size_t length = row_length(row);
        for (size_t i = picture->indent; i < length; i++) {
            const Point p = {picture->offset.x + (int)(i - picture->indent), picture->offset.y + y};
            const Meaning meaning = meanings[(unsigned char)row[i]];
            const int count = ++counts[meaning];
            if (meaning == MEANS_NOTHING)
                return refuse_glyph(picture, p, row + i, error);
            if ((meaning == MEANS_START || meaning == MEANS_STAIRS) && count > 1)
                return fail_at(picture, p, "a floor has one @ and one >, and this is a second",
                               error);
            if ((meaning == MEANS_MONSTER || meaning == MEANS_ITEM) && count > most_things) {
                error_set(error, "%s allows %d monsters and as many items",
                          for_play ? "play" : "map", most_things);
                return fail_at(picture, p, error->text, error);
            }
            if (meaning == MEANS_START)
                drawing->start = p;
            if (meaning == MEANS_STAIRS)
                drawing->stairs = p;
            if (meaning != MEANS_WALL)
                drawing->glyphs[p.y * drawing->size.width + p.x] = row[i];
        }
    }
    return true;
}

/* Marks what can be walked to from `first`, and lists it. Unlike a flood it costs nothing for the
 * rest of the map, which may hold a million other regions. */
static int mark_region(const Map *map, int first, int32_t *list)
{
    int count = 1;
    list[0] = first;
    map->cells[first] |= CELL_TAKEN;
    for (int next = 0; next < count; next++) {
        const Point from = map_point(map, list[next]);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point to = point_step(from, (Direction)direction);
            if (cell_is_clear(*map_cell(map, to), CELL_TAKEN) && map_can_step(map, from, to)) {
                *map_cell(map, to) |= CELL_TAKEN;
                list[count++] = map_index(map, to);
            }
        }
    }
    return count;
}

static Point largest_region(const Map *map, int32_t *list)
{
    int best = 0;
    int most = 0;
    for (int index = 0; index < map_area(map); index++) {
        if (!cell_is_clear(map->cells[index], CELL_TAKEN | CELL_NO_FOOTING))
            continue;
        const int count = mark_region(map, index, list);
        if (count > most) {
            best = index;
            most = count;
        }
    }
    map_clear(map, CELL_TAKEN);
    return map_point(map, best);
}

static bool check_region(const Picture *picture, Drawing *drawing, const Map *map, int32_t *list,
                         Error *error)
{
    const bool has_start = is_drawn(drawing->start);
    const bool has_stairs = is_drawn(drawing->stairs);
    drawing->anchor = has_start    ? drawing->start
                      : has_stairs ? drawing->stairs
                                   : largest_region(map, list);
    if (!is_drawn(drawing->anchor))
        return fail(error, "%s: the drawing is all wall, or has no footing; draw floor with '.'",
                    picture->name);

    const int count = mark_region(map, map_index(map, drawing->anchor), list);
    if (has_stairs && !map_has(map, drawing->stairs, CELL_TAKEN))
        return fail_at(picture, drawing->stairs, "the stairs cannot be reached from the start",
                       error);
    int places = has_start + has_stairs;
    for (int i = 0; i < count; i++)
        places += drawing->glyphs[list[i]] == GLYPH_FLOOR;
    return places >= 2 ||
           fail_at(picture, drawing->anchor, "no free cell here for the missing @ or >", error);
}

bool drawing_parse(const char *name, const char *text, const Content *content, bool for_play,
                   Drawing *drawing, Error *error)
{
    *drawing = (Drawing){0};
    Picture picture = find_picture(name, text);
    if (picture.first_row == NULL)
        return fail(error, "%s: the drawing is empty; draw wall with '#' and floor with '.'", name);
    const Size size = add_border(&picture);
    const Size largest = dungeon_largest_size(for_play);
    if (size.width > largest.width || size.height > largest.height)
        return fail(error, "%s: the drawing is %dx%d with its walls; the limit is %dx%d", name,
                    size.width, size.height, largest.width, largest.height);

    const size_t area = (size_t)size.width * (size_t)size.height;
    drawing->size = size;
    drawing->glyphs = memset(allocate(area, 1), GLYPH_WALL, area);
    if (!copy_glyphs(&picture, content, for_play, drawing, error))
        return false;

    const Map map = {size.width, size.height, allocate(area, sizeof(Cell))};
    int32_t *list = allocate(area, sizeof *list);
    drawn_terrain(drawing, content, &map);
    const bool sound = check_region(&picture, drawing, &map, list, error);
    free(list);
    free(map.cells);
    return sound;
}

void drawing_free(Drawing *drawing)
{
    free(drawing->glyphs);
    *drawing = (Drawing){0};
}
