#include "cursor.h"

#include "menu.h"
#include "offers.h"
#include "pager.h"
#include "pilot/target.h"

enum { RUN_CELLS = 5 };

Point first_target(const View *view)
{
    const Target target = target_of(view);
    if (target.monster != NULL)
        return target.monster->at;
    return view->monster_count > 0 ? view->monsters[0].at : view->hero.at;
}

/* The next monster in turn; with `everything`, then the items, the stairs and the hero. */
static Point next_target(const View *view, Point from, int step, bool everything)
{
    Point targets[MAX_CREATURES + MAX_LOOT + 2];
    int count = 0;
    for (int i = 0; i < view->monster_count; i++)
        targets[count++] = view->monsters[i].at;
    for (const SeenLoot *loot = view->loot; everything && loot < view->loot + view->loot_count;
         loot++)
        if (view_loot_at(view, loot->at) == loot && !view_has(view, loot->at, CELL_TAKEN) &&
            !point_equal(loot->at, view->hero.at) && !point_equal(loot->at, view->stairs))
            targets[count++] = loot->at;
    if (everything && view->knows_stairs && !view_has(view, view->stairs, CELL_TAKEN) &&
        !point_equal(view->stairs, view->hero.at))
        targets[count++] = view->stairs;
    if (everything)
        targets[count++] = view->hero.at;
    for (int i = 0; i < count; i++)
        if (point_equal(targets[i], from))
            return targets[(i + step + count) % count];
    return count > 0 ? targets[0] : from;
}

/* Returns true if the input picks the cell: Enter does, and so does a second click on it. */
static bool steer(const Board *board, Input input, bool everything, Point *cell)
{
    const View *view = board->view;
    Point clicked;
    if (input.key == K_CLICK && board_cell_at(board, input.at, &clicked)) {
        const bool again = point_equal(clicked, *cell);
        *cell = clicked;
        return again;
    }
    if (input.key == K_TAB || input.key == ' ' || input.key == K_WHEEL_DOWN)
        *cell = next_target(view, *cell, 1, everything);
    else if (input.key == K_BACK_TAB || input.key == K_WHEEL_UP)
        *cell = next_target(view, *cell, -1, everything);
    else if (action_has_direction(input.action))
        for (int steps = action_is_run(input.action) ? RUN_CELLS : 1; steps > 0; steps--)
            *cell = point_step(*cell, action_direction(input.action));
    *cell =
        (Point){clamp(cell->x, 0, view->size.width - 1), clamp(cell->y, 0, view->size.height - 1)};
    return input.key == K_ENTER || input.action == ACTION_WAIT;
}

Input read_over_floor(Ui *ui)
{
    Input input = ui_read(ui, FOREVER);
    if (input.key == K_ENTER || input.key == K_TAB)
        input.action = ACTION_NONE;
    return input;
}

bool draw_panel(const Board *board, Canvas *canvas, const Page *page)
{
    const Panes *panes = &board->panes;
    const int rows = page_rows(page, panes->messages.w);
    const int above = canvas->cursor.y;
    const int below = panes->status.y - canvas->cursor.y - 1;
    const bool spills = rows > panes->messages.h;
    Rect box = panes->messages;
    canvas_erase(canvas, box);
    if (!spills)
        box = (Rect){0, box.h - rows, box.w, rows};
    else if (rows + 2 <= above || above >= below)
        box.h = min_int(rows + 1, above);
    else
        box =
            (Rect){0, panes->status.y - min_int(rows + 1, below), box.w, min_int(rows + 1, below)};
    canvas_erase(canvas, box);

    Pen pen = pen_in(canvas, box);
    const bool ruled = spills && box.h > rows;
    if (ruled && box.y > 0)
        pen_rule(&pen, board->unicode);
    pen_page(&pen, page);
    if (ruled && box.y == 0)
        pen_rule(&pen, board->unicode);
    return rows <= box.h;
}

bool look(Ui *ui, Board *board, Point *cell)
{
    const bool can_travel = board->view->ending == ENDING_NONE;
    for (;;) {
        Page page = {0};
        Offers offers = {0};
        Canvas *canvas = ui_canvas(ui);
        describe_cell(board->view, *cell, &page);
        board_draw(board, canvas, *cell);
        const bool whole = draw_panel(board, canvas, &page);
        offer(&offers, SAY_DO_MORE, whole ? K_NONE : settings_key(&ui->settings, ACTION_DESCRIBE));
        offer(&offers, SAY_DO_NEXT, K_TAB);
        offer(&offers, SAY_DO_TRAVEL, can_travel ? K_ENTER : K_NONE);
        offer_arrows(&offers, &ui->settings);
        offer(&offers, SAY_DO_BACK, K_ESCAPE);
        offers_draw(&offers, canvas, "", PLAIN);

        const Input input = read_over_floor(ui);
        if (input.action == ACTION_DESCRIBE)
            show_page(ui, SAY_LOOK_TITLE, page, false);
        else
            free(page.at);
        Point other;
        if (input.key == K_RIGHT_CLICK && board_cell_at(board, input.at, &other) &&
            !point_equal(other, *cell))
            *cell = other;
        else if (input_backs_out(input) || input.action == ACTION_LOOK)
            return false;
        else if (steer(board, input, true, cell))
            return can_travel;
    }
}

/* An unknown potion has none, which gives nothing away. */
static void draw_area(const Board *board, Canvas *canvas, const SeenItem *item, Point end)
{
    const View *view = board->view;
    const Ability *effect = view->content->kinds[item->kind].effect.ability;
    if (effect == NULL || !kind_hits_by_effect(&view->content->kinds[item->kind]) ||
        !view_has(view, end, CELL_OPEN))
        return;
    const Map map = view_map(view);
    const Cells area = area_cells(&map, effect->area, view->hero.at, end);
    for (int i = 0; i < area.count; i++)
        board_trace(board, canvas, area.at[i], GLYPH_DANGER, bold(COLOUR_ORANGE));
}

static void draw_aim(const Board *board, Canvas *canvas, Command command)
{
    const View *view = board->view;
    const int slot = command.slot;
    const Point target = command.target;
    const SeenItem *item = &view->pack[slot];
    Line path;
    view_missile_path(view, slot, target, &path);
    if (path.count > 0)
        draw_area(board, canvas, item, path.at[path.count - 1]);
    const SeenCreature *struck = NULL;
    for (int i = 0; i < path.count; i++) {
        board_trace(board, canvas, path.at[i], GLYPH_PATH, bold(COLOUR_CYAN));
        struck = struck != NULL ? struck : view_monster_at(view, path.at[i]);
    }

    const SeenCreature *meant = view_monster_at(view, target);
    const bool arrives = path.count > 0 && point_distance(view->hero.at, path.at[path.count - 1]) >=
                                               point_distance(view->hero.at, target);
    Page page = {0};
    page_add(&page, TONE_HEADING,
             text_fill(phrase(item->class == CLASS_WAND ? SAY_AIM_ZAP : SAY_AIM_THROW),
                       (Blanks){.item = item_noun(view->content, item)}));
    if (struck != NULL && !arrives)
        page_add(&page, TONE_WARNING,
                 SAY(AIM_BLOCKED, .monster = view_species(view, struck)->name));
    else if (meant != NULL && arrives)
        page_add(&page, TONE_PLAIN, describe_aim(view, slot, meant));
    if (foresee_backlash(view, command))
        text_add_sentence(&page.at[0].text, phrase(SAY_AIM_CATCHES_YOU));
    draw_panel(board, canvas, &page);
    free(page.at);
}

static bool confirm_backlash(Ui *ui, Board *board)
{
    Menu menu = {.title = SAY_PLAIN(AIM_CONFIRM)};
    menu_add(&menu, 'n', SAY_PLAIN(AIM_NO), false);
    menu_add(&menu, 'y', SAY_PLAIN(AIM_YES), true);
    return menu_choose(ui, board, &menu) == true;
}

bool aim(Ui *ui, Board *board, Command *command)
{
    Offers offers = {{{SAY_DO_FIRE, K_ENTER}, {SAY_DO_NEXT, K_TAB}}, 2};
    offer_arrows(&offers, &ui->settings);
    offer(&offers, SAY_DO_BACK, K_ESCAPE);
    Point *target = &command->target;
    /* A missile needs no way to walk, so the nearest may not be the one that Tab goes for. */
    const SeenCreature *nearest = view_nearest_threat(board->view);
    *target = nearest != NULL ? nearest->at : first_target(board->view);
    for (;;) {
        Canvas *canvas = ui_canvas(ui);
        board_draw(board, canvas, *target);
        draw_aim(board, canvas, *command);
        offers_draw(&offers, canvas, "", PLAIN);

        const Input input = read_over_floor(ui);
        if (input_backs_out(input))
            return false;
        if ((steer(board, input, false, target) || input.action == ACTION_THROW) &&
            !point_equal(*target, board->view->hero.at) &&
            (!foresee_backlash(board->view, *command) || confirm_backlash(ui, board)))
            return true;
    }
}
