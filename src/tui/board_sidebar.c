/* What is in view, nearest monster first. */
#include "base/text.h"
#include "board.h"
#include "view/wording.h"

#include <string.h>

enum { BAR_COLUMNS = 6, LEAST_BAR_COLUMNS = 3, GLYPH_COLUMNS = 2, ALWAYS_WITH_STATE = 3 };

static void start_entry(Board *board, Pen *pen, Point cell, char glyph, Style style)
{
    board->listed[pen->at.y] = cell;
    pen_glyph(pen, (wchar_t)glyph, style);
    pen->at.x = GLYPH_COLUMNS;
}

static Text state_text(const Species *species, const SeenCreature *monster)
{
    if (!species_is_boss(species) || monster->windup != 0)
        return text_of(monster_state(monster));
    return SAY(BOSS_STATE,
               .text = monster->dormant ? MOOD_WORDING[MOOD_ASLEEP] : monster_state(monster));
}

/* A name too long to share its row shortens the bar, and then sends it down to the state's. */
static void list_monster(Board *board, Pen *pen, const SeenCreature *monster, bool with_state)
{
    const Species *species = view_species(board->view, monster);
    const Text state = state_text(species, monster);
    const int shared = pen->box.w - GLYPH_COLUMNS - 1;
    const int left_by_name = shared - text_columns(species->name);
    const int left_by_state = with_state ? shared - text_columns(state.at) : 0;
    const bool bar_below = left_by_name < LEAST_BAR_COLUMNS && left_by_state >= LEAST_BAR_COLUMNS;
    const int bar_columns =
        clamp(bar_below ? left_by_state : left_by_name, LEAST_BAR_COLUMNS, BAR_COLUMNS);
    const int beside_bar = shared - bar_columns;
    Pen bar = *pen;
    bar.at = (Point){pen->box.w - bar_columns, pen->at.y + bar_below};
    pen_bar(&bar, monster->hp, monster->max_hp, bar_columns, board->unicode);

    const int whole = pen->box.w - GLYPH_COLUMNS;
    start_entry(board, pen, monster->at, species->glyph, bold(species->colour));
    pen_write_within(pen, species->name, bar_below ? whole : beside_bar, PLAIN);
    pen_end_row(pen);
    if (with_state) {
        const Style style = monster->windup != 0            ? bold(COLOUR_RED)
                            : monster->mood == MOOD_HUNTING ? (Style){COLOUR_ORANGE, 0}
                                                            : FAINT;
        start_entry(board, pen, monster->at, ' ', PLAIN);
        pen_write_within(pen, state.at, bar_below ? beside_bar : whole, style);
        pen_end_row(pen);
    }
}

/* In "potion of healing", the glyph can stand for the first two words. */
static void write_label(Pen *pen, const char *label, int columns)
{
    const char *joint = strstr(label, phrase(SAY_NAME_JOINT));
    if (joint != NULL && text_columns(label) > columns)
        label = joint + strlen(phrase(SAY_NAME_JOINT));
    pen_write_within(pen, label, columns, PLAIN);
}

/* A price has a row of its own if there is room, and else the end of the name's. */
static void list_loot(Board *board, Pen *pen, const SeenLoot *loot, bool roomy)
{
    const Content *content = board->view->content;
    const bool dear = loot->price > board->view->gold;
    const Text price =
        dear && roomy ? SAY(PRICE_TOO_DEAR, .n = loot->price) : SAY(PRICE, .n = loot->price);
    const int price_columns = loot->price > 0 ? text_columns(price.at) + 1 : 0;
    const int columns = pen->box.w - GLYPH_COLUMNS;
    Text label = item_label(content, &loot->item);
    const char *rest = label.at;
    start_entry(board, pen, loot->at, class_glyph(loot->item.class),
                (Style){(uint8_t)item_colour(content, &loot->item), 0});
    if (roomy && text_columns(label.at) + price_columns > columns) {
        const size_t first = text_wrap(label.at, columns);
        const bool more = label.at[first] == ' ' && loot->price == 0;
        rest = more ? label.at + first + 1 : "";
        label.at[more ? first : strlen(label.at)] = '\0';
        write_label(pen, label.at, columns);
        pen_end_row(pen);
        start_entry(board, pen, loot->at, ' ', PLAIN);
    }
    write_label(pen, rest, columns - price_columns);
    pen->at.x = pen->box.w - price_columns + 1;
    if (loot->price > 0)
        pen_write(pen, price.at, dear ? FAINT : (Style){COLOUR_YELLOW, 0});
    pen_end_row(pen);
}

static int count_loot_in_view(const View *view)
{
    int count = 0;
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        count += view_sees(view, loot->at);
    return count;
}

/* Each gets two rows while that leaves one for each of the rest. The nearest monsters always do. */
static void list_view(Board *board, Pen *pen)
{
    const View *view = board->view;
    const int last_row = pen->box.h - 1;
    int left = view->monster_count + count_loot_in_view(view);
    pen_heading(pen, phrase(SAY_IN_VIEW), board->unicode);
    if (left == 0)
        pen_write(pen, phrase(SAY_NOTHING_IN_VIEW), FAINT);
    for (int i = 0; i < view->monster_count && pen->at.y < last_row; i++, left--)
        list_monster(board, pen, &view->monsters[i],
                     pen->at.y + view->monster_count - i < last_row || i < ALWAYS_WITH_STATE);
    for (const SeenLoot *loot = view->loot; loot < view->loot + view->loot_count; loot++)
        if (view_sees(view, loot->at) && pen->at.y + (left > 1) <= last_row) {
            list_loot(board, pen, loot, pen->at.y + left <= last_row);
            left--;
        }
    if (left > 0) {
        const Text more = SAY(AND_MORE, .n = left);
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
    if (board->aside != NULL) {
        pen_page(&pen, board->aside);
        return;
    }
    const View *view = board->view;
    const int wanted = 2 + 2 * view->monster_count + count_loot_in_view(view);
    pen.box.h = draw_gear(board, canvas, pen.box, wanted);
    list_view(board, &pen);
}
