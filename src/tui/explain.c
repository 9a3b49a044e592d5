/* Watching a floor being built. */
#include "panes.h"
#include "transport.h"

enum { STEP_MS = 400 };

/* What this step changed stands out. */
static Style sheet_style(const Sheet *sheet, const Sheet *before, int index)
{
    const char glyph = sheet->glyphs[index];
    const bool changed = before->glyphs[index] != glyph;
    if (sheet->colours[index] != SHEET_PLAIN)
        return (Style){sheet->colours[index],
                       changed ? EMPHASIS_BOLD | EMPHASIS_REVERSE : EMPHASIS_BOLD};
    if (glyph == GLYPH_WALL)
        return changed ? bold(COLOUR_ORANGE) : (Style){INK_REMEMBERED, 0};
    return changed && glyph == GLYPH_FLOOR ? (Style){COLOUR_GREEN, EMPHASIS_REVERSE} : PLAIN;
}

static void draw_frame(const Storyboard *storyboard, int at, const Seed *seed, Camera *camera,
                       Canvas *canvas)
{
    const Frame *frame = &storyboard->at[at];
    const Sheet *sheet = &frame->sheet;
    const Sheet *before = &storyboard->at[max_int(0, at - 1)].sheet;
    const Panes panes = panes_for(canvas->size, sheet->size);
    const Rect whole = {0, 0, sheet->size.width, sheet->size.height};
    const Point focus = rect_centre(frame->step.focus.w > 0 ? frame->step.focus : whole);
    camera_follow(camera, (Rect){0, panes.map.y, canvas->size.width, panes.map.h}, sheet->size,
                  focus);
    const Rect window = camera_cells(camera, sheet->size);
    FOR_EACH_POINT (p, window) {
        const int index = p.y * sheet->size.width + p.x;
        const Point place = camera_to_screen(camera, p);
        if (sheet->glyphs[index] == GLYPH_WALL)
            canvas_spot(canvas, place)->paper.surface = SURFACE_REMEMBERED_WALL;
        canvas_put(canvas, place, (wchar_t)sheet->glyphs[index], sheet_style(sheet, before, index));
    }

    const Text caption =
        SAY(EXPLAIN_STEP, .n = at + 1, .m = storyboard->count, .text = frame->caption.at);
    const Text label = SAY(STATUS_SEED, .text = seed->text);
    Pen pen = pen_in(canvas, (Rect){0, max_int(0, panes.map.y - 2), canvas->size.width, 3});
    canvas->cursor = pen_position(&pen);
    pen_flow(&pen, caption.at, PLAIN);
    pen = pen_in(canvas, panes.status);
    pen_write_within(&pen, label.at, panes.status.w, PLAIN);
}

void tui_explain(Ui *ui, const Storyboard *storyboard, const Seed *seed)
{
    Transport transport = {.last = storyboard->count - 1, .playing = true, .delay = STEP_MS};
    Camera camera = {0};
    ui->floor = storyboard->at[0].sheet.size;
    for (Input input = {0}; !transport_quits(input); transport_handle(&transport, input)) {
        Canvas *canvas = ui_canvas(ui);
        Offers offers = {0};
        draw_frame(storyboard, transport.at, seed, &camera, canvas);
        transport_offer(&transport, &offers);
        offer(&offers, SAY_DO_LAST_STEP, K_END);
        offer(&offers, SAY_DO_LEAVE, 'q');
        offers_draw(&offers, canvas, "", PLAIN);
        input = ui_read(ui, transport_wait(&transport));
    }
}
