#include "pen.h"

#include "base/text.h"

#include <string.h>

static bool has_room(const Pen *pen, int columns)
{
    return pen->at.y >= 0 && pen->at.y < pen->box.h && pen->at.x + columns <= pen->box.w;
}

void pen_glyph(Pen *pen, wchar_t code, Style style)
{
    if (has_room(pen, 1))
        canvas_put(pen->canvas, pen_position(pen), code, style);
    pen->at.x++;
}

void pen_tile(Pen *pen, wchar_t code, Style style, Paper paper)
{
    if (has_room(pen, 1))
        canvas_spot(pen->canvas, pen_position(pen))->paper = paper;
    pen_glyph(pen, code, style);
}

/* A spot holds one accent, which is enough to read any word by. */
static void add_accent(const Pen *pen, wchar_t code)
{
    if (pen->at.x == 0 || !has_room(pen, 0) || code > UINT16_MAX)
        return;
    Spot *spot = canvas_spot(pen->canvas, pen_position(pen)) - 1;
    spot -= spot->code == WIDE_TAIL;
    if (spot->code != 0 && spot->accent == 0)
        spot->accent = (uint16_t)code;
}

static void write_bytes(Pen *pen, const char *text, size_t length, Style style)
{
    for (const char *end = text + length; text < end;) {
        const Character next = text_first(text);
        text += next.bytes;
        if (next.columns == 0) {
            add_accent(pen, next.code);
        } else if (has_room(pen, next.columns)) {
            const Point at = pen_position(pen);
            const Point after = {at.x + 1, at.y};
            if (next.columns == 2)
                canvas_put(pen->canvas, after, ' ', PLAIN);
            canvas_put(pen->canvas, at, next.plain ? next.code : L'?', style);
            if (next.columns == 2)
                *canvas_spot(pen->canvas, after) = (Spot){.code = WIDE_TAIL, .style = style};
        }
        pen->at.x += next.columns;
    }
}

void pen_write(Pen *pen, const char *text, Style style)
{
    write_bytes(pen, text, strlen(text), style);
}

void pen_write_within(Pen *pen, const char *text, int columns, Style style)
{
    const bool whole = text[text_fit(text, columns)] == '\0';
    write_bytes(pen, text, text_fit(text, columns - !whole), style);
    if (!whole)
        pen_glyph(pen, '~', style);
}

void pen_flow(Pen *pen, const char *text, Style style)
{
    pen->at.x += pen->at.x > 0;
    while (*text != '\0') {
        const size_t length = text_wrap(text, pen->box.w - pen->at.x);
        const bool splits_word = text[length] != '\0' && text[length] != ' ';
        if (pen->at.x > 0 && (splits_word || pen->at.x >= pen->box.w - 1)) {
            pen_end_row(pen);
            continue;
        }
        write_bytes(pen, text, length, style);
        text += length + strspn(text + length, " ");
        if (*text != '\0')
            pen_end_row(pen);
    }
}

void pen_page(Pen *pen, const Page *page)
{
    for (int i = 0; i < page->count; i++) {
        pen_flow(pen, page->at[i].text.at, tone_style(page->at[i].tone));
        pen->at = (Point){0, pen->at.y + 1};
    }
}

void pen_rule(Pen *pen, bool unicode)
{
    while (pen->at.x < pen->box.w)
        pen_glyph(pen, unicode ? L'\u2500' : L'-', FAINT);
    pen_end_row(pen);
}

void pen_titled_rule(Pen *pen, const char *title, Style style, bool unicode)
{
    Pen over = *pen;
    pen_rule(pen, unicode);
    if (title[0] != '\0') {
        over.at.x = 1;
        pen_write(&over, " ", PLAIN);
        pen_write(&over, title, style);
        pen_write(&over, " ", PLAIN);
    }
}

void pen_heading(Pen *pen, const char *title, bool unicode)
{
    pen_write(pen, title, FAINT);
    pen->at.x++;
    while (pen->at.x < pen->box.w)
        pen_glyph(pen, unicode ? L'\u2500' : L'-', (Style){INK_REMEMBERED, 0});
    pen_end_row(pen);
}

void pen_bar(Pen *pen, int value, int most, int columns, bool unicode)
{
    const int full =
        value >= most ? columns : clamp(value * columns / most, value > 0, columns - 1);
    const Colour colour = 10 * value > 6 * most   ? COLOUR_GREEN
                          : 10 * value > 3 * most ? COLOUR_YELLOW
                                                  : COLOUR_RED;
    for (int i = 0; i < full; i++)
        pen_glyph(pen, unicode ? L'\u2588' : L'#', (Style){(uint8_t)colour, EMPHASIS_SOLID});
    for (int i = full; i < columns; i++)
        pen_glyph(pen, unicode ? L'\u2591' : L'-', (Style){INK_FAINT, EMPHASIS_SOLID});
}

void pen_button(Pen *pen, int columns, Key key)
{
    const Point at = pen_position(pen);
    if (has_room(pen, 1))
        canvas_add_button(pen->canvas, (Rect){at.x, at.y, columns, 1}, key);
}

int page_rows(const Page *page, int width)
{
    Pen pen = pen_measuring(width);
    pen_page(&pen, page);
    return pen_rows(&pen);
}
