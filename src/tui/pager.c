#include "pager.h"

#include "offers.h"

enum { WHEEL_ROWS = 3 };

/* False for input that does not scroll. */
static bool scroll_by(Input input, int window, int last_top, int *top)
{
    const bool wheel = input.key == K_WHEEL_UP || input.key == K_WHEEL_DOWN;
    if (input.key == K_HOME || input.key == K_END)
        *top = input.key == K_HOME ? 0 : last_top;
    else if (input.key == K_PAGE_UP)
        *top -= window - 1;
    else if (input.key == K_PAGE_DOWN || (input.key == ' ' && *top < last_top))
        *top += window - 1;
    else if (input_rise(input) != 0)
        *top += input_rise(input) * (wheel ? WHEEL_ROWS : 1);
    else
        return input.key == K_REDRAW || input.key == K_PASTE;
    return true;
}

Input pager_show(Ui *ui, Pager pager)
{
    for (int top = pager.from_end ? INT_MAX : 0;;) {
        Canvas *canvas = ui_canvas(ui);
        Pen title = pen_in(canvas, canvas_bounds(canvas));
        pen_flow(&title, pager.title, STRONG);
        const int first_row = pen_rows(&title);
        const Rect window = {0, first_row, canvas->size.width, canvas->size.height - first_row - 1};

        Pen measure = pen_measuring(window.w);
        pager.write(&measure, pager.context);
        const int last_top = max_int(0, pen_rows(&measure) - window.h);
        top = clamp(top, 0, last_top);
        pager.write(&(Pen){canvas, window, {0, -top}}, pager.context);

        Offers offers = {0};
        offer(&offers, SAY_DO_SCROLL_UP, top > 0 ? K_PAGE_UP : K_NONE);
        offer(&offers, SAY_DO_MORE, top < last_top ? K_PAGE_DOWN : K_NONE);
        offer(&offers, SAY_DO_BACK, K_ESCAPE);
        offers_draw(&offers, canvas, "", PLAIN);
        canvas->cursor = (Point){0, window.y};

        const Input input = ui_read(ui, FOREVER);
        const bool picks_row = input.clicked && input.at.y < canvas->size.height - 1;
        if (picks_row || !scroll_by(input, window.h, last_top, &top))
            return input;
    }
}

static void write_page(Pen *pen, const void *page)
{
    pen_page(pen, page);
}

void show_page(Ui *ui, Phrase title, Page page, bool from_end)
{
    pager_show(ui, (Pager){phrase(title), write_page, &page, from_end});
    free(page.at);
}

void page_add_heading(Page *page, Phrase heading)
{
    page_add(page, TONE_PLAIN, text_of(""));
    page_add(page, TONE_HEADING, text_of(phrase(heading)));
}

void page_add_messages(Page *page, const Log *log, int most)
{
    for (int age = min_int(log_count(log), most) - 1; age >= 0; age--) {
        const Message *message = log_recent(log, age);
        const Text text = message_text(message);
        page_add(page, message->tone, SAY(MESSAGE_ROW, .n = message->turn, .text = text.at));
    }
}

void show_messages(Ui *ui, const Log *log)
{
    Page page = {0};
    page_add_messages(&page, log, LOG_CAPACITY);
    show_page(ui, SAY_MESSAGES_TITLE, page, true);
}
