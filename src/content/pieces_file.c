/* pieces.ini
 *
 * Each row of a drawing is a key of its own, so a patch can change one. It stands between bars,
 * which keep its walls from starting a comment and its grass from starting a quotation. */
#include "base/parse.h"
#include "loader.h"
#include "map/flood.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { BAR = '|', PADDED_CELLS = (MAX_PIECE_WIDTH + 2) * (MAX_PIECE_HEIGHT + 2) };

static bool parse_row(void *context, const char *text, void *value, Error *error)
{
    (void)context;
    const size_t length = strlen(text);
    if (length < 3 || text[0] != BAR || text[length - 1] != BAR)
        return fail(error, "a row stands between bars, as in |#.*.#|, not as '%s'", text);
    if (length - 2 > MAX_PIECE_WIDTH)
        return fail(error, "the row is too long; the limit is %d cells", MAX_PIECE_WIDTH);
    memcpy(value, text + 1, length - 2);
    return true;
}

/* clang-format off */
#define ROW(n) {"row" #n, offsetof(PieceKeys, rows[(n) - 1]), FIELD_CUSTOM, .parse = parse_row}
#define LETTER(key, n) {key, offsetof(PieceKeys, legend[n]), FIELD_TEXT, .max = LEGEND_SIZE}

/* The rows come first, and then the letters. */
static const Field FIELDS[] = {
    ROW(1), ROW(2), ROW(3), ROW(4), ROW(5), ROW(6), ROW(7), ROW(8), ROW(9),
    LETTER("a", 0), LETTER("b", 1), LETTER("c", 2), LETTER("d", 3),
    LETTER("e", 4), LETTER("f", 5), LETTER("g", 6), LETTER("h", 7),
    {KEY(PieceKeys, floors), FIELD_RANGE, .min = 1, .max = LAST_DEPTH},
    {KEY(PieceKeys, lair), FIELD_SWITCH},
    {KEY(PieceKeys, dealt), FIELD_SWITCH},
    {0},
};
/* clang-format on */

static bool open_piece(Loader *loader, const char *section, Error *error)
{
    const Content *content = loader->content;
    if (content_find_piece(content, section) != NO_PIECE)
        return fail(error, "duplicate piece [%s]", section);
    if (content->piece_end == MAX_PIECES)
        return fail(error, "too many pieces; the limit is %d", MAX_PIECES - 1);
    loader->piece_keys = (PieceKeys){.floors = {1, LAST_DEPTH}, .dealt = true};
    loader->record = (Record){.fields = FIELDS, .values = &loader->piece_keys};
    return read_id(section, loader->piece_keys.id, error);
}

static bool fail_at(Loader *loader, Point p, const char *what, Error *error)
{
    blame_key(loader, FIELDS[p.y].key);
    return fail(error, "cell %d of the row: %s", p.x + 1, what);
}

static bool measure(Loader *loader, Size *size, Error *error)
{
    const PieceKeys *keys = &loader->piece_keys;
    size->width = (int)strlen(keys->rows[0]);
    for (int y = 0; y < MAX_PIECE_HEIGHT; y++) {
        const int width = (int)strlen(keys->rows[y]);
        if (width == 0)
            continue;
        if (y != size->height++ || width != size->width) {
            blame_key(loader, FIELDS[y].key);
            return y >= size->height
                       ? fail(error, "there is no row%d before this row", size->height)
                       : fail(error, "this row has %d cells, but row1 has %d", width, size->width);
        }
    }
    return size->height > 0 || fail(error, "this section lacks the key 'row1'");
}

static bool add_role(const char *word, Casting *part, Error *error)
{
    int role = 0;
    char names[128];
    if (part->takes_any || part->role_count == ROLE_COUNT)
        return fail(error, "'%s' would never be needed", word);
    if (strcasecmp(word, "monster") == 0)
        part->takes_any = true;
    else if (parse_name(word, ROLE_NAMES, &role))
        part->roles[part->role_count++] = (Role)role;
    else
        return fail(error, "unknown role '%s'; use monster or one of %s", word,
                    list_names(ROLE_NAMES, names, sizeof names));
    return true;
}

/* "shooter", "swimmer or monster on water" or "on plate:alarm". */
static bool read_letter(Loader *loader, int letter, Casting *part, PieceCell *cell, Error *error)
{
    Words words;
    if (!split_list(loader->piece_keys.legend[letter], "words", LEGEND_SIZE, &words, error))
        return false;
    *cell = (PieceCell){.open = true};
    if (words.count >= 2 && strcasecmp(words.at[words.count - 2], "on") == 0) {
        const char *id = words.at[words.count - 1];
        cell->ground = content_find_ground(loader->content, id);
        cell->is_exact = strchr(id, ':') != NULL;
        words.count -= 2;
        if (cell->ground == PLAIN_GROUND)
            return fail(error, "unknown ground '%s'; ground.ini does not define it", id);
    }
    for (int i = 0; i < words.count; i++)
        if (strcasecmp(words.at[i], "or") != 0 && !add_role(words.at[i], part, error))
            return false;
    if (part->takes_any || part->role_count > 0)
        cell->holds = (char)('a' + letter);
    return cell->holds != 0 || cell->ground != PLAIN_GROUND ||
           fail(error, "name a role, or 'on' and a kind of ground, or both");
}

static bool is_drawn(const PieceKeys *keys, char glyph)
{
    return memchr(keys->rows, glyph, sizeof keys->rows) != NULL;
}

static bool read_legend(Loader *loader, Piece *piece, PieceCell legend[MAX_LETTERS], Error *error)
{
    const PieceKeys *keys = &loader->piece_keys;
    for (int letter = 0; letter < MAX_LETTERS; letter++) {
        if (keys->legend[letter][0] == '\0')
            continue;
        const char *key = FIELDS[MAX_PIECE_HEIGHT + letter].key;
        if (!refuse_idle_key(loader, key, !is_drawn(keys, key[0]), "no row has this letter", error))
            return false;
        if (!read_letter(loader, letter, &piece->parts[letter], &legend[letter], error)) {
            blame_key(loader, key);
            return false;
        }
    }
    return true;
}

static bool is_loot(char glyph)
{
    for (int i = 0; i < CLASS_COUNT; i++)
        if (class_glyph((ItemClass)i) == glyph)
            return glyph != class_glyph(CLASS_PRIZE);
    return glyph == GLYPH_TREASURE;
}

static bool read_cell(Loader *loader, const PieceCell *legend, Point p, PieceCell *cell,
                      Error *error)
{
    const char glyph = loader->piece_keys.rows[p.y][p.x];
    *cell = (PieceCell){.open = glyph != GLYPH_WALL};
    if (glyph == GLYPH_WALL || glyph == GLYPH_FLOOR)
        return true;
    if (glyph_is_part(glyph)) {
        *cell = legend[glyph - 'a'];
        return cell->open || fail_at(loader, p, "no key says what this letter stands for", error);
    }
    cell->ground = content_ground_of_glyph(loader->content, glyph);
    if (cell->ground != PLAIN_GROUND)
        return true;
    cell->holds = glyph;
    return is_loot(glyph) ||
           fail_at(loader, p, "unknown glyph; use # . * a to h, and the glyphs of ground and items",
                   error);
}

static Rect rect_with(Rect rect, Point p)
{
    if (rect.w == 0)
        return rect_around(p, 0);
    return rect_spanning(
        (Point){min_int(rect.x, p.x), min_int(rect.y, p.y)},
        (Point){max_int(rect.x + rect.w - 1, p.x), max_int(rect.y + rect.h - 1, p.y)});
}

static bool read_cells(Loader *loader, Piece *piece, Error *error)
{
    PieceCell legend[MAX_LETTERS] = {0};
    if (!read_legend(loader, piece, legend, error))
        return false;
    int things = 0;
    FOR_EACH_POINT (p, piece_bounds(piece)) {
        PieceCell *cell = &piece->cells[p.y][p.x];
        if (!read_cell(loader, legend, p, cell, error))
            return false;
        if (cell->open)
            piece->body = rect_with(piece->body, p);
        if (cell->holds != 0 && loader->piece_keys.lair)
            piece->lair = rect_with(piece->lair, p);
        if (cell->holds != 0 && ++things > MAX_PIECE_THINGS) {
            error_set(error, "too many monsters and items; the limit is %d", MAX_PIECE_THINGS);
            return fail_at(loader, p, error->text, error);
        }
        piece->swallows |= loader->content->grounds[cell->ground].swallows;
    }
    return refuse_idle_key(loader, "lair", loader->piece_keys.lair && things == 0,
                           "no monster or item is drawn", error);
}

static bool find_mouth(Loader *loader, Piece *piece, Error *error)
{
    const Rect body = piece->body;
    const Rect front = {body.x, max_int(0, body.y + body.h - 1), body.w, 1};
    int least = MAX_PIECE_WIDTH;
    FOR_EACH_POINT (p, front) {
        const PieceCell *cell = piece_cell(piece, p);
        const int distance = abs(p.x - rect_centre(front).x);
        if (cell->open && cell->ground == PLAIN_GROUND && cell->holds == 0 &&
            !rect_holds(piece->lair, p) && distance < least) {
            piece->mouth = p;
            least = distance;
        }
    }
    if (least < MAX_PIECE_WIDTH)
        return true;
    blame_key(loader, FIELDS[front.y].key);
    return fail(error, "the last open row is the way in, and needs a '.' outside the lair");
}

/* On foot, all that can be stood on; on the wing, the rest. */
static bool check_reach(Loader *loader, const Piece *piece, bool flies, Error *error)
{
    Cell cells[PADDED_CELLS] = {0};
    int32_t steps[PADDED_CELLS];
    int32_t order[PADDED_CELLS];
    const Map map = {piece->size.width + 2, piece->size.height + 2, cells};
    FOR_EACH_POINT (p, piece->body)
        if (piece_cell(piece, p)->open)
            *map_cell(&map, point_step(p, SOUTH_EAST)) =
                CELL_OPEN | loader->content->grounds[piece_cell(piece, p)->ground].flags;
    flood_from(&(Flood){steps, order, 0}, &map, point_step(piece->mouth, SOUTH_EAST),
               (FloodRules){.flies = flies});
    FOR_EACH_POINT (p, piece->body) {
        const int index = map_index(&map, point_step(p, SOUTH_EAST));
        if (cell_is_clear(cells[index], flies ? 0 : CELL_NO_FOOTING) && steps[index] == UNREACHED)
            return fail_at(loader, p, "it cannot be reached from the last open row", error);
    }
    return true;
}

/* A built-in piece that a mod's ground does not suit is left out. */
static bool close_piece(Loader *loader, Error *error)
{
    const PieceKeys *keys = &loader->piece_keys;
    Piece *piece = &loader->content->pieces[loader->content->piece_end];
    *piece = (Piece){.floors = keys->floors, .dealt = keys->dealt};
    memcpy(piece->id, keys->id, sizeof piece->id);
    const bool sound = measure(loader, &piece->size, error) && read_cells(loader, piece, error) &&
                       find_mouth(loader, piece, error) &&
                       check_reach(loader, piece, false, error) &&
                       check_reach(loader, piece, true, error);
    loader->content->piece_end += sound;
    return sound || (loader->is_builtin && loader->section_line > 0);
}

const FileFormat PIECES_FORMAT = {open_piece, close_piece, NULL};
