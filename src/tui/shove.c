/* Choosing whom to shove, with what would come of each. */
#include "view/shove.h"
#include "cursor.h"
#include "offers.h"
#include "session.h"
#include "view/wording.h"

typedef struct {
    ShovePreview previews[DIRECTION_COUNT];
    int count;
    Direction chosen; /* For Enter. */
} Shoves;

static void list_shoves(const View *view, Shoves *shoves)
{
    *shoves = (Shoves){0};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const ShovePreview preview = shove_preview(view, (Direction)direction);
        shoves->previews[direction] = preview;
        if (preview.monster != NULL &&
            (shoves->count++ == 0 || preview.is_good > shoves->previews[shoves->chosen].is_good))
            shoves->chosen = (Direction)direction;
    }
}

static void choose_next(Shoves *shoves)
{
    do
        shoves->chosen = (Direction)(((int)shoves->chosen + 1) % DIRECTION_COUNT);
    while (shoves->previews[shoves->chosen].monster == NULL);
}

/* The chosen one comes first, since a small screen may show no more. */
static void draw_shoves(Session *session, const Shoves *shoves)
{
    Board *board = &session->board;
    Canvas *canvas = ui_canvas(session->ui);
    Page page = {0};
    board_draw(board, canvas, shoves->previews[shoves->chosen].monster->at);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const int direction = ((int)shoves->chosen + i) % DIRECTION_COUNT;
        const ShovePreview *preview = &shoves->previews[direction];
        if (preview->monster == NULL)
            continue;
        board_trace(board, canvas, preview->landing, GLYPH_PATH, bold(COLOUR_CYAN));
        page_add(&page, preview->is_good ? TONE_GOOD : TONE_PLAIN,
                 SAY(SHOVE_PREVIEW, .where = DIRECTION_WORDING[direction],
                     .monster = view_species(board->view, preview->monster)->name,
                     .text = preview->words.at));
    }
    draw_panel(board, canvas, &page);
    free(page.at);

    Offers offers = {0};
    offer(&offers, SAY_DO_SHOVE, K_ENTER);
    offer(&offers, SAY_DO_NEXT, shoves->count > 1 ? K_TAB : K_NONE);
    offer(&offers, SAY_DO_BACK, K_ESCAPE);
    offers_draw(&offers, canvas, phrase(SAY_SHOVE_WHICH_WAY), STRONG);
}

/* With nobody to shove it still takes a direction, or that key would be a step or a blow. */
static void draw_no_shove(Session *session)
{
    const View *view = &session->view;
    Canvas *canvas = ui_canvas(session->ui);
    Page page = {0};
    board_draw(&session->board, canvas, view->hero.at);
    page_add(&page, TONE_PLAIN,
             view->shove_wait > 0 ? SAY(SHOVE_WAIT, .n = view->shove_wait)
                                  : SAY_PLAIN(SHOVE_NOBODY));
    draw_panel(&session->board, canvas, &page);
    free(page.at);
    offers_draw(&(Offers){{{SAY_DO_BACK, K_ESCAPE}}, 1}, canvas, "", PLAIN);
}

static bool direction_of(const Session *session, Input input, Direction *direction)
{
    const Point hero = session->view.hero.at;
    Point cell;
    if (action_has_direction(input.action))
        *direction = action_direction(input.action);
    else if (input.key == K_CLICK && board_cell_at(&session->board, input.at, &cell) &&
             point_distance(cell, hero) == 1)
        *direction = command_step(hero, cell).direction;
    else
        return false;
    return true;
}

void choose_shove(Session *session)
{
    Shoves shoves;
    list_shoves(&session->view, &shoves);
    for (;;) {
        if (shoves.count > 0)
            draw_shoves(session, &shoves);
        else
            draw_no_shove(session);
        const Input input = read_over_floor(session->ui);
        Command command = {.kind = COMMAND_SHOVE, .direction = shoves.chosen};
        if (direction_of(session, input, &command.direction) ||
            (input.key == K_ENTER && shoves.count > 0)) {
            session_play(session, command);
            return;
        }
        if (input.key == K_TAB && shoves.count > 0)
            choose_next(&shoves);
        else if (!input_is_notice(input) || input_backs_out(input))
            return;
    }
}
