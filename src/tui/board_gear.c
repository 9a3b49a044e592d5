/* The foot of the sidebar: what the hero has. It gives way to what is in view. */
#include "base/text.h"
#include "board.h"

#include <string.h>

enum { HEADING_ROWS = 1, BASIC_ROWS = 4, LEAST_ROWS_FOR_PACK = 24 };

static void write_row(Pen *pen, char glyph, Colour colour, Text text, Style style, Key key)
{
    pen_button(pen, pen->box.w, key);
    pen_glyph(pen, (wchar_t)glyph, (Style){(uint8_t)colour, 0});
    pen->at.x++;
    pen_write_within(pen, text.at, pen->box.w - pen->at.x, style);
    pen_end_row(pen);
}

/* A long name is cut before its bonus or its count is. */
static void write_item(const Board *board, Pen *pen, const SeenItem *item)
{
    const Content *content = board->view->content;
    const char *noun = item_noun(content, item);
    const Text label = item_label(content, item);
    const char *figure = strncmp(label.at, noun, strlen(noun)) == 0 ? label.at + strlen(noun) : "";
    pen_button(pen, pen->box.w, board_key(board, ACTION_PACK));
    pen_glyph(pen, (wchar_t)class_glyph(item->class),
              (Style){(uint8_t)item_colour(content, item), 0});
    pen->at.x++;
    pen_write_within(pen, noun, pen->box.w - pen->at.x - text_columns(figure), PLAIN);
    pen_write(pen, figure, PLAIN);
    pen_end_row(pen);
}

static void write_worn(const Board *board, Pen *pen, ItemClass class, Phrase none)
{
    const SeenItem *worn = view_worn(board->view, class);
    if (worn != NULL)
        write_item(board, pen, worn);
    else
        write_row(pen, class_glyph(class), COLOUR_GREY, text_of(phrase(none)), FAINT, K_NONE);
}

static void write_relics(const Board *board, Pen *pen, int count, bool by_name)
{
    const View *view = board->view;
    if (!by_name)
        write_row(pen, class_glyph(CLASS_RELIC), COLOUR_MAGENTA, SAY(GEAR_RELICS, .n = count),
                  PLAIN, board_key(board, ACTION_PACK));
    for (int i = 0; by_name && i < count; i++)
        write_item(board, pen, &(SeenItem){view->relics[i], CLASS_RELIC, .count = 1});
}

static void write_shove(const Board *board, Pen *pen)
{
    const int wait = board->view->shove_wait;
    const Text text = shove_text(board->view);
    pen_button(pen, pen->box.w, board_key(board, ACTION_SHOVE));
    pen->at.x = 2;
    pen_write(pen, text.at, wait == 0 ? (Style){COLOUR_GREEN, 0} : FAINT);
    pen_end_row(pen);
}

static bool is_stowed(const SeenItem *item)
{
    return item->count > 0 && !item->worn;
}

int draw_gear(const Board *board, Canvas *canvas, Rect box, int taken)
{
    const View *view = board->view;
    int relics = 0;
    while (relics < MAX_RELICS && view->relics[relics] != NO_KIND)
        relics++;
    int stowed = 0;
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        stowed += is_stowed(&view->pack[slot]);

    int rows = HEADING_ROWS + BASIC_ROWS;
    const bool by_name = relics <= 1 || taken + rows + relics <= box.h;
    rows += by_name ? relics : 1;
    const int pack_rows = 1 + HEADING_ROWS + stowed;
    const bool with_pack =
        stowed > 0 && box.h >= LEAST_ROWS_FOR_PACK && taken + rows + pack_rows <= box.h;
    rows += with_pack ? pack_rows : 0;

    Pen pen = pen_in(canvas, box);
    pen.at.y = box.h - rows;
    pen_heading(&pen, phrase(SAY_GEAR_TITLE), board->unicode);
    write_worn(board, &pen, CLASS_WEAPON, SAY_GEAR_NO_WEAPON);
    write_worn(board, &pen, CLASS_ARMOUR, SAY_GEAR_NO_ARMOUR);
    write_relics(board, &pen, relics, by_name);
    write_row(&pen, class_glyph(CLASS_GOLD), COLOUR_YELLOW, SAY(GEAR_GOLD, .n = view->gold), PLAIN,
              K_NONE);
    write_shove(board, &pen);
    if (with_pack) {
        pen.at.y++;
        pen_heading(&pen, phrase(SAY_GEAR_PACK), board->unicode);
        for (const SeenItem *item = view->pack; item < view->pack + PACK_SLOTS; item++)
            if (is_stowed(item))
                write_item(board, &pen, item);
    }
    return box.h - rows;
}
