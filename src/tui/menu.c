#include "menu.h"

#include "offers.h"

#include <assert.h>

enum { RULE_ROWS = 3, LEAST_LIST_ROWS = 3, MARGIN = 2 };

MenuRow *menu_add(Menu *menu, Key key, Text label, int value)
{
    assert(menu->count < COUNT_OF(menu->rows));
    menu->rows[menu->count] = (MenuRow){.key = key, .label = label, .value = value};
    return &menu->rows[menu->count++];
}

static void draw_row(Pen *pen, const MenuRow *row, bool chosen)
{
    pen_button(pen, pen->box.w, row->key);
    pen_write(pen, chosen ? "> " : "  ", STRONG);
    if (chosen)
        pen->canvas->cursor = pen_position(pen);
    pen_glyph(pen, (wchar_t)row->key, KEY_STYLE);
    pen->at.x += 2;
    if (row->glyph != '\0') {
        pen_glyph(pen, (wchar_t)row->glyph, bold(row->colour));
        pen->at.x++;
    }
    pen_write_within(pen, row->label.at, pen->box.w - pen->at.x, chosen ? STRONG : PLAIN);
    pen_end_row(pen);
}

/* It keeps one size whichever row is chosen. A short screen gives it the messages' rows too. */
static void draw_menu(const Menu *menu, int chosen, const Board *board, Canvas *canvas)
{
    Rect box = board->panes.map;
    const int about_width = box.w - 2 * MARGIN;
    int about_rows = 0;
    for (int i = 0; i < menu->count; i++)
        about_rows = max_int(about_rows, page_rows(&menu->rows[i].about, about_width));
    const int wanted = menu->count + about_rows + RULE_ROWS - (about_rows == 0);
    if (wanted > box.h)
        box = (Rect){0, 0, box.w, board->panes.status.y};
    box.h = min_int(box.h, wanted);
    const int list_rows =
        max_int(min_int(menu->count, LEAST_LIST_ROWS), menu->count - (wanted - box.h));
    const int first = clamp(chosen - list_rows / 2, 0, menu->count - list_rows);

    canvas_erase(canvas, (Rect){box.x, box.y, box.y == 0 ? canvas->size.width : box.w, box.h});
    canvas->has_menu = true;
    Pen pen = pen_in(canvas, box);
    pen_titled_rule(&pen, menu->title.at, STRONG, board->unicode);
    for (int i = first; i < first + list_rows; i++)
        draw_row(&pen, &menu->rows[i], i == chosen);
    const Text more =
        list_rows < menu->count ? SAY(AND_MORE, .n = menu->count - list_rows) : text_of("");
    pen_titled_rule(&pen, more.at, FAINT, board->unicode);

    Pen about =
        pen_in(canvas, (Rect){box.x + MARGIN, box.y + pen.at.y, about_width, box.h - pen.at.y});
    if (chosen != NO_CHOICE)
        pen_page(&about, &menu->rows[chosen].about);
    if (pen.at.y + about.at.y < box.h) {
        pen.at.y = box.h - 1;
        pen_rule(&pen, board->unicode);
    }
}

static int row_of_key(const Menu *menu, Key key)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].key == key)
            return i;
    return NO_CHOICE;
}

static int choose_row(Ui *ui, Board *board, const Menu *menu)
{
    for (int chosen = menu->first;;) {
        Offers offers = {0};
        offer(&offers, SAY_DO_CHOOSE, chosen != NO_CHOICE ? K_ENTER : K_NONE);
        offer(&offers, SAY_DO_BACK, K_ESCAPE);
        Canvas *canvas = ui_canvas(ui);
        board_draw(board, canvas, board->view->hero.at);
        draw_menu(menu, chosen, board, canvas);
        offers_draw(&offers, canvas, "", PLAIN);

        const Input input = ui_read(ui, FOREVER);
        if (row_of_key(menu, input.key) != NO_CHOICE)
            return row_of_key(menu, input.key);
        if (chosen != NO_CHOICE && (input.key == K_ENTER || input.key == K_RIGHT))
            return chosen;
        if (input_backs_out(input) || input.key == K_LEFT || input.key == K_CLICK)
            return NO_CHOICE;
        if (input_rise(input) != 0)
            chosen =
                chosen == NO_CHOICE ? 0 : (chosen + input_rise(input) + menu->count) % menu->count;
    }
}

int menu_choose(Ui *ui, Board *board, Menu *menu)
{
    const int row = choose_row(ui, board, menu);
    for (int i = 0; i < menu->count; i++)
        free(menu->rows[i].about.at);
    return row == NO_CHOICE ? NO_CHOICE : menu->rows[row].value;
}
