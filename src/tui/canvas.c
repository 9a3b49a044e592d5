#include "canvas.h"

#include "base/memory.h"

#include <string.h>

void canvas_reset(Canvas *canvas, Size size)
{
    const size_t count = (size_t)size.width * (size_t)size.height;
    if (size.width != canvas->size.width || size.height != canvas->size.height)
        canvas->spots = reallocate(canvas->spots, count, sizeof(Spot));
    memset(canvas->spots, 0, count * sizeof(Spot));
    canvas->size = size;
    canvas->cursor = (Point){0, 0};
    canvas->button_count = 0;
    canvas->has_menu = false;
}

void canvas_erase(Canvas *canvas, Rect box)
{
    FOR_EACH_POINT (p, box)
        canvas_put(canvas, p, ' ', PLAIN);
    canvas_lay(canvas, box, (Paper){0});
    int kept = 0;
    for (const Button *button = canvas->buttons; button < canvas->buttons + canvas->button_count;
         button++)
        if (!rect_holds(box, (Point){button->box.x, button->box.y}))
            canvas->buttons[kept++] = *button;
    canvas->button_count = kept;
}

void canvas_put(Canvas *canvas, Point at, wchar_t code, Style style)
{
    if (!rect_holds(canvas_bounds(canvas), at))
        return;
    Spot *spot = canvas_spot(canvas, at);
    /* Half a wide character cannot be shown. */
    if (spot->code == WIDE_TAIL)
        spot[-1] = (Spot){0};
    if (at.x + 1 < canvas->size.width && spot[1].code == WIDE_TAIL)
        spot[1] = (Spot){0};
    const bool blank = code == ' ' && (style.emphasis & EMPHASIS_REVERSE) == 0;
    /* A space keeps its style, or the terminal would be sent a change of style for every word. */
    *spot = (Spot){blank ? 0 : code, 0, style, spot->paper};
}

void canvas_lay(Canvas *canvas, Rect box, Paper paper)
{
    const Rect shown = rect_overlap(box, canvas_bounds(canvas));
    FOR_EACH_POINT (p, shown)
        canvas_spot(canvas, p)->paper = paper;
}

void canvas_add_button(Canvas *canvas, Rect box, Key key)
{
    if (key != K_NONE && canvas->button_count < COUNT_OF(canvas->buttons))
        canvas->buttons[canvas->button_count++] = (Button){box, key};
}

Key canvas_button_at(const Canvas *canvas, Point at)
{
    for (int i = 0; i < canvas->button_count; i++)
        if (rect_holds(canvas->buttons[i].box, at))
            return canvas->buttons[i].key;
    return K_NONE;
}

bool canvas_offers(const Canvas *canvas, Key key)
{
    for (int i = 0; i < canvas->button_count; i++)
        if (canvas->buttons[i].key == key)
            return true;
    return false;
}

void canvas_print(const Canvas *canvas, FILE *file)
{
    for (int y = 0; y < canvas->size.height; y++) {
        const Spot *spot = canvas_spot(canvas, (Point){0, y});
        const Spot *end = spot + canvas->size.width;
        while (end > spot && end[-1].code == 0)
            end--;
        for (; spot < end; spot++)
            if (spot->code != WIDE_TAIL)
                fprintf(file, "%ls",
                        (wchar_t[]){spot->code != 0 ? spot->code : L' ', spot->accent, 0});
        fputc('\n', file);
    }
}
