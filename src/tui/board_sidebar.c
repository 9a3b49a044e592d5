/* What is in view, nearest monster first. */
#include "base/text.h"
#include "board.h"

#include <string.h>

enum { BAR_COLUMNS = 6, GLYPH_COLUMNS = 2 };

static void start_entry(Board *board, Pen *pen, Point cell, char glyph, Colour colour)
{
    board->listed[pen->at.y] = cell;
    pen_glyph(pen, (wchar_t)glyph, bold(colour));
    pen->at.x = GLYPH_COLUMNS;
}

/* A name too long to share its row sends the bar down to the state's. */
static void list_monster(Board *board, Pen *pen, const SeenCreature *monster, bool with_state)
{
    const Species *species = view_species(board->view, monster);
    const Text name = species_label(species);
    const int bar_at = pen->box.w - BAR_COLUMNS;
    const int beside_bar = bar_at - GLYPH_COLUMNS - 1;
    const bool bar_below = with_state && text_columns(name.at) > beside_bar;
    Pen bar = *pen;
    bar.at = (Point){bar_at, pen->at.y + bar_below};
    pen_bar(&bar, monster->hp, monster->max_hp, BAR_COLUMNS, board->unicode);

    const int whole = pen->box.w - GLYPH_COLUMNS;
    start_entry(board, pen, monster->at, species->glyph, species->colour);
    pen_write_within(pen, name.at, bar_below ? whole : beside_bar, PLAIN);
    pen_end_row(pen);
    if (with_state) {
        const Style style = monster->windup != 0            ? bold(COLOUR_RED)
                            : monster->mood == MOOD_HUNTING ? (Style){COLOUR_ORANGE, 0}
                                                            : FAINT;
        start_entry(board, pen, monster->at, ' ', COLOUR_WHITE);
        pen_write_within(pen, monster_state(monster), bar_below ? beside_bar : whole, style);
        pen_end_row(pen);
    }
}

static void list_loot(Board *board, Pen *pen, const SeenLoot *loot, bool may_wrap)
{
    const Content *content = board->view->content;
    const Text label = item_label(content, &loot->item);
    const int columns = pen->box.w - GLYPH_COLUMNS;
    const size_t first = text_wrap(label.at, columns);
    start_entry(board, pen, loot->at, class_glyph(loot->item.class),
                item_colour(content, &loot->item));
    const char *rest = label.at;
    if (may_wrap && label.at[first] == ' ') {
        Text start = label;
        start.at[first] = '\0';
        pen_write(pen, start.at, PLAIN);
        pen_end_row(pen);
        start_entry(board, pen, loot->at, ' ', COLOUR_WHITE);
        rest += first + 1;
    }
    const bool dear = loot->price > board->view->gold;
    const Text price = SAY(PRICE, .n = loot->price);
    const int price_columns = loot->price > 0 && !may_wrap ? text_columns(price.at) + 1 : 0;
    pen_write_within(pen, rest, columns - price_columns, PLAIN);
    if (loot->price > 0 && may_wrap) {
        pen_end_row(pen);
        start_entry(board, pen, loot->at, ' ', COLOUR_WHITE);
    } else {
        pen->at.x = pen->box.w - price_columns + 1;
    }
    if (loot->price > 0) {
        const Text words = dear && may_wrap ? SAY(PRICE_TOO_DEAR, .n = loot->price) : price;
        pen_write(pen, words.at, dear ? FAINT : (Style){COLOUR_YELLOW, 0});
    }
    pen_end_row(pen);
}

static void list_view(Board *board, Pen *pen)
{
    const View *view = board->view;
    const int last_row = pen->box.h - 1;
    int left_out = 0;
    pen_write(pen, phrase(SAY_IN_VIEW), FAINT);
    pen_end_row(pen);
    for (int i = 0; i < view->monster_count; i++) {
        /* A crowd gets one row each, apart from the nearest. */
        const bool roomy = pen->at.y + view->monster_count - i < last_row || i < 3;
        if (pen->at.y < last_row)
            list_monster(board, pen, &view->monsters[i], roomy);
        else
            left_out++;
    }
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++) {
        if (!view_sees(view, loot->at))
            continue;
        if (pen->at.y >= last_row) {
            left_out++;
            continue;
        }
        list_loot(board, pen, loot, pen->at.y < last_row * 2 / 3);
    }
    if (left_out > 0) {
        const Text more = SAY(AND_MORE, .n = left_out);
        pen_write(pen, more.at, FAINT);
    }
}

void draw_sidebar(Board *board, Canvas *canvas)
{
    const Rect pane = board->panes.sidebar;
    memset(board->listed, 0, sizeof board->listed);
    if (pane.w == 0)
        return;
    for (int y = pane.y; y < pane.y + pane.h; y++)
        canvas_put(canvas, (Point){pane.x, y}, board->unicode ? L'\u2502' : L'|',
                   (Style){INK_REMEMBERED, 0});
    Pen pen =
        pen_in(canvas, (Rect){pane.x + 2, pane.y, pane.w - 2, min_int(pane.h, MAX_SIDEBAR_ROWS)});
    if (board->aside != NULL)
        pen_page(&pen, board->aside);
    else
        list_view(board, &pen);
}
