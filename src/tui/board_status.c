/* The status line. Where it is crowded, the least needed parts give way. */
#include "base/text.h"
#include "board.h"
#include "view/wording.h"

enum { BAR_COLUMNS = 8, LEAST_SEED_COLUMNS = 8, USUAL_SEED_COLUMNS = 14 };

typedef enum {
    NEED_ALWAYS,
    NEED_WARNING, /* Goes on the row above if need be. */
    NEED_BAR,
    NEED_LITTLE,
    NEED_COUNT,
} Need;

typedef struct {
    Text text;
    Style style;
    Need need;
    int columns;
    bool shown;
    Key key; /* That a click on it stands for. */
} Part;

typedef struct {
    Part at[12 + CONDITION_COUNT];
    int count;
} Parts;

static void add(Parts *parts, Need need, Style style, Text text)
{
    parts->at[parts->count++] = (Part){
        text, style, need, need == NEED_BAR ? BAR_COLUMNS : text_columns(text.at), false, K_NONE};
}

/* The seed comes last. */
static void list_parts(const Board *board, Parts *parts)
{
    const View *view = board->view;
    const bool low = view_health_is_low(view) && view->ending == ENDING_NONE;
    const bool fed = view->hunger == HUNGER_FED;
    parts->count = 0;
    add(parts, NEED_ALWAYS, PLAIN, SAY(STATUS_FLOOR, .n = view->depth));
    add(parts, NEED_ALWAYS, low ? bold(COLOUR_RED) : PLAIN,
        SAY(STATUS_HP, .n = view->hero.hp, .m = view->hero.max_hp));
    add(parts, NEED_BAR, PLAIN, text_of(""));
    if (low)
        add(parts, NEED_WARNING, ALARM, SAY_PLAIN(STATUS_LOW));
    if (view->hunted && view->ending == ENDING_NONE)
        add(parts, NEED_WARNING, (Style){COLOUR_ORANGE, 0},
            board->panes.sidebar.w > 0 ? SAY_PLAIN(STATUS_HUNTED) : SAY_PLAIN(STATUS_HUNTED_SHORT));
    if (board->unsaved)
        add(parts, NEED_WARNING, ALARM, SAY_PLAIN(STATUS_UNSAVED));
    add(parts, fed ? NEED_LITTLE : NEED_WARNING,
        fed                             ? PLAIN
        : view->hunger == HUNGER_HUNGRY ? bold(COLOUR_YELLOW)
                                        : ALARM,
        text_of(HUNGER_WORDING[view->hunger]));
    for (int condition = 0; condition < CONDITION_COUNT; condition++)
        if (view->hero.turns_left[condition] > 0)
            add(parts, NEED_WARNING,
                bold(condition >= FIRST_BAD_CONDITION ? COLOUR_RED : COLOUR_GREEN),
                SAY(TIMED, .text = CONDITION_WORDING[condition].label,
                    .n = view->hero.turns_left[condition]));
    if (board->mode.at[0] != '\0')
        add(parts, NEED_WARNING, (Style){COLOUR_CYAN, 0}, board->mode);
    add(parts, NEED_LITTLE, PLAIN, SAY(STATUS_LEVEL, .n = view->level));
    if (view->ending == ENDING_NONE && board->panes.sidebar.w == 0) {
        const bool ready = view->shove_wait == 0;
        add(parts, ready ? NEED_LITTLE : NEED_WARNING, ready ? PLAIN : FAINT, shove_text(view));
        parts->at[parts->count - 1].key = board_key(board, ACTION_SHOVE);
    }
    add(parts, NEED_ALWAYS, PLAIN, SAY(STATUS_TURN, .n = view->turn));
    add(parts, NEED_ALWAYS, PLAIN, SAY(STATUS_SEED, .text = board->seed));
}

static void choose_parts(Parts *parts, int width, int gap)
{
    Part *seed = &parts->at[parts->count - 1];
    seed->columns = min_int(seed->columns, USUAL_SEED_COLUMNS);
    int room = width + gap;
    for (int need = 0; need < NEED_COUNT; need++) {
        for (Part *part = parts->at; part <= seed; part++) {
            if (part->need == (Need)need && (need == NEED_ALWAYS || part->columns + gap <= room)) {
                part->shown = true;
                room -= part->columns + gap;
            }
        }
    }
    seed->columns = max_int(seed->columns + room, LEAST_SEED_COLUMNS);
}

/* Returns the gap between them. */
static int lay_out(const Board *board, Parts *parts)
{
    const int width = board->panes.status.w;
    const int gap = width >= SCREEN_MAP_WIDTH ? 2 : 1;
    list_parts(board, parts);
    choose_parts(parts, width, gap);
    return gap;
}

bool status_overflows(const Board *board)
{
    Parts parts;
    lay_out(board, &parts);
    bool overflows = false;
    for (const Part *part = parts.at; part < parts.at + parts.count; part++)
        overflows |= !part->shown && part->need == NEED_WARNING;
    return overflows;
}

void draw_status(const Board *board, Canvas *canvas)
{
    const View *view = board->view;
    const Rect pane = board->panes.status;
    Parts parts;
    const int gap = lay_out(board, &parts);

    /* The row above is wall, or has been kept free. */
    Pen line = pen_in(canvas, pane);
    Pen above = pen_in(canvas, (Rect){pane.x, pane.y - 1, pane.w, 1});
    for (const Part *part = parts.at; part < parts.at + parts.count; part++) {
        if (!part->shown && part->need != NEED_WARNING)
            continue;
        Pen *pen = part->shown ? &line : &above;
        pen_button(pen, part->columns, part->key);
        if (part->need == NEED_BAR)
            pen_bar(pen, view->hero.hp, view->hero.max_hp, BAR_COLUMNS, board->unicode);
        else
            pen_write_within(pen, part->text.at, part->columns, part->style);
        pen_write(pen, gap == 2 ? "  " : " ", PLAIN);
    }
    canvas_lay(canvas, (Rect){pane.x, pane.y - 1, above.at.x, 1}, (Paper){0});
}
